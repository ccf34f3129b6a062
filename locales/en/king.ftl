## The lobby

king-name = Mountain King
king-spellings = king, mountain king
king-pitch = Heroes team up against the king: strike, block and revive your friends.
king-role = 👑 I want to be king
king-option-rockfall = 🪨 Rockfall
king-option-rockfall-spellings = rockfall, rocks
king-option-rockfall-about = Falling rocks speed things up and even the odds: without them the king rarely beats a team, and a game is twice as long.
king-feat-damage = 💥 Damage dealt: { $count }
king-feat-blocks = 🛡 Blows blocked: { $count }
king-feat-revivals = 🌅 Revivals: { $count }

king-rules =
    ⛰ <b>Mountain King</b> · 2 to 6 players

    One player is the king; the rest are a team of heroes. If the king dies, all heroes win, even the fallen. If all heroes die, the king wins. If everyone dies at once, the heroes win.

    A hero has 2 ❤️ and 3 cards. The king has that much for each hero: 6 ❤️ and 9 cards against three. You pick cards in your private chat with the bot.

    <b>A round</b>
    The heroes face the king one by one, then the king picks one of them. On your turn, do one of three things:
    • <b>Clash.</b> Lay one or more cards. Your enemy sees them and answers. You cannot add anything later, so lay your Defence against a counter-blow now.
    • <b>Trade.</b> Offer cards to any living player, who returns as many or declines. Either way your turn is spent.
    • <b>Pass.</b> You keep your cards.

    <b>Basic cards</b>
    ⚔️ <b>Attack</b> takes 1 ❤️. Only one per clash.
    🛡 <b>Defence</b> blocks one Attack in this clash.
    🧪 <b>Heal</b> gives you back 1 ❤️, up to your starting health.

    Blows land first, on both sides at once, and healing comes after: it cannot save you from a deadly blow.

    <b>End of a round</b>
    The living draw 2 cards. Whoever then holds more than 6 discards exactly 2.

    <b>Special cards</b>
    <blockquote expandable>🪞 <b>Duplicate</b> copies any of your cards in this clash or, when you answer, one of your enemy's. That is how to strike twice.
    🪖 <b>Armour</b> + Defence: +1 ❤️, even if nobody attacks you.
    🌪 <b>Hail of Blows</b>: the king may lay one Attack per living hero, all at one target. No use to a hero.
    🧛 <b>Vampirism</b> + an unblocked Attack: 1 ❤️ of the damage goes to you.
    ✨ <b>Blessing</b> + Heal: +1 ❤️ to all the living, the king too.
    🔥 <b>God of War</b> + Attack: all your blows in this clash are doubled. One Defence still blocks a whole blow.
    😱 <b>Pure Fear</b>: your enemy loses 3 random cards at once.

    Cards joined by a plus must be laid in one clash, or the special one is wasted. Armour, Vampirism and Blessing can raise you above your starting health. The game has 24 ❤️ in all: when none is left, nobody gains any.</blockquote>

    <b>Death and revival</b>
    A hero with no ❤️ takes no turns but keeps their cards. A friend brings them back with 2 ❤️ by laying three Heals, or Blessing with Heal, in a clash. The longest dead returns first.

    <b>🪨 Rockfall</b> (our own rule, which can be switched off before the game)
    <blockquote expandable>Deadly blows are forbidden in round 1. Later, all the living lose ❤️ at the end of each round: 1, 1, 2, 2, 3, then everything. It starts in round 5 with 1–2 heroes, round 4 with 3, and round 3 with 4–5. Without it, the game is a draw after round 40.</blockquote>

    If your time runs out, the bot passes for you, blocks with your Defences, declines the trade or discards your two new cards.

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

# For buttons that stand three to a row.
king-short-attack = Attack
king-short-defence = Defence
king-short-heal = Heal
king-short-duplicate = Copy
king-short-armour = Armour
king-short-hail = Hail
king-short-vampirism = Vampire
king-short-blessing = Blessing
king-short-god = War God
king-short-fear = Fear

# Painted on the cards too: two lines of about 14 letters, and no emoji.
king-does-attack = takes 1 ♥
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
        [hero] +1 ♥ and a revival
       *[king] +1 ♥ to all
    }
king-does-god = doubles your damage
king-does-fear = the enemy loses 3 cards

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

king-round = ⛰ <b>Mountain King</b> · round { $round }
king-player = { $icon } { $name } ❤️{ $health } · { $count ->
        [0] no cards
        [one] { $count } card
       *[other] { $count } cards
    }
king-player-you = <b>You</b>
king-player-left = 🚪 { $name } — out of the game
king-threat-truce = <i>🕊 No killing in round 1</i>
king-threat-rockfall = <i>🪨 After { $when ->
        [now] this round
       *[later] round { $round }
    }: { $damage ->
        [24] nobody survives
       *[other] −{ $damage } ❤️ to all
    }</i>
king-threat-draw = <i>⌛ A draw after round { $round }</i>

king-status-hero = ⏳ <b>{ $name }</b> to move
king-status-king = ⏳ The king, <b>{ $name }</b>, to move
king-status-answer = ⏳ <b>{ $name }</b> to answer
king-status-reply = ⏳ { $name } offers a trade, { $count } for { $count }. <b>{ $other }</b> decides
king-status-discard = ⏳ <b>{ $names }</b> { $count ->
        [1] is
       *[other] are
    } discarding

king-popup-clash =
    One side lays cards, the other answers.
    1. ⚔️ An Attack takes 1 ❤️.
    2. 🛡 A Defence blocks one Attack.
    3. 🧪 Survivors heal.
    Moves are made in your chat with the bot: press “Play”.
king-popup-bystander = You are not at this table, so you have no cards. Join the next game!
king-popup-empty = No cards. The living draw two at the end of the round.

## What happened

king-news-round = 🔔 Round { $round } begins
king-news-pass = 💤 { $name } passes
king-news-trade = 🔄 { $name } and { $other } trade, { $count } for { $count }
king-news-no-trade = 🔄 { $name } offers a trade, { $count } for { $count }, but { $other } declines
king-news-rockfall = 🪨 <b>Rockfall!</b> { $damage ->
        [24] The whole mountain comes down.
       *[other] Everyone loses { $damage } ❤️.
    }
king-news-buried = { $names } { $count ->
        [1] dies
       *[other] die
    }
king-news-left = 🚪 { $name } leaves the mountain
king-own-draw = 📥 You draw: { $gained }
king-own-discard = 🗑 You discard: { $lost }
king-own-fear = 😱 Fear takes from you: { $lost }
king-own-trade = 📥 You give: { $lost }. You get: { $gained }

king-clash-laid = { $name }: { $cards }
king-clash-brief = { $name }: { $opening } — { $other }: { $answer }
king-clash-net = ▸ { $result }
king-clash-no-cards = no answer
king-net-loss = { $names } −{ $amount } ❤️
king-net-gain = { $names } +{ $amount } ❤️{ $count ->
        [1] {""}
       *[other] {" "}each
    }
king-net-death = { $names } { $count ->
        [1] dies
       *[other] die
    }
king-net-revival = { $names } { $count ->
        [1] is
       *[other] are
    } revived
king-net-none = nobody's health changes
king-clash-nothing = { $name }: no answer
king-clash-fear = ▸ { $name } drops { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } in fright
king-clash-strike = ▸ { $name } strikes { $count ->
        [1] once
        [2] twice
       *[other] { $count } times
    }{ $power ->
        [2] {" "}with double force
       *[1] {""}
    }
king-clash-block = ▸ { $name } blocks only { $count }
king-clash-block-all = ▸ { $name } blocks { $count ->
        [1] it
        [2] both
       *[other] them all
    }
king-clash-wasted = ▸ Wasted without a partner card: { $cards }
king-loss = ▸ { $name } is hurt: 💔 { $before } → <b>{ $after }</b>
king-loss-fatal = ▸ { $name } dies: 💀 { $before } → <b>{ $after }</b>
king-gain-vampirism = ▸ { $name } drinks the enemy's health: ❤️ { $before } → <b>{ $after }</b>
king-gain-armour = ▸ { $name } puts on armour: ❤️ { $before } → <b>{ $after }</b>
king-gain-heal = ▸ { $name } heals: ❤️ { $before } → <b>{ $after }</b>
king-gain-revival = ▸ { $name } is revived: ❤️ { $before } → <b>{ $after }</b>
king-gain-blessing = ▸ A blessing on all the living: ❤️ { $steps }
king-gain-full = ▸ { $name }: health is full, so there is nothing to heal
king-gain-empty-bank = ▸ { $name } gains nothing: all 24 ❤️ are taken
king-gain-short-bank = ▸ Not enough for everyone: all 24 ❤️ are taken

## Messages to the group

king-opening =
    ⛰ <b>The Mountain King is awake!</b>
    { $joke }

    👑 King: <b>{ $king }</b>
    🗡 { $count ->
        [1] Hero
       *[other] Heroes
    }: <b>{ $heroes }</b>

    { $count ->
        [1] One against one: take all your enemy's ❤️ to win.
       *[other] The heroes are one team and must take all the king's ❤️. The king must beat them all.
    }
king-opening-rockfall = 🪨 The mountain is shaking: from the end of round { $round }, rocks will hit everyone.
king-opening-private = Your cards and moves are in your private chat with the bot. Every clash is shown here.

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
king-last-clash = <i>The last clash</i>

## The hand

king-call-turn = 🎯 <b>Your turn!</b>
king-call-answer = ⚔️ <b>{ $name } challenges you!</b>
king-call-reply = 🔄 <b>{ $name } offers you a trade</b>
king-call-discard = 🗑 <b>Too many cards: discard two</b>
king-hand-cards = <b>You hold:</b> { $cards }
king-hand-empty = You have no cards
king-hand-dead = 💀 This is not the end: you can be revived, and if the heroes win, so do you.
king-picked = <b>Picked:</b> { $cards }
king-offered = <b>On offer:</b> { $cards }

king-ask-open = 👇 Pick cards, then press “Fight”
king-ask-confirm = 👇 Add more or press “Fight”
king-ask-done = 👇 Add more or press “Done”
king-ask-target = 👇 Who is your target?
king-ask-pick-first = 👇 First pick at least one card
king-ask-whom = 👇 Who gets the offer?
king-ask-pass = 👇 With no cards, you can only pass
king-ask-answer = 👇 What is your answer?
king-ask-copy = 👇 Which card should the Duplicate copy?
king-ask-offer = 👇 What will you give? You get as many cards back. Even a refusal uses up your turn.
king-ask-partner = 👇 Add more or press “Offer”
king-ask-reply = 👇 { $count ->
        [0] Deal?
        [one] Pick { $count } card to give back, or decline.
       *[other] Pick { $count } cards to give back, or decline.
    }
king-ask-discard = 👇 { $count ->
        [0] Discard these?
        [1] Pick one more
       *[other] Pick two that you can spare
    }

king-will-strike = ▸ { $count ->
        [1] One blow
       *[other] { $count } blows
    }: −{ $damage } ❤️ unless blocked
king-will-kill = ▸ { $count ->
        [1] One blow
       *[other] { $count } blows
    }: deadly unless blocked
king-will-gain = ▸ You: { $before } → { $after } ❤️
king-will-gain-unless-hit = ▸ You: { $before } → { $after } ❤️, unless they answer
king-will-revive = ▸ { $names } will { $count ->
        [1] be
       *[other] all be
    } revived
king-will-bless = ▸ The Blessing helps your enemy too
king-will-heal-if-hit = ▸ The Heal helps only if they hurt you back
king-will-not-heal = ▸ The Heal is wasted: you are not hurt
king-will-lack-health = ▸ Not all of it will work: the game has only 24 ❤️
king-will-block = ▸ Your Defence blocks { $count ->
        [1] a counter-blow
       *[other] { $count } counter-blows
    }
king-will-scare = ▸ Your enemy loses { $targets ->
        [1] { $count }
       *[other] up to { $count }
    } { $count ->
        [one] card
       *[other] cards
    }
king-will-answer = <i>Result:</i>
king-will-not-answer = <i>With no answer:</i>
king-warn-defence = ⚠️ They may strike back. Lay your Defence now: you cannot add it later.
king-warn-no-defence = ⚠️ They may strike back, and you have no Defence.
king-warn-armour = ⚠️ Armour does nothing without a Defence of its own.
king-warn-hail = ⚠️ Hail of Blows does nothing until you add at least two Attacks.
king-warn-vampirism = ⚠️ Vampirism does nothing without an Attack of its own.
king-warn-blessing = ⚠️ Blessing does nothing without a Heal of its own.
king-warn-god = ⚠️ God of War does nothing without an Attack.
king-warn-one-enemy = ⚠️ Hail of Blows does nothing: you have only one enemy.
king-warn-second = ⚠️ A second { $card } adds nothing.

king-button-open = ✅ Fight
king-button-offer = 🤝 Offer
king-button-trade = 🔄 Trade
king-button-pass = 💤 Pass
king-button-undo = ↩️ Undo
king-button-back = ⬅️ Back
king-button-done = ✅ Done
king-button-no-answer = 💤 No answer
king-button-block = { $attacks ->
        [1] Block the blow
       *[other] Block { $count } of { $attacks }
    }
king-button-discard = 🗑 Discard
king-button-swap = ✅ Deal
king-button-decline = 🙅 Decline

king-toast-added = Picked: { $card }
king-toast-undone = The last card is back in your hand
king-toast-cleared = Start afresh
king-toast-trade = Pick cards to trade
king-toast-offer = Trade offered
king-toast-decline = No trade
king-toast-swapped = It's a deal!
king-toast-open = Charge!
king-toast-block = Shield up!
king-toast-answered = Answer sent
king-toast-pass = You pass and keep your cards
king-toast-discarded = Cards discarded

king-refusal-stale = The screen is just updating. See what is picked, then press again.
king-refusal-not-now = You cannot do that now.
king-refusal-dead = The fallen take no turns. Hold on: your friends can revive you.
king-refusal-no-card = You have no more of these. “Undo” takes a picked card back.
king-refusal-one-attack = Only one Attack per clash. A Duplicate gives a second blow, and so does the king's Hail of Blows if it is picked first.
king-refusal-hail-limit = With Hail of Blows you may lay as many Attacks as you have living enemies.
king-refusal-nothing-to-copy = The Duplicate has nothing to copy. Pick another card first.
king-refusal-first-round = No killing in round 1, and this blow could be deadly.
king-refusal-pick-first = Nothing is picked yet. Press a card first.
king-refusal-pick-more = Not enough cards yet: pick more.
king-refusal-enough = That is enough cards. Confirm, or take one back.
king-refusal-no-partner = A trade needs cards in your hand and in someone else's.
king-refusal-too-few-cards = They do not have that many cards to give back. Offer fewer.
king-refusal-nothing-to-block = There is nothing more that you can block. Press “Done”.

## A guided game

king-hint-hero = You are a hero: take all the king's ❤️. On your turn, pick cards and press “Fight”. Until then you can undo your picks.
king-hint-king = You are the king: beat all the heroes. Your turn ends the round, but you may answer in every clash.
king-hint-opening = Under your picks you can see what they will do. Your enemy sees them and answers, and you cannot add anything after that.
king-hint-attacked = You are under attack! One Defence blocks one Attack. The “Block” button lays what that takes.
king-hint-defenceless = You are under attack with nothing to block it. You may still answer: blows land together, and then the survivors heal.
king-hint-answer = Nobody is striking you, but you may strike back. Just check whether your enemy has laid a Defence.
king-hint-trade = Trading helps to make pairs: Armour with Defence, Blessing with Heal. The others do not see which cards change hands.
king-hint-discard = Drop what has no partner, or what you have plenty of. You discard exactly two, even if more than six remain.
king-hint-dead = A fallen hero keeps their cards and waits to be revived. If your friends beat the king without you, you still win.
king-hint-revive = You can bring a friend back! Lay three Heals, or Blessing with Heal, in one clash, and survive it.
king-hint-rockfall = The rockfall is near. It hits everyone and cannot be blocked. If everyone dies at once, the heroes win.
king-hint-heal = A Heal only takes you up to your starting health. But it works after the blows, so it can mend a wound from the same clash.
king-hint-pairs = Many special cards work only in a pair, laid in the same clash. I will warn you if a partner is missing.
king-hint-duplicate = A Duplicate copies a card that is already in the clash. An Attack and its Duplicate are two blows, too many for one Defence.
king-hint-pass = There is no shame in passing: nobody answers a pass, and your cards pile up for a big blow.
