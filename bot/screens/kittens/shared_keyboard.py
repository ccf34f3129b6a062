"""The buttons of the group's table, which are drawn from the public view and so keep every secret.

The last two rows never change, so that a late thumb finds what it was aiming at. The rows above
them hold the cards that can be played or, during a choice, every answer that anyone could give.
`presses.py` works out what a button means for the one who pressed it.
"""

import re
from itertools import permutations
from typing import assert_never

from bot.screens.fit import GROUP, fits_in_row, packed
from bot.screens.kittens.layout import Keyboard
from bot.screens.kittens.naming import KittensScene, seat_label, short_label
from bot.screens.screen import Button, Style, rows
from engine.game import Move
from engine.kittens.cards import CARDS, CARDS_PEEKED, CATS, KITTENS, Card
from engine.kittens.moves import COMBINE, DIG_ON, DRAW, HIDE_AT_RANDOM, KEEP, NOPE, PASS, UNCOMBINE
from engine.kittens.state import KittensView, Phase

CARDS_IN_A_ROW = 3
TOP_PLACES = 5
STEPS = (-5, -1, 1, 5)

_ICON = re.compile(r"^\W+")


def shared_keyboard(scene: KittensScene) -> Keyboard:
    view = scene.view
    is_window, is_turn = view.phase is Phase.WINDOW, view.phase is Phase.TURN
    answers = [
        _button(scene, "kittens-button-nope", NOPE.code, "danger" if is_window else None),
        _button(scene, "kittens-button-pass", PASS.code),
        scene.popup_button(scene.words.plain("kittens-button-discard"), "discard"),
    ]
    last_row = [
        _button(scene, "kittens-button-cards", "cards"),
        _button(scene, "kittens-button-draw", DRAW.code, "primary" if is_turn else None),
    ]
    if scene.bot_url:
        private = Button(label=scene.words.plain("kittens-button-private"), url=scene.bot_url)
        last_row.insert(0, private)
    return [*_upper_rows(scene), _squeezed(answers), _squeezed(last_row)]


def holdable(view: KittensView) -> list[Card]:
    """Every kind of card that a hand can hold in this game."""
    return [card for card in view.counts() if card not in KITTENS]


def playable(view: KittensView) -> list[Card]:
    """Every kind of card that is played alone in this game."""
    return [card for card in view.counts() if CARDS[card].action or card is Card.CLONE]


def cats_played(view: KittensView) -> int:
    return sum(view.played.get(card, 0) for card in (*CATS, Card.FERAL))


def _upper_rows(scene: KittensScene) -> Keyboard:
    view = scene.view
    match view.phase:
        case Phase.TURN if view.is_combining:
            back = _button(scene, "kittens-button-back", UNCOMBINE.code)
            lay = _button(scene, "kittens-button-lay", "lay", "primary")
            return _packed([*_kinds(scene, "pick", holdable(view)), back, lay])
        case Phase.TURN | Phase.WINDOW | Phase.OVER:
            return _plays(scene)
        case Phase.AIM:
            return _seats(scene, "aim")
        case Phase.REVIVE:
            return _seats(scene, "revive")
        case Phase.WANT:
            return _packed(_kinds(scene, "want", view.wantable))
        case Phase.GIVE | Phase.FEED | Phase.BURY | Phase.GARBAGE:
            return _packed(_kinds(scene, "give", holdable(view)))
        case Phase.ALTER:
            return _orders(scene)
        case Phase.DIG:
            keep = _button(scene, "kittens-button-dig-keep", KEEP.code)
            return [[keep, _button(scene, "kittens-button-dig-on", DIG_ON.code)]]
        case Phase.HIDE:
            return _places(scene)
        case _:
            assert_never(view.phase)


def _plays(scene: KittensScene) -> Keyboard:
    """Each says how many of its cards this turn has seen, so that a doubled press counts once."""
    view, words = scene.view, scene.words
    buttons = [
        scene.shared_button(short_label(words, card), f"card.{card}.{view.played.get(card, 0)}")
        for card in playable(view)
    ]
    if view.has_combos:
        buttons.append(_button(scene, "kittens-button-combine", COMBINE.code))
    else:
        buttons.append(_button(scene, "kittens-button-cats", f"cats.{cats_played(view)}"))
    return _packed(buttons)


def _kinds(scene: KittensScene, verb: str, cards: list[Card]) -> list[Button]:
    return [scene.shared_button(short_label(scene.words, card), f"{verb}.{card}") for card in cards]


def _seats(scene: KittensScene, verb: str) -> Keyboard:
    seats = scene.view.targets
    buttons = [scene.shared_button(seat_label(scene, seat), f"{verb}.{seat}") for seat in seats]
    return packed(buttons, GROUP)


def _orders(scene: KittensScene) -> Keyboard:
    buttons = [
        scene.shared_button(
            " → ".join(str(index + 1) for index in order), Move.of("order", *order).code
        )
        for order in permutations(range(min(CARDS_PEEKED, scene.view.deck_size)))
    ]
    return rows(buttons, 3)


def _places(scene: KittensScene) -> Keyboard:
    bottom = scene.view.deck_size
    top = [
        scene.shared_button(str(position + 1), f"hide.{position}")
        for position in range(min(TOP_PLACES, bottom + 1))
    ]
    if not bottom:
        return [top]
    ends = [
        _button(scene, "kittens-button-bottom", f"hide.{bottom}"),
        _button(scene, "kittens-button-random", HIDE_AT_RANDOM.code),
    ]
    if bottom <= TOP_PLACES:
        return [top, ends]
    steps = [scene.shared_button(f"{step:+}".replace("-", "−"), f"step.{step}") for step in STEPS]
    steps.insert(len(steps) // 2, _button(scene, "kittens-button-here", "here"))
    return [top, ends, steps]


def _packed(buttons: list[Button]) -> Keyboard:
    return [_squeezed(row) for row in rows(buttons, CARDS_IN_A_ROW)]


def _squeezed(row: list[Button]) -> list[Button]:
    """A label that would be cut gives up its icon."""
    return [
        button
        if fits_in_row(button.label, len(row), GROUP)
        else button.model_copy(update={"label": _ICON.sub("", button.label)})
        for button in row
    ]


def _button(scene: KittensScene, key: str, code: str, style: Style | None = None) -> Button:
    return scene.shared_button(scene.words.plain(key), code, style)
