"""What a table knows of the people around it, beyond its seats."""

from pydantic import BaseModel


class Bet(BaseModel):
    name: str
    seat: int


class Gathering(BaseModel):
    panel: str = ""
    """The part of the lobby that is unfolded."""
    page: int = 0
    is_rematch: bool = False
    """The lobby starts by itself once nobody is expected."""
    expected: dict[int, str] = {}
    """The names of those whom a rematch still waits for."""
    barred: list[int] = []
    """Those who were removed from the lobby."""
    is_series: bool = False
    dealt_at: float | None = None
    bets: dict[int, Bet] = {}
    bets_offered_at: float = 0
    has_removal: bool = False
    """Someone was removed while still in play, so the game counts for nobody."""
