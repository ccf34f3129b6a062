### Exploding Kittens. $who is "you" on the screen of the player whom a message is about.

kittens-name = Взрывные котята
kittens-spellings = котята, взрывные котята, котики, коты
kittens-pitch = Тяни карты, подставляй друзей и постарайся не взорваться.
kittens-option-combos = Комбинации
kittens-option-combos-about = Любая пара крадёт карту, тройка требует нужную, пять разных берут карту из сброса.
kittens-option-combos-spellings = комбинации, комбо, с комбинациями
kittens-option-party = Большая колода
kittens-option-party-about = До 10 игроков и три новые карты. Для большой компании включается сама.
kittens-option-party-spellings = большая, большая колода, вечеринка, пати
kittens-option-imploding = Схлопывающиеся
kittens-option-imploding-about = Дополнение: котёнок, от которого не спасёт «Обезвредь», разворот хода и нападение на любого.
kittens-option-imploding-spellings = схлопывающиеся, схлопывающийся, схлопывание, схлоп, имплодинг
kittens-option-zombie = Зомби
kittens-option-zombie-about = Дополнение: взорвавшиеся остаются за столом, вредят живым и могут воскреснуть.
kittens-option-zombie-spellings = зомби, зомби-котята

kittens-feat-explosions = 💥 Взрывов: { $count }
kittens-feat-defuses = 🧯 Обезврежено котят: { $count }
kittens-feat-nopes = 🚫 Сказано «Неть»: { $count }
kittens-feat-thefts = 🧤 Добыто чужих карт: { $count }

kittens-rules =
    💣 <b>Взрывные котята</b> · от 2 до 10 игроков

    В колоде прячутся взрывные котята. Вытянешь такого — выбываешь. Побеждает последний уцелевший. На старте у каждого 8 карт.

    <b>Твой ход</b>
    Сыграй сколько хочешь карт — хоть ни одной. Потом возьми карту из колоды, и ход окончен.

    <b>Карты</b>
    { kittens-about-defuse }
    { kittens-about-skip }
    { kittens-about-attack }
    { kittens-about-peek }
    { kittens-about-shuffle }
    { kittens-about-favor }
    { kittens-about-nope }
    🧔🍉🥔🌮🌈 Кошкокарты: две одинаковые крадут у соперника случайную карту.

    <b>Где играть</b>
    Прямо в группе: кнопки под столом общие, но ответ на нажатие видишь только ты. Свои карты и секреты покажет кнопка «Мои карты». Или в личке с ботом: там карты с картинками. Менять можно на любом ходу.

    <blockquote expandable><b>Тонкости</b>
    • Кнопку «Неть» видят все, так никто себя не выдаст. Тех, кого карта касается, ждём дольше. Не против — жми «Пусть».
    • Выложенная карта не возвращается, даже отменённая.
    • Риск — доля котят среди неизвестных тебе карт. Чужого коварства он не учитывает.
    • Время вышло — бот решит за тебя.

    <b>Комбинации</b>
    Две любые одинаковые карты крадут случайную. Три — требуют у соперника ту, что назовёшь. Пять разных берут из сброса любую, кроме котёнка.

    <b>Большая колода</b>
    { kittens-about-alter }
    { kittens-about-bottom }
    { kittens-about-feral }</blockquote>
    <blockquote expandable><b>Дополнение «Схлопывающиеся»</b>
    Три карты большой колоды и ещё:
    { kittens-about-imploding }
    { kittens-about-reverse }
    { kittens-about-targeted }</blockquote>
    <blockquote expandable><b>Дополнение «Зомби»</b>
    Мёртвые не ходят, но остаются при картах: могут играть «Неть», «Накорми мёртвых» и «Прозрей».
    { kittens-about-zombie }
    { kittens-about-horde }
    { kittens-about-feed }
    { kittens-about-grave }
    { kittens-about-clairvoyance }
    { kittens-about-clone }
    { kittens-about-dig }
    { kittens-about-superskip }</blockquote>

## Cards: the name; a short one if that is too long for a third of a row; a few words for a hand
## with no picture; the rule, without markup; and what is at stake in its window.

kittens-card-kitten = Взрывной котёнок
kittens-short-kitten = Котёнок

kittens-card-defuse = Обезвредь
kittens-does-defuse = сама спасёт
kittens-about-defuse = 🧯 «Обезвредь» сама спасёт от котёнка, а ты тайно вернёшь его в колоду. Хоть наверх, для соседа. Одну раздают каждому.

kittens-card-nope = Неть
kittens-does-nope = отменит чужую карту
kittens-about-nope = 🚫 «Неть»: отмени только что сыгранную карту, даже не в свой ход. Можно отменить и другую «Неть», а котёнка — нельзя.

kittens-card-attack = Нападай
kittens-does-attack = соседу { kittens-turns }
kittens-about-attack = ⚔️ «Нападай»: не бери карту, а следующий пусть ходит дважды. Если напали на тебя, ему достанутся ещё и твои ходы.
kittens-stake-attack = ↳ { $who ->
        [you] Ты получишь
       *[other] { $name } получит
    } { kittens-turns }.

kittens-card-skip = Слиняй
kittens-does-skip = можно не брать карту
kittens-about-skip = 💨 «Слиняй»: закончи один ход, не беря карту.
kittens-stake-skip = ↳ { $left ->
        [0] Ход закончится без карты.
       *[other] Одним ходом станет меньше.
    }

kittens-card-peek = Подсмотри
kittens-does-peek = покажет верх колоды
kittens-about-peek = 👀 «Подсмотри»: тайно взгляни на три верхние карты.
kittens-stake-peek = ↳ { $who ->
        [you] Ты увидишь
       *[other] { $name } увидит
    } { kittens-top-cards }.

kittens-card-shuffle = Затасуй
kittens-does-shuffle = перемешает колоду
kittens-about-shuffle = 🔀 «Затасуй»: перемешай колоду.
kittens-stake-shuffle = ↳ Колода перемешается.

kittens-card-favor = Подлижись
kittens-does-favor = выпросит карту
kittens-about-favor = 🥺 «Подлижись»: назови игрока, и он отдаст тебе карту на свой выбор.
kittens-stake-favor = ↳ { $who ->
        [you] Ты отдашь
       *[other] { $name } отдаст
    } карту на свой выбор.

kittens-card-beard = Бородокот
kittens-card-melon = Кошкарбуз
kittens-card-potato = Кошка-картошка
kittens-short-potato = Картошка
kittens-card-taco = Такикот
kittens-card-rainbow = Ня-кот
kittens-short-rainbow = Ня-кот

kittens-card-alter = Измени грядущее
kittens-short-alter = Грядущее
kittens-does-alter = переложит верхние
kittens-about-alter = 🔮 «Измени грядущее»: посмотри три верхние карты и переложи их как хочешь.
kittens-stake-alter = ↳ { $who ->
        [you] Ты переложишь
       *[other] { $name } переложит
    } { kittens-top-cards }.

kittens-card-bottom = Возьми снизу
kittens-short-bottom = Снизу
kittens-does-bottom = возьмёшь нижнюю
kittens-about-bottom = ⬇️ «Возьми снизу»: закончи ход, взяв нижнюю карту вместо верхней.
kittens-stake-bottom = ↳ { $who ->
        [you] Ты возьмёшь
       *[other] { $name } возьмёт
    } нижнюю карту.

kittens-card-feral = Дикий кот
kittens-does-feral = любая кошкокарта
kittens-about-feral = 🐾 «Дикий кот» заменяет любую кошкокарту.

kittens-card-imploding = Схлопывающийся котёнок
kittens-short-imploding = Схлоп-кот
kittens-about-imploding = 🕳️ «Схлопывающийся котёнок» в первый раз безвреден: спрячь его лицом вверх. Кто вытянет его снова, выбывает, и ничто не спасёт. Сверху он виден всем.

kittens-card-reverse = Развернись
kittens-does-reverse = развернёт очередь
kittens-about-reverse = ↩️ «Развернись»: закончи один ход, не беря карту, и игра пойдёт в обратную сторону.
kittens-stake-reverse = ↳ { $alive ->
        [2] Один ход закончится без карты.
       *[other] Один ход долой, очередь развернётся.
    }

kittens-card-targeted = Напади на любого
kittens-short-targeted = На любого
kittens-does-targeted = жертве { kittens-turns }
kittens-about-targeted = 🎯 «Напади на любого»: как «Нападай», но жертву выбираешь ты. Дальше игра идёт от неё.
kittens-stake-targeted = { kittens-stake-attack }

kittens-card-zombie = Зомби-котёнок
kittens-short-zombie = Зомби
kittens-does-zombie = сам спасёт и воскресит
kittens-about-zombie = 🧟 «Зомби-котёнок» сам спасёт от взрыва и воскресит мёртвого, если такой есть.

kittens-card-horde = Нашествие
kittens-short-horde = Нашествие
kittens-does-horde = 3 хода за мёртвого
kittens-about-horde = ☠️ «Нашествие»: как «Нападай», но по три хода за каждого мёртвого.
kittens-stake-horde = { kittens-stake-attack }

kittens-card-feed = Накорми мёртвых
kittens-short-feed = Накорми
kittens-does-feed = живые скинутся мёртвому
kittens-about-feed = 🍖 «Накорми мёртвых»: назови мёртвого, и все живые, кроме тебя, отдадут ему по карте.
kittens-stake-feed = ↳ { $who ->
        [you] Ты получишь
       *[other] { $name } получит
    } по карте от живых.

kittens-card-grave = Разори могилы
kittens-short-grave = Разори
kittens-does-grave = карты мёртвых в колоду
kittens-about-grave = ⚰️ «Разори могилы»: каждый мёртвый отдаёт карту в колоду, и она тасуется.
kittens-stake-grave = ↳ Мёртвые вернут по карте, колода перемешается.

kittens-card-clairvoyance = Прозрей
kittens-does-clairvoyance = покажет, где котёнок
kittens-about-clairvoyance = 🧿 «Прозрей»: выложи заранее — и увидишь, куда соперник спрячет следующего котёнка.
kittens-stake-clairvoyance = ↳ { $who ->
        [you] Ты увидишь
       *[other] { $name } увидит
    }, куда спрячут котёнка.

kittens-card-clone = Повтори
kittens-does-clone = копия карты из сброса
kittens-about-clone = 👯 «Повтори» действует как верхняя карта сброса. Котов, котят, «Неть» и себя не повторяет.

kittens-card-dig = Копни глубже
kittens-short-dig = Копни
kittens-does-dig = верхняя или вторая
kittens-about-dig = ⛏️ «Копни глубже»: посмотри верхнюю карту и закончи ход, взяв её или, не глядя, вторую.
kittens-stake-dig = ↳ { $who ->
        [you] Ты возьмёшь
       *[other] { $name } возьмёт
    } верхнюю карту или вторую.

kittens-card-superskip = Слиняй совсем
kittens-short-superskip = Слиняй+
kittens-does-superskip = снимет все ходы
kittens-about-superskip = 🚀 «Слиняй совсем»: закончи все свои ходы, не беря карту.
kittens-stake-superskip = ↳ { $left ->
        [0] Ход закончится без карты.
       *[other] Все ходы закончатся без карты.
    }

kittens-stake-pair = ↳ { $who ->
        [you] Ты лишишься
       *[other] { $name } лишится
    } случайной карты.
kittens-stake-triple = ↳ { $who ->
        [you] Ты отдашь
       *[other] { $name } отдаст
    } её, если она есть.
kittens-stake-five = ↳ { $who ->
        [you] Ты заберёшь
       *[other] { $name } заберёт
    } её из сброса.

## The table

kittens-you = ты
kittens-cards = { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }
kittens-turns = { $owed } { $owed ->
        [one] ход
        [few] хода
       *[many] ходов
    }
kittens-top-cards = { $top ->
        [1] последнюю карту
        [2] обе карты колоды
       *[other] три верхние карты
    }
kittens-deck = 🎴 В колоде { kittens-deck-counts }
kittens-deck-counts = { kittens-cards }, { $kittens ->
        [0] котят нет
        [one] { $kittens } котёнок
        [few] { $kittens } котёнка
       *[many] { $kittens } котят
    }
kittens-deck-risk = 🎴 { kittens-deck-counts } · риск <b>{ $risk }%</b>
kittens-imploding = 🕳️ { $side ->
        [top] <b>Сверху Схлопывающийся!</b>
        [up] И Схлопывающийся, уже опасный
       *[down] И Схлопывающийся, пока безвредный
    }
kittens-seat = { $name }{"\u00A0"}({ $cards })
kittens-seat-current = <b>{ kittens-seat }</b>
kittens-seat-dead = 👻{"\u00A0"}{ kittens-seat }
kittens-seat-exploded = 💥{"\u00A0"}<s>{ $name }</s>
kittens-seat-imploded = 🕳️{"\u00A0"}<s>{ $name }</s>
kittens-seat-left = 🚪{"\u00A0"}<s>{ $name }</s>
kittens-in-a-row = { $owed ->
        [1] {""}
       *[other] , впереди <b>{ kittens-turns }</b>
    }
kittens-turn = 👉 Ходит <b>{ $name }</b>{ kittens-in-a-row }
kittens-first-turn = 💡 Загляни в «Мои карты», сыграй что хочешь и жми «Взять».
kittens-combining = 🧩 <b>{ $name }</b> собирает комбинацию
kittens-now-aim = 🎯 <b>{ $names }</b> выбирает цель
kittens-now-want = 👆 <b>{ $names }</b> называет карту
kittens-now-give = 🥺 <b>{ $names }</b> выбирает, что отдать
kittens-now-feed = 🍖 <b>{ $names }</b> { $count ->
        [1] выбирает
       *[other] выбирают
    }, что отдать. Ест { $taker }
kittens-now-bury = ⚰️ <b>{ $names }</b> { $count ->
        [1] выбирает
       *[other] выбирают
    } карту для колоды
kittens-now-alter = 🔮 <b>{ $names }</b> меняет грядущее
kittens-now-dig = ⛏️ <b>{ $names }</b> смотрит верхнюю карту
kittens-now-revive = 🧟 <b>{ $names }</b> решает, кого воскресить
kittens-now-hide = 🤫 <b>{ $names }</b> прячет { $kitten ->
        [imploding] Схлопывающегося
        [first] первого из двух котят
       *[only] котёнка
    }
kittens-how-combine = <i>Отметь карты и жми «Выложить».</i>
kittens-briefly-feed = 🍖 Жмите на карту. Ест { $taker }
kittens-briefly-bury = ⚰️ Жмите на карту: она уйдёт в колоду
kittens-how-give = <i>Жми на карту: выбор тайный.</i>
kittens-how-alter = <i>Номера карт покажут «Мои карты». Левая на кнопке ляжет сверху.</i>
kittens-how-dig = <i>Что там, покажут «Мои карты».</i>
kittens-how-hide = <i>Выбери место, 1 — верх. Это тайна.</i>
kittens-forecast = <i>Кому достанется: { $places }</i>
kittens-look-at-cards = 🔎 { $names }, { $count ->
        [1] загляни
       *[other] загляните
    } в «Мои карты»
kittens-over = 🏁 Игра окончена. Побеждает <b>{ $name }</b>!

## A play and its window

kittens-plays = { $who ->
        [you] Ты играешь
       *[other] { $name } играет
    }
kittens-play-card = { $icons } { kittens-plays } <b>«{ $card }»</b>
kittens-play-clone = { $icons } { $who ->
        [you] Ты повторяешь
       *[other] { $name } повторяет
    } <b>«{ $card }»</b>
kittens-play-pair = { $icons } { kittens-plays } <b>пару</b>
kittens-play-triple = { $icons } { kittens-plays } <b>тройку</b>
kittens-play-five = { $icons } { kittens-plays } <b>пять разных</b>
kittens-play-for = { $play } ради карты «{ $card }»
kittens-play-at = { $play }, цель — <b>{ $target }</b>
kittens-threat = 🚨 <b>{ $name } играет против тебя!</b>
kittens-window-wait = ⏱ Ждём, не скажут ли «Неть»…
kittens-window-stop = ⏱ <b>Отменить?</b>
kittens-window-restore = ⏱ Карта отменится. <b>Спасти её?</b>
kittens-window-time = Есть { $time }.
kittens-window-times = { $names } — { $whole }{"\u00A0"}с, остальные — { $short }{"\u00A0"}с.

## News

kittens-news-nope = 🚫 { $who ->
        [you] Ты говоришь
       *[other] { $name } говорит
    } { $count ->
        [1] <b>«Неть!»</b>
       *[other] <b>«Неть!»</b> в ответ
    }
kittens-action = { $effect ->
        [pair] пара
        [triple] тройка
        [five] пять разных
       *[other] «{ $card }»
    }
kittens-news-cancelled = ❌ Отменено: { kittens-action }
kittens-news-restored = ✅ Всё-таки в силе: { kittens-action }
kittens-news-altered = 🔮 { $who ->
        [you] Ты решаешь
       *[other] { $name } решает
    }, как лягут карты
kittens-news-salvaged = 🗑 { $who ->
        [you] Ты достаёшь
       *[other] { $name } достаёт
    } из сброса: <b>{ $card }</b>
kittens-news-gift = 🎁 Карта отдана: { $giver } → { $taker }
kittens-news-theft = 🧤 Карта украдена: { $giver } → { $taker }
kittens-news-you-gained = { $how ->
        [gift] 🎁 { $name } отдаёт тебе
        [theft] 🧤 Ты крадёшь
       *[forgotten] 📥 Тебе достаётся
    }: <b>{ $card }</b>
kittens-news-you-lost = { $how ->
        [gift] 🎁 { $name } получает от тебя
        [theft] 🧤 { $name } крадёт у тебя
       *[forgotten] 📤 { $name } забирает у тебя
    }: <b>{ $card }</b>
kittens-news-missed = 🤷 Мимо: отдавать уже нечего
kittens-news-not-held = 🤷 Мимо: карты «{ $card }» там нет
kittens-news-drew = 🎴 { $name } берёт { $place ->
        [bottom] нижнюю карту
        [second] вторую карту
       *[top] карту
    }
kittens-news-you-drew = 🎴 Ты берёшь: <b>{ $card }</b>
kittens-news-defused = 💣 <b>Котёнок!</b> { $who ->
        [you] Ты его обезвреживаешь
       *[other] { $name } его обезвреживает
    }
kittens-news-flipped = 🕳️ { $who ->
        [you] Ты вытягиваешь
       *[other] { $name } вытягивает
    } <b>Схлопывающегося</b>. Теперь он опасен
kittens-news-surfaced = 🕳️ Схлопывающийся выходит наверх
kittens-news-revived = 🧟 { $who ->
        [you] Ты <b>воскресаешь</b>!
       *[other] { $name } <b>воскресает</b>!
    }
kittens-news-buried = ⚰️ { $name } отдаёт карту в колоду
kittens-news-you-buried = ⚰️ Ты отдаёшь в колоду: <b>{ $card }</b>
kittens-news-hid = 🤫 { $name } возвращает котёнка в колоду
kittens-news-hid-at = { $who ->
        [you] 🤫 Ты прячешь
       *[other] 🧿 { $name } прячет
    } котёнка { kittens-place }
kittens-place = { $under ->
        [0] на самый верх
        [1] под верхнюю карту
        [one] под { $under } карту
        [few] под { $under } карты
       *[many] под { $under } карт
    }
kittens-news-exploded = 💥 <b>Котёнок!</b> { $kitten ->
        [imploding] { $who ->
            [you] Ты <b>схлопываешься</b>
           *[other] { $name } <b>схлопывается</b>
        }
       *[kitten] { $who ->
            [you] Ты <b>взрываешься</b>
           *[other] { $name } <b>взрывается</b>
        }
    }
kittens-news-left = 🚪 { $who ->
        [you] Ты выходишь
       *[other] { $name } выходит
    } из игры

## The hand

kittens-your-turn = 👉 <b>Твой ход</b>
kittens-their-turn = ⏳ Ходит <b>{ $name }</b>{ kittens-in-a-row }
kittens-asked-give = 🥺 <b>К тебе подлизались</b>
kittens-asked-feed = 🍖 <b>Пора кормить мёртвых</b>
kittens-asked-bury = ⚰️ <b>Твою могилу разоряют</b>
kittens-hand-title = <b>Твои карты:</b>
kittens-hand-names = { kittens-hand-title } { $cards }
kittens-hand-card = { $icon } { $card } — <i>{ $does }</i>
kittens-hand-cats = { $cats } — <i>пара крадёт карту</i>
kittens-hand-empty = <b>Карт у тебя нет.</b> Так тоже играют.
kittens-hand-dead = 👻 Ты среди мёртвых, но можешь говорить «Неть» и ждать воскрешения.
kittens-hand-exploded =
    💥 <b>Бабах!</b> Этот котёнок оказался твоим.
    Ты выбываешь. Посмотрим, кто следующий.
kittens-hand-imploded =
    🕳️ <b>Схлоп!</b> От этого котёнка спасения нет.
    Ты выбываешь. Посмотрим, кто следующий.
kittens-hand-left = 🚪 Ты больше не в этой игре.
kittens-hand-over = { $who ->
        [you] 🎉 <b>Победа твоя!</b> Котята достались другим.
       *[other] { kittens-over }
    }
kittens-known = 👀 <b>Ты знаешь</b>, сверху вниз: { $cards }

kittens-owed = ⚔️ <b>За тобой { kittens-turns } подряд.</b>
kittens-ask-turn = Сыграй карту или бери из колоды.
kittens-ask-turn-bare = ⚠️ <b>У тебя нет карты «{ $card }».</b>
kittens-ask-danger = ⚠️ <b>Сверху котёнок!</b>
kittens-ask-combos = <b>Какую комбинацию?</b> Её карты уйдут в сброс и сами не сработают.
kittens-ask-target = Потратишь: { $cards }. { $verb ->
        [favor] <b>К кому подлизаться?</b>
        [pair] <b>У кого украсть карту?</b>
        [triple] <b>У кого потребовать карту?</b>
       *[play] <b>Кого выбираешь?</b>
    }
kittens-ask-aim = <b>Кого выбираешь?</b>
kittens-ask-want = <b>Какую карту хочешь?</b>
kittens-ask-demand = Потратишь: { $cards }. Цель — { $name }. <b>Какую карту требуешь?</b>
kittens-ask-pick = <b>Выбери пять разных карт</b>{ $count ->
        [0] , они уйдут в сброс.
       *[other] . Уже есть { $count }: { $cards }
    }
kittens-ask-salvage = Потратишь: { $cards }. <b>Что забрать из сброса?</b>
kittens-ask-give = <b>Какую карту отдашь?</b> Её получит { $name }.
kittens-ask-bury = <b>Какую карту отдашь в колоду?</b>
kittens-ask-alter = <b>Как их положить?</b> Левая ляжет сверху.
kittens-ask-dig = <b>Берёшь верхнюю или, не глядя, вторую?</b>
kittens-ask-revive = <b>Кого воскресишь?</b>
kittens-ask-hide = <b>Куда спрятать { $kitten ->
        [imploding] Схлопывающегося
        [first] первого из двух котят
       *[only] котёнка
    }?</b>
kittens-ask-place = <b>Выбери место:</b> 1 — верх, { $last } — низ.

## Buttons

kittens-button-draw = 👇 Взять
kittens-button-draw-risk = { $risk ->
        [0] 👇 Взять карту · безопасно
        [100] 💣 Взять котёнка
       *[other] 👇 Взять карту · риск { $risk }%
    }
kittens-button-nope = ✋ Неть!
kittens-button-pass = 👌 Пусть
kittens-button-cards = 🃏 Мои карты
kittens-button-discard = 🗑 Сброс
kittens-button-players = 🐱 Игроки
kittens-button-private = 📩 В личку
kittens-button-cats = 🐱 Пара
kittens-button-combine = Комбинация
kittens-button-lay = ✅ Выложить
kittens-button-nothing = 🤔 Почему нечего сыграть?
kittens-button-pair = { $icons } Украсть
kittens-button-triple = { $icons } Требовать
kittens-button-five = 🖐 Пять разных
kittens-button-target = { $name } ({ $cards })
kittens-button-back = ⬅️ Назад
kittens-button-keep = Оставить как есть
kittens-button-dig-keep = Беру верхнюю
kittens-button-dig-on = ⛏️ Беру вторую
kittens-button-top = ⬆️ Наверх
kittens-button-second = 2️⃣ Вторым
kittens-button-bottom = ⬇️ В самый низ
kittens-button-random = 🎲 Наугад
kittens-button-places = 🔢 В другое место…
kittens-button-more = Дальше ➡️
kittens-button-here = Сюда

## Pop-ups, toasts and refusals

kittens-popup-cards = { $count ->
        [0] Карт у тебя нет.
       *[other] Твои карты ({ $count }):
    }
kittens-popup-page = ▸ { $page }/{ $pages }, нажми ещё раз
kittens-popup-risk = Риск для тебя — { $risk }%
kittens-popup-discard = { $count ->
        [0] В сбросе пока пусто.
       *[other] В сбросе ({ $count }):
    }
kittens-popup-bystander = Ты не за этим столом, так что карт у тебя нет. Приходи в следующую игру!
kittens-popup-nothing = От котёнка карта спасает сама, «Неть» играют в ответ на чужую карту, а кошкокартам нужна пара и соперник с картами. Остаётся брать из колоды. Удачи!
kittens-popup-not-held = Такой карты у тебя нет.
kittens-popup-held = У тебя их { $count }. { $when ->
        [window] Жми, когда кто-то сыграет карту.
        [alive] Сыграешь, когда воскреснешь.
       *[turn] Дождись своего хода.
    }
kittens-popup-other-cards = Карты «{ $card }» у тебя нет. { $count ->
        [0] Да и других тоже.
       *[other] Зато есть:
    }
kittens-popup-cats =
    🐱 Две одинаковые кошкокарты крадут у соперника случайную карту.

    { $pair ->
        [none] Пары у тебя пока нет.
       *[other] У тебя есть { $pair }. Дождись своего хода.
    }
kittens-popup-combos = 🧩 Комбинации играют в свой ход. Две одинаковые карты крадут случайную, три — требуют ту, что назовёшь, пять разных берут карту из сброса.
kittens-popup-picks = { $state ->
        [empty] Ничего не выбрано
        [unfinished] Выбрано: { $cards }
       *[ready] { $cards }. Можно выкладывать!
    }
kittens-popup-no-combination = Выбрано: { $cards }. Нужны две или три одинаковые карты либо пять разных. Нажатие добавляет карту, а когда такие кончились — убирает.
kittens-popup-not-yours = Сейчас выбираешь не ты.
kittens-popup-played = Уже сделано
kittens-popup-danger = ⚠️ Сверху { $card }! Если всё равно берёшь, нажми ещё раз.
kittens-popup-nope-early = Стол как раз обновляется. Посмотри, что сыграно, и нажми ещё раз: «Неть» пока у тебя.
kittens-popup-pass = Сейчас ждать нечего: «Пусть» жмут в ответ на чужую карту
kittens-popup-place = Место { $place } из { $last }. Подходит — жми «Сюда»
kittens-popup-stepper = Сначала выбери место кнопками с плюсом и минусом: счёт идёт от { $start }. Номер увидишь только ты.

kittens-toast-nope = 🚫 Неть!
kittens-toast-pass = 👌 Принято, пусть будет
kittens-toast-got = Тебе достаётся: { $card }
kittens-toast-gave = Ты отдаёшь: { $card }
kittens-toast-defused = 💣 Котёнок! Обезврежен — теперь спрячь его в колоду
kittens-toast-flipped = 🕳️ Схлопывающийся котёнок! На первый раз пронесло — спрячь его
kittens-toast-exploded = { $kitten ->
        [imploding] 🕳️ Схлопывающийся котёнок! От него не спастись…
       *[kitten] 💥 Котёнок! А обезвредить нечем…
    }
kittens-toast-hid = 🤫 Ты прячешь котёнка { kittens-place }
kittens-toast-top = 👀 Сверху вниз: { $cards }

kittens-refusal-out = Ты уже вне игры. Остаётся болеть за остальных!
kittens-refusal-dead = Мёртвым можно только «Неть», «Накорми мёртвых» и «Прозрей». Две последние — пока живой думает над ходом.
kittens-refusal-no-nope = У тебя нет карты «Неть». Кнопку видят все, чтобы никто себя не выдал. Жми «Пусть» — игра пойдёт быстрее.
kittens-refusal-nope-beaten = Тебя опередили: уже сыграна другая «Неть». Твоя остаётся у тебя.
kittens-refusal-nope-late = Поздно: с той картой уже всё решено. «Неть» остаётся у тебя.
kittens-refusal-window-closed = С той картой уже всё решено.
kittens-refusal-own-card = Последняя карта — твоя. Ждём, что скажут остальные.
kittens-refusal-not-concerned = В этой партии «Неть» играют только те, кого карта касается.
kittens-refusal-cursed = На тебе сглаз: своих карт не видно. Можно только взять карту или сыграть наугад.
kittens-refusal-passed = Твоё «Пусть» уже принято. Ждём остальных.
kittens-refusal-window-open = Секунду: ждём, не скажет ли кто-нибудь «Неть».
kittens-refusal-not-your-turn = Сейчас не твой ход.
kittens-refusal-favor-first = Подожди: другие ещё выбирают.
kittens-refusal-choice-first = Сначала закончи свой выбор.
kittens-refusal-no-card = Такой карты у тебя нет.
kittens-refusal-no-combination = Это не комбинация: нужны две или три одинаковые карты либо пять разных.
kittens-refusal-no-target = Сейчас этим ничего не добыть: брать не у кого и нечего.
kittens-refusal-no-dead = Для этой карты нужен хотя бы один мёртвый. Терпение!
kittens-refusal-no-clone = Повторять нечего: сверху в сбросе должна лежать карта с действием.
kittens-refusal-short-deck = Копать некуда: в колоде одна карта.
kittens-refusal-already-open = Одна «Прозрей» перед тобой уже лежит. Прибереги эту.
kittens-refusal-stale = Эта кнопка устарела: игра ушла вперёд. Посмотри на стол и нажми ещё раз.
kittens-refusal-impossible = Сейчас так сыграть нельзя.

## Hints of a guided game

kittens-hint-turn = Взятая карта заканчивает ход. Пока риск мал, бери смело: от первого котёнка у тебя есть защита.
kittens-hint-window = У тебя есть «Неть»: можешь отменить эту карту. Жалко тратить — жми «Пусть».
kittens-hint-pass = Чужую карту отменяет «Неть». У тебя её нет, так что жми «Пусть».
kittens-hint-nope-back = «Неть» отменяет и другую «Неть». У тебя она как раз есть.
kittens-hint-hide = Теперь котёнок — твоё оружие. Положи его наверх, и он достанется тому, кто берёт следующим.
kittens-hint-give = Отдай что не жалко. То, что спасает от котёнка, лучше беречь.
kittens-hint-alter = Себе оставь сверху хорошую карту, а котёнка положи под неё.
kittens-hint-dodge-attack = Не бери котёнка! Сыграй «Нападай», и он достанется соседу.
kittens-hint-dodge-skip = Не бери котёнка! «Слиняй» закончит один ход без карты.
kittens-hint-dodge-bottom = Не бери котёнка! «Возьми снизу» его обойдёт.
kittens-hint-dodge-shuffle = Не бери котёнка! Сыграй «Затасуй» — вдруг он уйдёт поглубже.
kittens-hint-attacked = На тебя напали: придётся ходить несколько раз подряд.
kittens-hint-attack-back = Ответь своей «Нападай»: следующий получит все твои ходы и ещё два.
kittens-hint-bare = Защиты больше нет: первый же котёнок тебя взорвёт. Смотри на риск, прежде чем брать.
kittens-hint-pair = У тебя пара! Жми «Украсть» и получишь случайную чужую карту.
kittens-hint-peek = Риск растёт. Сыграй «Подсмотри»: бот покажет верхние карты и запомнит их за тебя.
kittens-hint-combos = Нажми «Комбинация»: тройка требует у соперника любую карту, а пять разных достают её из сброса.
