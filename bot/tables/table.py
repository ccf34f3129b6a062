"""A table as it is stored: one record from the lobby to the result."""

from collections.abc import Mapping
from typing import Any, Literal, Self

from pydantic import BaseModel, model_validator

from bot.games import GAMES
from bot.screens.game import GameScreens
from bot.screens.screen import Screen
from bot.screens.words import Words
from bot.store.base import Index
from bot.store.records import Transaction
from bot.tables.outbox import Outgoing, OutgoingMessage, Place
from bot.tables.people import Preferences, load_chat
from bot.tables.player import Player
from bot.tables.timing import KEEP_CLOSED_SECONDS, ORDINARY_TURN, Timing
from engine.game import Game, Move, Seat, Setup

Ending = Literal["result", "ended", "idle", "empty", "abandoned", "removed", "broken"]


class Match(BaseModel):
    setup: Setup
    state: Any
    moves: list[str] = []
    """Every move so far, as "seat:code"."""
    news: list[Any] = []

    def played(self) -> list[tuple[Seat, Move]]:
        pairs = (entry.split(":") for entry in self.moves)
        return [(int(seat), Move.parse(code)) for seat, code in pairs]


class Clock(BaseModel):
    decision: int
    is_window: bool
    is_told: bool = False
    """Its prompt has been delivered, or has proved undeliverable."""
    started_at: float | None = None
    is_nudged: bool = False


class Guide(BaseModel):
    """The hints of a guided game."""

    shown: list[str] = []
    current: str | None = None


class Mute(BaseModel):
    """The bot may not write to the table's place."""

    since: float
    retry_at: float | None
    """None while the courier is trying again."""


class Table(Outgoing):
    kind = "table"
    id: str
    game: str
    place: Place
    title: str
    bot: str
    """The bot's username."""
    preferences: Preferences
    timing: Timing
    active_at: float
    options: list[str] = []
    players: list[Player] = []
    match: Match | None = None
    clocks: dict[Seat, Clock] = {}
    ending: Ending | None = None
    guide: Guide | None = None
    mute: Mute | None = None
    reposts: dict[int, int] = {}
    """By chat: how many times its live message has been asked for afresh."""
    is_recapped: bool = False

    @model_validator(mode="after")
    def _read_the_game(self) -> Self:
        if self.game not in GAMES:
            raise ValueError("unknown game")
        if self.match:
            self.match.state = self.rules.state_type.model_validate(self.match.state)
            self.match.news = self.rules.events_type.validate_python(self.match.news)
        return self

    @property
    def screens(self) -> GameScreens[Any, Any]:
        return GAMES[self.game]

    @property
    def rules(self) -> Game[Any, Any, Any]:
        return self.screens.game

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
        wanted = {*self.options, *self.rules.forced_options(len(self.players), self.options)}
        return tuple(option for option in self.rules.options if option in wanted)

    @property
    def host(self) -> Player | None:
        return next((player for player in self.players if player.is_present), None)

    @property
    def is_deserted(self) -> bool:
        """Only computers are still in play."""
        in_play = self.rules.in_play(self.dealt.state)
        return all(self.players[seat].level for seat in in_play)

    def seat_of(self, player_id: int) -> Seat | None:
        return next((seat for seat, p in enumerate(self.players) if p.id == player_id), None)

    def player(self, player_id: int) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def is_awaited(self, player: Player) -> bool:
        return self.screens.has_hands and player.is_person and not player.is_reachable

    def words(self, player: Player | None = None) -> Words:
        return Words((player and player.language) or self.preferences.language)

    def announce(self, screen: Screen, *, is_silent: bool = False) -> None:
        self.letters.append(OutgoingMessage(place=self.place, screen=screen, is_silent=is_silent))

    def tell(self, user_id: int, screen: Screen) -> None:
        self.letters.append(OutgoingMessage(place=Place(chat_id=user_id), screen=screen))

    def repost(self, chat_id: int) -> None:
        self.reposts[chat_id] = self.reposts.get(chat_id, 0) + 1

    def deadline(self, seat: Seat) -> float | None:
        """When a person's time runs out, or a computer moves."""
        clock, timing = self.clocks[seat], self.timing
        if clock.started_at is None:
            return None
        if self.players[seat].level is None:
            return clock.started_at + (timing.window if clock.is_window else timing.turn)
        if self.is_deserted:
            return clock.started_at
        # One pause for every computer, whatever it holds, and always inside the window.
        most = timing.window / 2 if clock.is_window else timing.computer
        return clock.started_at + min(timing.computer, most)

    def nudge_time(self, seat: Seat) -> float | None:
        clock = self.clocks[seat]
        if clock.started_at is None or clock.is_nudged or clock.is_window:
            return None
        if self.players[seat].level:
            return None
        turn, wait = self.timing.turn, self.timing.turn * 2 / 3
        if early := self.screens.nudge_seconds:
            wait = min(wait, early * max(1, turn / ORDINARY_TURN))
        return clock.started_at + wait

    @property
    def closing_time(self) -> float:
        return self.active_at + (self.timing.abandoned if self.match else self.timing.idle_lobby)

    def indexes(self) -> Mapping[Index, float]:
        agendas = dict(super().indexes())
        times = [self.mute.retry_at if self.mute else None]
        if self.ending and self.is_delivered:
            agendas[Index.EXPIRY] = self.active_at + KEEP_CLOSED_SECONDS
        elif not self.ending:
            times += [self.closing_time, *map(self.deadline, self.clocks)]
            times += map(self.nudge_time, self.clocks)
        if due := [time for time in times if time is not None]:
            agendas[Index.CLOCK] = min(due)
        return agendas


async def table_at(tx: Transaction, place: Place) -> Table | None:
    """The lobby or running game of a chat or topic."""
    table_id = (await load_chat(tx, place.chat_id)).tables.get(place.topic or 0)
    table = await tx.load(Table, table_id) if table_id else None
    return table if table and not table.ending else None


async def open_tables(tx: Transaction, table_ids: list[str]) -> list[Table]:
    await tx.fetch(*map(Table.key_of, table_ids))
    tables = [await tx.load(Table, table_id) for table_id in table_ids]
    return [table for table in tables if table and not table.ending]
