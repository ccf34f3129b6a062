"""What is kept about a person and a chat between games."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from bot.screens.decks import OwnDeck
from bot.screens.preferences import Absent, Pace
from bot.store.base import Index
from bot.store.records import Json, Record, StoredModel, Transaction, adds_fields
from bot.tables.outbox import Place
from bot.tables.stats.members import Member, Standing
from bot.text.words import DEFAULT_LANGUAGE, Words

EVENING_GAP_SECONDS = 3 * 3600
"""Games with less than this between them make an evening."""


@dataclass(frozen=True)
class Visitor:
    """The person behind an update. The name is clean, and empty if nothing of it was visible."""

    id: int
    name: str
    surname: str

    def name_in(self, words: Words) -> str:
        return self.name or words.plain("nameless")


class Preferences(StoredModel):
    pace: Pace = "ordinary"
    language: str = DEFAULT_LANGUAGE
    absent: Absent = "computer"


class Person(Record):
    kind = "person"
    migrations = (adds_fields,)
    id: int
    name: str = ""
    surname: str = ""
    """Its initial."""
    language: str | None = None
    """None follows the language of each table, and in private that of where they came from."""
    last_group: int | None = None
    link_language: str | None = None
    """That of the group whose link they opened, if that came after `last_group`."""
    is_reachable: bool = False
    wants_time: bool = False
    wants_pictures: bool = True
    tables: list[str] = []
    """The open tables that have a seat in this person's name."""
    past_tables: dict[str, float] = {}
    """Closed tables that still hold the name, with the time when each expires."""
    groups: list[int] = []
    """The groups whose records may name this person."""
    openings: list[tuple[int, float]] = []
    """The chats and times of the tables that they have just opened."""
    companies: list[str] = []
    """Those whose records may name this person."""
    invited_at: list[float] = []
    """When they have lately opened tables by link."""
    talked_at: list[float] = []
    mutes_talk: bool = False
    standings: dict[str, Standing] = {}
    achievements: dict[str, list[str]] = {}
    """By game, as the standings are."""
    guided_games: list[str] = []
    """Those that they have played alone to the end."""
    seen_tips: list[str] = []
    """The keys of the hints that they have read."""

    def note_group(self, chat_id: int) -> None:
        if chat_id not in self.groups:
            self.groups.append(chat_id)


class Wins(StoredModel):
    name: str
    count: int = 0


class Evening(StoredModel):
    ended_at: float = 0
    """When its latest game did."""
    games: int = 0
    score: dict[int, Wins] = {}
    """By player, computers too."""


class Series(StoredModel):
    """Games until someone has three wins."""

    is_on: bool = True
    """One that is switched off keeps its score until the next game, in case that was a slip."""
    score: dict[int, Wins] = {}
    touched_at: float


class Champion(StoredModel):
    id: int
    name: str
    points: int


class Season(StoredModel):
    """One that has ended."""

    champions: dict[str, list[Champion]]
    """By game."""


class Queue(StoredModel):
    """Those who keep a place in a topic's next game."""

    people: list[int] = []
    asked_at: dict[int, float] = {}
    until: float | None = None
    """None while the present game lasts."""

    def drop(self, user_ids: Collection[int]) -> None:
        self.people = [id for id in self.people if id not in user_ids]
        self.asked_at = {id: at for id, at in self.asked_at.items() if id not in user_ids}


def _move_standings_out(raw: Json) -> list[Member]:
    raw.pop("called_at", None)
    by_person: dict[str, Json] = {}
    for game, standings in raw.pop("standings", {}).items():
        for user_id, standing in standings.items():
            by_person.setdefault(user_id, {})[game] = standing
    return [
        Member(
            id=Member.id_of(raw["id"], int(user_id)),
            name=next(iter(standings.values()))["name"],
            standings=standings,
        )
        for user_id, standings in by_person.items()
    ]


def _move_series_out(raw: Json) -> list[Record]:
    """Format 2 kept a series inside the evening, and lost it with the evening."""
    evening = raw.get("evening", {})
    raw["series"] = {
        topic: {"score": score, "touched_at": evening["ended_at"]}
        for topic, score in evening.pop("series", {}).items()
    }
    return []


class Home(Record):
    """What one table hands on to the next in the same company."""

    preferences: Preferences = Preferences()
    tables: dict[int, str] = {}
    """The open table of each topic; 0 stands for no topic."""
    queues: dict[int, Queue] = {}
    last_game: str | None = None
    games_dealt: dict[str, int] = {}
    last_options: dict[str, list[str]] = {}
    last_decks: dict[str, OwnDeck] = {}
    evening: Evening = Evening()
    series: dict[int, Series] = {}
    """By topic, as the tables are."""
    pace_set_at: float = 0

    def stop_expecting(self, user_id: int) -> bool:
        """No kept places. Returns whether they had any."""
        was_expected = any(user_id in queue.people for queue in self.queues.values())
        for queue in self.queues.values():
            queue.drop([user_id])
        return was_expected


class Company(Home):
    """The home of people who came by a link, and share no chat."""

    kind = "company"
    id: str
    secret: str = ""
    """The part of its link that cannot be guessed."""
    barred: list[int] = []
    """Those who were removed from one of its tables."""
    last_table: str | None = None
    expires_at: float = 0
    """With its last table, unless another is opened."""

    def indexes(self) -> Mapping[Index, float]:
        return {} if self.tables else {Index.EXPIRY: self.expires_at}


class Chat(Home):
    """A group, or the private chat in which someone plays alone."""

    kind = "chat"
    migrations = (_move_standings_out, _move_series_out)
    id: int
    only_topic: int | None = None
    """The topic to which the admins keep the bot; 0 is General."""
    menu_language: str = DEFAULT_LANGUAGE
    decks: dict[str, list[OwnDeck]] = {}
    """The saved ones, by game."""
    to_call: list[int] = []
    call_once: list[int] = []
    """Those of `to_call` who want only one invitation."""
    called: dict[int, float] = {}
    """When each was last invited."""
    greeted_at: float = 0
    past_seasons: list[Season] = []
    moved_to: int | None = None
    """The supergroup that this group has become."""
    first_id: int | None = None
    """The group that this supergroup was."""

    @property
    def lasting_id(self) -> int:
        """The id under which the members' records are, which a new id does not change."""
        return self.first_id or self.id

    @property
    def season(self) -> int:
        """From 0."""
        return len(self.past_seasons)

    def stop_calling(self, user_id: int) -> None:
        self.to_call = [other for other in self.to_call if other != user_id]
        self.call_once = [other for other in self.call_once if other != user_id]
        self.called.pop(user_id, None)

    def stop_expecting(self, user_id: int) -> bool:
        """No invitations either."""
        was_called = user_id in self.to_call
        self.stop_calling(user_id)
        return super().stop_expecting(user_id) or was_called


async def load_chat(tx: Transaction, chat_id: int) -> Chat:
    """A chat's record, following a group into its supergroup."""
    chat = await tx.load_or_new(Chat, chat_id)
    return await tx.load_or_new(Chat, chat.moved_to) if chat.moved_to else chat


async def load_home(tx: Transaction, home: Place | str) -> Home:
    if isinstance(home, Place):
        return await load_chat(tx, home.chat_id)
    return await tx.load_or_new(Company, home)


def topic_of(home: Place | str) -> int:
    """The key of a table, a queue or a series in its `Home`."""
    return (isinstance(home, Place) and home.topic) or 0


async def load_chats(tx: Transaction, chat_ids: list[int]) -> list[Chat]:
    """In two trips to the store, however many there are."""
    await tx.fetch(*map(Chat.key_of, chat_ids))
    chats = [await tx.load_or_new(Chat, chat_id) for chat_id in chat_ids]
    await tx.fetch(*(Chat.key_of(chat.moved_to) for chat in chats if chat.moved_to))
    current = [await load_chat(tx, chat_id) for chat_id in chat_ids]
    return list({chat.id: chat for chat in current}.values())


def move_chat(tx: Transaction, old: Chat, new: Chat) -> None:
    """A group has become a supergroup."""
    moved = {
        "id": new.id,
        "first_id": old.lasting_id,
        "tables": new.tables | old.tables,
        "menu_language": new.menu_language,
    }
    tx.save(old.model_copy(update=moved))
    tx.save(Chat(id=old.id, moved_to=new.id))


async def load_people(tx: Transaction, user_ids: Iterable[int]) -> list[Person]:
    ids = list(user_ids)
    await tx.fetch(*map(Person.key_of, ids))
    return [await tx.load_or_new(Person, user_id) for user_id in ids]


async def meet(tx: Transaction, visitor: Visitor, group: Place | None) -> Person:
    """Someone who takes part in something, with their name brought up to date."""
    person = await tx.load_or_new(Person, visitor.id)
    person.name, person.surname = visitor.name, visitor.surname
    if group:
        person.note_group(group.chat_id)
        person.last_group, person.link_language = group.chat_id, None
    tx.save(person)
    return person


async def private_language(tx: Transaction, person: Person) -> str:
    if language := person.language or person.link_language:
        return language
    group = person.last_group or next(reversed(person.groups), None)
    return (await load_chat(tx, group)).preferences.language if group else DEFAULT_LANGUAGE
