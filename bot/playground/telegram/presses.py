"""Button presses that wait for the bot's answer."""

import secrets
import time
from collections import OrderedDict
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any

from .updates import Update
from .waiting import PATIENCE, Signal
from .wire import Refusal

_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"


@dataclass(frozen=True)
class Answer:
    text: str = ""
    alert: bool = False
    url: str | None = None
    at: float = field(default_factory=time.monotonic, compare=False, repr=False)


@dataclass(eq=False)
class Press:
    """Await it for the answer, or don't: the press has been made either way."""

    id: str
    update: Update
    answer: Answer | None = None
    signal: Signal = field(default_factory=Signal, repr=False)

    async def answered(self, within: float = PATIENCE) -> Answer:
        try:
            return await self.signal.until(lambda: self.answer, within)
        except TimeoutError:
            data = self.update.body["callback_query"]["data"]
            raise TimeoutError(f"the press of {data!r} got no answer in {within} s") from None

    def __await__(self) -> Generator[Any, None, Answer]:
        return self.answered().__await__()


class Presses:
    def __init__(self) -> None:
        self.answerable_seconds = 15.0
        self._recent: OrderedDict[str, Press] = OrderedDict()

    @staticmethod
    def new_id() -> str:
        return str(secrets.randbits(63))

    def add(self, press: Press) -> Press:
        self._expire()
        self._recent[press.id] = press
        return press

    def recent(self, press_id: str) -> Press:
        """One that an ephemeral message may still follow, whether it was answered or not."""
        self._expire()
        if press_id not in self._recent:
            raise Refusal(400, _TOO_OLD)
        return self._recent[press_id]

    def answer(self, press_id: str, answer: Answer) -> None:
        if (press := self.recent(press_id)).answer:
            raise Refusal(400, _TOO_OLD)
        press.answer = answer
        press.signal.fire()

    def _expire(self) -> None:
        oldest = time.monotonic() - self.answerable_seconds
        while self._recent and next(iter(self._recent.values())).update.created_at < oldest:
            self._recent.popitem(last=False)
