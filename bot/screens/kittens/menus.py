"""A seat's legal moves as a tree of menus, whatever room a screen has for them.

The first menu's name is empty. A page after a menu's first is named `MENU/NUMBER`.
"""

from collections.abc import Callable, Sequence
from math import ceil
from typing import TypeVar

from bot.screens.kittens import status
from engine.game import Move
from engine.kittens.cards import CATS, Card
from engine.kittens.moves import BACK, DRAW, FIVE, HIDE_AT_RANDOM, PASS, matching_cards
from engine.kittens.state import KittensView, Phase

COMBOS, PLACES, HELP, OVERVIEW = "combos", "places", "help", "overview"
SIZES = {"pair": 2, "triple": 3}
LEAST_ON_A_PAGE = {PLACES: 18, HELP: 2}
LEAST_BUTTONS_ON_A_PAGE = 2

Entry = Move | str
"""A move, or the name of a submenu."""
Tree = dict[str, list[Entry]]
T = TypeVar("T")


def menus(view: KittensView) -> list[str]:
    """With every page that the narrowest screen could need."""
    if view.seat not in status.holders(view) or view.phase is Phase.OVER:
        return []
    sizes = {name: len(entries) for name, entries in tree(view).items()}
    sizes |= {HELP: max(1, len(kinds_to_explain(view.hand))), OVERVIEW: 1}
    names = [
        page_name(name, page)
        for name, size in sizes.items()
        for page in range(ceil(size / _least_on_a_page(name)))
    ]
    return [name for name in names if name]


def tree(view: KittensView) -> Tree:
    """Without the moves that have a standing button: Draw, Back and a window's answers."""
    match view.phase:
        case _ if not view.moves or view.phase is Phase.WINDOW:
            return {"": []}
        case Phase.TURN if not view.draft:
            return _plays(view)
        case Phase.ALTER:
            return _orders("", view.moves)
        case Phase.HIDE:
            return _places(view)
    return {"": [move for move in view.moves if move != BACK]}


def parent(branches: Tree, name: str) -> str:
    return next((above for above, entries in branches.items() if name in entries), "")


def page_name(name: str, page: int) -> str:
    return f"{name}/{page}" if page else name


def name_and_page(menu: str) -> tuple[str, int]:
    name, _, page = menu.partition("/")
    return name, int(page or 0)


def paginate(name: str, items: Sequence[T], fits: Callable[[list[T]], bool]) -> list[list[T]]:
    """As many of a menu's items to a page as fit."""
    pages: list[list[T]] = [[]]
    for item in items:
        if len(pages[-1]) >= _least_on_a_page(name) and not fits([*pages[-1], item]):
            pages.append([])
        pages[-1].append(item)
    return pages


def kinds_to_explain(cards: Sequence[Card]) -> list[Card]:
    """One cat stands for all, since they share a rule."""
    cats = [card for card in cards if card in CATS]
    return [*dict.fromkeys(card for card in cards if card not in CATS), *cats[:1]]


def spent_cards(view: KittensView, move: Move) -> list[Card]:
    """What a play takes from the hand. Five different cards are picked later."""
    card = Card.FAVOR if move.verb == "favor" else Card(str(move.args[0]))
    return matching_cards(view.hand, card, SIZES.get(move.verb, 1))


def ordered_so_far(name: str) -> list[int]:
    """The old places of the cards that have been put down in this menu of Alter the Future."""
    return [int(place) for place in name.split(".")[1:]]


def _least_on_a_page(name: str) -> int:
    return LEAST_ON_A_PAGE.get(name, LEAST_BUTTONS_ON_A_PAGE)


def _plays(view: KittensView) -> Tree:
    by_name: dict[str, list[Move]] = {}
    for move in view.moves:
        if move not in (DRAW, PASS):
            name = ".".join([move.verb, *(arg for arg in move.args if isinstance(arg, str))])
            by_name.setdefault(name, []).append(move)
    found: Tree = {"": []}
    for name, moves in by_name.items():
        is_costly = _is_costly(moves[0])
        # A costly pair asks even for its only target, as that is where its cost is named.
        has_menu = len(moves) > 1 or (is_costly and moves[0].verb == "pair")
        found.setdefault(COMBOS if is_costly else "", []).append(name if has_menu else moves[0])
        if has_menu:
            found[name] = [*moves]
    if COMBOS in found:
        found[""].append(COMBOS)
    return found


def _is_costly(move: Move) -> bool:
    """A combination that spends more than two cats. It is kept away from a careless thumb."""
    if move.verb == "pair":
        return move.args[0] not in (*CATS, Card.FERAL)
    return move.verb in ("triple", FIVE.verb)


def _orders(name: str, moves: list[Move]) -> Tree:
    """The cards are put down one by one from the top, until the rest can lie only one way."""
    done = len(ordered_so_far(name))
    by_next: dict[str, list[Move]] = {}
    for move in moves:
        by_next.setdefault(Move.of("order", *move.args[: done + 1]).code, []).append(move)
    found: Tree = {name: [below if len(rest) > 1 else rest[0] for below, rest in by_next.items()]}
    for below, rest in by_next.items():
        if len(rest) > 1:
            found |= _orders(below, rest)
    return found


def _places(view: KittensView) -> Tree:
    exact = [move for move in view.moves if move != HIDE_AT_RANDOM]
    usual = [*dict.fromkeys([*exact[:2], exact[-1], view.moves[-1]])]
    if len(usual) == len(view.moves):
        return {"": [*usual]}
    return {"": [*usual, PLACES], PLACES: [*exact]}
