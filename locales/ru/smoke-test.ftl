## `kotobot doctor --chat ID`

smoke-test-begins = Проверяю экраны ({ $count }) в чате { $chat }, не быстрее, чем разрешает Telegram. В группе это займёт несколько минут.
smoke-test-passed = { $name }: отправка { $send } мс, правка { $edit } мс, удаление { $delete } мс.
smoke-test-step = { $step ->
    [send] отправке
    [edit] правке
   *[delete] удалении
}
smoke-test-refused = { $name }: ошибка при { smoke-test-step } через { $ms } мс: { $error }
smoke-test-unpainted = { $name }: не удалось нарисовать картинку, причина выше.
smoke-test-moved = Группа стала супергруппой: запустите ещё раз с --chat { $chat }
smoke-test-left-behind = В чате осталось сообщение, которое начинается с { $mark }: удалите его вручную.
smoke-test-perhaps-left = В чате могло остаться сообщение, которое начинается с { $mark }: удалите его вручную.
smoke-test-stopped = Остальные экраны не проверены. Проверьте ID: его покажет команда /id в этом чате. В группе бот должен иметь право писать, а в личном чате человек должен сначала нажать «Старт».
smoke-test-delays = Задержка при { smoke-test-step }: обычно { $usual } мс, самая долгая { $most } мс.

smoke-test-screen-welcome = приветствие
smoke-test-screen-help = справка
smoke-test-screen-lobby = сбор игроков
smoke-test-screen-link-lobby = стол по ссылке
smoke-test-screen-rules = правила
smoke-test-screen-settings = настройки группы
smoke-test-screen-own-settings = личные настройки
smoke-test-screen-stats = статистика
smoke-test-screen-achievements = достижения
smoke-test-screen-top = таблица лидеров
smoke-test-screen-admin = отчёт владельца
smoke-test-screen-opening = начало игры
smoke-test-screen-table = стол
smoke-test-screen-hand = рука
smoke-test-screen-moment = яркий момент
smoke-test-screen-result = итог
smoke-test-screen-recap = разбор игры

smoke-test-picture-usage = график
smoke-test-picture-chart = график
smoke-test-picture-poster = плакат
smoke-test-picture-cards = карты
smoke-test-picture-board = поле

## A hand in the group

hand-trial-offer = 🩺 Проверка карт в группе. Нажмите кнопку.
hand-trial-hand = 🩺 Это пробные карты. Если больше никто в группе их не видит, всё в порядке.
hand-trial-left = Одна проверка за вами: нажмите в группе «Мои карты». Запущенный бот должен показать карты только вам и убрать это сообщение.
hand-trial-press = Теперь карты в группе. Нажмите там «Мои карты» в течение { $seconds } с.
hand-trial-sent = Telegram принял сообщение. Если вы видите карты, нажмите под ними «Закрыть».
hand-trial-passed = Карты пришли эфемерным сообщением, и его правка тоже.
hand-trial-no-press = Нажатия не было, поэтому карты в группе не проверены. Если карты не появились, обновите приложение Telegram.
hand-trial-published = Сервер показал всей группе сообщение для одного человека. Бот будет раздавать карты только в личку. Серверу из TELEGRAM_API_URL нужен Bot API 10.3 или новее.
hand-trial-refused = Не удалось показать карты в группе: { $error }
