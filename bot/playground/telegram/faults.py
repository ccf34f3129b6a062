"""Things that go wrong with a call, on demand."""

from collections.abc import Callable
from dataclasses import dataclass

from .calls import Call


@dataclass(frozen=True)
class TooManyRequests:
    """A 429. Sends and edits in that chat are refused until the time is up."""

    retry_after: int = 1


@dataclass(frozen=True)
class Held:
    """Telegram sleeps through a flood wait, then carries the call out even if its caller left."""

    seconds: float = 8


@dataclass(frozen=True)
class Refused:
    """A 400 or a 403 in any words, given without "Bad Request: " or "Forbidden: "."""

    description: str
    status: int = 400


@dataclass(frozen=True)
class ServerError:
    status: int = 500


@dataclass(frozen=True)
class ErrorPage:
    """HTML from a proxy in front of the Bot API, where JSON was due."""

    status: int = 502


@dataclass(frozen=True)
class NoAnswer:
    """The call is not carried out, and its connection is cut after `seconds` of silence."""

    seconds: float = 120


@dataclass(frozen=True)
class LostAnswer:
    """The call is carried out, but its connection is cut after `seconds` of silence."""

    seconds: float = 120


Fault = TooManyRequests | Held | Refused | ServerError | ErrorPage | NoAnswer | LostAnswer


@dataclass(eq=False)
class Rule:
    """Strikes the calls that meet all its conditions, `times` times (None: until `lift`)."""

    choose: Callable[[Call], Fault | None]
    methods: tuple[str, ...]
    chat_id: int | None
    times: int | None
    struck: int = 0

    @property
    def spent(self) -> bool:
        return self.times is not None and self.struck >= self.times

    def lift(self) -> None:
        self.times = 0

    def strike(self, call: Call) -> Fault | None:
        if self.methods and call.method not in self.methods:
            return None
        if self.chat_id not in (None, call.chat_id):
            return None
        if fault := self.choose(call):
            self.struck += 1
        return fault


class Faults:
    def __init__(self) -> None:
        self.rules: list[Rule] = []

    def choose(self, call: Call) -> Fault | None:
        self.rules = [rule for rule in self.rules if not rule.spent]
        return next(filter(None, (rule.strike(call) for rule in self.rules)), None)
