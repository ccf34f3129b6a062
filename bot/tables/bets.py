"""Guesses at a running game's winner, as its table keeps them."""

from bot.store.records import StoredModel


class Bet(StoredModel):
    name: str
    seat: int


class Betting(StoredModel):
    bets: dict[int, Bet] = {}
    """By whoever made them."""
    offered_at: float = 0
    """When the message with a button for each contender was last posted."""
