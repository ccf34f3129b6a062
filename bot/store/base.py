"""What a store is: versioned values, atomic commits, and sorted lists of their keys."""

import math
import secrets
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple, Self

from bot.store.changes import Changes

BATCH = 100
"""How many records are in memory at once on a walk through the whole store."""


class Index(StrEnum):
    """A list of keys sorted by time, so that no timer or count has to scan all records."""

    CLOCK = "clock"
    """A nudge, a deadline or a computer's move is due."""
    OUTBOX = "outbox"
    """Needs delivering; the time is that of the last change."""
    RETRY = "retry"
    """A delivery has put something off until this time."""
    EXPIRY = "expiry"
    """May be erased."""
    PLAYING = "playing"
    """A running game."""
    PEOPLE = "people"
    """A person, by the time when they were last seen."""
    GROUPS = "groups"
    """A group, by the time when it was last seen."""
    BARRED = "barred"
    """Someone whom the owner has not let in."""
    ASIDE = "aside"
    """A record that was set aside, by the time when it was."""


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
    is_metered: bool
    """Each command may cost money, so an idle bot must send few."""
    changes: Changes

    @abstractmethod
    async def __aenter__(self) -> Self: ...

    @abstractmethod
    async def __aexit__(self, *_: object) -> None: ...

    @abstractmethod
    async def watch(self) -> None:
        """Report every process's commits to `changes` until cancelled, if this store can."""

    @abstractmethod
    async def read(self, keys: Sequence[str]) -> list[Stored | None]: ...

    @abstractmethod
    async def commit(self, writes: Sequence[Write], version: str) -> bool:
        """Make all the writes, or none and return False if any key is not as expected.

        `version` is unique to this commit, so a key that was erased and made again never looks
        unchanged, and a commit whose answer was lost can be repeated safely.
        """

    async def renew(self, key: str, expected: str, new: Stored) -> bool:
        """The cheapest commit, for a key that is on no list and is expected to be unchanged."""
        return await self.commit([Write(key, expected, new.data)], new.version)

    @abstractmethod
    async def due(self, index: Index, until: float, limit: int) -> list[tuple[str, float]]:
        """Keys and their times, earliest first."""

    @abstractmethod
    async def count(self, index: Index, until: float = math.inf) -> int: ...

    @abstractmethod
    async def top(self, ranking: str, limit: int) -> list[str]:
        """Keys, from the highest score down; of equal scores, the greater key first."""

    @abstractmethod
    def keys(self, prefix: str) -> AsyncIterator[list[str]]:
        """In batches. A key that is there all along comes at least once."""

    @abstractmethod
    def stream(self) -> AsyncGenerator[list[Write], None]:
        """Everything as of one moment, in batches of the writes that would make it again."""

    @abstractmethod
    async def replace(self, writes: Iterable[Write], guard: str, expected: str | None) -> bool:
        """Hold these records and no others, unless the key `guard` is not as expected.

        Nothing changes if `writes` raises. No other call may be under way on this object.
        """

    async def snapshot(self) -> list[Write]:
        """All of `stream` at once, for looking into a small store."""
        return [write async for batch in self.stream() for write in batch]
