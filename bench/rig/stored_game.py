"""A game as the bot has stored it, which tells the players what they should be shown."""

import json
import time
from dataclasses import dataclass
from typing import Any

from bot.games import GAMES
from bot.store.base import Store
from engine.game import Game, Move, Prompt, Seat, seen_by


@dataclass(frozen=True)
class StoredGame:
    """Read from the record's JSON, so that the first release's records do as well as today's."""

    table_id: str
    version: str
    rules: Game[Any, Any, Any]
    people: dict[Seat, int]
    """The user ids of the seats that no computer plays."""
    state: Any
    news: list[Any]
    moves: list[tuple[Seat, Move]]
    ending: str | None
    moved_at: float
    """In `time.monotonic`."""

    @property
    def prompts(self) -> list[Prompt]:
        return [] if self.ending else self.rules.prompts(self.state)

    def seen_by(self, seat: Seat) -> tuple[Any, list[Any]]:
        return self.rules.view(self.state, seat), seen_by(self.news, seat)


async def read_game(
    store: Store, table_id: str, known: StoredGame | None = None
) -> StoredGame | None:
    """None before the deal."""
    [stored] = await store.read([f"table:{table_id}"])
    assert stored, "the table is gone"
    if known and known.version == stored.version:
        return known
    table = json.loads(stored.data)
    if not (match := table["match"]):
        return None
    rules, pairs = GAMES[table["game"]].game, (entry.split(":") for entry in match["moves"])
    if table["format"] < 3:  # The bot of `--release` wrote it.
        rules.upgrade(match["setup"], match["state"])
    return StoredGame(
        table_id=table_id,
        version=stored.version,
        rules=rules,
        people={seat: p["id"] for seat, p in enumerate(table["players"]) if not p["level"]},
        state=rules.state_type.model_validate(match["state"]),
        news=rules.events_type.validate_python(match["news"]),
        moves=[(int(seat), Move.parse(code)) for seat, code in pairs],
        ending=table["ending"],
        moved_at=table["active_at"] - time.time() + time.monotonic(),
    )
