"""What is counted while a run is being measured."""

import math
import time
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from bot.playground.telegram import Call


@dataclass
class Span:
    """A wait, in `time.monotonic`. One that is still open counts for as long as it has lasted."""

    began: float
    ended: float = math.inf


class Nope(StrEnum):
    """What came of someone's wish to say Nope."""

    ACCEPTED = "accepted"
    BEATEN = "beaten by another"
    REFUSED = "refused"
    UNSEEN = "the window never reached them"


def total_seconds(spans: list[Span]) -> float:
    return sum(span.ended - span.began for span in spans)


def percentile(values: list[float], share: float) -> float:
    """By nearest rank; not a number if there are no values, so that no limit holds on none."""
    return sorted(values)[math.ceil(share * len(values)) - 1] if values else math.nan


@dataclass
class Figures:
    began: float = field(default_factory=time.monotonic)
    ended: float = math.inf
    moves: Counter[int] = field(default_factory=Counter)
    """By group."""
    paced_calls: int = 0
    uploads: int = 0
    floods: int = 0
    later_floods: int = 0
    """Those of calls that left after the bot had the answer to the first."""
    missed_hands: int = 0
    timeouts: int = 0
    """Of turns and choices; a window that runs out is none."""
    sent_to_private: int = 0
    """New private messages, and answers that open the private chat."""
    nopes: Counter[Nope] = field(default_factory=Counter)
    handling: list[float] = field(default_factory=list)
    """From an update's leaving Telegram to its answer's arrival, less the latency."""
    answering: list[float] = field(default_factory=list)
    """From the press to its answer, with the latency and the wait for the next poll."""
    turns: list[Span] = field(default_factory=list)
    windows: list[Span] = field(default_factory=list)
    tables: list[Span] = field(default_factory=list)
    hands: list[Span] = field(default_factory=list)
    """In the group, from the press that asks for one."""
    talk: list[Span] = field(default_factory=list)
    open_windows: list[Span] = field(default_factory=list)
    games: list[Span] = field(default_factory=list)
    cpu_seconds: float = 0
    peak_megabytes: float = 0
    load_average: float = 0
    _first_flood_at: float = math.inf
    _last_calls: dict[int | None, tuple[str, float]] = field(default_factory=dict)

    @property
    def seconds(self) -> float:
        return self.ended - self.began

    @property
    def calls_per_move(self) -> float:
        return self.paced_calls / self.moves.total()

    @property
    def cpu_per_move(self) -> float:
        return self.cpu_seconds / self.moves.total()

    def note_call(self, call: Call) -> None:
        if call.status == 429:
            self.floods += 1
            self._first_flood_at = min(self._first_flood_at, call.at)
            self.later_floods += call.at > self._first_flood_at + 1
            method, at = self._last_calls.get(call.chat_id, ("nothing", math.nan))
            print(f"429: {call.method} in {call.chat_id}, {call.at - at:.2f} s after {method}")
        elif call.paced:
            self._last_calls[call.chat_id] = call.method, call.at
        if self.covers(call.at):
            photo = call.params.get("photo") or call.params.get("media", {}).get("media")
            self.uploads += isinstance(photo, bytes)
            self.paced_calls += call.paced

    def covers(self, moment: float) -> bool:
        return self.began <= moment <= self.ended

    def wait(self, spans: list[Span], share: float) -> float:
        """A percentile of the waits that fell within the measurement, wholly or in part."""
        overlapping = (s for s in spans if s.ended >= self.began and s.began <= self.ended)
        return percentile([min(s.ended, self.ended) - s.began for s in overlapping], share)
