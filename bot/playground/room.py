"""The playground's one group and its people, and what each of them sees."""

import re
from collections import defaultdict

from bot.playground.telegram import Change, Chat, Message, Person, Telegram
from bot.playground.telegram.wire import Json
from bot.text.words import Words

MOST_PEOPLE = 12
_MESSAGES_SHOWN = 60
_DEEP_START = re.compile(r"/start \S+")
_MENTION = re.compile(r"tg://user\?id=(\d+)")


class Room:
    def __init__(self, telegram: Telegram, words: Words) -> None:
        self.telegram = telegram
        friends = [
            telegram.person(name, language=words.language)
            for name in words.plain("playground-friends").split(", ")
        ]
        self.people = {person.id: person for person in friends}
        self.group = telegram.group(words.plain("playground-group"), *friends, with_bot=False)
        self._mentions: defaultdict[int, int] = defaultdict(int)
        """By person: the newest message that mentioned them."""
        telegram.on_change(self._note_mentions)
        self.group.add_bot()
        for person in friends:
            person.say("/start")

    def invite(self, name: str, language: str) -> Person:
        """A newcomer, who has yet to open the bot."""
        person = self.telegram.person(name, language=language, started=False)
        self.people[person.id] = person
        person.join(self.group)
        return person

    def seen_by(self, me: Person) -> Json:
        return {
            "me": me.id,
            "bot": {"name": self.telegram.bot.first_name, "username": self.telegram.bot.username},
            "people": [self._person(person) for person in self.people.values()],
            "group": self._chat(me, self.group) | {"title": self.group.title},
            "private": self._chat(me, me.chat) | {"started": me.chat.started},
            "description": self._description(me),
        }

    def messages(self, me: Person, chat: Chat) -> list[Message]:
        """The newest of those that this person sees in the chat."""
        feed = self.group.seen_by(me) if chat is self.group else chat
        return feed.messages[-_MESSAGES_SHOWN:]

    def _note_mentions(self, change: Change) -> None:
        # A mention that an edit adds calls nobody.
        if change.kind == "sent" and change.message.chat is self.group and change.message.id:
            for entity in change.message.entities:
                if mention := _MENTION.fullmatch(entity.get("url", "")):
                    self._mentions[int(mention[1])] = change.message.id

    def _chat(self, me: Person, chat: Chat) -> Json:
        return {
            "id": chat.id,
            "messages": [message_json(message) for message in self.messages(me, chat)],
            "commands": self.telegram.menu(me, chat),
        }

    def _person(self, person: Person) -> Json:
        """The messages that mark a chat in this person's list; the page counts the unread."""
        rings = [message.id for message in person.chat.bot_messages if not message.silent]
        return {
            "id": person.id,
            "name": person.first_name,
            "marks": {"private": rings[-_MESSAGES_SHOWN:], "group": [self._mentions[person.id]]},
        }

    def _description(self, me: Person) -> str:
        descriptions = self.telegram.profile.descriptions
        return descriptions.get(me.language or "") or descriptions.get("", "")


def message_json(message: Message) -> Json:
    photo, sender = message.photo, message.sender
    # The app does not show a deep link's payload.
    hidden = not sender.is_bot and _DEEP_START.fullmatch(message.text)
    return {
        # Every ephemeral message has the id 0.
        "id": message.position,
        "ephemeral": message.receiver is not None,
        "sender": {"id": sender.id, "name": sender.first_name, "bot": sender.is_bot},
        "date": message.date,
        "text": "/start" if hidden else message.text,
        "entities": message.entities,
        "joined": [user["first_name"] for user in message.extra.get("new_chat_members", ())],
        "photo": photo and {"id": photo.file_id, "width": photo.width, "height": photo.height},
        "keyboard": [[button.to_json() for button in row] for row in message.keyboard],
    }
