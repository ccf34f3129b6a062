## For everyone

owner-id-person = Твой Telegram ID: <code>{ $id }</code>
owner-id-group = ID этой группы: <code>{ $id }</code>
owner-refused-person = Извини, владелец закрыл тебе доступ к этому боту.
owner-refused-pending = Привет! Я играю только в группах, которые одобрил мой владелец. Я уже спросил его и напишу, когда он разрешит.
owner-group-approved = 🐾 Разрешение есть, можно играть! Начните с /newgame.
owner-group-farewell = Извините, владелец не разрешает мне здесь играть. Всего доброго! 🐾
owner-feedback-thanks = 💌 Спасибо, передам владельцу!
refusal-feedback-empty = Напиши отзыв сразу после команды, например: /feedback{ $at } добавьте ещё игр
refusal-feedback-long = Отзыв слишком длинный. Сократи его, пожалуйста, до { $most } знаков.
refusal-feedback-often = От тебя уже пришло несколько отзывов. Следующий можно отправить через час.
command-feedback = Написать владельцу бота
command-admin = Отчёт, группы и резервные копии

## /admin

owner-report-title = 🐾 <b>Котобот { $version }</b>
owner-report-periods = <i>сегодня · за 7 дней · всего</i>
owner-report-groups = 👥 Группы: <b>{ $today } · { $week } · { $total }</b>
owner-report-people = 👤 Люди: <b>{ $today } · { $week } · { $total }</b>
owner-report-finished = 🏁 Сыграно игр: <b>{ $today } · { $week } · { $total }</b>
owner-report-running = 🎲 Идёт игр: <b>{ $count }</b>
owner-report-load = 📨 Лимит Telegram занят на <b>{ $percent }%</b>
owner-report-backup = 💾 Возраст последней копии: { $age }
owner-report-no-backup = 💾 Резервной копии ещё нет
owner-report-backup-failed = ⚠️ Сделать новую копию не удалось
owner-report-daily-backup = 📬 Присылаю копию каждый день
owner-report-open = 🔓 Новые группы играют сразу
owner-report-approval = 🔐 Новые группы ждут одобрения
owner-chart-people = Люди по дням
owner-chart-games = Сыгранные игры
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
owner-list-by-id = Человека или группу можно открыть по ID: <code>/admin 12345</code>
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
owner-card-left = 🚪 Выхожу из группы. Её участники могут добавить меня снова.
owner-button-approve = ✅ Одобрить
owner-button-leave = 🚪 Выйти
owner-button-ban = 🚫 Забанить
owner-button-ban-group = 🚫 Бан группы
owner-button-unban = ✅ Снять бан
owner-feedback = 💌 <b>Отзыв</b>
owner-quote = <blockquote>{ $text }</blockquote>
refusal-admin-id = После /admin нужен ID человека или группы, например: /admin 12345
refusal-ban-owner = Владельца забанить нельзя.

## Backups

owner-backup-warning =
    💾 <b>Резервная копия</b>

    В ней имена и ID игроков, их статистика и <b>карты игроков во всех идущих играх</b>. Файл не зашифрован и останется на серверах Telegram. Токена в нём нет.
owner-button-send-backup = 📎 Прислать сейчас
owner-button-daily-on = 📬 Присылать каждый день
owner-button-daily-off = 🔕 Больше не присылать
toast-sending-backup = Делаю копию…
owner-backup-caption = 💾 Копия от { $time } UTC. В ней имена игроков и их карты, поэтому никому её не пересылай. Загрузить её: <code>kotobot restore --replace ФАЙЛ</code>
owner-backup-large = Копия больше 50 МБ, такие файлы Telegram от ботов не принимает. Сделай её на сервере: <code>kotobot backup ФАЙЛ</code>

## Alerts

owner-alert-crash = 🔁 Я перезапустился после сбоя{ $count ->
    [1] {""}
   *[other] {" "}(сбоев: { $count })
}. Игры продолжаются.
owner-alert-telegram = 📡 Не было связи с Telegram: { $time }{ $count ->
    [1] {""}
   *[other] {" "}в сумме (обрывов: { $count })
}. Таймеры были остановлены.
owner-alert-store = 🗄 Не работало хранилище: { $time }{ $count ->
    [1] {""}
   *[other] {" "}в сумме (сбоев: { $count })
}. Игры продолжаются.
owner-alert-store-now = 🗄 Хранилище не работает уже минуту, игры приостановлены. Проверь Redis и место на диске.
owner-alert-broken = 🐞 Из-за ошибки закрыто столов: { $count }. Подробности в журнале, ищи <code>{ $detail }</code>.
owner-alert-aside = 📦 Отложено повреждённых записей: { $count }. Их покажет <code>kotobot aside</code>.
owner-alert-backup = 💾 Не удалось сделать резервную копию: { $detail }
owner-alert-hands = 🙈 Сервер Bot API показал всей группе сообщение для одного игрока. Я удалил его и теперь раздаю карты только в личку. Проверьте TELEGRAM_API_URL: нужен Bot API 10.3 или новее. Потом перезапустите меня.
owner-alert-disk = 💽 Диск почти полон. Свободно в { $detail }
owner-alert-rival = 👯 С моим токеном запущен ещё один экземпляр бота, и часть нажатий достаётся ему. Останови его или смени токен у @BotFather.
owner-alert-empty =
    🚨 Хранилище оказалось пустым: пропали игры, статистика и баны. Чтобы вернуть их, останови бота и выполни:
    <code>{ $detail }</code>
owner-alert-empty-no-backup = 🚨 Хранилище оказалось пустым: пропали игры, статистика и баны. На этом сервере их резервной копии нет. Если она есть у тебя, останови бота и выполни <code>kotobot restore --replace ФАЙЛ</code>.

## What may lose data. The terminal shows these too, so they have no markup and address nobody.

owner-warning = ⚠️ { $text }
risk-unsaved = Redis не сохраняет данные на диск ({ $detail }).
risk-unsaved-fix = Нужно дать Redis право записи в его папку и разрешить боту INFO и BGSAVE либо выполнить: redis-cli config set appendonly yes && redis-cli config rewrite. Если данные сохраняет сам хостинг или их не жалко, можно задать ACCEPT_DATA_LOSS=true.
risk-rarely-saved = Перерыв между снимками Redis — { $time }. При сбое ходы за это время пропадут.
risk-rarely-saved-fix = Redis слишком велик для частых снимков. Нужно выполнить: redis-cli config set appendonly yes && redis-cli config rewrite
risk-eviction = Когда у Redis кончится память, он начнёт стирать игры ({ $detail }).
risk-eviction-fix = Нужно выполнить: redis-cli config set maxmemory-policy noeviction && redis-cli config rewrite
risk-temporary-store = Похоже, игры хранятся на временном диске ({ $detail }).
risk-temporary-store-fix = Перезагрузка или обновление могут их стереть. Нужно указать в DATA_DIR постоянную папку или задать REDIS_URL.
risk-temporary-backups = Похоже, резервные копии хранятся на временном диске ({ $detail }).
risk-temporary-backups-fix = Нужно указать в BACKUP_DIR постоянную папку или включить их ежедневную отправку: /admin, затем «Копия».
