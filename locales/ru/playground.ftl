## The browser playground: `kotobot play`

playground-language = ru
playground-other-language = en
playground-other-language-name = EN
playground-bot = Котобот
playground-title = песочница
playground-group = Вечер настолок
# Names, parted by a comma and a space.
playground-friends = Оля, Петя, Маша

playground-you-are = Ты сейчас:
playground-add-person = + Человек
playground-tab-group = Группа
playground-tab-private = Личка с ботом
playground-group-hint = группа: это видят все
# Followed by a name.
playground-private-hint = личка: это видит только
# Follows a name.
playground-joined = теперь в группе
playground-only-you = видно только тебе
playground-new-game = 🎲 Новая игра
playground-add-computer = 🤖 + Робот
playground-rules = 📖 Правила
playground-commands = Команды
playground-message = Сообщение или /команда
playground-send = Отправить
playground-start = Запустить
playground-ok = Понятно

playground-newcomer = Кого позовём?
playground-newcomer-hint = Новичок попадёт в группу, а бота увидит впервые — всё как в жизни.
playground-name = Имя
playground-add = Позвать
playground-cancel = Отмена

playground-share = Кому отправим ссылку?
playground-share-hint = Ты станешь этим человеком и откроешь её.

playground-connect = Подключить Telegram
playground-guide-intro = Бот здесь настоящий, а Telegram — понарошку. Чтобы играть с друзьями:
playground-guide-token = Напиши в Telegram боту @BotFather команду /newbot и получи токен.
playground-guide-file = В папке, из которой запускаешь бота, создай файл .env со строкой:
playground-guide-run = Запусти бота заново (./run или kotobot), добавь его в группу и нажми «Новая игра».

playground-offline = Песочница остановлена. Запусти её снова, и страница оживёт.
playground-no-answer = Бот не отвечает. Причину ищи в терминале.
playground-outside-link = Эта ссылка работает только в настоящем Telegram.
playground-room-full = В песочнице больше нет мест.
playground-bad-input = Не получилось: текст пустой или слишком длинный.

playground-ready =
    Песочница открыта: { $url }
    Остановить: Ctrl+C. Игры из песочницы не сохраняются.
    Для настоящего Telegram возьми токен у @BotFather, впиши BOT_TOKEN=… в файл .env и запусти бота заново: ./run или kotobot.
