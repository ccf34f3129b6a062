"""The Bot API methods but those on messages. `get_me` is getMe; arguments are its parameters."""

import math
import re
import time
from typing import Any

from .chats import PrivateChat
from .flood import too_many_requests
from .groups import Group
from .links import start_payload
from .presses import Answer
from .webhook import Webhook
from .wire import Json, Refusal
from .world import World

_COMMAND = re.compile(r"[a-z0-9_]{1,32}")
_LANGUAGE = re.compile(r"([a-z]{2})?")
_GENERAL_SCOPES = ("default", "all_private_chats", "all_group_chats", "all_chat_administrators")
_CHAT_SCOPES = ("chat", "chat_administrators", "chat_member")
_ACTIONS = (
    *("typing", "upload_photo", "record_video", "upload_video", "record_voice", "upload_voice"),
    *("upload_document", "choose_sticker", "find_location", "record_video_note"),
    "upload_video_note",
)
_GIFTS = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")


class Methods:
    def __init__(self, world: World, webhook: Webhook) -> None:
        self._world = world
        self._webhook = webhook
        self._webhook_set_at = -math.inf

    def get_me(self) -> Json:
        return self._world.bot.to_json() | {
            "can_join_groups": self._world.profile.can_join_groups,
            "can_read_all_group_messages": not self._world.profile.privacy_mode,
            "supports_inline_queries": False,
        }

    async def get_updates(
        self,
        offset: int = 0,
        limit: int = 100,
        timeout: int = 0,  # noqa: ASYNC109 - Telegram's name
        allowed_updates: list[str] | None = None,
    ) -> list[Json]:
        if self._webhook.url:
            raise await self._world.updates.conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        if allowed_updates is not None:
            self._world.updates.allowed = allowed_updates
        return await self._world.updates.poll(offset, limit, timeout)

    async def set_webhook(
        self,
        url: str = "",
        secret_token: str = "",
        max_connections: int = 40,
        allowed_updates: list[str] | None = None,
        drop_pending_updates: bool = False,
    ) -> bool:
        if url and time.monotonic() - self._webhook_set_at < 1:
            raise too_many_requests(1)
        await self._webhook.set(url, secret_token, max_connections)
        if url:
            self._webhook_set_at = time.monotonic()
        updates = self._world.updates
        if allowed_updates is not None:
            updates.allowed = allowed_updates
        if drop_pending_updates:
            updates.drop(*updates.pending)
        return True

    async def delete_webhook(self, drop_pending_updates: bool = False) -> bool:
        return await self.set_webhook(drop_pending_updates=drop_pending_updates)

    def get_webhook_info(self) -> Json:
        return self._webhook.to_json()

    def answer_callback_query(
        self, callback_query_id: str = "", text: str = "", show_alert: bool = False, url: str = ""
    ) -> bool:
        if len(text) > 200:
            raise Refusal(400, "MESSAGE_TOO_LONG")
        if url and not start_payload(url, self._world.bot):
            raise Refusal(400, "URL_INVALID")
        self._world.presses.answer(callback_query_id, Answer(text, show_alert, url or None))
        return True

    def send_chat_action(
        self, chat_id: int | None = None, action: str = "", message_thread_id: int | None = None
    ) -> bool:
        chat = self._world.open_chat(chat_id, writing=False)
        if isinstance(chat, PrivateChat) and not chat.started:
            raise Refusal(400, "PEER_ID_INVALID")
        chat.check_access(writing=True)
        if action not in _ACTIONS:
            raise Refusal(400, "wrong parameter action in request")
        if isinstance(chat, Group):
            chat.check_rights(photo=False)
            chat.open_topic_id(message_thread_id)
        return True

    def leave_chat(self, chat_id: int | None = None) -> bool:
        if not isinstance(chat := self._world.open_chat(chat_id, writing=False), Group):
            raise Refusal(400, "chat member status can't be changed in private chats")
        chat.remove(self._world.bot)
        return True

    def get_chat(self, chat_id: int | None = None) -> Json:
        chat = self._world.open_chat(chat_id, writing=False)
        json = chat.to_json() | {
            "accent_color_id": chat.id % 7,
            "max_reaction_count": 11,
            "accepted_gift_types": dict.fromkeys((*_GIFTS, "gifts_from_channels"), False),
        }
        if isinstance(chat, Group):
            json["permissions"] = chat.permissions_json()
        return json

    def get_chat_member(self, chat_id: int | None = None, user_id: int = 0) -> Json:
        if user_id <= 0:
            raise Refusal(400, "invalid user_id specified")
        return self._world.open_chat(chat_id, writing=False).member_json(user_id)

    def get_chat_administrators(self, chat_id: int | None = None) -> list[Json]:
        if not isinstance(chat := self._world.open_chat(chat_id, writing=False), Group):
            raise Refusal(400, "there are no administrators in the private chat")
        return chat.admins_json()

    def set_my_commands(
        self, commands: list[Any] | None = None, scope: Json | None = None, language_code: str = ""
    ) -> bool:
        menu = dict(map(_command, commands or []))
        if len(menu) > 100:
            raise Refusal(400, "BOT_COMMANDS_TOO_MUCH")
        self._world.profile.commands[self._scope(scope), _language(language_code)] = menu
        return True

    def get_my_description(self, language_code: str = "") -> dict[str, str]:
        return {"description": self._world.profile.descriptions.get(_language(language_code), "")}

    def set_my_description(self, description: str = "", language_code: str = "") -> bool:
        if len(description) > 512:
            raise Refusal(400, "BOT_DESC_INVALID")
        self._world.profile.descriptions[_language(language_code)] = description
        return True

    def set_my_short_description(
        self, short_description: str = "", language_code: str = ""
    ) -> bool:
        if len(short_description) > 120:
            raise Refusal(400, "BOT_SHARETEXT_INVALID")
        self._world.profile.short_descriptions[_language(language_code)] = short_description
        return True

    def _scope(self, scope: Json | None) -> str:
        """A scope's key in the profile: its type, then its chat and its user if it has them."""
        scope = scope or {"type": "default"}
        if scope.get("type") in _CHAT_SCOPES:
            self._world.open_chat(scope.get("chat_id"), writing=False)
        elif scope.get("type") not in _GENERAL_SCOPES:
            raise Refusal(400, "can't parse BotCommandScope: Unsupported type specified")
        return ":".join(str(scope[key]) for key in ("type", "chat_id", "user_id") if key in scope)


def _command(json: object) -> tuple[str, str]:
    match json:
        case {"command": str(command), "description": str(description)}:
            if not _COMMAND.fullmatch(command):
                raise Refusal(400, "BOT_COMMAND_INVALID")
            if not 1 <= len(description.strip()) <= 256:
                raise Refusal(400, "BOT_COMMAND_DESCRIPTION_INVALID")
            return command, description
    raise Refusal(400, "can't parse BotCommand: expected an Object")


def _language(code: str) -> str:
    if not _LANGUAGE.fullmatch(code):
        raise Refusal(400, "invalid language code specified")
    return code
