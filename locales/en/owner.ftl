## For everyone

owner-id-person = Your Telegram number: <code>{ $id }</code>
owner-id-group = This group's number: <code>{ $id }</code>
owner-refused-person = Sorry, the bot's owner has closed it to you.
owner-refused-pending = Hello! I only play in groups that my owner has approved. I have asked, and will write when I may.
owner-group-approved = 🐾 My owner says yes, so let's play! Start with /newgame.
owner-group-farewell = Sorry, my owner does not let me play here. All the best! 🐾
owner-feedback-thanks = 💌 Thank you, I'll pass it on!
refusal-feedback-empty = Write your message right after the command: /feedback{ $at } more kittens, please
refusal-feedback-long = That is more than I can carry. Please keep it within { $most } characters.
refusal-feedback-often = My owner is still reading the earlier letters. Try again in an hour.
command-feedback = Write to the bot's owner

## /admin

owner-report-title = 🐾 <b>Kotobot { $version }</b>
owner-report-periods = <i>today · 7 days · in all</i>
owner-report-groups = 👥 Groups: <b>{ $today } · { $week } · { $total }</b>
owner-report-people = 👤 People: <b>{ $today } · { $week } · { $total }</b>
owner-report-finished = 🏁 Games played: <b>{ $today } · { $week } · { $total }</b>
owner-report-running = 🎲 Games running: <b>{ $count }</b>
owner-report-load = 📨 Telegram's allowance is <b>{ $percent }%</b> full
owner-report-backup = 💾 Last backup: { $age } ago
owner-report-no-backup = 💾 No backup yet
owner-report-backup-failed = ⚠️ A new backup could not be made
owner-report-open = 🔓 New groups play at once
owner-report-approval = 🔐 New groups wait for approval
owner-chart-people = People each day
owner-chart-games = Games played
owner-button-groups = 👥 Groups
owner-button-barred = 🚫 Kept out: { $count }
owner-button-approval = 🔐 Approve each new group
owner-button-open = 🔓 Let every group in
owner-button-backup = 💾 Backup
owner-button-refresh = 🔄 Refresh

## Groups and people

owner-list-groups = 👥 <b>Groups</b>, the latest first
owner-list-barred = ⏳ <b>Waiting for approval</b> and 🚫 <b>banned</b>
owner-list-empty = Nobody here yet.
owner-list-by-id = Open a person or a group by number: <code>/admin 12345</code>
owner-unnamed = No name
owner-new-group = 🆕 <b>I was added to a group</b>
owner-card-group = 👥 <b>{ $name }</b> · <code>{ $id }</code>
owner-card-person = 👤 { $name } · <code>{ $id }</code>
owner-card-seen = Last visit: { $day }
owner-card-access = { $access ->
    [pending] ⏳ Waits for approval
    [banned] 🚫 Banned
   *[open] ✅ May play
}
owner-card-left = 🚪 I am leaving the group. They can add me again.
owner-button-approve = ✅ Approve
owner-button-leave = 🚪 Leave
owner-button-ban = 🚫 Ban
owner-button-ban-group = 🚫 Ban the group
owner-button-unban = ✅ Lift the ban
owner-feedback = 💌 <b>Feedback</b>
owner-quote = <blockquote>{ $text }</blockquote>
refusal-admin-id = After /admin, give a person's or a group's number, like /admin 12345
refusal-ban-owner = An owner cannot be banned.

## Backups

owner-backup-warning =
    💾 <b>Send the latest backup?</b>

    It holds the players' names and numbers, their statistics and <b>the secret cards of every running game</b>. The file is not encrypted and will stay on Telegram's servers. The token is not in it.
owner-button-send-backup = 📎 Send the file
toast-sending-backup = On its way…
owner-backup-caption = 💾 The backup of { $time } UTC. It holds players' names and secret cards: forward it to nobody. To restore: <code>kotobot restore</code>
owner-backup-none = There is no backup yet. If none appears in a few minutes, look in the bot's log.
owner-backup-large = The backup is over 50 MB, which Telegram does not take from bots. On the server it is at <code>{ $path }</code>

## Alerts

owner-alert-crash = 🔁 I restarted after a crash{ $count ->
    [1] {""}
   *[other] {" "}({ $count } times)
}. The games go on.
owner-alert-telegram = 📡 Telegram was out of reach for { $time }{ $count ->
    [1] {""}
   *[other] {" "}in all ({ $count } times)
}. The games' clocks stood still.
owner-alert-store = 🗄 The store did not work for { $time }{ $count ->
    [1] {""}
   *[other] {" "}in all ({ $count } times)
}. The games go on.
owner-alert-store-now = 🗄 The store has not worked for a minute, and games are paused. Check Redis and the disk's free space.
owner-alert-broken = 🐞 Tables closed by an error: { $count }. For details, search the log for <code>{ $detail }</code>.
owner-alert-aside = 📦 Damaged records set aside: { $count }. <code>kotobot aside</code> lists them.
owner-alert-backup = 💾 A backup failed: { $detail }
owner-alert-disk = 💽 The disk is nearly full. Free in { $detail }
