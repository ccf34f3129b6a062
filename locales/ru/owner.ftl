## For everyone

owner-id-person = Твой номер в Telegram: <code>{ $id }</code>
owner-id-group = Номер этой группы: <code>{ $id }</code>
owner-refused-person = Извини, доступ к этому боту для тебя закрыт.
owner-refused-pending = Привет! Я играю только в группах, одобренных хозяином. Я уже спросил и напишу, когда будет можно.
owner-group-approved = 🐾 Разрешение есть, можно играть! Начните с /newgame.
owner-group-farewell = Извините, хозяин не разрешает мне здесь играть. Всего доброго! 🐾
owner-feedback-thanks = 💌 Спасибо, передам хозяину!
refusal-feedback-empty = Напиши отзыв сразу после команды: /feedback{ $at } котиков мало, добавьте ещё
refusal-feedback-long = Столько мне не донести. Уложись, пожалуйста, в { $most } знаков.
refusal-feedback-often = Хозяин ещё читает прежние письма. Попробуй через час.
command-feedback = Написать хозяину бота

## /admin

owner-report-title = 🐾 <b>Котобот { $version }</b>
owner-report-periods = <i>сегодня · за 7 дней · всего</i>
owner-report-groups = 👥 Группы: <b>{ $today } · { $week } · { $total }</b>
owner-report-people = 👤 Люди: <b>{ $today } · { $week } · { $total }</b>
owner-report-finished = 🏁 Сыграно: <b>{ $today } · { $week } · { $total }</b>
owner-report-running = 🎲 Идёт партий: <b>{ $count }</b>
owner-report-load = 📨 Лимит Telegram занят на <b>{ $percent }%</b>
owner-report-backup = 💾 Возраст последней копии: { $age }
owner-report-no-backup = 💾 Резервной копии ещё нет
owner-report-backup-failed = ⚠️ Сделать новую копию не удалось
owner-report-open = 🔓 Новые группы играют сразу
owner-report-approval = 🔐 Новые группы ждут одобрения
owner-chart-people = Люди по дням
owner-chart-games = Сыгранные партии
owner-button-groups = 👥 Группы
owner-button-barred = 🚫 Без доступа: { $count }
owner-button-approval = 🔐 Одобрять новые группы
owner-button-open = 🔓 Пускать все группы
owner-button-backup = 💾 Копия
owner-button-refresh = 🔄 Обновить

## Groups and people

owner-list-groups = 👥 <b>Группы</b>, недавние сверху
owner-list-barred = ⏳ <b>Ждут одобрения</b> и 🚫 <b>забанены</b>
owner-list-empty = Здесь пока пусто.
owner-list-by-id = Человека или группу можно открыть по номеру: <code>/admin 12345</code>
owner-unnamed = Без имени
owner-new-group = 🆕 <b>Меня добавили в группу</b>
owner-card-group = 👥 <b>{ $name }</b> · <code>{ $id }</code>
owner-card-person = 👤 { $name } · <code>{ $id }</code>
owner-card-seen = Последний визит: { $day }
owner-card-access = { $access ->
    [pending] ⏳ Ждёт одобрения
    [banned] 🚫 В бане
   *[open] ✅ Может играть
}
owner-card-left = 🚪 Выхожу из группы. Меня могут добавить снова.
owner-button-approve = ✅ Одобрить
owner-button-leave = 🚪 Выйти
owner-button-ban = 🚫 Забанить
owner-button-ban-group = 🚫 Бан группы
owner-button-unban = ✅ Снять бан
owner-feedback = 💌 <b>Отзыв</b>
owner-quote = <blockquote>{ $text }</blockquote>
refusal-admin-id = После /admin нужен номер человека или группы, например: /admin 12345
refusal-ban-owner = Хозяина забанить нельзя.

## Backups

owner-backup-warning =
    💾 <b>Прислать последнюю резервную копию?</b>

    В ней имена и номера игроков, их статистика и <b>тайные карты всех идущих партий</b>. Файл не зашифрован и останется на серверах Telegram. Токена в нём нет.
owner-button-send-backup = 📎 Прислать файл
toast-sending-backup = Несу…
owner-backup-caption = 💾 Копия от { $time } UTC. В ней имена игроков и тайные карты: никому её не пересылай. Восстановить: <code>kotobot restore</code>
owner-backup-none = Резервной копии ещё нет. Если она не появится через пару минут, загляни в журнал бота.
owner-backup-large = Копия больше 50 МБ, такие файлы Telegram от ботов не принимает. На сервере она лежит здесь: <code>{ $path }</code>

## Alerts

owner-alert-crash = 🔁 Я перезапустился после сбоя{ $count ->
    [1] {""}
   *[other] {" "}(сбоев: { $count })
}. Партии продолжаются.
owner-alert-telegram = 📡 Не было связи с Telegram: { $time }{ $count ->
    [1] {""}
   *[other] {" "}в сумме (обрывов: { $count })
}. Часы в партиях стояли.
owner-alert-store = 🗄 Не работало хранилище: { $time }{ $count ->
    [1] {""}
   *[other] {" "}в сумме (сбоев: { $count })
}. Партии продолжаются.
owner-alert-store-now = 🗄 Хранилище не работает уже минуту, партии стоят. Проверь Redis и место на диске.
owner-alert-broken = 🐞 Из-за ошибки закрыто столов: { $count }. Подробности в журнале, ищи <code>{ $detail }</code>.
owner-alert-aside = 📦 Отложено повреждённых записей: { $count }. Их покажет <code>kotobot aside</code>.
owner-alert-backup = 💾 Не удалось сделать резервную копию: { $detail }
owner-alert-disk = 💽 Диск почти полон. Свободно в { $detail }
