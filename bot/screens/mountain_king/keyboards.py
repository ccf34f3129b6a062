"""The hand's buttons. Within one choice they keep their places: a spent one explains itself."""

from bot.screens.amounts import times
from bot.screens.mountain_king.naming import ICONS, card_label, card_name, tally
from bot.screens.mountain_king.news import KingScene
from bot.screens.screen import Button, rows
from engine.game import Move, Seat
from engine.mountain_king import moves
from engine.mountain_king.cards import Card, Pick, blocked, count, without
from engine.mountain_king.state import KingView, Phase

COPY_MENU = "copy"
HALF_ROW = 16
"""The longest label that fits beside another on a phone."""


def copies(view: KingView) -> list[Pick]:
    """What a Duplicate could copy now."""
    return [pick for move, pick in moves.PICKS.items() if pick.is_copy and move in view.moves]


def keyboard(scene: KingScene, seat: Seat) -> list[list[Button]]:
    view = scene.view
    if scene.menu == COPY_MENU:
        choices = [
            scene.move_button(card_label(scene.words, pick.card), moves.add(pick))
            for pick in copies(view)
        ]
        return [*rows(choices, 2), [scene.menu_button(scene.words.plain("king-button-back"), "")]]
    cards = rows([_card(scene, card) for card in tally(view.hand)], 2)
    if view.phase is Phase.ANSWER:
        return cards + _answer(scene)
    if view.phase is not Phase.TURN:
        return cards + _hand_over(scene)
    return cards + (_offer(scene, seat) if view.draft.is_offer else _turn(scene, seat))


def _card(scene: KingScene, card: Card) -> Button:
    view, words = scene.view, scene.words
    left = without(view.hand, view.draft.picks).count(card)
    label = card_label(words, card, left)
    targets = copies(view) if card is Card.DUPLICATE else []
    if len(targets) > 1:
        return scene.menu_button(f"{label}…", COPY_MENU)
    if targets:
        return scene.move_button(f"{label} {ICONS[targets[0].card]}", moves.add(targets[0]))
    move = moves.add(Pick(card))
    if move not in view.moves:
        name = card_name(words, card)
        label = times(f"🔒 {name}", left) if left else f"✓ {name}"
    return scene.move_button(label, move)


def _turn(scene: KingScene, seat: Seat) -> list[list[Button]]:
    view, words, board = scene.view, scene.words, scene.view.board
    passing = scene.move_button(words.plain("king-button-pass"), moves.PASS)
    if not view.hand:
        return [[passing]]
    targets = board.enemies(seat)
    key = "king-button-open" if len(targets) == 1 else "king-button-target"
    openings = {
        moves.open_against(target): words.plain(
            key, name=scene.names[target], health=board.health[target]
        )
        for target in targets
    }
    trading = scene.move_button(words.plain("king-button-trade"), moves.TRADE)
    return [*_confirms(scene, openings), [_undo(scene)] if view.draft.picks else [trading, passing]]


def _offer(scene: KingScene, seat: Seat) -> list[list[Button]]:
    view, words = scene.view, scene.words
    offers = {
        moves.offer_to(partner): words.plain(
            "king-button-partner",
            icon="👑" if partner == view.board.king else "🗡",
            name=scene.names[partner],
        )
        for partner in view.board.living
        if partner != seat
    }
    back = scene.move_button(words.plain("king-button-back"), moves.UNDO)
    return [*_confirms(scene, offers), [_undo(scene) if view.draft.picks else back]]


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
    return [
        [_undo(scene), _confirm(scene, words.plain("king-button-swap"), moves.DONE)],
        [scene.move_button(words.plain("king-button-decline"), moves.DECLINE)],
    ]


def _confirms(scene: KingScene, labels: dict[Move, str]) -> list[list[Button]]:
    width = 2 if max(map(len, labels.values())) <= HALF_ROW else 1
    return rows([_confirm(scene, label, move) for move, label in labels.items()], width)


def _confirm(scene: KingScene, label: str, move: Move) -> Button:
    """Turns green once it would work."""
    return scene.move_button(label, move, "success" if move in scene.view.moves else None)


def _undo(scene: KingScene) -> Button:
    return scene.move_button(scene.words.plain("king-button-undo"), moves.UNDO)
