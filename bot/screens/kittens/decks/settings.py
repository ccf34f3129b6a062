"""All that the editor can change in a recipe, each as a number, and the groups that show it."""

from collections.abc import Mapping

from bot.screens.decks import Desk
from engine.kittens.cards import CATS, Card
from engine.kittens.decks.code import recipe_from
from engine.kittens.decks.named import named_deck
from engine.kittens.decks.printed import classic_seats
from engine.kittens.decks.weekly import week_at
from engine.kittens.recipe import HAND_SIZES, SPARE_DEFUSES, Nopers, Recipe, most_of

CARD_GROUPS: Mapping[str, tuple[Card, ...]] = {
    "attacks": (Card.ATTACK, Card.TARGETED, Card.HORDE, Card.NOPE),
    "escapes": (Card.SKIP, Card.SUPERSKIP, Card.REVERSE, Card.BOTTOM, Card.DIG),
    "looks": (Card.PEEK, Card.PEEK5, Card.ALTER, Card.ALTER5, Card.CLAIRVOYANCE),
    "shuffles": (Card.SHUFFLE, Card.SWAP, Card.GARBAGE, Card.BOMB, Card.GRAVE),
    "tricks": (Card.FAVOR, Card.MARK, Card.CURSE, Card.FEED, Card.CLONE),
    "cats": (*CATS, Card.FERAL),
    "kittens": (Card.IMPLODING, Card.STREAKING, Card.ZOMBIE),
}
RULES = "rules"
HAND, SPARES, NOPERS, STACKING = HOUSE_RULES = ("hand", "spares", "nopers", "stacking")
GROUPS: Mapping[str, tuple[str, ...]] = {**CARD_GROUPS, RULES: HOUSE_RULES}
GROUP_OF = {setting: group for group, settings in GROUPS.items() for setting in settings}

_NOPERS = tuple(Nopers)


def recipe_on(desk: Desk) -> Recipe:
    if desk.deck:
        return recipe_from(desk.deck.code)
    return named_deck(desk.options, desk.players, week_at(desk.now))


def classic_on(desk: Desk) -> Recipe:
    return named_deck((), min(desk.players, classic_seats(())))


def values_of(setting: str) -> range:
    if setting in HOUSE_RULES:
        ranges = {HAND: HAND_SIZES, SPARES: SPARE_DEFUSES, NOPERS: range(len(_NOPERS))}
        return ranges.get(setting, range(2))
    return range(2 if setting == Card.ZOMBIE else most_of(Card(setting)) + 1)


def value_in(recipe: Recipe, setting: str) -> int:
    rules = {
        HAND: recipe.hand,
        SPARES: recipe.spare_defuses,
        NOPERS: _NOPERS.index(recipe.nopers),
        STACKING: int(recipe.attacks_stack),
        Card.ZOMBIE: int(recipe.has_zombies),
    }
    return rules[setting] if setting in rules else recipe.count(Card(setting))


def with_value(recipe: Recipe, setting: str, value: int) -> Recipe:
    """Raises BeyondLimit."""
    if setting == NOPERS:
        return recipe.changed(nopers=_NOPERS[value])
    fields = {
        HAND: "hand",
        SPARES: "spare_defuses",
        STACKING: "attacks_stack",
        Card.ZOMBIE: "has_zombies",
    }
    if setting in fields:
        return recipe.changed(**{fields[setting]: value})
    return recipe.with_cards({Card(setting): value})
