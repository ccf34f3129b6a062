### Exploding Kittens. $who is "you" on the screen of the player whom a message is about.

kittens-name = Exploding Kittens
kittens-spellings = kittens, exploding kittens
kittens-pitch = Draw cards, set up your friends and try not to blow up.
kittens-option-combos = Combos
kittens-option-combos-about = Any pair steals a card, three of a kind demand one, five different take one from the discards.
kittens-option-party = Party deck
kittens-option-party-about = Up to 10 players and three new cards; a sixth player turns it on.

kittens-feat-explosions = 💥 Explosions: { $count }
kittens-feat-defuses = 🧯 Kittens defused: { $count }
kittens-feat-nopes = 🚫 Nopes said: { $count }
kittens-feat-thefts = 🧤 Cards pinched: { $count }

kittens-rules =
    💣 <b>Exploding Kittens</b> · 2 to 10 players

    Exploding kittens hide in the deck. Draw one and you are out. The last player left wins. Everyone starts with 8 secret cards.

    <b>Your turn</b>
    1. Play as many cards as you like, or none.
    2. Draw a card. That ends your turn.

    <b>If it is a kitten</b>
    A 🧯 <b>Defuse</b> saves you, and everyone starts with one. It plays itself and is discarded, and you secretly put the kitten back anywhere in the deck. On top, say, for your neighbour. No Defuse? Boom.

    <b>Cards</b>
    💨 <b>Skip</b> — end one turn without drawing.
    ⚔️ <b>Attack</b> — end all your turns without drawing. The next player takes two.
    👀 <b>Peek</b> — secretly look at the top three cards.
    🔀 <b>Shuffle</b> — shuffle the deck.
    🥺 <b>Favor</b> — name a player, who gives you a card of their choice.
    🧔🍉🥔🌮🌈 <b>Cat cards</b> — useless alone. Two of a kind steal a random card from any player.
    🚫 <b>Nope</b> — cancel someone's card, even out of turn. You have a few seconds. A Nope can be Noped; a kitten or a Defuse cannot.

    Your cards and their buttons are in your private chat with the bot. You can also draw and Nope from the group.

    <blockquote expandable><b>Fine points</b>
    • Attack while under attack, and the next player gets your remaining turns plus two: 2 becomes 4.
    • Everyone sees the Nope button, with or without the card, so nobody gives themselves away. Once all press “Let it be”, the wait is over.
    • A cancelled card is discarded and the turn goes on.
    • What you know of the deck stays on your screen until it is shuffled or someone else secretly changes it.
    • The risk is the share of kittens among the deck's cards that you do not know. It does not allow for your friends' malice.
    • When time runs out, the bot draws for you.

    <b>Combos</b> (switched on before the game)
    • Any two cards of one name steal a random card.
    • Three of a kind: name a player and a card. If they have it, it is yours.
    • Five different cards: take any card but a kitten from the discards.
    Cards in a combo lose their own effects.

    <b>Party deck</b> (up to 10 players)
    🔮 <b>Alter the Future</b> — look at the top three cards and reorder them.
    ⬇️ <b>Draw from the Bottom</b> — end a turn by drawing the bottom card.
    🐾 <b>Feral Cat</b> — stands for any cat card.</blockquote>

## Cards

kittens-card-kitten = Exploding Kitten
kittens-card-defuse = Defuse
kittens-card-nope = Nope
kittens-card-attack = Attack
kittens-card-skip = Skip
kittens-card-peek = Peek
kittens-card-alter = Alter the Future
kittens-card-shuffle = Shuffle
kittens-card-bottom = Draw from the Bottom
kittens-card-favor = Favor
kittens-card-beard = Beard Cat
kittens-card-melon = Melon Cat
kittens-card-potato = Potato Cat
kittens-card-taco = Taco Cat
kittens-card-rainbow = Rainbow Cat
kittens-card-feral = Feral Cat

kittens-does-defuse = saves you by itself
kittens-does-nope = cancel someone's card
kittens-does-attack = no draw, next player goes twice
kittens-does-skip = end a turn with no draw
kittens-does-peek = see the top 3
kittens-does-alter = reorder the top 3
kittens-does-shuffle = mix up the deck
kittens-does-bottom = instead of the top one
kittens-does-favor = beg for a card
kittens-does-feral = any cat card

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
kittens-deck = 🎴 The deck has { kittens-cards }, { $kittens ->
        [0] no kittens for now
        [one] with <b>{ $kittens } kitten</b>
       *[other] with <b>{ $kittens } kittens</b>
    }
kittens-risk = 💣 Risk of drawing a kitten: { $risk }%
kittens-seat = 🐱 { $name } — { kittens-cards }
kittens-seat-current = 😼 <b>{ $name }</b> — { kittens-cards }
kittens-seat-exploded = 💥 <s>{ $name }</s>
kittens-seat-left = 🚪 <s>{ $name }</s>
kittens-rivals = 👥 Others' cards: { $sizes }
kittens-turn = { $who ->
        [you] 👉 <b>You are up</b>
       *[other] ⏳ <b>{ $name }</b> to play
    } · { $owed ->
        [1] 1 turn
       *[other] <b>{ kittens-turns } in a row</b>
    } · { $draw }
kittens-undrawn = yet to draw
kittens-drawn = card drawn
kittens-first-turn = 💡 Play cards first if you like. Drawing a card ends your turn.
kittens-now-give = 🥺 { $who ->
        [you] <b>Do them a Favor: give a card</b>
       *[other] <b>{ $name }</b> is choosing a card to give…
    }
kittens-now-alter = 🔮 { $who ->
        [you] <b>The future is in your paws</b>
       *[other] <b>{ $name }</b> is reordering the top cards…
    }
kittens-now-hide = 🧯 { $who ->
        [you] <b>Kitten defused! Hide it in the deck</b>
       *[other] <b>{ $name }</b> is hiding the kitten in the deck…
    }
kittens-over = Game over. <b>{ $name }</b> wins!

## A play and its window

kittens-plays = { $who ->
        [you] You play
       *[other] { $name } plays
    }
kittens-play-card = { $icons } { kittens-plays } <b>{ $card }</b>
kittens-play-pair = { $icons } { kittens-plays } <b>a pair</b>
kittens-play-triple = { $icons } { kittens-plays } <b>three of a kind</b> for “{ $card }”
kittens-play-five = { $icons } { kittens-plays } <b>five different</b> for “{ $card }”
kittens-play-at = { $play }, aiming at <b>{ $target }</b>
kittens-stake-attack = { $who ->
        [you] You
       *[other] The target
    } will take { kittens-turns } in a row.
kittens-stake-skip = The turn will end with no draw.
kittens-stake-peek = They will see the top three cards.
kittens-stake-alter = They will secretly reorder the top three cards.
kittens-stake-shuffle = The deck will be shuffled.
kittens-stake-bottom = They will draw the bottom card, not the top one.
kittens-stake-favor = { $who ->
        [you] You
       *[other] The target
    } will choose a card to give away.
kittens-stake-pair = { $who ->
        [you] You
       *[other] The target
    } will lose a random card.
kittens-stake-triple = { $who ->
        [you] You must hand that card over if you have it.
       *[other] The target must hand that card over if they have it.
    }
kittens-stake-five = They will take that card from the discards.
kittens-threat = 🚨 <b>{ $name } plays against you!</b>
kittens-window-wait = ⏱ Waiting to see if anyone says Nope…
kittens-window-stop = ⏱ <b>Cancel it?</b> { $time } to say Nope.
kittens-window-restore =
    Unless someone answers, the action is off.
    ⏱ <b>Save it?</b> { $time } to Nope the Nope.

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
kittens-news-restored = ✅ It works after all: { kittens-action }
kittens-news-altered = 🔮 { $who ->
        [you] You settle
       *[other] { $name } settles
    } the order of the top cards
kittens-news-gift = 🎁 A card is given: { $giver } → { $taker }
kittens-news-theft = 🧤 A card is stolen: { $giver } → { $taker }
kittens-news-you-received = 🎁 { $name } hands you: <b>{ $card }</b>
kittens-news-you-gave = 🎁 You hand { $name }: <b>{ $card }</b>
kittens-news-you-stole = 🧤 You steal: <b>{ $card }</b>
kittens-news-you-lost = 🧤 { $name } steals from you: <b>{ $card }</b>
kittens-news-missed = 🤷 A miss: nothing to take
kittens-news-drew = 🎴 { $name } draws a card
kittens-news-drew-bottom = 🎴 { $name } draws the bottom card
kittens-news-you-drew = 🎴 You draw: <b>{ $card }</b>
kittens-news-defused = 💣 { $who ->
        [you] You draw a <b>kitten</b> and defuse it!
       *[other] { $name } draws a <b>kitten</b> and defuses it!
    }
kittens-news-hid = 🤫 { $name } puts the kitten back in the deck
kittens-news-you-hid = 🤫 You hide the kitten as card { $place } from the top
kittens-news-exploded = 💥 { $who ->
        [you] You draw a kitten and <b>explode</b>
       *[other] { $name } draws a kitten and <b>explodes</b>
    }
kittens-news-left = 🚪 { $who ->
        [you] You leave
       *[other] { $name } leaves
    } the game

## The hand

kittens-hand-title = <b>Your cards ({ $count })</b>
kittens-hand-card = { $icon } { $card } — <i>{ $does }</i>
kittens-hand-cats = { $cats } — <i>two of a kind steal a card</i>
kittens-hand-empty = <b>You have no cards.</b> No matter, you are still in.
kittens-hand-exploded =
    💥 <b>Boom!</b> A kitten, and nothing to defuse it with.
    You are out. Let's see who is next.
kittens-hand-far = 😴 Your turn is a way off, and the table is in the group. I will call when you are needed.
kittens-hand-left = 🚪 You are no longer in this game.
kittens-hand-over = { $who ->
        [you] 🎉 <b>You win!</b> The kittens got everyone else.
       *[other] { kittens-over }
    }
kittens-known = 👀 <b>You know</b>, from the top:
kittens-forecast = <i>Who gets the top cards if everyone just draws: { $places }.</i>

kittens-ask-turn = Play a card, or draw right away to end your turn.
kittens-ask-turn-bare = ⚠️ <b>You have no Defuse.</b> Play a card, or draw to end your turn.
kittens-ask-danger = ⚠️ <b>A kitten is on top!</b> Time to wriggle out of it.
kittens-ask-favor = <b>Whom will you ask?</b> They give you a card of their choice.
kittens-ask-pair = <b>Whom will you rob</b> of a random card?
kittens-ask-triple = <b>Who must hand over a card?</b> You name the card next.
kittens-ask-want = Your target is { $name }. <b>Which card do you demand?</b>
kittens-ask-pick = <b>Pick five different cards</b> to discard: { $icons }
kittens-ask-salvage = You give up { $icons }. <b>What will you take from the discards?</b>
kittens-ask-give = <b>Which card will you give?</b> It goes to { $name }.
kittens-ask-alter = <b>How shall the top cards lie?</b> The left one on a button goes on top.
kittens-ask-hide = <b>Where will you hide the kitten?</b> Nobody will see.
kittens-ask-place = <b>Which place will it take?</b> 1 is the top, { $last } is the bottom.

## Buttons

kittens-button-draw = 👇 Draw a card
kittens-button-draw-risk = { $risk ->
        [0] 👇 Draw a card · safe
        [100] 💣 Draw the kitten
       *[other] 👇 Draw a card · { $risk }% risk
    }
kittens-button-nope = 🚫 Nope!
kittens-button-pass = 👌 Let it be
kittens-button-cards = 🃏 My cards
kittens-button-discard = 🗑 Discards
kittens-button-play = 😼 Play in private
kittens-button-choose = 🤫 Choose in private
kittens-button-nothing = 🤔 Why can't I play a card?
kittens-button-pair = { $icons } Steal a card
kittens-button-triple = { $icons } Demand
kittens-button-five = 🖐 Five different
kittens-button-target = { $name } · { kittens-cards }
kittens-button-back = ⬅️ Back
kittens-button-keep = Leave them as they are
kittens-button-top = ⬆️ On top
kittens-button-second = 2️⃣ Second
kittens-button-bottom = ⬇️ Bottom
kittens-button-random = 🎲 At random
kittens-button-places = 🔢 Somewhere else…

## Pop-ups, toasts and refusals

kittens-popup-cards = { $count ->
        [0] You have no cards.
       *[other] Your cards ({ $count }):
    }
kittens-popup-discard = { $count ->
        [0] Nothing has been discarded yet.
       *[other] Discards ({ $count }):
    }
kittens-popup-bystander = You are not at this table, so you have no cards. Join the next game!
kittens-popup-nothing = A Defuse plays itself, a Nope answers someone else's card, and cat cards need a pair and a rival with cards. All you can do is draw. Good luck!

kittens-toast-nope = 🚫 Nope!
kittens-toast-pass = 👌 Got it, you let it be
kittens-toast-got = You get: { $card }
kittens-toast-gave = You give: { $card }
kittens-toast-defused = 💣 A kitten! Defused: now hide it in the deck
kittens-toast-exploded = 💥 A kitten! And no Defuse…
kittens-toast-hid = 🤫 The kitten is card { $place } from the top
kittens-toast-altered = 🔮 So it shall be

kittens-refusal-out = You are out of this game. Cheer for the others!
kittens-refusal-no-nope = You have no Nope. Everyone sees the button, so that nobody gives themselves away. At such times “Let it be” speeds things up.
kittens-refusal-nope-beaten = Someone was quicker with their Nope. You keep yours.
kittens-refusal-nope-late = Too late: that card is settled. You keep your Nope.
kittens-refusal-window-closed = That card is already settled.
kittens-refusal-own-card = The top card is yours. Let's hear what the others say.
kittens-refusal-passed = You have already let it be. Waiting for the others.
kittens-refusal-window-open = One moment: someone may still say Nope.
kittens-refusal-not-your-turn = It is not your turn.
kittens-refusal-favor-first = Hold on: your card is still being chosen.
kittens-refusal-choice-first = First finish your choice in your private chat with the bot.
kittens-refusal-stale = That button is old: the game has moved on. Press a fresh one.
kittens-refusal-impossible = You cannot play that now.

## Hints of a guided game

kittens-hint-turn = Just don't draw a kitten. While the risk is low and you hold a 🧯 Defuse, draw boldly and save your other cards for later.
kittens-hint-window = A 🚫 Nope cancels someone else's card. If you have none, or would rather keep it, press “Let it be” or just wait.
kittens-hint-nope-back = A Nope cancels another Nope too. That is how you save your own card.
kittens-hint-hide = Your Defuse is gone, but the kitten is now your weapon. Put it on top, and whoever draws next gets it.
kittens-hint-give = Give what you will not miss, such as a cat card with no pair. Hold on to your 🧯 Defuse.
kittens-hint-alter = Keep a good card on top for yourself, and put the kitten under it for your neighbour.
kittens-hint-dodge = Don't draw that kitten! Skip and Attack leave it for the next draw, Shuffle mixes it in, and Draw from the Bottom goes round it.
kittens-hint-attacked = You are under attack and owe several turns. A Skip ends one of them; an Attack passes them all on and adds two.
kittens-hint-bare = With no Defuse, the next kitten blows you up. Peek, skip, or try to steal a new one.
kittens-hint-pair = You have a pair! Press “Steal” to take a random card from someone. It might be a Defuse.
kittens-hint-peek = The risk is growing. Play 👀 Peek: you see the top three cards, and the bot remembers them for you.
kittens-hint-combos = Three of a kind demand any card you name from a rival, and five different cards fetch one from the discards. A Defuse, say.
