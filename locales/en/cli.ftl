# What the command line says to the admin. Each message is one line.

## Settings

cli-setting-wrong = { $name } { $complaint }. Correct it in .env or the environment.
cli-setting-address = should be a port, like 9090, or a host and a port, like 10.0.0.2:9090
cli-setting-ids = should be people's numbers with commas between; /id tells yours
cli-setting-password = should have / ? # @ in its password written as %2F %3F %23 %40
cli-setting-url = should be a whole address that starts with { $starts }
cli-setting-url-port = should end with a port, like { $scheme }://host:1080
cli-setting-server = should be the server alone, without /bot<token>
cli-setting-token = does not look like a token: { cli-token-cure }
cli-setting-secret = should be 1 to 256 Latin letters, digits, _ and -
cli-setting-home = names the home of a user who does not exist: give the folder's full path
cli-setting-path = holds a character that file names cannot have here: use Latin letters, or a UTF-8 locale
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
cli-token-cure = get a token from @BotFather in Telegram and put BOT_TOKEN=123456:ABC... in .env
cli-token-missing = BOT_TOKEN is not set: { cli-token-cure }.
cli-env-line = Line { $line } of { $path } should be NAME=value or a # comment.
cli-env-encoding = Cannot read { $path } as text: save it as UTF-8.
cli-env-misspelt = { $name } in .env looks like a misspelling of { $meant }: correct or remove that line.
cli-no-settings = Found no settings: BOT_TOKEN, REDIS_URL and DATA_DIR are neither in { $path } nor in the environment. Run the command in the bot's folder.
cli-unreadable = Cannot read { $path } ({ $error }): check its name and rights.
cli-port-taken = Cannot listen on { $address } ({ $error }): change { $setting }, or stop what uses it.

## The store

cli-redis-url = REDIS_URL must look like redis://localhost:6379/0.
cli-redis-unusable = Cannot use { $store } ({ $error }): start Redis, or correct REDIS_URL.
cli-redis-untrusted = Cannot use { $store }: its TLS certificate is not trusted ({ $error }). If the host signs its own, as Heroku does, set REDIS_TLS_VERIFY=false.
cli-sqlite-unusable = Cannot use { $path } ({ $error }): set DATA_DIR to a writable folder with free space, or move a damaged file away and restore a backup.
cli-sqlite-missing = There is no store at { $path }: run this with the bot's own REDIS_URL or DATA_DIR.
cli-store-failed = { $store } failed ({ $error }): see `kotobot doctor`, then try again.
cli-store-in-use = A bot is running on { $store }: stop it, then try again.
cli-store-newer = A newer Kotobot has already converted { $store }, so this version cannot read it. Install the newer version again, or load the backup from before the upgrade with `kotobot restore --replace`.
cli-store-foreign = { $store } belongs to @{ $owner }, and BOT_TOKEN is that of @{ $bot }: give each bot its own DATA_DIR or REDIS_URL. To move the games and statistics to @{ $bot } on purpose, stop @{ $owner } and run `kotobot hand-over`.
cli-disk-fleeting = { $path } seems to lie on a disk that will not last ({ $sign }), so a reboot or a deploy may erase all games and statistics: set DATA_DIR to a lasting folder, or set REDIS_URL.
cli-upgrade-needs-backup = The store must be backed up before it is upgraded. { $error } BACKUP_DIR says where.
cli-hand-over-needless = { $store } already belongs to @{ $bot }.
cli-hand-over-done = { $store } now belongs to @{ $bot }; it was saved to { $path } first. Add @{ $bot } to the groups before you start it, or their running games will be closed.

## Backups

cli-contents = open tables { $tables }, people { $people }, chats { $chats }
cli-backup-done = Saved from { $store } to { $path }: { $contents }.
cli-backup-empty = { $store } is empty, so nothing was saved: run this with the bot's own REDIS_URL or DATA_DIR.
cli-backup-other-file = { $path } exists and is not a backup: give another file name.
cli-backup-unwritable = Cannot write { $path } ({ $error }): choose a writable folder with free space.
cli-backup-not-one = { $path } is not a backup: give a file that `kotobot backup` has made.
cli-backup-newer = { $path } was made by a newer Kotobot: upgrade this one first.
cli-backup-damaged = { $path } is damaged: copy it again, or use an earlier backup.
cli-restore-done = Restored from { $path } to { $store }: { $contents }.
cli-restore-not-empty = { $store } is not empty: save it with `kotobot backup` if it matters, then restore with --replace.

## Records that were set aside

cli-aside-none = No record has been set aside.
cli-aside-readable = can be put back with `kotobot aside --restore`.
cli-aside-back = is back in its place.
cli-aside-absent = there is no such record.
cli-aside-damaged = is damaged; an earlier backup may hold it whole.
cli-aside-newer = is from a newer release: upgrade first.
cli-aside-taken = a later record has its place; with --replace the two change places.
cli-aside-other-game = another table is open in its chat: try again when that is over.
cli-aside-changed = has just changed: try again.
cli-aside-start-first = The store has not been upgraded yet: start the bot once, then try again.

## The doctor

cli-doctor-settings = The settings are well formed.
cli-doctor-stray = { $name } in .env is no setting and is ignored.
cli-doctor-token = Telegram accepts the token of @{ $bot }.
cli-doctor-groups = The bot may join groups.
cli-doctor-no-groups = The bot may not join groups: send /setjoingroups to @BotFather and choose Enable.
cli-doctor-privacy = Privacy mode is on: the bot does not see people's chatter.
cli-doctor-no-privacy = Privacy mode is off: the bot works, but gets all chatter, which it does not need. To turn it on, send /setprivacy to @BotFather and choose Enable.
cli-doctor-polling = No webhook is set: updates come by long polling.
cli-doctor-stray-webhook = A webhook is set at Telegram, but WEBHOOK_URL is not: the bot will remove it when it starts. If another copy is behind that webhook, stop it first.
cli-doctor-new-webhook = Telegram does not have this WEBHOOK_URL yet: start or restart the bot.
cli-doctor-failing-webhook = Telegram cannot deliver to the webhook ({ $error }): check that the bot is running, that WEBHOOK_URL leads to its PORT, and that the certificate is valid.
cli-doctor-webhook = The webhook is set; updates waiting: { $count }.
cli-doctor-store = Games are kept in { $store }.
cli-doctor-unwritable = Cannot write to { $store } ({ $error }): free some space, and make sure that it is not read-only or a replica.
cli-doctor-aside = Records set aside: { $count }. `kotobot aside` lists them.
cli-doctor-backups = Backups go to { $path }.
cli-doctor-no-backups = Backups cannot be written to { $path }: set BACKUP_DIR to a writable folder.
cli-doctor-sqlite = SQLite needs a disk that outlasts a deploy; or set REDIS_URL.
cli-doctor-run = run `redis-cli config set { $option } && redis-cli config rewrite`
cli-doctor-lazy = A power cut may lose Redis's latest moves: { cli-doctor-run }.
cli-doctor-durable = Redis keeps its data across a crash.
cli-doctor-durable-unknown = Redis does not say if it survives a crash: check `appendonly yes`.
cli-doctor-not-durable = Redis would lose the latest games in a crash: { cli-doctor-run }.
cli-doctor-no-eviction = Redis evicts nothing.
cli-doctor-eviction-unknown = Redis does not say if it evicts data; to be sure, { cli-doctor-run }.
cli-doctor-safe-eviction = Redis evicts only keys that expire ({ $policy }), and ours do not.
cli-doctor-eviction = Redis may evict games when its memory is full ({ $policy }): { cli-doctor-run }.
