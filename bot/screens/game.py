"""What every game's screens offer, and all that they are given."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from bot.screens.actions import Action, ticket_code
from bot.screens.screen import Button, Picture, Screen, Style
from bot.screens.words import Html, Words
from engine.game import Computer, E, Game, Move, Outcome, Seat, Setup, Ticket, V

FRAME_LENGTH = 300
"""What a game leaves free in a text or caption for the group's name, a hint or a warning."""


@dataclass(frozen=True)
class Scene(Generic[V, E]):
    """A game as one seat, or the public, sees it."""

    view: V
    news: Sequence[E]
    """The latest events that this viewer saw, oldest first."""
    names: Sequence[str]
    """By seat: clean, distinct, at most 20 characters, not yet escaped."""
    words: Words
    table_id: str
    ticket: Ticket
    """The viewer's open decision, or else the table's."""
    menu: str = ""
    """The open submenu of the hand: one of `GameScreens.menus`, or empty."""
    window_seconds: int = 0
    bot_url: str = ""
    """Opens the private chat with the bot. Empty when the table itself is in a private chat."""

    def move_button(self, label: str, move: Move, style: Style | None = None) -> Button:
        data = Action.MOVE.data(self.table_id, ticket_code(self.ticket), move.code)
        return Button(label=label, data=data, style=style)

    def menu_button(self, label: str, menu: str) -> Button:
        """Opens a submenu of the hand until the ticket changes. The empty name goes back."""
        return Button(
            label=label, data=Action.MENU.data(self.table_id, ticket_code(self.ticket), menu)
        )

    def popup_button(self, label: str, name: str) -> Button:
        return Button(label=label, data=Action.POPUP.data(self.table_id, name))


class GameScreens(ABC, Generic[V, E]):
    """One game as the bot knows it: its rules, its computer players and its looks.

    With `key` for the game's key, its locale file also holds `key-name`, `key-pitch`,
    `key-spellings` (what /newgame accepts, in lower case, with commas between), `key-rules`,
    `key-option-X` and `key-option-X-about` for each option, `key-role` if it has a
    role, `key-refusal-X` for each refusal and `key-feat-X` (with `$count`) for each feat.
    """

    game: Game[Any, V, E]
    computers: Mapping[str, Computer[V, E]]
    """By name. The lobby seats "easy" and "strong"; the arena plays them all."""
    has_hands: ClassVar[bool]
    """Whether players need a private chat. If so, `hand` is enough to play a whole game."""
    nudge_seconds: ClassVar[float | None] = None
    """When a slow player is called, at the ordinary pace. None is two thirds into the clock."""
    has_recap: ClassVar[bool] = False
    news_kept: ClassVar[int] = 40
    """How many events, secret ones included, a table keeps. Every press reads and writes them."""

    @abstractmethod
    def table(self, scene: Scene[V, E]) -> Screen:
        """The public live message, also once the game is over. Change `alert` once a round."""

    def hand(self, scene: Scene[V, E]) -> Screen:
        """A seat's private live message, also once it is out or the game is over."""
        raise NotImplementedError

    def menus(self, view: V) -> Collection[str]:
        """The submenus that this seat may open now."""
        return ()

    def popup(self, scene: Scene[V, E], name: str) -> str | None:
        """Plain text of at most 200 characters for the presser alone; None for an unknown name."""
        return None

    def toast(self, scene: Scene[V, E], move: Move, events: Sequence[E]) -> str | None:
        """A few plain words for the player whose move was just accepted and caused `events`."""
        return None

    @abstractmethod
    def opening(self, scene: Scene[V, E]) -> Screen:
        """The message that announces the start."""

    def moments(self, scene: Scene[V, E], events: Sequence[E]) -> list[Screen]:
        """New messages for the rare public events that deserve one. Not asked on the last move."""
        return []

    @abstractmethod
    def result(self, scene: Scene[V, E], outcome: Outcome) -> Screen:
        """The final message. The table puts the cup before its text and adds the buttons."""

    @abstractmethod
    def hints(self, scene: Scene[V, E]) -> list[str]:
        """For a guided game: keys of short messages on the rules that matter now, best first."""

    def recap(
        self, scene: Scene[V, E], setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> list[Screen]:
        """One or two messages with the secrets of a finished game."""
        raise NotImplementedError

    def paint(self, picture: Picture) -> bytes:
        """A JPEG or PNG. Runs in a worker thread."""
        raise NotImplementedError

    def rules(self, words: Words) -> Html:
        return words(f"{self.game.key}-rules")
