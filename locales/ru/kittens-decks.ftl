## Options

kittens-option-combos = Комбинации
kittens-option-combos-about = Любая пара крадёт карту, тройка требует нужную, пять разных берут карту из сброса.
kittens-option-combos-spellings = комбинации, комбо, с комбинациями
kittens-option-party = Большая колода
kittens-option-party-about = До 10 игроков и три новые карты. Для большой компании включается сама.
kittens-option-party-spellings = большая, большая колода, вечеринка, пати
kittens-option-imploding = Схлопывающиеся
kittens-option-imploding-about = Есть котёнок, от которого не спасёт «Обезвредь», разворот и нападение на любого.
kittens-option-imploding-spellings = схлопывающиеся, схлопывающийся, схлопывание, схлоп, имплодинг
kittens-option-zombie = Зомби
kittens-option-zombie-about = Взорвавшиеся остаются за столом, вредят живым и могут воскреснуть.
kittens-option-zombie-spellings = зомби, зомби-котята
kittens-option-streaking = Шустрые
kittens-option-streaking-about = Шустрый котёнок позволяет тайно держать взрывного в руке.
kittens-option-streaking-spellings = шустрые, шустрый, шустрые котята, стрикинг
kittens-option-blitz = Блиц
kittens-option-blitz-about = Мало карт в руке и в колоде. «Неть» играют только те, кого касается карта.
kittens-option-blitz-spellings = блиц, быстрая
kittens-option-weekly = Колода недели
kittens-option-weekly-about = Новая каждый понедельник, одна на все чаты.
kittens-option-weekly-spellings = неделя, недели, колода недели, недельная
kittens-deck-classic-spellings = классика, классическая, обычная

## The list of decks

kittens-deck-question = <b>Какой колодой играем?</b>
kittens-deck-chosen = ✅ { $line }
kittens-deck-classic = Классика
kittens-deck-classic-feels = <b>Классика</b>: для первой игры, 6 мин
kittens-deck-blitz = Блиц
kittens-deck-blitz-feels = <b>Блиц</b>: опасно с первого хода, 3 мин
kittens-deck-zombie = Зомби
kittens-deck-zombie-feels = <b>Зомби</b>: мёртвые мстят и воскресают, 9 мин
kittens-deck-streaking = Шустрые
kittens-deck-streaking-feels = <b>Шустрые</b>: котёнка прячут в руке, 9 мин
kittens-deck-weekly = Колода недели
kittens-deck-weekly-feels = <b>Колода недели</b>: { $twist }, 7 мин
kittens-deck-imploding = Схлопывающиеся
kittens-deck-imploding-feels = <b>Схлопывающиеся</b>: не всех обезвредишь, 8 мин
kittens-deck-combos = Комбинации
kittens-deck-combos-feels = <b>Комбинации</b>: играют любые пары и тройки
kittens-deck-party = Большая
kittens-deck-party-feels = <b>Большая</b>: до 10 игроков, три новые карты
kittens-deck-own = Своя колода

## The deck of the week

kittens-weekly-twist = «{ $name }»: { $twist }.
kittens-weekly-guests = В гостях карты: { $cards }.
kittens-weekly-mascot = { $mascot ->
        [0] Барсика
        [1] Мурки
        [2] Пушка
        [3] Васьки
        [4] Плюшки
        [5] Рыжика
       *[6] Маркизы
    }
kittens-weekly-brawl = Потасовка { $mascot }
kittens-weekly-brawl-twist = вдвое больше атак
kittens-weekly-seers = Вещий сон { $mascot }
kittens-weekly-seers-twist = все видят будущее
kittens-weekly-thieves = Шайка { $mascot }
kittens-weekly-thieves-twist = крадут на каждом шагу
kittens-weekly-black-hole = Чёрная дыра { $mascot }
kittens-weekly-black-hole-twist = котёнок схлопывается
kittens-weekly-quarrel = Каприз { $mascot }
kittens-weekly-quarrel-twist = «Неть» почти у всех
kittens-weekly-smugglers = Тайник { $mascot }
kittens-weekly-smugglers-twist = котёнка прячут в руке
kittens-weekly-light-paws = Диета { $mascot }
kittens-weekly-light-paws-twist = раздаём всего по 4 карты
kittens-weekly-evil-eye = Дурной глаз { $mascot }
kittens-weekly-evil-eye-twist = сглаз и игра вслепую
kittens-weekly-undead = Девятая жизнь { $mascot }
kittens-weekly-undead-twist = мёртвые воскресают
kittens-weekly-silence = Тихий час { $mascot }
kittens-weekly-silence-twist = играем без «Неть»
kittens-weekly-upside-down = Кувырок { $mascot }
kittens-weekly-upside-down-twist = тянем снизу, не тасуем
kittens-weekly-bombs = Салют { $mascot }
kittens-weekly-bombs-twist = рвутся котомные бомбы

## What differs from the classic deck

kittens-deck-as-classic = Пока всё как в классике.
kittens-deck-count = { $card } ×{ $count }
kittens-deck-other-cards = <b>Карты:</b> { $cards }.
kittens-deck-without = <b>Убрали:</b> { $cards }.
kittens-deck-and-more = { $names } и ещё { $count }
kittens-deck-changed-cards = Изменено видов карт: { $count }.
kittens-deck-changes = Отличий от классики: { $count }.
kittens-deck-no-achievements = Достижений она не даёт.
kittens-deck-size = На { $players } игроков в колоде { $cards } { $cards ->
        [one] карта
        [few] карты
       *[other] карт
    }, из них взрывных { $kittens }.
kittens-deck-lacks = ⚠️ На { $players } игроков не хватает { $cards } { $cards ->
        [one] карты
       *[other] карт
    }.
kittens-deck-add-cards = Добавить { $cards } { $cards ->
        [one] карту
        [few] карты
       *[other] карт
    }
kittens-deck-deal-fewer = Раздать по { $hand }

## The editor

kittens-deck-what-to-change = <b>Что поменяем?</b>
kittens-deck-which-card = <b>Какую карту поменяем?</b>
kittens-deck-how-many = <b>Сколько положим?</b>
kittens-deck-whether = <b>Берём в игру?</b>
kittens-deck-needs-dead = Нужны зомби и 3 игрока.
kittens-deck-needs-nopers = Сейчас она запрещена.
kittens-deck-back = ‹ Назад
kittens-deck-yes-no = { $value ->
        [0] Нет
       *[1] Да
    }

kittens-group-attacks = Атаки
kittens-group-attacks-about = <b>Атаки и защита</b>
kittens-group-escapes = Побеги
kittens-group-escapes-about = <b>Побеги от котёнка</b>
kittens-group-looks = Разведка
kittens-group-looks-about = <b>Взгляд в колоду</b>
kittens-group-shuffles = Тасовки
kittens-group-shuffles-about = <b>Тасовки колоды</b>
kittens-group-tricks = Хитрости
kittens-group-tricks-about = <b>Хитрости и пакости</b>
kittens-group-cats = Коты
kittens-group-cats-about = <b>Коты для пар</b>
kittens-group-kittens = Котята
kittens-group-kittens-about = Взрывных я положу сам.
kittens-group-rules = Правила

kittens-rule-hand = Раздача
kittens-rule-hand-is = Раздаём по { $value } { $value ->
        [one] карте
        [few] карты
       *[other] карт
    }.
kittens-rule-hand-ask = Одну «Обезвредь» каждый получит сверх раздачи. <b>По сколько карт раздаём?</b>
kittens-rule-spares = Обезвредь
kittens-rule-spares-is = «Обезвредь» в колоде: { $value }.
kittens-rule-spares-ask = По одной «Обезвредь» получит каждый. <b>Сколько запасных замешаем в колоду?</b>
kittens-rule-nopers = Неть
kittens-rule-nopers-is = { $value ->
        [0] «Неть» играют все.
        [1] «Неть» играют те, кого касается карта.
       *[2] Играем без «Неть».
    }
kittens-rule-nopers-ask = Если отвечают только те, кого касается карта, ждать приходится меньше. <b>Кто может играть «Неть»?</b>
kittens-rule-nopers-answer = { $value ->
        [0] Все
        [1] Кого касается
       *[2] Никто
    }
kittens-rule-stacking = Атаки
kittens-rule-stacking-is = { $value ->
        [0] Атаки не складываются.
       *[1] Атаки складываются.
    }
kittens-rule-stacking-ask = Кто отвечает атакой на атаку, передаёт дальше и свои ходы: 2, 4, 6. Или всегда только 2. <b>Атаки складываются?</b>

## Saved decks

kittens-deck-shelf = Колоды и код
kittens-deck-saved = <b>Сохранено колод: { $count } из { $most }</b>
kittens-deck-naming = Дать этой колоде имя: <code>/savedeck{ $at } Имя</code>
kittens-deck-sharing = Сыграть ею в другом чате: <code>/newgame { $wish }</code>
kittens-deck-unsaved = ↩️ Несохранённая
kittens-deck-save = Сохранить
kittens-deck-delete = Удалить
kittens-deck-which-to-delete = <b>Какую колоду удалить?</b>
