"""The interface of a game's screens (`GameScreens`), and what they are given (`Scene`)."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

from bot.screens.actions import Action, ticket_code
from bot.screens.decks import DeckEditor
from bot.screens.fit import GROUP_HAND, PRIVATE, Space
from bot.screens.screen import Button, Picture, Screen, Style
from bot.text.names import mention
from bot.text.words import Html, Words, escape, paragraphs
from engine.game import E, Game, IllegalMove, Move, Outcome, Seat, Setup, Ticket, V

FRAME_LENGTH = 300
"""What a game leaves free in a text or caption for the group's name, a hint or a warning."""
CARDS_POPUP_LENGTH = 150
"""The rest of a pop-up's 200 characters says how to get the cards in private."""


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
    space: Space = PRIVATE
    """The room that the screen has where it will be shown."""
    game_number: int = 0
    """How many games this chat had dealt before. Lets jokes take turns."""
    menu: str = ""
    """The open submenu of the hand: one of `GameScreens.menus`, or empty."""
    window_seconds: int = 0
    """The whole window. 0 on a group's table that no window waits for, as it may come late."""
    short_window_seconds: int = 0
    """The part of it that those have whom the action does not concern."""
    awaited: Collection[Seat] = ()
    """Those who have the whole of the open window, whether they have passed or not."""
    slow_seats: Collection[Seat] = ()
    """Those who asked to have the whole of every window."""
    group_seats: Collection[Seat] = ()
    """The people who now play from the group's table rather than from their private hand."""
    computer_seats: Collection[Seat] = ()
    """The seats in which no person has ever played."""
    mentions: Mapping[Seat, int] = field(default_factory=dict)
    """On the group's table: the user ids of those whom it calls now. See `called_name`."""
    wants_pictures: bool = True
    """If not, a hand loses its picture, and may give the room to words."""
    tip: Html | None = None
    """The hint or tip that is due. The table adds it below the screen."""
    frame: Html | None = None
    """All the lines that the table adds around the screen, which must leave room for them."""

    @property
    def is_group_hand(self) -> bool:
        """Whether this is a hand shown inside the group, right below the table."""
        return self.space is GROUP_HAND

    def called_name(self, seat: Seat) -> Html:
        """The name of a seat that must decide: a mention, if the table is where it is called."""
        name = self.names[seat]
        return mention(name, self.mentions[seat]) if seat in self.mentions else escape(name)

    def shared_button(self, label: str, code: str, style: Style | None = None) -> Button:
        """A button that `GameScreens.read_press` understands. The code has no colon."""
        data = Action.SHARED.data(self.table_id, self.ticket.decision, code)
        return Button(label=label, data=data, style=style)

    def cards_button(self, style: Style | None = None) -> Button:
        """For the last row of the group's table: answers with the presser's hand."""
        label = self.words.plain("button-cards")
        return Button(label=label, data=Action.CARDS.data(self.table_id), style=style)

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


@dataclass(frozen=True)
class Reading:
    """What a press on a `shared_button` means for the one who pressed."""

    moves: Sequence[Move] = ()
    """Played in this order, all or none. Without any, nothing changes that others can see."""
    popup: str | None = None
    """Plain text of at most 200 characters. Without it, moves are answered by `toast`."""
    is_alert: bool = True
    """Whether `popup` stays until it is dismissed."""


class GameScreens(ABC, Generic[V, E]):
    """How a game looks, and what a press on it means."""

    game: Game[Any, V, E]
    has_hands: ClassVar[bool]
    """Whether players get a private message. If so, `hand` is enough to play a whole game."""
    livelier_options: ClassVar[tuple[str, ...]] = ()
    """The result of a game without options offers the rematch with these, as `key-livelier`.
    The lobby of such a game also gives each option a line, `key-option-X-brief`."""
    deck_editor: ClassVar[DeckEditor | None] = None
    has_recap: ClassVar[bool] = False
    news_kept: ClassVar[int] = 40
    """How many events, secret ones included, a table keeps. Every press reads and writes them."""

    @abstractmethod
    def table(self, scene: Scene[V, E]) -> Screen:
        """The public live message, also once the game is over. Change `alert` once a round."""

    def hand(self, scene: Scene[V, E]) -> Screen:
        """A seat's private live message, also once it is out or the game is over."""
        raise NotImplementedError

    def hand_cue(self, scene: Scene[V, E]) -> str | None:
        """Names the buttons that a hand in the group needs now; None between its owner's turns.

        An open hand is edited at once when this changes, a menu opens or a secret arrives, and is
        removed when this becomes None. Other changes may never be shown, so buttons must work for
        as long as the cue lasts. Calls can delay the table: it must not depend on a hidden card.
        """
        return ticket_code(scene.ticket) if scene.view.moves else None

    def cards_popup(self, scene: Scene[V, E]) -> str:
        """A seat's cards and latest secret in `CARDS_POPUP_LENGTH` characters of plain text."""
        return self.popup(scene, "cards") or ""

    def more(self, scene: Scene[V, E]) -> Html | None:
        """What the table has no room for, such as the discards. The viewer may be an onlooker."""
        return None

    def menus(self, view: V) -> Collection[str]:
        """The submenus that this seat may open now."""
        return ()

    def popup(self, scene: Scene[V, E], name: str) -> str | None:
        """Plain text of at most 200 characters for the presser alone; None for an unknown name."""
        return None

    def page(self, scene: Scene[V, E], name: str) -> Html | None:
        """A fuller form of `popup`, shown instead of it where a group can have a page."""
        return None

    def read_press(self, scene: Scene[V, E], code: str, decision: int) -> Reading:
        """A press on a `shared_button` that was drawn at `decision`, in the presser's own scene.

        The code may be any invention, and an onlooker has the public's view.
        """
        raise IllegalMove(self.game.refusals[0])

    def is_refusal_quiet(self, move: Move) -> bool:
        """Whether a refusal of this move is too slight for an alert that must be dismissed."""
        return False

    def has_tips(self, setup: Setup) -> bool:
        """Whether `tips` can have any in this game."""
        return False

    def tips(self, scene: Scene[V, E]) -> list[str]:
        """Keys of short messages, best first, each shown to a person once in all their games."""
        return []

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
        """For a game alone: keys of short messages that are true on this screen, best first."""

    def recap(
        self, scene: Scene[V, E], setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> list[Screen]:
        """One or two messages with the secrets of a finished game."""
        raise NotImplementedError

    def highlight(
        self, scene: Scene[V, E], setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> Html | None:
        """The best line of a finished game's recap, for its result."""
        return None

    def paint(self, picture: Picture) -> bytes:
        """A JPEG or PNG. Runs in a worker thread."""
        raise NotImplementedError

    def rules(self, words: Words, setup: Setup | None = None) -> Html:
        """Of the base game, and of the options that are on at the reader's table."""
        key = self.game.key

        def rule_of(option: str) -> Html:
            if words.has(f"{key}-rules-{option}"):
                return words(f"{key}-rules-{option}")
            name, about = (words(f"{key}-option-{option}{tail}") for tail in ("", "-about"))
            return Html(f"<b>{name}.</b> {about}")

        return paragraphs(words(f"{key}-rules"), *map(rule_of, setup.options if setup else ()))
