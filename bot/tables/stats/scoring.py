"""What a table keeps about how its game will be counted."""

from bot.store.records import StoredModel


class Scoring(StoredModel):
    is_series: bool = False
    dealt_at: float | None = None
    is_hastened: bool = False
    """An admin has cut a correspondence game's clocks short, perhaps while its players sleep."""
    has_removal: bool = False
    """Someone was removed while still in play, so the game counts for nobody."""
    counted_loser: int | None = None
    """The seat of someone who had already lost when they ended the game or removed a player."""
