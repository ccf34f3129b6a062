"""What a store is: versioned values, atomic commits, and indexes that say what is due."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, Self


class Index(StrEnum):
    """A list of keys sorted by time, so that no timer has to scan all records."""

    CLOCK = "clock"
    """A nudge, a deadline or a computer's move is due."""
    OUTBOX = "outbox"
    """Needs delivering; the time is that of the last change."""
    RETRY = "retry"
    """A delivery has put something off until this time."""
    EXPIRY = "expiry"
    """May be erased."""


class Stored(NamedTuple):
    version: str
    data: bytes


class Write(NamedTuple):
    key: str
    expected: str | None
    """The version that was read; None if the key was absent."""
    data: bytes | None
    """None erases the key."""
    indexes: Mapping[Index, float] = {}
    """Replaces all of the key's entries, as `rankings` does."""
    rankings: Mapping[str, float] = {}


def new_version() -> str:
    return secrets.token_hex(8)


class StoreError(Exception):
    """The store cannot be reached or written just now."""


class Store(ABC):
    """Every method may raise StoreError. Entering raises SetupError if the store is unusable."""

    description: str
    """For the log; holds no password."""

    @abstractmethod
    async def __aenter__(self) -> Self: ...

    @abstractmethod
    async def __aexit__(self, *_: object) -> None: ...

    @abstractmethod
    async def read(self, keys: Sequence[str]) -> list[Stored | None]: ...

    @abstractmethod
    async def commit(self, writes: Sequence[Write], version: str) -> bool:
        """Make all the writes, or none and return False if any key is not as expected.

        `version` is unique to this commit, so a key that was erased and made again never looks
        unchanged, and a commit whose answer was lost can be repeated safely.
        """

    @abstractmethod
    async def due(self, index: Index, until: float, limit: int) -> list[tuple[str, float]]:
        """Keys and their times, earliest first."""

    @abstractmethod
    async def count(self, index: Index) -> int: ...

    @abstractmethod
    async def top(self, ranking: str, limit: int) -> list[str]:
        """Keys, from the highest score down; of equal scores, the greater key first."""

    @abstractmethod
    async def snapshot(self) -> list[Write]:
        """Everything as of one moment, as the writes that would make it again."""
