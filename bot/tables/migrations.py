"""Brings tables and replies of format 1 up to date. They held their own delivery's progress."""

from collections.abc import Mapping

from bot.store.base import Index
from bot.store.records import Json, Record
from bot.tables.outbox import OutboxEntry, OutgoingMessage, chat_entry


def split_off_delivery(table: Json) -> list[Record]:
    entry = OutboxEntry.new(f"table:{table['id']}", table.pop("changed_at"))
    entry.messages = _messages(table.pop("letters"))
    asked, posts = table.pop("reposts"), table.pop("posts")
    entry.adopted = {int(chat_id): post for chat_id, post in posts.items()}
    entry.reposts = [
        int(chat_id)
        for chat_id, post in posts.items()
        if asked.get(chat_id, 0) != post.get("reposts")
    ]
    table["is_muted"] = table.pop("mute") is not None
    if match := table["match"]:
        match["setup"]["edition"] = 1
        table["awaited"] = [int(seat) for seat in table["clocks"]]
    is_over = table.pop("is_delivered") and table["ending"] and not entry.messages
    return [] if is_over else [entry]


def _empty_into_outbox(mailbox: Json) -> list[Record]:
    entry = chat_entry(mailbox["id"], mailbox.pop("changed_at"))
    entry.messages = _messages(mailbox.pop("letters"))
    return [entry]


def _messages(letters: list[Json]) -> list[OutgoingMessage]:
    fields = OutgoingMessage.model_fields
    return [
        OutgoingMessage.model_validate({name: letter[name] for name in fields if name in letter})
        for letter in letters
    ]


class Mailbox(Record):
    """Held a chat's unsent replies in format 1. Its migration leaves it empty, to be erased."""

    kind = "mailbox"
    migrations = (_empty_into_outbox,)
    id: int

    def indexes(self) -> Mapping[Index, float]:
        return {Index.EXPIRY: 0}
