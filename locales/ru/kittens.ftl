### Exploding Kittens. $who is "you" on the screen of the player whom a message is about.

kittens-name = Взрывные котята
kittens-spellings = котята, взрывные котята, котики, коты
kittens-pitch = Тяни карты, подставляй друзей и не взрывайся.

kittens-feat-explosions = 💥 Взрывов: { $count }
kittens-feat-defuses = 🧯 Обезврежено котят: { $count }
kittens-feat-nopes = 🚫 Сказано «Неть»: { $count }
kittens-feat-thefts = 🧤 Добыто чужих карт: { $count }

kittens-rules =
    💣 <b>Взрывные котята</b>

    В свой ход сыграй сколько хочешь карт, а потом возьми одну из колоды. Вытянешь котёнка без карты «{ $defuse }» — взорвёшься. Побеждает последний уцелевший.
kittens-rules-dead = Мёртвые не ходят, но остаются при картах: могут играть «Неть», «Накорми мёртвых» и «Прозрей».
kittens-rules-combos = Любые две одинаковые карты крадут случайную. Три требуют у соперника ту, что назовёшь. Пять разных берут карту из сброса.
kittens-rules-concerned = «Неть» играют только те, кого карта касается.
kittens-rules-stacking = Нападения складываются: ответишь своим — передашь и все оставшиеся ходы.
kittens-rules-no-stacking = Нападения не складываются: прежние ходы сгорают.
kittens-rules-cards = <blockquote expandable>{ $cards }</blockquote>
kittens-and-more = { $names } и ещё { kittens-cards }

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
        [3] три верхние карты
        [4] четыре верхние карты
       *[5] пять верхних карт
    }
kittens-deck = 🎴 В колоде { kittens-cards }{ $kittens ->
        [0] {""}
        [one] , из них { $kittens } взрывной котёнок
        [few] , из них { $kittens } взрывных котёнка
       *[many] , из них { $kittens } взрывных котят
    }.
kittens-deck-and-hands = 🎴 В колоде { kittens-cards }. Взрывных котят в ней и на руках: { $kittens }.
kittens-one-is-held = 🏃 Один котёнок точно у кого-то на руках.
kittens-shown-on-top = ☢️ <b>Сверху колоды { $count ->
        [1] взрывной котёнок
        [few] { $count } котёнка подряд
       *[many] { $count } котят подряд
    }!</b>
kittens-shown = ☢️ <b>{ $count ->
        [1] Котёнок лежит в колоде на месте
       *[other] Котята лежат в колоде на местах
    } { $places }</b>, считая сверху.
kittens-risk = Риск{"\u00A0"}<b>{ $risk }%</b>.
kittens-imploding = 🕳️ { $side ->
        [top] <b>Сверху Схлопывающийся котёнок!</b>
        [up] В колоде Схлопывающийся котёнок, уже смертельный.
       *[down] В колоде Схлопывающийся котёнок, пока безвредный.
    }
kittens-seers = 🧿 Кто увидит, куда спрячут котёнка: { $names }
kittens-discards = 🗑 <b>В сбросе, сверху вниз:</b> { $cards }.
kittens-discards-below = Под ними: { $cards }.
kittens-discards-empty = 🗑 В сбросе пока пусто.
kittens-players = 🐱 Карт на руках: { $names }
kittens-players-dead = 👻 У мёртвых: { $names }
kittens-players-cursed = 🙈 Под сглазом: { $names }
kittens-marked = 📌 Помеченные карты: { $hands }
kittens-marked-hand = { $name } — { $cards }
kittens-players-out = 💥 Вне игры: { $names }
kittens-players-slow = 🐢 Всегда ждём с ответом: { $names }
kittens-seat = { $name }{"\u00A0"}({ $cards })
kittens-seat-current = <b>{ kittens-seat }</b>
kittens-in-a-row = { $owed ->
        [1] {""}
       *[other] , впереди <b>{ kittens-turns }</b>
    }
kittens-turn = 👉 Ходит <b>{ $name }</b>{ kittens-in-a-row }
kittens-first-turn = 💡 Жми «Мои карты»: их увидишь только ты.
kittens-now-aim = 🎯 <b>{ $names }</b> выбирает цель
kittens-now-want = 👆 <b>{ $names }</b> называет карту
kittens-taker = { $who ->
        [you] получишь ты
       *[other] получит { $name }
    }
kittens-now-give = 🥺 <b>{ $names }</b> выбирает карту: её { kittens-taker }
kittens-now-feed = 🍖 <b>{ $names }</b> { $count ->
        [1] выбирает карту: её
       *[other] выбирают по карте: их
    } { kittens-taker }
kittens-now-bury = ⚰️ <b>{ $names }</b> { $count ->
        [1] выбирает
       *[other] выбирают
    } карту для колоды
kittens-now-garbage = 🚮 <b>{ $names }</b> { $count ->
        [1] выбирает
       *[other] выбирают
    } карту для колоды
kittens-now-alter = 🔮 <b>{ $names }</b> перекладывает верхние карты
kittens-now-dig = ⛏️ <b>{ $names }</b> смотрит верхнюю карту
kittens-now-revive = 🧟 <b>{ $names }</b> решает, кого воскресить
kittens-now-hide = 🤫 <b>{ $names }</b> прячет { kittens-which }
kittens-which = { $kitten ->
        [imploding] Схлопывающегося котёнка
        [first] первого из двух котят
       *[other] котёнка
    }
kittens-choose-in-hand = Чтобы выбрать, { $count ->
        [1] жми
       *[other] жмите
    } «Мои карты».
kittens-look-at-cards = 🔎 { $names }, { $count ->
        [1] для тебя есть новость: загляни
       *[other] для вас есть новость: загляните
    } в «Мои карты».
kittens-over = 🏁 Игра окончена. Побеждает <b>{ $name }</b>!

## A play and its window

kittens-threat = 🚨 <b>{ $name } играет против тебя!</b>
kittens-play = { $icon } { $who ->
        [you] Ты играешь
       *[other] { $name } играет
    } { $what }.
kittens-what-card = <b>«{ $card }»</b>
kittens-what-clone = «Повтори» как <b>«{ $card }»</b>
kittens-what-pair = <b>пару</b>
kittens-what-triple = <b>тройку</b>
kittens-what-five = <b>пять разных карт</b>
kittens-what-blind = наугад { $what }
kittens-what-for = { $what } ради карты «{ $card }»
kittens-what-at = { $what }, цель — { $target }
kittens-window-nope = 🚫 { $who ->
        [you] Ты говоришь
       *[other] { $name } говорит
    } <b>«Неть!»</b>{ $outcome ->
        [stopped] : карта отменится.
       *[restored] {" "}в ответ: карта снова в силе.
    }
kittens-window-wait = ⏱ Ждём, не скажут ли «Неть».
kittens-window-ask = ⏱ <b>{ $count ->
        [0] Кто-нибудь скажет
        [1] { $names }, скажешь
       *[other] { $names }, скажете
    } «Неть»?</b>
kittens-window-time = Есть { $time }.
kittens-window-times = Есть { $time }, у остальных — { $short }.

## News

kittens-action = { $effect ->
        [pair] пара
        [triple] тройка
        [five] пятёрка
       *[other] карта «{ $card }»
    }
kittens-news = <i>Что было:</i>
kittens-news-play = { kittens-play }
kittens-news-noped = 🚫 { $who ->
        [you] Ты говоришь
       *[other] { $name } говорит
    } «Неть!»
kittens-news-cancelled = ❌ Отменена { kittens-action }.
kittens-news-restored = ✅ Осталась в силе { kittens-action }.
kittens-news-altered = 🔮 { $who ->
        [you] Ты решаешь
       *[other] { $name } решает
    }, как лягут верхние карты.
kittens-news-salvaged = 🗑 { $who ->
        [you] Ты достаёшь
       *[other] { $name } достаёт
    } из сброса карту «{ $card }».
kittens-news-gift = 🎁 { $giver } отдаёт карту, а { $taker } забирает.
kittens-news-theft = 🧤 { $taker } крадёт карту у игрока { $giver }.
kittens-news-you-gained = 🎁 От игрока { $name } тебе досталась карта <b>«{ $card }»</b>.
kittens-news-you-lost = 🧤 Твоя карта <b>«{ $card }»</b> досталась игроку { $name }.
kittens-news-missed = 🤷 Брать оказалось нечего.
kittens-news-not-held = 🤷 Карты «{ $card }» у соперника не нашлось.
kittens-news-drew = 🎴 { $name } берёт { $place ->
        [bottom] нижнюю карту
        [second] вторую карту
       *[top] карту
    }.
kittens-news-you-drew = 🎴 Из колоды тебе пришла карта <b>«{ $card }»</b>.
kittens-last-drawn = 🎴 Последней из колоды пришла карта <b>«{ $card }»</b>.
kittens-news-defused = 🧯 { $who ->
        [you] Ты обезвреживаешь
       *[other] { $name } обезвреживает
    } <b>котёнка</b>.
kittens-news-defused-blindly = { kittens-news-defused } Из-за сглаза в сброс ушли ещё: { $cards }.
kittens-news-set-off = 💣 { $cause ->
        [stolen] Украденная карта оказалась котёнком!
        [given] Подарок оказался котёнком!
        [blind] Сыгранная наугад карта оказалась котёнком!
       *[uncovered] { $who ->
            [you] Твой котёнок остался
           *[other] У игрока { $name } был котёнок, и он остался
        } без Шустрого котёнка!
    }
kittens-news-marked = 📌 { $who ->
        [you] Ты показываешь
       *[other] { $name } показывает
    } всем карту <b>«{ $card }»</b>.
kittens-news-fumbled = 🙈 { $who ->
        [you] Ты играешь
       *[other] { $name } играет
    } наугад, и карта «{ $card }» пропадает зря.
kittens-news-dumped = 🚮 В колоду ушло по карте с каждой руки, и она перемешалась.
kittens-news-bombed = ☢️ { $kittens ->
        [0] Взрывных котят в колоде не нашлось.
        [1] Взрывной котёнок лёг наверх колоды.
       *[other] Взрывные котята легли наверх колоды.
    }
kittens-news-flipped = 🕳️ { $who ->
        [you] Ты будишь
       *[other] { $name } будит
    } <b>Схлопывающегося котёнка</b>.
kittens-news-revived = 🧟 { $who ->
        [you] Ты <b>воскресаешь</b>!
       *[other] { $name } <b>воскресает</b>!
    }
kittens-news-buried = 📥 { $name } отдаёт карту в колоду.
kittens-news-you-buried = 📥 Твоя карта <b>«{ $card }»</b> ушла в колоду.
kittens-news-hid = 🤫 { $name } возвращает { kittens-which } в колоду.
kittens-news-hid-at = 🤫 { $kitten ->
        [imploding] Схлопывающийся котёнок
       *[other] Котёнок
    } лёг { kittens-place }.
kittens-place = { $under ->
        [0] на самый верх
        [1] под верхнюю карту
        [one] под { $under } карту
        [few] под { $under } карты
       *[many] под { $under } карт
    }
kittens-news-exploded = 💥 { $kitten ->
        [imploding] { $who ->
            [you] Ты <b>схлопываешься</b>
           *[other] { $name } <b>схлопывается</b>
        }
       *[kitten] { $who ->
            [you] Ты <b>взрываешься</b>
           *[other] { $name } <b>взрывается</b>
        }
    }!
kittens-news-left = 🚪 { $who ->
        [you] Ты
       *[other] { $name }
    } больше не в игре.

## The hand

kittens-your-turn = 👉 <b>Твой ход</b>
kittens-their-turn = ⏳ Ходит <b>{ $name }</b>{ kittens-in-a-row }
kittens-asked-give = 🥺 <b>К тебе подлизались</b>
kittens-asked-feed = 🍖 <b>Пора кормить мёртвых</b>
kittens-asked-bury = ⚰️ <b>Твою могилу разоряют</b>
kittens-asked-garbage = 🚮 <b>Пора выбросить карту</b>
kittens-asked-hide = 🧯 <b>Котёнок обезврежен прямо в руке</b>
kittens-hand-title = <b>Твои карты:</b>
kittens-hand-names = { kittens-hand-title } { $cards }
kittens-hand-rest = Кроме карт на кнопках, у тебя: { $cards }
kittens-hand-size = У тебя { kittens-cards }.
kittens-hand-card = { $cards } — <i>{ $does }</i>
kittens-hand-empty = <b>Карт у тебя нет.</b> Так тоже играют.
kittens-hand-cursed = 🙈 <b>На тебе сглаз.</b> У тебя { kittens-cards }, но увидишь их, лишь когда возьмёшь новую.
kittens-hand-holds-kitten = 🤫 Твой Взрывной котёнок не взорвётся, пока с тобой Шустрый.
kittens-hand-dead = 👻 Ты среди мёртвых, но можешь говорить «Неть» и ждать воскрешения.
kittens-hand-exploded =
    💥 <b>Бабах!</b> Этот котёнок оказался твоим.
    Ты выбываешь.
kittens-hand-imploded =
    🕳️ <b>Схлоп!</b> От этого котёнка спасения нет.
    Ты выбываешь.
kittens-hand-left = 🚪 Ты больше не в этой игре.
kittens-hand-over = { $who ->
        [you] 🎉 <b>Победа твоя!</b> Котята достались другим.
       *[other] { kittens-over }
    }
kittens-known = 👀 <b>Ты знаешь</b>, сверху вниз: { $cards }

kittens-owed = ⚔️ <b>За тобой { kittens-turns } подряд.</b>
kittens-covered = 🏃 Взрывной котёнок не страшен: с тобой Шустрый котёнок.
kittens-warning-bare = ⚠️ <b>У тебя нет карты «{ $card }».</b>
kittens-warning-top = ⚠️ <b>Сверху { $card }!</b>
kittens-ask-turn = { $plays ->
        [0] Сыграть нечего: бери карту.
       *[other] Сыграешь или возьмёшь?
    }
kittens-ask-nope = ⏱ <b>Скажешь «Неть»?</b>
kittens-ask-pass = Карты «Неть» у тебя нет: жми «Пусть».
kittens-ask-combos = Пара крадёт карту, тройка требует названную, пять разных берут из сброса. <b>Что сыграешь?</b>
kittens-ask-target =
    Потратишь: { $cards }.
    { $verb ->
        [favor] <b>К кому подлизаться?</b>
        [pair] <b>У кого украсть карту?</b>
        [triple] <b>У кого потребовать карту?</b>
       *[play] <b>Кого выбираешь?</b>
    }
kittens-ask-aim = <b>Кого выбираешь?</b>
kittens-ask-want = <b>Какую карту хочешь?</b>
kittens-ask-demand = Потратишь: { $cards }. Цель — { $name }. <b>Какую карту требуешь?</b>
kittens-ask-pick = { $count ->
        [0] В сброс уйдут пять разных карт. <b>Какая первая?</b>
       *[other] Потратишь: { $cards }. Нужно пять. <b>Какую ещё?</b>
    }
kittens-ask-salvage = Потратишь: { $cards }. <b>Что забрать из сброса?</b>
kittens-ask-give =
    Карту получит { $name }.
    <b>Какую отдашь?</b>
kittens-altered-so-far = Сверху лягут: { $cards }.
kittens-ask-bury = <b>Какую карту отдашь в колоду?</b>
kittens-ask-alter = <b>Какую карту положишь { $done ->
        [0] сверху
        [1] второй
        [2] третьей
       *[other] четвёртой
    }?</b>
kittens-ask-dig = <b>Возьмёшь карту «{ $card }» или, не глядя, вторую?</b>
kittens-ask-revive = <b>Кого воскресишь?</b>
kittens-ask-hide = <b>Кому подложишь { kittens-which }?</b>
kittens-ask-place = Место 1 — верх колоды, { $last } — низ. <b>Куда спрячешь { kittens-which }?</b>

## Buttons

kittens-button-draw = 👇 Взять
kittens-button-draw-risk = { $risk ->
        [0] Взять без риска
       *[other] Взять, риск { $risk }%
    }
kittens-button-draw-kitten = Взять котёнка
kittens-button-blind = 🙈 Сыграть наугад
kittens-button-draw-imploding = Взять и схлопнуться
kittens-button-nope = ✋ Неть!
kittens-button-pass = 👌 Пусть
kittens-button-help = ❓ Про карты
kittens-button-overview = 🗑 Стол и сброс
kittens-button-clone = Повтори «{ $card }»
kittens-button-combos = Комбинация…
kittens-button-pair = Пара: { $card }
kittens-button-triple = Тройка: { $card }
kittens-button-five = Пять разных
kittens-button-target = { $name } ({ $cards })
kittens-button-back = ⬅️ Назад
kittens-button-page = Дальше ({ $page } из { $pages })
kittens-button-keep = { $done ->
        [0] Оставить как есть
       *[other] Дальше как есть
    }
kittens-button-dig-next = Беру вторую
kittens-button-place = { $above ->
        [0] Сверху
       *[other] Вторым
    } · { $name }
kittens-button-dig-keep = Беру верхнюю
kittens-button-bottom = В самый низ
kittens-button-random = Наугад
kittens-button-places = Другое место…

## Pop-ups, toasts and refusals

kittens-popup-bystander = Ты не за этим столом, так что карт у тебя нет. Приходи в следующую игру!
kittens-popup-moved = Твои карты теперь под кнопкой «Мои карты», а сброс — под кнопкой «Ещё…».

kittens-toast-nope = 🚫 Неть!
kittens-toast-pass = 👌 Принято
kittens-toast-got = Твоя карта: { $card }
kittens-toast-gave = Ты отдаёшь: { $card }
kittens-toast-held = 🤫 Котёнок! Он тайно остаётся у тебя
kittens-toast-blind = Выпала карта: { $card }
kittens-toast-fumbled = Пропала карта: { $card }
kittens-toast-defused = 🧯 Котёнок обезврежен! Теперь спрячь его
kittens-toast-flipped = Схлопывающийся котёнок! Спрячь его
kittens-toast-exploded = { $kitten ->
        [imploding] Схлопывающийся котёнок! Спасения нет
       *[kitten] 💥 Котёнок! А обезвредить нечем
    }
kittens-toast-hid = 🤫 Котёнок лёг { kittens-place }

kittens-refusal-out = Ты уже вне игры. Остаётся болеть за остальных!
kittens-refusal-dead = Мёртвым можно только «Неть», «Накорми мёртвых» и «Прозрей». Две последние — пока живой думает над ходом.
kittens-refusal-no-nope = У тебя нет карты «Неть». Кнопку видят все, чтобы никто себя не выдал. Жми «Пусть» — игра пойдёт быстрее.
kittens-refusal-nope-beaten = Тебя опередили: уже сыграна другая «Неть». Твоя остаётся у тебя.
kittens-refusal-nope-late = Поздно: с той картой уже всё решено. «Неть» остаётся у тебя.
kittens-refusal-window-closed = С той картой уже всё решено.
kittens-refusal-own-card = Последняя карта — твоя. Ждём, что скажут остальные.
kittens-refusal-not-concerned = В этой игре «Неть» играют только те, кого карта касается.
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
kittens-refusal-short-deck = Так не сыграть: в колоде одна карта.
kittens-refusal-already-open = Одна «Прозрей» перед тобой уже лежит. Прибереги эту.
kittens-refusal-stale = Эта кнопка устарела: игра ушла вперёд. Посмотри, что на столе сейчас.
kittens-refusal-impossible = Сейчас так сыграть нельзя.

## Hints of a guided game

kittens-hint-turn = Взятая карта закончит ход. Бери смело: риск мал, а защита у тебя есть.
kittens-hint-window = «Неть» отменит эту карту. Жалко тратить — жми «Пусть».
kittens-hint-pass = Чужую карту отменяет «Неть». У тебя её нет, так что жми «Пусть».
kittens-hint-nope-back = «Неть» отменяет и другую «Неть». У тебя она как раз есть.
kittens-hint-hide = Положи котёнка сверху, и он достанется тому, кто возьмёт карту следующим.
kittens-hint-give = Отдай что не жалко. То, что спасает от котёнка, лучше беречь.
kittens-hint-alter = Себе оставь сверху хорошую карту, а котёнка положи под неё.
kittens-hint-dodge-attack = Не бери котёнка! Сыграй «Нападай», и ходить будет сосед.
kittens-hint-dodge-skip = Не бери котёнка! «Слиняй» закончит один ход без карты.
kittens-hint-dodge-bottom = Не бери котёнка! «Возьми снизу» его обойдёт.
kittens-hint-dodge-shuffle = Не бери котёнка! Сыграй «Затасуй» — вдруг он уйдёт поглубже.
kittens-hint-attacked = На тебя напали: придётся ходить несколько раз подряд.
kittens-hint-attack-back = Ответь своей «Нападай»: следующий получит все твои ходы и ещё два.
kittens-hint-bare = Защиты нет: первый же котёнок тебя взорвёт. Смотри на риск, прежде чем брать.
kittens-hint-pair = У тебя пара котов! Сыграй её и укради случайную карту.
kittens-hint-peek = Риск велик. Сыграй «Подсмотри», чтобы увидеть верхние карты.
kittens-hint-combos = Нажми «Комбинация»: тройка требует у соперника любую карту, а пять разных достают её из сброса.
