# What the command line says to the admin. Each message is one line.

## Settings

cli-setting-wrong = { $name }: { $complaint }. Исправьте значение в .env или в окружении.
cli-setting-address = нужен порт, например 9090, или адрес с портом, например 10.0.0.2:9090
cli-setting-ids = нужны Telegram ID через запятую; чтобы узнать свой, отправьте боту /id
cli-setting-password = символы / ? # @ в пароле нужно записать как %2F %3F %23 %40
cli-setting-url = нужен полный адрес, который начинается с { $starts }
cli-setting-url-port = в конце нужен порт, например { $scheme }://host:1080
cli-setting-server = нужен только адрес сервера, без /bot<токен>
cli-setting-token = это не похоже на токен; { cli-token-fix }
cli-setting-secret = нужно от 1 до 256 латинских букв, цифр и символов _ и -
cli-setting-home = указана домашняя папка несуществующего пользователя; укажите полный путь
cli-setting-path = в пути есть символ, который эта система не допускает в именах файлов; нужны латинские буквы или локаль с UTF-8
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
cli-token-fix = получите токен у @BotFather в Telegram и впишите BOT_TOKEN=123456:ABC... в .env
cli-token-missing = BOT_TOKEN не задан: { cli-token-fix }.
cli-env-line = Строка { $line } в { $path } должна иметь вид ИМЯ=значение или начинаться с #.
cli-env-encoding = Не удаётся прочитать { $path } как текст: сохраните файл в кодировке UTF-8.
cli-env-misspelt = Похоже, { $name } в .env — это { $meant } с опечаткой: исправьте или удалите эту строку.
cli-no-settings = Настройки не найдены: BOT_TOKEN, REDIS_URL и DATA_DIR нет ни в { $path }, ни в окружении. Запустите команду из папки бота.
cli-unreadable = Не удаётся прочитать { $path } ({ $error }): проверьте имя файла и права доступа.
cli-port-taken = Не удаётся занять { $address } ({ $error }): измените { $setting } или остановите программу, которая использует этот порт.

## The store

cli-redis-url = REDIS_URL должен выглядеть так: redis://localhost:6379/0.
cli-redis-unusable = Нет доступа к хранилищу { $store } ({ $error }): запустите Redis или исправьте REDIS_URL.
cli-redis-untrusted = Нет доступа к хранилищу { $store }: его сертификат TLS не прошёл проверку ({ $error }). Если у хостинга самоподписанный сертификат, как у Heroku, задайте REDIS_TLS_VERIFY=false.
cli-redis-unsaved = Бот не может сохранить хранилище { $store } на диск ({ $error }), поэтому сбой Redis может стереть все игры и статистику. { risk-unsaved-fix }
cli-disk-wiped = Платформа вроде { $platform } стирает диск при каждом перезапуске, и вместе с файлом SQLite пропадут все игры и статистика. Подключите Redis и задайте REDIS_URL. Если DATA_DIR находится на постоянном томе или вы готовы терять данные, задайте ACCEPT_DATA_LOSS=true.
cli-sqlite-unusable = Не удаётся открыть { $path } ({ $error }): укажите в DATA_DIR папку, где есть место и право записи.
cli-sqlite-damaged = Файл { $path } повреждён. Остановите бота и загрузите резервную копию: `kotobot restore --replace ФАЙЛ`. Повреждённый файл сохранится под другим именем.
cli-sqlite-missing = Хранилища { $path } нет: запустите команду с теми же REDIS_URL или DATA_DIR, что у бота.
cli-store-failed = Сбой хранилища { $store } ({ $error }): чтобы узнать причину, запустите `kotobot doctor`.
cli-store-in-use = С хранилищем { $store } сейчас работает бот: остановите его и попробуйте снова.
cli-store-newer = Хранилище { $store } уже обновлено более новой версией Kotobot, и эта версия его не прочтёт. Верните новую версию или загрузите копию, сделанную перед обновлением: `kotobot restore --replace ФАЙЛ`.
cli-store-foreign = Хранилище { $store } принадлежит @{ $owner }, а в BOT_TOKEN указан токен @{ $bot }. Каждому боту нужен свой DATA_DIR или REDIS_URL. Чтобы передать игры и статистику боту @{ $bot }, остановите @{ $owner } и запустите `kotobot hand-over`.
cli-upgrade-needs-backup = Обновление не началось: не удалось сначала сделать резервную копию. { $error } Папку задаёт BACKUP_DIR.
cli-hand-over-needless = Хранилище { $store } уже принадлежит @{ $bot }.
cli-hand-over-done = Хранилище { $store } теперь принадлежит @{ $bot }. Прежнее состояние сохранено в { $path }. Добавьте @{ $bot } в группы до запуска, иначе идущие там игры закроются.

## Backups

cli-contents = открытых столов { $tables }, людей { $people }, чатов { $chats }
cli-backup-done = Хранилище { $store } сохранено в { $path }: { $contents }.
cli-backup-empty = Хранилище { $store } пусто, сохранять нечего. Проверьте, что REDIS_URL или DATA_DIR те же, что у бота.
cli-backup-other-file = { $path } уже существует, и это не резервная копия: выберите другое имя.
cli-backup-unwritable = Не удаётся записать { $path } ({ $error }): выберите папку, где есть место и право записи.
cli-backup-not-one = { $path } — не резервная копия: нужен файл, который создал бот или команда `kotobot backup`.
cli-backup-newer = Копию { $path } создала более новая версия Kotobot: сначала обновите бота.
cli-backup-damaged = Копия { $path } повреждена: скопируйте её заново или возьмите более раннюю.
cli-restore-done = Копия { $path } загружена в { $store }: { $contents }.
cli-restore-not-empty = Хранилище { $store } не пусто. Чтобы заменить его содержимое, добавьте --replace: прежние данные сначала будут сохранены.
cli-restore-saved = Прежние данные сохранены в { $path } на { $days } дней.
cli-restore-set-aside = Повреждённая база сохранена как { $path } на { $days } дней.
cli-restore-needs-backup = Копия не загружена: не удалось сначала сохранить нынешние данные. { $error } Папку задаёт BACKUP_DIR.

## Records that were set aside

cli-aside-none = Отложенных записей нет.
cli-aside-readable = можно вернуть командой `kotobot aside --restore`.
cli-aside-back = запись снова на месте.
cli-aside-absent = такой записи нет.
cli-aside-damaged = запись повреждена; целая может найтись в более ранней резервной копии.
cli-aside-newer = запись сделана более новой версией: сначала обновите бота.
cli-aside-taken = место этой записи заняла другая; чтобы поменять их местами, добавьте --replace.
cli-aside-other-game = в этом чате открыт другой стол: повторите, когда он закроется.
cli-aside-changed = запись только что изменилась: попробуйте снова.
cli-aside-start-first = Хранилище ещё не обновлено: запустите бота и попробуйте снова.

## The doctor

cli-doctor-settings = В настройках нет ошибок.
cli-doctor-stray = У бота нет настройки { $name }, он пропускает эту строку в .env.
cli-doctor-token = Telegram принимает токен @{ $bot }.
cli-doctor-groups = Бота можно добавлять в группы.
cli-doctor-no-groups = Бота нельзя добавлять в группы: отправьте @BotFather команду /setjoingroups и выберите Enable.
cli-doctor-privacy = Режим приватности включён: бот не видит переписку в группах.
cli-doctor-no-privacy = Режим приватности выключен: бот работает, но получает все сообщения из своих групп. Чтобы включить режим, отправьте @BotFather команду /setprivacy и выберите Enable.
cli-doctor-polling = Вебхук не задан: бот сам запрашивает обновления.
cli-doctor-stray-webhook = В Telegram задан вебхук, а WEBHOOK_URL — нет: при запуске бот снимет вебхук. Если им пользуется другой экземпляр бота, сначала остановите его.
cli-doctor-new-webhook = Telegram ещё не знает этот WEBHOOK_URL: запустите или перезапустите бота.
cli-doctor-failing-webhook = Telegram не может достучаться до вебхука ({ $error }): проверьте, что бот запущен, WEBHOOK_URL ведёт на его WEBHOOK_HOST и PORT, а сертификат действителен.
cli-doctor-webhook = Вебхук задан; обновлений в очереди: { $count }.
cli-doctor-store = Хранилище игр: { $store }.
cli-doctor-unwritable = Не удаётся писать в { $store } ({ $error }): освободите место и проверьте, что это не реплика и запись разрешена.
cli-doctor-aside = Отложенных записей: { $count }. Их покажет `kotobot aside`.
cli-doctor-backups = Резервные копии сохраняются в { $path }.
cli-doctor-no-backups = В { $path } нельзя записать резервную копию: укажите в BACKUP_DIR папку с правом записи.
cli-doctor-lazy = При сбое или отключении питания Redis может потерять последние ходы. Чтобы не терять ни одного, выполните `redis-cli config set appendonly yes appendfsync always && redis-cli config rewrite`.
