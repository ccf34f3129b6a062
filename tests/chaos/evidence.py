"""What a run leaves behind: what the players did and saw, and what the store holds."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from bot.screens.actions import Action, parse_ticket
from bot.store.base import Index
from bot.tables.people import Chat, Person
from bot.tables.stats.members import Member
from bot.tables.table import Table
from engine.game import Ticket
from tests.chaos.mishaps import TALK_MARK
from tests.harness.wording import REFUSALS


class MovePress(NamedTuple):
    user_id: int
    ticket: Ticket
    code: str
    is_shared: bool
    is_in_group_hand: bool
    is_accepted: bool
    """The answer arrived, and was no refusal."""


class Sight(NamedTuple):
    """A message or the answer to a press. What one person alone sees has their id."""

    chat_id: int
    text: str
    button_data: tuple[str, ...] = ()


@dataclass
class Game:
    """One party's evening."""

    tables: list[Table]
    presses: list[MovePress]
    sights: list[Sight]
    returned: set[int]
    is_cut_off: bool
    is_rolled_back: bool


@dataclass
class Evidence:
    games: list[Game]
    people: dict[int, Person]
    chats: dict[int, Chat]
    members: dict[str, Member]
    undelivered: set[str]
    """The keys of records that still have something to send."""
    with_talk: set[str]
    """The keys of records that hold something that a player typed."""
    log: str
    faults: Counter

    @classmethod
    def gather(cls, parties, records, log, faults):
        def every(kind):
            own = (record for record in records if record.key.startswith(f"{kind.kind}:"))
            return {each.id: each for each in (kind.model_validate_json(r.data) for r in own)}

        tables = defaultdict(list)
        for table in every(Table).values():
            tables[table.players[0].id if table.is_by_link else table.home.chat_id].append(table)
        games = [
            Game(
                [table for chat_id in party.chat_ids for table in tables[chat_id]],
                _move_presses(party),
                _sights(party),
                party.returned,
                party.is_cut_off,
                party.is_rolled_back,
            )
            for party in parties
        ]
        undelivered = {record.key for record in records if Index.OUTBOX in record.indexes}
        with_talk = {record.key for record in records if TALK_MARK.encode() in record.data}
        people, chats, members = every(Person), every(Chat), every(Member)
        return cls(games, people, chats, members, undelivered, with_talk, log, faults)

    @property
    def tables(self):
        return [table for game in self.games for table in game.tables]


def _move_presses(party):
    presses = []
    for person, data, press in party.presses:
        action, *args = data.split(":")
        is_shared, answer = action == Action.SHARED, press.answer
        if action == Action.MOVE or is_shared:
            ticket = Ticket(int(args[1])) if is_shared else parse_ticket(args[1])
            is_accepted = bool(answer) and not answer.alert and answer.text not in REFUSALS
            is_in_hand = press.id in party.in_group_hands
            presses.append(
                MovePress(person.id, ticket, args[2], is_shared, is_in_hand, is_accepted)
            )
    return presses


def _sights(party):
    return [
        *(
            Sight(
                (message.receiver or message.chat).id,
                message.text,
                tuple(b.data for b in message.buttons if b.data),
            )
            for message in party.shown
        ),
        *(
            Sight(person.id, press.answer.text)
            for person, _, press in party.presses
            if press.answer
        ),
    ]
