# What the command line says to the admin. Each message is one line.

## Settings

cli-setting-wrong = { $name }: { $complaint }. Исправь значение в .env или в окружении.
cli-setting-address = нужен порт, например 9090, или адрес с портом, например 10.0.0.2:9090
cli-setting-ids = нужны номера людей через запятую; свой номер можно узнать командой /id
cli-setting-password = знаки / ? # @ в пароле нужно записать как %2F %3F %23 %40
cli-setting-url = нужен полный адрес, который начинается с { $starts }
cli-setting-url-port = в конце нужен порт, например { $scheme }://host:1080
cli-setting-server = нужен только адрес сервера, без /bot<токен>
cli-setting-token = это не похоже на токен; { cli-token-cure }
cli-setting-secret = нужно от 1 до 256 латинских букв, цифр и знаков _ и -
cli-setting-home = это домашняя папка пользователя, которого нет; укажи полный путь
cli-setting-path = в пути есть знак, недопустимый здесь в именах файлов; нужны латинские буквы или локаль с UTF-8
cli-setting-control = в пути есть управляющий символ: в него превращаются \n, \b и \t в двойных кавычках; уберите кавычки
cli-setting-variable = переменная { $variable } не задана; укажите полный путь
cli-setting-host = нужен адрес без порта, например 127.0.0.1 или 0.0.0.0
cli-setting-number = нужно число, например 90 или 2.5
cli-setting-whole = нужно целое число
cli-setting-finite = нужно конечное число
cli-setting-above = нужно число больше { $bound }
cli-setting-least = нужно число не меньше { $bound }
cli-setting-most = нужно число не больше { $bound }
cli-setting-switch = нужно true или false
cli-setting-level = нужно DEBUG, INFO, WARNING, ERROR или CRITICAL
cli-setting-other = такое значение не подходит
cli-token-cure = получи токен у @BotFather в Telegram и впиши BOT_TOKEN=123456:ABC... в .env
cli-token-missing = BOT_TOKEN не задан: { cli-token-cure }.
cli-env-line = Строка { $line } в { $path } должна иметь вид ИМЯ=значение или начинаться с #.
cli-env-encoding = Не удаётся прочитать { $path } как текст: сохраните файл в кодировке UTF-8.
cli-env-misspelt = Похоже, { $name } в .env — это { $meant } с опечаткой: исправьте или удалите эту строку.
cli-no-settings = Настройки не найдены: BOT_TOKEN, REDIS_URL и DATA_DIR нет ни в { $path }, ни в окружении. Запустите команду из папки бота.
cli-unreadable = Не удаётся прочитать { $path } ({ $error }): проверь имя и права.
cli-port-taken = Не удаётся занять { $address } ({ $error }): измени { $setting } или останови программу, которая его держит.

## The store

cli-redis-url = REDIS_URL должен выглядеть так: redis://localhost:6379/0.
cli-redis-unusable = Нет доступа к хранилищу { $store } ({ $error }): запусти Redis или исправь REDIS_URL.
cli-redis-untrusted = Нет доступа к хранилищу { $store }: его сертификат TLS не прошёл проверку ({ $error }). Если хостинг подписывает сертификат сам, как Heroku, задай REDIS_TLS_VERIFY=false.
cli-sqlite-unusable = Не удаётся открыть { $path } ({ $error }): укажи в DATA_DIR папку, где есть место и право записи, а повреждённый файл убери и восстанови резервную копию.
cli-sqlite-missing = Хранилища { $path } нет: запусти команду с теми же REDIS_URL или DATA_DIR, что у бота.
cli-store-failed = Сбой хранилища { $store } ({ $error }): запусти `kotobot doctor` и попробуй снова.
cli-store-in-use = С хранилищем { $store } сейчас работает бот: останови его и попробуй снова.
cli-store-newer = Хранилище { $store } уже обновлено более новой версией Kotobot, и эта его не прочтёт. Верни новую версию или загрузи копию, сделанную перед обновлением: `kotobot restore --replace`.
cli-store-foreign = Хранилище { $store } принадлежит @{ $owner }, а в BOT_TOKEN токен @{ $bot }: каждому боту нужен свой DATA_DIR или REDIS_URL. Чтобы передать игры и статистику боту @{ $bot }, останови @{ $owner } и запусти `kotobot hand-over`.
cli-disk-fleeting = Похоже, { $path } лежит на временном диске ({ $sign }), и перезагрузка или обновление сотрёт все игры и статистику: укажи в DATA_DIR постоянную папку или задай REDIS_URL.
cli-upgrade-needs-backup = Перед обновлением хранилища нужна резервная копия. { $error } Папку задаёт BACKUP_DIR.
cli-hand-over-needless = Хранилище { $store } уже принадлежит @{ $bot }.
cli-hand-over-done = Хранилище { $store } теперь принадлежит @{ $bot }; прежнее состояние сохранено в { $path }. Добавь @{ $bot } в группы до запуска, иначе идущие там игры закроются.

## Backups

cli-contents = открытых столов { $tables }, людей { $people }, чатов { $chats }
cli-backup-done = Хранилище { $store } сохранено в { $path }: { $contents }.
cli-backup-empty = Хранилище { $store } пусто, сохранять нечего: запусти команду с теми же REDIS_URL или DATA_DIR, что у бота.
cli-backup-other-file = { $path } уже существует, и это не резервная копия: выбери другое имя.
cli-backup-unwritable = Не удаётся записать { $path } ({ $error }): выбери папку, где есть место и право записи.
cli-backup-not-one = { $path } — не резервная копия: нужен файл, который создала команда `kotobot backup`.
cli-backup-newer = Копию { $path } создала более новая версия Kotobot: сначала обнови эту.
cli-backup-damaged = Копия { $path } повреждена: скопируй её заново или возьми более раннюю.
cli-restore-done = Копия { $path } загружена в { $store }: { $contents }.
cli-restore-not-empty = Хранилище { $store } не пусто: если данные нужны, сохрани их командой `kotobot backup`, а затем повтори с --replace.

## Records that were set aside

cli-aside-none = Отложенных записей нет.
cli-aside-readable = можно вернуть командой `kotobot aside --restore`.
cli-aside-back = запись снова на месте.
cli-aside-absent = такой записи нет.
cli-aside-damaged = запись повреждена; целая может найтись в более ранней резервной копии.
cli-aside-newer = запись от более новой версии: сначала обнови бота.
cli-aside-taken = её место заняла другая запись; с --replace они поменяются местами.
cli-aside-other-game = в этом чате открыт другой стол: повтори, когда он закроется.
cli-aside-changed = запись только что изменилась: попробуй снова.
cli-aside-start-first = Хранилище ещё не обновлено: запусти бота и попробуй снова.

## The doctor

cli-doctor-settings = Настройки записаны верно.
cli-doctor-stray = Настройки { $name } не существует, эта строка в .env ни на что не влияет.
cli-doctor-token = Telegram принимает токен @{ $bot }.
cli-doctor-groups = Бота можно добавлять в группы.
cli-doctor-no-groups = Бота нельзя добавлять в группы: отправь @BotFather команду /setjoingroups и выбери Enable.
cli-doctor-privacy = Режим приватности включён: бот не видит чужую переписку.
cli-doctor-no-privacy = Режим приватности выключен: бот работает, но получает всю переписку, а она ему не нужна. Чтобы включить, отправь @BotFather команду /setprivacy и выбери Enable.
cli-doctor-polling = Вебхук не задан: бот сам запрашивает обновления.
cli-doctor-stray-webhook = В Telegram задан вебхук, а WEBHOOK_URL — нет: при запуске бот снимет вебхук. Если за ним работает другая копия бота, сначала останови её.
cli-doctor-new-webhook = Telegram ещё не знает этот WEBHOOK_URL: запусти или перезапусти бота.
cli-doctor-failing-webhook = Telegram не может достучаться до вебхука ({ $error }): проверь, что бот запущен, WEBHOOK_URL ведёт на его PORT, а сертификат действителен.
cli-doctor-webhook = Вебхук задан; обновлений в очереди: { $count }.
cli-doctor-store = Хранилище игр: { $store }.
cli-doctor-unwritable = Не удаётся писать в { $store } ({ $error }): освободи место и проверь, что это не реплика и запись разрешена.
cli-doctor-aside = Отложенных записей: { $count }. Их покажет `kotobot aside`.
cli-doctor-backups = Резервные копии сохраняются в { $path }.
cli-doctor-no-backups = В { $path } нельзя записать резервную копию: укажи в BACKUP_DIR папку с правом записи.
cli-doctor-sqlite = Для SQLite нужен диск, который переживёт обновление; иначе задай REDIS_URL.
cli-doctor-run = выполни `redis-cli config set { $option } && redis-cli config rewrite`
cli-doctor-lazy = При отключении питания Redis может потерять последние ходы: { cli-doctor-run }.
cli-doctor-durable = Redis сохранит данные при сбое.
cli-doctor-durable-unknown = Redis не сообщает, переживут ли данные сбой: проверь, что задано `appendonly yes`.
cli-doctor-not-durable = При сбое Redis потеряет последние игры: { cli-doctor-run }.
cli-doctor-no-eviction = Redis не вытесняет данные.
cli-doctor-eviction-unknown = Redis не сообщает, вытесняет ли он данные; для верности { cli-doctor-run }.
cli-doctor-safe-eviction = Redis вытесняет только ключи со сроком жизни ({ $policy }), а у наших его нет.
cli-doctor-eviction = Когда память кончится, Redis может вытеснить игры ({ $policy }): { cli-doctor-run }.
