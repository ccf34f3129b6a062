"""What a handler is given, and what it may answer."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from bot.delivery.service import DeliveryService
from bot.handlers.intents import Command, Intent, Press
from bot.handlers.telegram_lookups import Inquiry, IsAdmin, IsClosed, IsMember, Unasked, Verdict
from bot.screens.screen import Screen
from bot.settings import Settings
from bot.store.records import Transaction
from bot.tables import outbox
from bot.tables.by_link.companies import last_played, tables_by_link
from bot.tables.chats.chat_access import bring_down
from bot.tables.outbox import GroupPress, OutgoingMessage
from bot.tables.people import Person, load_chat, private_language
from bot.tables.player import Player
from bot.tables.refusal import Refusal
from bot.tables.table import Table, table_at
from bot.telegram_api.client import Client
from bot.text.words import Words, escape


@dataclass(frozen=True)
class Answer:
    """To a press. A command is answered by what it changes, or by a reply."""

    text: str | None = None
    is_alert: bool = False
    url: str | None = None
    is_move: bool = False
    is_left_to_delivery: bool = False
    """Only delivery will know whether the hand went out, or a pop-up must stand in for it."""
    menu_language: str | None = None
    """Set when the chat's command menu has to follow its language."""


@dataclass(frozen=True)
class Services:
    settings: Settings
    client: Client
    delivery: DeliveryService
    new_seed: Callable[[], int]


@dataclass
class Request:
    tx: Transaction
    intent: Intent
    services: Services
    verdicts: Mapping[Inquiry, Verdict]
    """What Telegram has been asked for this update so far."""
    link_language: str | None = field(default=None, init=False)
    """The language of the group whose link was opened: a newcomer has chosen none."""
    is_first_contact: bool = field(default=False, init=False)
    _table: Table | None = field(default=None, init=False)

    @property
    def user_id(self) -> int:
        return self.intent.visitor.id

    @property
    def is_private(self) -> bool:
        return self.intent.place.is_private

    @property
    def bot(self) -> str:
        return self.services.client.username

    @property
    def at(self) -> str:
        """What follows a command in a hint, so that it arrives in privacy mode too."""
        return "" if self.is_private else f"@{self.bot}"

    @property
    def group_press(self) -> GroupPress:
        press = self.intent
        assert isinstance(press, Press)
        return GroupPress(place=press.place, user_id=self.user_id, query_id=press.query_id)

    def arg(self, index: int) -> str:
        """A button's argument."""
        args = self.intent.args if isinstance(self.intent, Press) else ()
        if index >= len(args):
            raise Refusal("refusal-old-button")
        return args[index]

    def number(self, index: int) -> int:
        try:
            return int(self.arg(index))
        except ValueError:
            raise Refusal("refusal-old-button") from None

    def choice(self, index: int, allowed: Iterable[str]) -> str:
        if self.arg(index) not in allowed:
            raise Refusal("refusal-old-button")
        return self.arg(index)

    def switch(self, index: int) -> bool:
        return self.choice(index, ("0", "1")) == "1"

    async def person(self) -> Person:
        return await self.tx.load_or_new(Person, self.user_id)

    async def chat_words(self) -> Words:
        """For a message in this chat."""
        if not self.is_private:
            return Words((await load_chat(self.tx, self.intent.place.chat_id)).preferences.language)
        person = await self.person()
        chosen = person.language or self.link_language
        return Words(chosen or await private_language(self.tx, person))

    async def own_words(self) -> Words:
        """For a pop-up, which only the presser sees."""
        if self._table and (player := self._table.player(self.user_id)):
            return self._table.words(player)
        own = (await self.person()).language
        return Words(own) if own else await self.chat_words()

    async def table(self, *, prefers_lobby: bool = False) -> Table:
        """The table that the button names, or that is open where the command was given.

        A private chat may show several, and then it is the one played last.
        """
        if isinstance(self.intent, Press):
            table = await self.tx.load(Table, self.arg(0))
            if table is None or not self._may_see(table):
                raise Refusal("refusal-no-such-table", at=self.at)
        else:
            table = await table_at(self.tx, self.intent.place)
            if self.is_private:
                shown = [
                    *filter(None, [table]),
                    *await tables_by_link(self.tx, await self.person()),
                ]
                lobbies = [each for each in shown if each.is_lobby and prefers_lobby]
                table = last_played(lobbies or shown, self.user_id)
            if table is None:
                raise Refusal(
                    "refusal-in-group" if self.is_private else "refusal-no-table", at=self.at
                )
        self._table = table
        return table

    def show_lobby(self, table: Table) -> None:
        """Whoever changes a lobby by a command should see the change without scrolling."""
        if not table.is_lobby or not isinstance(self.intent, Command):
            return
        if table.is_by_link:
            table.repost(self.user_id)
            table.publish(self.tx)
        elif self.intent.place == table.home:
            bring_down(self.tx, table)

    async def open_bot(self, url: str) -> Answer:
        """Sends the presser to the private chat. The text is for when Telegram refuses the link."""
        words = await self.own_words()
        return Answer(words.plain("toast-open-bot", bot=self.bot), is_alert=True, url=url)

    async def lobby(self) -> tuple[Table, Player]:
        """For what only those seated in a lobby may do."""
        table = await self.table(prefers_lobby=True)
        player = table.player(self.user_id)
        if table.ending:
            raise Refusal("refusal-game-over")
        if table.is_playing:
            raise Refusal("refusal-started-with-you" if player else "refusal-started", at=self.at)
        if player is None:
            raise Refusal("refusal-sit-first")
        return table, player

    def require_own_name(self) -> None:
        if isinstance(self.intent, Command) and self.intent.disguise:
            raise Refusal(f"refusal-disguised-{self.intent.disguise}")

    async def reply(self, screen: Screen, key: str | None = None) -> None:
        """With a key, it takes the place of the chat's earlier reply of that key."""
        await outbox.send(self.tx, OutgoingMessage(place=self.intent.place, screen=screen, key=key))

    async def replace(self, screen: Screen | None) -> None:
        """Edit or delete the message whose button was pressed, if it does have such a button."""
        press = self.intent
        assert isinstance(press, Press)
        actions = [data.split(":")[0] for data in press.keyboard]
        if press.ephemeral_id is not None or (actions and press.action not in actions):
            raise Refusal("refusal-old-button")
        edit = OutgoingMessage(place=press.place, screen=screen, message_id=press.message_id)
        await outbox.send(self.tx, edit)

    async def confirm(self, key: str, /, **values: str | int) -> Answer:
        """Say what no screen will show: in a pop-up, or in a reply that names the asker."""
        if isinstance(self.intent, Press):
            return Answer((await self.own_words()).plain(key, **values), is_alert=True)
        words = await self.chat_words()
        text = escape(words.plain(key, **values))
        if not self.is_private:
            text = words("said-to", name=self.intent.visitor.name_in(words), text=text)
        await self.reply(Screen(text=text))
        return Answer()

    async def toast(self, key: str, /, **values: str | int) -> Answer:
        return Answer((await self.own_words()).plain(key, **values))

    def is_admin(self) -> bool:
        if isinstance(self.intent, Command) and self.intent.disguise:
            return self.intent.disguise == "admin"
        if self.is_private:
            return True
        [verdict] = self._ask(IsAdmin(self.intent.place.chat_id, self.user_id))
        if verdict is Verdict.NOT_NOW:
            raise Refusal("refusal-try-again")
        if verdict is Verdict.UNKNOWN:
            raise Refusal("refusal-admins-unknown")
        return verdict is Verdict.YES

    def is_stranger_to(self, chat_id: int, user_id: int | None = None) -> bool:
        """Only if Telegram says so. It is about the asker, unless another is named."""
        [verdict] = self._ask(IsMember(chat_id, user_id or self.user_id))
        if verdict is Verdict.NOT_NOW:
            raise Refusal("refusal-try-again")
        return verdict is Verdict.NO

    def closed_chats(self, user_ids: list[int]) -> list[int]:
        """Those of these people to whom the bot certainly cannot write."""
        verdicts = zip(user_ids, self._ask(*map(IsClosed, user_ids)), strict=True)
        return [user_id for user_id, verdict in verdicts if verdict is Verdict.YES]

    def _ask(self, *inquiries: Inquiry) -> list[Verdict]:
        if unasked := [inquiry for inquiry in inquiries if inquiry not in self.verdicts]:
            raise Unasked(unasked)
        return [self.verdicts[inquiry] for inquiry in inquiries]

    def _may_see(self, table: Table) -> bool:
        """Button data can be invented, so it counts only in the table's chat or a player's own."""
        is_own_chat = self.intent.place.chat_id == self.user_id
        return table.is_shown_in(self.intent.place.chat_id) or (
            is_own_chat and table.player(self.user_id) is not None
        )
