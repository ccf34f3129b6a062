### Exploding Kittens: announcements, the recap and achievements.

## The start

kittens-opening = 💣 <b>Here we go!</b> Draw a kitten with no { $defuse } and you explode. The last one left wins.
kittens-opening-imploding = The first time, the Imploding Kitten only stares. The second time, nothing can save you.
kittens-opening-zombie = Exploding is not the end: the dead stay at the table and can be revived.
kittens-opening-streaking = With the Streaking Kitten you can hold one Exploding Kitten in secret.
kittens-poster-opening = { $expansion ->
        [imploding] Now they implode too
        [zombie] Now they come back
        [streaking] Now they hide in hands
       *[other] Cute. Fluffy. Ticking.
    }

## Moments. Each has a line for the caption, a headline for the picture and jokes of its own.

kittens-joke = <i>{ $joke }</i>
kittens-explosion = { $how ->
        [imploding] 🕳 <b>Shloop! { $name } implodes.</b>
       *[kitten] 💥 <b>Boom! { $name } explodes.</b>
    }
kittens-poster-explosion = { $how ->
        [imploding] SHLOOP!
       *[kitten] BOOM!
    }
kittens-explosion-dead = 🧟 But the dead keep their cards, and still play.
kittens-explosion-left = { $count ->
        [one] { $count } player is
       *[other] { $count } players are
    } still alive.
kittens-final = ⚔️ <b>And then there were two: { $one } and { $other }.</b>
kittens-poster-final = One on one
kittens-moment-defuse = 🧯 <b>{ $name } draws a kitten and defuses it!</b>
kittens-poster-defuse = Kitten defused!
kittens-moment-nopes = 🚫 <b>{ $count } Nopes in a row!</b> { $name } has the last word: { $outcome ->
        [stands] the play stands
       *[cancelled] the play is off
    }.
kittens-poster-nopes = NOPE ×{ $count }
kittens-moment-attack = ⚔️ <b>{ $name } gets { kittens-poster-attack }!</b>
kittens-poster-attack = { $count } turns in a row
kittens-moment-close-call = 😅 <b>{ $name } draws at { $risk }% risk, and does not explode!</b>
kittens-poster-close-call = { $risk }% risk. Phew!
kittens-moment-flip = 🕳 <b>{ $name } finds the Imploding Kitten.</b> It goes back face up, and next time nothing can stop it.
kittens-poster-flip = The kitten is awake
kittens-moment-set-off = 💣 <b>{ $cause ->
        [stolen] { $name } steals a card from { $giver }, and it is a kitten!
        [given] { $giver } gives { $name } a card, and it is a kitten!
        [blind] { $name } plays at random, and pulls a kitten out of their own hand!
       *[uncovered] { $name } loses the Streaking Kitten while holding an Exploding one!
    }</b>
kittens-moment-set-off-defused = 🧯 { $name } defuses it just in time.
kittens-poster-set-off = A kitten in hand!
kittens-moment-bomb = ☢️ <b>{ $name } drops the Catomic Bomb!</b> { $kittens ->
        [0] But the deck has no Exploding Kittens.
        [1] The Exploding Kitten is now on top.
       *[other] The top { $kittens } cards are all kittens.
    }
kittens-poster-bomb = Catomic Bomb
kittens-moment-revival = 🧟 <b>{ $name } is back in the game!</b> { $saver } survives a kitten and raises the dead in passing.
kittens-poster-revival = Back again!

## The result. The table puts a cup before its first line.

kittens-result-blast = <b>{ $loser } { $how ->
        [imploding] implodes
       *[kitten] explodes
    }, and { $name } wins!</b>
kittens-result-walkover = <b>{ $loser } leaves, and { $name } wins!</b>
kittens-result-winner = 🥇 { $name } — { $count ->
        [0] not a whisker singed
        [one] { $count } kitten defused
       *[other] { $count } kittens defused
    }
kittens-result-exploded = { $place }{"\u00A0"}{ $name }{"\u00A0"}💥
kittens-result-imploded = { $place }{"\u00A0"}{ $name }{"\u00A0"}🕳️
kittens-result-left = { $place }{"\u00A0"}{ $name }{"\u00A0"}— left
kittens-podium = { $fate ->
        [won] the winner!
        [exploded] boom
        [imploded] imploded
       *[left] left the game
    }
kittens-podium-place = Place { $place }

## The recap. A risk is always the one that the player saw.

kittens-recap = 🕵️ <b>What really happened</b>
kittens-recap-no-draws = Nothing: nobody got to draw a single card.
kittens-recap-draws = Cards drawn: { $draws }. Kittens among them: { $kittens }.
kittens-recap-lucky = 🍀 Best luck: { $name } draws blind at { $risk }% risk and gets away with it.
kittens-recap-unlucky = 🌧 Worst luck: { $name } draws a kitten at only { $risk }% risk.
kittens-highlight-fate = { $result ->
        [defused] has to defuse it
        [imploded] implodes
       *[exploded] explodes
    }
kittens-highlight-own-trap = 🪤 { $name } hides a kitten { $where }, then draws that very kitten and { kittens-highlight-fate }.
kittens-highlight-trap = 🪤 Best trap: { $name } hides a kitten { $where }. { $victim } draws it and { kittens-highlight-fate }.
kittens-highlight-moved = 🪤 Best trap: { $name } moves a kitten into place. { $victim } draws it and { kittens-highlight-fate }.
kittens-highlight-held = 🏃 Best secret: { $name } draws a kitten and keeps it with a straight face.
kittens-highlight-passed-on = 🏃 Best gift: { $name } holds a kitten in secret. { $victim } takes it and { kittens-highlight-fate }.
kittens-highlight-silent = 🤫 { $names } { $count ->
        [1] knows where the kitten is, and just watches
       *[other] know where the kitten is, and just watch
    } as { $victim } draws it and { kittens-highlight-fate }.
kittens-chart-title = The risk taken on each draw
kittens-chart-safe = no harm
kittens-chart-held = kept in hand
kittens-chart-defused = defused
kittens-chart-exploded = exploded
kittens-chart-imploded = imploded
kittens-story =
    💣 <b>The secret life of kittens</b>
    <blockquote expandable>{ $episodes }</blockquote>
kittens-story-untold = The earliest run-ins with kittens ({ $count }) did not fit.
kittens-story-draw = Card { $number }{ $how ->
        [blind] , { $risk }% risk
        [knowing] , drawn knowingly
       *[plain] {""}
    }
kittens-story-held = 🏃 { $draw }: <b>{ $name }</b> keeps a kitten in hand.
kittens-story-defused = 🧯 { $draw }: <b>{ $name }</b> defuses a kitten.
kittens-story-exploded = 💥 { $draw }: <b>{ $name }</b> explodes.
kittens-story-flipped = 🕳 { $draw }: <b>{ $name }</b> wakes the Imploding Kitten.
kittens-story-imploded = 🕳 { $draw }: <b>{ $name }</b> implodes.
kittens-story-dug = ⛏ Card { $number }: <b>{ $name }</b> sees a kitten on top and quietly digs on.
kittens-story-silent = 🤫 { $names } { $count ->
        [1] knows and keeps quiet.
       *[other] know and keep quiet.
    }
kittens-story-moved = 🔮 It was { $name } who moved the kitten there.
kittens-story-set-off = ↳ Later { $name } { $cause ->
        [stolen] steals that kitten
        [given] is given that kitten
        [blind] plays that kitten at random
       *[uncovered] loses the Streaking Kitten
    } and { kittens-highlight-fate }.
kittens-story-thrown = ↳ And later slips it back into the deck.
kittens-story-revived = 🧟 { $name } comes back to life.
kittens-story-which = { $nth ->
        [1] it
       *[other] the second kitten
    }
kittens-story-hid = ↳ { $name } hides { kittens-story-which } { $where }. { $fate }
kittens-story-hid-randomly = ↳ { $name } hides { kittens-story-which } at random, and it lands { $where }. { $fate }
kittens-story-seen = 👁 { $names } { $count ->
        [1] sees
       *[other] see
    } where, thanks to Clairvoyance.
kittens-story-place = { $above ->
        [0] right on top
        [1] under the top card
       *[other] under { $above } cards
    }
kittens-story-bottom = at the very bottom
kittens-story-victim = <b>{ $name }</b> walks into it.
kittens-story-own-trap = And later walks into their own trap!
kittens-story-disturbed = But the cards get reordered.
kittens-story-stays = And there it stays.

## Achievements

kittens-achievement-own-trap = 🪤 Return to Sender
kittens-achievement-own-trap-about = Explode on a kitten that you hid yourself.
kittens-achievement-delivery = 📦 Special Delivery
kittens-achievement-delivery-about = Blow up a rival twice in one game with kittens that you hid.
kittens-achievement-first-draw = 🚪 Well, Hello
kittens-achievement-first-draw-about = Get a kitten on the game's very first draw.
kittens-achievement-roulette = 🎰 Hold My Catnip
kittens-achievement-roulette-about = Draw at 50% risk or more with nothing to save you, and live.
kittens-achievement-nine-lives = 🐈 Six Lives to Go
kittens-achievement-nine-lives-about = Defuse three kittens in one game.
kittens-achievement-bare-paws = 🐾 Third Time Lucky
kittens-achievement-bare-paws-about = Risk three draws with nothing to save you, and win without a Defuse in hand.
kittens-achievement-last-word = 🚫 Abandon All Nope
kittens-achievement-last-word-about = Play the last Nope in a chain of three or more.
kittens-achievement-overtime = 📋 Middle Management
kittens-achievement-overtime-about = Dump eight turns or more on a rival.
kittens-achievement-pickpocket = 🧤 Did You Need That?
kittens-achievement-pickpocket-about = Steal the last card that could save a rival, and watch them explode.
kittens-achievement-hoarder = 🎒 Saving It for Later
kittens-achievement-hoarder-about = Explode with eight cards or more in your hand.
kittens-achievement-event-horizon = 🕳 Pocket Black Hole
kittens-achievement-event-horizon-about = Hide the Imploding Kitten in secret, right where a rival will draw it.
kittens-achievement-comeback = 🧟 I Got Better
kittens-achievement-comeback-about = Explode, come back to life and win.
kittens-achievement-smuggler = 🧳 Smuggler
kittens-achievement-smuggler-about = Win with an Exploding Kitten in your hand.
kittens-achievement-hot-potato = 🎁 Hot Potato
kittens-achievement-hot-potato-about = A rival gets the Exploding Kitten from your hand, and is out.
