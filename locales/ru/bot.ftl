### Everything that belongs to no game. Refusals, toasts and buttons hold no markup.
### $at is "@botname" in a group and empty in a private chat.

nameless = Инкогнито
stand-in = Робот 🤖
untitled = Без названия
anonymous-admin = Анонимный админ
title-with-topic = { $title } › { $topic }
said-to = <b>{ $name }</b>: { $text }

## Greetings and help

description = Веду настольные игры прямо в чате: «Взрывные котята», «Кошкин дом» и «Горный король». Играй с друзьями в группе или по ссылке, а можно с роботами. Жми «Старт»!
greeting = 🐾 <b>Мяу! Я Котобот.</b> Веду игры:
catalogue-line = • <b>{ $game }</b>. { $pitch }
catalogue-name = • { $game }
greeting-how = Начнём? /newgame{ $at }
welcome-how = Позови друзей по ссылке или выбери игру с роботами.
help-group =
    🐾 <b>Как тут играть</b>
    /newgame{ $at } — собрать стол. Дальше всё делается кнопками.

    Свои карты открывай кнопкой «Мои карты»: их увидишь только ты.

    /join{ $at } — сесть за стол или занять место в следующей игре
    /addbot{ $at } — посадить робота
    /startgame{ $at } — начать игру
    /table{ $at } — показать стол
    /hand{ $at } — прислать мои карты в личку
    /leave{ $at } — выйти из игры

    <b>Для админов и ведущего</b>
    Ведущий — тот, кто сел первым и ещё играет.
    /pause{ $at } — взять паузу
    /resume{ $at } — продолжить (может любой игрок)
    /kick{ $at } — убрать игрока
    /endgame{ $at } — остановить игру
    /newseason{ $at } — начать новый сезон (только админы)

    /rules{ $at } — правила
    /top{ $at } — чемпионы чата
    /stats{ $at } — моя статистика
    /settings{ $at } — настройки
    /forget{ $at } — стереть мои данные
help-private =
    🐾 <b>Как тут играть</b>
    С друзьями: отправь им ссылку или добавь меня в вашу группу и напиши там /newgame.

    /invite — позвать друзей по ссылке
    /newgame — сыграть с роботами прямо здесь
    /hand — показать мои карты ещё раз
    /talk — подколоть соперников или выключить разговор
    /leave — выйти из-за стола
    /pause, /kick, /newlink, /endgame — для ведущего: пауза, убрать игрока, сменить ссылку, остановить игру
    /rules — правила
    /stats — моя статистика
    /settings — язык (language), картинки, подсказки
    /forget — стереть мои данные
help-feedback = /feedback{ $at } — написать владельцу бота

command-newgame = Новая игра
command-join = Сесть за стол
command-startgame = Начать игру
command-addbot = Посадить робота
command-table = Показать стол
command-hand = Показать мои карты
command-leave = Выйти из игры
command-kick = Убрать игрока
command-endgame = Остановить игру
command-rules = Правила
command-stats = Моя статистика
command-top = Чемпионы чата
command-newseason = Начать новый сезон
command-settings = Настройки
command-forget = Стереть мои данные
command-help = Как тут играть

## The lobby

lobby-title = 🎲 <b>{ $game }</b>
lobby-choices = ✅ { $choices }
lobby-variants = <b>С вариантами веселее:</b>
lobby-series = До трёх побед
lobby-pace =
    { $pace ->
        [fast] Быстрый темп
       *[slow] Неспешный темп
    }
lobby-seated = <b>За столом { $count } из { $most }</b>
lobby-person = • { $name }
mark-awaited = ⏳
mark-role = 👑
mark-time = 🐢
lobby-computer =
    • { $name } · { $level ->
        [strong] сильный робот
       *[easy] простой робот
    }
lobby-open-bot =
    ⏳ { $names }, карты придут в личку. { $count ->
        [1] Нажми «Открыть бота», а там — «Старт».
       *[other] Нажмите «Открыть бота», а там — «Старт».
    }
lobby-expected =
    🔁 Реванш! { $count ->
        [1] Ждём только тебя, { $names }. Жми «Я играю» — и начнём.
       *[other] Ждём: { $names }. Жмите «Я играю»: начну, как только все сядут.
    }
lobby-held =
    🙋 { $names }, { $count ->
        [1] твоё место ждёт. Жми «Я играю».
       *[other] ваши места ждут. Жмите «Я играю».
    }
lobby-also-called = 🙋 Зовём за стол: { $names }
lobby-starts-itself = 🔁 После этого реванш начнётся сам.
lobby-ready = Все в сборе? Жмите «Начать».
lobby-ready-alone = Можно начинать!
lobby-need-more = Ждём игроков. Некого позвать? Посади робота.
lobby-add-computer = Посади робота или позови друзей.
lobby-computers = Простой робот ошибается, а сильный 🧠 считает карты и шансы.
lobby-series-about = «До трёх побед» — серия игр, пока кто-нибудь не выиграет трижды.
lobby-clocks = Уберу стол, если он простоит без дела { $idle }.
lobby-option-on = ✅ <b>{ $option }</b>. { $about }
lobby-option-off = ⬜ <i>{ $option }</i>. { $about }
seated-by-link = 🐾 Готово, ты за столом: «{ $game }» в группе «{ $title }». Когда игра начнётся, пришлю карты сюда.
seated-in-group = 🐾 Готово, ты за столом: «{ $game }» в группе «{ $title }». Возвращайся туда: вся игра идёт там.
left-out = ⏳ Начали без вас: { $names }. Чтобы сыграть в следующий раз, откройте бота и нажмите «Старт».
spellings-easy = простой, простого, лёгкий, лёгкого, слабый, слабого
spellings-strong = сильный, сильного, сложный, сложного, умный, умного
kick-whom = Кого убрать из-за стола?
kick-warning = Если убрать того, кто ещё играет, в этой игре никто не победит. Выбывшие получат поражение. Ты тоже, если сидишь за столом.
stop-vote-about =
    🛑 { $name } предлагает остановить игру.
    Если согласны все, кто ещё играет, она им не засчитается. Ведущий может остановить игру и без согласия, но получит поражение.
stop-vote = { $names }, остановимся?
stop-declined = ▶️ Играем дальше: { $name } против остановки.

computer-name-1 = Лиска 🦊
computer-name-2 = Ухух 🦉
computer-name-3 = Потап 🐻
computer-name-4 = Бамбук 🐼
computer-name-5 = Квакша 🐸
computer-name-6 = Осип 🐙
computer-name-7 = Шуршик 🦝
computer-name-8 = Пиня 🐧
computer-name-9 = Серый 🐺
computer-name-10 = Хома 🐹

## Buttons

button-new-game = 🎲 Новая игра
button-solo = ▶️ { $game }
button-add-to-group = 👥 Добавить бота в группу
button-join = 🙋 Я играю
button-leave = 🚪 Выйти
button-start = ▶️ Начать
button-start-without = ▶️ Начать без ⏳
button-rules = 📖 Правила
button-add-easy = ➕ Простой робот
button-add-strong = ➕ Сильный робот
button-remove =
    ➖ { $name }{ $level ->
        [strong] { " " }🧠
       *[easy] { "" }
    }
button-panel-computers = 🤖 Роботы
button-panel-games = 🔄 Другая игра
button-panel-options = 🧩 Варианты
button-panel-more = Темп и прочее
button-fold = ‹ Свернуть
button-next-page = Ещё ({ $page }/{ $pages }) ›
button-keep-open = ⏱ Не убирать стол
button-wait-longer = 🐢 Жди меня
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-no-role = Уже не хочу
button-open-bot = 💬 Открыть бота
button-language = 🌐 { $name }
button-cancel = Отмена
button-stop-agree = 🤝 Да, хватит
button-stop-decline = ▶️ Нет, играем
button-stop-alone = 🏳 Сдаться и остановить
button-again = 🔁 Сыграть ещё
button-recap = 🔍 Как было
button-pick = 🎲 Выбрать игру и соперников
button-call-me = 🔔 Звать меня на новые игры
button-no-calls = 🔕 Больше не звать
button-return = ↩️ Вернуться в игру
button-cards = 🃏 Мои карты
button-to-private = В личку
button-more = Ещё…
button-close = ✖️ Закрыть
button-bets = 🔮 Ставка
button-bet = 🔮 { $name }
button-next-game = В следующую
button-to-group = 👥 Назад в группу
button-achievements = 🎖 Достижения
button-forget = 🗑 Стереть
button-new-season = 👑 Начать новый сезон

## Around a game

hand-title = <i>👥 { $title }</i>
hand-title-linked = <i>👥 { $title }</i> · <a href="{ $url }">в группу</a>
hand-in-group = <i>Видишь только ты</i> · <a href="{ $url }">в личку</a>
hands-off = Карты сейчас приходят только в личку.
cards-moved = Кнопки обновились. Карты теперь под кнопкой «Мои карты»: их видишь только ты.
ephemeral-probe = Секунду…
popup-hand-missing = Карт не видно в чате? Нажми «В личку».
popup-hands-off = Чтобы сыграть карту, нажми «В личку».
toast-page-shown = Смотри ниже. Не видно? Есть /rules и /help
hand-closed = Эта игра закрыта без победителя.
hand-away = 🤖 Пока тебя нет, за тебя играет робот. Место твоё — возвращайся!
hand-gone = Ты больше не за этим столом.
hand-group-muted = 🔇 Мне сейчас нельзя писать в группу. Играем здесь!
paused-muted = 🔇 Мне нельзя писать в группу, поэтому игра на паузе. Попроси админа разрешить мне сообщения или открыть тему.
hint = 💡 <i>{ $hint }</i>
nudge-hand = ⏰ <b>Ждём тебя!</b> Скоро сделаю ход сам.
nudge-group =
    ⏰ { $names }, { $count ->
        [1] ждём тебя!
       *[other] ждём вас!
    }
hand-held-up =
    📡 { $names }, Telegram пока не пропускает мои сообщения { $count ->
        [1] тебе
       *[other] вам
    } в личку. Таймер остановлен, я пробую снова.
player-unreachable = 📵 { $name }, я не могу писать тебе в личку. Открой бота и нажми «Старт» — пришлю карты туда. А игра пока идёт дальше.

departed-left = 🚪 { $name } выходит из игры.
departed-silent = 💤 { $name } молчит три хода подряд и выходит из игры.
departed-kicked = 🚪 Из-за стола убрали игрока: { $name }.
departed-kicked-by = 🚪 { $by } убирает из-за стола игрока: { $name }.
departed-vanished = 👻 { $name } исчезает из игры.
departed-replaced = Место занимает робот.
departed-finishing = Людей в игре не осталось, и роботы быстро доиграют.
came-back = ↩️ { $name } снова в игре, робот уступает место.
place-kept = Место в следующей игре за тобой. Позову, когда соберут стол.
place-given-up = Хорошо, место в следующей игре больше не держу.
bets-offer = 🔮 Зрители и выбывшие, угадайте победителя:
bets-offer-hand = 🔮 Угадай, кто победит:
bet-placed = 🔮 Твоя ставка — { $name }. Итог объявлю в группе.
way-back = 👋 { $name }, мы здесь!
way-back-shown = Я упомянул тебя в группе «{ $title }». Ищи её в списке чатов по значку @.

closed-ended = 🛑 Игра остановлена.
closed-ended-by = 🛑 { $name } останавливает игру.
closed-lobby = 🪑 Стол убран.
closed-lobby-by = 🪑 { $name } убирает стол. Соберёмся в другой раз?
closed-idle = 💤 Никто не начал игру, и я убрал стол. Соберёмся ещё раз?
closed-empty = 🪑 За столом никого не осталось, и я его убрал.
closed-empty-by = 🪑 { $name } встаёт из-за стола. Больше никого нет, и я его убрал.
closed-abandoned = 💤 В игре слишком долго никто не ходил, и я её закрыл.
closed-removed = 🛑 Игра закрыта: меня убрали из группы или удалили её тему.
closed-broken = 🙀 У меня что-то сломалось, и эту игру пришлось закрыть. Простите!
counts-for-nobody = Игра никому не засчитана.
counts-as-loss =
    { $count ->
        [1] Поражение получает
       *[other] Поражение получают
    } { $names }. Остальным игра не засчитана.

## Toasts

toast-seated = Ты за столом! Игра — «{ $game }».
toast-open-bot = Открой личку с @{ $bot } и нажми «Старт», чтобы я мог тебе писать.
toast-left = Ты больше не за столом.
toast-started = Начинаем!
toast-dealt = Начинаем! Карты уже в личке с ботом.
toast-dealt-here = Начинаем! Жми «Мои карты».
toast-series = Играем до трёх побед.
toast-kept-open = Хорошо, стол простоит { $time }.
toast-bets-offered = Выбери победителя в сообщении ниже.
toast-bet = Ставка принята: { $name }.
toast-computer-seated = { $name } садится за стол.
toast-done = Готово.
toast-on = Включено.
toast-off = Выключено.
toast-recap = Рассказываю, как было.
toast-kept = Хорошо, ничего не стираю.
toast-season-goes-on = Хорошо, сезон продолжается.
toast-vote-lapsed = Это предложение устарело. Играем!

## Refusals

refusal-old-button = Эта кнопка устарела. Посмотри на самое свежее сообщение.
refusal-already-done = Уже сделано.
refusal-no-such-table = Этого стола больше нет. Новая игра — /newgame{ $at }
refusal-no-table = Здесь сейчас не играют. Собрать стол — /newgame{ $at }
refusal-in-group = Здесь сейчас нет стола. Если игра в группе, напиши команду там. Позвать друзей — /invite, сыграть с роботами — /newgame{ $at }
refusal-top-in-group = Чемпионы у каждой группы свои: напиши /top там. Твоя статистика — /stats
refusal-game-over = Эта игра уже закончилась.
refusal-not-started = Игра ещё не началась.
refusal-started = Игра уже идёт. Занять место в следующей — /join{ $at }
refusal-started-with-you = Игра уже началась, и ты в ней!
refusal-table-busy = Здесь уже идёт игра. Показать её — /table{ $at }, остановить — /endgame{ $at }
refusal-table-busy-join = Здесь уже идёт игра. Занять место в следующей — /join{ $at }
refusal-lobby-open = Стол уже собирается, и ты за ним.
refusal-other-lobby = Здесь уже собирают стол для игры «{ $game }». Жми «Я играю»: за столом можно выбрать и другую.
refusal-bystander = Ты не за этим столом. Занять место в следующей игре — /join{ $at }
refusal-away = За тебя сейчас играет робот. Сначала нажми «Вернуться в игру».
refusal-sit-first = Сначала сядь за стол — кнопка «Я играю».
refusal-seated = Ты уже за столом.
refusal-not-seated = Тебя нет за этим столом.
refusal-barred = Тебя убрали из-за этого стола. Сесть за него или в реванш нельзя: дождись нового стола.
refusal-full = Все места заняты. Когда игра начнётся, займи место в следующей.
refusal-no-seat-for-computer = Все места заняты, роботу сесть некуда.
refusal-queue-full = В следующей игре уже заняты все места.
refusal-too-few-are-back = Игроков пока мало. Подожди, когда сядет кто-нибудь ещё.
refusal-too-few = Игроков пока мало: нужно хотя бы { $least }. Позови друга или посади робота.
refusal-too-many-for-game = Для этой игры вас слишком много: мест в ней только { $most }.
refusal-too-many-tables = Ты уже за { $most } столами — больше нельзя. Доиграй где-нибудь или выйди.
refusal-too-many-openings = Открывать стол можно не чаще { $most } раз в минуту. Подожди немного.
refusal-stale = Меня долго не было, и эта команда устарела. Если ещё хочется сыграть — /newgame{ $at }
refusal-late = Команду отправили ещё до этой игры, поэтому я её пропустил. Если она всё ещё нужна, повтори: { $command }
refusal-other-topic = Админы просили играть только в одной теме: { $url }
refusal-bet-placed = Твоя ставка уже сделана: { $name }.
refusal-bet-while-playing = Ты ещё в игре! Ставят зрители и те, кто выбыл.
refusal-bet-is-out = Этому игроку уже не победить. Выбери другого.
refusal-bets-closed = Ставки на эту игру закрыты.
refusal-awaited = Пока не могу раздать карты. { $names }: нужно нажать «Открыть бота», а там — «Старт».
refusal-option-forced = Без этого варианта на всех не хватит карт.
refusal-leave-by-command = Игра уже началась. Выйти из неё — /leave{ $at }
refusal-host-only = Это могут админы чата и ведущий. Ведущий сейчас — { $name }.
refusal-not-a-voter = Это решают те, кто ещё в игре.
refusal-no-host = За столом не осталось людей, так что это могут только админы чата.
refusal-admins-unknown = Telegram не говорит мне, кто здесь админ. Попробуй позже или сделай админом меня.
refusal-admins-only = Настройки меняют админы чата.
refusal-season-in-group = Сезоны у каждой группы свои — напиши /newseason там.
refusal-season-admins-only = Новый сезон начинают админы чата.
refusal-no-champions = Пока ни у кого нет рейтинга, и короновать некого. Сначала сыграйте друг с другом.
refusal-nobody-to-kick = Убирать некого.
refusal-not-yours = Эта кнопка не для тебя.
refusal-recapped = Я уже рассказал, как было: посмотри ниже.
refusal-no-recap = Увы, ход этой игры я восстановить не могу.
refusal-no-hands = У тебя сейчас нет карт. Сыграть с роботами — /newgame
refusal-game-without-hands = В этой игре нет карт на руках: всё видно на столе.
refusal-dead-link = Этот стол уже закрыт. Собери новый в группе — или сыграй здесь с роботами: /newgame
refusal-not-in-group = Этот стол в группе, где тебя нет. Позвать друзей по ссылке — /invite, сыграть с роботами — /newgame
refusal-disguised-admin = Ты пишешь анонимно, и я не знаю, кто ты и куда слать карты. Отключи анонимность в правах админа и повтори.
refusal-disguised-channel = Ты пишешь от имени канала, а каналу карты не раздать. Напиши от своего имени.
refusal-unknown-game = Такой игры я не знаю. Выбери из этих: { $games }.
refusal-unknown-option = Такого варианта в этой игре нет. Выбери из этих: { $options }.
refusal-rival-options = Эти варианты не сочетаются, выбери один: { $options }.
refusal-unknown-level = Такого робота у меня нет. Выбери из этих: { $levels }.
refusal-unknown-command = Такой команды я не знаю. Новая игра — /newgame{ $at }, все команды — /help{ $at }
refusal-too-many-regulars = Список приглашений этой группы заполнен.
refusal-too-fast = Не так быстро, у меня лапки!
refusal-try-again = У меня заминка. Попробуй ещё раз через пару секунд.
refusal-failed = Ой, не получилось. Ничего не изменилось.

## Settings and invitations

settings-title = ⚙️ <b>Настройки чата</b>, их меняют админы
settings-pace =
    Темп <b>{ $pace ->
        [fast] быстрый
        [slow] неспешный
       *[ordinary] обычный
    }</b>: на ход { $turn }.
settings-language = Язык (language): <b>русский</b>.
settings-absent =
    Кто ушёл или пропустил три хода, { $absent ->
        [out] тот <b>выбывает</b>
       *[computer] того <b>подменяет робот</b>
    }.
settings-topic =
    Играем <b>{ $topic ->
        [this] только в этой теме
        [other] только в другой теме
       *[any] в любой теме
    }</b>.
wait-longer-about = 🐢 Не успеваешь сказать «Неть»? Нажми «Жди меня».
wait-longer-on = 🐢 Буду ждать твоего «Неть» дольше во всех играх, которые ещё не начались. Отменить можно этой же кнопкой.
wait-longer-off = Хорошо, в новых играх жду твоего «Неть» столько же, сколько у всех.
hints-on = 💡 Снова буду подсказывать, как в первый раз.
settings-pictures-on = Карты присылаю <b>картинками</b>.
settings-pictures-off = Карты присылаю <b>текстом</b>, без картинок.
settings-own-title = ⚙️ <b>Мои настройки</b>
settings-calls =
    { $count ->
        [0] На новые игры я тебя не зову. Попросить об этом можно в группе, кнопкой под итогом игры.
        [one] Зову тебя на новые игры в { $count } группе.
       *[other] Зову тебя на новые игры в { $count } группах.
    }
settings-own-rest = Темп игры настраивается в самой группе.
setting-pace-fast = Быстрый
setting-pace-ordinary = Обычный
setting-pace-slow = Неспешный
setting-language-ru = Русский
setting-language-en = English
setting-absent-computer = Робот подменяет
setting-absent-out = Игрок выбывает
setting-topic-any = В любой теме
setting-topic-this = В этой теме
setting-own-pictures = Карты картинками
setting-own-time = Жди меня
setting-own-hints = 💡 Снова подсказывать
names-and = { $others } и { $last }
duration-seconds =
    { $count } { $count ->
        [one] секунда
        [few] секунды
       *[many] секунд
    }
duration-minutes =
    { $count } { $count ->
        [one] минута
        [few] минуты
       *[many] минут
    }
duration-hours =
    { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }

call-lobby-open = 🔔 В группе «{ $title }» собирают стол: <b>{ $game }</b>. Сыграешь?
calls-confirmed = 🔔 Договорились! Буду писать тебе в личку, когда в группе собирают новый стол.
calls-switched-on = { calls-confirmed } Отменить можно этой же кнопкой.
calls-once = 🔔 Договорились! Один раз напишу в личку, когда в группе соберут новый стол.
calls-off = 🔕 Хорошо, больше не зову.

forget-ask = { $name }, стереть всё, что я о тебе помню? Пропадут статистика, рейтинг во всех чатах, достижения и настройки, а из идущих игр ты выйдешь. Отменить это ты не сможешь.
forget-done = Готово, я всё забыл. Из резервных копий на сервере твои данные исчезнут в течение { $days } дней. Копии, которые владелец бота хранит у себя, я стереть не могу.

## Statistics and results

stats-title = 📊 <b>{ $name }</b>: статистика во всех чатах
stats-title-here = 📊 <b>{ $name }</b>: статистика в этом чате
stats-empty = 📊 { $name }, у тебя пока нет законченных игр. Исправим? /newgame{ $at }
stats-game = <b>{ $game }</b>
stats-games =
    { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    } в { $games } { $games ->
        [one] игре
       *[other] играх
    }
stats-rating = рейтинг { $rating }
stats-everywhere = Во всех чатах: { $summary }
stats-achievements = 🎖 { $count } из { $most }: { $titles }
stats-nemesis =
    😼 Заклятый соперник — <b>{ $name }</b>: обходит тебя в { $count } { $count ->
        [one] игре
       *[other] играх
    } из { $games }
achievements-title = 🎖 <b>{ $name }</b>: достижения в игре «{ $game }»
achievement-held = ✅ <b>{ $title }</b>. <i>{ $about }</i>
achievement-open = 🔒 { $title }. <i>{ $about }</i>
stats-streak = 🔥 Побед подряд: { $now }, рекорд — { $best }
top-title = 🏅 <b>Чемпионы чата: { $game }</b>
top-season = Сезон { $number }
top-rated = <b>По рейтингу.</b> Он растёт не только от побед, но и когда обходишь других.
top-unrated = <b>Пока без рейтинга.</b> Он меняется только в играх против людей.
top-month = <b>В этом месяце</b>, против людей
top-line = { $place } <b>{ $name }</b> · { $summary }
top-wins =
    { $wins } { $wins ->
        [one] победа
        [few] победы
       *[many] побед
    } из { $games }
top-empty = В эту игру здесь ещё не играли. Первое место свободно: /newgame{ $at }
top-empty-season = В этом сезоне ещё не играли. Первое место свободно: /newgame{ $at }
top-champions = <b>Чемпионы прошлых сезонов</b>
top-champion = 👑 Сезон { $number } — { $names }
top-records = <b>Рекорды</b>
top-record = { $record } — { $names }
top-streak = 🔥 Побед подряд: { $count }
top-guesses = 🔮 Угадано победителей: { $count }
season-leaders = 👑 <b>Сейчас впереди</b>
season-crown = { $game }: <b>{ $names }</b>, рейтинг { $points }
season-ask =
    Лидеры станут чемпионами, а рейтинги чата начнутся заново. Статистика и достижения останутся. Отменить это нельзя.

    Завершить сезон { $number }?
season-ended = 👑 <b>Чемпионы сезона { $number }</b>
season-begun = Сезон { $number } открыт: рейтинги начинаются заново!
result-not-counted = 🚪 Победа не в счёт: игрока убрали из-за стола.
result-absent-winners = 🤖 { $names }: доигрывал робот, так что победа не в счёт.
result-evening = 🌙 <b>Счёт вечера</b>, игра { $games }: { $score }
result-series = 🏁 <b>До трёх побед:</b> { $score }
result-series-won = 👑 Три победы! Серию берёт <b>{ $names }</b>
result-wins = { $name }{ "\u00A0" }{ $count }
result-no-wins = пока без побед
result-rating = 📈 { $name }: рейтинг { $points } (+{ $gain })
result-right-bets = 🔮 Ставка сыграла: { $names }
result-wrong-bets = 🙈 Ставка не сыграла: { $names }
result-award = 🎖 { $names } — <b>{ $title }</b>
result-award-about = <i>{ $about }</i>
