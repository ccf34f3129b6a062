### Clocks and mishaps of a running game.

command-pause = Pause the game
command-resume = Resume the game
button-resume = ▶️ Resume
button-hurry = ⏭ Don't wait
paused = ⏸ <b>Paused.</b> The timers are stopped.
paused-by = ⏸ { $name } has paused the game. Anyone at the table can resume it.
resumed-by = ▶️ { $name } has resumed the game. Play on!
toast-resumed = Play on!
toast-hurried = The move has been made for them.
refusal-paused = The game is paused. Press “Resume” when everyone is ready.
refusal-paused-before = This move has had its pause. You can pause again after it.
refusal-not-paused = The game isn't paused.
refusal-hurry-host-only = Only the host, { $name }, can move for a slow player.
hand-group-held-up = 📡 I can't update the table in the group. Waiting for { $names }. The timer is stopped, and I keep trying.
moves-lost = ⏪ I had a breakdown and lost the latest moves. Sorry! We go on from the last point I remember.
table-lost = ⏪ I had a breakdown and lost this table. Sorry! Shall we start again?
