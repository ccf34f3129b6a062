"""The buttons of the table and of the hand.

A late thumb must not draw a card or spend a Nope, so Draw never shares a place with a window's
buttons, whether rows are counted from the top or from the bottom.
"""

from collections.abc import Iterable
from dataclasses import replace

from bot.screens.kittens.board import top_layer
from bot.screens.kittens.naming import ICONS, KittensScene, card_label, icons, percent
from bot.screens.screen import Button, Style, rows
from engine.game import Move, Ticket
from engine.kittens.cards import Card
from engine.kittens.moves import BACK, DRAW, FIVE, HIDE_AT_RANDOM, NOPE, PASS, matching_cards
from engine.kittens.state import KittensView, Phase

Keyboard = list[list[Button]]

PLACES_MENU = "places"
ROW_LENGTH = 32
PLACES_IN_A_ROW = 6


def may_answer(view: KittensView) -> bool:
    """Whether the open window is for this seat. Still true after a pass, which saves an edit."""
    return bool(view.hand) and view.seat != top_layer(view)


def menus(view: KittensView) -> list[str]:
    if view.phase is Phase.HIDE:
        return [PLACES_MENU] if len(view.moves) > len(_quick_places(view)) else []
    return [name for name, moves in _plays(view).items() if len(moves) > 1]


def table_buttons(scene: KittensScene) -> Keyboard:
    view, words = scene.view, scene.words
    popups = [
        scene.popup_button(words.plain("kittens-button-cards"), "cards"),
        _discard_button(scene),
    ]
    if view.phase is Phase.WINDOW:
        return [_window_row(scene), popups]
    is_turn = view.phase is Phase.TURN
    last_row = [_draw_button(scene, words.plain("kittens-button-draw"))] if is_turn else []
    if scene.bot_url:
        label = words.plain("kittens-button-play" if is_turn else "kittens-button-choose")
        last_row.insert(0, Button(label=label, url=scene.bot_url))
    return [popups, last_row] if last_row else [popups]


def hand_buttons(scene: KittensScene) -> Keyboard:
    view = scene.view
    if view.phase is Phase.WINDOW:
        return [_window_row(scene)] if may_answer(view) else []
    if not view.moves:
        return []
    if view.phase is Phase.GIVE:
        return _card_choice(scene)
    if view.phase is Phase.ALTER:
        return _orders(scene)
    if view.phase is Phase.HIDE:
        return _all_places(scene) if scene.menu else _places(scene)
    if view.draft:
        return [*_card_choice(scene), [scene.move_button(_back_label(scene), BACK)]]
    if moves := _plays(view).get(scene.menu):
        return _targets(scene, moves)
    return _turn(scene)


def _window_row(scene: KittensScene) -> list[Button]:
    return [
        scene.move_button(scene.words.plain("kittens-button-nope"), NOPE, "danger"),
        scene.move_button(scene.words.plain("kittens-button-pass"), PASS),
    ]


def _draw_button(scene: KittensScene, label: str, style: Style = "primary") -> Button:
    # The turn's first ticket lasts the whole turn, and gives none of its secret steps away.
    return replace(scene, ticket=Ticket(scene.view.turn_decision)).move_button(label, DRAW, style)


def _discard_button(scene: KittensScene) -> Button:
    return scene.popup_button(scene.words.plain("kittens-button-discard"), "discard")


def _back_label(scene: KittensScene) -> str:
    return scene.words.plain("kittens-button-back")


def _turn(scene: KittensScene) -> Keyboard:
    view, words = scene.view, scene.words
    plays = [
        scene.menu_button(_play_label(scene, moves[0]), name)
        if len(moves) > 1
        else scene.move_button(_play_label(scene, moves[0]), moves[0])
        for name, moves in _plays(view).items()
    ]
    nothing = scene.popup_button(words.plain("kittens-button-nothing"), "nothing")
    risk = view.risk()
    label = words.plain("kittens-button-draw-risk", risk=percent(risk))
    draw = _draw_button(scene, label, "danger" if risk == 1 else "primary")
    return [*_packed(plays or [nothing]), [draw], [_discard_button(scene)]]


def _plays(view: KittensView) -> dict[str, list[Move]]:
    """The turn's moves but Draw. Those that differ only in their target share a name."""
    plays: dict[str, list[Move]] = {}
    if view.phase is Phase.TURN and not view.draft:
        for move in view.moves:
            if move != DRAW:
                name = ".".join([move.verb, *(arg for arg in move.args if isinstance(arg, str))])
                plays.setdefault(name, []).append(move)
    return plays


def _play_label(scene: KittensScene, move: Move) -> str:
    words = scene.words
    if move == FIVE:
        return words.plain("kittens-button-five")
    card = Card.FAVOR if move.verb == "favor" else Card(str(move.args[0]))
    if move.verb in ("pair", "triple"):
        cards = matching_cards(scene.view.hand, card, 2 if move.verb == "pair" else 3)
        return words.plain(f"kittens-button-{move.verb}", icons=icons(cards))
    return card_label(words, card)


def _targets(scene: KittensScene, moves: list[Move]) -> Keyboard:
    def button(move: Move) -> Button:
        seat = int(move.args[-1])
        label = scene.words.plain(
            "kittens-button-target", name=scene.names[seat], cards=scene.view.hand_sizes[seat]
        )
        return scene.move_button(label, move)

    return [*_packed(map(button, moves)), [scene.menu_button(_back_label(scene), "")]]


def _card_choice(scene: KittensScene) -> Keyboard:
    return _packed(
        scene.move_button(card_label(scene.words, Card(str(move.args[0]))), move)
        for move in scene.view.moves
        if move != BACK
    )


def _orders(scene: KittensScene) -> Keyboard:
    known = scene.view.known
    same, *others = scene.view.moves
    buttons = [
        scene.move_button(" → ".join(ICONS[known[int(index)]] for index in move.args), move)
        for move in others
    ]
    return [*rows(buttons, 2), [scene.move_button(scene.words.plain("kittens-button-keep"), same)]]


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
    words, quick = scene.words, _quick_places(scene.view)
    keyboard = rows([scene.move_button(words.plain(key), move) for move, key in quick.items()], 2)
    if menus(scene.view):
        keyboard.append([scene.menu_button(words.plain("kittens-button-places"), PLACES_MENU)])
    return keyboard


def _all_places(scene: KittensScene) -> Keyboard:
    buttons = [
        scene.move_button(str(position + 1), Move.of("hide", position))
        for position in range(scene.view.deck_size + 1)
    ]
    return [*rows(buttons, PLACES_IN_A_ROW), [scene.menu_button(_back_label(scene), "")]]


def _packed(buttons: Iterable[Button]) -> Keyboard:
    """Two in a row, where each fits into its half of a phone's screen."""
    keyboard: Keyboard = []
    for button in buttons:
        row = [*keyboard[-1], button] if keyboard else []
        if len(row) == 2 and all(len(each.label) <= ROW_LENGTH // 2 for each in row):
            keyboard[-1] = row
        else:
            keyboard.append([button])
    return keyboard
