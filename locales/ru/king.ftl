## The lobby

king-name = Горный король
king-spellings = король, горный король
king-pitch = Герои вместе идут на короля.
king-role = 👑 Хочу корону
king-option-fury = 💢 Ярость
king-option-fury-spellings = ярость
king-option-fury-about = Удары с каждым раундом сильнее, а король каждый раунд получает новые карты. Игра короткая, шансы равны.
king-option-rockfall = 🪨 Обвал
king-option-rockfall-spellings = обвал
king-option-rockfall-about = Вместо ярости: в поздних раундах камни отнимают здоровье у всех.
king-feat-damage = 💥 Нанесено урона: { $count }
king-feat-blocks = 🛡 Отбито ударов: { $count }
king-feat-revivals = 🌅 Воскрешений: { $count }

king-rules =
    ⛰ <b>Горный король</b> · от 2 до 6 игроков

    Герои вместе бьются с королём. Погиб король — побеждают все герои. Погибли все герои — побеждает король. У героя 2 ❤️ и 3 карты, у короля — столько же за каждого героя.

    Сначала ходят герои, потом король. В свой ход начни бой, предложи обмен или пасуй. <b>В бою</b> ты выкладываешь карты, а соперник отвечает своими. Добавить потом ничего нельзя.

    ⚔️ <b>Атака</b> отнимает 1 ❤️. Она одна за бой.
    🛡 <b>Защита</b> отбивает одну Атаку.
    🧪 <b>Исцеление</b> возвращает 1 ❤️, если ты переживёшь удары.

    В конце раунда живые берут по 2 карты. У кого их больше 6, тот сбрасывает 2.

    Павшего героя воскрешает друг: для этого нужны три Исцеления или Благословение с Исцелением.

    <blockquote expandable><b>Особые карты</b>
    🪞 <b>Дубликат</b> повторяет карту этого боя.
    🪖 <b>Доспехи</b> с Защитой дают 1 ❤️.
    🌪 <b>Град ударов</b> даёт королю выложить по Атаке за каждого живого героя.
    🧛 <b>Вампиризм</b> с неотбитой Атакой даёт 1 ❤️.
    ✨ <b>Благословение</b> с Исцелением даёт 1 ❤️ всем живым.
    🔥 <b>Бог войны</b> удваивает силу Атак.
    😱 <b>Чистый страх</b> отнимает у соперника 3 карты.</blockquote>
king-rules-fury = 💢 <b>Ярость.</b> В первом раунде убивать нельзя. Во втором любая рана больше на 1 ❤️, в третьем — на 2, и так далее. В конце раунда король меняет все свои карты на новые: по 3 за живого героя, но не меньше 4. Убитый король ударить не успевает.
king-rules-rockfall = 🪨 <b>Обвал.</b> В первом раунде убивать нельзя. Позже в конце каждого раунда все живые теряют здоровье: 1, 1, 2, 2, 3 ❤️, а затем всё. Чем больше героев, тем раньше это начнётся: в пятом, четвёртом или третьем раунде. Если погибнут все разом, победят герои.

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

# Painted on the cards too: two lines of about 14 letters, and no emoji.
king-does-attack = наносит удар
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
        [hero] воскрешает
       *[king] всем +1 ♥
    }
king-does-god = удваивает силу Атак
king-does-fear = соперник теряет 3 карты

king-about = <b>{ $card }</b> { $about }
king-about-attack = отнимает у соперника 1 ❤️{ $fury ->
        [0] {""}
       *[other] , а ярость — ещё { $fury }
    }. В бой можно выложить только одну.
king-about-defence = отбивает одну Атаку в этом же бою.
king-about-heal = возвращает тебе 1 потерянное ❤️, если ты переживёшь удары.{ $side ->
        [hero] {" "}Три сразу воскрешают друга.
       *[other] {""}
    }
king-about-duplicate = повторяет любую карту этого боя. Так можно ударить дважды.
king-about-armour = вместе с Защитой дают тебе 1 ❤️, даже сверх начального.
king-about-hail = { $side ->
        [king] позволяет выложить по Атаке за каждого живого героя. Выбирай его раньше Атак.
        [duel] один на один ничего не даёт.
       *[hero] полезен только королю. Его не жалко обменять или сбросить.
    }
king-about-vampirism = даёт тебе 1 ❤️, если твою Атаку не отобьют.
king-about-blessing = вместе с Исцелением даёт 1 ❤️ всем живым, даже сопернику.{ $side ->
        [hero] {" "}А ещё воскрешает друга.
       *[other] {""}
    }
king-about-god = удваивает силу твоих Атак в этом бою.
king-about-fear = сразу отнимает у соперника 3 случайные карты.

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

king-round = ⛰ <b>Раунд { $round }</b>
king-player = { $icon } { $name } ❤️{ $health } · { $count ->
        [0] без карт
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
king-player-you = <b>Ты</b>
king-player-dead = 💀 { $name } — среди павших
king-player-left = 🚪 { $name } — вне игры
king-threat-truce = 🕊 Пока убивать нельзя
king-threat-fury = 💢 Ярость: { $when ->
        [now] удары по
       *[next] в новом раунде удары по
    } { $damage } ❤️
king-threat-rockfall = 🪨 { $when ->
        [now] В конце раунда
       *[later] После { $round }-го раунда
    } { $damage ->
        [24] не выживет никто
       *[other] все потеряют по { $damage } ❤️
    }
king-threat-draw = ⌛ После { $round }-го раунда будет ничья

king-status-hero = ⏳ Ходит <b>{ $name }</b>
king-status-king = ⏳ Ходит король — <b>{ $name }</b>
king-status-answer = ⏳ Отвечает <b>{ $name }</b>
king-status-reply = ⏳ { $name } предлагает обменять { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }. Решает <b>{ $other }</b>
king-status-discard = ⏳ Лишние карты { $count ->
        [1] сбрасывает
       *[other] сбрасывают
    } <b>{ $names }</b>
king-status-open-hand = 👇 { $count ->
        [1] Нажми
       *[other] Нажмите
    } «Мои карты»

## What happened

king-news-round = Начался раунд { $round }.
king-news-pass = { $names } { $count ->
        [1] пасует
       *[other] пасуют
    }.
king-news-no-cards = { $names } без карт и { $count ->
        [1] пропускает
       *[other] пропускают
    } ход.
king-news-trade = { $name } и { $other } обменялись картами.
king-news-no-trade = { $name } и { $other } не договорились об обмене.
king-news-rockfall = 🪨 { $damage ->
        [24] Гора рухнула целиком.
       *[other] Обвал отнял у всех по { $damage } ❤️.
    }
king-news-left = { $name } покидает гору.
king-own-draw = Из колоды пришли: { $gained }.
king-own-renewal = Тебе раздали новые карты.
king-own-discard = В сброс ушли: { $lost }.
king-own-fear = Чистый страх отнял у тебя: { $lost }.
king-own-trade = По обмену тебе дали: { $gained }.

## A clash

king-clash-opening = { $name } выкладывает: { $cards }.
king-clash-answer = { $name } отвечает: { $cards }.
king-clash-no-answer = { $name } не отвечает.
king-clash-fear = { $name } насылает Чистый страх, и { $other } теряет { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }.
king-clash-strike = { $name } бьёт{ $turn ->
        [counter] {" "}в ответ
       *[first] {""}
    }{ $count ->
        [1] {""}
        [2] {" "}дважды
        [3] {" "}трижды
        [few] {" "}{ $count } раза
       *[many] {" "}{ $count } раз
    }{ $power ->
        [2] {" "}с силой Бога войны
       *[1] {""}
    }
king-clash-blocked = { $strike }, но { $other } отбивает { $count ->
        [1] удар
        [2] оба удара
       *[other] все удары
    }.
king-clash-hit = { $strike }, и { $other } { $harm }.
king-clash-half-blocked = { $strike }. { $other } отбивает только { $count } { $count ->
        [one] удар
        [few] удара
       *[many] ударов
    } и { $harm }.
king-clash-loses = теряет { $amount } ❤️
king-clash-dies = погибает
king-clash-fury = Ярость усилила удар на { $amount }.
king-clash-fury-kills = Смертельным удар сделала ярость.
king-clash-forestalled = Ударить { $name } уже не успевает.
king-clash-vampirism = { $name } крадёт Вампиризмом { $amount } ❤️.
king-clash-armour = { $name } надевает Доспехи и получает { $amount } ❤️.
king-clash-heal = { $name } исцеляется на { $amount } ❤️.
king-clash-blessing = { $name } благословляет всех живых{ $amount ->
        [0] {""}
       *[other] : каждый получает { $amount } ❤️
    }.
king-clash-empty-bank = { $names } { $count ->
        [1] остаётся
       *[other] остаются
    } без прибавки: все 24 ❤️ уже разобраны.
king-clash-fought = { $name } и { $other } сразились.
king-clash-fought-for-nothing = { $name } и { $other } сразились вничью.
king-net-loss = { $names } { $count ->
        [1] теряет
       *[other] теряют по
    } { $amount } ❤️.
king-net-gain = { $names } { $count ->
        [1] получает
       *[other] получают по
    } { $amount } ❤️.
king-net-death = { $names } { $count ->
        [1] погибает
       *[other] погибают
    }.
king-net-revival = { $names } { $count ->
        [1] возвращается
       *[other] возвращаются
    } в строй!

king-idle-defence-needless = { $name } выставляет Защиту, но отбивать нечего.
king-idle-heal-needless = { $name } зря тратит Исцеление: здоровье и так полное.
king-idle-fear-needless = { $name } зря насылает Чистый страх: у соперника нет карт.
king-idle-armour-unpaired = { $name } зря тратит Доспехи: к ним нужна Защита.
king-idle-hail-unpaired = { $name } зря тратит Град ударов: к нему нужны хотя бы две Атаки.
king-idle-vampirism-unpaired = { $name } зря тратит Вампиризм: к нему нужна Атака.
king-idle-blessing-unpaired = { $name } зря тратит Благословение: к нему нужно Исцеление.
king-idle-god-unpaired = { $name } зря зовёт Бога войны: к нему нужна Атака.
king-idle-vampirism-blocked = { $name } зря тратит Вампиризм: удар отбит.
king-idle-late = Удары идут первыми, и { $name } не успевает применить остальное: { $cards }.
king-idle-surplus = { $name } выкладывает больше, чем нужно: { $cards }.

king-steps-title = <b>Последний бой</b> · раунд { $round }
king-steps-health = { $name }: было { $before }, стало { $after } ❤️.
king-steps-no-change = Здоровье ни у кого не изменилось.
king-steps-general =
    Один выкладывает карты, другой отвечает.
    1. Каждая Атака наносит удар.
    2. Каждая Защита отбивает один удар.
    3. Выжившие исцеляются.

## Messages to the group

king-opening =
    ⛰ <b>Горный король проснулся!</b>
    { $joke }

    👑 Король: <b>{ $king }</b>
    🗡 { $count ->
        [1] Герой
       *[other] Герои
    }: <b>{ $heroes }</b>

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

## The hand

king-call-turn = 🎯 <b>Твой ход!</b>
king-call-answer = ⚔️ <b>{ $name } вызывает на бой!</b>
king-call-reply = 🔄 <b>{ $name } предлагает обмен</b>
king-call-discard = 🗑 <b>Карт слишком много</b>
king-hand-cards = <b>У тебя:</b> { $cards }
king-hand-empty = Карт у тебя нет.
king-hand-dead = 💀 Тебя ещё могут воскресить. А победа героев — и твоя победа.
king-no-cards = карт нет
king-picked = <b>Выбрано:</b> { $cards }
king-against = <b>Против тебя:</b> { $cards }
king-offered = <b>Тебе дают:</b> { $cards }
king-offering = <b>Ты предлагаешь:</b> { $cards }

king-team-frail = 💔 { $names } { $count ->
        [1] погибнет
       *[other] погибнут
    } от одного удара
king-team-doomed = 🪨 { $names } { $count ->
        [1] погибнет
       *[other] погибнут
    } в конце раунда под обвалом
king-team-dead = 💀 { $names } { $count ->
        [1] ждёт
       *[other] ждут
    } воскрешения
king-team-can-revive = 🌅 { $name } воскреснет, если выложишь { $cards ->
        [blessing] Благословение с Исцелением
       *[heals] три Исцеления
    }
king-team-hand = 👀 { $name } показывает: { $cards }
king-team-shown = Герои видят твои карты.

king-ask-open = 👇 Что выложишь в бой?
king-ask-confirm = 👇 Ещё карту или в бой?
king-ask-done = 👇 Ещё карту или готово?
king-ask-target = 👇 На кого нападаем?
king-ask-pick-first = 👇 Сначала вернись и выбери карту
king-ask-whom = 👇 Кому предложим обмен?
king-ask-pass = 👇 Без карт остаётся только пасовать
king-ask-answer = 👇 Чем ответишь?
king-ask-copy = 👇 Какую карту повторит Дубликат?
king-ask-nothing-to-copy = 👇 Дубликату пока нечего повторять. Вернись и выбери другую карту.
king-ask-offer = 👇 Что отдашь? Взамен получишь столько же карт. Даже при отказе ход пропадёт.
king-ask-partner = 👇 Ещё карту или предлагаем?
king-ask-reply = 👇 { $count ->
        [0] Меняемся?
        [one] Выбери взамен { $count } карту или откажись
        [few] Выбери взамен { $count } карты или откажись
       *[many] Выбери взамен { $count } карт или откажись
    }
king-ask-discard = 👇 { $count ->
        [0] Сбрасываем?
        [1] Что ещё сбросишь?
       *[other] Какие две карты сбросишь?
    }

king-will-strike = { $count ->
        [1] Удар отнимет { $damage } ❤️, если его
       *[other] Удары отнимут { $damage } ❤️, если их
    } не отобьют.
king-will-kill = { $count ->
        [1] Удар убьёт, если его
       *[other] Удары убьют, если их
    } не отобьют.
king-will-recover = У тебя станет { $health } ❤️.
king-will-recover-unless-hit = У тебя станет { $health } ❤️, если тебя не ранят.
king-will-revive = { $names } { $count ->
        [1] вернётся
       *[other] вернутся
    } в строй.
king-will-bless = Благословение поможет и сопернику.
king-will-heal-if-hit = Исцеление пригодится, только если тебя ранят в ответ.
king-will-not-heal = Исцеление пропадёт: здоровье и без него будет полным.
king-will-lack-health = Прибавки хватит не всем: в игре только 24 ❤️.
king-will-block = Защита отобьёт { $count ->
        [1] ответный удар
        [few] { $count } ответных удара
       *[many] { $count } ответных ударов
    }.
king-will-scare = Соперник потеряет { $targets ->
        [1] { $count } { $count ->
            [one] карту
            [few] карты
           *[many] карт
        }
       *[other] до { $count } { $count ->
            [one] карты
           *[other] карт
        }
    }.

king-will-answer = С таким ответом { $result }.
king-will-not-answer = Без ответа { $result }.
king-will-nothing = здоровье не изменится
king-will-loss-you = ты потеряешь { $amount } ❤️
king-will-gain-you = ты получишь { $amount } ❤️
king-will-death-you = <b>ты погибнешь</b>
king-will-loss = { $names } { $count ->
        [1] потеряет
       *[other] потеряют по
    } { $amount } ❤️
king-will-gain = { $names } { $count ->
        [1] получит
       *[other] получат по
    } { $amount } ❤️
king-will-death = { $names } { $count ->
        [1] погибнет
       *[other] погибнут
    }
king-will-revival = { $names } { $count ->
        [1] воскреснет
       *[other] воскреснут
    }
king-will-drop = { $name } потеряет { $count } { $count ->
        [one] карту
        [few] карты
       *[many] карт
    }

king-warn-frail = ⚠️ Один удар тебя убьёт.
king-warn-rocks = ⚠️ В конце раунда тебя убьёт обвал.
king-warn-rocks-escaped = 🪨 Эти карты могут спасти от обвала.
king-warn-defence = ⚠️ Могут ударить в ответ: Защиту клади сейчас.
king-warn-no-defence = ⚠️ Могут ударить в ответ, а Защиты нет.
king-warn-block = «Отбить» выложит: { $cards }.
# These are toasts too.
king-warn-last-attack = ⚠️ На твой ход не останется Атаки.
king-warn-armour = ⚠️ К Доспехам добавь Защиту.
king-warn-hail = ⚠️ К Граду ударов добавь две Атаки.
king-warn-vampirism = ⚠️ К Вампиризму добавь Атаку.
king-warn-blessing = ⚠️ К Благословению добавь Исцеление.
king-warn-god = ⚠️ К Богу войны добавь Атаку.
king-warn-one-enemy = ⚠️ Град ударов зря: соперник всего один.
king-warn-second = ⚠️ Второй { $card } ничего не добавит.

king-button-cards = Про карты
king-button-last-clash = Про бой
king-button-team = 🗡 Команда
king-button-show = Показать своим
king-button-open = ✅ В бой
king-button-offer = Предложить
king-button-trade = Обмен
king-button-pass = Пас
king-button-undo = Убрать
king-button-back = ⬅️ Назад
king-button-done = Готово
king-button-no-answer = Не отвечать
king-button-block = { $attacks ->
        [1] Отбить удар
       *[other] Отбить { $count } из { $attacks }
    }
king-button-block-too = Отбить
king-button-discard = 🗑 Сбросить
king-button-swap = Меняю
king-button-decline = Не хочу

king-toast-picked = Выбрано: { $cards }
king-toast-many = Выбрано: { $card } и ещё { $count }
king-toast-cleared = Выбирай заново
king-toast-trade = Выбери карты для обмена
king-toast-offer = Обмен предложен
king-toast-decline = Обмена не будет
king-toast-swapped = По рукам!
king-toast-open = В бой!
king-toast-block = Щит поднят!
king-toast-answered = Ответ принят
king-toast-pass = Ты пасуешь
king-toast-discarded = Карты сброшены
king-toast-show = Теперь герои видят твои карты, а король — нет

king-refusal-stale = Экран как раз обновляется. Посмотри, что выбрано, и нажми ещё раз.
king-refusal-not-now = Сейчас так сходить нельзя.
king-refusal-dead = Павшие не ходят. Жди: друзья могут тебя воскресить.
king-refusal-no-card = Все твои карты с этим названием уже выбраны.
king-refusal-one-attack = В бой можно выложить только одну Атаку. Второй удар даст Дубликат, а королю — ещё и Град ударов, если выбрать его раньше.
king-refusal-hail-limit = С Градом ударов Атак может быть столько, сколько у тебя живых соперников.
king-refusal-nothing-to-copy = Дубликату нечего повторять. Сначала выбери другую карту.
king-refusal-first-round = В первом раунде убивать нельзя, а такой удар может стать смертельным.
king-refusal-pick-first = Пока ничего не выбрано. Сначала нажми на карту.
king-refusal-pick-more = Карт пока не хватает: выбери ещё.
king-refusal-undo-first = У тебя выбраны карты. Сначала верни их кнопкой «Убрать». Если её нет, нажми «Мои карты».
king-refusal-enough = Карт уже достаточно. Подтверди выбор или убери одну.
king-refusal-no-partner = Для обмена нужны карты и у тебя, и у кого-то ещё.
king-refusal-too-few-cards = Столько карт взамен не наберётся. Предложи меньше.
king-refusal-nothing-to-block = Больше отбивать нечего или нечем. Нажми «Готово».
king-refusal-shown = Герои уже видят твои карты.

## Hints in a game alone

king-hint-hero = Одолей короля. Выбери карты, потом жми «В бой».
king-hint-king = Одолей всех героев. За ход ты нападаешь на одного из них.
king-hint-renewal = Не береги карты: после хода тебе раздадут новые.
king-hint-opening = Соперник ответит, а добавить карты тебе уже не дадут.
king-hint-attacked = Одна Защита отбивает одну Атаку.
king-hint-answer = Соперник без Защиты: можно ударить его в ответ.
king-hint-trade = Остальные не увидят, какими картами вы меняетесь.
king-hint-discard = Сбрасывай то, чему нет пары, или то, чего много.
king-hint-revive = Чтобы воскресить друга, нужно выжить в этом бою.
king-hint-fury = Ярость растёт каждый раунд, но Защита отбивает удар целиком.
king-hint-rockfall = Обвал бьёт по всем, и отбить его нельзя.
king-hint-heal = Исцеление работает после ударов и от гибели не спасёт.
king-hint-pairs = Некоторые карты работают только в паре: клади их вместе.
king-hint-duplicate = Атака и её Дубликат — два удара: одной Защиты на них мало.
