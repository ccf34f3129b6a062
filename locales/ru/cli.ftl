# What the command line says to the admin. Each message is one line.

## Settings

cli-setting-wrong = { $name }: { $complaint }. Исправьте значение в .env или в окружении.
cli-setting-address = нужен порт, например 9090, или адрес с портом, например 10.0.0.2:9090
cli-setting-ids = нужны номера людей через запятую; свой номер можно узнать командой /id
cli-setting-password = знаки / ? # @ в пароле нужно записать как %2F %3F %23 %40
cli-setting-url = нужен полный адрес, который начинается с { $starts }
cli-setting-url-port = в конце нужен порт, например { $scheme }://host:1080
cli-setting-server = нужен только адрес сервера, без /bot<токен>
cli-setting-token = это не похоже на токен; { cli-token-cure }
cli-setting-secret = нужно от 1 до 256 латинских букв, цифр и знаков _ и -
cli-setting-home = это домашняя папка пользователя, которого нет; укажите полный путь
cli-setting-number = нужно число, например 90 или 2.5
cli-setting-whole = нужно целое число
cli-setting-finite = нужно конечное число
cli-setting-above = нужно число больше { $bound }
cli-setting-least = нужно число не меньше { $bound }
cli-setting-most = нужно число не больше { $bound }
cli-setting-switch = нужно true или false
cli-setting-level = нужно DEBUG, INFO, WARNING, ERROR или CRITICAL
cli-setting-other = такое значение не подходит
cli-token-cure = получите токен у @BotFather в Telegram и впишите BOT_TOKEN=123456:ABC... в .env
cli-token-missing = BOT_TOKEN не задан: { cli-token-cure }.
cli-env-line = Строка { $line } в { $path } должна иметь вид ИМЯ=значение или начинаться с #.
cli-unreadable = Не удаётся прочитать { $path } ({ $error }): проверьте имя и права.
cli-port-taken = Не удаётся занять порт { $port } ({ $error }): измените { $setting } или остановите программу, которая его держит.

## The store

cli-redis-url = REDIS_URL должен выглядеть так: redis://localhost:6379/0.
cli-redis-unusable = Нет доступа к хранилищу { $store } ({ $error }): запустите Redis или исправьте REDIS_URL.
cli-redis-untrusted = Нет доступа к хранилищу { $store }: его сертификат TLS не прошёл проверку ({ $error }). Если хостинг подписывает сертификат сам, как Heroku, задайте REDIS_TLS_VERIFY=false.
cli-sqlite-unusable = Не удаётся открыть { $path } ({ $error }): укажите в DATA_DIR папку, где есть место и право записи, а повреждённый файл уберите и восстановите резервную копию.
cli-sqlite-missing = Хранилища { $path } нет: запустите команду с теми же REDIS_URL или DATA_DIR, что у бота.
cli-store-failed = Сбой хранилища { $store } ({ $error }): запустите `kotobot doctor` и попробуйте снова.
cli-store-in-use = С хранилищем { $store } сейчас работает бот: остановите его и попробуйте снова.
cli-store-foreign = Хранилище { $store } принадлежит @{ $owner }, а в BOT_TOKEN токен @{ $bot }: каждому боту нужен свой DATA_DIR или REDIS_URL. Если вы и правда хотите передать игры и статистику @{ $bot }, остановите @{ $owner } и запустите `kotobot hand-over`.
cli-disk-fleeting = Похоже, { $path } лежит на временном диске ({ $sign }), и перезагрузка или обновление сотрёт все игры и статистику: укажите в DATA_DIR постоянную папку или задайте REDIS_URL.
cli-upgrade-needs-backup = Перед обновлением хранилища нужна резервная копия. { $error } Папку задаёт BACKUP_DIR.
cli-hand-over-needless = Хранилище { $store } уже принадлежит @{ $bot }.
cli-hand-over-done = Хранилище { $store } теперь принадлежит @{ $bot }; прежнее состояние сохранено в { $path }. Добавьте @{ $bot } в группы до запуска, иначе идущие там игры закроются.

## Backups

cli-contents = открытых столов { $tables }, людей { $people }, чатов { $chats }
cli-backup-done = Хранилище { $store } сохранено в { $path }: { $contents }.
cli-backup-empty = Хранилище { $store } пусто, сохранять нечего: запустите команду с теми же REDIS_URL или DATA_DIR, что у бота.
cli-backup-other-file = { $path } уже существует, и это не резервная копия: выберите другое имя.
cli-backup-unwritable = Не удаётся записать { $path } ({ $error }): выберите папку, где есть место и право записи.
cli-backup-not-one = { $path } — не резервная копия: нужен файл, который создала команда `kotobot backup`.
cli-backup-newer = Копию { $path } создала более новая версия Kotobot: сначала обновите эту.
cli-backup-damaged = Копия { $path } повреждена: скопируйте её заново или возьмите более раннюю.
cli-restore-done = Копия { $path } загружена в { $store }: { $contents }.
cli-restore-not-empty = Хранилище { $store } не пусто: если данные нужны, сохраните их командой `kotobot backup`, а затем повторите с --replace.

## Records that were set aside

cli-aside-none = Отложенных записей нет.
cli-aside-readable = можно вернуть командой `kotobot aside --restore`.
cli-aside-back = запись снова на месте.
cli-aside-added = Запись отложена под именем { $key }.
cli-aside-absent = такой записи нет.
cli-aside-damaged = запись повреждена; целая может найтись в более ранней резервной копии.
cli-aside-newer = запись от более новой версии: сначала обновите бота.
cli-aside-taken = её место заняла другая запись; с --replace они поменяются местами.
cli-aside-other-game = в этом чате открыт другой стол: повторите, когда он закроется.
cli-aside-changed = запись только что изменилась: попробуйте снова.
cli-aside-start-first = Хранилище ещё не обновлено: запустите бота и попробуйте снова.

## The doctor

cli-doctor-settings = Настройки записаны верно.
cli-doctor-stray = Настройки { $name } не существует, эта строка в .env ни на что не влияет.
cli-doctor-misspelt = { cli-doctor-stray } Может быть, { $guess }?
cli-doctor-token = Telegram принимает токен @{ $bot }.
cli-doctor-groups = Бота можно добавлять в группы.
cli-doctor-no-groups = Бота нельзя добавлять в группы: отправьте @BotFather команду /setjoingroups и выберите Enable.
cli-doctor-privacy = Режим приватности включён: бот не видит чужую переписку.
cli-doctor-no-privacy = Режим приватности выключен: бот работает, но получает всю переписку, а она ему не нужна. Чтобы включить, отправьте @BotFather команду /setprivacy и выберите Enable.
cli-doctor-polling = Вебхук не задан: бот сам запрашивает обновления.
cli-doctor-stray-webhook = В Telegram задан вебхук, а WEBHOOK_URL — нет: при запуске бот снимет вебхук. Если за ним работает другая копия бота, сначала остановите её.
cli-doctor-new-webhook = Telegram ещё не знает этот WEBHOOK_URL: запустите или перезапустите бота.
cli-doctor-failing-webhook = Telegram не может достучаться до вебхука ({ $error }): проверьте, что бот запущен, WEBHOOK_URL ведёт на его PORT, а сертификат действителен.
cli-doctor-webhook = Вебхук задан; обновлений в очереди: { $count }.
cli-doctor-store = Хранилище игр: { $store }.
cli-doctor-unwritable = Не удаётся писать в { $store } ({ $error }): освободите место и проверьте, что это не реплика и запись разрешена.
cli-doctor-aside = Отложенных записей: { $count }. Их покажет `kotobot aside`.
cli-doctor-backups = Резервные копии сохраняются в { $path }.
cli-doctor-no-backups = В { $path } нельзя записать резервную копию: укажите в BACKUP_DIR папку с правом записи.
cli-doctor-sqlite = Для SQLite нужен диск, который переживёт обновление; иначе задайте REDIS_URL.
cli-doctor-run = выполните `redis-cli config set { $option } && redis-cli config rewrite`
cli-doctor-lazy = При отключении питания Redis может потерять последние ходы: { cli-doctor-run }.
cli-doctor-durable = Redis сохранит данные при сбое.
cli-doctor-durable-unknown = Redis не сообщает, переживут ли данные сбой: проверьте, что задано `appendonly yes`.
cli-doctor-not-durable = При сбое Redis потеряет последние игры: { cli-doctor-run }.
cli-doctor-no-eviction = Redis не вытесняет данные.
cli-doctor-eviction-unknown = Redis не сообщает, вытесняет ли он данные; для верности { cli-doctor-run }.
cli-doctor-safe-eviction = Redis вытесняет только ключи со сроком жизни ({ $policy }), а у наших его нет.
cli-doctor-eviction = Когда память кончится, Redis может вытеснить игры ({ $policy }): { cli-doctor-run }.
