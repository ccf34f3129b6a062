"""Everything that Telegram knows: both the bot's methods and the people's actions work on it."""

from collections.abc import Callable

from .account import Account, Profile
from .chats import Change, Chat
from .ephemeral import EphemeralRules
from .messages import Photo, User
from .wire import Refusal


class World(Account):
    def __init__(self, bot: User, profile: Profile) -> None:
        super().__init__(bot, profile)
        self.chats: dict[int, Chat] = {}
        self.photos: dict[str, Photo] = {}
        self.ephemeral = EphemeralRules()
        self.listeners: list[Callable[[Change], object]] = []

    def add(self, chat: Chat) -> None:
        self.chats[chat.id] = chat
        chat.listeners = self.listeners

    def open_chat(self, chat_id: int | None, *, writing: bool) -> Chat:
        if chat_id is None:
            raise Refusal(400, "chat_id is empty")
        if (chat := self.chats.get(chat_id)) is None:
            raise Refusal(400, "chat not found")
        chat.check_access(writing=writing)
        return chat
