"""What a table keeps only until the deal."""

from bot.screens.decks import OwnDeck
from bot.store.records import StoredModel


class LobbyState(StoredModel):
    panel: str = ""
    """The part of the lobby that is unfolded."""
    page: int = 0
    own_panels: dict[int, tuple[str, int]] = {}
    """By link each person unfolds their own copy: its panel and page."""
    shelves: dict[int, list[OwnDeck]] = {}
    """The saved decks of each chat in which the deck editor has been opened."""
    unsaved_deck: OwnDeck | None = None
    """One that was made here and then replaced, which may have been a slip."""
    is_rematch: bool = False
    """The lobby starts by itself once nobody is expected."""
    expected: dict[int, str] = {}
    """The names of those who are called to take a seat: for a rematch, or to a kept place."""
    languages: dict[int, str] = {}
    """What those who are expected read, since by link each is shown a lobby of their own."""
    kept_places: dict[int, float] = {}
    """Those who asked for a place during the last game and have not been heard from since, with
    the time until which each is taken to be still there."""
    is_kept_open: bool = False
