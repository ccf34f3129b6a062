### Everything that belongs to no game. Refusals, toasts and buttons hold no markup.
### $at is "@botname" in a group and empty in a private chat.

nameless = Инкогнито
untitled = Без названия

## Greetings and help

description = Веду настольные игры прямо в чате: «Взрывные котята», «Кошкин дом» и «Горный король». Играй с друзьями в группе или с роботами здесь. Жми «Старт»!
greeting = 🐾 <b>Мяу! Я Котобот.</b> Веду настольные игры прямо в чате:
catalogue-line = • <b>{ $game }</b>. { $pitch }
greeting-how = Жмите кнопку или пишите /newgame{ $at }. Правила объясню по дороге.
welcome-how = Добавь меня в группу с друзьями — или сыграй с роботами прямо здесь. В первой игре буду подсказывать.
help-group =
    🐾 <b>Как тут играть</b>
    /newgame{ $at } — собрать стол. Дальше всё делается кнопками.

    <b>До игры</b>
    /join{ $at } — сесть за стол
    /addbot{ $at } — посадить робота
    /startgame{ $at } — начать

    <b>В игре</b>
    /table{ $at } — показать стол
    /hand{ $at } — прислать мои карты в личку
    /leave{ $at } — выйти
    /kick{ $at } — убрать игрока
    /endgame{ $at } — закончить игру
    Убирать и заканчивать могут админы и ведущий — тот, кто первым сел за стол.

    <b>Ещё</b>
    /rules{ $at } — правила
    /top{ $at } — чемпионы чата
    /stats{ $at } — мои успехи
    /settings{ $at } — темп и язык
    /forget{ $at } — стереть мои данные
help-private =
    🐾 <b>Как тут играть</b>
    С друзьями: добавь меня в группу и напиши там /newgame. Стол будет в группе, а твои карты — здесь.

    /newgame — сыграть с роботами прямо здесь
    /hand — показать мои карты ещё раз
    /endgame — закончить игру с роботами
    /rules — правила
    /stats — мои успехи
    /settings — язык (language) и приглашения
    /forget — стереть мои данные

command-newgame = Новая игра
command-join = Сесть за стол
command-startgame = Начать игру
command-addbot = Посадить робота
command-table = Показать стол
command-hand = Показать мои карты
command-leave = Выйти из игры
command-kick = Убрать игрока
command-endgame = Закончить игру
command-rules = Правила
command-stats = Мои успехи
command-top = Чемпионы чата
command-settings = Настройки
command-forget = Стереть мои данные
command-help = Как тут играть

## The lobby

lobby-title = 🎲 <b>{ $game }</b>
lobby-seated = <b>За столом { $count } из { $most }:</b>
lobby-person = • { $name }
lobby-awaited = • { $name } ⏳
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
lobby-ready = Все в сборе? Начать может любой за столом.
lobby-need-more = Ждём ещё кого-нибудь. Некого позвать — посадите робота.
lobby-add-computer = Посади хотя бы одного робота — и можно начинать.
lobby-switch = 🔄 — сменить игру.
lobby-option-on = ✅ <b>{ $option }</b>. { $about }
lobby-option-off = ⬜ <i>{ $option }</i>. { $about }
seated-by-link = 🐾 Готово, ты за столом: «{ $game }» в группе «{ $title }». Возвращайся туда — а я напишу, когда игра начнётся.
spellings-strong = сильный, сильного, сложный
kick-whom = Кого убрать из-за стола?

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
button-remove = ➖ Убрать: { $name }
button-game = 🔄 { $game }
button-on = ✅ { $label }
button-off = ⬜ { $label }
button-no-role = Уже не хочу
button-open-bot = 💬 Открыть бота
button-cancel = Отмена
button-again = 🔁 Сыграть ещё
button-recap = 🔍 Как было на самом деле
button-pick = 🎲 Выбрать игру и соперников
button-call-me = 🔔 Позови меня в следующий раз
button-no-calls = 🔕 Больше не звать
button-return = ↩️ Вернуться в игру
button-forget = 🗑 Стереть

## Around a game

hand-title = <i>👥 { $title }</i>
hand-closed = Эта игра закрыта без победителя.
hand-away = 🤖 Пока тебя нет, за тебя играет робот. Место твоё — возвращайся!
hand-gone = Ты больше не за этим столом.
hand-group-muted = 🔇 Мне сейчас нельзя писать в группу. Играем здесь!
paused-muted = 🔇 Мне нельзя писать в группу, поэтому игра на паузе. Попроси админа вернуть мне слово или открыть тему.
hint = 💡 <i>{ $hint }</i>
nudge-hand = ⏰ <b>Ждём тебя!</b> Ещё немного — и я схожу за тебя.
nudge-group =
    ⏰ { $names }, { $count ->
        [1] ждём тебя!
       *[other] ждём вас!
    }
hand-held-up =
    📡 { $names }, Telegram пока не пропускает мои сообщения { $count ->
        [1] тебе
       *[other] вам
    } в личку. Ждём: время не идёт, а я пробую снова.
player-unreachable = 📵 { $name }, я не могу написать тебе в личку. Открой бота и нажми «Старт» — карты вернутся. А игра пока идёт дальше.

departed-left = 🚪 { $name } выходит из игры.
departed-silent = 💤 { $name } молчит три хода подряд и выходит из игры.
departed-kicked = 🚪 { $name } покидает стол не по своей воле.
departed-vanished = 👻 { $name } исчезает из игры.
departed-replaced = Место занимает робот.
departed-finishing = Людей в игре не осталось — роботы быстро доиграют.

closed-ended = 🛑 Игра остановлена. В статистику она не идёт.
closed-idle = 💤 Никто не начал игру, и я убрал стол. Соберёмся ещё раз?
closed-empty = 🪑 Все встали из-за стола, и я его убрал.
closed-abandoned = 💤 Игра слишком долго стояла без движения, и я её закрыл.
closed-removed = 🛑 Игра закрыта: меня убрали из группы или удалили её тему.
closed-broken = 🙀 У меня что-то сломалось, и эту игру пришлось закрыть. Простите! В статистику она не идёт.

## Toasts

toast-seated = Ты за столом!
toast-open-bot = Открой личку с @{ $bot } и нажми «Старт», чтобы я мог тебе писать.
toast-left = Ты больше не за столом.
toast-started = Начинаем!
toast-dealt = Начинаем! Карты — в личке с ботом.
toast-computer-seated = { $name } садится за стол.
toast-done = Готово.
toast-on = Включено.
toast-off = Выключено.
toast-recap = Раскрываю карты…
toast-kept = Хорошо, ничего не стираю.

## Refusals

refusal-old-button = Эта кнопка устарела. Посмотри на самое свежее сообщение.
refusal-already-done = Уже сделано.
refusal-no-such-table = Этого стола больше нет. Новая игра — /newgame{ $at }
refusal-no-table = Здесь сейчас не играют. Собрать стол — /newgame{ $at }
refusal-in-group = Эта команда работает там, где идёт игра, — напиши её в группе. А сыграть здесь с роботами — /newgame{ $at }
refusal-top-in-group = Чемпионы у каждой группы свои — напиши /top там. Твои успехи — /stats
refusal-game-over = Эта игра уже закончилась.
refusal-not-started = Игра ещё не началась.
refusal-started = Игра уже идёт. Садись в следующую!
refusal-table-busy = Здесь уже идёт игра. Показать её — /table{ $at }, закончить — /endgame{ $at }
refusal-lobby-open = Стол уже собирается, и ты за ним. Другую игру можно выбрать кнопкой 🔄.
refusal-bystander = Ты не за этим столом. Садись в следующую игру!
refusal-away = За тебя сейчас играет робот. Сначала нажми «Вернуться в игру».
refusal-sit-first = Сначала сядь за стол — кнопка «Я играю».
refusal-seated = Ты уже за столом.
refusal-not-seated = Тебя нет за этим столом.
refusal-no-return = В эту игру уже не вернуться. Садись в следующую!
refusal-full = Все места заняты. Садись в следующую игру!
refusal-too-few = Маловато игроков: нужно хотя бы { $least }. Позови друга или посади робота.
refusal-too-many-for-game = В той игре мест только { $most }, а вас больше.
refusal-too-many-tables = Ты уже за { $most } столами — больше нельзя. Доиграй где-нибудь или выйди.
refusal-awaited = Пока не могу раздать карты. { $names }: нужно нажать «Открыть бота», а там — «Старт».
refusal-option-forced = Без этого на такую компанию не хватит карт.
refusal-leave-by-command = Игра уже началась. Выйти из неё — /leave{ $at }
refusal-host-only = Это могут админы чата и ведущий. Ведущий сейчас — { $name }.
refusal-admins-unknown = Telegram не говорит мне, кто здесь админ. Попробуй позже или сделай админом меня.
refusal-admins-only = Настройки меняют админы чата.
refusal-nobody-to-kick = Убирать некого.
refusal-not-yours = Эта кнопка не для тебя.
refusal-recapped = Уже рассказал — листай ниже.
refusal-no-hands = У тебя сейчас нет карт. Сыграть с роботами — /newgame
refusal-game-without-hands = В этой игре нет карт на руках: всё видно на столе.
refusal-dead-link = Этот стол уже закрыт. Собери новый в группе — или сыграй здесь с роботами: /newgame
refusal-not-in-group = Этот стол в группе, где тебя нет. Сыграть здесь с роботами — /newgame
refusal-disguised-admin = Ты пишешь анонимно, и я не знаю, кто ты и куда слать карты. Отключи анонимность в правах админа и повтори.
refusal-disguised-channel = Ты пишешь от имени канала, а каналу карты не раздать. Напиши от своего имени.
refusal-unknown-game = Такой игры я не знаю. Есть вот какие: { $games }.
refusal-unknown-command = Не понял 🐾 Новая игра — /newgame{ $at }, всё остальное — /help{ $at }
refusal-too-many-regulars = В этой группе я зову уже слишком многих.
refusal-too-fast = Не так быстро, у меня лапки!
refusal-try-again = У меня заминка. Попробуй ещё раз через пару секунд.
refusal-failed = Ой, не получилось. Ничего не изменилось.

## Settings and invitations

settings-title = ⚙️ <b>Настройки чата</b>
settings-pace = Темп: <b>{ $pace }</b>. На ход — { $turn }, на ответ вне очереди — { $window }.
settings-language = Язык (language): <b>русский</b>.
settings-absent =
    Если игрок уходит или молчит три хода: <b>{ $absent ->
        [out] он выбывает
       *[computer] его подменяет робот
    }</b>.
settings-admins = Менять настройки могут админы.
settings-own-title = ⚙️ <b>Мои настройки</b>
settings-calls =
    { $count ->
        [0] На новые игры я тебя не зову. Включить можно кнопкой под итогом игры в группе.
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
calls-confirmed = 🔔 Договорились! Напишу в личку, когда в группе соберут новый стол.
calls-off = 🔕 Хорошо, больше не зову.

forget-ask = { $name }, стереть всё, что я о тебе помню? Пропадут статистика, рейтинг во всех чатах и настройки, а из идущих игр ты выйдешь. Вернуть будет нельзя.
forget-done = Готово, я всё забыл. Захочешь сыграть — познакомимся заново.

## Figures

stats-title = 📊 <b>{ $name }</b>: успехи во всех чатах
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
stats-streak = 🔥 Побед подряд: { $now }, рекорд — { $best }
top-title = 🏅 <b>Чемпионы чата: { $game }</b>
top-line = { $place } <b>{ $name }</b> — { $summary }
top-empty = В эту игру здесь ещё не играли. Первое место свободно: /newgame{ $at }
top-records = <b>Рекорды</b>
top-record = { $record } — { $name }
top-streak = 🔥 Побед подряд: { $count }
