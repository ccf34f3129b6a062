"""A group of friends who play one game, knowing only what their chats show."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from bot.screens.actions import Action
from tests.harness.players import CUP, game_buttons
from tests.harness.wording import REFUSALS, words
from tests.harness.world import NAMES

PATIENCE = 120
"""Seconds without any new screen after which a table counts as stuck, which fails the run."""
_RETRY_SECONDS = 3
_GLANCE_SECONDS = 0.5
_TRY_AGAIN = words("refusal-try-again")
_SHORTEST_WAY = (":draw", ":hide.0", ":done", ":dig.keep", ":add.attack", ":open.0", ":open.1")
_NOT_MY_MOVE = {
    words(f"kittens-refusal-{code}") for code in ("not-your-turn", "out", "own-card", "passed")
}
_PREFERENCES_FOR_THE_GROUP = (0.03, 0.5, 1, 1)
_HANDS_OFF = words("hands-off")
_IDLE_LOOK_SHARE = 0.05
"""How often someone whom the table does not call opens their hand."""


def button_of(message, *actions):
    data = (button.data for button in message.buttons if button.data)
    return next((each for each in data if each.split(":")[0] in actions), None)


def _has_buttons(message):
    return bool(message.buttons)


def _has_something_to_press(message):
    return game_buttons(message) or button_of(message, Action.JOIN, Action.RESUME, Action.CARDS)


class Party:
    def __init__(self, telegram, command, rng):
        self.telegram, self.command, self.rng = telegram, command, rng
        self.game = command.split()[0]
        # The dead play on only while two others live.
        size = 3 if "zombie" in command else rng.choice([1, 2, 2, 2, 2, 2, 3])
        self.people = [telegram.person(name, started=False) for name in NAMES[:size]]
        self._in_group = {
            person.id: 1 if self.game == "house" else rng.choice(_PREFERENCES_FOR_THE_GROUP)
            for person in self.people
        }
        """How often each looks at the group's table. Those who always do never open the bot."""
        self._meet()
        self.chat_ids = {chat.id for chat in self.chats}
        self.presses = []
        """Each with who made it and its data."""
        self.in_group_hands = set()
        """The ids of the presses that were made on a hand in the group."""
        self.shown = []
        """Every edition of every message of the bot in these chats."""
        self.asleep_until = {}
        self.returned = set()
        """Those who asked for their seat back from a computer."""
        self.is_playing = False
        self.is_cut_off = False
        """The bot was removed, or the topic deleted."""
        self.is_rolled_back = False
        """The store went back in time during this game."""
        self._is_over = False
        self._news = asyncio.Event()
        self._waited = 0
        self._resting = {}
        self._haste = rng.choice([1, 5, 20, 20, 20])

    def _meet(self):
        self.group = self.telegram.group("Котики", *self.people, forum=self.rng.random() < 0.2)
        self.topic = self.group.topic("Игры") if self.group.is_forum else None

    @property
    def chats(self):
        return [self.group, *(person.chat for person in self.people)]

    @property
    def place(self):
        return self.topic or self.group

    def see(self, message):
        self.shown.append(message)
        self._waited = 0
        self._news.set()
        self._is_over |= self._ends_the_game(message)
        if _HANDS_OFF in message.text:
            for person in self._awake():
                if not (person.chat.started or person.chat.blocked):
                    person.say("/start")

    def _ends_the_game(self, message):
        is_last = message.text.startswith(CUP) or button_of(message, Action.NEW_GAME)
        return message.chat.id < 0 and bool(is_last)

    async def play(self):
        await self._gather()
        self.is_playing = True
        while not (self.is_cut_off or self._is_over):
            if choices := [each for person in self._awake() for each in self._choices(person)]:
                await self._act(*self.rng.choice(choices))
            else:
                await self._wait_for_news()
        self.is_playing = False

    async def _wait_for_news(self):
        self._news.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(_GLANCE_SECONDS):
                await self._news.wait()
                return
        self._lose_patience()

    def _lose_patience(self):
        # Summed up rather than read off a clock, so that a busy machine gets more time.
        self._waited += _GLANCE_SECONDS
        if self._waited > PATIENCE:
            raise TimeoutError(f"nothing happens in:\n{self.chats[0]}")

    async def _gather(self):
        host, *guests = self.people
        for person in self.people:
            if self._in_group[person.id] < 1:
                find_welcome = partial(person.chat.find, where=_has_buttons)
                await self._ask(person, "/start", None, find_welcome)
        find_lobby = partial(self.group.find, where=lambda each: button_of(each, Action.START))
        lobby = await self._ask(host, f"/newgame {self.command}", self.place, find_lobby)
        for guest in guests:
            await self._insist(guest, lobby, button_of(lobby, Action.JOIN))
        await self._start(lobby)

    async def _start(self, lobby):
        host, *guests = self.people
        if not guests or self.rng.random() < 0.1:
            table_id = button_of(lobby, Action.START).split(":")[1]
            await self._insist(host, lobby, Action.ADD_COMPUTER.data(table_id, "easy", 0))
        await self._insist(host, lobby, button_of(lobby, Action.START))

    async def _ask(self, person, command, where, find_reply):
        said_at = -PATIENCE
        while not (reply := find_reply()):
            if time.monotonic() > said_at + 2 * _RETRY_SECONDS:
                person.say(command, where)
                said_at = time.monotonic()
            await self._wait_for_news()
        return reply

    async def _insist(self, person, message, data):
        while not (answer := await self.press(person, message, data)) or _TRY_AGAIN in answer.text:
            await self._wait_for_news()

    async def press(self, person, message, data):
        """The answer, or None if it was lost."""
        press = self._send(person, message, data)
        is_pending = True
        while is_pending:
            is_pending = press.update in self.telegram.updates.pending
            with suppress(TimeoutError):
                return await press.answered(within=_GLANCE_SECONDS)
            self._lose_patience()
        return None

    def _send(self, person, message, data):
        press = person.send_data(message, data)
        self.presses.append((person, data, press))
        if message.receiver:
            self.in_group_hands.add(press.id)
        return press

    async def _act(self, person, message, data):
        if data.startswith(Action.JOIN):
            self.returned.add(person.id)
        if self.rng.random() < 0.05:
            self._send(person, message, data)
        answer = await self.press(person, message, data)
        if answer is None or _TRY_AGAIN in answer.text:
            await self._wait_for_news()
            return
        # The other buttons are stale too, or someone else's. A refused Nope leaves a pass, and a
        # hand in the group is not redrawn after every press.
        if data.startswith(Action.SHARED):
            is_one = answer.text not in _NOT_MY_MOVE and not data.endswith(":pass")
        else:
            is_refused = answer.alert or answer.text in REFUSALS
            is_one = bool(message.receiver) or (is_refused and message.chat is person.chat)
        for spent in [data] if is_one else [button.data for button in message.buttons]:
            self._resting[person.id, spent] = time.monotonic() + _RETRY_SECONDS

    def _awake(self):
        living = [person for person in self.people if not person.chat.deactivated]
        return [p for p in living if self.asleep_until.get(p.id, 0) < time.monotonic()]

    def _chats_looked_at(self, person):
        chats = [] if person.chat.blocked else [person.chat]
        is_looking = person.chat.blocked or self.rng.random() < self._in_group[person.id]
        return [*chats, self.group] if self.group.has(person) and is_looking else chats

    def _choices(self, person):
        """One button from each message that has something for this person to press."""
        now = time.monotonic()
        for message, offered in self._in_sight(person):
            if fresh := [data for data in offered if self._resting.get((person.id, data), 0) < now]:
                yield person, message, self.rng.choice(fresh)

    def _in_sight(self, person):
        for chat in self._chats_looked_at(person):
            own = self.group.ephemeral.of(person) if chat is self.group else []
            if hand := next(filter(game_buttons, reversed(own)), None):
                yield hand, self._offered(hand)
            if message := chat.find(where=_has_something_to_press):
                yield message, self._offered(message)
                is_called = not hand and f'id={person.id}"' in message.html
                cards = button_of(message, Action.CARDS)
                if cards and (is_called or self.rng.random() < _IDLE_LOOK_SHARE):
                    yield message, [cards]

    def _offered(self, message):
        """Each button's data, as many times as it is likely."""
        # A start is refused while the server cannot show hands in the group.
        if way_on := button_of(message, Action.RESUME, Action.START):
            return [way_on]
        offered = [button.data for button in game_buttons(message)]
        if any(b.style == "danger" and b.data.endswith(":nope") for b in game_buttons(message)):
            offered += [data for data in offered if data.endswith((":nope", ":pass"))] * 20
        else:
            quick = [data for data in offered if data.endswith(_SHORTEST_WAY)]
            offered += quick * round(len(offered) * self._haste)
        return offered or [*filter(None, [button_of(message, Action.JOIN)])]
