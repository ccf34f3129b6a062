"""What a player looks up: the rules of this deck, what their cards do, and the discards."""

from collections.abc import Sequence

from bot.screens.fit import GROUP, text_height, text_room
from bot.screens.kittens import keyboards, menus, status
from bot.screens.kittens.layout import GAP, Keyboard, Line, Need
from bot.screens.kittens.naming import ICONS, KittensScene, card_name, card_names, some_of
from bot.text.words import Html, Words, lines, paragraphs
from engine.game import Setup
from engine.kittens.cards import CATS, Card
from engine.kittens.decks.named import COMBOS
from engine.kittens.game import recipe_of
from engine.kittens.recipe import Nopers

DISCARDS_IN_ORDER = 4
DISCARDS_LENGTH = 380
HELP_LENGTH = 600


def rules(words: Words, setup: Setup) -> Html:
    """Of this deck, and of no other."""
    recipe = recipe_of(setup)
    # A duel leaves out some cards, and a lobby of two may grow.
    cards = [card for card in recipe.counts(max(setup.players, 3)) if card is not Card.KITTEN]
    explained = lines(*(card_rule(words, card, cards) for card in menus.kinds_to_explain(cards)))
    has_attacks = not {Card.ATTACK, Card.TARGETED, Card.HORDE}.isdisjoint(cards)
    stacking = "stacking" if recipe.attacks_stack else "no-stacking"
    return paragraphs(
        words("kittens-rules", defuse=card_name(words, recipe.defuse)),
        words("kittens-rules-dead") if Card.ZOMBIE in cards else None,
        words("kittens-rules-combos") if COMBOS in setup.options else None,
        lines(
            words("kittens-rules-concerned") if recipe.nopers is Nopers.CONCERNED else None,
            words(f"kittens-rules-{stacking}") if has_attacks else None,
        ),
        words("kittens-rules-cards", cards=explained),
    )


def card_rule(words: Words, card: Card, among: Sequence[Card]) -> Html:
    """The rule of a cat names all the cats among these cards."""
    if card not in CATS:
        return words(f"kittens-about-{card}")
    names = ", ".join(card_name(words, cat) for cat in CATS if cat in among)
    return words("kittens-about-cats", icon=ICONS[card], cats=names)


def help_page(scene: KittensScene, picture_shape: float) -> tuple[list[Line], Keyboard]:
    """What each held card does. It has no button that could spend one."""
    view, words = scene.view, scene.words
    told = [card_rule(words, card, view.hand) for card in menus.kinds_to_explain(view.hand)]
    if view.seat in view.cursed:
        told = [words("kittens-about-being-cursed")]
    room = text_room(scene.space, scene.frame, button_rows=1, picture_shape=picture_shape)
    if scene.is_group_hand:
        room += GROUP.height - scene.space.height  # Whoever reads it is not watching the table.

    def fits(some: list[Html]) -> bool:
        return text_height(lines(*some), scene.space) <= room and len(lines(*some)) <= HELP_LENGTH

    pages = menus.paginate(menus.HELP, told or [words("kittens-hand-empty")], fits)
    page = min(menus.name_and_page(scene.menu)[1], len(pages) - 1)
    turner = keyboards.page_turner(scene, menus.HELP, page, len(pages))
    row = [keyboards.back_button(scene), *(button for each in turner for button in each)]
    return [Line(rule) for rule in pages[page]], [row]


def overview_page(scene: KittensScene) -> tuple[list[Line], Keyboard]:
    """What a crowded private hand has no room for."""
    wanted = [
        *status.players(scene),
        Line(status.deck_line(scene, tells_risk=False), Need.DECK),
        GAP,
        Line(discards(scene)),
    ]
    return wanted, [[keyboards.back_button(scene)]]


def more(scene: KittensScene) -> Html:
    """What a crowded table has no room for."""
    return paragraphs(status.marked_line(scene), discards(scene))


def discards(scene: KittensScene) -> Html:
    """The top ones in their order, since a Clone repeats the first, and the rest by kind."""
    words, pile = scene.words, scene.view.discard[::-1]
    if not pile:
        return words("kittens-discards-empty")
    top, rest = pile[:DISCARDS_IN_ORDER], pile[DISCARDS_IN_ORDER:]
    listed = rest
    while len(card_names(words, listed)) > DISCARDS_LENGTH - DISCARDS_IN_ORDER * 20:
        listed = [card for card in listed if card is not listed[-1]]
    return lines(
        words("kittens-discards", cards=", ".join(card_name(words, card) for card in top)),
        words("kittens-discards-below", cards=some_of(words, listed, rest)) if rest else None,
    )
