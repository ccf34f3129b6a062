"""What a cat can be remembered for."""

from collections.abc import Callable

from engine.cat_house.events import Walked
from engine.cat_house.runs import STRIKE, runs
from engine.cat_house.state import Source, Status
from engine.cat_house.story import Story
from engine.game import Seat

GREAT_NAP = 16
CROWD = 4
"""Among fewer cats the children run too seldom for dodging them to count."""


def _is_own_enemy(story: Story, seat: Seat) -> bool:
    return any(run.sender == seat and run.is_own_goal for run in runs(story.events))


def _has_struck(story: Story, seat: Seat) -> bool:
    return any(run.sender == seat and len(run.rivals_hit) >= STRIKE for run in runs(story.events))


def _has_slept_well(story: Story, seat: Seat) -> bool:
    walks = (event for event in story.events if isinstance(event, Walked))
    return any(walk.seat == seat and walk.banked >= GREAT_NAP for walk in walks)


def _has_won_from_last(story: Story, seat: Seat) -> bool:
    cat = story.cats[seat]
    return seat in story.outcome.winners and Source.LAST in cat.ledger and cat.order >= 2


def _is_untouched(story: Story, seat: Seat) -> bool:
    home = [other for other, cat in enumerate(story.cats) if cat.status is Status.HOME]
    is_hit = any(hit.seat == seat for run in runs(story.events) for hit in run.hits)
    return seat in home and len(home) >= CROWD and not is_hit


ACHIEVEMENTS: dict[str, Callable[[Story, Seat], bool]] = {
    "own-goal": _is_own_enemy,
    "strike": _has_struck,
    "sleeper": _has_slept_well,
    "tortoise": _has_won_from_last,
    "untouched": _is_untouched,
}


def earned(story: Story) -> dict[Seat, set[str]]:
    return {
        seat: {name for name, is_earned in ACHIEVEMENTS.items() if is_earned(story, seat)}
        for seat in range(len(story.cats))
    }
