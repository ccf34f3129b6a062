"""The pages behind the lobby's options: the decks by name, the editor, and the saved decks."""

from collections.abc import Iterable, Sequence

from bot.screens import art
from bot.screens.actions import Action
from bot.screens.decks import MOST_SAVED, OWN_PAGE, SHELF_PAGE, Desk
from bot.screens.fit import GROUP, fits_in_row, packed, text_height, text_room
from bot.screens.kittens.decks import settings, summary
from bot.screens.kittens.decks.settings import CARD_GROUPS, GROUP_OF, GROUPS, recipe_on, value_in
from bot.screens.kittens.naming import card_name
from bot.screens.kittens.pictures import CLOTH, face
from bot.screens.kittens.reference import card_rule
from bot.screens.preferences import switch_label
from bot.screens.screen import Button, Screen, rows
from bot.text.words import Html, Words, lines, paragraphs
from engine.kittens import GAME
from engine.kittens.cards import CARDS, CATS, Card
from engine.kittens.decks.code import code_of
from engine.kittens.decks.named import BLITZ, COMBOS, IMPLODING, PARTY, STREAKING, WEEKLY, ZOMBIE
from engine.kittens.recipe import Recipe

LIST_PAGE, DELETE_PAGE = "list", "delete"
CLASSIC = "classic"

_DECK_ROWS = ((CLASSIC, BLITZ, ZOMBIE), (STREAKING, WEEKLY), (IMPLODING,))
EXTRAS = (COMBOS, PARTY)
_MOST_PICTURED = 5
_NUMBERS_IN_A_ROW = 6

Keyboard = list[list[Button]]


def deck_list(desk: Desk, words: Words) -> Screen:
    names = [name for row in _DECK_ROWS for name in row]
    chosen = set(desk.options)
    if not desk.deck and chosen.isdisjoint(names):
        chosen.add(CLASSIC)

    def line(name: str) -> Html:
        text = words(f"kittens-deck-{name}-feels", **summary.weekly_words(desk, words))
        return words("kittens-deck-chosen", line=text) if name in chosen else text

    def switch(name: str, neighbours: int) -> Button:
        label, is_on = words.plain(f"kittens-deck-{name}"), name in chosen
        data = Action.OPTION.data(desk.table_id, GAME.key, name, int(not is_on))
        if name == CLASSIC:
            data = Action.DECK.data(desk.table_id, CLASSIC)
        return _marked(desk, words, Button(label=label, data=data), neighbours, is_on=is_on)

    own = _opener(desk, words.plain("kittens-deck-own"), OWN_PAGE)
    fold = Button(label=words.plain("button-fold"), data=Action.PANEL.data(desk.table_id, "", 0))
    keyboard = [[switch(name, len(row)) for name in row] for row in (*_DECK_ROWS, EXTRAS)]
    keyboard.append([_marked(desk, words, own, 2, is_on=bool(desk.deck)), fold])
    title, decks = words("kittens-deck-question"), lines(*map(line, names))
    texts = [paragraphs(title, decks, lines(*map(line, EXTRAS))), lines(title, decks), decks]
    return _fitted(desk, texts, keyboard)


def own_deck(desk: Desk, words: Words) -> Screen:
    recipe = recipe_on(desk)
    groups = [_opener(desk, words.plain(f"kittens-group-{group}"), group) for group in GROUPS]
    shelf = _opener(desk, words.plain("kittens-deck-shelf"), SHELF_PAGE)
    shortage = summary.shortage(desk, words)
    keyboard = [
        *(shortage.buttons if shortage else []),
        *rows(groups, 3),
        [shelf, _back(desk, words, LIST_PAGE)],
    ]
    size, ask = summary.size_line(desk, words), words("kittens-deck-what-to-change")
    texts = [lines(size, told, ask) for told in (*summary.differences(desk, words), None)]
    dealt = [card for card in summary.changed_cards(desk) if value_in(recipe, card)]
    shown = dealt or [card for card in recipe.cards if card not in CATS] or [Card.KITTEN]
    counts = recipe.counts(desk.players)
    faces = [face(words, card, counts.get(card, 1)) for card in shown[:_MOST_PICTURED]]
    return _fitted(desk, texts, keyboard, faces)


def card_group(desk: Desk, words: Words, group: str) -> Screen:
    recipe, cards = recipe_on(desk), CARD_GROUPS[group]
    buttons = [_opener(desk, _amount(words, recipe, card), card) for card in cards]
    keyboard = packed([*buttons, _back(desk, words, OWN_PAGE)], desk.space)
    ask = words("kittens-deck-which-card")
    texts = [lines(words(f"kittens-group-{group}-about"), ask), ask]
    return _fitted(desk, texts, keyboard, [_counted(words, recipe, card) for card in cards])


def card_page(desk: Desk, words: Words, card: Card) -> Screen:
    recipe, action = recipe_on(desk), CARDS[card].action
    rule, need = card_rule(words, card, [card]), None
    if recipe.is_idle(card, desk.players):
        need = words("kittens-deck-needs-dead" if action else "kittens-deck-needs-nopers")
    ask = words("kittens-deck-whether" if _is_switch(card) else "kittens-deck-how-many")
    texts = [lines(rule, need, ask), lines(rule, need), rule]
    return _fitted(desk, texts, _answers(desk, words, card), [_counted(words, recipe, card)])


def house_rules(desk: Desk, words: Words) -> Screen:
    recipe, names = recipe_on(desk), settings.HOUSE_RULES
    buttons = [_opener(desk, words.plain(f"kittens-rule-{name}"), name) for name in names]
    keyboard = packed([*buttons, _back(desk, words, OWN_PAGE)], desk.space)
    told = lines(*(summary.rule_line(words, recipe, name) for name in names))
    faces = [face(words, card) for card in (recipe.defuse, Card.NOPE, Card.ATTACK)]
    return _fitted(desk, [lines(told, words("kittens-deck-what-to-change")), told], keyboard, faces)


def rule_page(desk: Desk, words: Words, rule: str) -> Screen:
    pictured = {
        settings.HAND: CATS,
        settings.SPARES: (recipe_on(desk).defuse,),
        settings.NOPERS: (Card.NOPE,),
        settings.STACKING: (Card.ATTACK,) * 2,
    }
    faces = [face(words, card) for card in pictured[rule]]
    return _fitted(desk, [words(f"kittens-rule-{rule}-ask")], _answers(desk, words, rule), faces)


def shelf(desk: Desk, words: Words) -> Screen:
    code = code_of(recipe_on(desk))
    decks = [*desk.shelf]
    if desk.unsaved and desk.unsaved.code not in (code, *(deck.code for deck in decks)):
        decks.append(desk.unsaved)
    uses = [
        desk.button(
            deck.name or words.plain("kittens-deck-unsaved"),
            "use",
            deck.code,
            style="success" if deck.code == code else None,
        )
        for deck in decks
    ]
    last_row = [desk.button(words.plain("kittens-deck-save"), "save")]
    if desk.shelf:
        last_row.append(_opener(desk, words.plain("kittens-deck-delete"), DELETE_PAGE))
    keyboard = [*packed(uses, desk.space), [*last_row, _back(desk, words, OWN_PAGE)]]
    wish = " ".join([GAME.key, code, *([COMBOS] if COMBOS in desk.options else [])])
    count = words("kittens-deck-saved", count=len(desk.shelf), most=MOST_SAVED)
    naming = words("kittens-deck-naming", at=desk.at)
    sharing = words("kittens-deck-sharing", wish=wish)
    texts = [paragraphs(lines(count, naming), sharing), lines(count, naming, sharing)]
    return _fitted(desk, [*texts, lines(count, sharing)], keyboard)


def deletion(desk: Desk, words: Words) -> Screen:
    buttons = [desk.button(deck.name, "delete", deck.code, style="danger") for deck in desk.shelf]
    keyboard = [*packed(buttons, desk.space), [_back(desk, words, SHELF_PAGE)]]
    return Screen(text=words("kittens-deck-which-to-delete"), buttons=keyboard)


def _answers(desk: Desk, words: Words, setting: str) -> Keyboard:
    """A button for each value, so that a press means the same on a lobby that lags."""
    values, now = settings.values_of(setting), value_in(recipe_on(desk), setting)
    is_numbers = len(values) > _NUMBERS_IN_A_ROW
    key = "kittens-rule-nopers-answer" if setting == settings.NOPERS else "kittens-deck-yes-no"

    def answer(value: int) -> Button:
        label = str(value) if is_numbers else words.plain(key, value=value)
        if value == now:
            return desk.button(f"·{label}·", "set", setting, value, style="success")
        return desk.button(label, "set", setting, value)

    answers = [*map(answer, values)]
    if is_numbers:
        return rows([*answers, _opener(desk, "‹", GROUP_OF[setting])], _NUMBERS_IN_A_ROW)
    return packed([*answers, _back(desk, words, GROUP_OF[setting])], desk.space)


def _is_switch(card: Card) -> bool:
    return len(settings.values_of(card)) == 2


def _amount(words: Words, recipe: Recipe, card: Card) -> str:
    if _is_switch(card):
        return switch_label(words, card_name(words, card), is_on=bool(value_in(recipe, card)))
    return summary.card_count(words, card, recipe.count(card))


def _counted(words: Words, recipe: Recipe, card: Card) -> art.Face:
    count = value_in(recipe, card)
    tag = words.plain("kittens-deck-yes-no", value=count) if _is_switch(card) else f"×{count}"
    return face(words, card, tag=tag)


def _opener(desk: Desk, label: str, page: str) -> Button:
    return desk.button(label, "open", page)


def _back(desk: Desk, words: Words, page: str) -> Button:
    return _opener(desk, words.plain("kittens-deck-back"), page)


def _marked(desk: Desk, words: Words, button: Button, neighbours: int, *, is_on: bool) -> Button:
    """Green when it is on, and with a tick too where that cuts no letters."""
    if not is_on:
        return button
    ticked = words.plain("button-on", label=button.label)
    label = ticked if fits_in_row(ticked, neighbours, desk.space) else button.label
    return Button(label=label, data=button.data, style="success")


def _fitted(
    desk: Desk, texts: Sequence[Html], keyboard: Keyboard, faces: Iterable[art.Face] = ()
) -> Screen:
    """With the first of the texts that fits under the lobby's own row, or else the last."""
    group = art.Group(faces=[*faces])
    # `text_room` allows for one more row in a group by itself.
    button_rows = len(keyboard) + (desk.space is not GROUP)
    shape = art.SHAPE if group.faces else 0
    room = text_room(desk.space, button_rows=button_rows, picture_shape=shape)
    text = next((text for text in texts if text_height(text, desk.space) <= room), texts[-1])
    picture = art.Spread(groups=[group], cloth=CLOTH).picture(GAME.key) if shape else None
    return Screen(text=text, buttons=keyboard, picture=picture)
