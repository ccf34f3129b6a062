"""Brings the tables and replies that earlier releases stored up to date."""

from collections.abc import Mapping

from bot.games import GAMES
from bot.store.base import Index
from bot.store.records import Json, Record
from bot.tables.outbox import OutboxEntry, OutgoingMessage, chat_entry
from bot.tables.timers.timing import KEPT_OPEN_SECONDS, STAY_SECONDS


def split_off_delivery(table: Json) -> list[Record]:
    """A table of format 1 held its own delivery's progress."""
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


def to_format_3(table: Json) -> list[Record]:
    table["home"] = table.pop("place")
    table["opened_date"] = int(table["active_at"])  # The latest that it can have been.
    table["started_date"] = table["opened_date"] if table["match"] else None
    table.pop("guide", None)
    for player in table["players"]:
        player.pop("notes", None)
    _split_gathering(table)
    if match := table["match"]:
        GAMES[table["game"]].game.upgrade(match["setup"], match["state"])
    return []


def _split_gathering(table: Json) -> None:
    """Format 2 kept all of this in one part. A table that came from format 1 has none of it."""
    old = table.pop("gathering", {})

    def part(*names: str) -> Json:
        return {name: old[name] for name in names if name in old}

    table["barred"] = old.get("barred", [])
    table["lobby"] = part("panel", "page", "is_rematch", "expected") | {
        "kept_places": dict.fromkeys(old.get("kept_places", []), table["active_at"] + STAY_SECONDS),
        "is_kept_open": table["timing"].get("idle_lobby") == KEPT_OPEN_SECONDS,
    }
    table["scoring"] = part("is_series", "dealt_at", "has_removal") | {
        "hastened": [*range(len(table["players"]))] if old.get("is_hastened") else [],
        "losers": [] if old.get("counted_loser") is None else [old["counted_loser"]],
    }
    table["betting"] = part("bets") | {"offered_at": old.get("bets_offered_at", 0)}
    table["notices"] = part("has_kick_menu", "return_offers", "shown_way")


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
