"""Everything that Telegram knows: both the bot's methods and the people's actions work on it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from .messages import Photo, User
from .presses import Presses
from .updates import Updates
from .waiting import Signal

if TYPE_CHECKING:
    from .chats import Change, Chat


@dataclass
class Profile:
    """What @BotFather and the setMy... methods decide."""

    token: str
    privacy_mode: bool = True
    can_join_groups: bool = True
    commands: dict[tuple[str, str], dict[str, str]] = field(default_factory=dict)
    """Descriptions by command, for each scope and language ("" for any)."""
    descriptions: dict[str, str] = field(default_factory=dict)
    short_descriptions: dict[str, str] = field(default_factory=dict)


class World:
    def __init__(self, bot: User, profile: Profile) -> None:
        self.bot = bot
        self.profile = profile
        self.chats: dict[int, Chat] = {}
        self.photos: dict[str, Photo] = {}
        self.activity = Signal()
        self.updates = Updates(self.activity)
        self.presses = Presses()
        self.listeners: list[Callable[[Change], object]] = []
