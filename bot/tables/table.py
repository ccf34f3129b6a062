"""A table as it is stored: one record from the lobby to the result."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Self

from pydantic import PrivateAttr, model_validator

from bot.games import GAMES
from bot.screens.actions import Link
from bot.screens.decks import OwnDeck
from bot.screens.definition import GameDefinition
from bot.screens.game import GameScreens
from bot.screens.screen import Screen
from bot.store.base import Index
from bot.store.records import Record, Transaction
from bot.tables.bets import Betting
from bot.tables.lobby.state import LobbyState
from bot.tables.match import Match
from bot.tables.migrations import split_off_delivery, to_format_3
from bot.tables.notices import Notices
from bot.tables.outbox import EphemeralRequest, OutboxEntry, OutgoingMessage, Place
from bot.tables.people import Preferences, load_home, topic_of
from bot.tables.player import Player, given_name
from bot.tables.stats.scoring import Scoring
from bot.tables.timers.deadlines import Clock, deadline, nudge_time
from bot.tables.timers.timing import (
    KEEP_CLOSED_SECONDS,
    KEEP_UNFINISHED_SECONDS,
    KEPT_OPEN_SECONDS,
    Timing,
)
from bot.text.names import distinct
from bot.text.words import Words
from engine.game import Game, Seat, Ticket, ticket_among

Ending = Literal["result", "ended", "idle", "empty", "abandoned", "removed", "broken"]


class Table(Record):
    kind = "table"
    migrations = (split_off_delivery, to_format_3)
    id: str
    game: str
    home: Place | str
    """A group or topic, the private chat of someone who plays alone, or the id of a `Company`."""
    title: str
    bot: str
    """The bot's username."""
    preferences: Preferences
    timing: Timing
    active_at: float
    opened_date: int | None = None
    started_date: int | None = None
    """Both are by Telegram's clock, as the date of a command is."""
    number: int = 0
    """How many games its home had dealt before it."""
    revision: int = 0
    """Counts the changes that players could see, which shows when a store has gone back."""
    link_secret: str = ""
    """Its company's, if it has one."""
    options: list[str] = []
    deck: OwnDeck | None = None
    """It takes the place of the deck that the options name."""
    players: list[Player] = []
    barred: list[int] = []
    """Those who were removed. They cannot sit down at this table, or at its rematch."""
    lobby: LobbyState = LobbyState()
    scoring: Scoring = Scoring()
    betting: Betting = Betting()
    notices: Notices = Notices()
    match: Match | None = None
    clocks: dict[Seat, Clock] = {}
    awaited: list[Seat] = []
    """Those who have the whole of the open window, whether they have passed or not."""
    deciders: list[Seat] = []
    """Those whose turn or choice it is, or was before the open window."""
    calls: int = 0
    """Counts the turns and choices that began for someone who plays in the group."""
    ending: Ending | None = None
    is_muted: bool = False
    """The bot may not write to the chat that is the table's home."""
    are_group_hands_off: bool = False
    """The Bot API server cannot be trusted with ephemeral messages."""
    is_paused: bool = False
    paused_decision: int | None = None
    """The decision during which the game was last paused."""
    is_recapped: bool = False
    _entry: OutboxEntry | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _read_the_game(self) -> Self:
        if self.game not in GAMES:
            raise ValueError("unknown game")
        if self.match:
            if (self.match.setup.edition or 0) > self.rules.edition:
                raise ValueError("unknown edition")
            self.match.state = self.rules.state_type.model_validate(self.match.state)
            self.match.news = self.rules.events_type.validate_python(self.match.news)
        return self

    @property
    def definition(self) -> GameDefinition[Any, Any]:
        return GAMES[self.game]

    @property
    def screens(self) -> GameScreens[Any, Any]:
        return self.definition.screens

    @property
    def rules(self) -> Game[Any, Any, Any]:
        return self.definition.game

    @property
    def group(self) -> Place | None:
        """Without a group, each player is shown the table in private."""
        return self.home if isinstance(self.home, Place) and not self.home.is_private else None

    @property
    def is_solo(self) -> bool:
        return isinstance(self.home, Place) and self.home.is_private

    @property
    def is_by_link(self) -> bool:
        return isinstance(self.home, str)

    @property
    def topic(self) -> int:
        return topic_of(self.home)

    @property
    def places(self) -> list[Place]:
        """Where all that is public is shown."""
        if isinstance(self.home, Place):
            return [self.home]
        seated = (player.id for player in self.players if player.has_hand)
        return [Place(chat_id=id) for id in (*seated, *self.lobby.expected)]

    @property
    def link(self) -> str:
        """Seats whoever opens it, at a table by link."""
        return Link.PLAY.url(self.bot, str(self.home), self.link_secret)

    @property
    def chat_ids(self) -> set[int]:
        """Those of its places, and those in which its players may have a hand."""
        people = (player.id for player in self.players if player.is_person)
        return {*people, *(place.chat_id for place in self.places)}

    @property
    def log_name(self) -> str:
        where = f"in chat {self.home.chat_id}" if isinstance(self.home, Place) else "by link"
        return f"table {self.id} {where}"

    def is_shown_in(self, chat_id: int) -> bool:
        return any(place.chat_id == chat_id for place in self.places)

    @property
    def is_lobby(self) -> bool:
        return self.match is None and self.ending is None

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.ending is None

    @property
    def dealt(self) -> Match:
        assert self.match, "the game has not begun"
        return self.match

    @property
    def active_options(self) -> tuple[str, ...]:
        wanted = {*self.options, *self.forced_options}
        return tuple(option for option in self.rules.options if option in wanted)

    @property
    def forced_options(self) -> tuple[str, ...]:
        return () if self.deck else self.rules.forced_options(len(self.players), self.options)

    def cards_lacking(self, players: int) -> int:
        editor = self.screens.deck_editor
        return editor.cards_lacking(self.deck.code, players) if editor and self.deck else 0

    @property
    def host(self) -> Player | None:
        """Someone who is out may have walked away, so those who take turns come first."""
        active: set[Seat] = set()
        if self.is_playing:
            state = self.dealt.state
            active = {*self.rules.in_play(state)} - {*self.rules.sidelined(state)}
        ranked = [*(self.players[seat] for seat in sorted(active)), *self.players]
        return next((player for player in ranked if player.is_present), None)

    @property
    def is_deserted(self) -> bool:
        """Only computers are still in play."""
        in_play = self.rules.in_play(self.dealt.state)
        return all(self.players[seat].level for seat in in_play)

    @property
    def contenders(self) -> list[Seat]:
        """The seats that may still win. One that a stand-in plays cannot."""
        seats = self.rules.contenders(self.dealt.state)
        return [seat for seat in seats if not self.players[seat].has_stand_in]

    @property
    def has_group_hands(self) -> bool:
        return self.screens.has_hands and self.group is not None and not self.are_group_hands_off

    @property
    def is_playable_in_place(self) -> bool:
        """Whether a whole game can be played without a private hand."""
        return not self.screens.has_hands or self.has_group_hands

    @property
    def summoned(self) -> list[Seat]:
        """Those who play in the group and whom the open window concerns."""
        return [seat for seat in self.awaited if self.plays_in_place(self.players[seat])]

    @property
    def group_seats(self) -> list[Seat]:
        """The people still in play who are called on the group's table."""
        in_play = self.rules.in_play(self.dealt.state) if self.group else []
        return [seat for seat in in_play if self.plays_in_place(self.players[seat])]

    def history(self) -> list[Any] | None:
        """Every event so far; None if the moves no longer replay. Cheaper than storing them."""
        match = self.dealt
        return self.rules.history(match.setup, match.played(), match.state)

    def ticket_of(self, seat: Seat | None) -> Ticket:
        return ticket_among(self.rules.prompts(self.dealt.state), seat)

    @property
    def last_decision(self) -> int:
        return max(prompt.ticket.decision for prompt in self.rules.prompts(self.dealt.state))

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat, p in enumerate(self.players) if p.id == player_id), None)

    def player(self, player_id: int) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def is_awaited(self, player: Player) -> bool:
        """They cannot play until they open the bot."""
        return player.is_person and not player.is_reachable and not self.is_playable_in_place

    def plays_in_place(self, player: Player) -> bool:
        """Whether they are called on the public live message rather than by their hand."""
        has_hand = player.is_reachable and self.screens.has_hands
        wants_to = not has_hand or (player.plays_in_group and not self.is_muted)
        return wants_to and not player.level and self.is_playable_in_place

    def words(self, player: Player | None = None) -> Words:
        return Words((player and player.language) or self.preferences.language)

    def rename_nameless(self) -> None:
        """Name its computers, and those who asked to be forgotten, in its language."""
        taken = [player.name for player in self.players if player.is_person]
        for player in self.players:
            if not player.is_person:
                player.name = distinct(given_name(player.id, self.words()), "", taken)
                taken.append(player.name)

    def words_in(self, place: Place) -> Words:
        return self.words_for(place.chat_id) if place.is_private else self.words()

    def words_for(self, user_id: int) -> Words:
        """Of someone who is seated, or expected at a rematch."""
        language = self.lobby.languages.get(user_id)
        return (
            Words(language)
            if language and not self.player(user_id)
            else self.words(self.player(user_id))
        )

    def names_in(self, words: Words) -> list[str]:
        """By seat. By link each reader has the computers' names in their own language."""
        names = [player.name for player in self.players]
        for seat, player in enumerate(self.players if self.is_by_link else []):
            if player.is_computer:
                others = names[:seat] + names[seat + 1 :]
                names[seat] = distinct(words.plain(f"computer-name-{-player.id}"), "", others)
        return names

    def name_of(self, user_id: int) -> str:
        player = self.player(user_id)
        return player.name if player else self.lobby.expected[user_id]

    def announce(
        self,
        draw: Callable[[Words], Screen | Sequence[Screen]],
        *,
        is_silent: bool = False,
        key: str | None = None,
        is_minor: bool = False,
    ) -> None:
        """A new message, or several, in each of its places, in the language read there."""
        for place in self.places:
            reader = self.player(place.chat_id) if place.is_private else None
            if is_minor and reader and not reader.is_present:
                continue
            drawn = draw(self.words_in(place))
            self._outbox.messages += [
                OutgoingMessage(
                    place=place,
                    screen=screen.as_text() if reader and not reader.wants_pictures else screen,
                    is_silent=is_silent,
                    key=key,
                    is_minor=is_minor,
                )
                for screen in ([drawn] if isinstance(drawn, Screen) else drawn)
            ]

    def say(
        self, message: str, /, *, is_silent: bool = False, key: str | None = None, **values: str
    ) -> None:
        """Announce a line of text."""
        self.announce(
            lambda words: Screen(text=words(message, **values)), is_silent=is_silent, key=key
        )

    def retract(self, key: str) -> None:
        """Take back what was announced under this key."""
        for place in self.places:
            self._outbox.messages.append(OutgoingMessage(place=place, screen=None, key=key))

    def tell(self, user_id: int, screen: Screen) -> None:
        self._outbox.messages.append(OutgoingMessage(place=Place(chat_id=user_id), screen=screen))

    def answer_press(self, request: EphemeralRequest) -> None:
        self._outbox.ephemeral_requests.append(request)

    def repost(self, chat_id: int) -> None:
        self._outbox.reposts.append(chat_id)

    def repost_public(self) -> None:
        for place in self.places:
            self.repost(place.chat_id)

    def repost_everywhere(self) -> None:
        for chat_id in self.chat_ids:
            self.repost(chat_id)

    def forget_chat(self, chat_id: int) -> None:
        """Take the live message there down, and keep nothing of that chat."""
        self._outbox.forgotten.append(chat_id)

    def publish(self, tx: Transaction) -> None:
        """Save, and have the screens drawn again and the messages sent."""
        self.revision += 1
        tx.save(self)
        self._post(tx, self.revision)

    def erase(self, tx: Transaction) -> None:
        for place in self.places:
            self.forget_chat(place.chat_id)
        tx.erase(self.key)
        self._post(tx, None)

    def _post(self, tx: Transaction, revision: int | None) -> None:
        entry = self._outbox
        entry.at, entry.revision = tx.now, revision
        tx.save(entry)

    @property
    def _outbox(self) -> OutboxEntry:
        self._entry = self._entry or OutboxEntry.new(self.key, 0)
        return self._entry

    @property
    def short_window(self) -> float:
        return self.timing.window if self.preferences.pace == "slow" else self.timing.short_window

    @property
    def idle_seconds(self) -> float:
        """How long its lobby waits for something to happen."""
        return max(self.timing.idle_lobby, KEPT_OPEN_SECONDS * self.lobby.is_kept_open)

    @property
    def closing_time(self) -> float:
        return self.active_at + (self.timing.abandoned if self.match else self.idle_seconds)

    @property
    def expiry(self) -> float | None:
        """When a closed table is erased."""
        if not self.ending:
            return None
        return self.active_at + (
            KEEP_CLOSED_SECONDS if self.ending == "result" else KEEP_UNFINISHED_SECONDS
        )

    def indexes(self) -> Mapping[Index, float]:
        if self.expiry is not None:
            return {Index.EXPIRY: self.expiry}
        times = [when(self, seat) for seat in self.clocks for when in (deadline, nudge_time)]
        times += [at for id, at in self.lobby.kept_places.items() if self.player(id)]
        due = {Index.CLOCK: min([self.closing_time, *filter(None, times)])}
        return due | {Index.PLAYING: 0} if self.match else due


async def table_at(tx: Transaction, home: Place | str) -> Table | None:
    """The lobby or running game of a chat, a topic or a company."""
    table_id = (await load_home(tx, home)).tables.get(topic_of(home))
    table = await tx.load(Table, table_id) if table_id else None
    return table if table and not table.ending else None


async def open_tables(tx: Transaction, table_ids: list[str]) -> list[Table]:
    await tx.fetch(*map(Table.key_of, table_ids))
    tables = [await tx.load(Table, table_id) for table_id in table_ids]
    return [table for table in tables if table and not table.ending]
