"""Notices that the store has gone back in time, as Redis does when it loads an older snapshot."""

from collections import OrderedDict
from dataclasses import dataclass
from functools import partial

from bot.delivery.outline import Outline
from bot.delivery.record import Delivery
from bot.screens.frame import new_game_button
from bot.screens.screen import Screen
from bot.store.records import Records, Transaction
from bot.tables import outbox
from bot.tables.chats.delivery_reports import MovesLost, learn
from bot.tables.outbox import OutgoingMessage, Place
from bot.tables.table import Table
from bot.text.words import Words

_MOST_REMEMBERED = 2000


@dataclass(frozen=True)
class _Shown:
    table: Outline
    message_ids: dict[int, int]


class RollbackWatch:
    """Remembers, outside the store, how far each table has been shown."""

    def __init__(self, records: Records) -> None:
        self._records = records
        self._shown: OrderedDict[str, _Shown] = OrderedDict()

    def remember(self, table: Outline, delivery: Delivery) -> None:
        posts = {id: chat.post.message_id for id, chat in delivery.chats.items()}
        message_ids = {chat_id: id for chat_id, id in posts.items() if id is not None}
        self._shown[table.id] = _Shown(table, message_ids)
        self._shown.move_to_end(table.id)
        if len(self._shown) > _MOST_REMEMBERED:
            self._shown.popitem(last=False)

    def is_live(self, table_id: str, chat_id: int, message_id: int) -> bool:
        shown = self._shown.get(table_id)
        return shown is not None and shown.message_ids.get(chat_id) == message_id

    def forget(self, table_id: str) -> None:
        self._shown.pop(table_id, None)

    async def check(self) -> None:
        """Have the true screens posted wherever later ones were shown. The latest tables first."""
        for table_id, shown in reversed([*self._shown.items()]):
            if await self._records.transact(partial(_mend, table_id=table_id, shown=shown)):
                self.forget(table_id)


async def _mend(tx: Transaction, table_id: str, shown: _Shown) -> bool:
    table = await tx.load(Table, table_id)
    if table.revision >= shown.table.revision if table else shown.table.is_closed:
        return False
    for chat_id, message_id in shown.message_ids.items():
        place = Place(chat_id=chat_id)
        await outbox.send(tx, OutgoingMessage(place=place, screen=None, message_id=message_id))
    if table:
        await learn(tx, table, MovesLost())
    else:
        words = Words(shown.table.language)
        notice = Screen(text=words("table-lost"), buttons=[[new_game_button(words)]])
        for place in shown.table.places:
            await outbox.send(tx, OutgoingMessage(place=place, screen=notice))
    return True
