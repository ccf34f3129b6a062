"""What a table knows of the people around it, beyond its seats."""

from bot.store.records import StoredModel


class Bet(StoredModel):
    name: str
    seat: int


class Gathering(StoredModel):
    panel: str = ""
    """The part of the lobby that is unfolded."""
    page: int = 0
    is_rematch: bool = False
    """The lobby starts by itself once nobody is expected."""
    expected: dict[int, str] = {}
    """The names of those whom a rematch still waits for."""
    kept_places: list[int] = []
    """Those who were seated because they asked to be during the last game."""
    barred: list[int] = []
    """Those who were removed. They cannot sit down again, and a rematch does not wait for them."""
    is_series: bool = False
    dealt_at: float | None = None
    bets: dict[int, Bet] = {}
    bets_offered_at: float = 0
    shown_way: list[int] = []
    """Those who have been mentioned in the group so that they find it."""
    return_offers: list[int] = []
    """The seats whose notice in the chat has a button for coming back."""
    has_kick_menu: bool = False
    is_hastened: bool = False
    """An admin has cut a correspondence game's clocks short, perhaps while its players sleep."""
    has_removal: bool = False
    """Someone was removed while still in play, so the game counts for nobody."""
    counted_loser: int | None = None
    """The seat of someone who had already lost when they ended the game or removed a player."""

    def forget(self, user_id: int) -> bool:
        """Returns whether there was anything to forget."""
        before = self.model_copy(deep=True)
        self.expected.pop(user_id, None)
        self.bets.pop(user_id, None)
        for ids in (self.kept_places, self.barred, self.shown_way):
            ids[:] = [other for other in ids if other != user_id]
        return self != before
