"""Starts today's bot on a release's store, amid the chats that the release left."""

import io
import json
import sqlite3
import time
from contextlib import asynccontextmanager, closing

from PIL import Image
from redis import Redis

from bot.ops.restore import restore
from bot.playground.telegram import Button
from bot.playground.telegram.content import read_photo
from tests.harness.world import World
from tests.ops.helpers import settings_for

_DOWNTIME = 30
_VERSION = "0123456789abcdef"
_SCHEMA = """
PRAGMA journal_mode = WAL;
CREATE TABLE records (key TEXT PRIMARY KEY, version TEXT NOT NULL, data BLOB NOT NULL);
CREATE TABLE agendas (
    key TEXT NOT NULL, agenda TEXT NOT NULL, at REAL NOT NULL, PRIMARY KEY (key, agenda)
) WITHOUT ROWID;
CREATE INDEX agendas_by_time ON agendas (agenda, at);
"""
_RANKINGS_SCHEMA = """
CREATE TABLE rankings (
    key TEXT NOT NULL, ranking TEXT NOT NULL, score REAL NOT NULL, PRIMARY KEY (key, ranking)
) WITHOUT ROWID;
CREATE INDEX rankings_by_score ON rankings (ranking, score, key);
"""


def _fill_sqlite(release, folder):
    folder.mkdir()
    with closing(sqlite3.connect(folder / "kotobot.sqlite3")) as database, database:
        database.executescript(_SCHEMA + (_RANKINGS_SCHEMA if release.number > 1 else ""))
        for record in release.records:
            key, data = record["key"], record["data"].encode()
            database.execute("INSERT INTO records VALUES (?, ?, ?)", (key, _VERSION, data))
            for name, at in record["agendas"].items():
                database.execute("INSERT INTO agendas VALUES (?, ?, ?)", (key, name, at))
            for name, score in record.get("rankings", {}).items():
                database.execute("INSERT INTO rankings VALUES (?, ?, ?)", (key, name, score))


def _fill_redis(release, url):
    with Redis.from_url(url) as redis, redis.pipeline() as commands:
        for record in release.records:
            commands.set(f"kotobot:record:{record['key']}", f"{_VERSION} {record['data']}")
            for name, at in record["agendas"].items():
                commands.zadd(f"kotobot:agenda:{name}", {record["key"]: at})
            if rankings := record.get("rankings"):
                commands.hset("kotobot:ranked", record["key"], json.dumps(rankings))
                for name, score in rankings.items():
                    commands.zadd(f"kotobot:ranking:{name}", {record["key"]: score})
        commands.execute()


class Upgraded(World):
    def __init__(self, release, telegram, **settings):
        super().__init__(telegram, **settings)
        self.release, self.made = release, release.made
        self.people, self.groups = {}, {}
        self.old = {}
        """By chat: the release's messages, which keep their buttons whatever is edited since."""
        picture = io.BytesIO()
        Image.new("RGB", (8, 8)).save(picture, "PNG")
        self._photo = read_photo(picture.getvalue(), telegram.photos)
        for recorded in self.made["chats"]:
            self._rebuild(recorded)
        # The release's receipts would make an update with an old number a repeat.
        while telegram.updates.new({}).id < self.made["next_update"]:
            pass
        self.skip(self.made["at"] + _DOWNTIME - time.time())

    def _rebuild(self, recorded):
        telegram = self.telegram
        if "name" in recorded:
            person = telegram.person(recorded["name"], started=recorded["is_started"])
            self.people[person.id], chat = person, person.chat
            # The newcomer of one lobby came after their group was made.
            for group, _ in self.groups.values():
                if person.id in self._members(group.title):
                    group.statuses[person.id] = "member"
        else:
            members = [self.people[id] for id in recorded["members"] if id in self.people]
            chat = telegram.group(recorded["title"], *members, forum=recorded["is_forum"])
            self.groups[chat.title] = chat, members
            if chat.is_forum:
                chat.topic("Игры")
        assert chat.id == recorded["id"]
        self.old[chat.id] = [self._post(chat, message) for message in recorded["messages"]]

    def _members(self, title):
        return next(chat["members"] for chat in self.made["chats"] if chat.get("title") == title)

    def _post(self, chat, recorded):
        keyboard = tuple(tuple(Button(**each) for each in row) for row in recorded["keyboard"])
        content = {"text": recorded["text"], "keyboard": keyboard, "topic_id": recorded["topic"]}
        photo = self._photo if recorded["has_photo"] else None
        while (message := chat.post(self.telegram.bot, photo=photo, **content)).id < recorded["id"]:
            chat.delete(message)
        return message

    def old_button(self, chat, label):
        """The release's newest message with this label, and its button."""
        for message in reversed(self.old[chat.id]):
            if any(label in button.label for button in message.buttons):
                return message, message.button(label)
        raise LookupError(f"the release left no {label!r} in {chat.id}")

    async def click_old(self, person, chat, label):
        """Returns the answer and the bot's newest message there."""
        message, button = self.old_button(chat, label)
        if button.url:
            person.open_link(button.url)
            await self.settle()
            return None, person.chat.find()
        answer = await self.press(person, message, button)
        return answer, chat.find()

    async def table_of(self, title):
        group, _ = self.groups[title]
        return await self.table(group, next(iter(group.topics), None))


@asynccontextmanager
async def upgraded(release, telegram, store_settings, *, from_backup=False):
    world = Upgraded(release, telegram, **store_settings)
    if from_backup:
        await restore(settings_for(telegram, **store_settings), release.backup, replace=False)
    elif url := store_settings.get("redis_url"):
        _fill_redis(release, url)
    else:
        _fill_sqlite(release, store_settings["data_dir"])
    await world.start()
    try:
        yield world
    finally:
        await world.stop()
