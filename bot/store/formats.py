"""What a record is, and how one that an earlier release wrote is read."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, ClassVar, Self, TypeVar

from pydantic import BaseModel, ValidationError

from bot.store.base import Index, StoreError, Write

Json = dict[str, Any]
Migration = Callable[[Json], Iterable["Record"]]
"""Changes a record's JSON in place into the next format. Returns the records that it splits off."""


class DamagedRecord(Exception):
    """No release wrote this. It has no text, which could quote a hand."""


def adds_fields(_: Json) -> list["Record"]:
    """The migration to a format whose new fields all have defaults."""
    return []


class StoredModel(BaseModel):
    """A record or any part of one. Any change to it needs a migration of that record."""


class Record(StoredModel):
    """One stored value."""

    kind: ClassVar[str]
    migrations: ClassVar[Sequence[Migration]] = ()
    """From format 1 to 2, from 2 to 3, and so on. Adding one raises the kind's format."""

    format: int = 0
    id: str | int

    def model_post_init(self, _: Any, /) -> None:
        self.format = self.current_format()

    @classmethod
    def current_format(cls) -> int:
        return len(cls.migrations) + 1

    @classmethod
    def key_of(cls, id: str | int) -> str:
        return f"{cls.kind}:{id}"

    @classmethod
    def kinds(cls) -> Iterator[type[Self]]:
        """Every kind of record that has been imported."""
        for subclass in cls.__subclasses__():
            if "kind" in vars(subclass):
                yield subclass
            yield from subclass.kinds()

    @property
    def key(self) -> str:
        return self.key_of(self.id)

    def indexes(self) -> Mapping[Index, float]:
        return {}

    def rankings(self) -> Mapping[str, float]:
        """Its score in each named list that it is on. `Transaction.top` reads such a list."""
        return {}

    def as_write(self, expected: str | None) -> Write:
        data = self.model_dump_json().encode()
        return Write(self.key, expected, data, self.indexes(), self.rankings())


R = TypeVar("R", bound=Record)


def is_current(kind: type[Record], data: bytes) -> bool:
    """Whether it starts as this release would write it, which takes no parsing."""
    return data.startswith(b'{"format":%d,' % kind.current_format())


def parse(kind: type[R], data: bytes) -> R:
    """Read a record of the current format. Raises DamagedRecord."""
    try:
        return kind.model_validate_json(data)
    except ValidationError:
        raise DamagedRecord from None


def migrate(kind: type[R], data: bytes) -> tuple[R, list[Record]]:
    """Read a record of this format or an earlier one, with those split off it."""
    split_off: list[Record] = []
    try:
        raw = json.loads(data)
        number = raw.get("format", 1)
        if number > kind.current_format():
            raise StoreError(f"a {kind.kind} record is from a newer release")
        if number < 1:
            raise DamagedRecord
        for migration in kind.migrations[number - 1 :]:
            split_off += migration(raw)
    except (ValueError, LookupError, TypeError, AttributeError):
        raise DamagedRecord from None
    return parse(kind, json.dumps(raw).encode()), split_off
