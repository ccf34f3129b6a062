"""Opening a table, taking seats at it and starting."""

import secrets

from bot.games import GAMES
from bot.screens.decks import OwnDeck
from bot.store.records import Transaction
from bot.tables.by_link.companies import note_company
from bot.tables.chats.ephemeral_support import load_support
from bot.tables.closing import close, release, retract_extra_calls
from bot.tables.lobby.state import LobbyState
from bot.tables.outbox import Place
from bot.tables.people import Home, Person, Visitor, load_chat, load_home, meet, private_language
from bot.tables.play import deal
from bot.tables.player import COMPUTER_NAMES, Player
from bot.tables.refusal import Refusal
from bot.tables.stats.evening import has_open_series
from bot.tables.stats.members import load_members
from bot.tables.table import Table, open_tables
from bot.tables.timers.timing import Timing
from bot.text.names import as_numbered, distinct, listed

MOST_TABLES = 10
"""How many tables one person may sit at."""
MOST_OPENINGS = 5
"""How many tables one person may open in one chat within a minute, without finishing a game."""
_OPENINGS_SECONDS = 60


def count_opening(tx: Transaction, person: Person, chat_id: int) -> None:
    recent = [(chat, at) for chat, at in person.openings if 0 <= tx.now - at < _OPENINGS_SECONDS]
    if sum(chat == chat_id for chat, _ in recent) >= MOST_OPENINGS:
        raise Refusal("refusal-too-many-openings", most=MOST_OPENINGS)
    person.openings = [*recent, (chat_id, tx.now)]
    tx.save(person)


async def open_table(
    tx: Transaction, at: Place | str, *, game: str, title: str, bot: str, timing: Timing
) -> Table:
    home = await load_home(tx, at)
    table = Table(
        id=secrets.token_hex(6),
        game=game,
        home=at,
        title=title,
        bot=bot,
        preferences=home.preferences.model_copy(),
        timing=timing,
        active_at=tx.now,
        options=_usual_options(home, game),
        deck=home.last_decks.get(game),
    )
    table.are_group_hands_off = bool(table.group) and (await load_support(tx)).is_off
    table.scoring.is_series = has_open_series(home, table.topic, tx.now)
    home.tables[table.topic] = table.id
    tx.save(home)
    table.publish(tx)
    return table


async def sit(tx: Transaction, table: Table, visitor: Visitor) -> Player:
    """A refusal leaves the table as it was."""
    if visitor.id in table.barred:
        raise Refusal("refusal-barred")
    if not has_room_for(table, visitor.id):
        raise Refusal("refusal-full")
    person = await meet(tx, visitor, table.group)
    await _check_room_for_table(tx, person)
    spare = _spare_computers(table)
    table.lobby.kept_places.pop(person.id, None)
    called_as = table.lobby.expected.pop(person.id, None)
    if _is_full(table) and spare:
        table.players.remove(spare.pop())
    person.tables.append(table.id)
    if isinstance(table.home, str):
        await note_company(tx, person, table.home)
    name = visitor.name_in(table.words())
    name = as_numbered(name, called_as or await _last_name_used(tx, table, person.id))
    player = Player(
        id=visitor.id,
        name=distinct(name, visitor.surname, names_at(table)),
        language=await private_language(tx, person) if table.is_by_link else person.language,
        played_at=tx.now,
        is_reachable=person.is_reachable,
        wants_time=person.wants_time,
        wants_pictures=person.wants_pictures,
        seen_tips=list(person.seen_tips),
    )
    table.players.insert(table.players.index(spare[0]) if spare else len(table.players), player)
    if table.lobby.expected and len(table.players) >= table.rules.max_players and not spare:
        table.lobby.expected, table.lobby.is_rematch = {}, False
    changed(tx, table)
    return player


def has_room_for(table: Table, user_id: int) -> bool:
    return user_id in _held_places(table) or not _is_full(table) or bool(_spare_computers(table))


def names_at(table: Table) -> list[str]:
    return [*(player.name for player in table.players), *table.lobby.expected.values()]


def add_computer(tx: Transaction, table: Table, level: str, id: int | None = None) -> Player:
    if _is_full(table):
        raise Refusal("refusal-no-seat-for-computer")
    free = [-number for number in range(1, COMPUTER_NAMES + 1) if not table.player(-number)]
    player = Player(id=id or secrets.choice(free), name="", level=level)
    table.players.append(player)
    table.rename_nameless()
    changed(tx, table)
    return player


async def stand(tx: Transaction, table: Table, player: Player, *, is_willing: bool = False) -> None:
    table.players.remove(player)
    table.lobby.own_panels.pop(player.id, None)
    await release(tx, table, player)
    changed(tx, table)
    if table.host is None:
        await close(tx, table, "empty", by=player.name if is_willing else "")


async def switch_game(tx: Transaction, table: Table, game: str) -> None:
    if game == table.game:
        raise Refusal("refusal-already-done")
    most = GAMES[game].game.max_players
    if len(table.players) + len(_held_places(table)) > most:
        raise Refusal("refusal-too-many-for-game", most=most)
    home = await load_home(tx, table.home)
    table.game, table.options = game, _usual_options(home, game)
    table.deck, table.lobby.unsaved_deck = home.last_decks.get(game), None
    table.lobby.panel, table.lobby.own_panels = "", {}
    for player in table.players:
        player.wants_role = False
    changed(tx, table)


async def set_option(tx: Transaction, table: Table, option: str, *, is_on: bool) -> None:
    if (option in table.active_options) == is_on:
        raise Refusal("refusal-already-done")
    if option in table.forced_options:
        raise Refusal("refusal-option-forced")
    others = [other for other in table.options if other != option]
    kept = [other for other in others if not table.rules.rivals_among([option, other])]
    editor = table.screens.deck_editor
    deck = None if editor and option in editor.deck_options else table.deck
    await choose_options(tx, table, [*kept, option] if is_on else kept, deck)


async def choose_options(
    tx: Transaction, table: Table, options: list[str], deck: OwnDeck | None = None
) -> None:
    """Its home remembers them for its next lobby."""
    if table.deck and not table.deck.name and table.deck != deck:
        table.lobby.unsaved_deck = table.deck
    table.options, table.deck = options, deck
    home = await load_home(tx, table.home)
    home.last_options[table.game] = options
    home.last_decks.pop(table.game, None)
    if deck:
        home.last_decks[table.game] = deck
    tx.save(home)
    changed(tx, table)


def unfold(table: Table, user_id: int, panel: str, page: int = 0) -> bool:
    """Returns whether anything has changed."""
    lobby = table.lobby
    if table.is_by_link:
        lobby.own_panels[user_id] = panel, page
    elif (panel, page) == (lobby.panel, lobby.page):
        return False
    else:
        lobby.panel, lobby.page = panel, page
    return True


def set_role(tx: Transaction, table: Table, player: Player, *, is_wanted: bool) -> None:
    if player.wants_role == is_wanted:
        raise Refusal("refusal-already-done")
    player.wants_role = is_wanted
    changed(tx, table)


def ready_players(table: Table, *, without_awaited: bool) -> list[Player]:
    """Those who would play if the game started now. Refuses if it cannot."""
    awaited = [player for player in table.players if table.is_awaited(player)]
    ready = [player for player in table.players if player not in awaited]
    is_enough = len(ready) >= table.rules.min_players
    if awaited and not (without_awaited and is_enough):
        raise Refusal("refusal-awaited", names=some_names(awaited))
    if not is_enough and table.lobby.expected:
        raise Refusal("refusal-too-few-are-back")
    if not is_enough:
        raise Refusal("refusal-too-few", least=table.rules.min_players)
    if lacking := table.cards_lacking(len(ready)):
        raise Refusal("refusal-deck-lacks", players=len(ready), cards=lacking)
    return ready


async def start(tx: Transaction, table: Table, seed: int) -> None:
    """Deal to those who are ready, with the options that the lobby showed."""
    if left_out := [player for player in table.players if table.is_awaited(player)]:
        table.options = list(table.active_options)
        for player in left_out:
            await stand(tx, table, player)
        names = listed(player.name for player in left_out)
        table.say("left-out", names=names, is_silent=True)
    home = await load_home(tx, table.home)
    table.number = home.games_dealt.get(table.game, 0)
    home.last_game, home.games_dealt[table.game] = table.game, table.number + 1
    if queue := home.queues.get(table.topic):
        queue.drop([*table.lobby.kept_places, *(player.id for player in table.players)])
    tx.save(home)
    retract_extra_calls(table)
    table.scoring.dealt_at, table.lobby = tx.now, LobbyState()
    deal(tx, table, seed)


def some_names(players: list[Player]) -> str:
    """As many as a pop-up holds."""
    return ", ".join(player.name for player in players[:3])


def changed(tx: Transaction, table: Table) -> None:
    if not table.lobby.expected and len(table.players) < table.rules.min_players:
        table.lobby.is_rematch = False  # Too few came back: whoever sits next must not start it.
    table.active_at = tx.now
    table.publish(tx)


def _usual_options(home: Home, game: str) -> list[str]:
    return list(home.last_options.get(game, GAMES[game].default_options))


def _is_full(table: Table) -> bool:
    return len(table.players) + len(_held_places(table)) >= table.rules.max_players


def _held_places(table: Table) -> list[int]:
    return [id for id in table.lobby.kept_places if id in table.lobby.expected]


def _spare_computers(table: Table) -> list[Player]:
    """Those of a rematch were seated unasked, so they give way to people."""
    return [each for each in table.players if each.is_computer and table.lobby.is_rematch]


async def _last_name_used(tx: Transaction, table: Table, user_id: int) -> str:
    if not table.group:
        return ""
    chat = await load_chat(tx, table.group.chat_id)
    [member] = await load_members(tx, chat.lasting_id, [user_id])
    return member.name


async def _check_room_for_table(tx: Transaction, person: Person) -> None:
    if len(person.tables) >= MOST_TABLES:
        tables = await open_tables(tx, person.tables)
        person.tables = [each.id for each in tables]
        seats = [each.player(person.id) for each in tables]
        if sum(1 for seat in seats if seat and seat.is_present) >= MOST_TABLES:
            raise Refusal("refusal-too-many-tables", most=MOST_TABLES)
