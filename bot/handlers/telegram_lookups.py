"""What a handler needs to know from Telegram. It is asked between transactions, never in one."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto

from telegram import ChatMember
from telegram.constants import ChatAction
from telegram.error import TelegramError

from bot.handlers.intents import is_member
from bot.telegram_api.client import Client
from bot.telegram_api.errors import Trouble, trouble_of

_ASK_SECONDS = 2


class Verdict(Enum):
    YES = auto()
    NO = auto()
    NOT_NOW = auto()
    """Telegram did not answer, and may the next time."""
    UNKNOWN = auto()
    """Telegram will not say, as it need not to a bot that is no admin."""

    @classmethod
    def of(cls, fact: bool) -> "Verdict":
        return cls.YES if fact else cls.NO


@dataclass(frozen=True)
class Inquiry(ABC):
    chat_id: int

    async def ask(self, client: Client) -> Verdict:
        try:
            return Verdict.of(await self._call(client))
        except TelegramError as error:
            return Verdict.NOT_NOW if trouble_of(error) is Trouble.PASSING else Verdict.UNKNOWN

    @abstractmethod
    async def _call(self, client: Client) -> bool: ...


@dataclass(frozen=True)
class IsMember(Inquiry):
    user_id: int

    async def _call(self, client: Client) -> bool:
        return is_member(
            await client.get_chat_member(self.chat_id, self.user_id, read_timeout=_ASK_SECONDS)
        )


@dataclass(frozen=True)
class IsAdmin(Inquiry):
    user_id: int

    async def _call(self, client: Client) -> bool:
        try:
            member = await client.get_chat_member(
                self.chat_id, self.user_id, read_timeout=_ASK_SECONDS
            )
        except TelegramError as error:
            if trouble_of(error) is Trouble.PASSING:
                raise
            admins = await client.get_chat_administrators(self.chat_id, read_timeout=_ASK_SECONDS)
            return any(admin.user.id == self.user_id for admin in admins)
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)


@dataclass(frozen=True)
class IsClosed(Inquiry):
    """Whether the bot cannot write to a private chat, found out without a message."""

    async def _call(self, client: Client) -> bool:
        try:
            await client.send_chat_action(
                self.chat_id, ChatAction.TYPING, read_timeout=_ASK_SECONDS
            )
        except TelegramError as error:
            is_unknown_peer = "peer_id_invalid" in error.message.lower()
            if is_unknown_peer or trouble_of(error) in (Trouble.CHAT_CLOSED, Trouble.ACCOUNT_GONE):
                return True
            raise
        return False


class Unasked(Exception):
    """Drops the transaction. The handler runs again once Telegram has been asked."""

    def __init__(self, inquiries: list[Inquiry]) -> None:
        super().__init__()
        self.inquiries = inquiries

    async def ask(self, client: Client) -> dict[Inquiry, Verdict]:
        verdicts = await asyncio.gather(*(inquiry.ask(client) for inquiry in self.inquiries))
        return dict(zip(self.inquiries, verdicts, strict=True))
