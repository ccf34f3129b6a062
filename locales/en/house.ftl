house-name = Cat House
house-spellings = house, cat house
house-pitch = Tour the house and dodge the children.
house-rules =
    🏠 <b>Cat House</b> · 2 to 6 players

    You are a cat. Go round the house, get back to the bed and score the most points. The children, Penny and Peter, are in your way.

    <b>A turn</b>
    1. Pick which way the children will run.
    2. The bot rolls a die. Walk that many cells or fewer.
    3. The children roll a die each and run. They can hit you too.

    <b>A yellow cell</b> gives +1. If a child runs past, you skip a turn. If one stops there, you pay 3 points, and skip a turn for each that you lack. While you skip, the cell counts as white.

    <b>A white cell</b> is dangerous only if a child stops on it. Then pay 1 point or skip a turn.

    <b>The finish.</b> First home gets +5, second +3, last −3. At home your secret card is turned over: from −2 to +8. The later finisher wins a tie.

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

house-refusal-not-your-turn = It's another cat's turn.
house-refusal-home = Your cat is home. Wait for the others.
house-refusal-gone = Your cat is out of this game.
house-refusal-stale = That button is old. New ones are coming.
house-refusal-impossible = That move isn't possible now.

house-feat-treats = 🐟 Stops on yellow cells: { $count }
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
house-penny = Penny
house-peter = Peter
house-mama = Mama
house-you = you
# On the board, for a name that its font lacks.
house-token = { $seat ->
        [0] Circle
        [1] Diamond
        [2] Heart
        [3] Square
        [4] Star
       *[5] Flower
    }

house-card = 🃏 Secret card: “{ $story }”. { $who }: { $points }
house-card-cut = 🃏 Secret card: “{ $story }”. { $who }: { $taken ->
        [0] no points to lose
       *[other] −{ $taken }, all there was
    }

## Scores and places as text

house-standing = { $who }: { $facts }.
house-points = { $points } { $points ->
        [one] point
       *[other] points
    }
house-lives = { $lives } { $lives ->
        [one] life
       *[other] lives
    }
house-at = { $cell ->
        [0] on the bed
       *[other] cell { $cell }
    }
house-home = home
house-gone = out
house-asleep = napping for +{ $pot }
house-caught = caught by the children
house-will-skip = will skip { $skips ->
        [1] a turn
       *[other] { $skips } turns
    }
house-yellow-cells = Yellow cells: { $cells }.

## The question

house-ask-direction = <b>{ $who }, which way do the children run?</b>
house-ask-ransom = <b>{ $who }, you are caught! Pay a point to get free?</b>
house-ask-destination = <b>{ $who }, you rolled { $roll }. Where to?</b>
house-ask-nobody = The game is over and the house is quiet.

house-arrow = { $way ->
        [cw] ↻
       *[ccw] ↺
    }
house-way = { $way ->
        [cw] ↻ Clockwise
       *[ccw] ↺ Anticlockwise
    }
house-aim = { house-way }
house-aim-at = { house-arrow } At risk: { $who }
house-way-at = { house-way }: { $who } at risk
house-aim-at-nobody = { house-way }: nobody there
house-aim-at-self = { house-way }: only you at risk
house-pay = Pay, they run { house-arrow }
house-button-skip = Skip the turn
house-button-auto = ⏩ Finish for me
house-button-scores = Scores
house-button-places = Positions
house-button-help = Help

house-risk = { $percent ->
        [0] no risk
       *[other] risk { $percent }%
    }
house-go = { $cell } · { $what } · { house-risk }
house-go-bare = { $cell } · { house-risk }
house-go-crowded = { $percent ->
        [0] { $cell } · { $what }
       *[other] { $what }, { $percent }%
    }
house-go-nap = { $what }, nap
house-go-hurt = { $cell } · Children: −{ house-lives }{ $percent ->
        [0] {""}
       *[other] {" "}· { house-risk }
    }
house-go-home = 🛏 Home
house-go-home-for = { house-go-home }: { $points }
house-go-fight = { $cell } · Fight { $who } · { house-risk }
house-go-fight-tight = { $cell } · Fight { $who }
house-go-fight-crowded = Fight { $who }
house-go-fight-token = Fight { $token }
house-go-sleep = Sleep on to +{ $pot } · { house-risk }
house-go-sleep-crowded = Sleep{ $percent ->
        [0] {""}
       *[other] , { $percent }%
    }

house-note-pot = Get up to collect +{ $pot }.
house-note-special = { $place }: { $fine }% risk of a fine{ $skip ->
        [0] {""}
       *[other] , { $skip }% of a skipped turn
    }.
house-note-plain = On a white cell you may be caught.
house-note-lives = On a white cell you risk a life.
house-note-sleeper = { $who } is asleep on cell { $cell }, and loses +{ $pot } if you go there.

house-toast-roll = 🎲 You rolled { $roll }. Now pick a cell
house-toast-sole = 🎲 You rolled { $roll }. Only one way to go!
house-toast-skip = You miss a turn but keep your point
house-toast-auto = ⏩ Running home

## What has happened

house-news-earlier = <blockquote>Earlier: { $news }</blockquote>
house-news-folded = <blockquote expandable>{ $news }</blockquote>
house-news-walked = { $who } walked to cell { $cell }
house-news-treat = { $who } { $done }: +1
house-news-nap = 💤 { $who } fell asleep { $cell ->
        [mat] on the doormat
       *[armchair] in the armchair
    }
house-news-slept = 💤 { $who } slept on: the nap grew to { $pot } { $pot ->
        [one] point
       *[other] points
    }
house-news-banked = { $who } got up from a nap: +{ $pot }
house-news-woken = ⏰ { $who } was woken and lost a nap worth +{ $pot }
house-news-fight = ⚔️ A fight, dice { $high }:{ $low }! { $first }, { $second }
house-news-fight-won = { $who }: +5
house-news-fight-lost = { $who }: −1
house-news-fight-spared = { $who } had nothing to lose
house-news-dice = 🎲 Penny rolled { $penny }, Peter { $peter }
house-news-caught = 🙀 { $who } { $count ->
        [1] was
       *[other] were
    } caught by the children
house-news-caught-before = 🙀 { $who } was caught and has already skipped a turn
house-news-scared = 💨 The children rushed past: { $who } will { $count ->
        [1] skip
       *[other] each skip
    } a turn
house-news-scared-before = 💨 { $who } { $count ->
        [1] was
       *[other] were
    } scared by the children
house-news-fined = 💥 The children pounced! { $who }: −3{ $skips ->
        [0] {""}
       *[other] , and { house-will-skip }
    }
house-news-short = 💥 The children pounced! { $who } { $fine ->
        [0] had no points for the fine
       *[other] ran out of points: −{ $fine }
    }{ $skips ->
        [0] {""}
       *[other] , and { house-will-skip }
    }
house-news-paid = { $who } paid to get free: −1
house-news-skipped = { $who } { $count ->
        [1] skipped
       *[other] each skipped
    } a turn
house-news-petted = Mama stroked { $who }: +1
house-news-hurt = { $lives ->
        [0] 😇 { $who } lost their last life
       *[other] 💔 { $who } was squeezed: { house-lives } left
    }
house-news-home = 🛏 { $who } { $bonus ->
        [5] came home first: +5
        [0] came home
       *[other] came home second: +{ $bonus }
    }
house-news-home-even = 🛏 { $who } came home second, which was also last: no bonus
house-news-home-last = 🛏 { $who } came home last{ $taken ->
        [0] , with nothing to lose
        [3] : −3
       *[other] : −{ $taken }, all there was
    }
house-news-card = Secret card: { $points }
house-news-left = 🚪 { $who } is out of the game

## The start and the result

house-opening =
    🏠 <b>The cats are awake!</b>
    Go round the house and { $goal ->
        [lives] keep the most lives
       *[points] score the most points
    }. Mind the children!
house-opening-variant = <b>{ $variant }.</b> { $about }

house-result = <b>{ $count ->
        [1] Top cat of the house
       *[other] Top cats of the house
    }: { $who }!</b>
house-result-one-left = No rivals are left.
house-result-all-fell = The last lives were lost together, so points decided.
house-result-later = The score is level, so the later finisher won.
house-result-by-lives = In this game lives count before points.
house-result-by-points = Lives are level, so points decided.
house-result-cat = { $place }. { $who } — { $facts }
house-source-cells = yellow cells { $points }
house-source-naps = naps { $points }
house-source-mama = Mama { $points }
house-source-fights = fights { $points }
house-source-fines = fines { $points }
house-source-ransoms = paying to get free { $points }
house-source-arrival = home early { $points }
house-source-last = home last { $points }
house-source-card = secret card { $points }

## Hints. Any two of them make a pop-up, so they have no markup and at most 99 characters.

house-hint-direction = After your step the children run 1 to 6 cells. Send them at your rivals.
house-hint-destination = You may stop short of your roll. Risk is the chance that the children hit you right after.
house-hint-special = A yellow cell gives +1, but there even a child running past is a danger.
house-hint-ransom = Pay, and you move as usual. The arrow on a button is the way the children run.
house-hint-home = The first cat home gets +5, the second +3, and the last loses 3 points.
house-hint-auto = Your rivals have no more moves. Collect points or press “Finish for me”.
house-hint-sleep = Each turn asleep doubles the nap's points. They are yours if you get up before you are woken.
house-hint-fight = In a fight both roll a die. The higher gets +5, the lower −1. Equal dice: −1 each.
house-hint-mama = Stop on Mama's cell for +1.
house-hint-lives = Each meeting with a child on one cell takes a life.
