"""The hand's buttons. Within one choice they keep their places: a spent one explains itself."""

from bot.screens.fit import PRIVATE, fits_in_row
from bot.screens.mountain_king.naming import (
    ICONS,
    KingScene,
    card_label,
    card_name,
    role_icon,
    tally,
)
from bot.screens.screen import Button, rows
from bot.text.amounts import times
from engine.game import Move, Seat
from engine.mountain_king import moves
from engine.mountain_king.cards import Card, Pick, blocked, count, without
from engine.mountain_king.state import KingView, Phase

COPY_MENU, TARGET_MENU = "copy", "target"
MOST_FULL_NAMES = 4
"""A hand with more kinds has three short names to a row."""


def menus(view: KingView) -> list[str]:
    can_aim = view.phase is Phase.TURN and view.seat in view.waiting
    return [COPY_MENU] * (len(copies(view)) > 1) + [TARGET_MENU] * can_aim


def copies(view: KingView) -> list[Pick]:
    """What a Duplicate could copy now."""
    return [pick for move, pick in moves.PICKS.items() if pick.is_copy and move in view.moves]


def keyboard(scene: KingScene, seat: Seat) -> list[list[Button]]:
    view = scene.view
    if scene.menu == COPY_MENU or (scene.menu and view.draft.picks):
        choices = _copies(scene) if scene.menu == COPY_MENU else _targets(scene, seat)
        is_short = all(fits_in_row(button.label, 2, PRIVATE) for button in choices)
        back = scene.menu_button(scene.words.plain("king-button-back"), "")
        return rows([*choices, back], 2 if is_short else 1)
    kinds = tally(view.hand)
    is_crowded = len(kinds) > MOST_FULL_NAMES
    cards = rows([_card(scene, card, is_short=is_crowded) for card in kinds], 2 + is_crowded)
    if view.phase is Phase.ANSWER:
        return cards + _answer(scene)
    return cards + (_turn(scene, seat) if view.phase is Phase.TURN else _hand_over(scene))


def _card(scene: KingScene, card: Card, *, is_short: bool) -> Button:
    view, words = scene.view, scene.words
    left = without(view.hand, view.draft.picks).count(card)
    name = times(card_name(words, card), left)
    if is_short or not fits_in_row(f"{ICONS[card]} {name}", 2, PRIVATE):
        name = words.plain(f"king-short-{card}") + (f"×{left}" if left > 1 else "")
    targets = copies(view) if card is Card.DUPLICATE else []
    if len(targets) > 1:
        return scene.menu_button(f"{ICONS[card]} {name}", COPY_MENU)
    move = moves.add(targets[0] if targets else Pick(card))
    icon = ICONS[card] if move in view.moves else "🔒" if left else "✓"
    return scene.move_button(f"{icon} {name}", move)


def _copies(scene: KingScene) -> list[Button]:
    return [
        scene.move_button(card_label(scene.words, pick.card), moves.add(pick))
        for pick in copies(scene.view)
    ]


def _targets(scene: KingScene, seat: Seat) -> list[Button]:
    """Whom the picks may be laid against, or offered to."""
    view, board = scene.view, scene.view.board
    if view.draft.is_offer:
        return [
            _confirm(
                scene, f"{role_icon(board, other)} {scene.names[other]}", moves.offer_to(other)
            )
            for other in board.living
            if other != seat
        ]
    return [
        _confirm(scene, f"{scene.names[other]} ❤️{board.health[other]}", moves.open_against(other))
        for other in board.enemies(seat)
    ]


def _turn(scene: KingScene, seat: Seat) -> list[list[Button]]:
    view, plain = scene.view, scene.words.plain
    passing = scene.move_button(plain("king-button-pass"), moves.PASS)
    if not view.hand:
        return [[passing]]
    if view.draft.picks:
        others = [_undo(scene)]
    elif view.draft.is_offer:
        others = [scene.move_button(plain("king-button-back"), moves.UNDO)]
    else:
        others = [scene.move_button(plain("king-button-trade"), moves.TRADE), passing]
    targets = _targets(scene, seat)
    label = plain("king-button-offer" if view.draft.is_offer else "king-button-open")
    confirm = targets[0].model_copy(update={"label": label})
    if len(targets) > 1:
        # Names and health need more room than the cards leave, so they have a menu of their own.
        style = "success" if view.draft.picks else None
        confirm = scene.menu_button(label, TARGET_MENU).model_copy(update={"style": style})
    return [[*others, confirm]]


def _answer(scene: KingScene) -> list[list[Button]]:
    view, words = scene.view, scene.words
    if view.draft.picks:
        done = _confirm(scene, words.plain("king-button-done"), moves.DONE)
    else:
        done = scene.move_button(words.plain("king-button-no-answer"), moves.DONE)
    blocking = [[_block(scene)]] if blocked([], view.hand, view.opening) else []
    return [*blocking, [_undo(scene), done]]


def _block(scene: KingScene) -> Button:
    view = scene.view
    lay = blocked(view.draft.picks, view.hand, view.opening)
    attacks = count(view.opening, Card.ATTACK)
    label = scene.words.plain(
        "king-button-block", attacks=attacks, count=min(attacks, count(lay, Card.DEFENCE))
    )
    spent = "".join(ICONS[pick.spent] for pick in lay[len(view.draft.picks) :])
    return scene.move_button(f"{spent or '✓'} {label}", moves.BLOCK, "primary" if spent else None)


def _hand_over(scene: KingScene) -> list[list[Button]]:
    words = scene.words
    if scene.view.phase is Phase.DISCARD:
        return [[_undo(scene), _confirm(scene, words.plain("king-button-discard"), moves.DONE)]]
    decline = scene.move_button(words.plain("king-button-decline"), moves.DECLINE)
    return [[_undo(scene), decline, _confirm(scene, words.plain("king-button-swap"), moves.DONE)]]


def _confirm(scene: KingScene, label: str, move: Move) -> Button:
    """Turns green once it would work."""
    return scene.move_button(label, move, "success" if move in scene.view.moves else None)


def _undo(scene: KingScene) -> Button:
    return scene.move_button(scene.words.plain("king-button-undo"), moves.UNDO)
