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

    <b>The finish</b>
    First home gets +5, second +3, last −3. At home your End card is turned over: from −2 to +8. Nobody sees it before that. The later finisher wins a tie.

    <b>Signs</b>
    🎯 whom the children could reach · ⚠️ they could run this far · ⏸ skipped turns · 💤 nap points · ⏰ you would wake a rival
    In the picture, paw prints and grey arrows show the last move, and red arrows where the children are about to run.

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

house-option-sleep = 💤 Sleep a little longer
house-option-sleep-spellings = sleep, nap
house-option-sleep-about = Nap on the doormat or the armchair for 1, 2, 4, 8… points, unless you are woken.
house-option-fight = ⚔️ Cat fight
house-option-fight-spellings = fight, fights
house-option-fight-about = Cats on one cell may fight: +5 to the winner, −1 to the loser.
house-option-mama = 👩 Mama loves you
house-option-mama-spellings = mama, mum, mom
house-option-mama-about = Mama walks round the house, and each meeting with her gives +1.
house-option-lives = ❤️ 9 lives
house-option-lives-spellings = lives
house-option-lives-about = Meeting a child takes a life. Whoever keeps the most wins.

house-refusal-not-your-turn = It's another cat's turn. Time for a wash.
house-refusal-home = Your cat is home already. Rest while the others catch up.
house-refusal-gone = Your cat is out of this game.
house-refusal-stale = That button is out of date. New ones are on their way.
house-refusal-impossible = That move isn't possible now. Pick another button.

house-feat-treats = 🐟 Feline pleasures: { $count }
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

house-card = 🃏 Card { $points }: “{ $story }”
house-card-cut = { $card } ({ $taken ->
        [0] nothing to take
       *[other] only { $taken } taken
    })
house-card-0 = A whole chicken fell. No witnesses
house-card-1 = They bought a fridge. The box is yours!
house-card-2 = You were fed twice. Shh!
house-card-3 = The red dot is caught at last
house-card-4 = The guest's trousers are now fur-lined
house-card-5 = The vase fell by itself. They believed you
house-card-6 = The vacuum cleaner came round the corner
house-card-7 = They promised the countryside. It's the vet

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

house-ask-direction = <b>{ $who } to move.</b> Which way will the children run? The die comes next.
house-ask-ransom = <b>{ $who } is being hugged!</b> Pay 1 point and pick which way the children run, or skip the turn?
house-ask-destination = <b>{ $who } rolled { $roll }.</b> Where to?
house-ask-targets = 🎯 — whom they could reach.
house-ask-pot = 💤 Get up to collect +{ $pot }.
house-ask-danger = ⚠️ — the children could run this far.
house-ask-nobody = The game is over and the house is quiet.

house-button-aim = { $way ->
        [cw] ↻ Clockwise
       *[ccw] ↺ Anticlockwise
    }
house-button-pay = Pay (−1) { $way ->
        [cw] ↻ clockwise
       *[ccw] ↺ anticlockwise
    }
house-button-skip = ⏸ Skip the turn
house-button-home = 🛏 Home!
house-button-fight = ⚔️ { $cell } · Fight { $who }
house-button-sleep = 💤 Sleep on: { $pot } → { $doubled }
house-button-auto = ⏩ Finish for me
house-button-help = ❓ Hint

house-toast-roll = 🎲 You rolled { $roll }. Now pick a cell
house-toast-sole = 🎲 You rolled { $roll }. Only one way: { $to }
house-toast-go = 🐾 { $to }
house-toast-fight = ⚔️ Claws out!
house-toast-sleep = 💤 Five more minutes…
house-toast-skip = ⏸ You bear it and keep your point
house-toast-auto = ⏩ Running home

## What just happened

house-news-walked = { $who } walks to { $cell } ({ $to })
house-news-treat = { $walk }: { $cell ->
        [pouffe] sharpens claws
        [sofa] sharpens claws
        [bowl] has lunch
        [bath] takes a dip
        [yarn] plays
       *[nap] dozes
    }, +1
house-news-nap = { $walk }: falls asleep, 💤1
house-news-slept = { $who } sleeps on: 💤{ $pot } now
house-news-banked = { $who } gets up and collects +{ $pot }
house-news-woken = ⏰ { $who } is woken and loses 💤{ $pot }
house-news-fight = ⚔️ A fight, { $high }:{ $low }! { $winner } +5, { $loser } −1
house-news-fight-drawn = ⚔️ A fight, { $high }:{ $low }. { $winner } and { $loser }: −1 each
house-news-pair = 👧 Penny runs to { $penny }, 👦 Peter to { $peter }
house-news-caught = 🙀 { $who } is caught in a hug
house-news-passed = 💨 { $who }: the children rush past, skip a turn
house-news-fined = 💥 { $who }: the children pounce! { $fine ->
        [0] No points to pay
       *[other] Fine −{ $fine }
    }{ $skips ->
        [0] {""}
        [1] , skip a turn
       *[other] , skip { $skips } turns
    }
house-news-paid = { $who } pays up: −1
house-news-skipped = ⏸ { $count ->
        [1] Skips
       *[other] Skip
    } a turn: { $who }
house-news-mama = 👩 Mama walks to { $cell }
house-news-petted = 💕 { $who } purrs in Mama's arms: +1
house-news-hurt = { $lives ->
        [0] 😇 { $who } loses the last life and is out
        [1] 💔 { $who }: one life left
       *[other] 💔 { $who }: { $lives } lives left
    }
house-news-home = 🛏 { $who } { $place ->
        [1] is home first: +5
        [2] { $last ->
            [last] is home: +3 for second and −3 for last
           *[no] is home second: +3
        }
       *[other] { $last ->
            [last] is home last: −3
           *[no] is home
        }
    }
house-news-handed-over = ⏩ { $who } trots home on autopilot
house-news-left = 🚪 { $who } leaves the game

## The start and the result

house-opening =
    🏠 <b>Cat House: everyone's awake!</b>
    Go round the house and back to the bed. { $goal ->
        [lives] Whoever keeps the most lives wins.
       *[points] The most points win.
    }
    Yellow cells give +1, and the first cat home gets +5. Mind the children: 👧 Penny and 👦 Peter love squeezing cats.
house-opening-variant = <b>{ $name }.</b> { $about }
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
house-result-cat = { $place }. <b>{ house-score }</b>
house-result-lives = ❤️ { $lives } { $lives ->
        [one] life
       *[other] lives
    }
house-result-gone = out
house-result-floor = <i>Points never go below zero: a cat loses only what it has.</i>
house-source-cells = cells { $points }
house-source-naps = naps { $points }
house-source-mama = Mama { $points }
house-source-fights = fights { $points }
house-source-fines = fines { $points }
house-source-ransoms = paid up { $points }
house-source-arrival = home early { $points }
house-source-last = home last { $points }

## Hints. They also serve as pop-ups, so they have no markup.

house-hint-direction = After your step, Penny and Peter run 1 to 6 cells the way you pick. Send them at your rivals (🎯 shows whom they could reach), not at yourself!
house-hint-destination = You needn't go the full roll: press the button of any framed cell. Yellow ones give +1, and ⚠️ and the red arrows show how far the children could run.
house-hint-special = A yellow cell gives +1 but is risky: a child running past costs a turn, one stopping there costs 3 points. On a white cell only a stop hurts: skip a turn or pay 1.
house-hint-ransom = A child has stopped on the cat's white cell. Pay 1 point to move as usual, or keep the point and skip the turn.
house-hint-skips = The children found you on a yellow cell. Running past costs a turn. Stopping costs 3 points, and what you lack you pay in turns. Skips pass by themselves.
house-hint-home = The bed is near! First home gets +5, second +3, last −3. At home your End card is turned over: from −2 to +8.
house-hint-auto = Everyone else is home, so there's no hurry. Collect the remaining points or press “Finish for me”.
house-hint-sleep = Each turn asleep doubles your 💤, but the points are yours only once you get up. If a child or a cat stops here, they are lost.
house-hint-fight = You may fight! The higher die gets +5, the lower −1. Equal dice: −1 each.
house-hint-mama = Mama walks clockwise before every turn. Share a cell with her and you get +1.
house-hint-lives = Lives come first here. Each meeting with a child on one cell takes one. In bed you are safe.
