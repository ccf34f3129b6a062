"""The Bot API methods that send, edit and delete messages."""

import time

from .calls import Upload
from .chats import PrivateChat
from .content import CAPTION_LIMIT, TEXT_LIMIT, read_document, read_keyboard, read_photo, read_text
from .groups import Group
from .messages import ChatInfo, Message, User
from .wire import Json, Refusal
from .world import World

_DELETABLE_SECONDS = 48 * 3600


class MessageMethods:
    def __init__(self, world: World) -> None:
        self._world = world

    def send_message(
        self,
        chat_id: int | None = None,
        text: str = "",
        parse_mode: str = "",
        reply_markup: Json | None = None,
        message_thread_id: int | None = None,
        reply_parameters: Json | None = None,
        disable_notification: bool = False,
        ephemeral_message_parameters: Json | None = None,
    ) -> Json:
        content = _text(text, parse_mode, "message is too long")
        content |= {"keyboard": read_keyboard(reply_markup), "silent": disable_notification}
        return self._send(
            chat_id, message_thread_id, reply_parameters, content, ephemeral_message_parameters
        )

    def send_photo(
        self,
        chat_id: int | None = None,
        photo: bytes | str | None = None,
        caption: str = "",
        parse_mode: str = "",
        reply_markup: Json | None = None,
        message_thread_id: int | None = None,
        reply_parameters: Json | None = None,
        disable_notification: bool = False,
        ephemeral_message_parameters: Json | None = None,
    ) -> Json:
        content = read_text(caption, parse_mode, CAPTION_LIMIT, "message caption is too long")
        content |= {"keyboard": read_keyboard(reply_markup), "silent": disable_notification}
        content["photo"] = read_photo(photo, self._world.photos)
        return self._send(
            chat_id, message_thread_id, reply_parameters, content, ephemeral_message_parameters
        )

    def send_document(
        self,
        chat_id: int | None = None,
        document: Upload | str | None = None,
        caption: str = "",
        parse_mode: str = "",
        message_thread_id: int | None = None,
        disable_notification: bool = False,
    ) -> Json:
        content = read_text(caption, parse_mode, CAPTION_LIMIT, "message caption is too long")
        content |= {"document": read_document(document), "silent": disable_notification}
        return self._send(chat_id, message_thread_id, None, content)

    def edit_message_text(
        self,
        chat_id: int | None = None,
        message_id: int = 0,
        text: str = "",
        parse_mode: str = "",
        reply_markup: Json | None = None,
    ) -> Json:
        content = _text(text, parse_mode, "MESSAGE_TOO_LONG")
        message = self._editable(chat_id, message_id)
        if message.has_media:
            raise Refusal(400, "there is no text in the message to edit")
        return self._edit(message, reply_markup, content)

    def edit_message_caption(
        self,
        chat_id: int | None = None,
        message_id: int = 0,
        caption: str = "",
        parse_mode: str = "",
        reply_markup: Json | None = None,
    ) -> Json:
        content = read_text(caption, parse_mode, CAPTION_LIMIT, "MEDIA_CAPTION_TOO_LONG")
        message = self._editable(chat_id, message_id)
        if not message.has_media:
            raise Refusal(400, "there is no caption in the message to edit")
        return self._edit(message, reply_markup, content)

    def edit_message_media(
        self,
        chat_id: int | None = None,
        message_id: int = 0,
        media: Json | None = None,
        reply_markup: Json | None = None,
    ) -> Json:
        message = self._editable(chat_id, message_id)
        return self._edit(message, reply_markup, self._new_media(message.chat, media))

    def edit_message_reply_markup(
        self, chat_id: int | None = None, message_id: int = 0, reply_markup: Json | None = None
    ) -> Json:
        return self._edit(self._editable(chat_id, message_id), reply_markup, {})

    def delete_message(self, chat_id: int | None = None, message_id: int = 0) -> bool:
        chat, bot = self._world.open_chat(chat_id, writing=True), self._world.bot
        if (message := chat.get(message_id)) is None:
            raise Refusal(400, "message to delete not found")
        foreign = isinstance(chat, Group) and message.sender is not bot and not chat.is_admin(bot)
        if foreign or time.time() - message.date > _DELETABLE_SECONDS:
            raise Refusal(400, "message can't be deleted")
        chat.delete(message)
        return True

    def edit_ephemeral_message_text(
        self,
        chat_id: int | None = None,
        receiver_user_id: int = 0,
        ephemeral_message_id: int = 0,
        text: str = "",
        parse_mode: str = "",
        reply_markup: Json | None = None,
    ) -> bool:
        # A live server was reported to refuse longer edits.
        content = _text(text, parse_mode, "MESSAGE_TOO_LONG", limit=CAPTION_LIMIT)
        messages = self._group(chat_id).ephemeral
        message = messages.existing(receiver_user_id, ephemeral_message_id)
        if message.has_media:
            raise Refusal(400, "there is no text in the message to edit")
        messages.edit(message, keyboard=read_keyboard(reply_markup), **content)
        return True

    def edit_ephemeral_message_caption(
        self,
        chat_id: int | None = None,
        receiver_user_id: int = 0,
        ephemeral_message_id: int = 0,
        caption: str = "",
        parse_mode: str = "",
        reply_markup: Json | None = None,
    ) -> bool:
        content = read_text(caption, parse_mode, CAPTION_LIMIT, "MEDIA_CAPTION_TOO_LONG")
        messages = self._group(chat_id).ephemeral
        message = messages.existing(receiver_user_id, ephemeral_message_id)
        if not message.has_media:
            raise Refusal(400, "there is no caption in the message to edit")
        messages.edit(message, keyboard=read_keyboard(reply_markup), **content)
        return True

    def edit_ephemeral_message_media(
        self,
        chat_id: int | None = None,
        receiver_user_id: int = 0,
        ephemeral_message_id: int = 0,
        media: Json | None = None,
        reply_markup: Json | None = None,
    ) -> bool:
        group = self._group(chat_id)
        message = group.ephemeral.existing(receiver_user_id, ephemeral_message_id)
        content = self._new_media(group, media)
        group.ephemeral.edit(message, keyboard=read_keyboard(reply_markup), **content)
        return True

    def edit_ephemeral_message_reply_markup(
        self,
        chat_id: int | None = None,
        receiver_user_id: int = 0,
        ephemeral_message_id: int = 0,
        reply_markup: Json | None = None,
    ) -> bool:
        messages = self._group(chat_id).ephemeral
        message = messages.existing(receiver_user_id, ephemeral_message_id)
        messages.edit(message, keyboard=read_keyboard(reply_markup))
        return True

    def delete_ephemeral_message(
        self, chat_id: int | None = None, receiver_user_id: int = 0, ephemeral_message_id: int = 0
    ) -> bool:
        messages = self._group(chat_id).ephemeral
        if message := messages.get(receiver_user_id, ephemeral_message_id):
            messages.delete(message)
        return True

    def _group(self, chat_id: int | None) -> Group:
        if not isinstance(chat := self._world.open_chat(chat_id, writing=True), Group):
            raise Refusal(400, "ephemeral messages can be sent only to groups")
        return chat

    def _receiver(self, group: Group, ephemeral: Json) -> User:
        receiver_id = ephemeral.get("receiver_user_id", 0)
        if press_id := ephemeral.get("callback_query_id"):
            press = self._world.presses.recent(str(press_id)).update.body["callback_query"]
            if (press["from"]["id"], press["message"]["chat"]["id"]) != (receiver_id, group.id):
                raise Refusal(400, "RECEIVER_ID_INVALID")
        elif not group.is_admin(self._world.bot):
            raise Refusal(400, "BOT_NOT_ADMIN")
        private = self._world.chats.get(receiver_id)
        if not (isinstance(private, PrivateChat) and group.has(private.user)):
            raise Refusal(400, "RECEIVER_ID_INVALID")
        return private.user

    def _new_media(self, chat: ChatInfo, media: Json | None) -> Json:
        if media is None:
            raise Refusal(400, 'parameter "media" is required')
        if media.get("type") != "photo":
            raise Refusal(400, "can't parse InputMedia: type is unsupported")
        caption, parse_mode = media.get("caption") or "", media.get("parse_mode") or ""
        content = read_text(caption, parse_mode, CAPTION_LIMIT, "MEDIA_CAPTION_TOO_LONG")
        if isinstance(chat, Group):
            chat.check_rights(photo=True)
        photo = read_photo(media.get("media"), self._world.photos)
        return content | {"photo": photo, "document": None}

    def _send(
        self,
        chat_id: int | None,
        thread_id: int | None,
        reply: Json | None,
        content: Json,
        ephemeral: Json | None = None,
    ) -> Json:
        chat = self._world.open_chat(chat_id, writing=True)
        if reply:
            content["reply_to"] = original = chat.get(reply.get("message_id", 0))
            if original:
                thread_id = thread_id or original.topic_id
            elif not reply.get("allow_sending_without_reply"):
                raise Refusal(400, "message to be replied not found")
        if isinstance(chat, Group):
            chat.check_rights(photo="photo" in content)
            content["topic_id"] = topic_id = chat.open_topic_id(thread_id)
            if topic_id and not content.get("reply_to"):
                content["reply_to"] = chat.topics[topic_id].created
        if ephemeral and not self._world.ephemeral.are_unknown:
            group = self._group(chat_id)
            return group.ephemeral.post(self._receiver(group, ephemeral), **content).to_json()
        if isinstance(chat, Group):
            chat.note_bot_post()
        return chat.post(self._world.bot, **content).to_json()

    def _editable(self, chat_id: int | None, message_id: int) -> Message:
        if (message := self._world.open_chat(chat_id, writing=True).get(message_id)) is None:
            raise Refusal(400, "message to edit not found")
        if message.sender is not self._world.bot:
            raise Refusal(400, "message can't be edited")
        return message

    def _edit(self, message: Message, reply_markup: Json | None, content: Json) -> Json:
        content["keyboard"] = read_keyboard(reply_markup)
        if all(getattr(message, name) == new for name, new in content.items() if name != "html"):
            raise Refusal(
                400,
                "message is not modified: specified new message content and reply markup are "
                "exactly the same as a current content and reply markup of the message",
            )
        return self._world.chats[message.chat.id].edit(message, **content).to_json()


def _text(text: str, parse_mode: str, too_long: str, limit: int = TEXT_LIMIT) -> Json:
    content = read_text(text, parse_mode, limit, too_long)
    if not content["text"]:
        raise Refusal(400, "message text is empty")
    return content
