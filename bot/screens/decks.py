"""What a game offers to let a company choose its deck, change it and keep it."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar

from bot.screens.actions import Action
from bot.screens.fit import GROUP, Space
from bot.screens.screen import Button, Screen, Style
from bot.text.words import Html, Words
from engine.game import Model

PANEL = "deck-"
"""A lobby's panel is this and the name of one of the editor's pages."""
OWN_PAGE = "own"
SHELF_PAGE = "shelf"

MOST_SAVED = 5
LONGEST_NAME = 20


class OwnDeck(Model, frozen=True):
    code: str
    """A game's `Setup.config`."""
    name: str = ""
    """As a player typed it, and not yet escaped. Only a saved deck has one."""


class DeckRefused(Exception):
    """Names a message in plain text, with its values."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        super().__init__(key)
        self.key, self.values = key, values


@dataclass(frozen=True)
class Desk:
    """A lobby, as far as its deck goes."""

    table_id: str
    players: int
    """Those seated, or the fewest that can play."""
    options: Collection[str] = ()
    deck: OwnDeck | None = None
    """It takes the place of the deck that the options name."""
    unsaved: OwnDeck | None = None
    """One that was made here and then replaced by another."""
    shelf: Sequence[OwnDeck] = ()
    now: float = 0
    space: Space = GROUP
    at: str = ""
    """What follows a command in a hint."""

    def button(self, label: str, *args: str | int, style: Style | None = None) -> Button:
        """`bot/handlers/decks.py` says what the arguments mean."""
        return Button(label=label, data=Action.DECK.data(self.table_id, *args), style=style)


class DeckEditor(ABC):
    """A game that has one shows it in place of the lobby's list of options.

    Its locale file also holds `key-deck-classic-spellings`, for the deck without options.
    """

    deck_options: ClassVar[tuple[str, ...]]
    """The options that name a deck, and so give way to a deck of one's own."""
    untold_options: ClassVar[tuple[str, ...]]
    """Those that the list may have no room to explain, so a pop-up does."""
    pages: ClassVar[tuple[str, ...]]

    @abstractmethod
    def read_code(self, word: str) -> str | None:
        """None if the word is not meant as a code. Raises DeckRefused for a bad one."""

    @abstractmethod
    def code(self, desk: Desk) -> str:
        """Of the deck that would be dealt now."""

    @abstractmethod
    def change(self, desk: Desk, setting: str, value: int) -> tuple[str, str | None]:
        """The new code, and the page to go on to, if any. Raises DeckRefused."""

    @abstractmethod
    def cards_lacking(self, code: str, players: int) -> int:
        """How many more cards a deal to so many needs."""

    @abstractmethod
    def page(self, desk: Desk, name: str, words: Words) -> Screen:
        """The list of decks, unless the name is one of `pages`. The lobby adds one row above."""

    @abstractmethod
    def summaries(self, desk: Desk, words: Words) -> list[Html]:
        """What differs from the plain game, from the fullest telling to the shortest."""

    @abstractmethod
    def shortage(self, desk: Desk, words: Words) -> Screen | None:
        """What the deck lacks for this table, with buttons that mend it."""
