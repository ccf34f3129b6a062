## Options

kittens-option-combos = Combos
kittens-option-combos-about = Any pair steals a card, three of a kind demand one, five different take one from the discards.
kittens-option-combos-spellings = combos, combo, combinations
kittens-option-party = Party deck
kittens-option-party-about = Up to 10 players and three new cards. A big table turns it on by itself.
kittens-option-party-spellings = party, party deck
kittens-option-imploding = Imploding
kittens-option-imploding-about = A kitten that no Defuse can stop, Reverses, and attacks on anyone you like.
kittens-option-imploding-spellings = imploding, implode
kittens-option-zombie = Zombie
kittens-option-zombie-about = Those who explode stay at the table, haunt the living and may rise again.
kittens-option-zombie-spellings = zombie, zombies
kittens-option-streaking = Streaking
kittens-option-streaking-about = The Streaking Kitten lets you hold an exploding one in secret.
kittens-option-streaking-spellings = streaking, streak
kittens-option-blitz = Blitz
kittens-option-blitz-about = Small hands and a short deck. Only those whom a card concerns may Nope it.
kittens-option-blitz-spellings = blitz, quick
kittens-option-weekly = Deck of the week
kittens-option-weekly-about = New every Monday, and the same in every chat.
kittens-option-weekly-spellings = weekly, week, deck of the week
kittens-deck-classic-spellings = classic, plain

## The list of decks

kittens-deck-question = <b>Which deck do we play?</b>
kittens-deck-chosen = ✅ { $line }
kittens-deck-classic = Classic
kittens-deck-classic-feels = <b>Classic</b>: best for a first game, 6 min
kittens-deck-blitz = Blitz
kittens-deck-blitz-feels = <b>Blitz</b>: risky from the first turn, 3 min
kittens-deck-zombie = Zombie
kittens-deck-zombie-feels = <b>Zombie</b>: the dead strike back and rise, 9 min
kittens-deck-streaking = Streaking
kittens-deck-streaking-feels = <b>Streaking</b>: hide a kitten in your hand, 9 min
kittens-deck-weekly = Weekly
kittens-deck-weekly-feels = <b>Weekly</b>: { $twist }, 7 min
kittens-deck-imploding = Imploding
kittens-deck-imploding-feels = <b>Imploding</b>: one kitten can’t be defused, 8 min
kittens-deck-combos = Combos
kittens-deck-combos-feels = <b>Combos</b>: any pair or triple plays
kittens-deck-party = Party deck
kittens-deck-party-feels = <b>Party deck</b>: up to 10 players, three new cards
kittens-deck-own = Our own deck

## The deck of the week

kittens-weekly-twist = “{ $name }”: { $twist }.
kittens-weekly-guests = Guest cards: { $cards }.
kittens-weekly-mascot = { $mascot ->
        [0] Tiger’s
        [1] Misty’s
        [2] Fluffy’s
        [3] Tom’s
        [4] Muffin’s
        [5] Ginger’s
       *[6] Duchess’s
    }
kittens-weekly-brawl = { $mascot } Brawl
kittens-weekly-brawl-twist = twice the attacks
kittens-weekly-seers = { $mascot } Vision
kittens-weekly-seers-twist = everyone sees the future
kittens-weekly-thieves = { $mascot } Gang
kittens-weekly-thieves-twist = thefts at every step
kittens-weekly-black-hole = { $mascot } Black Hole
kittens-weekly-black-hole-twist = one kitten implodes
kittens-weekly-quarrel = { $mascot } Tantrum
kittens-weekly-quarrel-twist = Nopes in most hands
kittens-weekly-smugglers = { $mascot } Stash
kittens-weekly-smugglers-twist = a kitten hides in a hand
kittens-weekly-light-paws = { $mascot } Diet
kittens-weekly-light-paws-twist = only 4 cards each
kittens-weekly-evil-eye = { $mascot } Evil Eye
kittens-weekly-evil-eye-twist = curses and blind play
kittens-weekly-undead = { $mascot } Ninth Life
kittens-weekly-undead-twist = the dead rise again
kittens-weekly-silence = { $mascot } Nap
kittens-weekly-silence-twist = no Nopes at all
kittens-weekly-upside-down = { $mascot } Somersault
kittens-weekly-upside-down-twist = bottom draws, no Shuffles
kittens-weekly-bombs = { $mascot } Fireworks
kittens-weekly-bombs-twist = Catomic Bombs go off

## What differs from the classic deck

kittens-deck-as-classic = All as in the classic so far.
kittens-deck-count = { $card } ×{ $count }
kittens-deck-other-cards = <b>Cards:</b> { $cards }.
kittens-deck-without = <b>Left out:</b> { $cards }.
kittens-deck-and-more = { $names } and { $count } more
kittens-deck-changed-cards = Kinds of card changed: { $count }.
kittens-deck-changes = Changes to the classic: { $count }.
kittens-deck-no-achievements = It earns no achievements.
kittens-deck-size = For { $players } players: a deck of { $cards }, { $kittens } of them explosive.
kittens-deck-lacks = ⚠️ { $players } players need { $cards } more { $cards ->
        [one] card
       *[other] cards
    }.
kittens-deck-add-cards = Add { $cards } { $cards ->
        [one] card
       *[other] cards
    }
kittens-deck-deal-fewer = Deal { $hand } each

## The editor

kittens-deck-what-to-change = <b>What shall we change?</b>
kittens-deck-which-card = <b>Which card do we change?</b>
kittens-deck-how-many = <b>How many go in?</b>
kittens-deck-whether = <b>Do we play with it?</b>
kittens-deck-needs-dead = Needs zombies, 3 players.
kittens-deck-needs-nopers = Nobody may play it now.
kittens-deck-back = ‹ Back
kittens-deck-yes-no = { $value ->
        [0] No
       *[1] Yes
    }

kittens-group-attacks = Attacks
kittens-group-attacks-about = <b>Attacks and defence</b>
kittens-group-escapes = Escapes
kittens-group-escapes-about = <b>Escapes from a kitten</b>
kittens-group-looks = Peeks
kittens-group-looks-about = <b>Looks at the deck</b>
kittens-group-shuffles = Shuffles
kittens-group-shuffles-about = <b>Ways to mix the deck</b>
kittens-group-tricks = Tricks
kittens-group-tricks-about = <b>Tricks and mischief</b>
kittens-group-cats = Cats
kittens-group-cats-about = <b>Cats for pairs</b>
kittens-group-kittens = Kittens
kittens-group-kittens-about = I add the exploding ones.
kittens-group-rules = Rules

kittens-rule-hand = Hands
kittens-rule-hand-is = We deal { $value } { $value ->
        [one] card
       *[other] cards
    } each.
kittens-rule-hand-ask = Everyone gets one Defuse on top of these. <b>How many cards do we deal each?</b>
kittens-rule-spares = Defuses
kittens-rule-spares-is = Defuses in the deck: { $value }.
kittens-rule-spares-ask = Everyone gets one Defuse. <b>How many spare ones go into the deck?</b>
kittens-rule-nopers = Nopes
kittens-rule-nopers-is = { $value ->
        [0] Anyone may Nope.
        [1] Only those concerned may Nope.
       *[2] Nobody may Nope.
    }
kittens-rule-nopers-ask = There is less waiting if only those whom a card concerns may answer it. <b>Who may Nope?</b>
kittens-rule-nopers-answer = { $value ->
        [0] Anyone
        [1] Those concerned
       *[2] Nobody
    }
kittens-rule-stacking = Attacks
kittens-rule-stacking-is = { $value ->
        [0] Attacks don’t stack.
       *[1] Attacks stack.
    }
kittens-rule-stacking-ask = Whoever answers an attack with an attack passes their own turns on too: 2, 4, 6. Or always just 2. <b>Do attacks stack?</b>

## Saved decks

kittens-deck-shelf = Decks, code
kittens-deck-saved = <b>Decks saved: { $count } of { $most }</b>
kittens-deck-naming = To name this deck: <code>/savedeck{ $at } Name</code>
kittens-deck-sharing = To play it in another chat: <code>/newgame { $wish }</code>
kittens-deck-unsaved = ↩️ The unsaved one
kittens-deck-save = Save
kittens-deck-delete = Delete
kittens-deck-which-to-delete = <b>Which deck do we delete?</b>
