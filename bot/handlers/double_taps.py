"""Tells the second half of a double tap from a new press.

A ticket cannot: some buttons last a whole turn, and a screen may be redrawn between the two taps.
"""

from collections.abc import Mapping
from hashlib import blake2b
from typing import Self

from bot.handlers.intents import Press, Spot
from bot.screens.actions import Action
from bot.store.base import Index
from bot.store.records import Record

_GAME_ACTIONS = (Action.MOVE, Action.SHARED, Action.MENU, Action.CARDS, Action.MORE)
_QUIET_FACTOR = 4
"""A repeat that is refused anyway is spared its error dialog for this much longer."""


class LastTap(Record):
    """A person's latest press that changed something. It names neither them nor their move."""

    kind = "tap"
    id: str
    at: float = 0
    button: str = ""
    spot: Spot | None = None
    is_ephemeral: bool = False
    seconds: float = 0
    """How long a double tap can take."""

    @staticmethod
    def id_of(press: Press) -> str:
        return _digest(press.visitor.id, press.place.chat_id)

    def note(self, press: Press, at: float, seconds: float) -> Self:
        self.at, self.seconds, self.button = at, seconds, _button(press)
        self.spot, self.is_ephemeral = press.spot, press.ephemeral_id is not None
        return self

    def is_doubled_by(self, press: Press, at: float) -> bool:
        """The same button of a game again, or whatever has been drawn in its place."""
        is_same = self.button == _button(press) or self._is_under_thumb(press)
        return press.action in _GAME_ACTIONS and is_same and abs(at - self.at) < self.seconds

    def is_repeated_by(self, press: Press, at: float) -> bool:
        is_same = self.button == _button(press) or self.is_doubled_by(press, at)
        return is_same and abs(at - self.at) < self.seconds * _QUIET_FACTOR

    def indexes(self) -> Mapping[Index, float]:
        return {Index.EXPIRY: self.at + self.seconds * _QUIET_FACTOR}

    def _is_under_thumb(self, press: Press) -> bool:
        is_same_message = self.is_ephemeral == (press.ephemeral_id is not None)
        return is_same_message and bool(self.spot and press.spot and self.spot.overlaps(press.spot))


def _button(press: Press) -> str:
    """A game's button is the same whatever ticket it carries after its table's id."""
    args = press.args[:1] + press.args[2:] if press.action in _GAME_ACTIONS else press.args
    return _digest(press.action, *args)


def _digest(*parts: str | int) -> str:
    return blake2b(repr(parts).encode(), digest_size=8).hexdigest()
