"""Groups, forums and what their admins can do to a bot."""

from .chats import Chat, Feed, PrivateChat
from .ephemeral import EphemeralMessages, MembersFeed
from .messages import Message, User
from .wire import Json, Refusal, present
from .world import World

_SUPERGROUP_IDS = -1_000_000_000_000
_ADMIN_RIGHTS = (
    *("can_manage_chat", "can_delete_messages", "can_manage_video_chats", "can_restrict_members"),
    *("can_promote_members", "can_change_info", "can_invite_users", "can_pin_messages"),
    *("can_post_stories", "can_edit_stories", "can_delete_stories"),
)
_MEMBER_RIGHTS = (
    *("can_send_messages", "can_send_audios", "can_send_documents", "can_send_photos"),
    *("can_send_videos", "can_send_video_notes", "can_send_voice_notes", "can_send_polls"),
    *("can_send_other_messages", "can_add_web_page_previews", "can_react_to_messages"),
    *("can_edit_tag", "can_change_info", "can_invite_users", "can_pin_messages"),
    "can_manage_topics",
)
_ABSENT = ("left", "kicked")
_ADMINS = ("creator", "administrator")
_OTHER_BOT = User(5_000_000_001, "Other bot", username="other_bot", is_bot=True)


class Group(Chat):
    """The actions of an admin are those of `owner`."""

    def __init__(
        self, world: World, title: str, owner: User, *, supergroup: bool, forum: bool
    ) -> None:
        number = len(world.chats) + 1
        if supergroup or forum:
            super().__init__(world, _SUPERGROUP_IDS - number, "supergroup")
        else:
            super().__init__(world, -number, "group")
        world.add(self)
        self.world = world
        self.title = title
        self.owner = owner
        self.is_forum = forum
        self.statuses = {owner.id: "creator"}
        self.topics: dict[int, Topic] = {}
        self.ephemeral = EphemeralMessages(self, world.ephemeral)
        """`messages` leaves these out; `seen_by` has both."""
        self.successor: Group | None = None
        self.bot_muted = False
        self.photos_forbidden = False
        self.reports_leavers = True
        """A large group may not tell of those who leave."""
        self._last_bot = world.bot
        if forum:
            next(self._ids)  # Id 1 stands for the General topic, so no other may get it.

    def seen_by(self, member: User) -> Feed:
        return MembersFeed(self, lambda: self.ephemeral.of(member))

    def has(self, user: User) -> bool:
        return self.statuses.get(user.id, "left") not in _ABSENT

    def is_admin(self, user: User) -> bool:
        return self.statuses.get(user.id) in _ADMINS

    def add(self, user: User, by: User | None = None) -> None:
        self._set_status(user, "member", by or user)
        self.report(by or user, new_chat_members=[user.to_json()])

    def remove(self, user: User, by: User | None = None) -> None:
        """They leave, or are thrown out `by` someone."""
        if self.reports_leavers:
            self.report(by or user, left_chat_member=user.to_json())
        self._set_status(user, "kicked" if by else "left", by or user)

    def promote(self, user: User) -> None:
        self._set_status(user, "administrator", self.owner)

    def add_bot(self, by: User | None = None) -> None:
        self.add(self.world.bot, by or self.owner)

    def remove_bot(self) -> None:
        self.remove(self.world.bot, self.owner)

    def mute_bot(self, muted: bool = True) -> None:
        old = self.member_json(self.world.bot.id)
        self.bot_muted = muted
        self._report_status(self.world.bot, old, self.owner)

    def forbid_photos(self, forbidden: bool = True) -> None:
        """A permission of the whole group, so the bot is not told."""
        self.photos_forbidden = forbidden

    def other_bot_says(self, text: str) -> Message:
        """From now until our bot sends something, privacy mode holds back bare commands."""
        self._last_bot = _OTHER_BOT
        return self.post(_OTHER_BOT, text=text)

    def topic(self, name: str) -> "Topic":
        if not self.is_forum:
            raise ValueError(f"{self.title} is not a forum")
        created = self.report(self.owner, forum_topic_created={"name": name, "icon_color": 7322096})
        self.topics[created.id] = Topic(self, created)
        return self.topics[created.id]

    def upgrade(self) -> "Group":
        """Become a supergroup, which is a new chat with a new id and none of the old messages."""
        if self.type != "group" or self.successor:
            raise ValueError(f"{self.title} is a supergroup already")
        new = Group(self.world, self.title, self.owner, supergroup=True, forum=False)
        new.statuses = dict(self.statuses)
        new.bot_muted, new.photos_forbidden = self.bot_muted, self.photos_forbidden
        self.report(self.owner, migrate_to_chat_id=new.id)
        new.report(self.owner, migrate_from_chat_id=self.id)
        self.successor = new
        return new

    def report(self, actor: User, topic_id: int | None = None, **event: object) -> Message:
        """Post a service message, which reaches a bot in privacy mode too."""
        message = self.post(actor, topic_id=topic_id, extra=event)
        if self.has(self.world.bot):
            self.world.updates.push({"message": message.to_json()})
        return message

    def _set_status(self, user: User, status: str, actor: User) -> None:
        old = self.member_json(user.id)
        self.statuses[user.id] = status
        self._report_status(user, old, actor)

    def _report_status(self, user: User, old: Json, actor: User) -> None:
        if user is self.world.bot:
            self.report_member("my_chat_member", actor, old, self.member_json(user.id))
        elif self.is_admin(self.world.bot):
            self.report_member("chat_member", actor, old, self.member_json(user.id))

    def to_json(self) -> Json:
        return present(id=self.id, type=self.type, title=self.title, is_forum=self.is_forum or None)

    def member_json(self, user_id: int) -> Json:
        if user_id == self.world.bot.id:
            user = self.world.bot
        elif isinstance(private := self.world.chats.get(user_id), PrivateChat):
            user = private.user
        else:
            raise Refusal(400, "member not found")
        status = self.statuses.get(user_id, "left")
        json: Json = {"status": status, "user": user.to_json()}
        if status in _ADMINS:
            json["is_anonymous"] = False
        if status == "administrator":
            json |= dict.fromkeys(_ADMIN_RIGHTS, True) | {"can_be_edited": False}
        elif status == "kicked":
            json["until_date"] = 0
        elif status == "member" and user is self.world.bot and self.bot_muted:
            json |= dict.fromkeys(_MEMBER_RIGHTS, False)
            json |= {"status": "restricted", "is_member": True, "until_date": 0}
        return json

    def permissions_json(self) -> Json:
        return dict.fromkeys(_MEMBER_RIGHTS, True) | {"can_send_photos": not self.photos_forbidden}

    def admins_json(self) -> list[Json]:
        return [
            self.member_json(user) for user, status in self.statuses.items() if status in _ADMINS
        ]

    def check_access(self, *, writing: bool) -> None:
        if self.successor:
            raise Refusal(
                400,
                "group chat was upgraded to a supergroup chat",
                migrate_to_chat_id=self.successor.id,
            )
        match self.statuses.get(self.world.bot.id):
            case None:
                raise Refusal(400, "chat not found")
            case "kicked":
                raise Refusal(403, f"bot was kicked from the {self.type} chat")
            case "left":
                raise Refusal(403, f"bot is not a member of the {self.type} chat")

    def check_rights(self, *, photo: bool) -> None:
        forbidden = self.bot_muted or (photo and self.photos_forbidden)
        if forbidden and not self.is_admin(self.world.bot):
            what = "photos" if photo else "text messages"
            raise Refusal(400, f"not enough rights to send {what} to the chat")

    def open_topic_id(self, thread_id: int | None) -> int | None:
        """The topic that a bot's message lands in. Only forums look at the thread."""
        if not (thread_id and self.is_forum):
            return None
        if thread_id not in self.topics:
            raise Refusal(400, "message thread not found")
        if self.topics[thread_id].closed and not self.is_admin(self.world.bot):
            raise Refusal(400, "TOPIC_CLOSED")
        return thread_id

    def note_bot_post(self) -> None:
        self._last_bot = self.world.bot

    def reaches_bot(self, message: Message) -> bool:
        bot = self.world.bot
        if not self.has(bot):
            return False
        if self.is_admin(bot) or not self.world.profile.privacy_mode:
            return True
        if message.reply_to and message.reply_to.sender is bot:
            return True
        if not (message.entities and message.entities[0]["offset"] == 0):
            return False
        addressee = message.text[: message.entities[0]["length"]].partition("@")[2]
        if addressee:
            return addressee.lower() == str(bot.username).lower()
        return self._last_bot is bot


class Topic(Feed):
    def __init__(self, group: Group, created: Message) -> None:
        self.group = group
        self.created = created
        self.id = created.id
        self.closed = False
        self.account = group.account
        self.changed = group.changed

    @property
    def messages(self) -> list[Message]:
        return [message for message in self.group.messages if message.topic_id == self.id]

    def seen_by(self, member: User) -> Feed:
        own = self.group.ephemeral.of
        return MembersFeed(self, lambda: [each for each in own(member) if each.topic_id == self.id])

    def close(self) -> None:
        self.closed = True
        self.group.report(self.group.owner, self.id, forum_topic_closed={})

    def reopen(self) -> None:
        self.closed = False
        self.group.report(self.group.owner, self.id, forum_topic_reopened={})

    def delete(self) -> None:
        del self.group.topics[self.id]
        for message in [self.created, *self.messages]:
            self.group.delete(message)
