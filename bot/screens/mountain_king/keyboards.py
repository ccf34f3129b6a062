"""The hand's buttons.

Within one choice the cards keep their places. A hand in the group may not be redrawn after a pick,
so its first keyboard must be enough to finish the choice.
"""

from bot.screens.fit import fits_in_row, packed
from bot.screens.mountain_king import pages, team
from bot.screens.mountain_king.naming import ICONS, KingScene, card_name, role_icon, tally
from bot.screens.screen import Button, Style, rows
from bot.text.amounts import times
from engine.game import Move, Seat
from engine.mountain_king import moves
from engine.mountain_king.cards import Card, Pick, blocked, count, without
from engine.mountain_king.state import KingView, Phase

Keyboard = list[list[Button]]

COPY_MENU, TARGET_MENU = "copy", "target"
MOST_WITH_ICONS = 5
"""With more kinds, or in the group, the icons go, so that short names can stand three to a row."""


def menus(view: KingView) -> list[str]:
    can_aim = view.phase is Phase.TURN and view.seat in view.waiting
    can_copy = view.is_laying and Card.DUPLICATE in without(view.hand, view.draft.picks)
    return [COPY_MENU] * can_copy + [TARGET_MENU] * can_aim + pages.pages(view)


def copies(view: KingView) -> list[Pick]:
    """What a Duplicate could copy now."""
    return [pick for move, pick in moves.PICKS.items() if pick.is_copy and move in view.moves]


def keyboard(scene: KingScene, seat: Seat) -> Keyboard:
    view = scene.view
    if scene.menu:
        back = scene.menu_button(scene.words.plain("king-button-back"), "")
        return [*packed(_menu_choices(scene, seat), scene.space), [back]]
    if seat not in view.waiting:
        return rows(_page_buttons(scene, pages.CARDS, pages.CLASH), 2) + _team_row(scene)
    if view.phase is Phase.TURN:
        return [*_cards(scene), _turn(scene, seat), *_team_row(scene)]
    return [*_cards(scene), _answer(scene) if view.phase is Phase.ANSWER else _hand_over(scene)]


def _menu_choices(scene: KingScene, seat: Seat) -> list[Button]:
    if scene.menu == COPY_MENU:
        return [
            scene.move_button(card_name(scene.words, pick.card), moves.add(pick))
            for pick in copies(scene.view)
        ]
    if scene.menu == TARGET_MENU:
        return _targets(scene, seat) if scene.view.draft.picks else []
    return _page_buttons(scene, pages.CLASH) if scene.menu == pages.CARDS else []


def _page_buttons(scene: KingScene, *names: str) -> list[Button]:
    return [
        scene.menu_button(scene.words.plain(f"king-button-{name}"), name)
        for name in names
        if name in pages.pages(scene.view)
    ]


def _team_row(scene: KingScene) -> Keyboard:
    row = _page_buttons(scene, pages.TEAM)
    if team.may_show(scene):
        row.insert(0, scene.move_button(scene.words.plain("king-button-show"), moves.SHOW))
    elif not team.shown_hands(scene):
        return []
    return [row] if row else []


def _cards(scene: KingScene) -> Keyboard:
    """Laid out by the whole hand, whatever has been picked from it."""
    kinds, helpers = tally(scene.view.hand), _page_buttons(scene, pages.CARDS)
    if len(kinds) <= MOST_WITH_ICONS and not scene.is_group_hand:
        if len(kinds) % 2 == 0:
            helpers += _page_buttons(scene, pages.CLASH)
        return rows([*(_card(scene, card, has_icon=True) for card in kinds), *helpers], 2)
    whole = [Button(label=_label(scene, card, left), data=card) for card, left in kinds.items()]
    buttons = iter([*(_card(scene, card, has_icon=False) for card in kinds), *helpers])
    return [[next(buttons) for _ in row] for row in packed([*whole, *helpers], scene.space)]


def _label(scene: KingScene, card: Card, left: int, *, has_icon: bool = False) -> str:
    """The name is never cut, so the icon and then the count give way."""
    name = card_name(scene.words, card)
    counted = times(name, left)
    forms = [f"{ICONS[card] if left else '✓'} {counted}"] * has_icon + [counted]
    return next((form for form in forms if fits_in_row(form, 2, scene.space)), name)


def _card(scene: KingScene, card: Card, *, has_icon: bool) -> Button:
    view = scene.view
    left = without(view.hand, view.draft.picks).count(card)
    label = _label(scene, card, left, has_icon=has_icon)
    style: Style | None = "primary" if left < view.hand.count(card) else None
    if card is not Card.DUPLICATE or COPY_MENU not in menus(view):
        return scene.move_button(label, moves.add(Pick(card)), style)
    targets = copies(view)
    # In the group the menu also serves a card that is picked after this button was drawn.
    if len(targets) > 1 or (scene.is_group_hand and not targets):
        return scene.menu_button(label, COPY_MENU).model_copy(update={"style": style})
    return scene.move_button(label, moves.add(targets[0] if targets else Pick(card)), style)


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


def _turn(scene: KingScene, seat: Seat) -> list[Button]:
    view, plain = scene.view, scene.words.plain
    passing = scene.move_button(plain("king-button-pass"), moves.PASS)
    if not view.hand:
        return [passing]
    if view.draft.picks:
        others = [_undo(scene)]
    elif view.draft.is_offer:
        others = [scene.move_button(plain("king-button-back"), moves.UNDO)]
    elif moves.TRADE in view.moves:
        others = [scene.move_button(plain("king-button-trade"), moves.TRADE), passing]
    else:
        others = [passing]
    targets = _targets(scene, seat)
    label = plain("king-button-offer" if view.draft.is_offer else "king-button-open")
    confirm = targets[0].model_copy(update={"label": label})
    if len(targets) > 1:
        # Names and health need more room than the cards leave, so they have a menu of their own.
        style = "success" if view.draft.picks else None
        confirm = scene.menu_button(label, TARGET_MENU).model_copy(update={"style": style})
    return [*others, confirm]


def _answer(scene: KingScene) -> list[Button]:
    view, plain, picks = scene.view, scene.words.plain, scene.view.draft.picks
    if picks:
        done = _confirm(scene, plain("king-button-done"), moves.DONE)
    else:
        label = plain("king-button-done" if scene.is_group_hand else "king-button-no-answer")
        done = scene.move_button(label, moves.DONE)
    row = [_undo(scene)] if picks else []
    if moves.BLOCK in view.moves:
        attacks = count(view.opening, Card.ATTACK)
        stopped = min(attacks, count(blocked(picks, view.hand, view.opening), Card.DEFENCE))
        key = "king-button-block-too" if picks else "king-button-block"
        label = plain(key, attacks=attacks, count=stopped)
        row.append(scene.move_button(label, moves.BLOCK, "primary"))
    return [*row, done]


def _hand_over(scene: KingScene) -> list[Button]:
    view, plain = scene.view, scene.words.plain
    undo = [_undo(scene)] if view.draft.picks else []
    if view.phase is Phase.DISCARD:
        return [*undo, _confirm(scene, plain("king-button-discard"), moves.DONE)]
    decline = scene.move_button(plain("king-button-decline"), moves.DECLINE)
    return [*undo, decline, _confirm(scene, plain("king-button-swap"), moves.DONE)]


def _confirm(scene: KingScene, label: str, move: Move) -> Button:
    """Turns green once it would work."""
    return scene.move_button(label, move, "success" if move in scene.view.moves else None)


def _undo(scene: KingScene) -> Button:
    return scene.move_button(scene.words.plain("king-button-undo"), moves.UNDO)
