"""The bot as Telegram knows it: who it is, and what waits for it."""

from dataclasses import dataclass, field

from .messages import User
from .presses import Presses
from .updates import Updates
from .waiting import Signal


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


class Account:
    def __init__(self, bot: User, profile: Profile) -> None:
        self.bot = bot
        self.profile = profile
        self.activity = Signal()
        self.updates = Updates(self.activity)
        self.presses = Presses()
