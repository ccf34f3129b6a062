### Exploding Kittens. $who is "you" on the screen of the player whom a message is about.

kittens-name = Exploding Kittens
kittens-spellings = kittens, exploding kittens
kittens-pitch = Draw cards, set up your friends and try not to blow up.
kittens-option-combos = Combos
kittens-option-combos-about = Any pair steals a card, three of a kind demand one, five different take one from the discards.
kittens-option-combos-spellings = combos, combo, combinations
kittens-option-party = Party deck
kittens-option-party-about = Up to 10 players and three new cards. A big table turns it on by itself.
kittens-option-party-spellings = party, party deck
kittens-option-imploding = Imploding
kittens-option-imploding-about = An expansion: a kitten that no Defuse can stop, Reverses, and attacks on anyone you like.
kittens-option-imploding-spellings = imploding, implode
kittens-option-zombie = Zombie
kittens-option-zombie-about = An expansion: those who explode stay at the table, haunt the living and may rise again.
kittens-option-zombie-spellings = zombie, zombies

kittens-feat-explosions = 💥 Explosions: { $count }
kittens-feat-defuses = 🧯 Kittens defused: { $count }
kittens-feat-nopes = 🚫 Nopes said: { $count }
kittens-feat-thefts = 🧤 Cards pinched: { $count }

kittens-rules =
    💣 <b>Exploding Kittens</b> · 2 to 10 players

    Exploding kittens hide in the deck. Draw one and you are out. The last player left wins. Everyone starts with 8 cards.

    <b>Your turn</b>
    Play as many cards as you like, or none. Then draw a card, which ends your turn.

    <b>Cards</b>
    { kittens-about-defuse }
    { kittens-about-skip }
    { kittens-about-attack }
    { kittens-about-peek }
    { kittens-about-shuffle }
    { kittens-about-favor }
    { kittens-about-nope }
    🧔🍉🥔🌮🌈 Cat cards: two of a kind steal a random card from a rival.

    <b>Where to play</b>
    Right in the group: everyone shares the table's buttons, but only you see the answer to your press. Your hand and your secrets are under “My cards”. Or in your private chat with the bot, where the cards have pictures. Switch whenever you like.

    <blockquote expandable><b>Fine points</b>
    • Everyone sees the Nope button, so nobody gives themselves away. Whoever a card affects gets longer to answer; “Let it be” ends the wait for you.
    • A played card never comes back, even if it is cancelled.
    • The risk is the share of kittens among the cards you don't know. It does not allow for your friends' malice.
    • When time runs out, the bot decides for you.

    <b>Combos</b>
    Any two of a kind steal a random card. Three demand the card you name from a rival. Five different cards take anything but a kitten from the discards.

    <b>Party deck</b>
    { kittens-about-alter }
    { kittens-about-bottom }
    { kittens-about-feral }</blockquote>
    <blockquote expandable><b>The Imploding expansion</b>
    The party deck's three cards, and:
    { kittens-about-imploding }
    { kittens-about-reverse }
    { kittens-about-targeted }</blockquote>
    <blockquote expandable><b>The Zombie expansion</b>
    The dead take no turns but keep their cards, and may play Nope, Feed the Dead and Clairvoyance.
    { kittens-about-zombie }
    { kittens-about-horde }
    { kittens-about-feed }
    { kittens-about-grave }
    { kittens-about-clairvoyance }
    { kittens-about-clone }
    { kittens-about-dig }
    { kittens-about-superskip }</blockquote>

## Cards: the name; a short one if that is too long for a third of a row; a few words for a hand
## with no picture; the rule, without markup; and what is at stake in its window.

kittens-card-kitten = Exploding Kitten
kittens-short-kitten = Kitten

kittens-card-defuse = Defuse
kittens-does-defuse = saves you by itself
kittens-about-defuse = 🧯 Defuse saves you from a kitten by itself, and you secretly put the kitten back. On top, say, for your neighbour. Everyone starts with one.

kittens-card-nope = Nope
kittens-does-nope = cancels someone's card
kittens-about-nope = 🚫 Nope: cancel a card that has just been played, even out of turn. A Nope can be Noped; a kitten cannot.

kittens-card-attack = Attack
kittens-does-attack = next player takes { kittens-turns }
kittens-about-attack = ⚔️ Attack: skip your draw, and the next player takes two turns. If you are under attack, they take yours as well.
kittens-stake-attack = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will take { kittens-turns } in a row.

kittens-card-skip = Skip
kittens-does-skip = ends a turn with no draw
kittens-about-skip = 💨 Skip: end one turn without drawing.
kittens-stake-skip = ↳ { $left ->
        [0] The turn will end with no draw.
       *[other] That is one turn fewer to take.
    }

kittens-card-peek = Peek
kittens-does-peek = shows the top cards
kittens-about-peek = 👀 Peek: secretly look at the top three cards.
kittens-stake-peek = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will see { kittens-top-cards }.

kittens-card-shuffle = Shuffle
kittens-does-shuffle = mixes up the deck
kittens-about-shuffle = 🔀 Shuffle: mix up the deck.
kittens-stake-shuffle = ↳ The deck will be shuffled.

kittens-card-favor = Favor
kittens-does-favor = begs for a card
kittens-about-favor = 🥺 Favor: name a player, who gives you a card of their choice.
kittens-stake-favor = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will have to give a card.

kittens-card-beard = Beard Cat
kittens-card-melon = Melon Cat
kittens-card-potato = Potato Cat
kittens-short-potato = Potato
kittens-card-taco = Taco Cat
kittens-card-rainbow = Rainbow Cat
kittens-short-rainbow = Rainbow

kittens-card-alter = Alter the Future
kittens-short-alter = Alter
kittens-does-alter = reorders the top cards
kittens-about-alter = 🔮 Alter the Future: look at the top three cards and reorder them.
kittens-stake-alter = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will reorder { kittens-top-cards }.

kittens-card-bottom = Draw from the Bottom
kittens-short-bottom = Bottom
kittens-does-bottom = draws the last card
kittens-about-bottom = ⬇️ Draw from the Bottom: end a turn by drawing the bottom card instead.
kittens-stake-bottom = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will draw the bottom card.

kittens-card-feral = Feral Cat
kittens-does-feral = any cat card
kittens-about-feral = 🐾 A Feral Cat stands in for any cat card.

kittens-card-imploding = Imploding Kitten
kittens-short-imploding = Imploding
kittens-about-imploding = 🕳️ The Imploding Kitten is harmless the first time: hide it face up. Whoever draws it again is out, Defuse or not. On top, everyone can see it.

kittens-card-reverse = Reverse
kittens-does-reverse = skips, reverses the order
kittens-about-reverse = ↩️ Reverse: end one turn without drawing, and play goes the other way.
kittens-stake-reverse = ↳ { $alive ->
        [2] One turn will end with no draw.
       *[other] One turn ends, and the order reverses.
    }

kittens-card-targeted = Targeted Attack
kittens-short-targeted = Targeted
kittens-does-targeted = anyone takes { kittens-turns }
kittens-about-targeted = 🎯 Targeted Attack: an Attack on a player of your choice. Play goes on from them.
kittens-stake-targeted = { kittens-stake-attack }

kittens-card-zombie = Zombie Kitten
kittens-short-zombie = Zombie
kittens-does-zombie = saves you, revives another
kittens-about-zombie = 🧟 A Zombie Kitten saves you by itself, and revives a dead player if there is one.

kittens-card-horde = Attack of the Dead
kittens-short-horde = The Dead
kittens-does-horde = 3 turns per dead player
kittens-about-horde = ☠️ Attack of the Dead: an Attack of three turns for each dead player.
kittens-stake-horde = { kittens-stake-attack }

kittens-card-feed = Feed the Dead
kittens-short-feed = Feed
kittens-does-feed = the living give to the dead
kittens-about-feed = 🍖 Feed the Dead: name a dead player. Everyone alive but you gives them a card.
kittens-stake-feed = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will get cards from the living.

kittens-card-grave = Grave Robber
kittens-short-grave = Robber
kittens-does-grave = the dead give up cards
kittens-about-grave = ⚰️ Grave Robber: each dead player puts a card into the deck, which is shuffled.
kittens-stake-grave = ↳ The dead will each shuffle a card into the deck.

kittens-card-clairvoyance = Clairvoyance
kittens-does-clairvoyance = spots a kitten
kittens-about-clairvoyance = 🧿 Clairvoyance: play it ahead of time to see where a rival hides the next kitten.
kittens-stake-clairvoyance = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will see the next kitten being hidden.

kittens-card-clone = Clone
kittens-does-clone = copies the top discard
kittens-about-clone = 👯 Clone acts as the top card of the discards. It cannot copy a cat, a kitten, a Nope or a Clone.

kittens-card-dig = Dig Deeper
kittens-short-dig = Dig
kittens-does-dig = top card or the second
kittens-about-dig = ⛏️ Dig Deeper: see the top card, then end a turn by drawing it or, unseen, the one below.
kittens-stake-dig = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will draw the top card or the second.

kittens-card-superskip = Super Skip
kittens-short-superskip = Skip+
kittens-does-superskip = ends all your turns
kittens-about-superskip = 🚀 Super Skip: end all your turns without drawing.
kittens-stake-superskip = ↳ { $left ->
        [0] The turn will end with no draw.
       *[other] All the turns will end with no draw.
    }

kittens-stake-pair = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will lose a random card.
kittens-stake-triple = ↳ { $who ->
        [you] You must give it up if you have it.
       *[other] { $name } must give it up if they have it.
    }
kittens-stake-five = ↳ { $who ->
        [you] You
       *[other] { $name }
    } will take it from the discards.

## The table

kittens-you = you
kittens-cards = { $cards } { $cards ->
        [one] card
       *[other] cards
    }
kittens-turns = { $owed } { $owed ->
        [one] turn
       *[other] turns
    }
kittens-top-cards = { $top ->
        [1] the last card
        [2] the last two cards
       *[other] the top three cards
    }
kittens-deck = 🎴 Deck: { kittens-deck-counts }
kittens-deck-counts = { kittens-cards }, { $kittens ->
        [0] no kittens
        [one] { $kittens } kitten
       *[other] { $kittens } kittens
    }
kittens-deck-risk = 🎴 { kittens-deck-counts } · <b>{ $risk }%</b> risk
kittens-imploding = 🕳️ { $side ->
        [top] <b>The Imploding one is on top!</b>
        [up] Plus the Imploding one, now deadly
       *[down] Plus the Imploding one, harmless for now
    }
kittens-seat = { $name }{"\u00A0"}({ $cards })
kittens-seat-current = <b>{ kittens-seat }</b>
kittens-seat-dead = 👻{"\u00A0"}{ kittens-seat }
kittens-seat-exploded = 💥{"\u00A0"}<s>{ $name }</s>
kittens-seat-imploded = 🕳️{"\u00A0"}<s>{ $name }</s>
kittens-seat-left = 🚪{"\u00A0"}<s>{ $name }</s>
kittens-in-a-row = { $owed ->
        [1] {""}
       *[other] , <b>{ kittens-turns }</b> to go
    }
kittens-turn = 👉 <b>{ $name }</b> is up{ kittens-in-a-row }
kittens-first-turn = 💡 Your hand is under “My cards”. Play what you like, then Draw.
kittens-combining = 🧩 <b>{ $name }</b> is building a combo
kittens-now-aim = 🎯 <b>{ $names }</b> is picking a target
kittens-now-want = 👆 <b>{ $names }</b> is naming a card
kittens-now-give = 🥺 <b>{ $names }</b> is choosing a card to give
kittens-now-feed = 🍖 <b>{ $names }</b> { $count ->
        [1] is
       *[other] are
    } choosing what to feed { $taker }
kittens-now-bury = ⚰️ <b>{ $names }</b> { $count ->
        [1] is
       *[other] are
    } choosing a card for the deck
kittens-now-alter = 🔮 <b>{ $names }</b> is altering the future
kittens-now-dig = ⛏️ <b>{ $names }</b> is eyeing the top card
kittens-now-revive = 🧟 <b>{ $names }</b> is choosing whom to revive
kittens-now-hide = 🤫 <b>{ $names }</b> is hiding { $kitten ->
        [imploding] the Imploding Kitten
        [first] the first of two kittens
       *[only] the kitten
    }
kittens-how-combine = <i>Pick cards, then press “Play them”.</i>
kittens-briefly-feed = 🍖 Press a card to feed { $taker }
kittens-briefly-bury = ⚰️ Press a card for the deck
kittens-how-give = <i>Press a card. Your pick is secret.</i>
kittens-how-alter = <i>“My cards” shows them by number. A button's left one goes on top.</i>
kittens-how-dig = <i>“My cards” shows what it is.</i>
kittens-how-hide = <i>Pick a place in secret; 1 is the top.</i>
kittens-forecast = <i>Who draws it: { $places }</i>
kittens-look-at-cards = 🔎 { $names }, { $count ->
        [1] look at
       *[other] take a look at
    } “My cards”
kittens-over = 🏁 Game over. <b>{ $name }</b> wins!

## A play and its window

kittens-plays = { $who ->
        [you] You play
       *[other] { $name } plays
    }
kittens-play-card = { $icons } { kittens-plays } <b>{ $card }</b>
kittens-play-clone = { $icons } { $who ->
        [you] You clone
       *[other] { $name } clones
    } <b>{ $card }</b>
kittens-play-pair = { $icons } { kittens-plays } <b>a pair</b>
kittens-play-triple = { $icons } { kittens-plays } <b>three of a kind</b>
kittens-play-five = { $icons } { kittens-plays } <b>five different</b>
kittens-play-for = { $play } for “{ $card }”
kittens-play-at = { $play } on <b>{ $target }</b>
kittens-threat = 🚨 <b>{ $name } is playing against you!</b>
kittens-window-wait = ⏱ Waiting for any Nopes…
kittens-window-stop = ⏱ <b>Nope it?</b>
kittens-window-restore = ⏱ The card is off. <b>Save it?</b>
kittens-window-time = You have { $time }.
kittens-window-times = { $names }: { $whole }{"\u00A0"}s, others: { $short }{"\u00A0"}s.

## News

kittens-news-nope = 🚫 { $who ->
        [you] You say
       *[other] { $name } says
    } { $count ->
        [1] <b>“Nope!”</b>
       *[other] <b>“Nope!”</b> right back
    }
kittens-action = { $effect ->
        [pair] the pair
        [triple] three of a kind
        [five] five different cards
       *[other] “{ $card }”
    }
kittens-news-cancelled = ❌ Cancelled: { kittens-action }
kittens-news-restored = ✅ Back on: { kittens-action }
kittens-news-altered = 🔮 { $who ->
        [you] You arrange
       *[other] { $name } arranges
    } the top cards
kittens-news-salvaged = 🗑 { $who ->
        [you] You fish out
       *[other] { $name } fishes out
    } <b>{ $card }</b>
kittens-news-gift = 🎁 { $giver } gives { $taker } a card
kittens-news-theft = 🧤 { $taker } steals a card from { $giver }
kittens-news-you-gained = { $how ->
        [gift] 🎁 { $name } gives you
        [theft] 🧤 You steal
       *[forgotten] 📥 You got
    } <b>{ $card }</b>
kittens-news-you-lost = { $how ->
        [gift] 🎁 You give { $name }
        [theft] 🧤 { $name } steals your
       *[forgotten] 📤 { $name } got your
    } <b>{ $card }</b>
kittens-news-missed = 🤷 A miss: there are no cards to give
kittens-news-not-held = 🤷 A miss: no “{ $card }” there
kittens-news-drew = 🎴 { $name } draws { $place ->
        [bottom] the bottom card
        [second] the second card
       *[top] a card
    }
kittens-news-you-drew = 🎴 You draw <b>{ $card }</b>
kittens-news-defused = 💣 <b>A kitten!</b> { $who ->
        [you] You defuse it
       *[other] { $name } defuses it
    }
kittens-news-flipped = 🕳️ { $who ->
        [you] You draw
       *[other] { $name } draws
    } the <b>Imploding Kitten</b>. Now it is deadly
kittens-news-surfaced = 🕳️ The Imploding Kitten surfaces
kittens-news-revived = 🧟 { $who ->
        [you] You <b>rise from the dead</b>!
       *[other] { $name } <b>rises from the dead</b>!
    }
kittens-news-buried = ⚰️ { $name } puts a card into the deck
kittens-news-you-buried = ⚰️ You put <b>{ $card }</b> into the deck
kittens-news-hid = 🤫 { $name } puts the kitten back
kittens-news-hid-at = { $who ->
        [you] 🤫 You hide
       *[other] 🧿 { $name } hides
    } the kitten { kittens-place }
kittens-place = { $under ->
        [0] on top
        [1] under the top card
       *[other] under { $under } cards
    }
kittens-news-exploded = 💥 <b>A kitten!</b> { $kitten ->
        [imploding] { $who ->
            [you] You <b>implode</b>
           *[other] { $name } <b>implodes</b>
        }
       *[kitten] { $who ->
            [you] You <b>explode</b>
           *[other] { $name } <b>explodes</b>
        }
    }
kittens-news-left = 🚪 { $who ->
        [you] You leave
       *[other] { $name } leaves
    } the game

## The hand

kittens-your-turn = 👉 <b>Your turn</b>
kittens-their-turn = ⏳ <b>{ $name }</b> is up{ kittens-in-a-row }
kittens-asked-give = 🥺 <b>You owe someone a Favor</b>
kittens-asked-feed = 🍖 <b>Time to feed the dead</b>
kittens-asked-bury = ⚰️ <b>Your grave is being robbed</b>
kittens-hand-title = <b>Your cards:</b>
kittens-hand-names = { kittens-hand-title } { $cards }
kittens-hand-card = { $icon } { $card } — <i>{ $does }</i>
kittens-hand-cats = { $cats } — <i>a pair steals a card</i>
kittens-hand-empty = <b>You have no cards</b>, but you are still in.
kittens-hand-dead = 👻 You are dead, but you can still say Nope, and you may yet rise again.
kittens-hand-exploded =
    💥 <b>Boom!</b> That kitten had your name on it.
    You are out. Let's see who is next.
kittens-hand-imploded =
    🕳️ <b>Imploded!</b> Nothing stops that kitten.
    You are out. Let's see who is next.
kittens-hand-left = 🚪 You are no longer in this game.
kittens-hand-over = { $who ->
        [you] 🎉 <b>You win!</b> The kittens got everyone else.
       *[other] { kittens-over }
    }
kittens-known = 👀 <b>You know</b>, from the top: { $cards }

kittens-owed = ⚔️ <b>You have { kittens-turns } to take.</b>
kittens-ask-turn = Play a card, or draw to end your turn.
kittens-ask-turn-bare = ⚠️ <b>You have no { $card }.</b>
kittens-ask-danger = ⚠️ <b>A kitten is on top!</b>
kittens-ask-combos = <b>Which combo?</b> Its cards are discarded and lose their own effects.
kittens-ask-target = You spend: { $cards }. { $verb ->
        [favor] <b>Who will you ask?</b>
        [pair] <b>Who will you rob?</b>
        [triple] <b>Who must hand over a card?</b>
       *[play] <b>Who will it be?</b>
    }
kittens-ask-aim = <b>Who will it be?</b>
kittens-ask-want = <b>Which card do you want?</b>
kittens-ask-demand = You spend: { $cards }. <b>What do you demand from { $name }?</b>
kittens-ask-pick = <b>Pick five different cards</b>{ $count ->
        [0] {" "}to discard.
       *[other] . You have { $count }: { $cards }
    }
kittens-ask-salvage = You spend: { $cards }. <b>What will you take from the discards?</b>
kittens-ask-give = <b>Which card will you give { $name }?</b>
kittens-ask-bury = <b>Which card goes into the deck?</b>
kittens-ask-alter = <b>In what order?</b> The left one goes on top.
kittens-ask-dig = <b>Take the top card, or the second unseen?</b>
kittens-ask-revive = <b>Who will you revive?</b>
kittens-ask-hide = <b>Where will you hide { $kitten ->
        [imploding] the Imploding Kitten
        [first] the first of two kittens
       *[only] the kitten
    }?</b>
kittens-ask-place = <b>Pick a place:</b> 1 is the top, { $last } the bottom.

## Buttons

kittens-button-draw = 👇 Draw
kittens-button-draw-risk = { $risk ->
        [0] 👇 Draw a card · safe
        [100] 💣 Draw the kitten
       *[other] 👇 Draw a card · { $risk }% risk
    }
kittens-button-nope = ✋ Nope!
kittens-button-pass = 👌 Let it be
kittens-button-cards = 🃏 My cards
kittens-button-discard = 🗑 Discards
kittens-button-players = 🐱 Players
kittens-button-private = 📩 Private
kittens-button-cats = 🐱 Pair
kittens-button-combine = 🧩 Combo
kittens-button-lay = ✅ Play them
kittens-button-nothing = 🤔 Why can't I play a card?
kittens-button-pair = { $icons } Steal
kittens-button-triple = { $icons } Demand
kittens-button-five = 🖐 Five different
kittens-button-target = { $name } ({ $cards })
kittens-button-back = ⬅️ Back
kittens-button-keep = Leave them as they are
kittens-button-dig-keep = Take the top one
kittens-button-dig-on = ⛏️ Dig deeper
kittens-button-top = ⬆️ On top
kittens-button-second = 2️⃣ Second
kittens-button-bottom = ⬇️ At the bottom
kittens-button-random = 🎲 At random
kittens-button-places = 🔢 Somewhere else…
kittens-button-more = More ➡️
kittens-button-here = Here

## Pop-ups, toasts and refusals

kittens-popup-cards = { $count ->
        [0] You have no cards.
       *[other] Your cards ({ $count }):
    }
kittens-popup-page = ▸ { $page }/{ $pages }, press again
kittens-popup-risk = Your own risk is { $risk }%
kittens-popup-discard = { $count ->
        [0] Nothing has been discarded yet.
       *[other] Discards ({ $count }):
    }
kittens-popup-bystander = You are not at this table, so you have no cards. Join the next game!
kittens-popup-nothing = What saves you from a kitten plays itself, a Nope answers someone else's card, and cat cards need a pair and a rival with cards. All you can do is draw. Good luck!
kittens-popup-not-held = You don't have that card.
kittens-popup-held = You have { $count }. { $when ->
        [window] Press when someone plays a card.
        [alive] You have to be alive to play it.
       *[turn] Wait for your turn.
    }
kittens-popup-other-cards = You have no { $card }. { $count ->
        [0] Or any other card.
       *[other] You do have:
    }
kittens-popup-cats =
    🐱 Two matching cat cards steal a random card from a rival.

    { $pair ->
        [none] You have no pair yet.
       *[other] You have { $pair }. Wait for your turn.
    }
kittens-popup-combos = 🧩 Combos are played on your turn. Two of a kind steal a random card, three demand the card you name, and five different take one from the discards.
kittens-popup-picks = { $state ->
        [empty] Nothing picked
        [unfinished] Picked: { $cards }
       *[ready] { $cards }. Ready to play!
    }
kittens-popup-no-combination = Picked: { $cards }. You need two or three of a kind, or five different cards. A press adds a card; when you have no more of it, a press removes them.
kittens-popup-not-yours = That choice is not yours to make.
kittens-popup-played = Already done
kittens-popup-danger = ⚠️ The top card is the { $card }! Press again to draw it anyway.
kittens-popup-nope-early = The table is just catching up. See what was played and press again: you still have your Nope.
kittens-popup-pass = Nothing to let be: that button answers someone else's card
kittens-popup-place = Place { $place } of { $last }. Press “Here” if that suits you
kittens-popup-stepper = First pick a place with the plus and minus buttons, which count from { $start }. Only you will see the number.

kittens-toast-nope = 🚫 Nope!
kittens-toast-pass = 👌 Got it, you let it be
kittens-toast-got = You get: { $card }
kittens-toast-gave = You give: { $card }
kittens-toast-defused = 💣 A kitten! Defused: now hide it in the deck
kittens-toast-flipped = 🕳️ The Imploding Kitten! Harmless this once: now hide it
kittens-toast-exploded = { $kitten ->
        [imploding] 🕳️ The Imploding Kitten! Nothing can save you…
       *[kitten] 💥 A kitten! And nothing to defuse it with…
    }
kittens-toast-hid = 🤫 You hide the kitten { kittens-place }
kittens-toast-top = 👀 From the top: { $cards }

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
kittens-refusal-short-deck = Nowhere to dig: the deck has one card left.
kittens-refusal-already-open = You already have a Clairvoyance in play. Save this one.
kittens-refusal-stale = That button is old: the game has moved on. Look again, then press.
kittens-refusal-impossible = You cannot play that now.

## Hints of a guided game

kittens-hint-turn = Drawing ends your turn. While the risk is low, draw boldly: you are covered against one kitten.
kittens-hint-window = You have a Nope, so you can cancel this card. To save it for later, press “Let it be”.
kittens-hint-pass = A Nope cancels someone else's card. You have none, so press “Let it be”.
kittens-hint-nope-back = A Nope cancels another Nope too, and you happen to have one.
kittens-hint-hide = The kitten is now your weapon. Put it on top, and whoever draws next gets it.
kittens-hint-give = Give what you will not miss. Hold on to whatever saves you from a kitten.
kittens-hint-alter = Keep a good card on top for yourself, and put the kitten under it.
kittens-hint-dodge-attack = Don't draw that kitten! Play Attack and leave it for your neighbour.
kittens-hint-dodge-skip = Don't draw that kitten! A Skip ends one turn with no draw.
kittens-hint-dodge-bottom = Don't draw that kitten! Draw from the Bottom goes round it.
kittens-hint-dodge-shuffle = Don't draw that kitten! Play Shuffle, and it may sink deeper.
kittens-hint-attacked = You are under attack, so you take several turns in a row.
kittens-hint-attack-back = Answer with your own Attack: the next player takes all your turns and two more.
kittens-hint-bare = You have no cover left: the next kitten blows you up. Mind the risk before you draw.
kittens-hint-pair = You have a pair! Press “Steal” to take a random card from someone.
kittens-hint-peek = The risk is growing. Play Peek: the bot shows you the top cards and remembers them for you.
kittens-hint-combos = Look under “Combo”: three of a kind demand any card from a rival, and five different fetch one from the discards.
