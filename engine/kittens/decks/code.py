"""A recipe as a short code, which players share and a game's setup stores.

After the prefix comes one number in Crockford's base 32. Its bits, from the lowest, are a checksum,
the house rules and each card's count. Codes stay in chats for good, so this layout never changes.
"""

from zlib import crc32

from engine.kittens.cards import Card
from engine.kittens.recipe import BeyondLimit, Nopers, Recipe, most_of

PREFIX = "K1"
LONGEST = 64
_SHORTEST = 5

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011")
_CHECKSUMS = 2**15

CARDS_IN_CODE = (
    *(Card.NOPE, Card.ATTACK, Card.SKIP, Card.PEEK, Card.SHUFFLE, Card.FAVOR),
    *(Card.BEARD, Card.MELON, Card.POTATO, Card.TACO, Card.RAINBOW),
    *(Card.ALTER, Card.BOTTOM, Card.FERAL, Card.IMPLODING, Card.TARGETED, Card.REVERSE),
    *(Card.STREAKING, Card.SUPERSKIP, Card.BOMB, Card.PEEK5, Card.ALTER5),
    *(Card.SWAP, Card.GARBAGE, Card.MARK, Card.CURSE),
    *(Card.HORDE, Card.CLAIRVOYANCE, Card.DIG, Card.FEED, Card.GRAVE, Card.CLONE),
)
"""A new card goes last, so that every earlier code keeps its meaning."""

_NOPERS = (Nopers.ALL, Nopers.CONCERNED, Nopers.NOBODY)
_WIDTHS = (4, 4, 2, 1, 1, *(most_of(card).bit_length() for card in CARDS_IN_CODE))
"""In bits: the hand, the spare Defuses, who may Nope, stacking, zombies, and the cards."""


class BadCode(Exception):
    """It is mistyped, cut short, or names a card that only a later release has."""


def is_meant_as_code(text: str) -> bool:
    """Even with its first letters lost: no option has a digit in its name."""
    has_digits = len(text) >= _SHORTEST and any(letter.isdigit() for letter in text)
    return has_digits or _normal(text).startswith(PREFIX)


def code_of(recipe: Recipe) -> str:
    rules = recipe.hand, recipe.spare_defuses, _NOPERS.index(recipe.nopers)
    values = *rules, recipe.attacks_stack, recipe.has_zombies, *map(recipe.count, CARDS_IN_CODE)
    number = 0
    for value, width in reversed([*zip(values, _WIDTHS, strict=True)]):
        number = number << width | value
    number, digits = number * _CHECKSUMS + _checksum(number), ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return PREFIX + digits


def recipe_from(code: str) -> Recipe:
    """Raises BadCode. Case does not matter."""
    number, values = _number_in(code), []
    for width in _WIDTHS:
        number, value = divmod(number, 2**width)
        values.append(value)
    hand, spares, nopers, stack, zombies, *counts = values
    if number or nopers >= len(_NOPERS):
        raise BadCode
    try:
        return Recipe(
            cards=dict(zip(CARDS_IN_CODE, counts, strict=True)),
            hand=hand,
            spare_defuses=spares,
            nopers=_NOPERS[nopers],
            attacks_stack=bool(stack),
            has_zombies=bool(zombies),
        )
    except BeyondLimit as error:
        raise BadCode from error


def _number_in(code: str) -> int:
    if len(code) > LONGEST or not _normal(code).startswith(PREFIX):
        raise BadCode
    number = 0
    for digit in _normal(code).removeprefix(PREFIX):
        if digit not in _DIGITS:
            raise BadCode
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    number, checksum = divmod(number, _CHECKSUMS)
    if checksum != _checksum(number):
        raise BadCode
    return number


def _normal(text: str) -> str:
    return text.strip().upper().translate(_MISREAD)


def _checksum(number: int) -> int:
    return crc32(str(number).encode()) % _CHECKSUMS
