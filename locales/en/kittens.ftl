### Exploding Kittens. $who is "you" on the screen of the player whom a message is about.

kittens-name = Exploding Kittens
kittens-spellings = kittens, exploding kittens
kittens-pitch = Draw cards, trap friends, don't blow up.

kittens-feat-explosions = 💥 Explosions: { $count }
kittens-feat-defuses = 🧯 Kittens defused: { $count }
kittens-feat-nopes = 🚫 Nopes said: { $count }
kittens-feat-thefts = 🧤 Cards pinched: { $count }

kittens-rules =
    💣 <b>Exploding Kittens</b>

    On your turn, play as many cards as you like, then draw one. Draw a kitten with no { $defuse } and you explode. The last player left wins.
kittens-rules-dead = The dead take no turns but keep their cards, and may play Nope, Feed the Dead and Clairvoyance.
kittens-rules-combos = Any two of a kind steal a random card. Three demand the card you name from a rival. Five different cards take one from the discards.
kittens-rules-concerned = Only those whom a card concerns may Nope it.
kittens-rules-stacking = Attacks stack: answer with your own, and you pass on your remaining turns too.
kittens-rules-no-stacking = Attacks do not stack: the turns that were owed are dropped.
kittens-rules-cards = <blockquote expandable>{ $cards }</blockquote>

## The table

kittens-you = you
kittens-cards = { $cards } { $cards ->
        [one] card
       *[other] cards
    }
kittens-and-more = { $names } and { $cards } more
kittens-turns = { $owed } { $owed ->
        [one] turn
       *[other] turns
    }
kittens-top-cards = { $top ->
        [1] the last card
        [2] the last two cards
        [3] the top three cards
        [4] the top four cards
       *[5] the top five cards
    }
kittens-deck = 🎴 The deck has { kittens-cards }{ $kittens ->
        [0] {""}
        [one] , with { $kittens } Exploding Kitten
       *[other] , with { $kittens } Exploding Kittens
    }.
kittens-deck-and-hands = 🎴 The deck has { kittens-cards }. Exploding Kittens in it and in hands: { $kittens }.
kittens-one-is-held = 🏃 One kitten is certainly in someone's hand.
kittens-shown-on-top = ☢️ <b>{ $count ->
        [1] The top card is a kitten
       *[other] The top { $count } cards are kittens
    }!</b>
kittens-shown = ☢️ <b>{ $count ->
        [1] A kitten lies at place
       *[other] Kittens lie at places
    } { $places }</b> from the top.
kittens-risk = Risk:{"\u00A0"}<b>{ $risk }%</b>.
kittens-imploding = 🕳️ { $side ->
        [top] <b>The Imploding Kitten is on top!</b>
        [up] The Imploding Kitten is in the deck, now deadly.
       *[down] The Imploding Kitten is in the deck, harmless for now.
    }
kittens-seers = 🧿 Who will see where a kitten is hidden: { $names }
kittens-discards = 🗑 <b>Discards, from the top:</b> { $cards }.
kittens-discards-below = Under them: { $cards }.
kittens-discards-empty = 🗑 Nothing has been discarded yet.
kittens-players = 🐱 Cards in hand: { $names }
kittens-players-dead = 👻 The dead: { $names }
kittens-players-cursed = 🙈 Cursed: { $names }
kittens-marked = 📌 Marked cards: { $hands }
kittens-marked-hand = { $name } — { $cards }
kittens-players-out = 💥 Out: { $names }
kittens-players-slow = 🐢 Always given time to answer: { $names }
kittens-seat = { $name }{"\u00A0"}({ $cards })
kittens-seat-current = <b>{ kittens-seat }</b>
kittens-in-a-row = { $owed ->
        [1] {""}
       *[other] , <b>{ kittens-turns }</b> to go
    }
kittens-turn = 👉 <b>{ $name }</b> is up{ kittens-in-a-row }
kittens-first-turn = 💡 Press “My cards”. Only you will see them.
kittens-now-aim = 🎯 <b>{ $names }</b> is picking a target
kittens-now-want = 👆 <b>{ $names }</b> is naming a card
kittens-taker = { $who ->
        [you] you
       *[other] { $name }
    }
kittens-now-give = 🥺 <b>{ $names }</b> is choosing a card to give { kittens-taker }
kittens-now-feed = 🍖 <b>{ $names }</b> { $count ->
        [1] is
       *[other] are
    } choosing what to feed { kittens-taker }
kittens-now-bury = ⚰️ <b>{ $names }</b> { $count ->
        [1] is
       *[other] are
    } choosing a card for the deck
kittens-now-garbage = 🚮 <b>{ $names }</b> { $count ->
        [1] is
       *[other] are
    } choosing a card for the deck
kittens-now-alter = 🔮 <b>{ $names }</b> is reordering the top cards
kittens-now-dig = ⛏️ <b>{ $names }</b> is eyeing the top card
kittens-now-revive = 🧟 <b>{ $names }</b> is choosing whom to revive
kittens-now-hide = 🤫 <b>{ $names }</b> is hiding { kittens-which }
kittens-which = { $kitten ->
        [imploding] the Imploding Kitten
        [first] the first of two kittens
       *[other] the kitten
    }
kittens-choose-in-hand = To choose, { $count ->
        [1] press
       *[other] each press
    } “My cards”.
kittens-look-at-cards = 🔎 { $names }, there is news for { $count ->
        [1] you
       *[other] each of you
    } in “My cards”.
kittens-over = 🏁 Game over. <b>{ $name }</b> wins!

## A play and its window

kittens-threat = 🚨 <b>{ $name } is playing against you!</b>
kittens-play = { $icon } { $who ->
        [you] You play
       *[other] { $name } plays
    } { $what }.
kittens-what-card = <b>{ $card }</b>
kittens-what-clone = Clone as <b>{ $card }</b>
kittens-what-pair = <b>a pair</b>
kittens-what-triple = <b>three of a kind</b>
kittens-what-five = <b>five different cards</b>
kittens-what-blind = { $what } at random
kittens-what-for = { $what } for “{ $card }”
kittens-what-at = { $what } on { $target }
kittens-window-nope = 🚫 { $who ->
        [you] You say
       *[other] { $name } says
    } <b>“Nope!”</b>{ $outcome ->
        [stopped] : the card will be cancelled.
       *[restored] {" "}right back: the card is on again.
    }
kittens-window-wait = ⏱ Waiting for any Nopes.
kittens-window-ask = ⏱ <b>{ $count ->
        [0] Will anyone
       *[other] { $names }, will you
    } say Nope?</b>
kittens-window-time = You have { $time }.
kittens-window-times = You have { $time }; the others have { $short }.

## News

kittens-action = { $effect ->
        [pair] The pair
        [triple] The three of a kind
        [five] The set of five
       *[other] “{ $card }”
    }
kittens-news = <i>What happened:</i>
kittens-news-play = { $icon } { kittens-who } played { $what }.
kittens-news-noped = 🚫 { kittens-who } said “Nope!”
kittens-news-cancelled = ❌ { kittens-action } was cancelled.
kittens-news-restored = ✅ { kittens-action } stood.
kittens-news-altered = 🔮 { kittens-who } arranged the top cards.
kittens-news-salvaged = 🗑 { kittens-who } took “{ $card }” from the discards.
kittens-news-gift = 🎁 { $giver } gave { $taker } a card.
kittens-news-theft = 🧤 { $taker } stole a card from { $giver }.
kittens-news-you-gained = 🎁 You got <b>{ $card }</b> from { $name }.
kittens-news-you-lost = 🧤 { $name } got your <b>{ $card }</b>.
kittens-news-missed = 🤷 There was nothing to take.
kittens-news-not-held = 🤷 The rival had no “{ $card }”.
kittens-news-drew = 🎴 { $name } drew { $place ->
        [bottom] the bottom card
        [second] the second card
       *[top] a card
    }.
kittens-news-you-drew = 🎴 You drew <b>{ $card }</b>.
kittens-last-drawn = 🎴 Your last draw was <b>{ $card }</b>.
kittens-news-defused = 🧯 { kittens-who } defused <b>a kitten</b>.
kittens-news-defused-blindly = { kittens-news-defused } The curse also cost: { $cards }.
kittens-news-set-off = 💣 { $cause ->
        [stolen] The stolen card was a kitten!
        [given] The gift was a kitten!
        [blind] The card played at random was a kitten!
       *[uncovered] { kittens-who } lost the Streaking Kitten while holding a kitten!
    }
kittens-news-marked = 📌 { kittens-who } showed everyone <b>{ $card }</b>.
kittens-news-fumbled = 🙈 { kittens-who } played at random, and wasted “{ $card }”.
kittens-news-dumped = 🚮 A card from each hand was shuffled into the deck.
kittens-news-bombed = ☢️ { $kittens ->
        [0] The deck had no Exploding Kittens.
        [1] The Exploding Kitten went on top of the deck.
       *[other] The Exploding Kittens went on top of the deck.
    }
kittens-news-flipped = 🕳️ { kittens-who } woke the <b>Imploding Kitten</b>.
kittens-news-revived = 🧟 { kittens-who } <b>rose from the dead</b>!
kittens-news-buried = 📥 { $name } put a card into the deck.
kittens-news-you-buried = 📥 Your <b>{ $card }</b> went into the deck.
kittens-news-hid = 🤫 { $name } put { kittens-which } back.
kittens-news-hid-at = 🤫 The { $kitten ->
        [imploding] Imploding Kitten
       *[other] kitten
    } went { kittens-place }.
kittens-place = { $under ->
        [0] on top
        [1] under the top card
       *[other] under { $under } cards
    }
kittens-news-exploded = 💥 { kittens-who } { $kitten ->
        [imploding] <b>imploded</b>
       *[kitten] <b>exploded</b>
    }!
kittens-news-left = 🚪 { kittens-who } dropped out.

## The hand

kittens-your-turn = 👉 <b>Your turn</b>
kittens-their-turn = ⏳ <b>{ $name }</b> is up{ kittens-in-a-row }
kittens-asked-give = 🥺 <b>You owe someone a Favor</b>
kittens-asked-feed = 🍖 <b>Time to feed the dead</b>
kittens-asked-bury = ⚰️ <b>Your grave is being robbed</b>
kittens-asked-garbage = 🚮 <b>Time to throw a card away</b>
kittens-asked-hide = 🧯 <b>You defused a kitten in your hand</b>
kittens-hand-title = <b>Your cards:</b>
kittens-hand-names = { kittens-hand-title } { $cards }
kittens-hand-rest = Besides the cards on the buttons: { $cards }
kittens-hand-size = You have { kittens-cards }.
kittens-hand-card = { $cards } — <i>{ $does }</i>
kittens-hand-empty = <b>You have no cards</b>, but you are still in.
kittens-hand-cursed = 🙈 <b>You are cursed.</b> You have { kittens-cards }, hidden from you until you draw a new one.
kittens-hand-holds-kitten = 🤫 Your Exploding Kitten is safe while you keep the Streaking one.
kittens-hand-dead = 👻 You are dead, but you can still say Nope, and you may yet rise again.
kittens-hand-exploded =
    💥 <b>Boom!</b> That kitten had your name on it.
    You are out.
kittens-hand-imploded =
    🕳️ <b>Imploded!</b> Nothing stops that kitten.
    You are out.
kittens-hand-left = 🚪 You are no longer in this game.
kittens-hand-over = { $who ->
        [you] 🎉 <b>You win!</b> The kittens got everyone else.
       *[other] { kittens-over }
    }
kittens-known = 👀 <b>You know</b>, from the top: { $cards }

kittens-owed = ⚔️ <b>You have { kittens-turns } to take.</b>
kittens-covered = 🏃 Your Streaking Kitten covers an Exploding Kitten.
kittens-warning-bare = ⚠️ <b>You have no { $card }.</b>
kittens-warning-top = ⚠️ <b>The top card is the { $card }!</b>
kittens-ask-turn = { $plays ->
        [0] Nothing to play: draw a card.
       *[other] Will you play or draw?
    }
kittens-ask-nope = ⏱ <b>Will you say Nope?</b>
kittens-ask-pass = You have no Nope: press “Let it be”.
kittens-ask-combos = A pair steals a card, three demand one by name, five different take a discard. <b>What will you play?</b>
kittens-ask-target =
    You spend: { $cards }.
    { $verb ->
        [favor] <b>Who will you ask?</b>
        [pair] <b>Who will you rob?</b>
        [triple] <b>Who must hand over a card?</b>
       *[play] <b>Who will it be?</b>
    }
kittens-ask-aim = <b>Who will it be?</b>
kittens-ask-want = <b>Which card do you want?</b>
kittens-ask-demand = You spend: { $cards }. <b>What do you demand from { $name }?</b>
kittens-ask-pick = { $count ->
        [0] You will discard five different cards. <b>Which is the first?</b>
       *[other] You spend: { $cards }. It takes five. <b>Which else?</b>
    }
kittens-ask-salvage = You spend: { $cards }. <b>What will you take from the discards?</b>
kittens-ask-give = <b>Which card will you give { $name }?</b>
kittens-altered-so-far = On top so far: { $cards }.
kittens-ask-bury = <b>Which card goes into the deck?</b>
kittens-ask-alter = <b>Which card goes { $done ->
        [0] on top
        [1] second
        [2] third
       *[other] fourth
    }?</b>
kittens-ask-dig = <b>Will you take “{ $card }”, or the second card unseen?</b>
kittens-ask-revive = <b>Who will you revive?</b>
kittens-ask-hide = <b>Who gets { kittens-which }?</b>
kittens-ask-place = Place 1 is the top, { $last } the bottom. <b>Where will you hide { kittens-which }?</b>

## Buttons

kittens-button-draw = 👇 Draw
kittens-button-draw-risk = { $risk ->
        [0] Draw safely
       *[other] Draw, { $risk }% risk
    }
kittens-button-draw-kitten = Draw the kitten
kittens-button-blind = 🙈 Play at random
kittens-button-draw-imploding = Draw and implode
kittens-button-nope = ✋ Nope!
kittens-button-pass = 👌 Let it be
kittens-button-help = ❓ Card help
kittens-button-overview = Table, discards
kittens-button-clone = Clone “{ $card }”
kittens-button-combos = Combo…
kittens-button-pair = Pair: { $card }
kittens-button-triple = Three: { $card }
kittens-button-five = Five different
kittens-button-target = { $name } ({ $cards })
kittens-button-back = ⬅️ Back
kittens-button-page = Next ({ $page } of { $pages })
kittens-button-keep = { $done ->
        [0] Leave them as they are
       *[other] Leave the rest
    }
kittens-button-dig-next = Take the second
kittens-button-place = { $above ->
        [0] On top
       *[other] Second
    } · { $name }
kittens-button-dig-keep = Take the top one
kittens-button-bottom = At the bottom
kittens-button-random = At random
kittens-button-places = Somewhere else…

## Pop-ups, toasts and refusals

kittens-popup-bystander = You are not at this table, so you have no cards. Join the next game!
kittens-popup-moved = Your hand is now under “My cards”, and the discards are under “More…”.

kittens-toast-nope = 🚫 Nope!
kittens-toast-pass = 👌 Got it
kittens-toast-got = Your card: { $card }
kittens-toast-gave = You give: { $card }
kittens-toast-held = 🤫 A kitten! You keep it in secret
kittens-toast-blind = You played: { $card }
kittens-toast-fumbled = You wasted: { $card }
kittens-toast-defused = 🧯 Kitten defused! Now hide it
kittens-toast-flipped = The Imploding Kitten! Now hide it
kittens-toast-exploded = { $kitten ->
        [imploding] The Imploding Kitten! Nothing can save you
       *[kitten] 💥 A kitten! And nothing to defuse it with
    }
kittens-toast-hid = 🤫 The kitten went { kittens-place }

kittens-refusal-out = You are out of this game. Cheer for the others!
kittens-refusal-dead = The dead may only play Nope, Feed the Dead and Clairvoyance, the last two while someone alive is pondering their turn.
kittens-refusal-no-nope = You have no Nope. Everyone sees the button, so that nobody gives themselves away. Press “Let it be” to speed things up.
kittens-refusal-nope-beaten = Someone was quicker with their Nope. You keep yours.
kittens-refusal-nope-late = Too late: that card is settled. You keep your Nope.
kittens-refusal-window-closed = That card is already settled.
kittens-refusal-own-card = The last card was yours. Let's hear what the others say.
kittens-refusal-not-concerned = In this game only those whom a card concerns may Nope it.
kittens-refusal-cursed = You are cursed and cannot see your cards. You can only draw, or play one at random.
kittens-refusal-passed = You have already let it be. Waiting for the others.
kittens-refusal-window-open = One moment: someone may still say Nope.
kittens-refusal-not-your-turn = It is not your turn.
kittens-refusal-favor-first = Hold on: the others are still choosing.
kittens-refusal-choice-first = Finish your choice first.
kittens-refusal-no-card = You don't have that card.
kittens-refusal-no-combination = That is no combo: you need two or three of a kind, or five different cards.
kittens-refusal-no-target = That would get you nothing: there is no card to take.
kittens-refusal-no-dead = That card needs someone to be dead. Patience!
kittens-refusal-no-clone = Nothing to clone: the top discard must be an action card.
kittens-refusal-short-deck = You cannot play that: the deck has one card left.
kittens-refusal-already-open = You already have a Clairvoyance in play. Save this one.
kittens-refusal-stale = That button is old: the game has moved on. See what is on the table now.
kittens-refusal-impossible = You cannot play that now.

## Hints of a guided game

kittens-hint-turn = Drawing ends your turn. Go ahead: the risk is low, and you are covered.
kittens-hint-window = Your Nope would cancel this card. To save it, press “Let it be”.
kittens-hint-pass = A Nope cancels someone else's card. You have none, so press “Let it be”.
kittens-hint-nope-back = A Nope cancels another Nope too, and you happen to have one.
kittens-hint-hide = Put the kitten on top, and whoever draws next gets it.
kittens-hint-give = Give what you will not miss. Hold on to whatever saves you from a kitten.
kittens-hint-alter = Keep a good card on top for yourself, and put the kitten under it.
kittens-hint-dodge-attack = Don't draw that kitten! Play Attack, and it is your neighbour's turn.
kittens-hint-dodge-skip = Don't draw that kitten! A Skip ends one turn with no draw.
kittens-hint-dodge-bottom = Don't draw that kitten! Draw from the Bottom goes round it.
kittens-hint-dodge-shuffle = Don't draw that kitten! Play Shuffle, and it may sink deeper.
kittens-hint-attacked = You are under attack, so you take several turns in a row.
kittens-hint-attack-back = Answer with your own Attack: the next player takes all your turns and two more.
kittens-hint-bare = You have no cover: the next kitten blows you up. Mind the risk before you draw.
kittens-hint-pair = You have a pair of cats! Play it to steal a random card.
kittens-hint-peek = The risk is high. Play Peek to see the top cards.
kittens-hint-combos = Look under “Combo”: three of a kind demand any card from a rival, and five different fetch one from the discards.
