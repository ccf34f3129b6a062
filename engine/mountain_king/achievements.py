"""What a player can be remembered for."""

from collections.abc import Callable

from engine.game import Seat
from engine.mountain_king.events import Clashed
from engine.mountain_king.story import Story

GREAT_BLOW = 3
SOLID_WALL = 5


def is_great_blow(clash: Clashed, seat: Seat) -> bool:
    """Fury does not count, since in time it makes every blow a great one."""
    wound = clash.wound_of(clash.enemy_of(seat)) if seat in clash.sides else None
    return wound is not None and min(clash.force_of(seat), wound.before) >= GREAT_BLOW


def _has_revived(story: Story, seat: Seat) -> bool:
    return story.outcome.feats[seat]["revivals"] >= 2


def _has_smashed(story: Story, seat: Seat) -> bool:
    return any(is_great_blow(battle.clash, seat) for battle in story.battles)


def _is_a_wall(story: Story, seat: Seat) -> bool:
    return story.outcome.feats[seat]["blocks"] >= SOLID_WALL


def _has_won_by_a_counter_blow(story: Story, seat: Seat) -> bool:
    clash = story.last_blow
    return clash is not None and clash.answerer == seat and seat in story.outcome.winners


def _is_last_hero(story: Story, seat: Seat) -> bool:
    board = story.board
    is_avenger = len(board.dead) >= 2 and board.living == [seat] and seat != board.king
    return is_avenger and story.last_blow is not None


ACHIEVEMENTS: dict[str, Callable[[Story, Seat], bool]] = {
    "reviver": _has_revived,
    "smasher": _has_smashed,
    "wall": _is_a_wall,
    "counter": _has_won_by_a_counter_blow,
    "last-hero": _is_last_hero,
}


def earned(story: Story) -> dict[Seat, set[str]]:
    return {
        seat: {name for name, is_earned in ACHIEVEMENTS.items() if is_earned(story, seat)}
        for seat in range(len(story.hands))
    }
