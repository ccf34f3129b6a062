"""What a table keeps about how its game will be counted."""

from bot.store.records import StoredModel


class Scoring(StoredModel):
    is_series: bool = False
    dealt_at: float | None = None
    hastened: list[int] = []
    """The seats whose slow clocks an admin has cut short, perhaps while their players sleep."""
    has_removal: bool = False
    """Someone was removed while still in play. The game was counted then, as it stood."""
    losers: list[int] = []
    """The seats whose loss was counted when the game was cut short."""
