### Exploding Kittens: the words inside pictures. A card has room for two lines of about 13 letters.

kittens-face-kitten = обезвредь или взорвись
kittens-face-defuse = сама спасёт от взрыва
kittens-face-nope = отмени чужую карту
kittens-face-attack = сосед ходит за тебя
kittens-face-skip = закончи ход без карты
kittens-face-peek = узнай три верхние
kittens-face-alter = переложи три верхние
kittens-face-shuffle = перемешай колоду
kittens-face-bottom = вместо верхней
kittens-face-favor = выпроси себе карту
kittens-face-beard = пара крадёт карту
kittens-face-melon = пара крадёт карту
kittens-face-potato = пара крадёт карту
kittens-face-taco = пара крадёт карту
kittens-face-rainbow = пара крадёт карту
kittens-face-feral = заменит любого кота
kittens-face-imploding = обезвредить нельзя
kittens-face-reverse = ход без карты, круг — назад
kittens-face-targeted = выбери, кто ходит за тебя
kittens-face-zombie = спасёт тебя, оживит друга
kittens-face-horde = по 3 хода за мертвеца
kittens-face-feed = все дарят ему по карте
kittens-face-grave = карты мёртвых — в колоду
kittens-face-clairvoyance = узнай, куда спрячут
kittens-face-clone = как верхняя в сбросе
kittens-face-dig = верхняя или вторая?
kittens-face-superskip = закончи все свои ходы

kittens-tag-drawn = новая
kittens-tag-stolen = добыча
kittens-picture-top = Сверху колоды: первой возьмут № 1
kittens-picture-alter = Грядущее в твоих лапах: № 1 сейчас сверху
kittens-picture-hide = Пронесло! Теперь спрячь его
kittens-picture-exploded = Последнее, что ты видишь
kittens-picture-empty = Карт нет
kittens-picture-empty-note = Ничего, так тоже играют
