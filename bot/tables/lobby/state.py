"""What a table keeps only until the deal."""

from bot.store.records import StoredModel


class LobbyState(StoredModel):
    panel: str = ""
    """The part of the lobby that is unfolded."""
    page: int = 0
    own_panels: dict[int, tuple[str, int]] = {}
    """By link each person unfolds their own copy: its panel and page."""
    is_rematch: bool = False
    """The lobby starts by itself once nobody is expected."""
    expected: dict[int, str] = {}
    """The names of those whom a rematch still waits for."""
    languages: dict[int, str] = {}
    """What those who are expected read, since by link each is shown a lobby of their own."""
    kept_places: list[int] = []
    """Those who were seated because they asked to be during the last game."""
