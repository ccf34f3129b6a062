### Exploding Kittens: announcements, the recap and achievements.

## The start

kittens-opening = 💣 <b>Поехали!</b> Вытянешь котёнка без карты «{ $defuse }» — взорвёшься. Победит последний уцелевший.
kittens-opening-imploding = Схлопывающийся котёнок в первый раз только пугает, а во второй от него не спастись.
kittens-opening-zombie = Взрыв — не конец: мёртвые остаются за столом, и их можно оживить.
kittens-opening-streaking = С Шустрым котёнком одного взрывного можно тайно держать в руке.
kittens-poster-opening = { $expansion ->
        [imploding] Теперь они ещё и схлопываются
        [zombie] Теперь они возвращаются
        [streaking] Теперь они прячутся в руках
       *[other] Милые. Пушистые. Тикают.
    }

## Moments. Each has a line for the caption, a headline for the picture and jokes of its own.

kittens-joke = <i>{ $joke }</i>
kittens-explosion = { $how ->
        [imploding] 🕳 <b>Чпок! { $name } схлопывается.</b>
       *[kitten] 💥 <b>Бабах! { $name } взрывается.</b>
    }
kittens-poster-explosion = { $how ->
        [imploding] ЧПОК!
       *[kitten] БАБАХ!
    }
kittens-explosion-dead = 🧟 Но карты остаются на руках: мёртвые тоже играют.
kittens-explosion-left = В живых { $count ->
        [one] остаётся { $count } игрок
        [few] остаются { $count } игрока
       *[many] остаются { $count } игроков
    }.
kittens-final = ⚔️ <b>Остаются двое: { $one } и { $other }.</b>
kittens-poster-final = Один на один
kittens-moment-defuse = 🧯 <b>{ $name } вытягивает котёнка — и обезвреживает!</b>
kittens-poster-defuse = Котёнок обезврежен!
kittens-moment-nopes = 🚫 <b>{ $count } «Неть» подряд!</b> Последнее слово говорит { $name }: карта { $outcome ->
        [stands] остаётся в силе
       *[cancelled] отменена
    }.
kittens-poster-nopes = НЕТЬ ×{ $count }
kittens-moment-attack = ⚔️ <b>{ $name } получает { kittens-poster-attack }!</b>
kittens-poster-attack = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    } подряд
kittens-moment-close-call = 😅 <b>{ $name } берёт карту при риске { $risk }% — и не взрывается!</b>
kittens-poster-close-call = Риск { $risk }%. Обошлось!
kittens-moment-flip = 🕳 <b>{ $name } находит Схлопывающегося котёнка.</b> Он вернётся в колоду лицом вверх, и в следующий раз не спасёт ничто.
kittens-poster-flip = Котёнок проснулся
kittens-moment-set-off = 💣 <b>{ $cause ->
        [stolen] { $name } крадёт карту у игрока { $giver }, а это котёнок!
        [given] { $giver } дарит карту, { $name } берёт, а это котёнок!
        [blind] { $name } играет наугад и вытаскивает котёнка из своей же руки!
       *[uncovered] { $name } остаётся без Шустрого котёнка, а в руке — взрывной!
    }</b>
kittens-moment-set-off-defused = 🧯 { $name } успевает его обезвредить.
kittens-poster-set-off = Котёнок в руке!
kittens-moment-bomb = ☢️ <b>{ $name } сбрасывает Котомную бомбу!</b> { $kittens ->
        [0] Но взрывных котят в колоде нет.
        [1] Взрывной котёнок теперь сверху.
        [few] Сверху колоды { $kittens } котёнка подряд.
       *[many] Сверху колоды { $kittens } котят подряд.
    }
kittens-poster-bomb = Котомная бомба
kittens-moment-revival = 🧟 <b>{ $name } снова в игре!</b> { $saver } спасается от котёнка и заодно поднимает мёртвых.
kittens-poster-revival = Снова с нами!

## The result. The table puts a cup before its first line.

kittens-result-blast = <b>{ $loser } { $how ->
        [imploding] схлопывается
       *[kitten] взрывается
    }, а { $name } побеждает!</b>
kittens-result-walkover = <b>{ $loser } выходит из игры, а { $name } побеждает!</b>
kittens-result-winner = 🥇 { $name } — { $count ->
        [0] ни одной подпалины
        [one] { $count } обезвреженный котёнок
        [few] { $count } обезвреженных котёнка
       *[many] { $count } обезвреженных котят
    }
kittens-result-exploded = { $place }{"\u00A0"}{ $name }{"\u00A0"}💥
kittens-result-imploded = { $place }{"\u00A0"}{ $name }{"\u00A0"}🕳️
kittens-result-left = { $place }{"\u00A0"}{ $name }{"\u00A0"}— вне игры
kittens-podium = { $fate ->
        [won] победа!
        [exploded] бабах
        [imploded] схлоп
       *[left] вне игры
    }
kittens-podium-place = { $place } место

## The recap. A risk is always the one that the player saw.

kittens-recap = 🕵️ <b>Как всё было на самом деле</b>
kittens-recap-no-draws = А никак: из колоды не взяли ни одной карты.
kittens-recap-draws = Взято карт: { $draws }, из них котят: { $kittens }.
kittens-recap-lucky = 🍀 Удача игры: { $name } берёт карту вслепую при риске { $risk }% — и ничего.
kittens-recap-unlucky = 🌧 Невезение игры: { $name } вытягивает котёнка при риске всего { $risk }%.
kittens-highlight-fate = { $result ->
        [defused] обезвреживает
        [imploded] схлопывается
       *[exploded] взрывается
    }
kittens-highlight-own-trap = 🪤 { $name } прячет котёнка { $where }, а потом вытягивает его — и { kittens-highlight-fate }.
kittens-highlight-trap = 🪤 Ловушка игры: { $name } прячет котёнка { $where }, а { $victim } вытягивает его — и { kittens-highlight-fate }.
kittens-highlight-moved = 🪤 Ловушка игры: { $name } перекладывает котёнка, а { $victim } вытягивает его — и { kittens-highlight-fate }.
kittens-highlight-held = 🏃 Тайна игры: { $name } вытягивает котёнка и, не подав виду, оставляет у себя.
kittens-highlight-passed-on = 🏃 Подарок игры: { $name } прячет котёнка в руке, а { $victim } забирает его — и { kittens-highlight-fate }.
kittens-highlight-silent = 🤫 { $names } { $count ->
        [1] знает, где котёнок, и молча смотрит
       *[other] знают, где котёнок, и молча смотрят
    }, как { $victim } его берёт — и { kittens-highlight-fate }.
kittens-chart-title = С каким риском брали каждую карту
kittens-chart-safe = обошлось
kittens-chart-held = остался в руке
kittens-chart-defused = обезврежен
kittens-chart-exploded = взрыв
kittens-chart-imploded = схлоп
kittens-story =
    💣 <b>Тайная жизнь котят</b>
    <blockquote expandable>{ $episodes }</blockquote>
kittens-story-untold = Самые первые встречи с котятами ({ $count }) не поместились.
kittens-story-draw = Карта № { $number }{ $how ->
        [blind] , риск { $risk }%
        [knowing] , взята сознательно
       *[plain] {""}
    }
kittens-story-held = 🏃 { $draw }: <b>{ $name }</b> оставляет котёнка у себя.
kittens-story-defused = 🧯 { $draw }: <b>{ $name }</b> обезвреживает котёнка.
kittens-story-exploded = 💥 { $draw }: <b>{ $name }</b> взрывается.
kittens-story-flipped = 🕳 { $draw }: <b>{ $name }</b> будит Схлопывающегося котёнка.
kittens-story-imploded = 🕳 { $draw }: <b>{ $name }</b> схлопывается.
kittens-story-dug = ⛏ Карта № { $number }: <b>{ $name }</b> видит сверху котёнка и тихонько копает дальше.
kittens-story-silent = 🤫 { $names } { $count ->
        [1] всё знает и молчит.
       *[other] всё знают и молчат.
    }
kittens-story-moved = 🔮 Котёнка туда перекладывает { $name }.
kittens-story-set-off = ↳ Потом { $name } { $cause ->
        [stolen] крадёт этого котёнка
        [given] получает этого котёнка в подарок
        [blind] играет этого котёнка наугад
       *[uncovered] остаётся без Шустрого котёнка
    } — и { kittens-highlight-fate }.
kittens-story-thrown = ↳ А потом тихо выбрасывает его обратно в колоду.
kittens-story-revived = 🧟 { $name } возвращается в игру.
kittens-story-which = { $nth ->
        [1] его
       *[other] второго котёнка
    }
kittens-story-hid = ↳ { $name } прячет { kittens-story-which } { $where }. { $fate }
kittens-story-hid-randomly = ↳ { $name } прячет { kittens-story-which } наугад — и он попадает { $where }. { $fate }
kittens-story-seen = 👁 { $names } { $count ->
        [1] видит
       *[other] видят
    } это благодаря карте «Прозрей».
kittens-story-place = { $above ->
        [0] на самый верх
        [1] под верхнюю карту
        [one] под { $above } карту
        [few] под { $above } карты
       *[many] под { $above } карт
    }
kittens-story-bottom = в самый низ
kittens-story-victim = Попадается <b>{ $name }</b>.
kittens-story-own-trap = А потом попадается в свою же ловушку!
kittens-story-disturbed = Но карты перекладывают.
kittens-story-stays = Там он и остаётся.

## Achievements

kittens-achievement-own-trap = 🪤 Не рой другому яму
kittens-achievement-own-trap-about = Спрятать котёнка и на нём же взорваться.
kittens-achievement-delivery = 📦 Доставка котят
kittens-achievement-delivery-about = Дважды за игру взорвать соперника котёнком, спрятанным своими лапами.
kittens-achievement-first-draw = 🚪 Здрасьте
kittens-achievement-first-draw-about = Вытянуть котёнка первой же картой в игре.
kittens-achievement-roulette = 🎰 Слабоумие и отвага
kittens-achievement-roulette-about = Взять карту при риске от 50%, когда спастись нечем, и уцелеть.
kittens-achievement-nine-lives = 🐈 Осталось шесть жизней
kittens-achievement-nine-lives-about = Обезвредить трёх котят за одну игру.
kittens-achievement-bare-paws = 🐾 Трижды пронесло
kittens-achievement-bare-paws-about = Трижды рискнуть без защиты от котёнка и победить, так и оставшись без неё.
kittens-achievement-last-word = 🚫 На неть и суда неть
kittens-achievement-last-word-about = Сказать последнюю «Неть» в споре из трёх и больше.
kittens-achievement-overtime = 📋 Эффективный менеджер
kittens-achievement-overtime-about = Свалить на соперника восемь ходов или больше.
kittens-achievement-pickpocket = 🧤 Мне нужнее
kittens-achievement-pickpocket-about = Украсть у соперника последнее спасение и дождаться его взрыва.
kittens-achievement-hoarder = 🎒 На чёрный день
kittens-achievement-hoarder-about = Взорваться, когда на руках восемь карт или больше.
kittens-achievement-event-horizon = 🕳 Карманная чёрная дыра
kittens-achievement-event-horizon-about = Тайно спрятать Схлопывающегося котёнка так, чтобы он достался сопернику.
kittens-achievement-comeback = 🧟 Не дождётесь
kittens-achievement-comeback-about = Взорваться, ожить и победить.
kittens-achievement-smuggler = 🧳 Контрабанда
kittens-achievement-smuggler-about = Победить со взрывным котёнком в руке.
kittens-achievement-hot-potato = 🎁 Кот в мешке
kittens-achievement-hot-potato-about = Соперник получил взрывного котёнка из твоей руки и выбыл.
