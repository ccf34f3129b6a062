### Exploding Kittens. $who is "you" on the screen of the player whom a message is about.

kittens-name = Взрывные котята
kittens-spellings = котята, взрывные котята, котики, коты
kittens-pitch = Тяни карты, подставляй друзей и постарайся не взорваться.
kittens-option-combos = Комбинации
kittens-option-combos-about = Любая пара крадёт карту, тройка требует нужную, пять разных берут карту из сброса.
kittens-option-party = Большая колода
kittens-option-party-about = До 10 игроков и три новые карты. С шестым игроком включается сама.

kittens-feat-explosions = 💥 Взрывов: { $count }
kittens-feat-defuses = 🧯 Обезврежено котят: { $count }
kittens-feat-nopes = 🚫 Сказано «Неть»: { $count }
kittens-feat-thefts = 🧤 Добыто чужих карт: { $count }

kittens-rules =
    💣 <b>Взрывные котята</b> · от 2 до 10 игроков

    В колоде прячутся взрывные котята. Вытянешь такого — выбываешь. Побеждает тот, кто останется последним. На старте у каждого 8 карт, и другие их не видят.

    <b>Твой ход</b>
    1. Сыграй сколько хочешь карт — или ни одной.
    2. Возьми карту из колоды. На этом ход кончается.

    <b>Если это котёнок</b>
    Тебя спасёт 🧯 <b>Обезвредь</b> — одну такую карту раздают каждому. Она сработает сама и уйдёт в сброс, а ты тайно вернёшь котёнка в любое место колоды. Хоть наверх, для соседа. Нет «Обезвредь» — бабах.

    <b>Карты</b>
    💨 <b>Слиняй</b> — закончи один ход, не беря карту.
    ⚔️ <b>Нападай</b> — закончи все свои ходы, не беря карту. Следующий игрок ходит дважды.
    👀 <b>Подсмотри</b> — тайно посмотри три верхние карты.
    🔀 <b>Затасуй</b> — перемешай колоду.
    🥺 <b>Подлижись</b> — назови игрока, и он отдаст тебе карту на свой выбор.
    🧔🍉🥔🌮🌈 <b>Кошкокарты</b> — по одной бесполезны. Две одинаковые крадут у любого игрока случайную карту.
    🚫 <b>Неть</b> — отмени чужую карту, даже не в свой ход. На это есть несколько секунд. «Неть» можно отменить другой «Неть», а котёнка и «Обезвредь» — нельзя.

    Твои карты — в личке с ботом, там же кнопки. Взять карту и сказать «Неть» можно и из группы.

    <blockquote expandable><b>Тонкости</b>
    • Напали на тебя, а ты нападаешь дальше? Следующему достанутся твои оставшиеся ходы и ещё два: было 2 — станет 4.
    • Кнопку «Неть» видят все, даже те, у кого этой карты нет: так никто себя не выдаст. Если все нажмут «Пусть», ждать не придётся.
    • Отменённая карта уходит в сброс, а ход продолжается.
    • Всё, что ты знаешь о колоде, бот держит у тебя на экране — пока её не перетасуют или кто-то другой тайно её не изменит.
    • Риск — это доля котят среди неизвестных тебе карт колоды. Чужого коварства он не учитывает.
    • Время вышло — бот возьмёт карту за тебя.

    <b>Комбинации</b> (включаются перед игрой)
    • Две любые одинаковые карты крадут случайную.
    • Три одинаковые: назови игрока и карту. Если она у него есть — она твоя.
    • Пять разных: возьми из сброса любую карту, кроме котёнка.
    Сами карты в комбинации не действуют.

    <b>Большая колода</b> (до 10 игроков)
    🔮 <b>Измени грядущее</b> — посмотри три верхние карты и переложи их как хочешь.
    ⬇️ <b>Возьми снизу</b> — закончи ход, взяв нижнюю карту.
    🐾 <b>Дикий кот</b> — заменяет любую кошкокарту.</blockquote>

## Cards

kittens-card-kitten = Взрывной котёнок
kittens-card-defuse = Обезвредь
kittens-card-nope = Неть
kittens-card-attack = Нападай
kittens-card-skip = Слиняй
kittens-card-peek = Подсмотри
kittens-card-alter = Измени грядущее
kittens-card-shuffle = Затасуй
kittens-card-bottom = Возьми снизу
kittens-card-favor = Подлижись
kittens-card-beard = Бородокот
kittens-card-melon = Кошкарбуз
kittens-card-potato = Кошка-картошка
kittens-card-taco = Такикот
kittens-card-rainbow = Ня-кот
kittens-card-feral = Дикий кот

kittens-does-defuse = сама спасёт от взрыва
kittens-does-nope = отменить чужую карту
kittens-does-attack = не брать, соседу 2 хода
kittens-does-skip = не брать карту
kittens-does-peek = увидеть 3 верхние
kittens-does-alter = переложить 3 верхние
kittens-does-shuffle = перемешать колоду
kittens-does-bottom = вместо верхней
kittens-does-favor = выпросить карту
kittens-does-feral = любая кошкокарта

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
kittens-deck = 🎴 В колоде { kittens-cards }, { $kittens ->
        [0] котят пока нет
        [one] из них <b>{ $kittens } котёнок</b>
        [few] из них <b>{ $kittens } котёнка</b>
       *[many] из них <b>{ $kittens } котят</b>
    }
kittens-risk = 💣 Риск вытянуть котёнка — { $risk }%
kittens-seat = 🐱 { $name } — { kittens-cards }
kittens-seat-current = 😼 <b>{ $name }</b> — { kittens-cards }
kittens-seat-exploded = 💥 <s>{ $name }</s>
kittens-seat-left = 🚪 <s>{ $name }</s>
kittens-rivals = 👥 Карты у других: { $sizes }
kittens-turn = { $who ->
        [you] 👉 <b>Твоя очередь</b>
       *[other] ⏳ Ходит <b>{ $name }</b>
    } · { $owed ->
        [1] 1 ход
       *[other] <b>{ kittens-turns } подряд</b>
    } · { $draw }
kittens-undrawn = карта ещё не взята
kittens-drawn = карта взята
kittens-first-turn = 💡 Сначала можно сыграть карты. Берёшь карту из колоды — ход окончен.
kittens-now-give = 🥺 { $who ->
        [you] <b>К тебе подлизались: отдай карту</b>
       *[other] <b>{ $name }</b> выбирает, какую карту отдать…
    }
kittens-now-alter = 🔮 { $who ->
        [you] <b>Грядущее в твоих лапах</b>
       *[other] <b>{ $name }</b> перекладывает верхние карты…
    }
kittens-now-hide = 🧯 { $who ->
        [you] <b>Котёнок обезврежен! Спрячь его в колоду</b>
       *[other] <b>{ $name }</b> прячет котёнка в колоду…
    }
kittens-over = Игра окончена. Побеждает <b>{ $name }</b>!

## A play and its window

kittens-plays = { $who ->
        [you] Ты играешь
       *[other] { $name } играет
    }
kittens-play-card = { $icons } { kittens-plays } <b>«{ $card }»</b>
kittens-play-pair = { $icons } { kittens-plays } <b>пару</b>
kittens-play-triple = { $icons } { kittens-plays } <b>тройку</b> ради карты «{ $card }»
kittens-play-five = { $icons } { kittens-plays } <b>пять разных</b> ради карты «{ $card }»
kittens-play-at = { $play }, цель — <b>{ $target }</b>
kittens-stake-attack = { $who ->
        [you] Тебе
       *[other] Цели
    } придётся сделать { kittens-turns } подряд.
kittens-stake-skip = Ход закончится, и брать карту не придётся.
kittens-stake-peek = Игрок увидит три верхние карты.
kittens-stake-alter = Игрок тайно переложит три верхние карты.
kittens-stake-shuffle = Колода перемешается.
kittens-stake-bottom = Игрок возьмёт нижнюю карту вместо верхней.
kittens-stake-favor = { $who ->
        [you] Ты отдашь
       *[other] Цель отдаст
    } карту на свой выбор.
kittens-stake-pair = У { $who ->
        [you] тебя
       *[other] цели
    } украдут случайную карту.
kittens-stake-triple = Если у { $who ->
        [you] тебя
       *[other] цели
    } есть эта карта, её придётся отдать.
kittens-stake-five = Игрок заберёт эту карту из сброса.
kittens-threat = 🚨 <b>{ $name } играет против тебя!</b>
kittens-window-wait = ⏱ Ждём, не скажет ли кто-нибудь «Неть»…
kittens-window-stop = ⏱ <b>Отменить?</b> На «Неть» есть { $time }.
kittens-window-restore =
    Если никто не ответит, действие отменится.
    ⏱ <b>Спасти его?</b> На «Неть» есть { $time }.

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
    }, как лягут верхние карты
kittens-news-gift = 🎁 Карта отдана: { $giver } → { $taker }
kittens-news-theft = 🧤 Карта украдена: { $giver } → { $taker }
kittens-news-you-received = 🎁 { $name } отдаёт тебе: <b>{ $card }</b>
kittens-news-you-gave = 🎁 { $name } получает от тебя: <b>{ $card }</b>
kittens-news-you-stole = 🧤 Ты крадёшь: <b>{ $card }</b>
kittens-news-you-lost = 🧤 { $name } крадёт у тебя: <b>{ $card }</b>
kittens-news-missed = 🤷 Мимо: взять нечего
kittens-news-drew = 🎴 { $name } берёт карту
kittens-news-drew-bottom = 🎴 { $name } берёт нижнюю карту
kittens-news-you-drew = 🎴 Ты берёшь: <b>{ $card }</b>
kittens-news-defused = 💣 { $who ->
        [you] Ты вытягиваешь <b>котёнка</b> — и обезвреживаешь!
       *[other] { $name } вытягивает <b>котёнка</b> — и обезвреживает!
    }
kittens-news-hid = 🤫 { $name } возвращает котёнка в колоду
kittens-news-you-hid = 🤫 Ты прячешь котёнка { $place }-м сверху
kittens-news-exploded = 💥 { $who ->
        [you] Ты вытягиваешь котёнка и <b>взрываешься</b>
       *[other] { $name } вытягивает котёнка и <b>взрывается</b>
    }
kittens-news-left = 🚪 { $who ->
        [you] Ты выходишь
       *[other] { $name } выходит
    } из игры

## The hand

kittens-hand-title = <b>Твои карты ({ $count })</b>
kittens-hand-card = { $icon } { $card } — <i>{ $does }</i>
kittens-hand-cats = { $cats } — <i>две одинаковые крадут карту</i>
kittens-hand-empty = <b>Карт у тебя нет.</b> Ничего, так тоже играют.
kittens-hand-exploded =
    💥 <b>Бабах!</b> Котёнок попался, а обезвредить нечем.
    Ты выбываешь. Осталось узнать, кто следующий.
kittens-hand-far = 😴 До твоего хода ещё далеко: стол — в группе. Позову, когда понадобишься.
kittens-hand-left = 🚪 Ты больше не в этой игре.
kittens-hand-over = { $who ->
        [you] 🎉 <b>Победа твоя!</b> Все котята достались другим.
       *[other] { kittens-over }
    }
kittens-known = 👀 <b>Ты знаешь</b>, считая сверху:
kittens-forecast = <i>Кому достанутся верхние карты, если все будут просто брать: { $places }.</i>

kittens-ask-turn = Сыграй карту или сразу возьми из колоды — тогда ход закончится.
kittens-ask-turn-bare = ⚠️ <b>«Обезвредь» у тебя нет.</b> Сыграй карту или возьми из колоды — тогда ход закончится.
kittens-ask-danger = ⚠️ <b>Сверху котёнок!</b> Самое время выкручиваться.
kittens-ask-favor = <b>К кому подлизаться?</b> Этот игрок отдаст тебе карту на свой выбор.
kittens-ask-pair = <b>У кого украсть</b> случайную карту?
kittens-ask-triple = <b>У кого потребовать карту?</b> Какую — выберешь следом.
kittens-ask-want = Цель — { $name }. <b>Какую карту требуешь?</b>
kittens-ask-pick = <b>Выбери пять разных карт</b>, они уйдут в сброс: { $icons }
kittens-ask-salvage = Отдаёшь { $icons }. <b>Что забрать из сброса?</b>
kittens-ask-give = <b>Какую карту отдашь?</b> Её получит { $name }.
kittens-ask-alter = <b>Как положить верхние карты?</b> Левая на кнопке ляжет сверху.
kittens-ask-hide = <b>Куда спрятать котёнка?</b> Никто не увидит.
kittens-ask-place = <b>Каким по счёту он ляжет?</b> 1 — самый верх, { $last } — самый низ.

## Buttons

kittens-button-draw = 👇 Взять карту
kittens-button-draw-risk = { $risk ->
        [0] 👇 Взять карту · безопасно
        [100] 💣 Взять котёнка
       *[other] 👇 Взять карту · риск { $risk }%
    }
kittens-button-nope = 🚫 Неть!
kittens-button-pass = 👌 Пусть
kittens-button-cards = 🃏 Мои карты
kittens-button-discard = 🗑 Что в сбросе
kittens-button-play = 😼 Играть в личке
kittens-button-choose = 🤫 Выбрать в личке
kittens-button-nothing = 🤔 Почему нечего сыграть?
kittens-button-pair = { $icons } Украсть карту
kittens-button-triple = { $icons } Требовать
kittens-button-five = 🖐 Пять разных
kittens-button-target = { $name } · { kittens-cards }
kittens-button-back = ⬅️ Назад
kittens-button-keep = Оставить как есть
kittens-button-top = ⬆️ Наверх
kittens-button-second = 2️⃣ Вторым
kittens-button-bottom = ⬇️ В самый низ
kittens-button-random = 🎲 Наугад
kittens-button-places = 🔢 В другое место…

## Pop-ups, toasts and refusals

kittens-popup-cards = { $count ->
        [0] Карт у тебя нет.
       *[other] Твои карты ({ $count }):
    }
kittens-popup-discard = { $count ->
        [0] В сбросе пока пусто.
       *[other] В сбросе ({ $count }):
    }
kittens-popup-bystander = Ты не за этим столом, так что карт у тебя нет. Приходи в следующую игру!
kittens-popup-nothing = «Обезвредь» сработает сама, «Неть» играют в ответ на чужую карту, а кошкокартам нужна пара и соперник с картами. Остаётся взять карту. Удачи!

kittens-toast-nope = 🚫 Неть!
kittens-toast-pass = 👌 Принято, пусть будет
kittens-toast-got = Тебе достаётся: { $card }
kittens-toast-gave = Ты отдаёшь: { $card }
kittens-toast-defused = 💣 Котёнок! Обезврежен — теперь спрячь его в колоду
kittens-toast-exploded = 💥 Котёнок! А обезвредить нечем…
kittens-toast-hid = 🤫 Котёнок лежит { $place }-м сверху
kittens-toast-altered = 🔮 Будет по-твоему

kittens-refusal-out = Ты уже вне игры. Остаётся болеть за остальных!
kittens-refusal-no-nope = У тебя нет карты «Неть». Кнопку видят все, чтобы никто себя не выдал. В таких случаях жми «Пусть» — игра пойдёт быстрее.
kittens-refusal-nope-beaten = Тебя опередили: уже сыграна другая «Неть». Твоя остаётся у тебя.
kittens-refusal-nope-late = Поздно: с той картой уже всё решено. «Неть» остаётся у тебя.
kittens-refusal-window-closed = С той картой уже всё решено.
kittens-refusal-own-card = Сверху лежит твоя карта. Ждём, что скажут остальные.
kittens-refusal-passed = Твоё «Пусть» уже принято. Ждём остальных.
kittens-refusal-window-open = Секунду: ждём, не скажет ли кто-нибудь «Неть».
kittens-refusal-not-your-turn = Сейчас не твой ход.
kittens-refusal-favor-first = Подожди: тебе ещё выбирают карту.
kittens-refusal-choice-first = Сначала закончи выбор в личке с ботом.
kittens-refusal-stale = Эта кнопка уже устарела: игра ушла вперёд. Нажми свежую.
kittens-refusal-impossible = Сейчас так сыграть нельзя.

## Hints of a guided game

kittens-hint-turn = Главное — не вытянуть котёнка. Пока риск мал и есть 🧯 «Обезвредь», смело бери карту, а остальные копи на потом.
kittens-hint-window = Чужую карту можно отменить картой 🚫 «Неть». Нет её или жалко — жми «Пусть» или просто подожди.
kittens-hint-nope-back = «Неть» отменяет и другую «Неть». Так можно спасти свою карту.
kittens-hint-hide = «Обезвредь» потрачена, зато котёнок теперь твоё оружие. Положи его наверх — и он достанется тому, кто берёт следующим.
kittens-hint-give = Отдай что не жалко: например, кошкокарту без пары. А 🧯 «Обезвредь» береги.
kittens-hint-alter = Себе оставь сверху хорошую карту, а котёнка положи под неё — для соседа.
kittens-hint-dodge = Не бери котёнка! «Нападай» оставит его соседу, «Слиняй» закончит один ход без карты, «Затасуй» перемешает колоду, «Возьми снизу» его обойдёт.
kittens-hint-attacked = На тебя напали: придётся ходить несколько раз. «Слиняй» снимает один ход, а «Нападай» передаёт все дальше и добавляет ещё два.
kittens-hint-bare = Без «Обезвредь» первый же котёнок тебя взорвёт. Подсматривай, линяй или попробуй украсть новую.
kittens-hint-pair = У тебя есть пара! Жми «Украсть» и получишь случайную чужую карту. Вдруг это «Обезвредь»?
kittens-hint-peek = Риск растёт. Сыграй 👀 «Подсмотри»: увидишь три верхние карты, и бот запомнит их за тебя.
kittens-hint-combos = Три одинаковые карты требуют у соперника любую на твой выбор, а пять разных достают карту из сброса. Например, «Обезвредь».
