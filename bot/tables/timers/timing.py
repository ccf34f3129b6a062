"""How long a table waits."""

from bot.screens.preferences import Pace
from bot.settings import Settings
from bot.store.records import StoredModel

HOUR = 3600
ORDINARY_TURN = 90
KEEP_CLOSED_SECONDS = 48 * HOUR
"""How long the buttons under a result keep working."""
KEEP_UNFINISHED_SECONDS = 600
"""A table without a result has no buttons left; its last messages get this long to go out."""
KEPT_OPEN_SECONDS = 3 * HOUR
"""How long an idle lobby stays once it has been asked to."""
STAY_SECONDS = 20 * 60
"""Someone who keeps a place is taken to be still there for this long."""
_SHORTEST_WINDOW_SECONDS = 3


class Timing(StoredModel, frozen=True):
    """All in seconds."""

    turn: float
    window: float
    computer: float
    idle_lobby: float = HOUR / 4

    @property
    def short_window(self) -> float:
        """The part of a window that those have whom its action does not concern."""
        return min(self.window, max(self.window / 2, _SHORTEST_WINDOW_SECONDS))

    @property
    def abandoned(self) -> float:
        """A game in which nothing at all has happened for this long is closed."""
        return max(24 * HOUR, 4 * self.turn)


def timing_for(settings: Settings, pace: Pace) -> Timing:
    turn, window, computer = settings.turn_seconds, settings.nope_seconds, settings.computer_seconds
    if pace == "fast":
        return Timing(turn=turn / 3, window=window * 2 / 3, computer=computer / 2)
    if pace == "slow":
        return Timing(turn=8 * HOUR, window=HOUR / 4, computer=computer, idle_lobby=24 * HOUR)
    return Timing(turn=turn, window=window, computer=computer)


def solo_timing(settings: Settings, *, is_guided: bool) -> Timing:
    """Nobody waits for someone who plays alone, and a newcomer has hints to read."""
    return Timing(
        turn=settings.turn_seconds * 10,
        window=settings.nope_seconds * (5 if is_guided else 1),
        computer=settings.computer_seconds,
    )
