"""The messages around a table that are of no use without it, and go when it closes."""

from bot.store.records import StoredModel


class Notices(StoredModel):
    has_kick_menu: bool = False
    return_offers: list[int] = []
    """The seats whose notice in the chat has a button for coming back."""
    shown_way: list[int] = []
    """Those who have been mentioned in the group so that they find it."""
