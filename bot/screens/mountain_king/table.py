"""The state of the table, as the group and every hand show it."""

from bot.screens.mountain_king.news import KingScene
from bot.screens.words import Html, join, lines
from engine.game import Seat
from engine.mountain_king.board import LAST_ROUND
from engine.mountain_king.state import Phase

ROUNDS_OF_WARNING = 5


def standing(scene: KingScene) -> Html:
    """The round, what it threatens, and every player in the order of turns."""
    board = scene.view.board
    return lines(
        scene.words("king-round", round=board.round),
        *(_player(scene, seat) for seat in board.order),
        None if scene.view.ending else _threat(scene),
    )


def status(scene: KingScene) -> Html:
    """Who is waited for, and for what."""
    view, words, names = scene.view, scene.words, scene.names
    active, waiting = names[view.active], join(", ", [names[seat] for seat in view.waiting])
    match view.phase:
        case Phase.TURN if view.active == view.board.king:
            return words("king-status-king", name=active)
        case Phase.TURN:
            return words("king-status-hero", name=active)
        case Phase.ANSWER:
            return words("king-status-answer", name=waiting)
        case Phase.REPLY:
            return words("king-status-reply", name=active, other=waiting, count=view.offer_size)
        case Phase.DISCARD:
            return words("king-status-discard", names=waiting)
        case Phase.OVER:
            return words(f"king-ending-{view.ending}")


def _player(scene: KingScene, seat: Seat) -> Html:
    view, words, board = scene.view, scene.words, scene.view.board
    name = scene.names[seat]
    if seat == view.seat:
        name = words("king-player-you", name=name)
    if seat in board.left:
        return words("king-player-left", name=name)
    icon = "👑" if seat == board.king else "🗡" if board.health[seat] else "💀"
    line = words(
        "king-player", icon=icon, name=name, health=board.health[seat], count=view.hand_sizes[seat]
    )
    return join(" ", [line, "⏳" if seat in view.waiting else None])


def _threat(scene: KingScene) -> Html | None:
    board, words = scene.view.board, scene.words
    # By the discards this round's rocks have already fallen.
    round = board.round + (scene.view.phase is Phase.DISCARD)
    if not board.has_rockfall:
        is_late = round > LAST_ROUND - ROUNDS_OF_WARNING
        return words("king-threat-draw", round=LAST_ROUND) if is_late else None
    if round == 1:
        return words("king-threat-truce", round=board.first_rockfall)
    round = max(round, board.first_rockfall)
    when = "now" if round == board.round else "later"
    return words("king-threat-rockfall", when=when, round=round, damage=board.rockfall(round))
