"""The buttons of a private hand.

A late thumb must not draw a card or spend a Nope, so Draw never shares a place with a window's
buttons, whether rows are counted from the top or from the bottom.
"""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil
from typing import assert_never

from bot.screens.fit import PRIVATE, packed
from bot.screens.kittens import status
from bot.screens.kittens.layout import Keyboard
from bot.screens.kittens.naming import (
    ICONS,
    KittensScene,
    icons,
    percent,
    seat_label,
    short_label,
    short_name,
)
from bot.screens.screen import Button, rows
from engine.game import Move, Ticket
from engine.kittens.cards import CATS, KITTENS, Card
from engine.kittens.moves import (
    BACK,
    DIG_ON,
    DRAW,
    FIVE,
    HIDE_AT_RANDOM,
    KEEP,
    NOPE,
    PASS,
    matching_cards,
)
from engine.kittens.state import KittensView, Phase

COMBOS_MENU = "combos"
PLACES_MENU = "places"
MORE_MENU = "more"
KINDS_ON_A_PAGE = 12
PLACES_IN_A_ROW = 8
PLACES_ON_A_PAGE = 32
SIZES = {"pair": 2, "triple": 3}


def menus(view: KittensView) -> list[str]:
    if view.phase is Phase.HIDE:
        return _place_menus(view) if len(view.moves) > len(_quick_places(view)) else []
    if len(_named_cards(view)) > KINDS_ON_A_PAGE:
        return [MORE_MENU]
    plays = plays_by_name(view)
    combos = [COMBOS_MENU] if any(_is_costly(moves[0]) for moves in plays.values()) else []
    return [name for name, moves in plays.items() if _has_menu(moves)] + combos


def hand_buttons(scene: KittensScene) -> Keyboard:
    view = scene.view
    if view.seat in status.asked(view):
        nope = scene.move_button(scene.words.plain("kittens-button-nope"), NOPE, "danger")
        return [[nope, _move_button(scene, "kittens-button-pass", PASS)]]
    if not view.moves:
        return []
    match view.phase:
        case Phase.TURN:
            return _turn(scene)
        case Phase.AIM | Phase.REVIVE:
            return _targets(scene, view.moves)
        case Phase.WANT | Phase.GIVE | Phase.FEED | Phase.BURY | Phase.GARBAGE:
            return _card_choice(scene)
        case Phase.ALTER:
            return _orders(scene)
        case Phase.DIG:
            keep = _move_button(scene, "kittens-button-dig-keep", KEEP)
            return [[keep, _move_button(scene, "kittens-button-dig-on", DIG_ON)]]
        case Phase.HIDE:
            return _all_places(scene) if scene.menu else _places(scene)
        case Phase.WINDOW | Phase.OVER:
            return []
        case _:
            assert_never(view.phase)


def plays_by_name(view: KittensView) -> dict[str, list[Move]]:
    """A turn's ways to play cards. Those that differ only in their target share a name."""
    plays: dict[str, list[Move]] = {}
    if view.phase is Phase.TURN and not view.draft:
        for move in view.moves:
            if move not in (DRAW, PASS):
                name = ".".join([move.verb, *(arg for arg in move.args if isinstance(arg, str))])
                plays.setdefault(name, []).append(move)
    return plays


def spent_cards(view: KittensView, move: Move) -> list[Card]:
    """What a play takes from the hand. Five different cards are picked later."""
    card = Card.FAVOR if move.verb == "favor" else Card(str(move.args[0]))
    return matching_cards(view.hand, card, SIZES.get(move.verb, 1))


def _is_costly(move: Move) -> bool:
    """A combination that spends more than two cats. It is kept away from a careless thumb."""
    if move.verb == "pair":
        return move.args[0] not in (*CATS, Card.FERAL)
    return move.verb in ("triple", FIVE.verb)


def _has_menu(moves: list[Move]) -> bool:
    """A costly pair has one even for a single target, as that is where its cost is named."""
    return len(moves) > 1 or (moves[0].verb == "pair" and _is_costly(moves[0]))


def _turn(scene: KittensScene) -> Keyboard:
    view, words, plays = scene.view, scene.words, plays_by_name(scene.view)
    if view.draft:
        return _card_choice(scene)
    if scene.menu in plays:
        return [*_targets(scene, plays[scene.menu]), [_back_button(scene)]]
    costly = {name: moves for name, moves in plays.items() if _is_costly(moves[0])}
    if scene.menu == COMBOS_MENU:
        buttons = [_play_button(scene, name, moves) for name, moves in reversed(costly.items())]
        return [*_packed(buttons), [_back_button(scene)]]
    buttons = [_play_button(scene, *each) for each in plays.items() if each[0] not in costly]
    if view.seat in view.dead:
        return _packed(buttons)
    nothing = scene.popup_button(words.plain("kittens-button-nothing"), "nothing")
    combos = scene.menu_button(words.plain("kittens-button-combine"), COMBOS_MENU)
    harmless = [
        *([combos] if costly else []),
        scene.popup_button(words.plain("kittens-button-players"), "players"),
        scene.popup_button(words.plain("kittens-button-discard"), "discard"),
    ]
    if not buttons:
        # Draw must not move up into the first row.
        buttons = [harmless.pop(0) if costly else nothing]
    return [*_packed(buttons), [_draw_button(scene)], harmless]


def _play_button(scene: KittensScene, name: str, moves: list[Move]) -> Button:
    words, move = scene.words, moves[0]
    if move == FIVE:
        label = words.plain("kittens-button-five")
    elif move.verb in SIZES:
        cards = icons(spent_cards(scene.view, move))
        label = words.plain(f"kittens-button-{move.verb}", icons=cards)
    else:
        label = short_label(words, spent_cards(scene.view, move)[0])
    return scene.menu_button(label, name) if _has_menu(moves) else scene.move_button(label, move)


def _draw_button(scene: KittensScene) -> Button:
    risk = scene.view.risk()
    label = scene.words.plain("kittens-button-draw-risk", risk=percent(risk))
    # The turn's first ticket lasts the whole turn.
    for_the_turn = replace(scene, ticket=Ticket(scene.view.turn_decision))
    return for_the_turn.move_button(label, DRAW, "danger" if risk == 1 else "primary")


def _targets(scene: KittensScene, moves: list[Move]) -> Keyboard:
    return _packed(scene.move_button(seat_label(scene, int(move.args[-1])), move) for move in moves)


def _named_cards(view: KittensView) -> list[Move]:
    """The moves of a choice among kinds of cards."""
    return [move for move in view.moves if move.verb in ("give", "want", "pick")]


def _card_choice(scene: KittensScene) -> Keyboard:
    """A game has few enough kinds of cards for two pages."""
    words, moves = scene.words, _named_cards(scene.view)
    if scene.menu == MORE_MENU:
        moves, last_row = moves[KINDS_ON_A_PAGE:], [_back_button(scene)]
    else:
        last_row = [_move_button(scene, "kittens-button-back", BACK)] if scene.view.draft else []
        if len(moves) > KINDS_ON_A_PAGE:
            last_row.append(scene.menu_button(words.plain("kittens-button-more"), MORE_MENU))
        moves = moves[:KINDS_ON_A_PAGE]
    keyboard = _packed(
        scene.move_button(short_label(words, Card(str(move.args[0]))), move) for move in moves
    )
    return [*keyboard, last_row] if last_row else keyboard


def _orders(scene: KittensScene) -> Keyboard:
    def name(card: Card) -> str:
        return ICONS[card] * (card in KITTENS) + short_name(scene.words, card)

    known = scene.view.known
    same, *others = scene.view.moves
    buttons = [
        scene.move_button(" → ".join(name(known[int(index)]) for index in move.args), move)
        for move in others
    ]
    return rows([*buttons, _move_button(scene, "kittens-button-keep", same)], 1)


def _quick_places(view: KittensView) -> dict[Move, str]:
    """With their labels' keys. In a short deck some of them are one and the same."""
    places = {Move.of("hide", 0): "kittens-button-top"}
    if view.deck_size > 1:
        places[Move.of("hide", 1)] = "kittens-button-second"
    if view.deck_size > 0:
        places[Move.of("hide", view.deck_size)] = "kittens-button-bottom"
        places[HIDE_AT_RANDOM] = "kittens-button-random"
    return places


def _places(scene: KittensScene) -> Keyboard:
    quick = _quick_places(scene.view)
    keyboard = rows([_move_button(scene, key, move) for move, key in quick.items()], 2)
    if menus(scene.view):
        label = scene.words.plain("kittens-button-places")
        keyboard.append([scene.menu_button(label, PLACES_MENU)])
    return keyboard


def _place_menus(view: KittensView) -> list[str]:
    pages = ceil((view.deck_size + 1) / PLACES_ON_A_PAGE)
    return [PLACES_MENU, *(f"{PLACES_MENU}.{page}" for page in range(1, pages))]


def _all_places(scene: KittensScene) -> Keyboard:
    pages = _place_menus(scene.view)
    page = pages.index(scene.menu)
    positions = range(scene.view.deck_size + 1)[page * PLACES_ON_A_PAGE :][:PLACES_ON_A_PAGE]
    buttons = [scene.move_button(str(at + 1), Move.of("hide", at)) for at in positions]
    turns = [_back_button(scene, pages[page - 1] if page else "")]
    if page + 1 < len(pages):
        turns.append(scene.menu_button(scene.words.plain("kittens-button-more"), pages[page + 1]))
    return [*rows(buttons, PLACES_IN_A_ROW), turns]


def _packed(buttons: Iterable[Button]) -> Keyboard:
    return packed(list(buttons), PRIVATE)


def _back_button(scene: KittensScene, menu: str = "") -> Button:
    return scene.menu_button(scene.words.plain("kittens-button-back"), menu)


def _move_button(scene: KittensScene, key: str, move: Move) -> Button:
    return scene.move_button(scene.words.plain(key), move)
