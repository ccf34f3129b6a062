house-name = Cat House
house-spellings = house, cat house
house-pitch = Stroll round the house, collect a cat's pleasures and dodge the children.
house-rules =
    🏠 <b>Cat House</b> · 2 to 6 players

    You are a cat. Go clockwise round the house and back to the bed. The cat with the most points wins. In your way are the children: 👧 Penny and 👦 Peter. All the buttons are under the board.

    <b>A turn is two presses</b>
    1. Pick which way the children will run: clockwise or anticlockwise. At your rivals, ideally.
    2. The bot rolls a die. Pick a cell no further than the roll: you may stop short.
    Then each child runs 1 to 6 cells, as the dice fall. They can hit any cat, you included.

    <b>Yellow cells</b>
    These hold a cat's pleasures: the bowl, the yarn, the sofa… Stop on one for +1. But they are riskier:
    • a child runs past: you skip a turn;
    • a child stops on you: a fine of 3 points. Each point you lack is a skipped turn.

    <b>White cells</b>
    Running past does no harm. If a child stops on you, you are being hugged 🙀: skip a turn or pay 1 point.

    <b>A breather</b>
    A cat that is made to skip on a yellow cell hides: until its next turn the cell counts as white. And no cat is hugged twice between two of its turns.

    <b>The finish</b>
    First home gets +5, second +3, last −3. At home your End card is turned over: from −2 to +8. Nobody sees it before that. The later finisher wins a tie.

    <b>Signs</b>
    🎯 whom the children could reach · ⚠️ they could run this far · ⏸ skipped turns · 💤 nap points · ⏰ you would wake a rival · ⚔️ a fight · 💔 you would lose a life
    The scores are in the middle of the board. Paw prints and grey arrows show the last move, and red arrows where the children are about to run.

    <b>Variants</b> are switched on before the game, in any combination.
    <blockquote expandable>💤 <b>Sleep a little longer.</b> You may stay asleep on the doormat or the armchair and pile up 1, 2, 4, 8… The points are yours once you get up. If a child or another cat stops there, they are lost and you must get up. The last cat may not sleep.
    ⚔️ <b>Cat fight.</b> Arrive on a rival's cell and you may fight. The higher die gets +5, the lower −1. Equal dice: −1 each.
    👩 <b>Mama loves you.</b> Before every turn Mama walks 1 to 6 cells clockwise. Each meeting with her on a cell gives +1.
    ❤️ <b>9 lives.</b> Each meeting with a child on a cell takes a life. With none left you are out. There are no End cards; the most lives win, then the most points.</blockquote>
    <b>Small print</b>
    <blockquote expandable>• Nothing touches a cat in bed. You need no exact roll to finish.
    • You may share a cell with a child or a cat, and walk past them.
    • Points never go below zero.
    • Skips do not add up: the larger count stays. While a cat skips, the children stand still.
    • If there is only one cell to go to, the bot moves for you.
    • When time runs out, the children run clockwise, your cat goes the full roll, and it skips rather than pays.
    • The last cat may press “Finish for me”.</blockquote>

house-option-sleep = 💤 Sleep
house-option-sleep-spellings = sleep, nap
house-option-sleep-brief = 💤 Sleep: naps earn points
house-option-sleep-about = Nap on the doormat or the armchair for 1, 2, 4, 8… points, unless you are woken.
house-option-fight = ⚔️ Fights
house-option-fight-spellings = fight, fights
house-option-fight-brief = ⚔️ Fights: +5 to the winner
house-option-fight-about = Cats on one cell may fight: +5 to the winner, −1 to the loser.
house-option-mama = 👩 Mama
house-option-mama-spellings = mama, mum, mom
house-option-mama-brief = 👩 Mama: +1 for meeting her
house-option-mama-about = She walks round the house, and each meeting with her gives +1.
house-option-lives = ❤️ 9 lives
house-option-lives-spellings = lives
house-option-lives-brief = ❤️ 9 lives: children take them
house-option-lives-about = Meeting a child takes a life. Whoever keeps the most wins.
house-livelier = ⚔️ Rematch with fights and sleep

house-refusal-not-your-turn = It's another cat's turn. Time for a wash.
house-refusal-home = Your cat is home already. Rest while the others catch up.
house-refusal-gone = Your cat is out of this game.
house-refusal-stale = That button is out of date. New ones are on their way.
house-refusal-impossible = That move isn't possible now. Pick another button.

house-feat-treats = 🐟 Treats enjoyed: { $count }
house-feat-skips = ⏸ Turns skipped: { $count }
house-feat-fines = 🙀 Fines from the children: { $count }
house-feat-fights = ⚔️ Fights won: { $count }

## The house

house-room-bedroom = Bedroom
house-room-hall = Hall
house-room-kitchen = Kitchen
house-room-bathroom = Bathroom
house-room-nursery = Nursery
house-room-lounge = Lounge
house-cell-bed = Bed
house-cell-mat = Doormat
house-cell-pouffe = Pouffe
house-cell-bowl = Bowl
house-cell-bath = Tub
house-cell-yarn = Yarn
house-cell-armchair = Armchair
house-cell-sofa = Sofa
house-map-title = 🏠 <b>Cat House</b>, clockwise
house-map-room = <b>{ $room }:</b> { $cells }
house-map-legend = ✨ yellow cell, +1 · 👧 Penny · 👦 Peter

house-card = 🃏 “{ $story }”: { $points }
house-card-cut = 🃏 “{ $story }”: { $taken ->
        [0] it would cost points, but there are none
       *[other] −{ $taken }, all there was
    }

## The table

house-score = { $who } — { $points } { $points ->
        [one] point
       *[other] points
    }
house-score-gone = { $who } — out
house-score-skips = ⏸ skips { $skips } { $skips ->
        [one] turn
       *[other] turns
    }
house-score-caught = 🙀 being hugged
house-score-home = 🛏 home

house-ask-direction = <b>{ $who } to move.</b> Which way do the children run?
house-ask-after-skip = The wait is over: <b>{ $who } to move.</b> Which way do the children run?
house-ask-ransom = <b>{ $who } is being hugged!</b> Pay 1 point and send the children on?
house-ask-destination = <b>{ $who } rolled { $roll }.</b> Where to?
house-ask-targets = 🎯 In reach: { $who }
house-ask-pot = 💤 Get up to collect +{ $pot }
house-ask-fight = ⚔️ go there and fight
house-ask-danger = ⚠️ the children could get there
house-ask-nobody = The game is over and the house is quiet.

house-button-aim = { $way ->
        [cw] ↻ Clockwise
       *[ccw] ↺ Anticlockwise
    }
house-button-pay = −1 { $way ->
        [cw] ↻ Clockwise
       *[ccw] ↺ Other way
    }
house-button-skip = ⏸ Sit it out
house-button-home = 🛏 Home!
house-button-sleep = 💤 Sleep: { $pot } → { $doubled }
house-button-auto = ⏩ Finish for me
house-button-help = ❓ Hint

house-toast-roll = 🎲 You rolled { $roll }. Now pick a cell
house-toast-sole = 🎲 You rolled { $roll }. Only one way: { $to }
house-toast-go = 🐾 { $to }
house-toast-fight = ⚔️ Claws out!
house-toast-sleep = 💤 Five more minutes…
house-toast-skip = ⏸ You miss a turn but keep your point
house-toast-auto = ⏩ Running home

## What just happened

house-news-walked = { $who } walks to { $cell } ({ $to })
house-news-treat = { $who } { $doing }: +1
house-news-nap = { $who } falls asleep { $cell ->
        [mat] on the doormat
       *[armchair] in the armchair
    }: 💤1
house-news-slept = { $who } sleeps on: 💤{ $pot } now
house-news-banked = { $who } gets up and collects +{ $pot }
house-news-woken = ⏰ { $who } is woken and loses 💤{ $pot }
house-news-fight = ⚔️ A fight, { $high }:{ $low }! { $first }, { $second }
house-news-fight-won = { $who } +5
house-news-fight-lost = { $who } −1
house-news-fight-spared = { $who } has nothing to lose
house-news-pair = 👧 Penny to { $penny ->
        [0] the bed
       *[other] { $penny }
    }, 👦 Peter to { $peter ->
        [0] the bed
       *[other] { $peter }
    }
house-news-caught = 🙀 { $who } { $count ->
        [1] is
       *[other] are
    } caught in a hug
house-news-passed = 💨 The children rush past: { $who } will { $count ->
        [1] skip
       *[other] each skip
    } a turn
house-news-fined = 💥 The children pounce! { $who }: −3{ $skips ->
        [0] {""}
        [1] {" "}and a skip
       *[other] {" "}and { $skips } skips
    }
house-news-short = 💥 The children pounce! { $who }: { $fine ->
        [0] no points, so the fine becomes
       *[other] −{ $fine }, and the rest of the fine becomes
    } { $skips ->
        [1] a skip
       *[other] { $skips } skips
    }
house-news-paid = { $who } pays up: −1
house-news-skipped = ⏸ Skipped a turn: { $who }
house-news-mama = 👩 Mama walks to { $cell ->
        [0] the bed
       *[other] { $cell }
    }
house-news-visited = 👩 Mama walks to { $cell } and strokes { $who }: +1
house-news-petted = 💕 { $who } purrs for Mama: +1
house-news-hurt = { $lives ->
        [0] 😇 { $who } loses their last life
        [1] 💔 { $who }: one life left
       *[other] 💔 { $who }: { $lives } lives left
    }
house-news-home = 🛏 { $who } { $bonus ->
        [5] is home first: +5
        [0] is home
       *[other] is home second: +{ $bonus }
    }
house-news-home-even = 🛏 { $who } is home second, which is also last: no bonus
house-news-home-last = 🛏 { $who } is home last{ $taken ->
        [0] , with nothing to lose
        [3] : −3
       *[other] : −{ $taken }, all there was
    }
house-news-handed-over = ⏩ { $who } trots home on autopilot
house-news-left = 🚪 { $who } leaves the game

## The start and the result

house-opening =
    Go round the house and back to the bed. { $goal ->
        [lives] Whoever keeps the most lives wins.
       *[points] The top score wins.
    } Yellow cells give +1, and the first cat home gets +5. Mind the children: 👧 Penny and 👦 Peter love squeezing cats.
house-opening-title = 🏠 <b>Cat House: everyone's awake!</b>
house-opening-variant = <b>{ $variant }.</b> { $about }
house-opening-roll = 🎲 Who starts: { $dice }
house-opening-reroll = 🎲 Reroll: { $dice }
house-opening-first = <b>{ $who }</b> starts.

house-result = <b>{ $count ->
        [1] Top cat of the house
       *[other] Top cats of the house
    }: { $who }!</b>
house-result-one-left = No rivals are left.
house-result-all-fell = The last lives were lost together, so points decided.
house-result-later = The score is level, so the later finisher wins.
house-result-by-lives = In this game lives count before points.
house-result-by-points = Lives are level, so points decided.
house-result-cat = { $place }. { house-score }
house-result-gone = out
house-source-cells = cells { $points }
house-source-naps = naps { $points }
house-source-mama = Mama { $points }
house-source-fights = fights { $points }
house-source-fines = fines { $points }
house-source-ransoms = hugs { $points }
house-source-arrival = home early { $points }
house-source-last = home last { $points }

## Hints. They also serve as pop-ups, so they have no markup.

house-hint-direction = After your step, Penny and Peter run 1 to 6 cells the way you pick. Send them at your rivals (🎯), not at yourself!
house-hint-destination = You needn't go the full roll: press the button of any framed cell. ⚠️ and the red arrows show how far the children could run.
house-hint-special = A yellow cell gives +1 but is risky: a child running past costs a turn, one stopping there costs 3 points. On a white cell only a stop hurts: skip a turn or pay 1.
house-hint-ransom = The cat is caught in a hug. Pay 1 point to move as usual, picking which way the children run. Or sit it out: you keep the point and miss the turn.
house-hint-skips = The children found you on a yellow cell. If they run past, you skip a turn. If they stop, you pay 3 points, and what you lack you pay in turns. There is nothing to press.
house-hint-hiding = Your cat is hiding until its next turn: children running past no longer bother it, and there will be no new fine.
house-hint-home = The bed is near! First home gets +5, second +3, last −3. At home your End card is turned over: from −2 to +8.
house-hint-auto = You are the only cat still out, so there's no hurry. Collect the remaining points or press “Finish for me”.
house-hint-sleep = Each turn asleep doubles your 💤, but the points are yours only once you get up. If a child or a cat stops here, they are lost.
house-hint-fight = A button with ⚔️ takes you to a rival's cell for a fight. The higher die gets +5, the lower −1. Equal dice: −1 each.
house-hint-mama = Mama walks clockwise before every turn. Share a cell with her and you get +1.
house-hint-lives = Lives come first here. Each meeting with a child on one cell takes one. In bed you are safe.
