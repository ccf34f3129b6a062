"""The computer players, by name. docs/computers.md says how they think and how they fare."""

from engine.game import Computer
from engine.mountain_king.computers.habits import ByHabit, Habits
from engine.mountain_king.computers.steps import at_random
from engine.mountain_king.computers.strong import Strong
from engine.mountain_king.events import KingEvent
from engine.mountain_king.state import KingView

_TURTLE = Habits(guards=True, pokes=False, counters=False, saves_combinations=True)
_TIMID = Habits(guards=True, counters=False, saves_combinations=True)

COMPUTERS: dict[str, Computer[KingView, KingEvent]] = {
    "random": at_random,
    "sensible": ByHabit(
        hero=Habits(guards=False),
        king=Habits(
            guards=False,
            guards_healing=False,
            is_careful=False,
            saves_combinations=True,
            blesses=False,
        ),
    ),
    "turtle": ByHabit(hero=_TURTLE, king=_TURTLE),
    "easy": ByHabit(hero=_TIMID, king=_TIMID),
    "strong": Strong(),
}
