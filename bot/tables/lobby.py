"""Opening a table, taking seats at it and starting."""

import secrets
from dataclasses import dataclass

from bot.games import GAMES
from bot.screens.actions import Link
from bot.screens.lobby import call_screen
from bot.screens.names import distinct
from bot.screens.words import Words
from bot.store.records import Transaction
from bot.tables.closing import close, release
from bot.tables.outbox import Place
from bot.tables.people import Person, load_chat
from bot.tables.play import deal
from bot.tables.player import Player
from bot.tables.refusal import Refusal
from bot.tables.table import Table, open_tables
from bot.tables.timing import Timing

MOST_TABLES = 10
"""How many tables one person may sit at."""
COMPUTER_NAMES = 10
CALL_PAUSE_SECONDS = 600
"""A group's regulars are called at most this often."""


@dataclass(frozen=True)
class Visitor:
    """The person behind an update. The name is clean, and empty if nothing of it was visible."""

    id: int
    name: str
    surname: str

    def name_in(self, words: Words) -> str:
        return self.name or words.plain("nameless")


async def open_table(
    tx: Transaction, place: Place, *, game: str, title: str, bot: str, timing: Timing
) -> Table:
    chat = await load_chat(tx, place.chat_id)
    table = Table(
        id=secrets.token_hex(6),
        game=game,
        place=place,
        title=title,
        bot=bot,
        preferences=chat.preferences,
        timing=timing,
        active_at=tx.now,
        options=list(chat.last_options.get(game, [])),
    )
    chat.tables[place.topic or 0] = table.id
    tx.save(chat)
    table.publish(tx)
    return table


async def call_regulars(tx: Transaction, table: Table) -> None:
    chat = await load_chat(tx, table.place.chat_id)
    wanted = [user_id for user_id in chat.to_call if not table.player(user_id)]
    if not wanted or tx.now < chat.called_at + CALL_PAUSE_SECONDS:
        return
    chat.called_at = tx.now
    tx.save(chat)
    await tx.fetch(*map(Person.key_of, wanted))
    for user_id in wanted:
        person = await tx.load(Person, user_id)
        if person and person.is_reachable:
            words = Words(person.language or chat.preferences.language)
            url = Link.JOIN.url(table.bot, table.id)
            table.tell(user_id, call_screen(words, table.game, table.title, chat.id, url))


async def sit(tx: Transaction, table: Table, visitor: Visitor) -> Player:
    _check_free_seat(table)
    person = await tx.load_or_new(Person, visitor.id)
    if len(person.tables) >= MOST_TABLES:
        tables = await open_tables(tx, person.tables)
        person.tables = [each.id for each in tables]
        seats = [each.player(person.id) for each in tables]
        if sum(1 for seat in seats if seat and seat.is_present) >= MOST_TABLES:
            raise Refusal("refusal-too-many-tables", most=MOST_TABLES)
    person.tables.append(table.id)
    tx.save(person)
    taken = [player.name for player in table.players]
    player = Player(
        id=visitor.id,
        name=distinct(visitor.name_in(table.words()), visitor.surname, taken),
        language=person.language,
        is_reachable=person.is_reachable,
    )
    table.players.append(player)
    _changed(tx, table)
    return player


def add_computer(tx: Transaction, table: Table, level: str) -> Player:
    _check_free_seat(table)
    free = [number for number in range(1, COMPUTER_NAMES + 1) if not table.player(-number)]
    number = secrets.choice(free)
    name = table.words().plain(f"computer-name-{number}")
    taken = [player.name for player in table.players]
    player = Player(id=-number, name=distinct(name, "", taken), level=level)
    table.players.append(player)
    _changed(tx, table)
    return player


async def stand(tx: Transaction, table: Table, player: Player) -> None:
    table.players.remove(player)
    await release(tx, table, player.id)
    _changed(tx, table)
    if table.host is None:
        await close(tx, table, "empty")


async def switch_game(tx: Transaction, table: Table, game: str) -> None:
    if game == table.game:
        raise Refusal("refusal-already-done")
    most = GAMES[game].game.max_players
    if len(table.players) > most:
        raise Refusal("refusal-too-many-for-game", most=most)
    chat = await load_chat(tx, table.place.chat_id)
    table.game, table.options = game, list(chat.last_options.get(game, []))
    for player in table.players:
        player.wants_role = False
    _changed(tx, table)


async def set_option(tx: Transaction, table: Table, option: str, *, is_on: bool) -> None:
    if (option in table.active_options) == is_on:
        raise Refusal("refusal-already-done")
    if option in table.rules.forced_options(len(table.players), table.options):
        raise Refusal("refusal-option-forced")
    table.options = [other for other in table.options if other != option] + [option] * is_on
    chat = await load_chat(tx, table.place.chat_id)
    chat.last_options[table.game] = table.options
    tx.save(chat)
    _changed(tx, table)


def set_role(tx: Transaction, table: Table, player: Player, *, is_wanted: bool) -> None:
    if player.wants_role == is_wanted:
        raise Refusal("refusal-already-done")
    player.wants_role = is_wanted
    _changed(tx, table)


def ready_players(table: Table, *, without_awaited: bool) -> list[Player]:
    """Those who would play if the game started now. Refuses if it cannot."""
    awaited = [player for player in table.players if table.is_awaited(player)]
    ready = [player for player in table.players if player not in awaited]
    is_enough = len(ready) >= table.rules.min_players
    if awaited and not (without_awaited and is_enough):
        raise Refusal("refusal-awaited", names=some_names(awaited))
    if not is_enough:
        raise Refusal("refusal-too-few", least=table.rules.min_players)
    return ready


async def start(tx: Transaction, table: Table, seed: int) -> None:
    """Deal to those who are ready."""
    for player in [player for player in table.players if table.is_awaited(player)]:
        await stand(tx, table, player)
    chat = await load_chat(tx, table.place.chat_id)
    chat.last_game = table.game
    tx.save(chat)
    deal(tx, table, seed)


def some_names(players: list[Player]) -> str:
    """As many as a pop-up holds."""
    return ", ".join(player.name for player in players[:3])


def _check_free_seat(table: Table) -> None:
    if len(table.players) >= table.rules.max_players:
        raise Refusal("refusal-full")


def _changed(tx: Transaction, table: Table) -> None:
    table.active_at = tx.now
    table.publish(tx)
