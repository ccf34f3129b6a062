### Everything that belongs to no game. Refusals, toasts and buttons hold no markup.
### $at is "@botname" in a group and empty in a private chat.

nameless = Incognito
untitled = Untitled

## Greetings and help

description = I host tabletop games right in the chat: Exploding Kittens, Cat House and Mountain King. Play with friends in a group, or with robots here. Press “Start”!
greeting = 🐾 <b>Meow! I'm Kotobot.</b> I host tabletop games right in the chat:
catalogue-line = • <b>{ $game }</b>. { $pitch }
greeting-how = Press the button or type /newgame{ $at }. I'll explain the rules as we go.
welcome-how = Add me to a group with your friends, or play the robots right here. I'll give you hints in your first game.
help-group =
    🐾 <b>How to play here</b>
    /newgame{ $at } sets up a table. The rest is buttons.

    <b>Before a game</b>
    /join{ $at } — take a seat
    /addbot{ $at } — seat a robot
    /startgame{ $at } — start

    <b>In a game</b>
    /table{ $at } — show the table
    /hand{ $at } — send me my cards
    /leave{ $at } — leave
    /kick{ $at } — remove a player
    /endgame{ $at } — end the game
    Admins and the host, who sat down first, may remove players and end games.

    <b>More</b>
    /rules{ $at } — the rules
    /top{ $at } — this chat's champions
    /stats{ $at } — my figures
    /settings{ $at } — pace and language
    /forget{ $at } — erase my data
help-private =
    🐾 <b>How to play here</b>
    With friends: add me to a group and type /newgame there. The table will be in the group, and your cards here.

    /newgame — play the robots right here
    /hand — show my cards again
    /endgame — end a game against the robots
    /rules — the rules
    /stats — my figures
    /settings — language (язык) and invitations
    /forget — erase my data

command-newgame = New game
command-join = Take a seat
command-startgame = Start the game
command-addbot = Seat a robot
command-table = Show the table
command-hand = Show my cards
command-leave = Leave the game
command-kick = Remove a player
command-endgame = End the game
command-rules = Rules
command-stats = My figures
command-top = This chat's champions
command-settings = Settings
command-forget = Erase my data
command-help = How to play here

## The lobby

lobby-title = 🎲 <b>{ $game }</b>
lobby-seated = <b>{ $count } of { $most } seats taken:</b>
lobby-person = • { $name }
lobby-awaited = • { $name } ⏳
lobby-computer =
    • { $name } · { $level ->
        [strong] strong robot
       *[easy] easy robot
    }
lobby-open-bot =
    ⏳ { $names }, cards come by private message. { $count ->
        [1] Press “Open the bot”, then “Start”.
       *[other] Each of you, press “Open the bot”, then “Start”.
    }
lobby-ready = Everyone here? Anyone at the table can start.
lobby-need-more = Waiting for someone else. Nobody around? Seat a robot.
lobby-add-computer = Seat at least one robot and we can start.
lobby-switch = 🔄 switches the game.
lobby-option-on = ✅ <b>{ $option }</b>. { $about }
lobby-option-off = ⬜ <i>{ $option }</i>. { $about }
seated-by-link = 🐾 You have a seat: { $game } in “{ $title }”. Head back there, and I'll write when the game starts.
spellings-strong = strong, hard
kick-whom = Who should leave the table?

computer-name-1 = Foxy 🦊
computer-name-2 = Hoot 🦉
computer-name-3 = Bruno 🐻
computer-name-4 = Bamboo 🐼
computer-name-5 = Ribbit 🐸
computer-name-6 = Otto 🐙
computer-name-7 = Rustle 🦝
computer-name-8 = Waddle 🐧
computer-name-9 = Howl 🐺
computer-name-10 = Nibbles 🐹

## Buttons

button-new-game = 🎲 New game
button-solo = ▶️ { $game }
button-add-to-group = 👥 Add the bot to a group
button-join = 🙋 I'm in
button-leave = 🚪 Leave
button-start = ▶️ Start
button-start-without = ▶️ Start without ⏳
button-rules = 📖 Rules
button-add-easy = ➕ Easy robot
button-add-strong = ➕ Strong robot
button-remove = ➖ Remove { $name }
button-game = 🔄 { $game }
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-no-role = Not any more
button-open-bot = 💬 Open the bot
button-cancel = Cancel
button-again = 🔁 Play again
button-recap = 🔍 How it really was
button-pick = 🎲 Pick a game and rivals
button-call-me = 🔔 Call me next time
button-no-calls = 🔕 Stop calling me
button-return = ↩️ Back to the game
button-forget = 🗑 Erase

## Around a game

hand-title = <i>👥 { $title }</i>
hand-closed = This game was closed without a winner.
hand-away = 🤖 A robot is playing for you while you're away. The seat is still yours!
hand-gone = You are no longer at this table.
hand-group-muted = 🔇 I can't write to the group just now. Let's play on here!
paused-muted = 🔇 I can't write to the group, so the game is paused. Ask an admin to unmute me or reopen the topic.
hint = 💡 <i>{ $hint }</i>
nudge-hand = ⏰ <b>We're waiting for you!</b> Soon I'll move for you.
nudge-group =
    ⏰ { $names }, { $count ->
        [1] we're waiting for you!
       *[other] we're waiting for you all!
    }
hand-held-up =
    📡 { $names }, Telegram is holding back my private messages to { $count ->
        [1] you
       *[other] you all
    }. The clock is stopped, and I keep trying.
player-unreachable = 📵 { $name }, I can't message you. Open the bot and press “Start” to get your cards back. Meanwhile the game goes on.

departed-left = 🚪 { $name } leaves the game.
departed-silent = 💤 { $name } has missed three moves in a row and leaves the game.
departed-kicked = 🚪 { $name } is asked to leave the table.
departed-vanished = 👻 { $name } vanishes from the game.
departed-replaced = A robot takes the seat.
departed-finishing = No people are left in play, so the robots will finish quickly.

closed-ended = 🛑 The game is stopped. It won't count in the figures.
closed-idle = 💤 Nobody started the game, so I cleared the table. Try again?
closed-empty = 🪑 Everyone got up, so I cleared the table.
closed-abandoned = 💤 The game stood still for too long, so I closed it.
closed-removed = 🛑 The game is closed: I was removed from the group, or its topic was deleted.
closed-broken = 🙀 Something broke on my side and I had to close this game. Sorry! It won't count in the figures.

## Toasts

toast-seated = You have a seat!
toast-open-bot = Open a chat with @{ $bot } and press “Start”, so that I can message you.
toast-left = You have left the table.
toast-started = Here we go!
toast-dealt = Here we go! Your cards are in the bot's private chat.
toast-computer-seated = { $name } takes a seat.
toast-done = Done.
toast-on = On.
toast-off = Off.
toast-recap = Turning the cards over…
toast-kept = All right, nothing is erased.

## Refusals

refusal-old-button = This button is out of date. Look at the newest message.
refusal-already-done = Already done.
refusal-no-such-table = This table is gone. For a new game: /newgame{ $at }
refusal-no-table = Nobody is playing here. To set up a table: /newgame{ $at }
refusal-in-group = This command works where the game is, so type it in the group. To play the robots here: /newgame{ $at }
refusal-top-in-group = Each group has its own champions, so type /top there. For your own figures: /stats
refusal-game-over = This game is over.
refusal-not-started = The game hasn't started yet.
refusal-started = The game is under way. Join the next one!
refusal-table-busy = A game is under way here. To see it: /table{ $at }. To end it: /endgame{ $at }
refusal-lobby-open = A table is being set up and you're at it. The 🔄 buttons switch the game.
refusal-bystander = You're not at this table. Join the next game!
refusal-away = A robot is playing for you. Press “Back to the game” first.
refusal-sit-first = Take a seat first: press “I'm in”.
refusal-seated = You have a seat already.
refusal-not-seated = You're not at this table.
refusal-no-return = There's no way back into this game. Join the next one!
refusal-full = All the seats are taken. Join the next game!
refusal-too-few = We need at least { $least } players. Call a friend or seat a robot.
refusal-too-many-for-game = That game has only { $most } seats, and there are more of you.
refusal-too-many-tables = You're at { $most } tables, which is the limit. Finish or leave one first.
refusal-awaited = I can't deal yet. { $names }: press “Open the bot”, then “Start”.
refusal-option-forced = Without it there aren't enough cards for so many players.
refusal-leave-by-command = The game has started. To leave it: /leave{ $at }
refusal-host-only = Only chat admins and the host can do that. The host is { $name }.
refusal-admins-unknown = Telegram won't tell me who the admins are. Try later, or make me an admin.
refusal-admins-only = Only chat admins can change the settings.
refusal-nobody-to-kick = There's nobody to remove.
refusal-not-yours = This button is for someone else.
refusal-recapped = I've told it already: scroll down.
refusal-no-hands = You hold no cards just now. To play the robots: /newgame
refusal-game-without-hands = This game has no hands: everything is on the table.
refusal-dead-link = This table is closed. Set up a new one in the group, or play the robots here: /newgame
refusal-not-in-group = This table is in a group that you're not in. To play the robots here: /newgame
refusal-disguised-admin = You're posting anonymously, so I don't know who you are or where to send cards. Turn off “Remain anonymous” and try again.
refusal-disguised-channel = You're posting as a channel, and I can't deal cards to a channel. Post under your own name.
refusal-unknown-game = I don't know that game. I have: { $games }.
refusal-unknown-command = I didn't get that 🐾 For a new game: /newgame{ $at }. For the rest: /help{ $at }
refusal-too-many-regulars = I'm calling too many people from this group already.
refusal-too-fast = Not so fast, I only have paws!
refusal-try-again = A hiccup on my side. Try again in a moment.
refusal-failed = Oops, that didn't work. Nothing has changed.

## Settings and invitations

settings-title = ⚙️ <b>Chat settings</b>
settings-pace = Pace: <b>{ $pace }</b>. { $turn } for a move, { $window } to answer out of turn.
settings-language = Language (язык): <b>English</b>.
settings-absent =
    If a player leaves or misses three moves: <b>{ $absent ->
        [out] they are out
       *[computer] a robot stands in
    }</b>.
settings-admins = Admins can change these.
settings-own-title = ⚙️ <b>My settings</b>
settings-calls =
    { $count ->
        [0] I don't call you to new games. The button under a group's result turns that on.
        [one] I call you to new games in { $count } group.
       *[other] I call you to new games in { $count } groups.
    }
settings-own-rest = The pace is set in the group itself.
setting-pace-fast = Fast
setting-pace-ordinary = Ordinary
setting-pace-slow = Leisurely
setting-language-ru = Русский
setting-language-en = English
setting-absent-computer = Robot stands in
setting-absent-out = Player is out
duration-seconds =
    { $count } { $count ->
        [one] second
       *[other] seconds
    }
duration-minutes =
    { $count } { $count ->
        [one] minute
       *[other] minutes
    }
duration-hours =
    { $count } { $count ->
        [one] hour
       *[other] hours
    }

call-lobby-open = 🔔 A table is being set up in “{ $title }”: <b>{ $game }</b>. Coming?
calls-confirmed = 🔔 Deal! I'll message you when a new table is set up in the group.
calls-off = 🔕 All right, I won't call you any more.

forget-ask = { $name }, erase all that I know about you? Your figures, your rating in every chat and your settings will go, and you'll leave any running games. This can't be undone.
forget-done = Done, I've forgotten everything. If you want to play, we'll meet anew.

## Figures

stats-title = 📊 <b>{ $name }</b> in all chats
stats-empty = 📊 { $name }, you haven't finished a game yet. Shall we fix that? /newgame{ $at }
stats-game = <b>{ $game }</b>
stats-games =
    { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $games } { $games ->
        [one] game
       *[other] games
    }
stats-rating = rating { $rating }
stats-streak = 🔥 Wins in a row: { $now }, best { $best }
top-title = 🏅 <b>This chat's champions: { $game }</b>
top-line = { $place } <b>{ $name }</b> — { $summary }
top-empty = Nobody has played this game here yet. First place is free: /newgame{ $at }
top-records = <b>Records</b>
top-record = { $record } — { $name }
top-streak = 🔥 Wins in a row: { $count }
