### Exploding Kittens: announcements and the recap.

## The start, explosions and the result

kittens-opening =
    💣 <b>Взрывные котята: поехали!</b>
    В колоде { $kittens ->
        [one] прячется { $kittens } котёнок
        [few] прячутся { $kittens } котёнка
       *[many] прячутся { $kittens } котят
    }. Вытянешь котёнка без 🧯 «Обезвредь» — взорвёшься. Побеждает последний уцелевший.
kittens-opening-order = Порядок ходов: { $names }
kittens-opening-combos = Играем с комбинациями: любые пары, тройки и пять разных.
kittens-opening-party = Колода большая: в ней есть «Измени грядущее», «Возьми снизу» и «Дикий кот».
kittens-opening-private = Карты — в личке с ботом.
kittens-explosion = 💥 <b>Бабах! { $name } взрывается.</b>
kittens-explosion-joke = { $joke ->
        [0] Котёнок просто хотел на ручки.
        [1] А ведь котёнок так мирно мурлыкал.
        [2] Котёнок ни о чём не жалеет.
       *[3] Это была не та кнопка, котик.
    }
kittens-explosion-left = В игре { $count ->
        [one] остаётся { $count } игрок
        [few] остаются { $count } игрока
       *[many] остаются { $count } игроков
    }.
kittens-result = <b>Побеждает { $name }!</b>
kittens-result-defuses = { $count ->
        [0] Ни одного котёнка за всю игру — и ни одной подпалины.
        [one] На счету { $count } обезвреженный котёнок.
        [few] На счету { $count } обезвреженных котёнка.
       *[many] На счету { $count } обезвреженных котят.
    }
kittens-result-exploded = { $place } { $name } — бабах 💥
kittens-result-left = { $place } { $name } — вне игры 🚪

## How it really was

kittens-recap = 🕵️ <b>Как всё было на самом деле</b>
kittens-recap-no-draws = А никак: из колоды не взяли ни одной карты.
kittens-recap-draws = Взято карт: { $draws }, из них котят: { $kittens }.
kittens-recap-lucky = 🍀 Удача игры: { $name } берёт карту вслепую при риске { $risk }% — и ничего.
kittens-recap-unlucky = 🌧 Невезение игры: { $name } вытягивает котёнка при риске { $risk }%.
kittens-chart-title = Риск вытянуть котёнка
kittens-chart-axis = взятые карты по порядку
kittens-chart-safe = пронесло
kittens-chart-defused = обезврежен
kittens-chart-exploded = взрыв
kittens-story = 💣 <b>Тайная жизнь котят</b>
kittens-story-untold = Самые первые встречи с котятами ({ $count }) не поместились.
kittens-story-defused = 🧯 Карта № { $number }, риск { $risk }%: <b>{ $name }</b> обезвреживает котёнка.
kittens-story-exploded = 💥 Карта № { $number }, риск { $risk }%: <b>{ $name }</b> взрывается.
kittens-story-knew = 🙈 Причём знает, что берёт.
kittens-story-silent = 🤫 { $names } { $count ->
        [1] всё знает и молчит.
       *[other] всё знают и молчат.
    }
kittens-story-hid = ↳ { $name } прячет его { $where }. { $fate }
kittens-story-hid-randomly = ↳ { $name } прячет его наугад, и он ложится { $where }. { $fate }
kittens-story-place = { $place ->
        [1] на самый верх
       *[other] { $place }-м сверху
    }
kittens-story-bottom = в самый низ
kittens-story-victim = Попадается <b>{ $name }</b>.
kittens-story-own-trap = А потом попадается в свою же ловушку!
kittens-story-shuffled = Но колоду тасуют.
kittens-story-stays = Там он и остаётся.
