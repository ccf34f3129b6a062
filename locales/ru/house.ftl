house-name = Кошкин дом
house-spellings = дом, кошкин дом
house-pitch = Обойди дом и не попадись детям.
house-rules =
    🏠 <b>Кошкин дом</b> · от 2 до 6 игроков

    Ты — кошка. Обойди дом, вернись на кровать и набери больше всех очков. Мешают дети, Пенни и Питер.

    <b>Ход</b>
    1. Выбери, куда побегут дети.
    2. Бот бросит кубик. Пройди столько клеток или меньше.
    3. Дети бросят по кубику и побегут. Задеть они могут и тебя.

    <b>Жёлтая клетка</b> даёт +1. Если ребёнок пробежит мимо, пропустишь ход. Если остановится — штраф 3 очка; за каждое недостающее пропустишь ход. Пока пропускаешь, клетка считается белой.

    <b>Белая клетка</b> опасна, только если ребёнок на ней остановится. Тогда откупись за 1 очко или пропусти ход.

    <b>Финиш.</b> Первой кошке +5, второй +3, последней −3. Дома откроется твоя тайная карта: от −2 до +8. При равном счёте побеждает кошка, которая пришла позже.

house-option-sleep = 💤 Сон
house-option-sleep-spellings = сон, поспи
house-option-sleep-brief = 💤 Сон: спишь и копишь очки
house-option-sleep-about = На коврике и в кресле можно наспать 1, 2, 4, 8… очков, если не разбудят.
house-option-fight = ⚔️ Драки
house-option-fight-spellings = драка, драки
house-option-fight-brief = ⚔️ Драки: победителю +5
house-option-fight-about = С кошкой на той же клетке можно подраться: победителю +5, проигравшему −1.
house-option-mama = 👩 Мама
house-option-mama-spellings = мама, мамочка
house-option-mama-brief = 👩 Мама: +1 за встречу
house-option-mama-about = Ходит по дому и даёт +1 за каждую встречу.
house-option-lives = ❤️ 9 жизней
house-option-lives-spellings = жизни
house-option-lives-brief = ❤️ 9 жизней: дети их отнимают
house-option-lives-about = Встреча с ребёнком отнимает жизнь. Побеждает тот, кто сбережёт больше.
house-livelier = ⚔️ Реванш с драками и сном

house-refusal-not-your-turn = Сейчас ходит другая кошка.
house-refusal-home = Твоя кошка уже дома. Ждём остальных.
house-refusal-gone = Твоя кошка уже вне игры.
house-refusal-stale = Эта кнопка устарела. Сейчас появятся новые.
house-refusal-impossible = Так сейчас сходить нельзя.

house-feat-treats = 🐟 Остановок на жёлтых клетках: { $count }
house-feat-skips = ⏸ Пропущено ходов: { $count }
house-feat-fines = 🙀 Штрафов от детей: { $count }
house-feat-fights = ⚔️ Побед в драках: { $count }

## The house

house-room-bedroom = Спальня
house-room-hall = Прихожая
house-room-kitchen = Кухня
house-room-bathroom = Ванная
house-room-nursery = Детская
house-room-lounge = Гостиная
house-cell-bed = Кровать
house-cell-mat = Коврик
house-cell-pouffe = Пуфик
house-cell-bowl = Миска
house-cell-bath = Ванна
house-cell-yarn = Клубок
house-cell-armchair = Кресло
house-cell-sofa = Диван
house-penny = Пенни
house-peter = Питер
house-mama = Мама
house-you = ты
# On the board, for a name that its font lacks.
house-token = { $seat ->
        [0] Кружок
        [1] Ромбик
        [2] Сердечко
        [3] Квадратик
        [4] Звёздочка
       *[5] Цветочек
    }

house-card = 🃏 Тайная карта: «{ $story }». { $who }: { $points }
house-card-cut = 🃏 Тайная карта: «{ $story }». { $who }: { $taken ->
        [0] отнять бы очки, да нечего
       *[other] −{ $taken }, больше очков не было
    }

## Scores and places as text

house-standing = { $who }: { $facts }.
house-points = { $points } { $points ->
        [one] очко
        [few] очка
       *[many] очков
    }
house-lives = { $lives } { $lives ->
        [one] жизнь
        [few] жизни
       *[many] жизней
    }
house-at = { $cell ->
        [0] на кровати
       *[other] клетка { $cell }
    }
house-home = дома
house-gone = вне игры
house-asleep = сон на +{ $pot }
house-caught = в руках у детей
house-will-skip = пропустит { $skips ->
        [1] ход
       *[other] { $skips } хода
    }
house-yellow-cells = Жёлтые клетки: { $cells }.

## The question

house-ask-direction = <b>{ $who }, куда отправим детей?</b>
house-ask-ransom = <b>{ $who }, тебя поймали! Откупишься за очко?</b>
house-ask-destination = <b>{ $who }, на кубике { $roll }. Куда идём?</b>
house-ask-nobody = Игра окончена, в доме тихо.

house-arrow = { $way ->
        [cw] ↻
       *[ccw] ↺
    }
house-way = { $way ->
        [cw] ↻ По часовой
       *[ccw] ↺ Против часовой
    }
house-aim = { $way ->
        [cw] ↻ По часовой
       *[ccw] ↺ Против
    }
house-aim-at = { house-arrow } Под ударом { $who }
house-way-at = { house-way }: под ударом { $who }
house-aim-at-nobody = { house-way }: никого нет
house-aim-at-self = { house-way }: рискуешь ты
house-pay = Откуп, дети { house-arrow }
house-button-skip = Пропустить ход
house-button-auto = ⏩ Доиграть за меня
house-button-scores = Счёт
house-button-places = Кто где
house-button-help = Помощь

house-risk = { $percent ->
        [0] без риска
       *[other] риск { $percent }%
    }
house-go = { $cell } · { $what } · { house-risk }
house-go-bare = { $cell } · { house-risk }
house-go-crowded = { $percent ->
        [0] { $cell } · { $what }
       *[other] { $what }, { $percent }%
    }
house-go-nap = { $what }, сон
house-go-hurt = { $cell } · Дети: −{ house-lives }{ $percent ->
        [0] {""}
       *[other] {" "}· { house-risk }
    }
house-go-home = 🛏 Домой
house-go-home-for = { house-go-home }: { $points }
house-go-fight = { $cell } · Драка: { $who } · { house-risk }
house-go-fight-tight = { $cell } · Драка: { $who }
house-go-fight-crowded = Драка: { $who }
house-go-fight-token = Драка { $token }
house-go-sleep = Спать до +{ $pot } · { house-risk }
house-go-sleep-crowded = Спать{ $percent ->
        [0] {""}
       *[other] , { $percent }%
    }

house-note-pot = Встанешь — заберёшь +{ $pot }.
house-note-special = { $place }: риск штрафа { $fine }%{ $skip ->
        [0] {""}
       *[other] , пропуска хода { $skip }%
    }.
house-note-plain = На белой клетке тебя могут поймать.
house-note-lives = На белой клетке можно потерять жизнь.
house-note-sleeper = На клетке { $cell } спит { $who }: разбудишь — сгорит +{ $pot }.

house-toast-roll = 🎲 На кубике { $roll }. Выбери клетку
house-toast-sole = 🎲 На кубике { $roll }. Путь один, идём!
house-toast-skip = Ход пропущен, зато очко цело
house-toast-auto = ⏩ Бежим домой

## What has happened. The past tense goes with «кошка», so it fits any player.

house-news-earlier = <blockquote>Раньше: { $news }</blockquote>
house-news-folded = <blockquote expandable>{ $news }</blockquote>
house-news-walked = Кошка { $who } дошла до клетки { $cell }
house-news-treat = { $done }! { $who }: +1
house-news-nap = 💤 Кошка { $who } уснула { $cell ->
        [mat] на коврике
       *[armchair] в кресле
    }
house-news-slept = 💤 Кошка { $who } наспала уже { $pot } { $pot ->
        [one] очко
        [few] очка
       *[many] очков
    }
house-news-banked = Кошка { $who } выспалась: +{ $pot }
house-news-woken = ⏰ Разбудили! { $who }: сон на +{ $pot } пропал
house-news-fight = ⚔️ Драка, кубики { $high }:{ $low }! { $first }, { $second }
house-news-fight-won = { $who }: +5
house-news-fight-lost = { $who }: −1
house-news-fight-spared = { $who }: терять нечего
house-news-dice = 🎲 У Пенни { $penny }, у Питера { $peter }
house-news-caught = 🙀 Детям { $count ->
        [1] попалась кошка
       *[other] попались кошки
    } { $who }
house-news-caught-before = 🙀 Кошка { $who } попалась детям и уже пропустила ход
house-news-scared = 💨 Дети пронеслись мимо: { $who } { $count ->
        [1] пропустит
       *[other] пропустят
    } ход
house-news-scared-before = 💨 { $count ->
        [1] Кошка { $who } испугалась
       *[other] Кошки { $who } испугались
    } детей
house-news-fined = 💥 Дети налетели! { $who }: −3{ $skips ->
        [0] {""}
       *[other] , и { house-will-skip }
    }
house-news-short = 💥 Дети налетели! { $who }: { $fine ->
        [0] очков на штраф не было
       *[other] −{ $fine }
    }{ $skips ->
        [0] {""}
       *[other] { $fine ->
            [0] , { house-will-skip }
           *[other] . Очков не хватило: { house-will-skip }
        }
    }
house-news-paid = Кошка { $who } откупилась: −1
house-news-skipped = { $count ->
        [1] Кошка { $who } пропустила
       *[other] Кошки { $who } пропустили
    } ход
house-news-petted = Мама погладила! { $who }: +1
house-news-hurt = { $lives ->
        [0] 😇 Кошка { $who } потеряла последнюю жизнь
        [1] 💔 Затискали! { $who }: осталась одна жизнь
       *[other] 💔 Затискали! { $who }: осталось { house-lives }
    }
house-news-home = 🛏 Кошка { $who } { $bonus ->
        [5] пришла первой: +5
        [0] пришла домой
       *[other] пришла второй: +{ $bonus }
    }
house-news-home-even = 🛏 Кошка { $who } пришла второй, но и последней: бонуса нет
house-news-home-last = 🛏 Кошка { $who } пришла последней{ $taken ->
        [0] , но отнимать было нечего
        [3] : −3
       *[other] : −{ $taken }, больше очков не было
    }
house-news-card = Тайная карта: { $points }
house-news-left = 🚪 Кошка { $who } больше не играет

## The start and the result

house-opening =
    🏠 <b>Кошки проснулись!</b>
    Обойди дом и { $goal ->
        [lives] сбереги больше всех жизней
       *[points] набери больше всех очков
    }. Берегись детей!
house-opening-variant = <b>{ $variant }.</b> { $about }

house-result = <b>{ $count ->
        [1] Главная кошка в доме
       *[other] Главные кошки в доме
    } — { $who }!</b>
house-result-one-left = Соперников не осталось.
house-result-all-fell = Последние жизни потеряны разом, поэтому решили очки.
house-result-later = Счёт равный, поэтому победила кошка, которая пришла позже.
house-result-by-lives = В этой игре жизни важнее очков.
house-result-by-points = Жизней поровну, поэтому решили очки.
house-result-cat = { $place }. { $who } — { $facts }
house-source-cells = жёлтые клетки { $points }
house-source-naps = сон { $points }
house-source-mama = Мама { $points }
house-source-fights = драки { $points }
house-source-fines = штрафы { $points }
house-source-ransoms = откупы { $points }
house-source-arrival = ранний финиш { $points }
house-source-last = последний финиш { $points }
house-source-card = тайная карта { $points }

## Hints. Any two of them make a pop-up, so they have no markup and at most 99 characters.

house-hint-direction = После твоего шага дети пробегут от 1 до 6 клеток. Отправь их к соперникам.
house-hint-destination = Можно пройти меньше, чем выпало. Риск — шанс, что дети заденут тебя сразу после шага.
house-hint-special = Жёлтая клетка даёт +1, но там опасен даже ребёнок, который бежит мимо.
house-hint-ransom = Отдай очко и ходи как обычно. Стрелка на кнопке показывает, куда побегут дети.
house-hint-home = Первая кошка на финише получит +5, вторая +3, а последняя потеряет 3 очка.
house-hint-auto = Соперники уже не ходят. Собери очки или нажми «Доиграть за меня».
house-hint-sleep = Каждый ход сна удваивает накопленные очки. Они твои, если встанешь раньше, чем разбудят.
house-hint-fight = В драке оба бросают кубик. У кого больше, тому +5, другому −1. При ничьей обоим −1.
house-hint-mama = Встанешь на клетку к Маме — получишь +1.
house-hint-lives = Каждая встреча с ребёнком на одной клетке отнимает жизнь.
