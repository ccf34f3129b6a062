"""Everything that Telegram knows: both the bot's methods and the people's actions work on it."""

from collections.abc import Callable

from .account import Account, Profile
from .chats import Change, Chat
from .messages import Photo, User


class World(Account):
    def __init__(self, bot: User, profile: Profile) -> None:
        super().__init__(bot, profile)
        self.chats: dict[int, Chat] = {}
        self.photos: dict[str, Photo] = {}
        self.listeners: list[Callable[[Change], object]] = []

    def add(self, chat: Chat) -> None:
        self.chats[chat.id] = chat
        chat.listeners = self.listeners
