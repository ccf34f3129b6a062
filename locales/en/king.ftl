## The lobby

king-name = Mountain King
king-spellings = king, mountain king
king-pitch = Heroes team up against the king.
king-role = 👑 Crown me
king-option-fury = 💢 Fury
king-option-fury-spellings = fury
king-option-fury-about = Blows grow stronger every round, and the king gets new cards every round. The game is short and the odds are even.
king-option-rockfall = 🪨 Rockfall
king-option-rockfall-spellings = rockfall, rocks
king-option-rockfall-about = Instead of Fury: in the late rounds, falling rocks hurt everyone.
king-feat-damage = 💥 Damage dealt: { $count }
king-feat-blocks = 🛡 Blows blocked: { $count }
king-feat-revivals = 🌅 Revivals: { $count }

king-rules =
    ⛰ <b>Mountain King</b> · 2 to 6 players

    The heroes fight the king together. If the king dies, all heroes win. If all heroes die, the king wins. A hero has 2 ❤️ and 3 cards, and the king has that much for each hero.

    The heroes move first, then the king. On your turn, start a clash, offer a trade or pass. <b>In a clash</b> you lay cards and your enemy answers. You cannot add anything afterwards.

    ⚔️ <b>Attack</b> takes 1 ❤️. You may lay one per clash.
    🛡 <b>Defence</b> blocks one Attack.
    🧪 <b>Heal</b> gives back 1 ❤️ if you survive the blows.

    After each round the living draw 2 cards. Whoever then holds more than 6 discards 2.

    A friend can revive a fallen hero with three Heals, or with Blessing and a Heal.

    <blockquote expandable><b>Special cards</b>
    🪞 <b>Duplicate</b> copies a card of this clash.
    🪖 <b>Armour</b> with a Defence gives you 1 ❤️.
    🌪 <b>Hail of Blows</b> lets the king lay an Attack for each living hero.
    🧛 <b>Vampirism</b> with an unblocked Attack gives you 1 ❤️.
    ✨ <b>Blessing</b> with a Heal gives 1 ❤️ to all the living.
    🔥 <b>God of War</b> doubles the force of your Attacks.
    😱 <b>Pure Fear</b> takes 3 cards from your enemy.</blockquote>
king-rules-fury = 💢 <b>Fury.</b> Nobody may be killed in round 1. In round 2 every wound is 1 ❤️ deeper, in round 3 it is 2 deeper, and so on. After each round the king swaps all his cards for new ones: 3 for each living hero, and at least 4. A king who is killed does not get to strike.
king-rules-rockfall = 🪨 <b>Rockfall.</b> Nobody may be killed in round 1. Later, all the living lose health after each round: 1, 1, 2, 2, 3 ❤️, then everything. The more heroes there are, the sooner it starts: in round 5, 4 or 3. If everyone dies at once, the heroes win.

## Cards

king-card-attack = Attack
king-card-defence = Defence
king-card-heal = Heal
king-card-duplicate = Duplicate
king-card-armour = Armour
king-card-hail = Hail of Blows
king-card-vampirism = Vampirism
king-card-blessing = Blessing
king-card-god = God of War
king-card-fear = Pure Fear

# Painted on the cards too: two lines of about 14 letters, and no emoji.
king-does-attack = strikes a blow
king-does-defence = blocks a blow
king-does-heal = gives back 1 ♥
king-does-duplicate = copies a card in the clash
king-does-armour = with Defence, +1 ♥
king-does-hail = { $side ->
        [king] an Attack per living hero
        [duel] no use one on one
       *[hero] of use only to the king
    }
king-does-vampirism = with Attack, steals 1 ♥
king-does-blessing = with Heal, { $side ->
        [hero] revives a friend
       *[king] +1 ♥ to all
    }
king-does-god = doubles your Attacks
king-does-fear = the enemy loses 3 cards

king-about = <b>{ $card }</b> { $about }
king-about-attack = takes 1 ❤️ from your enemy{ $fury ->
        [0] {""}
       *[other] , and fury takes { $fury } more
    }. You may lay only one in a clash.
king-about-defence = blocks one Attack in the same clash.
king-about-heal = gives you back 1 lost ❤️ if you survive the blows.{ $side ->
        [hero] {" "}Three at once revive a friend.
       *[other] {""}
    }
king-about-duplicate = copies any card of this clash. That is how to strike twice.
king-about-armour = with a Defence gives you 1 ❤️, even above your starting health.
king-about-hail = { $side ->
        [king] lets you lay an Attack for each living hero. Pick it before the Attacks.
        [duel] does nothing one on one.
       *[hero] is of use only to the king. Trade it or discard it.
    }
king-about-vampirism = gives you 1 ❤️ if your Attack is not blocked.
king-about-blessing = with a Heal gives 1 ❤️ to all the living, even your enemy.{ $side ->
        [hero] {" "}It also revives a friend.
       *[other] {""}
    }
king-about-god = doubles the force of your Attacks in this clash.
king-about-fear = takes 3 random cards from your enemy at once.

king-picture-king = The King
king-picture-hero = Hero
king-picture-yours = Your cards
king-picture-new = new
king-picture-copy = copy
king-picture-empty = No cards
king-picture-revival = Back in the fight!
king-picture-rockfall = Rockfall!
king-picture-won-king = Long live the king!
king-picture-won-hero = The king has fallen!

## The table

king-round = ⛰ <b>Round { $round }</b>
king-player = { $icon } { $name } ❤️{ $health } · { $count ->
        [0] no cards
        [one] { $count } card
       *[other] { $count } cards
    }
king-player-you = <b>You</b>
king-player-dead = 💀 { $name } — fallen
king-player-left = 🚪 { $name } — out of the game
king-threat-truce = 🕊 No killing this round
king-threat-fury = 💢 Fury: { $when ->
        [now] a blow takes
       *[next] next round a blow will take
    } { $damage } ❤️
king-threat-rockfall = 🪨 After { $when ->
        [now] this round
       *[later] round { $round }
    } { $damage ->
        [24] nobody will survive
       *[other] everyone will lose { $damage } ❤️
    }
king-threat-draw = ⌛ After round { $round } it will be a draw

king-status-hero = ⏳ <b>{ $name }</b> to move
king-status-king = ⏳ The king, <b>{ $name }</b>, to move
king-status-answer = ⏳ <b>{ $name }</b> to answer
king-status-reply = ⏳ { $name } offers to trade { $count } { $count ->
        [one] card
       *[other] cards
    }. <b>{ $other }</b> decides
king-status-discard = ⏳ <b>{ $names }</b> { $count ->
        [1] is
       *[other] are
    } discarding
king-status-open-hand = 👇 { $count ->
        [1] Press
       *[other] Each of you, press
    } “My cards”

## What happened

king-news-round = Round { $round } began.
king-news-pass = { $names } { $count ->
        [1] passed
       *[other] each passed
    }.
king-news-no-cards = { $names } had no cards and { $count ->
        [1] missed a turn
       *[other] missed their turns
    }.
king-news-trade = { $name } and { $other } traded cards.
king-news-no-trade = { $name } offered a trade, but { $other } declined.
king-news-rockfall = 🪨 { $damage ->
        [24] The whole mountain came down.
       *[other] The rockfall took { $damage } ❤️ from everyone.
    }
king-news-left = { $name } left the mountain.
king-own-draw = You drew: { $gained }.
king-own-renewal = You were dealt new cards.
king-own-discard = You discarded: { $lost }.
king-own-fear = Pure Fear took from you: { $lost }.
king-own-trade = The trade gave you: { $gained }.

## A clash

king-clash-opening = { $name } laid: { $cards }.
king-clash-answer = { $name } answered: { $cards }.
king-clash-no-answer = { $name } did not answer.
king-clash-fear = { $name } cast Pure Fear, and { $other } lost { $count } { $count ->
        [one] card
       *[other] cards
    }.
king-clash-strike = { $name } struck{ $turn ->
        [counter] {" "}back
       *[first] {""}
    }{ $count ->
        [1] {""}
        [2] {" "}twice
       *[other] {" "}{ $count } times
    }{ $power ->
        [2] {" "}with the God of War's force
       *[1] {""}
    }
king-clash-blocked = { $strike }, but { $other } blocked { $count ->
        [1] the blow
        [2] both blows
       *[other] every blow
    }.
king-clash-hit = { $strike }, and { $other } { $harm }.
king-clash-half-blocked = { $strike }. { $other } blocked only { $count } { $count ->
        [one] blow
       *[other] blows
    } and { $harm }.
king-clash-loses = lost { $amount } ❤️
king-clash-dies = died
king-clash-fury = Fury made the blow { $amount } stronger.
king-clash-fury-kills = Fury made the blow deadly.
king-clash-forestalled = { $name } did not live to strike.
king-clash-vampirism = { $name } stole { $amount } ❤️ by Vampirism.
king-clash-armour = { $name } put on Armour and gained { $amount } ❤️.
king-clash-heal = { $name } healed { $amount } ❤️.
king-clash-blessing = { $name } blessed all the living{ $amount ->
        [0] {""}
       *[other] : each gained { $amount } ❤️
    }.
king-clash-empty-bank = All 24 ❤️ were taken, so { $names } { $count ->
        [1] went
       *[other] each went
    } without.
king-clash-fought = { $name } and { $other } fought.
king-clash-fought-for-nothing = { $name } and { $other } fought to a standstill.
king-net-loss = { $names } lost { $amount } ❤️{ $count ->
        [1] {""}
       *[other] {" "}each
    }.
king-net-gain = { $names } gained { $amount } ❤️{ $count ->
        [1] {""}
       *[other] {" "}each
    }.
king-net-death = { $names } { $count ->
        [1] died
       *[other] died together
    }.
king-net-revival = { $names } { $count ->
        [1] was
       *[other] were
    } revived!

king-idle-defence-needless = { $name } raised a Defence, but there was nothing to block.
king-idle-heal-needless = { $name } wasted a Heal: there was no wound to mend.
king-idle-fear-needless = { $name } wasted Pure Fear: the enemy had no cards.
king-idle-armour-unpaired = { $name } wasted Armour: it needs a Defence.
king-idle-hail-unpaired = { $name } wasted Hail of Blows: it needs at least two Attacks.
king-idle-vampirism-unpaired = { $name } wasted Vampirism: it needs an Attack.
king-idle-blessing-unpaired = { $name } wasted a Blessing: it needs a Heal.
king-idle-god-unpaired = { $name } wasted God of War: it needs an Attack.
king-idle-vampirism-blocked = { $name } wasted Vampirism: the blow was blocked.
king-idle-late = Blows land first, so { $name } had no time for the rest: { $cards }.
king-idle-surplus = { $name } laid more than was needed: { $cards }.

king-steps-title = <b>The last clash</b> · round { $round }
king-steps-health = { $name } went from { $before } ❤️ to { $after }.
king-steps-no-change = Nobody's health changed.
king-steps-general =
    One side lays cards, and the other answers.
    1. Each Attack strikes a blow.
    2. Each Defence blocks one blow.
    3. The survivors heal.

## Messages to the group

king-opening =
    ⛰ <b>The Mountain King is awake!</b>
    { $joke }

    👑 King: <b>{ $king }</b>
    🗡 { $count ->
        [1] Hero
       *[other] Heroes
    }: <b>{ $heroes }</b>

king-ending-king_dead = <b>The Mountain King has fallen!</b>
king-ending-heroes_dead = <b>No hero is left. The king keeps the mountain!</b>
king-ending-all_dead = <b>Nobody survives. But the king has fallen, so the heroes win!</b>
king-ending-king_left = <b>The king flees the mountain!</b>
king-ending-heroes_left = <b>Nobody is left to fight. The king keeps the mountain!</b>
king-ending-draw = <b>A draw: 40 rounds, and neither side has won.</b>
king-winners = { $names } { $count ->
        [1] wins
       *[other] win
    } 🎉

## The hand

king-call-turn = 🎯 <b>Your turn!</b>
king-call-answer = ⚔️ <b>{ $name } challenges you!</b>
king-call-reply = 🔄 <b>{ $name } offers a trade</b>
king-call-discard = 🗑 <b>Too many cards</b>
king-hand-cards = <b>You hold:</b> { $cards }
king-hand-empty = You have no cards.
king-hand-dead = 💀 You can still be revived. And if the heroes win, so do you.
king-no-cards = no cards
king-picked = <b>Picked:</b> { $cards }
king-against = <b>Against you:</b> { $cards }
king-offered = <b>You would get:</b> { $cards }
king-offering = <b>You are offering:</b> { $cards }

king-team-frail = 💔 One blow would kill { $count ->
        [1] { $names }
       *[other] each of { $names }
    }
king-team-doomed = 🪨 This round's rockfall will kill { $count ->
        [1] { $names }
       *[other] { $names } alike
    }
king-team-dead = 💀 { $names } { $count ->
        [1] is
       *[other] are
    } waiting to be revived
king-team-can-revive = 🌅 You can revive { $name } with { $cards ->
        [blessing] Blessing and a Heal
       *[heals] three Heals
    }
king-team-hand = 👀 { $name } shows: { $cards }
king-team-shown = The heroes can see your cards.

king-ask-open = 👇 What will you fight with?
king-ask-confirm = 👇 Another card, or fight?
king-ask-done = 👇 Another card, or done?
king-ask-target = 👇 Who is your target?
king-ask-pick-first = 👇 Go back and pick a card first
king-ask-whom = 👇 Who gets the offer?
king-ask-pass = 👇 With no cards, you can only pass
king-ask-answer = 👇 What is your answer?
king-ask-copy = 👇 Which card should the Duplicate copy?
king-ask-nothing-to-copy = 👇 The Duplicate has nothing to copy yet. Go back and pick another card.
king-ask-offer = 👇 What will you give? You get as many cards back. Even a refusal uses up your turn.
king-ask-partner = 👇 Another card, or offer these?
king-ask-reply = 👇 { $count ->
        [0] Deal?
        [one] Pick { $count } card to give back, or decline
       *[other] Pick { $count } cards to give back, or decline
    }
king-ask-discard = 👇 { $count ->
        [0] Discard these?
        [1] Which other card will you discard?
       *[other] Which two cards will you discard?
    }

king-will-strike = { $count ->
        [1] The blow
       *[other] The blows
    } will take { $damage } ❤️ unless blocked.
king-will-kill = { $count ->
        [1] The blow
       *[other] The blows
    } will kill unless blocked.
king-will-recover = You will have { $health } ❤️.
king-will-recover-unless-hit = You will have { $health } ❤️ unless you are hurt.
king-will-revive = { $names } will { $count ->
        [1] be
       *[other] each be
    } revived.
king-will-bless = The Blessing will help your enemy too.
king-will-heal-if-hit = The Heal will help only if they hurt you back.
king-will-not-heal = The Heal will be wasted: there will be no wound to mend.
king-will-lack-health = Not everyone will gain: the game has only 24 ❤️.
king-will-block = Your Defence will block { $count ->
        [1] a counter-blow
       *[other] { $count } counter-blows
    }.
king-will-scare = Your enemy will lose { $targets ->
        [1] { $count }
       *[other] up to { $count }
    } { $count ->
        [one] card
       *[other] cards
    }.

king-will-answer = With this answer, { $result }.
king-will-not-answer = With no answer, { $result }.
king-will-nothing = nobody's health changes
king-will-loss-you = you lose { $amount } ❤️
king-will-gain-you = you gain { $amount } ❤️
king-will-death-you = <b>you die</b>
king-will-loss = { $names } { $count ->
        [1] loses
       *[other] each lose
    } { $amount } ❤️
king-will-gain = { $names } { $count ->
        [1] gains
       *[other] each gain
    } { $amount } ❤️
king-will-death = { $names } { $count ->
        [1] dies
       *[other] die
    }
king-will-revival = { $names } { $count ->
        [1] is
       *[other] are
    } revived
king-will-drop = { $name } loses { $count } { $count ->
        [one] card
       *[other] cards
    }

king-warn-frail = ⚠️ One blow would kill you.
king-warn-rocks = ⚠️ This round's rockfall will kill you.
king-warn-rocks-escaped = 🪨 These cards may save you from the rockfall.
king-warn-defence = ⚠️ They may strike back: lay your Defence now.
king-warn-no-defence = ⚠️ They may strike back, and you have no Defence.
king-warn-block = “Block” lays: { $cards }.
# These are toasts too.
king-warn-last-attack = ⚠️ That leaves no Attack for your turn.
king-warn-armour = ⚠️ Armour needs a Defence.
king-warn-hail = ⚠️ Hail of Blows needs two Attacks.
king-warn-vampirism = ⚠️ Vampirism needs an Attack.
king-warn-blessing = ⚠️ Blessing needs a Heal.
king-warn-god = ⚠️ God of War needs an Attack.
king-warn-one-enemy = ⚠️ Hail of Blows is no use against one enemy.
king-warn-second = ⚠️ A second { $card } adds nothing.

king-button-cards = Card help
king-button-last-clash = Last clash
king-button-team = 🗡 Team
king-button-show = Show the team
king-button-open = ✅ Fight
king-button-offer = Offer
king-button-trade = Trade
king-button-pass = Pass
king-button-undo = Undo
king-button-back = ⬅️ Back
king-button-done = Done
king-button-no-answer = No answer
king-button-block = { $attacks ->
        [1] Block the blow
       *[other] Block { $count } of { $attacks }
    }
king-button-block-too = Block
king-button-discard = 🗑 Discard
king-button-swap = Deal
king-button-decline = Decline

king-toast-picked = Picked: { $cards }
king-toast-many = Picked: { $card } and { $count } more
king-toast-cleared = Start afresh
king-toast-trade = Pick cards to trade
king-toast-offer = Trade offered
king-toast-decline = No trade
king-toast-swapped = It's a deal!
king-toast-open = Charge!
king-toast-block = Shield up!
king-toast-answered = Answer sent
king-toast-pass = You pass
king-toast-discarded = Cards discarded
king-toast-show = The heroes see your cards. The king does not

king-refusal-stale = The screen is just updating. See what is picked, then press again.
king-refusal-not-now = You cannot do that now.
king-refusal-dead = The fallen take no turns. Hold on: your friends can revive you.
king-refusal-no-card = You have already picked every copy of that card.
king-refusal-one-attack = You may lay only one Attack in a clash. A Duplicate gives a second blow, and so does the king's Hail of Blows if it is picked first.
king-refusal-hail-limit = With Hail of Blows you may lay as many Attacks as you have living enemies.
king-refusal-nothing-to-copy = The Duplicate has nothing to copy. Pick another card first.
king-refusal-first-round = Nobody may be killed in round 1, and this blow could be deadly.
king-refusal-pick-first = Nothing is picked yet. Press a card first.
king-refusal-pick-more = Not enough cards yet: pick more.
king-refusal-undo-first = You have picked cards. Take them back with “Undo” first. If that button is missing, press “My cards”.
king-refusal-enough = That is enough cards. Confirm, or take one back.
king-refusal-no-partner = A trade needs cards in your hand and in someone else's.
king-refusal-too-few-cards = They do not have that many cards to give back. Offer fewer.
king-refusal-nothing-to-block = There is nothing more that you can block. Press “Done”.
king-refusal-shown = The heroes can already see your cards.

## Hints in a game alone

king-hint-hero = Beat the king. Pick cards, then press “Fight”.
king-hint-king = Beat all the heroes. Each turn you attack one of them.
king-hint-renewal = Do not save cards: you get new ones after your turn.
king-hint-opening = Your enemy will answer, and you cannot add cards after that.
king-hint-attacked = One Defence blocks one Attack.
king-hint-answer = Your enemy has laid no Defence, so you can strike back.
king-hint-trade = The others will not see which cards you trade.
king-hint-discard = Discard what has no partner, or what you have plenty of.
king-hint-revive = To revive a friend, you must survive the clash.
king-hint-fury = Fury grows every round, but a Defence still blocks a whole blow.
king-hint-rockfall = The rockfall hits everyone and cannot be blocked.
king-hint-heal = A Heal works after the blows, so it cannot save your life.
king-hint-pairs = Some cards work only in a pair: lay them together.
king-hint-duplicate = An Attack and its Duplicate are two blows, too many for one Defence.
