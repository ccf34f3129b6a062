"""The stand-in as a test or the playground holds it."""

import asyncio
import ssl
import time
from collections.abc import Callable
from itertools import count
from typing import Self, TypeVar

from .account import Profile
from .calls import Call
from .chats import Change, Chat, PrivateChat
from .faults import Fault, Rule
from .flood import FloodControl, Limits
from .gateway import Gateway
from .groups import Group
from .listener import Listener
from .message_methods import MessageMethods
from .messages import User
from .methods import Methods
from .people import Person
from .updates import Update
from .waiting import PATIENCE
from .webhook import Webhook
from .wire import Json
from .world import World

T = TypeVar("T")

_BOT_ID = 7_000_000_001
_REAL_LIMITS = Limits()


class Telegram:
    """Use as `async with Telegram() as telegram`, and point the bot at its `url` and `token`.

    `limits=None` lifts the flood limits. Half of `latency` passes on a call's way in and half on
    its way out. `keep_calls=False` leaves `calls` empty, for long runs. `webhook_trust` is the
    TLS context for a webhook with a certificate of its own.
    """

    def __init__(
        self,
        *,
        limits: Limits | None = _REAL_LIMITS,
        latency: float = 0,
        keep_calls: bool = True,
        port: int = 0,
        bot_name: str = "Kotobot",
        bot_username: str = "kotobot",
        webhook_trust: ssl.SSLContext | None = None,
    ) -> None:
        self._token_numbers = count()
        self.profile = Profile(self._new_token(_BOT_ID))
        bot = User(_BOT_ID, bot_name, username=bot_username, is_bot=True)
        self._world = world = World(bot, self.profile)
        self.chats, self.photos = world.chats, world.photos
        self.ephemeral = world.ephemeral
        self.updates, self.presses = world.updates, world.presses
        self.webhook = Webhook(world.updates, latency, webhook_trust)
        methods = [Methods(world, self.webhook), MessageMethods(world)]
        self._gateway = Gateway(world, methods, FloodControl(limits), latency)
        self.unknown_parameters = self._gateway.unknown_parameters
        """Each (method, parameter) that was ignored: misspelt, or not known to the stand-in."""
        self.calls: list[Call] = []
        if keep_calls:
            self.on_call(self.calls.append)
        self._port = port
        self._user_ids = count(1001)

    async def __aenter__(self) -> Self:
        self._listener = Listener(self._gateway.handle, self._port)
        self.url = self._listener.url
        await self._listener.up()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self._listener.close()
        await self.webhook.stop()

    @property
    def bot(self) -> User:
        return self._world.bot

    @property
    def token(self) -> str:
        return self.profile.token

    def renew_token(self) -> str:
        """The same bot gets a new token, and the old one is refused."""
        self.profile.token = self._new_token(self.bot.id)
        return self.token

    def rename_bot(self, username: str) -> None:
        """Links to the old username open nothing from now on."""
        self.bot.username = username

    def replace_bot(self, username: str) -> str:
        """Serve another bot, which is in no group and which nobody has started. Gives its token."""
        self._world.bot = User(self.bot.id + 1, self.bot.first_name, username=username, is_bot=True)
        self.updates.drop(*self.updates.pending)
        self.photos.clear()
        for chat in self.chats.values():
            if isinstance(chat, PrivateChat):
                chat.started = chat.blocked = False
        return self.renew_token()

    def _new_token(self, bot_id: int) -> str:
        return f"{bot_id}:stand-in-token-that-opens-nothing-{next(self._token_numbers):02}"

    def person(
        self,
        first_name: str,
        last_name: str | None = None,
        *,
        username: str | None = None,
        language: str | None = "ru",
        started: bool = True,
    ) -> Person:
        """`started=False` is someone who has never opened the bot, so it cannot write to them."""
        user = User(next(self._user_ids), first_name, last_name, username, language)
        return Person(self._world, user, started=started)

    def group(
        self,
        title: str,
        owner: Person,
        *members: Person,
        supergroup: bool = False,
        forum: bool = False,
        with_bot: bool = True,
    ) -> Group:
        """A group that has long been there: the bot gets no update about it."""
        group = Group(self._world, title, owner, supergroup=supergroup, forum=forum)
        for user in (*members, self.bot) if with_bot else members:
            group.statuses.setdefault(user.id, "member")
        return group

    def menu(self, person: Person, chat: Chat) -> dict[str, str]:
        """The commands that the app suggests: those of the narrowest scope that has any."""
        if isinstance(chat, Group):
            scopes = [
                f"chat_member:{chat.id}:{person.id}",
                f"chat_administrators:{chat.id}",
                f"chat:{chat.id}",
                "all_chat_administrators",
                "all_group_chats",
            ]
            if not chat.is_admin(person):
                scopes = [scope for scope in scopes if "administrators" not in scope]
        else:
            scopes = [f"chat:{chat.id}", "all_private_chats"]
        for scope in (*scopes, "default"):
            for language in (person.language or "", ""):
                if menu := self.profile.commands.get((scope, language)):
                    return menu
        return {}

    def push(self, body: Json) -> Update:
        """Hand the bot an update of any shape, whatever kinds it has asked for."""
        self.updates.force(update := self.updates.new(body))
        return update

    def repeat(self, update: Update) -> Update:
        """Hand the bot an update again, under the same id."""
        self.updates.force(twin := Update(update.id, update.body))
        return twin

    def fail(
        self,
        fault: Fault | Callable[[Call], Fault | None],
        *methods: str,
        chat: Chat | None = None,
        times: int | None = 1,
    ) -> Rule:
        """Strike the next calls of these methods (any, if none is named) with a fault.

        A function in its place is asked about each such call, and may spare it.
        """
        choose = fault if callable(fault) else lambda _: fault
        rule = Rule(choose, methods, chat.id if chat else None, times)
        self._gateway.faults.rules.append(rule)
        return rule

    async def network_down(self) -> None:
        """Cut the bot off, both ways. People go on writing and pressing."""
        self.webhook.set_online(False)
        await self._listener.down()

    async def network_up(self) -> None:
        await self._listener.up()
        self.webhook.set_online(True)

    def on_call(self, listener: Callable[[Call], object]) -> None:
        """Hear of each call once its outcome is known."""
        self._gateway.listeners.append(listener)

    def on_change(self, listener: Callable[[Change], object]) -> None:
        """Hear of each message that is sent, edited or deleted, by anyone."""
        self._world.listeners.append(listener)

    @property
    def all_confirmed(self) -> bool:
        return not self.updates.pending

    async def until(self, condition: Callable[[], T | None], within: float | None = PATIENCE) -> T:
        """The first truthy value of `condition`, asked after each call, change and confirmation."""
        return await self._world.activity.until(condition, within)

    async def settled(self, quiet: float = 0.1, within: float = PATIENCE) -> None:
        """Wait until all updates are confirmed and the bot has only polled for `quiet` seconds."""
        async with asyncio.timeout(within):
            while True:
                await self.until(lambda: self.all_confirmed, None)
                since = time.monotonic()
                await asyncio.sleep(quiet)
                if self.all_confirmed and self._gateway.last_call_at < since:
                    return
