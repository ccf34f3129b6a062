## For everyone

owner-id-person = Your Telegram ID: <code>{ $id }</code>
owner-id-group = This group's ID: <code>{ $id }</code>
owner-refused-person = Sorry, the owner has banned you from this bot.
owner-refused-pending = Hello! I only play in groups that my owner has approved. I've asked, and I'll write here once this group is approved.
owner-group-approved = 🐾 My owner says yes, so let's play! Start with /newgame.
owner-group-farewell = Sorry, my owner does not let me play here. All the best! 🐾
owner-feedback-thanks = 💌 Thank you, I'll pass it on to the owner!
refusal-feedback-empty = Write your message right after the command, like this: /feedback{ $at } please add more games
refusal-feedback-long = That message is too long. Please keep it within { $most } characters.
refusal-feedback-often = You've sent several messages already. Try again in an hour.
command-feedback = Write to the bot's owner
command-admin = Usage, groups and backups

## /admin

owner-report-title = 🐾 <b>Kotobot { $version }</b>
owner-report-periods = <i>today · 7 days · in all</i>
owner-report-groups = 👥 Groups: <b>{ $today } · { $week } · { $total }</b>
owner-report-people = 👤 People: <b>{ $today } · { $week } · { $total }</b>
owner-report-finished = 🏁 Games played: <b>{ $today } · { $week } · { $total }</b>
owner-report-running = 🎲 Games running: <b>{ $count }</b>
owner-report-load = 📨 Telegram's rate limit: <b>{ $percent }%</b> used
owner-report-backup = 💾 Last backup: { $age } ago
owner-report-no-backup = 💾 No backup yet
owner-report-backup-failed = ⚠️ The latest backup failed
owner-report-daily-backup = 📬 I send you a backup every day
owner-report-open = 🔓 New groups play at once
owner-report-approval = 🔐 New groups wait for approval
owner-chart-people = People each day
owner-chart-games = Games played
owner-button-groups = 👥 Groups
owner-button-barred = 🚫 No access: { $count }
owner-button-approval = 🔐 Approve each new group
owner-button-open = 🔓 Let every group in
owner-button-backup = 💾 Backup
owner-button-refresh = 🔄 Refresh

## Groups and people

owner-list-groups = 👥 <b>Groups</b>, most recently active first
owner-list-barred = ⏳ <b>Waiting for approval</b> and 🚫 <b>banned</b>
owner-list-empty = Nobody here yet.
owner-list-by-id = Open a person or a group by ID: <code>/admin 12345</code>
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
owner-card-left = 🚪 I'm leaving the group. Its members can add me again.
owner-button-approve = ✅ Approve
owner-button-leave = 🚪 Leave
owner-button-ban = 🚫 Ban
owner-button-ban-group = 🚫 Ban the group
owner-button-unban = ✅ Lift the ban
owner-feedback = 💌 <b>Feedback</b>
owner-quote = <blockquote>{ $text }</blockquote>
refusal-admin-id = After /admin, give a person's or a group's ID, like /admin 12345
refusal-ban-owner = An owner cannot be banned.

## Backups

owner-backup-warning =
    💾 <b>Backup</b>

    It holds the players' names and IDs, their statistics and <b>the secret cards of every running game</b>. The file is not encrypted and will stay on Telegram's servers. The token is not in it.
owner-button-send-backup = 📎 Send one now
owner-button-daily-on = 📬 Send one every day
owner-button-daily-off = 🔕 Stop sending daily
toast-sending-backup = Making a backup…
owner-backup-caption = 💾 The backup of { $time } UTC. It holds players' names and secret cards, so don't forward it. To load it: <code>kotobot restore --replace FILE</code>
owner-backup-large = The backup is over 50 MB, and Telegram doesn't accept such files from bots. Make one on the server: <code>kotobot backup FILE</code>

## Alerts

owner-alert-crash = 🔁 I restarted after a crash{ $count ->
    [1] {""}
   *[other] {" "}({ $count } times)
}. The games go on.
owner-alert-telegram = 📡 Telegram was out of reach for { $time }{ $count ->
    [1] {""}
   *[other] {" "}in all ({ $count } times)
}. The timers were stopped.
owner-alert-store = 🗄 The store was down for { $time }{ $count ->
    [1] {""}
   *[other] {" "}in all ({ $count } times)
}. The games go on.
owner-alert-store-now = 🗄 The store has been down for a minute, so games are paused. Check Redis and the free disk space.
owner-alert-broken = 🐞 Tables closed by an error: { $count }. For details, search the log for <code>{ $detail }</code>.
owner-alert-aside = 📦 Damaged records set aside: { $count }. <code>kotobot aside</code> lists them.
owner-alert-backup = 💾 A backup failed: { $detail }
owner-alert-hands = 🙈 The Bot API server showed a whole group a message meant for one player. I deleted it, and now deal cards only in private. Check TELEGRAM_API_URL: it needs Bot API 10.3 or later. Then restart me.
owner-alert-disk = 💽 The disk is nearly full. Free space in { $detail }
owner-alert-rival = 👯 Another copy of the bot is running with my token and takes some of the presses. Stop it, or revoke the token in @BotFather.
owner-alert-empty =
    🚨 The store has come back empty: games, statistics and bans are gone. To get them back, stop the bot and run:
    <code>{ $detail }</code>
owner-alert-empty-no-backup = 🚨 The store has come back empty: games, statistics and bans are gone. This server has no backup of them. If you have one, stop the bot and run <code>kotobot restore --replace FILE</code>.

## What may lose data. The terminal shows these too, so they have no markup.

owner-warning = ⚠️ { $text }
risk-unsaved = Redis is not saving to disk ({ $detail }).
risk-unsaved-fix = Let Redis write to its folder and allow the bot INFO and BGSAVE, or run: redis-cli config set appendonly yes && redis-cli config rewrite. If your provider saves the data for you, or you accept the loss, set ACCEPT_DATA_LOSS=true.
risk-rarely-saved = A crash of Redis can lose the last { $time } of play.
risk-rarely-saved-fix = It is too large for frequent snapshots. Run: redis-cli config set appendonly yes && redis-cli config rewrite
risk-eviction = When its memory is full, Redis will erase games ({ $detail }).
risk-eviction-fix = Run: redis-cli config set maxmemory-policy noeviction && redis-cli config rewrite
risk-temporary-store = Games are on a disk that looks temporary ({ $detail }).
risk-temporary-store-fix = A reboot or a deploy may erase them. Set DATA_DIR to a permanent folder, or set REDIS_URL.
risk-temporary-backups = Backups are on a disk that looks temporary ({ $detail }).
risk-temporary-backups-fix = Set BACKUP_DIR to a permanent folder, or have them sent to you every day: /admin, then Backup.
