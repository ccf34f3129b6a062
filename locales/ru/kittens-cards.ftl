### Exploding Kittens: the cards. Each has one name, its rule in a sentence or two, and what is at
### stake while it waits for a Nope. $who is "you" on the screen of the player whom that is about.

kittens-who = { $who ->
        [you] Ты
       *[other] { $name }
    }

kittens-card-kitten = Взрывной котёнок
kittens-about-kitten = 💣 <b>Взрывной котёнок</b> взорвётся, если уйдёт Шустрый котёнок. Кто его у тебя заберёт, тому он и достанется.

kittens-card-defuse = Обезвредь
kittens-about-defuse = 🧯 <b>Обезвредь</b> сама спасёт от взрыва, а котёнка ты тайно вернёшь в колоду.

kittens-card-nope = Неть
kittens-about-nope = 🚫 <b>Неть</b>: отмени только что сыгранную карту, даже не в свой ход.

kittens-card-attack = Нападай
kittens-about-attack = ⚔️ <b>Нападай</b>: не бери карту, а следующий игрок сходит дважды.
kittens-stake-attack = { $who ->
        [you] Ты сделаешь
       *[other] { $name } сделает
    } { kittens-turns } подряд.

kittens-card-skip = Слиняй
kittens-about-skip = 💨 <b>Слиняй</b>: закончи один ход, не беря карту.
kittens-stake-skip = { $left ->
        [0] Ход закончится без карты.
       *[other] Одним ходом станет меньше.
    }

kittens-card-peek = Подсмотри
kittens-about-peek = 👀 <b>Подсмотри</b>: тайно взгляни на три верхние карты.
kittens-stake-peek = { $who ->
        [you] Ты увидишь
       *[other] { $name } увидит
    } { kittens-top-cards }.

kittens-card-shuffle = Затасуй
kittens-about-shuffle = 🔀 <b>Затасуй</b>: перемешай колоду.
kittens-stake-shuffle = Колода перемешается.

kittens-card-favor = Подлижись
kittens-about-favor = 🥺 <b>Подлижись</b>: соперник отдаст тебе карту на свой выбор.
kittens-stake-favor = { $who ->
        [you] Ты отдашь
       *[other] { $name } отдаст
    } карту на свой выбор.

kittens-card-beard = Бородокот
kittens-card-melon = Кошкарбуз
kittens-card-potato = Кошка-картошка
kittens-card-taco = Такикот
kittens-card-rainbow = Ня-кот
kittens-about-cats = { $icon } <b>{ $cats }</b>: пара одинаковых котов крадёт случайную карту.
kittens-stake-pair = { $who ->
        [you] Ты лишишься
       *[other] { $name } лишится
    } случайной карты.
kittens-stake-triple = { $who ->
        [you] Ты отдашь
       *[other] { $name } отдаст
    } эту карту, если она есть.
kittens-stake-five = { $who ->
        [you] Ты заберёшь
       *[other] { $name } заберёт
    } эту карту из сброса.

## The party deck

kittens-card-alter = Измени грядущее
kittens-about-alter = 🔮 <b>Измени грядущее</b>: посмотри три верхние карты и переложи их как хочешь.
kittens-stake-alter = { $who ->
        [you] Ты переложишь
       *[other] { $name } переложит
    } { kittens-top-cards }.

kittens-card-bottom = Возьми снизу
kittens-about-bottom = ⬇️ <b>Возьми снизу</b>: закончи ход, взяв нижнюю карту вместо верхней.
kittens-stake-bottom = { $who ->
        [you] Ты возьмёшь
       *[other] { $name } возьмёт
    } нижнюю карту.

kittens-card-feral = Дикий кот
kittens-about-feral = 🐾 <b>Дикий кот</b> составит пару любому коту, а пара крадёт карту.

## Imploding

kittens-card-imploding = Схлопывающийся котёнок
kittens-about-imploding = 🕳️ <b>Схлопывающийся котёнок</b> в первый раз безвреден: спрячь его лицом вверх. Кто вытянет его снова, выбывает, и ничто не спасёт.

kittens-card-reverse = Развернись
kittens-about-reverse = ↩️ <b>Развернись</b>: закончи один ход, не беря карту. Игра пойдёт в обратную сторону.
kittens-stake-reverse = { $alive ->
        [2] Один ход закончится без карты.
       *[other] Один ход закончится без карты, а очередь развернётся.
    }

kittens-card-targeted = Напади на любого
kittens-about-targeted = 🎯 <b>Напади на любого</b>: не бери карту, а выбранный тобой игрок сходит дважды.
kittens-stake-targeted = { kittens-stake-attack }

## Zombie

kittens-card-zombie = Зомби-котёнок
kittens-about-zombie = 🧟 <b>Зомби-котёнок</b> сам спасёт от взрыва и воскресит мёртвого, если такой есть.

kittens-card-horde = Нашествие
kittens-about-horde = ☠️ <b>Нашествие</b>: не бери карту, а следующий сделает по три хода за каждого мёртвого.
kittens-stake-horde = { kittens-stake-attack }

kittens-card-feed = Накорми мёртвых
kittens-about-feed = 🍖 <b>Накорми мёртвых</b>: выбери мёртвого, и все живые, кроме тебя, отдадут ему по карте.
kittens-stake-feed = { $who ->
        [you] Ты получишь
       *[other] { $name } получит
    } по карте от живых.

kittens-card-grave = Разори могилы
kittens-about-grave = ⚰️ <b>Разори могилы</b>: каждый мёртвый отдаст карту в колоду, и она перемешается.
kittens-stake-grave = Мёртвые отдадут по карте в колоду, и она перемешается.

kittens-card-clairvoyance = Прозрей
kittens-about-clairvoyance = 🧿 <b>Прозрей</b>: сыграй заранее — и увидишь, куда соперник спрячет котёнка.
kittens-stake-clairvoyance = { $who ->
        [you] Ты увидишь
       *[other] { $name } увидит
    }, куда спрячут котёнка.

kittens-card-clone = Повтори
kittens-about-clone = 👯 <b>Повтори</b> действует как верхняя карта сброса. Котов, котят и «Неть» не повторяет.

kittens-card-dig = Копни глубже
kittens-about-dig = ⛏️ <b>Копни глубже</b>: посмотри верхнюю карту и закончи ход, взяв её или, не глядя, вторую.
kittens-stake-dig = { $who ->
        [you] Ты посмотришь верхнюю карту и возьмёшь
       *[other] { $name } посмотрит верхнюю карту и возьмёт
    } её или вторую.

kittens-card-superskip = Слиняй совсем
kittens-about-superskip = 🚀 <b>Слиняй совсем</b>: закончи все свои ходы, не беря карту.
kittens-stake-superskip = { $left ->
        [0] Ход закончится без карты.
       *[other] Все ходы закончатся без карты.
    }

## Streaking

kittens-card-streaking = Шустрый котёнок
kittens-about-streaking = 🏃 <b>Шустрый котёнок</b>: пока он у тебя, один взрывной котёнок тайно останется в твоей руке и не взорвётся.

kittens-card-peek5 = Подсмотри пять
kittens-about-peek5 = 🔭 <b>Подсмотри пять</b>: тайно взгляни на пять верхних карт.
kittens-stake-peek5 = { kittens-stake-peek }

kittens-card-alter5 = Переложи пять
kittens-about-alter5 = 🪄 <b>Переложи пять</b>: посмотри пять верхних карт и переложи их как хочешь.
kittens-stake-alter5 = { kittens-stake-alter }

kittens-card-swap = Махни
kittens-about-swap = 🔃 <b>Махни</b>: не глядя поменяй местами верхнюю и нижнюю карты колоды.
kittens-stake-swap = Верхняя и нижняя карты поменяются местами.

kittens-card-garbage = Выброси
kittens-about-garbage = 🚮 <b>Выброси</b>: каждый, и ты тоже, тайно отдаст карту в колоду, и она перемешается.
kittens-stake-garbage = Все отдадут по карте в колоду, и она перемешается.

kittens-card-bomb = Котомная бомба
kittens-about-bomb = ☢️ <b>Котомная бомба</b>: все взрывные котята колоды лягут наверх, а ты закончишь один ход, не беря карту.
kittens-stake-bomb = Взрывные котята лягут наверх колоды, а ход закончится без карты.

kittens-card-mark = Пометь
kittens-about-mark = 📌 <b>Пометь</b>: случайную карту соперника будут видеть все, пока она у него.
kittens-stake-mark = { $who ->
        [you] Ты покажешь
       *[other] { $name } покажет
    } всем случайную карту.

kittens-card-curse = Сглазь
kittens-about-curse = 🙈 <b>Сглазь</b>: соперник не увидит своих карт, пока не возьмёт новую из колоды.
kittens-stake-curse = { $who ->
        [you] Ты перестанешь
       *[other] { $name } перестанет
    } видеть свои карты.
kittens-about-being-cursed = 🙈 <b>Сглаз</b> пройдёт, когда ты возьмёшь карту. До тех пор «Неть» играть нельзя, а остальное — только наугад. Карта, которую не сыграть, пропадёт. Котёнка обезвредишь как обычно, но можешь потерять другие карты.
