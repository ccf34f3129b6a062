"""How the game stands: everyone's health, what threatens them, and who is waited for."""

from collections.abc import Iterable

from bot.screens.fit import text_height
from bot.screens.mountain_king.naming import KingScene, name_list, role_icon
from bot.text.words import Html, join, lines
from engine.game import Seat
from engine.mountain_king.board import LAST_ROUND
from engine.mountain_king.state import KingView, Phase

ROUNDS_OF_WARNING = 5


def players(scene: KingScene, seats: Iterable[Seat]) -> Html:
    """A line for each."""
    return lines(*(_player(scene, seat) for seat in seats))


def players_in_brief(scene: KingScene, seats: Iterable[Seat]) -> Html:
    """As many to a line as fit, so that no name is parted from its health."""
    rows: list[str] = []
    for seat in seats:
        name, health = _name(scene, seat), scene.view.board.health[seat]
        crown = "👑 " if seat == scene.view.board.king else ""
        entry = join("", [crown, name, f" ❤️{health}" if health else " 💀"])
        joined = join(" · ", [rows[-1], entry]) if rows else None
        if joined and text_height(joined, scene.space) == text_height(entry, scene.space):
            rows[-1] = joined
        else:
            rows.append(entry)
    return lines(*rows)


def status(scene: KingScene) -> Html:
    """Who is waited for, and for what."""
    view, words = scene.view, scene.words
    waiting = join(", ", map(scene.called_name, view.waiting))
    match view.phase:
        case Phase.TURN if view.active == view.board.king:
            return words("king-status-king", name=waiting)
        case Phase.TURN:
            return words("king-status-hero", name=waiting)
        case Phase.ANSWER:
            return words("king-status-answer", name=waiting)
        case Phase.REPLY:
            name = scene.names[view.active]
            return words("king-status-reply", name=name, other=waiting, count=view.offer_size)
        case Phase.DISCARD:
            return words("king-status-discard", names=waiting, count=len(view.waiting))
        case Phase.OVER:
            return words(f"king-ending-{view.ending}")


def threat(scene: KingScene) -> Html | None:
    """What the house rules do to this round."""
    board, words, round = scene.view.board, scene.words, _round_to_play(scene.view)
    if scene.view.ending:
        return None
    if round > LAST_ROUND - ROUNDS_OF_WARNING:
        return words("king-threat-draw", round=LAST_ROUND)
    if round == 1:
        return words("king-threat-truce") if board.has_truce else None
    if board.has_fury:
        when = "now" if round == board.round else "next"
        return words("king-threat-fury", when=when, damage=round - board.round + 1 + board.fury)
    if not board.has_rockfall:
        return None
    round = max(round, board.first_rockfall)
    when = "now" if round == board.round else "later"
    return words("king-threat-rockfall", when=when, round=round, damage=board.rockfall(round))


def rocks_to_come(view: KingView) -> int:
    """What everyone will lose at the end of this round."""
    is_coming = view.phase not in (Phase.DISCARD, Phase.OVER)
    return view.board.rockfall(view.board.round) if is_coming else 0


def endangered(scene: KingScene, seats: Iterable[Seat]) -> Html | None:
    """Those of the seats whom this round's rocks would kill, or else a single blow."""
    board, rocks = scene.view.board, rocks_to_come(scene.view)
    living = [seat for seat in seats if board.health[seat]]
    doomed = [seat for seat in living if board.health[seat] <= rocks]
    frail = doomed or [seat for seat in living if board.dies_of_one_blow(seat)]
    key = "king-team-doomed" if doomed else "king-team-frail"
    return scene.words(key, names=name_list(scene, frail), count=len(frail)) if frail else None


def _round_to_play(view: KingView) -> int:
    """By the discards this round's fights and rocks are over."""
    return view.board.round + (view.phase is Phase.DISCARD)


def _name(scene: KingScene, seat: Seat) -> str:
    return scene.words("king-player-you") if seat == scene.view.seat else scene.names[seat]


def _player(scene: KingScene, seat: Seat) -> Html:
    view, board, name = scene.view, scene.view.board, _name(scene, seat)
    if seat in board.left:
        return scene.words("king-player-left", name=name)
    icon, health, cards = role_icon(board, seat), board.health[seat], view.hand_sizes[seat]
    if not health:
        return scene.words("king-player-dead", name=name)
    return scene.words("king-player", icon=icon, name=name, health=health, count=cards)
