"""A person or a computer in a seat, as the table stores them."""

from enum import StrEnum

from bot.store.records import StoredModel
from bot.text.words import Words

COMPUTER_NAMES = 10


def given_name(player_id: int, words: Words) -> str:
    """For a negative id."""
    is_computer = player_id >= -COMPUTER_NAMES
    return words.plain(f"computer-name-{-player_id}") if is_computer else words.plain("nameless")


class Presence(StrEnum):
    HERE = "here"
    AWAY = "away"
    """A computer plays the seat until its owner returns."""
    GONE = "gone"


class Player(StoredModel):
    id: int
    """A Telegram user; a computer, or someone who asked to be forgotten, has a negative number."""
    name: str
    language: str | None = None
    level: str | None = None
    """Set while a computer plays the seat."""
    presence: Presence = Presence.HERE
    is_reachable: bool = False
    wants_role: bool = False
    timeouts: int = 0
    """In a row."""
    menu: str = ""
    menu_ticket: str = ""
    plays_in_group: bool = False
    """Their last public move was made in the group, so that is where they are called."""
    is_in_private_hand: bool = False
    """Their last press of any kind was made there. Unlike the above, it may be a secret."""
    asked_for_hand_at: float = 0
    """In the group. Cleared by a press on that hand."""
    secrets: int = 0
    """Counts the moves that told them a secret."""
    played_at: float = 0
    """When they last sat down or moved here. What they type goes to the table played last."""
    talks_to_team: bool = False
    wants_time: bool = False
    """Asked, before the deal, to be waited for in every window."""
    wants_pictures: bool = True
    seen_tips: list[str] = []

    @property
    def is_person(self) -> bool:
        return self.id > 0

    @property
    def is_computer(self) -> bool:
        """Was seated as one, unlike a stand-in."""
        return -COMPUTER_NAMES <= self.id < 0

    @property
    def has_stand_in(self) -> bool:
        return self.level is not None and not self.is_computer

    @property
    def is_present(self) -> bool:
        return self.is_person and self.presence == Presence.HERE

    @property
    def has_hand(self) -> bool:
        """Their private message still matters: it holds their cards, or the way back to them."""
        return self.is_person and self.presence != Presence.GONE
