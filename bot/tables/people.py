"""What is kept about a person and a chat between games."""

from pydantic import BaseModel

from bot.screens.preferences import Absent, Pace
from bot.screens.words import DEFAULT_LANGUAGE
from bot.store.records import Record, Transaction


class Preferences(BaseModel):
    pace: Pace = "ordinary"
    language: str = DEFAULT_LANGUAGE
    absent: Absent = "computer"


class Rating(BaseModel):
    mu: float
    sigma: float


class Standing(BaseModel):
    """One person's figures in one game."""

    name: str = ""
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    rating: Rating | None = None
    feats: dict[str, int] = {}


class Person(Record):
    kind = "person"
    id: int
    language: str | None = None
    """None follows the language of each table."""
    is_reachable: bool = False
    tables: list[str] = []
    """The open tables that have a seat in this person's name."""
    past_tables: dict[str, float] = {}
    """Closed tables that still hold the name, with the time when each expires."""
    groups: list[int] = []
    """The groups that keep this person's standings or call them."""
    standings: dict[str, Standing] = {}
    guided_games: list[str] = []

    def note_group(self, chat_id: int) -> None:
        if chat_id not in self.groups:
            self.groups.append(chat_id)


class Chat(Record):
    kind = "chat"
    id: int
    preferences: Preferences = Preferences()
    tables: dict[int, str] = {}
    """The open table of each topic; 0 stands for no topic."""
    last_game: str | None = None
    last_options: dict[str, list[str]] = {}
    to_call: list[int] = []
    called_at: float = 0
    greeted_at: float = 0
    standings: dict[str, dict[int, Standing]] = {}
    """By game, then by person."""
    moved_to: int | None = None
    """The supergroup that this group has become."""


async def load_chat(tx: Transaction, chat_id: int) -> Chat:
    """A chat's record, following a group into its supergroup."""
    chat = await tx.load_or_new(Chat, chat_id)
    return await tx.load_or_new(Chat, chat.moved_to) if chat.moved_to else chat
