## `kotobot doctor --chat ID`

rehearsal-begins = Проверяю экраны ({ $count }) в чате { $chat }, не быстрее, чем разрешает Telegram. В группе это займёт несколько минут.
rehearsal-passed = { $name }: отправка { $send } мс, правка { $edit } мс, удаление { $delete } мс.
rehearsal-step = { $step ->
    [send] отправке
    [edit] правке
   *[delete] удалении
}
rehearsal-refused = { $name }: ошибка при { rehearsal-step } через { $ms } мс: { $error }
rehearsal-unpainted = { $name }: не удалось нарисовать картинку, причина выше.
rehearsal-moved = Группа стала супергруппой: запустите ещё раз с --chat { $chat }
rehearsal-left-behind = В чате осталось сообщение, которое начинается с { $mark }: удалите его вручную.
rehearsal-perhaps-left = В чате могло остаться сообщение, которое начинается с { $mark }: удалите его вручную.
rehearsal-stopped = Остальные экраны не проверены. Проверьте номер (его скажет /id в чате), что бот состоит в группе и может там писать или что человек нажал «Старт».
rehearsal-delays = Задержка при { rehearsal-step }: обычно { $usual } мс, самая долгая { $most } мс.

rehearsal-screen-welcome = приветствие
rehearsal-screen-help = справка
rehearsal-screen-lobby = сбор игроков
rehearsal-screen-rules = правила
rehearsal-screen-settings = настройки группы
rehearsal-screen-own-settings = личные настройки
rehearsal-screen-stats = статистика
rehearsal-screen-achievements = достижения
rehearsal-screen-top = таблица лидеров
rehearsal-screen-admin = отчёт хозяина
rehearsal-screen-opening = начало партии
rehearsal-screen-table = стол
rehearsal-screen-hand = рука
rehearsal-screen-moment = яркий момент
rehearsal-screen-result = итог
rehearsal-screen-recap = разбор партии

rehearsal-picture-usage = график
rehearsal-picture-chart = график
rehearsal-picture-poster = плакат
rehearsal-picture-cards = карты
rehearsal-picture-board = поле
