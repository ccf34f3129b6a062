### Exploding Kittens: announcements and the recap.

## The start, explosions and the result

kittens-opening =
    💣 <b>Exploding Kittens: here we go!</b>
    { $kittens ->
        [one] { $kittens } kitten hides
       *[other] { $kittens } kittens hide
    } in the deck. Draw a kitten with no 🧯 Defuse and you explode. The last one in one piece wins.
kittens-opening-order = Order of play: { $names }
kittens-opening-combos = Combos are on: any pair, three of a kind, five different.
kittens-opening-party = The party deck adds Alter the Future, Draw from the Bottom and Feral Cats.
kittens-opening-private = Your cards are in your private chat with me.
kittens-explosion = 💥 <b>Boom! { $name } explodes.</b>
kittens-explosion-joke = { $joke ->
        [0] The kitten only wanted a cuddle.
        [1] And it was purring so peacefully.
        [2] The kitten regrets nothing.
       *[3] Wrong button, kitty.
    }
kittens-explosion-left = { $count ->
        [one] { $count } player is
       *[other] { $count } players are
    } still in.
kittens-result = <b>{ $name } wins!</b>
kittens-result-defuses = { $count ->
        [0] Not one kitten all game, and not a whisker singed.
        [one] With { $count } kitten defused on the way.
       *[other] With { $count } kittens defused on the way.
    }
kittens-result-exploded = { $place } { $name } — boom 💥
kittens-result-left = { $place } { $name } — left 🚪

## How it really was

kittens-recap = 🕵️ <b>How it really was</b>
kittens-recap-no-draws = It wasn't: nobody got to draw a single card.
kittens-recap-draws = Cards drawn: { $draws }. Kittens among them: { $kittens }.
kittens-recap-lucky = 🍀 Best luck: { $name } draws blind at { $risk }% risk and gets away with it.
kittens-recap-unlucky = 🌧 Worst luck: { $name } draws a kitten at { $risk }% risk.
kittens-chart-title = The risk of drawing a kitten
kittens-chart-axis = cards in the order drawn
kittens-chart-safe = safe
kittens-chart-defused = defused
kittens-chart-exploded = exploded
kittens-story = 💣 <b>The secret life of kittens</b>
kittens-story-untold = The earliest run-ins with kittens ({ $count }) did not fit.
kittens-story-defused = 🧯 Card { $number }, { $risk }% risk: <b>{ $name }</b> defuses a kitten.
kittens-story-exploded = 💥 Card { $number }, { $risk }% risk: <b>{ $name }</b> explodes.
kittens-story-knew = 🙈 Knowing full well what it was.
kittens-story-silent = 🤫 { $names } { $count ->
        [1] knows and keeps quiet.
       *[other] know and keep quiet.
    }
kittens-story-hid = ↳ { $name } hides it { $where }. { $fate }
kittens-story-hid-randomly = ↳ { $name } hides it at random, and it lands { $where }. { $fate }
kittens-story-place = { $place ->
        [1] right on top
       *[other] as card { $place } from the top
    }
kittens-story-bottom = at the very bottom
kittens-story-victim = <b>{ $name }</b> walks into it.
kittens-story-own-trap = And later walks into their own trap!
kittens-story-shuffled = But the deck gets shuffled.
kittens-story-stays = And there it stays.
