"""What a run leaves behind: what the players did and saw, and what the store holds."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from bot.screens.actions import Action, parse_ticket
from bot.tables.people import Chat, Person
from bot.tables.table import Table
from engine.game import Move, Ticket


class MovePress(NamedTuple):
    user_id: int
    ticket: Ticket
    move: Move
    is_accepted: bool
    """The answer arrived, and was no refusal."""


class Sight(NamedTuple):
    """A message, or the answer to a press, which only the presser sees."""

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


@dataclass
class Evidence:
    games: list[Game]
    people: dict[int, Person]
    chats: dict[int, Chat]
    log: str
    faults: Counter

    @classmethod
    def gather(cls, parties, records, log, faults):
        def every(kind):
            own = (record for record in records if record.key.startswith(f"{kind.kind}:"))
            return {each.id: each for each in (kind.model_validate_json(r.data) for r in own)}

        tables = defaultdict(list)
        for table in every(Table).values():
            tables[table.place.chat_id].append(table)
        games = [
            Game(
                [table for chat_id in party.chat_ids for table in tables[chat_id]],
                _move_presses(party),
                _sights(party),
                party.returned,
                party.is_cut_off,
            )
            for party in parties
        ]
        return cls(games, every(Person), every(Chat), log, faults)

    @property
    def tables(self):
        return [table for game in self.games for table in game.tables]


def _move_presses(party):
    presses = []
    for person, data, press in party.presses:
        action, *args = data.split(":")
        if action == Action.MOVE:
            is_accepted = press.answer is not None and not press.answer.alert
            presses.append(
                MovePress(person.id, parse_ticket(args[1]), Move.parse(args[2]), is_accepted)
            )
    return presses


def _sights(party):
    return [
        *(
            Sight(message.chat.id, message.text, tuple(b.data for b in message.buttons if b.data))
            for message in party.shown
        ),
        *(
            Sight(person.id, press.answer.text)
            for person, _, press in party.presses
            if press.answer
        ),
    ]
