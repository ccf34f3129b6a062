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
        self._open: OrderedDict[str, Press] = OrderedDict()

    @staticmethod
    def new_id() -> str:
        return str(secrets.randbits(63))

    def add(self, press: Press) -> Press:
        self._expire()
        self._open[press.id] = press
        return press

    def answer(self, press_id: str, answer: Answer) -> None:
        self._expire()
        if (press := self._open.pop(press_id, None)) is None:
            raise Refusal(
                400, "query is too old and response timeout expired or query ID is invalid"
            )
        press.answer = answer
        press.signal.fire()

    def _expire(self) -> None:
        oldest = time.monotonic() - self.answerable_seconds
        while self._open and next(iter(self._open.values())).update.created_at < oldest:
            self._open.popitem(last=False)
