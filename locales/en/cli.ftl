# What the command line says to the admin. Each message is one line.

## Settings

cli-setting-wrong = { $name } { $complaint }. Correct it in .env or the environment.
cli-setting-address = should be a port, like 9090, or a host and a port, like 10.0.0.2:9090
cli-setting-ids = should be Telegram IDs separated by commas; send /id to the bot to get yours
cli-setting-password = should have / ? # @ in its password written as %2F %3F %23 %40
cli-setting-url = should be a full address that starts with { $starts }
cli-setting-url-port = should end with a port, like { $scheme }://host:1080
cli-setting-server = should be the server's address only, without /bot<token>
cli-setting-token = does not look like a token: { cli-token-fix }
cli-setting-secret = should be 1 to 256 Latin letters, digits, _ and -
cli-setting-home = names the home of a user who does not exist: give the folder's full path
cli-setting-path = contains a character that this system does not allow in file names: use Latin letters, or a UTF-8 locale
cli-setting-control = contains a control character, because \n, \b or \t in double quotes turns into one: remove the quotes
cli-setting-variable = contains { $variable }, and that variable is not set: give the folder's full path
cli-setting-host = should be an address without a port, like 127.0.0.1 or 0.0.0.0
cli-setting-number = should be a valid number, like 90 or 2.5
cli-setting-whole = should be a whole number
cli-setting-finite = should be a finite number
cli-setting-above = should be greater than { $bound }
cli-setting-least = should be at least { $bound }
cli-setting-most = should be at most { $bound }
cli-setting-switch = should be true or false
cli-setting-level = should be DEBUG, INFO, WARNING, ERROR or CRITICAL
cli-setting-other = has a value that cannot be used
cli-token-fix = get a token from @BotFather in Telegram and put BOT_TOKEN=123456:ABC... in .env
cli-token-missing = BOT_TOKEN is not set: { cli-token-fix }.
cli-env-line = Line { $line } of { $path } should be NAME=value or a # comment.
cli-env-encoding = Cannot read { $path } as text: save it as UTF-8.
cli-env-misspelt = { $name } in .env looks like a misspelling of { $meant }: correct or remove that line.
cli-no-settings = Found no settings: BOT_TOKEN, REDIS_URL and DATA_DIR are neither in { $path } nor in the environment. Run the command in the bot's folder.
cli-unreadable = Cannot read { $path } ({ $error }): check its name and permissions.
cli-port-taken = Cannot listen on { $address } ({ $error }): change { $setting }, or stop the program that uses this port.

## The store

cli-redis-url = REDIS_URL must look like redis://localhost:6379/0.
cli-redis-unusable = Cannot use { $store } ({ $error }): start Redis, or correct REDIS_URL.
cli-redis-untrusted = Cannot use { $store }: its TLS certificate is not trusted ({ $error }). If your provider uses a self-signed one, as Heroku does, set REDIS_TLS_VERIFY=false.
cli-redis-unsaved = The bot cannot make { $store } save to disk ({ $error }), so a crash of Redis may erase all games and statistics. { risk-unsaved-fix }
cli-disk-wiped = A platform like { $platform } erases its disk at every restart, and SQLite would lose all games and statistics with it. Add a Redis and set REDIS_URL. If DATA_DIR is on a persistent volume, or you accept the loss, set ACCEPT_DATA_LOSS=true.
cli-sqlite-unusable = Cannot use { $path } ({ $error }): set DATA_DIR to a writable folder with free space.
cli-sqlite-damaged = { $path } is damaged. Stop the bot and load a backup with `kotobot restore --replace FILE`, which keeps the damaged file under another name.
cli-sqlite-missing = There is no store at { $path }: run the command with the bot's own REDIS_URL or DATA_DIR.
cli-store-failed = { $store } failed ({ $error }): run `kotobot doctor` to find out why.
cli-store-in-use = A bot is running on { $store }: stop it, then try again.
cli-store-newer = A newer Kotobot has already converted { $store }, so this version cannot read it. Install the newer version again, or load the backup from before the upgrade with `kotobot restore --replace FILE`.
cli-store-foreign = { $store } belongs to @{ $owner }, but BOT_TOKEN is the token of @{ $bot }. Give each bot its own DATA_DIR or REDIS_URL. To move the games and statistics to @{ $bot }, stop @{ $owner } and run `kotobot hand-over`.
cli-upgrade-needs-backup = The upgrade has not begun, because the store could not be backed up first. { $error } BACKUP_DIR sets the folder.
cli-hand-over-needless = { $store } already belongs to @{ $bot }.
cli-hand-over-done = { $store } now belongs to @{ $bot }. Its previous state is saved in { $path }. Add @{ $bot } to the groups before you start it, or their running games will be closed.

## Backups

cli-contents = open tables { $tables }, people { $people }, chats { $chats }
cli-backup-done = Saved { $store } to { $path }: { $contents }.
cli-backup-empty = { $store } is empty, so nothing was saved. Check that REDIS_URL or DATA_DIR is the bot's own.
cli-backup-other-file = { $path } exists and is not a backup: give another file name.
cli-backup-unwritable = Cannot write { $path } ({ $error }): choose a writable folder with free space.
cli-backup-not-one = { $path } is not a backup: give a file that the bot or `kotobot backup` has made.
cli-backup-newer = { $path } was made by a newer Kotobot: upgrade this one first.
cli-backup-damaged = { $path } is damaged: copy it again, or use an earlier backup.
cli-restore-done = Restored { $path } to { $store }: { $contents }.
cli-restore-not-empty = { $store } is not empty. Add --replace to replace its contents; they will be saved first.
cli-restore-saved = The store's previous contents are saved in { $path } for { $days } days.
cli-restore-set-aside = The damaged database is kept as { $path } for { $days } days.
cli-restore-needs-backup = Nothing was restored, because the store's present contents could not be saved first. { $error } BACKUP_DIR sets the folder.

## Records that were set aside

cli-aside-none = No record has been set aside.
cli-aside-readable = can be put back with `kotobot aside --restore`.
cli-aside-back = is back in its place.
cli-aside-absent = there is no such record.
cli-aside-damaged = is damaged; an earlier backup may have an intact copy.
cli-aside-newer = is from a newer version: upgrade first.
cli-aside-taken = a later record has taken its place; add --replace to swap them.
cli-aside-other-game = another table is open in its chat: try again when that one has closed.
cli-aside-changed = has just changed: try again.
cli-aside-start-first = The store has not been upgraded yet: start the bot once, then try again.

## The doctor

cli-doctor-settings = The settings are valid.
cli-doctor-stray = { $name } in .env is not a setting of the bot, so it is ignored.
cli-doctor-token = Telegram accepts the token of @{ $bot }.
cli-doctor-groups = The bot may join groups.
cli-doctor-no-groups = The bot may not join groups: send /setjoingroups to @BotFather and choose Enable.
cli-doctor-privacy = Privacy mode is on: the bot does not see conversations in groups.
cli-doctor-no-privacy = Privacy mode is off: the bot works, but receives every message in its groups. To turn it on, send /setprivacy to @BotFather and choose Enable.
cli-doctor-polling = No webhook is set: updates come by long polling.
cli-doctor-stray-webhook = Telegram has a webhook for this bot, but WEBHOOK_URL is not set: the bot will remove it when it starts. If another copy of the bot uses that webhook, stop it first.
cli-doctor-new-webhook = Telegram does not have this WEBHOOK_URL yet: start or restart the bot.
cli-doctor-failing-webhook = Telegram cannot deliver to the webhook ({ $error }): check that the bot is running, that WEBHOOK_URL leads to its WEBHOOK_HOST and PORT, and that the certificate is valid.
cli-doctor-webhook = The webhook is set; updates waiting: { $count }.
cli-doctor-store = Games are kept in { $store }.
cli-doctor-unwritable = Cannot write to { $store } ({ $error }): free some space, and make sure that it is not read-only or a replica.
cli-doctor-aside = Records set aside: { $count }. `kotobot aside` lists them.
cli-doctor-backups = Backups go to { $path }.
cli-doctor-no-backups = Backups cannot be written to { $path }: set BACKUP_DIR to a writable folder.
cli-doctor-lazy = A crash or a power cut can cost Redis its latest moves. To lose none, run `redis-cli config set appendonly yes appendfsync always && redis-cli config rewrite`.
