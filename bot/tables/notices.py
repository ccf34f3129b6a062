"""The messages around a table that are of no use without it, and go when it closes."""

from bot.store.records import StoredModel


class StopVote(StoredModel):
    """Someone has asked the others to stop the game."""

    proposer: int | None
    """A seat; None is an anonymous admin."""
    agreed: list[int] = []
    until: float


class Notices(StoredModel):
    stop_vote: StopVote | None = None
    extra_calls: int = 0
    """How many messages call those whom the lobby's own mentions would not reach."""
    has_kick_menu: bool = False
    return_offers: list[int] = []
    """The seats whose notice in the chat has a button for coming back."""
    shown_way: list[int] = []
    """Those who have been mentioned in the group so that they find it."""
