## The lobby

king-name = Горный король
king-spellings = король, горный король
king-pitch = Герои вместе идут на короля: атакуй, отбивайся, воскрешай друзей.
king-role = 👑 Хочу быть королём
king-option-rockfall = 🪨 Обвал
king-option-rockfall-spellings = обвал
king-option-rockfall-about = Камни торопят игру и уравнивают шансы: без них король почти не побеждает команду, а партия вдвое длиннее.
king-feat-damage = 💥 Нанесено урона: { $count }
king-feat-blocks = 🛡 Отбито ударов: { $count }
king-feat-revivals = 🌅 Воскрешений: { $count }

king-rules =
    ⛰ <b>Горный король</b> · от 2 до 6 игроков

    Один игрок — король, остальные — команда героев. Погиб король — побеждают все герои, даже павшие. Погибли все герои — побеждает король. Погибли все разом — победа за героями.

    У героя 2 ❤️ и 3 карты. У короля — столько же за каждого героя: против троих это 6 ❤️ и 9 карт. Карты выбирают в личке с ботом.

    <b>Раунд</b>
    Сначала по очереди ходят герои, потом король. Герои бьются с королём, а он — с одним из них на свой выбор. В свой ход сделай одно из трёх:
    • <b>Бой.</b> Выложи одну или несколько карт. Соперник увидит их и ответит своими. Добавить ничего нельзя, поэтому Защиту от ответного удара клади сразу.
    • <b>Обмен.</b> Предложи карты любому живому игроку: взамен дадут столько же или откажутся. Ход потрачен в любом случае.
    • <b>Пас.</b> Карты остаются у тебя.

    <b>Основные карты</b>
    ⚔️ <b>Атака</b> отнимает 1 ❤️. Только одна за бой.
    🛡 <b>Защита</b> отбивает одну Атаку в этом бою.
    🧪 <b>Исцеление</b> возвращает тебе 1 ❤️, но не выше начального.

    Сначала считаются удары, с обеих сторон разом, и лишь потом лечение: от смертельного удара оно не спасёт.

    <b>Конец раунда</b>
    Живые берут по 2 карты. У кого на руках стало больше 6, тот сбрасывает ровно 2.

    <b>Особые карты</b>
    <blockquote expandable>🪞 <b>Дубликат</b> повторяет любую твою карту в этом бою, а при ответе — и карту соперника. Так можно ударить дважды.
    🪖 <b>Доспехи</b> + Защита: +1 ❤️, даже если тебя не били.
    🌪 <b>Град ударов</b>: король кладёт столько Атак, сколько живых героев, и все в одного. Герою он бесполезен.
    🧛 <b>Вампиризм</b> + неотбитая Атака: 1 ❤️ соперника переходит к тебе.
    ✨ <b>Благословение</b> + Исцеление: +1 ❤️ всем живым, королю тоже.
    🔥 <b>Бог войны</b> + Атака: все твои удары в этом бою вдвое сильнее. Защита отбивает такой удар целиком.
    😱 <b>Чистый страх</b>: соперник сразу теряет 3 случайные карты.

    Карты, соединённые плюсом, клади в одном бою, иначе особая пропадёт впустую. Доспехи, Вампиризм и Благословение поднимают здоровье и выше начального. Всего в игре 24 ❤️: когда запас пуст, прибавки нет.</blockquote>

    <b>Гибель и воскрешение</b>
    Герой без ❤️ не ходит, но хранит свои карты. Друг вернёт его с 2 ❤️, выложив в бою три Исцеления или Благословение с Исцелением. Первым возвращается тот, кто ждёт дольше.

    <b>🪨 Обвал</b> (наше правило, его можно выключить перед игрой)
    <blockquote expandable>В первом раунде смертельные удары запрещены. Позже в конце каждого раунда все живые теряют ❤️: 1, 1, 2, 2, 3, а затем всё. Если героев 1–2, обвал начинается с 5-го раунда, если 3 — с 4-го, если 4–5 — с 3-го. Без обвала после 40-го раунда — ничья.</blockquote>

    Если время вышло, бот за тебя пасует, отбивается Защитами, отказывается от обмена или сбрасывает две новые карты.

## Cards

king-card-attack = Атака
king-card-defence = Защита
king-card-heal = Исцеление
king-card-duplicate = Дубликат
king-card-armour = Доспехи
king-card-hail = Град ударов
king-card-vampirism = Вампиризм
king-card-blessing = Благословение
king-card-god = Бог войны
king-card-fear = Чистый страх

# For buttons that stand three to a row.
king-short-attack = Атака
king-short-defence = Защита
king-short-heal = Лечение
king-short-duplicate = Дубль
king-short-armour = Доспехи
king-short-hail = Град
king-short-vampirism = Вампир
king-short-blessing = Благо
king-short-god = Бог
king-short-fear = Страх

# Painted on the cards too: two lines of about 14 letters, and no emoji.
king-does-attack = отнимает 1 ♥
king-does-defence = отбивает удар
king-does-heal = возвращает 1 ♥
king-does-duplicate = повторяет карту в бою
king-does-armour = с Защитой дают +1 ♥
king-does-hail = { $side ->
        [king] по Атаке за живого героя
        [duel] один на один бесполезен
       *[hero] полезен только королю
    }
king-does-vampirism = с Атакой крадёт 1 ♥
king-does-blessing = с Исцелением { $side ->
        [hero] +1 ♥, воскрешает
       *[king] всем +1 ♥
    }
king-does-god = удваивает урон Атак
king-does-fear = враг теряет 3 карты

king-picture-king = Король
king-picture-hero = Герой
king-picture-yours = Твои карты
king-picture-new = новая
king-picture-copy = копия
king-picture-empty = Карт нет
king-picture-revival = Снова в строю!
king-picture-rockfall = Обвал!
king-picture-won-king = Гора за королём!
king-picture-won-hero = Король повержен!

## The table

king-round = ⛰ <b>Горный король</b> · раунд { $round }
king-player = { $icon } { $name } ❤️{ $health } · { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
king-player-you = <b>Ты</b>
king-player-left = 🚪 { $name } — вне игры
king-threat-truce = <i>🕊 В первом раунде убивать нельзя</i>
king-threat-rockfall = <i>🪨 { $when ->
        [now] В конце раунда
       *[later] После { $round }-го раунда
    } { $damage ->
        [24] не выживет никто
       *[other] всем −{ $damage } ❤️
    }</i>
king-threat-draw = <i>⌛ После { $round }-го раунда — ничья</i>

king-status-hero = ⏳ Ходит <b>{ $name }</b>
king-status-king = ⏳ Ходит король — <b>{ $name }</b>
king-status-answer = ⏳ Отвечает <b>{ $name }</b>
king-status-reply = ⏳ { $name } предлагает обмен { $count } на { $count }. Решает <b>{ $other }</b>
king-status-discard = ⏳ Лишние карты { $count ->
        [1] сбрасывает
       *[other] сбрасывают
    } <b>{ $names }</b>

king-popup-clash =
    Один кладёт карты, другой отвечает.
    1. ⚔️ Атака отнимает 1 ❤️.
    2. 🛡 Защита отбивает одну Атаку.
    3. 🧪 Выжившие лечатся.
    Ходы делают в личке с ботом: нажми «Играть».
king-popup-bystander = Ты не за этим столом, так что карт у тебя нет. Приходи в следующую игру!
king-popup-empty = Карт нет. Живые берут по две в конце раунда.

## What happened

king-news-round = 🔔 Начинается { $round }-й раунд
king-news-pass = 💤 { $name } пасует
king-news-trade = 🔄 { $name } и { $other } меняются: { $count } на { $count }
king-news-no-trade = 🔄 { $name } предлагает обмен { $count } на { $count }, но { $other } отказывается
king-news-rockfall = 🪨 <b>Обвал!</b> { $damage ->
        [24] Гора рушится целиком.
       *[other] Всем живым −{ $damage } ❤️.
    }
king-news-buried = { $count ->
        [1] Погибает
       *[other] Погибают
    } { $names }
king-news-left = 🚪 { $name } покидает гору
king-own-draw = 📥 Ты берёшь: { $gained }
king-own-discard = 🗑 Ты сбрасываешь: { $lost }
king-own-fear = 😱 Страх отнимает у тебя: { $lost }
king-own-trade = 📥 Ты отдаёшь: { $lost }. Получаешь: { $gained }

king-clash-laid = { $name }: { $cards }
king-clash-brief = { $name }: { $opening } — { $other }: { $answer }
king-clash-net = ▸ { $result }
king-clash-no-cards = без ответа
king-net-loss = { $names } −{ $amount } ❤️
king-net-gain = { $names } { $count ->
        [1] +{ $amount }
       *[other] по +{ $amount }
    } ❤️
king-net-death = { $names } { $count ->
        [1] погибает
       *[other] погибают
    }
king-net-revival = { $names } { $count ->
        [1] воскресает
       *[other] воскресают
    }
king-net-none = здоровье не меняется
king-clash-nothing = { $name }: без ответа
king-clash-fear = ▸ { $name } от страха роняет { $count ->
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
king-clash-strike = ▸ { $name } наносит { $count ->
        [1] удар
        [few] { $count } удара
       *[many] { $count } ударов
    }{ $power ->
        [2] {" "}двойной силы
       *[1] {""}
    }
king-clash-block = ▸ { $name } отбивает только { $count }
king-clash-block-all = ▸ { $name } отбивает { $count ->
        [1] удар
        [2] оба удара
       *[other] все удары
    }
king-clash-wasted = ▸ Без пары, впустую: { $cards }
king-loss = ▸ { $name } получает урон: 💔 { $before } → <b>{ $after }</b>
king-loss-fatal = ▸ { $name } погибает: 💀 { $before } → <b>{ $after }</b>
king-gain-vampirism = ▸ { $name } пьёт здоровье врага: ❤️ { $before } → <b>{ $after }</b>
king-gain-armour = ▸ { $name } надевает доспехи: ❤️ { $before } → <b>{ $after }</b>
king-gain-heal = ▸ { $name } лечится: ❤️ { $before } → <b>{ $after }</b>
king-gain-revival = ▸ { $name } воскресает: ❤️ { $before } → <b>{ $after }</b>
king-gain-blessing = ▸ Благословение всем живым: ❤️ { $steps }
king-gain-full = ▸ { $name }: здоровье и так полное, лечить нечего
king-gain-empty-bank = ▸ { $name } остаётся без прибавки: все 24 ❤️ уже разобраны
king-gain-short-bank = ▸ Хватило не всем: все 24 ❤️ уже разобраны

## Messages to the group

king-opening =
    ⛰ <b>Горный король проснулся!</b>
    { $joke }

    👑 Король: <b>{ $king }</b>
    🗡 { $count ->
        [1] Герой
       *[other] Герои
    }: <b>{ $heroes }</b>

    { $count ->
        [1] Бой один на один: побеждает тот, кто оставит соперника без ❤️.
       *[other] Герои — одна команда: им нужно оставить короля без ❤️. А королю — одолеть их всех.
    }
king-opening-rockfall = 🪨 Гора шатается: с конца { $round }-го раунда камни будут бить по всем.
king-opening-private = Карты и ходы — в личке с ботом, а здесь видно каждый бой.

king-ending-king_dead = <b>Горный король повержен!</b>
king-ending-heroes_dead = <b>Героев не осталось. Гора — за королём!</b>
king-ending-all_dead = <b>Не выжил никто. Но король повержен, а это победа героев!</b>
king-ending-king_left = <b>Король бежит с горы!</b>
king-ending-heroes_left = <b>Сражаться больше некому. Гора — за королём!</b>
king-ending-draw = <b>Ничья: за 40 раундов никто не взял верх.</b>
king-winners = { $count ->
        [1] Побеждает
       *[other] Побеждают
    } { $names } 🎉
king-last-clash = <i>Последний бой</i>

## The hand

king-call-turn = 🎯 <b>Твой ход!</b>
king-call-answer = ⚔️ <b>{ $name } вызывает тебя на бой!</b>
king-call-reply = 🔄 <b>{ $name } предлагает тебе обмен</b>
king-call-discard = 🗑 <b>Карт слишком много: сбрось две</b>
king-hand-cards = <b>У тебя:</b> { $cards }
king-hand-empty = Карт у тебя нет
king-hand-dead = 💀 Это не конец: тебя могут воскресить, а победа героев — и твоя победа.
king-picked = <b>Выбрано:</b> { $cards }
king-offered = <b>Тебе дают:</b> { $cards }

king-ask-open = 👇 Выбери карты и нажми «В бой»
king-ask-confirm = 👇 Добавь ещё или нажми «В бой»
king-ask-done = 👇 Добавь ещё или нажми «Готово»
king-ask-target = 👇 На кого нападаем?
king-ask-pick-first = 👇 Сначала выбери хотя бы одну карту
king-ask-whom = 👇 Кому предложим обмен?
king-ask-pass = 👇 Без карт остаётся только пасовать
king-ask-answer = 👇 Чем ответишь?
king-ask-copy = 👇 Какую карту повторит Дубликат?
king-ask-offer = 👇 Что отдашь? Взамен получишь столько же карт. Даже при отказе ход пропадёт.
king-ask-partner = 👇 Добавь ещё или нажми «Предложить»
king-ask-reply = 👇 { $count ->
        [0] Меняемся?
        [one] Выбери взамен { $count } карту или откажись.
        [few] Выбери взамен { $count } карты или откажись.
       *[many] Выбери взамен { $count } карт или откажись.
    }
king-ask-discard = 👇 { $count ->
        [0] Сбрасываем?
        [1] Выбери ещё одну
       *[other] Выбери две, которых не жалко
    }

king-will-strike = ▸ { $count ->
        [1] Удар
        [few] { $count } удара
       *[many] { $count } ударов
    }: −{ $damage } ❤️, если не отобьют
king-will-kill = ▸ { $count ->
        [1] Удар смертелен, если его
        [few] { $count } удара смертельны, если их
       *[many] { $count } ударов смертельны, если их
    } не отобьют
king-will-gain = ▸ У тебя { $before } → { $after } ❤️
king-will-gain-unless-hit = ▸ У тебя { $before } → { $after } ❤️, если не ответят
king-will-revive = ▸ { $names } { $count ->
        [1] вернётся
       *[other] вернутся
    } в строй
king-will-bless = ▸ Благословение поможет и врагу
king-will-heal-if-hit = ▸ Исцеление пригодится, только если тебя ранят в ответ
king-will-not-heal = ▸ Исцеление пропадёт: лечить нечего
king-will-lack-health = ▸ Хватит не на всё: в игре только 24 ❤️
king-will-block = ▸ Защита отобьёт { $count ->
        [1] ответный удар
        [few] { $count } ответных удара
       *[many] { $count } ответных ударов
    }
king-will-scare = ▸ Соперник потеряет { $targets ->
        [1] { $count } { $count ->
            [one] карту
            [few] карты
           *[many] карт
        }
       *[other] до { $count } { $count ->
            [one] карты
           *[other] карт
        }
    }
king-will-answer = <i>Выйдет так:</i>
king-will-not-answer = <i>Если не отвечать:</i>
king-warn-defence = ⚠️ Могут ударить в ответ: Защиту клади сейчас, потом будет поздно.
king-warn-no-defence = ⚠️ Могут ударить в ответ, а Защиты нет.
king-warn-armour = ⚠️ Доспехи без пары ничего не дадут: нужна Защита.
king-warn-hail = ⚠️ Град ударов ничего не даст, пока не добавишь хотя бы две Атаки.
king-warn-vampirism = ⚠️ Вампиризм без пары ничего не даст: нужна Атака.
king-warn-blessing = ⚠️ Благословение без пары ничего не даст: нужно Исцеление.
king-warn-god = ⚠️ Бог войны без Атаки ничего не даст.
king-warn-one-enemy = ⚠️ Град ударов ничего не даст: соперник у тебя всего один.
king-warn-second = ⚠️ Второй { $card } ничего не добавит.

king-button-open = ✅ В бой
king-button-offer = 🤝 Предложить
king-button-trade = 🔄 Обмен
king-button-pass = 💤 Пас
king-button-undo = ↩️ Убрать
king-button-back = ⬅️ Назад
king-button-done = ✅ Готово
king-button-no-answer = 💤 Не отвечать
king-button-block = { $attacks ->
        [1] Отбить удар
       *[other] Отбить { $count } из { $attacks }
    }
king-button-discard = 🗑 Сбросить
king-button-swap = ✅ Идёт!
king-button-decline = 🙅 Нет

king-toast-added = Выбрано: { $card }
king-toast-undone = Последняя карта снова в руке
king-toast-cleared = Выбирай заново
king-toast-trade = Выбери карты для обмена
king-toast-offer = Обмен предложен
king-toast-decline = Обмена не будет
king-toast-swapped = По рукам!
king-toast-open = В бой!
king-toast-block = Щит поднят!
king-toast-answered = Ответ принят
king-toast-pass = Пас: карты остаются у тебя
king-toast-discarded = Карты сброшены

king-refusal-stale = Экран как раз обновляется. Посмотри, что выбрано, и нажми ещё раз.
king-refusal-not-now = Сейчас так сходить нельзя.
king-refusal-dead = Павшие не ходят. Жди: друзья могут тебя воскресить.
king-refusal-no-card = Таких карт больше нет. Вернуть выбранную можно кнопкой «Убрать».
king-refusal-one-attack = В бою только одна Атака. Второй удар даст Дубликат, а королю — ещё и Град ударов, если положить его раньше.
king-refusal-hail-limit = С Градом ударов Атак может быть столько, сколько у тебя живых соперников.
king-refusal-nothing-to-copy = Дубликату нечего повторять. Сначала выбери другую карту.
king-refusal-first-round = В первом раунде убивать нельзя, а такой удар может стать смертельным.
king-refusal-pick-first = Пока ничего не выбрано. Сначала нажми на карту.
king-refusal-pick-more = Карт пока не хватает: выбери ещё.
king-refusal-enough = Карт уже достаточно. Подтверди выбор или убери одну.
king-refusal-no-partner = Для обмена нужны карты и у тебя, и у кого-то ещё.
king-refusal-too-few-cards = Столько карт взамен не наберётся. Предложи меньше.
king-refusal-nothing-to-block = Больше отбивать нечего или нечем. Нажми «Готово».

## A guided game

king-hint-hero = Ты герой: оставь короля без ❤️. В свой ход выбери карты и нажми «В бой». До этого выбор можно отменить.
king-hint-king = Ты король: одолей всех героев. Твой ход — последний в раунде, но отвечать можно в каждом бою.
king-hint-opening = Под выбранными картами написано, что они сделают. Соперник увидит их и ответит, а тебе добавить уже ничего не дадут.
king-hint-attacked = Тебя бьют! Одна Защита отбивает одну Атаку. Кнопка «Отбить» выложит всё, что для этого нужно.
king-hint-defenceless = Тебя бьют, а отбиться нечем. Ответить всё равно можно: удары наносятся одновременно, а лечатся уже выжившие.
king-hint-answer = Тебя не бьют, зато ты можешь ударить в ответ. Только глянь, не выложена ли у соперника Защита.
king-hint-trade = Обмен помогает собрать пару: Доспехи с Защитой, Благословение с Исцелением. Какие это карты, остальные не увидят.
king-hint-discard = Сбрасывай то, чему нет пары, или то, чего много. Сбросить нужно ровно две карты, даже если останется больше шести.
king-hint-dead = Павший герой хранит карты и ждёт воскрешения. Если друзья одолеют короля без тебя, победа всё равно общая.
king-hint-revive = Друга можно вернуть! Выложи в одном бою три Исцеления или Благословение с Исцелением — и выживи в нём.
king-hint-rockfall = Обвал близко: он бьёт по всем, и отбить его нельзя. Если погибнут все разом, победят герои.
king-hint-heal = Исцеление поднимает здоровье только до начального. Зато срабатывает после ударов и лечит рану из этого же боя.
king-hint-pairs = Многие особые карты работают только в паре, и класть их надо в одном бою. Если пары не хватает, я предупрежу.
king-hint-duplicate = Дубликат повторяет карту, которая уже есть в бою. Атака и её Дубликат — это два удара, и одной Защиты на них мало.
king-hint-pass = Пасовать не стыдно: на пас не отвечают, а карты копятся для сильного удара.
