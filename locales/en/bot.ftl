### Everything that belongs to no game. Refusals, toasts and buttons hold no markup.
### $at is "@botname" in a group and empty in a private chat.

nameless = Incognito
stand-in = Robot 🤖
untitled = Untitled
anonymous-admin = An anonymous admin
title-with-topic = { $title } › { $topic }
said-to = <b>{ $name }</b>: { $text }

## Greetings and help

description = I host tabletop games right in the chat: Exploding Kittens, Cat House and Mountain King. Play with friends in a group or by a link, or with robots. Press “Start”!
greeting = 🐾 <b>Meow! I'm Kotobot.</b> I host games:
catalogue-line = • <b>{ $game }</b>. { $pitch }
catalogue-name = • { $game }
greeting-how = Shall we start? /newgame{ $at }
welcome-how = Invite friends by a link, or pick a game to play the robots.
help-group =
    🐾 <b>How to play here</b>
    /newgame{ $at } sets up a table. The rest is buttons.

    Press “My cards” to open your hand. Only you will see it.

    /join{ $at } — take a seat, or save one in the next game
    /addbot{ $at } — add a robot
    /startgame{ $at } — start the game
    /table{ $at } — show the table
    /hand{ $at } — send my cards in private
    /leave{ $at } — leave the game

    <b>For admins and the host</b>
    The host is whoever sat down first and is still playing.
    /pause{ $at } — pause the game
    /resume{ $at } — resume it (any player can)
    /kick{ $at } — remove a player
    /endgame{ $at } — stop the game
    /newseason{ $at } — start a new season (admins only)

    /rules{ $at } — the rules
    /top{ $at } — this chat's champions
    /stats{ $at } — my stats
    /settings{ $at } — settings
    /forget{ $at } — erase my data
help-private =
    🐾 <b>How to play here</b>
    With friends: send them a link, or add me to your group and type /newgame there.

    /invite — invite friends by a link
    /newgame — play the robots right here
    /hand — show my cards again
    /talk — taunts, and muting the table talk
    /leave — leave the table
    /pause, /kick, /newlink, /endgame — for the host: pause, remove a player, renew the link, stop the game
    /rules — the rules
    /stats — my stats
    /settings — language (язык), pictures, hints
    /forget — erase my data
help-feedback = /feedback{ $at } — write to the bot's owner

command-newgame = New game
command-join = Take a seat
command-startgame = Start the game
command-addbot = Add a robot
command-table = Show the table
command-hand = Show my cards
command-leave = Leave the game
command-kick = Remove a player
command-endgame = Stop the game
command-rules = Rules
command-stats = My stats
command-top = This chat's champions
command-newseason = Start a new season
command-settings = Settings
command-forget = Erase my data
command-help = How to play here

## The lobby

lobby-title = 🎲 <b>{ $game }</b>
lobby-choices = ✅ { $choices }
lobby-variants = <b>Variants liven it up:</b>
lobby-series = First to 3 wins
lobby-pace =
    { $pace ->
        [fast] Fast pace
       *[slow] Leisurely pace
    }
lobby-seated = <b>{ $count } of { $most } seats taken</b>
lobby-person = • { $name }
mark-awaited = ⏳
mark-role = 👑
mark-time = 🐢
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
lobby-expected =
    🔁 Rematch! { $count ->
        [1] Just you to go, { $names }. Press “I'm in” and we're off.
       *[other] Waiting for { $names }. Press “I'm in”, and I'll deal once everyone is back.
    }
lobby-held =
    🙋 { $names }, { $count ->
        [1] your seat is waiting.
       *[other] your seats are waiting.
    } Press “I'm in”.
lobby-also-called = 🙋 Calling to the table: { $names }
lobby-starts-itself = 🔁 The rematch will then start by itself.
lobby-ready = Everyone here? Press “Start”.
lobby-ready-alone = Ready when you are!
lobby-need-more = Waiting for players. Nobody around? Add a robot.
lobby-add-computer = Add a robot or invite friends.
lobby-computers = An easy robot makes mistakes. A strong one 🧠 counts the cards and the odds.
lobby-series-about = “First to 3 wins” is a series of games, until someone has won three.
lobby-clocks = I'll clear the table if it stands idle for { $idle }.
lobby-option-on = ✅ <b>{ $option }</b>. { $about }
lobby-option-off = ⬜ <i>{ $option }</i>. { $about }
seated-by-link = 🐾 You have a seat: { $game } in “{ $title }”. I'll send your cards here when the game starts.
seated-in-group = 🐾 You have a seat: { $game } in “{ $title }”. Head back there: that's where it's all played.
left-out = ⏳ We started without { $names }. Open the bot and press “Start” to be in the next game.
spellings-easy = easy, simple, weak
spellings-strong = strong, hard, smart
kick-whom = Who should leave the table?
kick-warning = If you remove someone who is still playing, nobody can win this game. Those who are out take a loss. So do you, if you have a seat.
stop-vote-about =
    🛑 { $name } wants to stop the game.
    If all who are still playing agree, it won't count for them. The host can stop it without their consent, but takes a loss.
stop-vote = { $names }, shall we stop?
stop-declined = ▶️ We play on: { $name } doesn't want to stop.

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
button-remove =
    ➖ { $name }{ $level ->
        [strong] { " " }🧠
       *[easy] { "" }
    }
button-panel-computers = 🤖 Robots
button-panel-games = 🔄 Other games
button-panel-options = 🧩 Options
button-panel-more = Pace and more
button-fold = ‹ Back
button-next-page = More ({ $page }/{ $pages }) ›
button-keep-open = ⏱ Keep it open
button-wait-longer = 🐢 Wait for me
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-no-role = Not any more
button-open-bot = 💬 Open the bot
button-language = 🌐 { $name }
button-cancel = Cancel
button-stop-agree = 🤝 Yes, stop
button-stop-decline = ▶️ No, play on
button-stop-alone = 🏳 Give up and stop
button-again = 🔁 Play again
button-recap = 🔍 The full story
button-pick = 🎲 Pick a game and rivals
button-call-me = 🔔 Notify me of new games
button-no-calls = 🔕 Stop notifying me
button-return = ↩️ Back to the game
button-cards = 🃏 My cards
button-to-private = In private
button-more = More…
button-close = ✖️ Close
button-bets = 🔮 Place a bet
button-bet = 🔮 { $name }
button-next-game = 🙋 Next game
button-to-group = 👥 Back to the group
button-achievements = 🎖 Achievements
button-forget = 🗑 Erase
button-new-season = 👑 Start a new season

## Around a game

hand-title = <i>👥 { $title }</i>
hand-title-linked = <i>👥 { $title }</i> · <a href="{ $url }">to the group</a>
hand-in-group = <i>Only you see this</i> · <a href="{ $url }">in private</a>
hands-off = Cards come only in private for now.
cards-moved = The buttons have changed. Your cards are now behind “My cards”, and only you see them.
ephemeral-probe = One moment…
popup-hand-missing = No cards in the chat? Press “In private”.
popup-hands-off = To play a card, press “In private”.
toast-page-shown = See below. Nothing there? Try /rules or /help
hand-closed = This game was closed without a winner.
hand-away = 🤖 A robot is playing for you while you're away. The seat is still yours!
hand-gone = You are no longer at this table.
hand-group-muted = 🔇 I can't write to the group just now. Let's play on here!
paused-muted = 🔇 I can't write to the group, so the game is paused. Ask an admin to unmute me or reopen the topic.
hint = 💡 <i>{ $hint }</i>
nudge-hand = ⏰ <b>Hurry!</b> Soon I'll move for you.
nudge-group =
    ⏰ { $names }, { $count ->
        [1] we're waiting for you!
       *[other] we're waiting for you all!
    }
hand-held-up =
    📡 { $names }, Telegram is holding back my private messages to { $count ->
        [1] you
       *[other] you all
    }. The timer is stopped, and I keep trying.
player-unreachable = 📵 { $name }, I can't message you. Open the bot and press “Start”, and I'll send your cards there. Meanwhile the game goes on.

departed-left = 🚪 { $name } leaves the game.
departed-silent = 💤 { $name } has missed three moves in a row and leaves the game.
departed-kicked = 🚪 { $name } is removed from the table.
departed-kicked-by = 🚪 { $by } removes { $name } from the table.
departed-vanished = 👻 { $name } vanishes from the game.
departed-replaced = A robot takes the seat.
departed-finishing = No people are left in play, so the robots will finish quickly.
came-back = ↩️ { $name } is back, and the robot gives up the seat.
place-kept = Your seat in the next game is saved. I'll call you when the table is set up.
place-given-up = All right, I'm no longer saving you a seat.
bets-offer = 🔮 Watching, or already out? Pick the winner:
bets-offer-hand = 🔮 Pick the winner:
bet-placed = 🔮 Your bet is on { $name }. I'll tell the group how it went.
way-back = 👋 { $name }, we're over here!
way-back-shown = I've mentioned you in “{ $title }”. Look for the @ in your list of chats.

closed-ended = 🛑 The game is stopped.
closed-ended-by = 🛑 { $name } stopped the game.
closed-lobby = 🪑 The table is cleared.
closed-lobby-by = 🪑 { $name } cleared the table. Another time?
closed-idle = 💤 Nobody started the game, so I cleared the table. Try again?
closed-empty = 🪑 Nobody is left at the table, so I cleared it.
closed-empty-by = 🪑 { $name } was the last to get up, so I cleared the table.
closed-abandoned = 💤 Nobody moved for too long, so I closed the game.
closed-removed = 🛑 The game is closed: I was removed from the group, or its topic was deleted.
closed-broken = 🙀 Something broke on my side and I had to close this game. Sorry!
counts-for-nobody = The game counts for nobody.
counts-as-loss =
    { $names } { $count ->
        [1] takes
       *[other] take
    } a loss. The game doesn't count for anyone else.

## Toasts

toast-seated = You have a seat! The game is { $game }.
toast-open-bot = Open a chat with @{ $bot } and press “Start”, so that I can message you.
toast-left = You have left the table.
toast-started = Here we go!
toast-dealt = Here we go! I sent your cards in private.
toast-dealt-here = Here we go! Press “My cards”.
toast-series = We play until someone has three wins.
toast-kept-open = All right, the table stays for { $time }.
toast-bets-offered = Pick the winner in the message below.
toast-bet = Your bet is on { $name }.
toast-computer-seated = { $name } takes a seat.
toast-done = Done.
toast-on = On.
toast-off = Off.
toast-recap = Here's how it went.
toast-kept = All right, nothing is erased.
toast-season-goes-on = All right, the season goes on.
toast-vote-lapsed = That proposal has lapsed. Play on!

## Refusals

refusal-old-button = This button is out of date. Look at the newest message.
refusal-already-done = Already done.
refusal-no-such-table = This table is gone. For a new game: /newgame{ $at }
refusal-no-table = Nobody is playing here. To set up a table: /newgame{ $at }
refusal-in-group = There is no table here. If you play in a group, type it there. To invite friends: /invite. To play the robots: /newgame{ $at }
refusal-top-in-group = Each group has its own champions, so type /top there. For your own stats: /stats
refusal-game-over = This game is over.
refusal-not-started = The game hasn't started yet.
refusal-started = The game is under way. To save a seat in the next one: /join{ $at }
refusal-started-with-you = The game has started, and you're in it!
refusal-table-busy = A game is under way here. To see it: /table{ $at }. To stop it: /endgame{ $at }
refusal-table-busy-join = A game is under way here. To save a seat in the next one: /join{ $at }
refusal-lobby-open = A table is being set up, and you're at it.
refusal-other-lobby = A table for { $game } is being set up here already. Press “I'm in”: once seated, you can switch the game.
refusal-bystander = You're not at this table. To save a seat in the next game: /join{ $at }
refusal-away = A robot is playing for you. Press “Back to the game” first.
refusal-sit-first = Take a seat first: press “I'm in”.
refusal-seated = You have a seat already.
refusal-not-seated = You're not at this table.
refusal-barred = You were removed from this table, so you can't join it or its rematch. Wait for a new table.
refusal-full = All the seats are taken. Once the game starts, you can save a seat in the next one.
refusal-no-seat-for-computer = All the seats are taken: no room for a robot.
refusal-queue-full = All the seats in the next game are taken.
refusal-too-few-are-back = Not enough players yet: wait for someone else to sit down.
refusal-too-few = We need at least { $least } players. Invite a friend or add a robot.
refusal-too-many-for-game = That game has only { $most } seats, and there are more of you.
refusal-too-many-tables = You're at { $most } tables, which is the limit. Finish or leave one first.
refusal-too-many-openings = You can open at most { $most } tables a minute. Wait a little.
refusal-stale = I was away for a long time, and that command is out of date. If you still want to play: /newgame{ $at }
refusal-late = That command was sent before this game began, so I skipped it. If you still need it, send it again: { $command }
refusal-other-topic = The admins asked me to keep to one topic: { $url }
refusal-bet-placed = You've placed your bet already: { $name }.
refusal-bet-while-playing = You're still in the game! Bets are for onlookers and those who are out.
refusal-bet-is-out = That player can't win any more. Pick another.
refusal-bets-closed = Bets on this game are closed.
refusal-awaited = I can't deal yet. { $names }: press “Open the bot”, then “Start”.
refusal-option-forced = Without this option there aren't enough cards for everyone.
refusal-leave-by-command = The game has started. To leave it: /leave{ $at }
refusal-host-only = Only chat admins and the host can do that. The host is { $name }.
refusal-not-a-voter = That's for those who are still playing to decide.
refusal-no-host = No people are left at the table, so only chat admins can do that.
refusal-admins-unknown = Telegram won't tell me who the admins are. Try later, or make me an admin.
refusal-admins-only = Only chat admins can change the settings.
refusal-season-in-group = Each group has its own seasons, so type /newseason there.
refusal-season-admins-only = Only chat admins can start a new season.
refusal-no-champions = Nobody has a rating yet, so there's nobody to crown. Play each other first.
refusal-nobody-to-kick = There's nobody to remove.
refusal-not-yours = This button is for someone else.
refusal-recapped = I've told the story already: look below.
refusal-no-recap = Sorry, I can't retrace this game.
refusal-no-hands = You hold no cards just now. To play the robots: /newgame
refusal-game-without-hands = This game has no hands: everything is on the table.
refusal-dead-link = This table is closed. Set up a new one in the group, or play the robots here: /newgame
refusal-not-in-group = This table is in a group that you're not in. To invite friends by a link: /invite. To play the robots: /newgame
refusal-disguised-admin = You're posting anonymously, so I don't know who you are or where to send cards. Turn off “Remain anonymous” and try again.
refusal-disguised-channel = You're posting as a channel, and I can't deal cards to a channel. Post under your own name.
refusal-unknown-game = I don't know that game. I have: { $games }.
refusal-unknown-option = This game has no such option. It has: { $options }.
refusal-rival-options = These don't go together, so pick one: { $options }.
refusal-unknown-level = I have no such robot. I have: { $levels }.
refusal-unknown-command = I don't know that command. For a new game: /newgame{ $at }. For all commands: /help{ $at }
refusal-too-many-regulars = This group's list for notifications is full.
refusal-too-fast = Not so fast, I only have paws!
refusal-try-again = A hiccup on my side. Try again in a moment.
refusal-failed = Oops, that didn't work. Nothing has changed.

## Settings and invitations

settings-title = ⚙️ <b>Chat settings</b>, for admins to change
settings-pace =
    The pace is <b>{ $pace ->
        [fast] fast
        [slow] leisurely
       *[ordinary] ordinary
    }</b>: { $turn } for a move.
settings-language = Language (язык): <b>English</b>.
settings-absent =
    If a player leaves or misses three moves, <b>{ $absent ->
        [out] they are out
       *[computer] a robot stands in
    }</b>.
settings-topic =
    We play <b>{ $topic ->
        [this] only in this topic
        [other] only in another topic
       *[any] in any topic
    }</b>.
wait-longer-about = 🐢 Too little time to say Nope? Press “Wait for me”.
wait-longer-on = 🐢 I'll wait longer for your Nope in every game that hasn't started yet. The same button turns this off.
wait-longer-off = All right, in new games you get the same time for a Nope as everyone else.
hints-on = 💡 I'll give you hints again, just like the first time.
settings-pictures-on = I send your cards as <b>pictures</b>.
settings-pictures-off = I send your cards as <b>text</b>, without pictures.
settings-own-title = ⚙️ <b>My settings</b>
settings-calls =
    { $count ->
        [0] I don't notify you of new games. A button under a group's result turns that on.
        [one] I notify you of new games in { $count } group.
       *[other] I notify you of new games in { $count } groups.
    }
settings-own-rest = The pace is set in the group itself.
setting-pace-fast = Fast
setting-pace-ordinary = Ordinary
setting-pace-slow = Leisurely
setting-language-ru = Русский
setting-language-en = English
setting-absent-computer = Robot stands in
setting-absent-out = Player is out
setting-topic-any = Any topic
setting-topic-this = This topic
setting-own-pictures = Cards as pictures
setting-own-time = Wait for me
setting-own-hints = 💡 Give me hints again
names-and = { $others } and { $last }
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
calls-confirmed = 🔔 Agreed! I'll message you whenever a new table is set up in the group.
calls-switched-on = { calls-confirmed } The same button turns this off.
calls-once = 🔔 Agreed! I'll message you once, when the group's next table is set up.
calls-off = 🔕 All right, no more notifications.

forget-ask = { $name }, erase all that I know about you? Your stats, your rating in every chat, your achievements and your settings will go, and you'll leave any running games. You can't undo this.
forget-done = Done, I've forgotten everything. Your data will be gone from the server's backups within { $days } days. I can't erase copies that the bot's owner keeps elsewhere.

## Statistics and results

stats-title = 📊 <b>{ $name }</b> in all chats
stats-title-here = 📊 <b>{ $name }</b> in this chat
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
stats-everywhere = In all chats: { $summary }
stats-achievements = 🎖 { $count } of { $most }: { $titles }
stats-nemesis =
    😼 Your nemesis is <b>{ $name }</b>, ahead of you in { $count } { $count ->
        [one] game
       *[other] games
    } out of { $games }
achievements-title = 🎖 <b>{ $name }</b>: achievements in { $game }
achievement-held = ✅ <b>{ $title }</b>. <i>{ $about }</i>
achievement-open = 🔒 { $title }. <i>{ $about }</i>
stats-streak = 🔥 Wins in a row: { $now }, best { $best }
top-title = 🏅 <b>This chat's champions: { $game }</b>
top-season = Season { $number }
top-rated = <b>By rating.</b> It grows with wins, and whenever you finish ahead of others.
top-unrated = <b>No rating yet.</b> Only games against people change it.
top-month = <b>This month</b>, against people
top-line = { $place } <b>{ $name }</b> · { $summary }
top-wins =
    { $wins } { $wins ->
        [one] win
       *[other] wins
    } out of { $games }
top-empty = Nobody has played this game here yet. First place is free: /newgame{ $at }
top-empty-season = Nobody has played this season yet. First place is free: /newgame{ $at }
top-champions = <b>Past champions</b>
top-champion = 👑 Season { $number } — { $names }
top-records = <b>Records</b>
top-record = { $record } — { $names }
top-streak = 🔥 Wins in a row: { $count }
top-guesses = 🔮 Winners picked: { $count }
season-leaders = 👑 <b>In the lead now</b>
season-crown = { $game }: <b>{ $names }</b>, rating { $points }
season-ask =
    The leaders will be crowned, and this chat's ratings will start afresh. Statistics and achievements stay. This can't be undone.

    End season { $number }?
season-ended = 👑 <b>Champions of season { $number }</b>
season-begun = Season { $number } is open: ratings start afresh!
result-not-counted = 🚪 The win doesn't count, as a player was removed.
result-absent-winners = 🤖 A robot finished the game for { $names }, so the win doesn't count.
result-evening = 🌙 <b>Tonight</b>, game { $games }: { $score }
result-series = 🏁 <b>First to 3 wins:</b> { $score }
result-series-won = 👑 Three wins! The series goes to <b>{ $names }</b>
result-wins = { $name }{ "\u00A0" }{ $count }
result-no-wins = no wins yet
result-rating = 📈 { $name }: rating { $points } (+{ $gain })
result-right-bets = 🔮 Called it: { $names }
result-wrong-bets = 🙈 Backed the wrong cat: { $names }
result-award = 🎖 { $names } — <b>{ $title }</b>
result-award-about = <i>{ $about }</i>
