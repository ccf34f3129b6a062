"""Friends in a group, who press only buttons that have reached them."""

import asyncio
import math
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from random import Random

from bench.rig.buttons import data_of, game_buttons, ticket_shown, way_to
from bench.rig.figures import Nope, Span
from bench.rig.group_seat import GroupSeat
from bench.rig.manner import Manner, counts_as_move, dice_for
from bench.rig.stored_game import StoredGame, read_game
from bench.rig.venue import LATENCY, Venue
from bot.playground.telegram import Answer, Change, Chat, Message, Person
from bot.playground.telegram.chats import Feed
from bot.screens.actions import Action
from bot.screens.frame import CUP
from engine.game import TIMEOUT, Move, Prompt, Ticket
from engine.kittens.moves import DRAW, NOPE
from tests.harness.world import NAMES

_MOST_MOVES_BEHIND = 3
_PATIENCE_SECONDS = 30
_GLANCE_SECONDS = 0.5
_HAND_SECONDS = 13


class Party:
    def __init__(self, venue: Venue, manner: Manner, seed: int) -> None:
        # No two tables share a name, which would flatter the bot's caches.
        self.people = [
            venue.telegram.person(f"{name} {seed}", started=False)
            for name in NAMES[: manner.people]
        ]
        self.group = venue.telegram.group(f"Котики {seed}", *self.people)
        self.manner, self.seed, self.rng = manner, seed, Random(seed)
        self.in_private = self.rng.sample(self.people, manner.people - manner.in_group)
        self._venue = venue
        self._figures = venue.figures if manner.is_timed else replace(venue.figures, began=math.inf)
        self._game: StoredGame
        self._pressed_at: dict[int, float] = {}
        """By seat."""
        self._group_seats = {person.id: GroupSeat(self.group, person) for person in self.people}
        self._move_due = time.monotonic() + self.rng.uniform(0, manner.pace)
        self._arrived_at: dict[int, dict[Ticket, float]] = {}
        """By chat: when the buttons for each ticket first came."""
        self._changed_at: dict[int, float] = defaultdict(float)
        self._undelivered: dict[int, Span] = {}
        """By decision: those that the group's table has yet to show."""
        self._news = asyncio.Event()

    @property
    def home(self) -> Chat:
        """Where the lobby and the result are looked for."""
        return self.group

    async def meet_the_bot(self) -> None:
        for person in self.in_private:
            await person.chat.wait_for(after=person.say("/start"), within=math.inf)
            if not self.manner.wants_pictures:
                page = await person.chat.wait_for(after=person.say("/settings"), within=math.inf)
                await self._press(person, page, Action.PERSONAL.data("pictures", 0))

    async def gather(self, game: str) -> Message:
        """From /newgame to a full lobby, which is returned."""
        host, *guests = self.people
        said = host.say(f"/newgame {game}", self.group)
        lobby = await self.group.wait_for(
            where=lambda message: data_of(message, Action.JOIN), after=said, within=math.inf
        )
        for guest in guests:
            await asyncio.sleep(self.rng.uniform(*self.manner.reaction))
            await self._press(guest, lobby, data_of(lobby, Action.JOIN))
        for _ in range(self.manner.computers):
            host.say(f"/addbot {self.manner.rivals}", self.group)
        return lobby

    async def deal(self, lobby: Message) -> str:
        """Returns the table's id."""
        table_id = data_of(lobby, Action.START).split(":")[1]
        while not await read_game(self._venue.records.store, table_id):
            await asyncio.sleep(self.rng.uniform(*self.manner.reaction))
            answer = await self._press(self.people[0], lobby, Action.START.data(table_id))
            assert not answer.alert, f"the game does not start: {answer.text}"
        return table_id

    async def play(self, table_id: str) -> Message:
        """Play the game out and return its result."""
        last = max(self.home.messages, key=lambda message: message.id, default=None)
        self._game = await self._read(table_id)
        for chat in (self.group, *(person.chat for person in self.people)):
            self._venue.watchers[chat.id] = self._watch
            self._arrived_at[chat.id] = {}
            for message in chat.bot_messages:
                self._watch(Change("sent", message))
        async with asyncio.TaskGroup() as tasks:
            chatter = tasks.create_task(self._chat())
            await self._follow(tasks)
            chatter.cancel()
        assert self._game.ending == "result", f"a table was closed: {self._game.ending}"
        result = await self.home.wait_for(CUP, after=last, within=math.inf)
        self._reached_the_table(math.inf)
        return result

    async def _follow(self, tasks: asyncio.TaskGroup) -> None:
        """Gives each of the game's prompts to its person, until the game ends."""
        game, figures = self._game, self._figures
        deciding: dict[Prompt, asyncio.Task[None]] = {}
        whole, window, decision = Span(game.moved_at), Span(0, 0), None
        while True:
            prompts = game.prompts
            if decision != (decision := prompts[0].ticket.decision if prompts else None):
                window.ended = min(window.ended, game.moved_at)
                if prompts and prompts[0].is_window:
                    figures.open_windows.append(window := Span(game.moved_at))
                if decision is not None and self.manner.is_timed:
                    self._expect_on_the_table(decision)
            for outdated in deciding.keys() - prompts:
                deciding.pop(outdated).cancel()
            if game.ending:
                break
            for prompt in prompts:
                is_idle = prompt not in deciding or deciding[prompt].done()
                if is_idle and prompt.seat in game.people:
                    deciding[prompt] = tasks.create_task(self._decide(game, prompt, tasks))
            with suppress(TimeoutError):
                async with asyncio.timeout(_GLANCE_SECONDS):
                    await self._news.wait()
            self._news.clear()
            known = len(game.moves)
            game = self._game = await self._read(game.table_id, game)
            if not window.ended > time.monotonic():
                figures.timeouts += sum(move == TIMEOUT for _, move in game.moves[known:])
        figures.games.append(replace(whole, ended=game.moved_at))

    async def _decide(self, game: StoredGame, prompt: Prompt, tasks: asyncio.TaskGroup) -> None:
        rng = dice_for(game, prompt, self.seed)
        move = self.manner.choose(game, prompt, rng)
        if move is None:
            await asyncio.Event().wait()
        elif move == NOPE:
            # Whoever sees the card reaches for the button, not knowing if the window has closed.
            await asyncio.shield(tasks.create_task(self._nope(game, prompt, rng)))
        else:
            await self._move(game, prompt, move, rng, tasks)

    async def _move(
        self, game: StoredGame, prompt: Prompt, move: Move, rng: Random, tasks: asyncio.TaskGroup
    ) -> None:
        person, chat = self._seat(game, prompt)
        if chat is self.group and game.rules.key != "house" and not prompt.is_window:
            message = await self._open_hand(game, prompt, move, person, tasks)
            feed: Feed = self.group.seen_by(person)
        else:
            message, feed = await self._see(game, prompt, chat), chat
        is_move = counts_as_move(game, prompt, move)
        not_before = self._move_due - time.monotonic() if is_move else 0
        await asyncio.sleep(max(self.manner.pause(prompt, move, rng), not_before))
        while (
            button := way_to(move, game_buttons(message, game.table_id), rng)
        ).action == Action.MENU:
            await asyncio.shield(tasks.create_task(self._press(person, message, button.data)))
            message = await feed.wait_for(
                where=lambda new, old=message: (
                    ticket_shown(new, game.table_id) == prompt.ticket
                    and new.receiver == old.receiver
                    and new.keyboard != old.keyboard
                ),
                within=math.inf,
            )
            await asyncio.sleep(rng.uniform(*self.manner.reaction))

        async def press() -> None:
            self._pressed_at[prompt.seat] = time.monotonic()
            await self._press(person, message, button.data)
            if await self._has_moved(game, prompt) and is_move:
                self._count_move()

        # A press that has been made is timed to its answer, even if the decision is overtaken.
        await asyncio.shield(tasks.create_task(press()))

    async def _open_hand(
        self, game: StoredGame, prompt: Prompt, move: Move, person: Person, tasks: asyncio.TaskGroup
    ) -> Message:
        """Their hand in the group. They ask for it unless one is open."""
        seat = self._group_seats[person.id]
        while not (table := await seat.cue(game, prompt, move)).receiver:
            await asyncio.sleep(self.rng.uniform(*self.manner.reaction))
            self._figures.hands.append(wait := Span(time.monotonic()))
            asking = tasks.create_task(self._press(person, table, data_of(table, Action.CARDS)))
            try:
                await asyncio.shield(asking)
                await self.group.changed.until(lambda: seat.hand, _HAND_SECONDS)
            except TimeoutError:
                self._figures.missed_hands += 1
            finally:
                wait.ended = seat.hand_came_at if seat.hand else time.monotonic()
        return table

    async def _nope(self, game: StoredGame, prompt: Prompt, rng: Random) -> None:
        person, chat = self._seat(game, prompt)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                message = await self._see(game, prompt, chat)
        except TimeoutError:
            message = None
        buttons = game_buttons(message, game.table_id) if message else []
        wanted = [b for b in buttons if b.code == NOPE.code and b.ticket[0] == prompt.ticket[0]]
        if message and wanted:
            await asyncio.sleep(self.manner.pause(prompt, NOPE, rng))
            self._pressed_at[prompt.seat] = time.monotonic()
            await self._press(person, message, wanted[0].data)
        since = (await self._read(game.table_id)).moves[len(game.moves) :]
        closer = next((each for each in since if each[1].verb not in ("pass", "timeout")), None)
        if closer == (prompt.seat, NOPE):
            self._count_move()
            self._figures.nopes[Nope.ACCEPTED] += 1
        elif closer and closer[1] == NOPE:
            self._figures.nopes[Nope.BEATEN] += 1
        else:
            self._figures.nopes[Nope.REFUSED if wanted else Nope.UNSEEN] += 1
        self._news.set()

    async def _has_moved(self, game: StoredGame, prompt: Prompt) -> bool:
        since = (await self._read(game.table_id)).moves[len(game.moves) :]
        self._news.set()
        return any(seat == prompt.seat and move != TIMEOUT for seat, move in since)

    def _seat(self, game: StoredGame, prompt: Prompt) -> tuple[Person, Chat]:
        person = next(each for each in self.people if each.id == game.people[prompt.seat])
        has_hand = person in self.in_private and game.rules.key != "house"
        return person, person.chat if has_hand else self.group

    async def _see(self, game: StoredGame, prompt: Prompt, chat: Chat) -> Message:
        """The message with this prompt's buttons, or with later ones, once it is there."""
        wait = Span(self._caused_at(game))
        if self.manner.is_timed:
            (self._figures.windows if prompt.is_window else self._figures.turns).append(wait)
        # A hand's Draw carries the decision that began the turn, so alone it cannot be dated.
        is_undated = chat is not self.group and game.seen_by(prompt.seat)[0].moves == [DRAW]

        def is_current(message: Message) -> bool:
            if is_undated and self._changed_at[chat.id] > game.moved_at:
                return any(each.code == DRAW.code for each in game_buttons(message, game.table_id))
            return ticket_shown(message, game.table_id) >= prompt.ticket

        try:
            message = await chat.wait_for(where=is_current, within=math.inf)
            first_shown_at = self._arrived_at[chat.id][ticket_shown(message, game.table_id)]
            wait.ended = max(
                wait.began, self._changed_at[chat.id] if is_undated else first_shown_at
            )
            return message
        finally:
            wait.ended = min(wait.ended, time.monotonic())

    def _caused_at(self, game: StoredGame) -> float:
        """When the latest move was pressed or, if the bot made it, made."""
        if game.moves and game.moves[-1][1] != TIMEOUT:
            return min(self._pressed_at.get(game.moves[-1][0], math.inf), game.moved_at)
        return game.moved_at

    async def _read(self, table_id: str, known: StoredGame | None = None) -> StoredGame:
        game = await read_game(self._venue.records.store, table_id, known)
        assert game, "the game has not begun"
        return game

    async def _chat(self) -> None:
        while self.manner.chatter:
            await asyncio.sleep(self.manner.chatter)
            self.rng.choice(self.people).say("ха-ха, ну и ход", self.group)

    def _count_move(self) -> None:
        now, pace = time.monotonic(), self.manner.pace
        # A table that has been held up makes up for it, so the load stays what was asked for.
        self._move_due = max(self._move_due, now - _MOST_MOVES_BEHIND * pace)
        self._move_due += pace * self.rng.uniform(0.5, 1.5)
        if self._figures.covers(now):
            self._figures.moves[self.group.id] += 1

    async def _press(self, person: Person, message: Message, data: str) -> Answer:
        press, figures = person.send_data(message, data), self._figures
        answer, update = await press.answered(_PATIENCE_SECONDS), press.update
        if figures.covers(update.created_at) and update.handed_out_at:
            figures.handling.append(answer.at - update.handed_out_at - LATENCY)
            figures.answering.append(answer.at - update.created_at)
            figures.sent_to_private += bool(answer.url)
        return answer

    def _expect_on_the_table(self, decision: int) -> None:
        wait = Span(self._caused_at(self._game))
        self._figures.tables.append(wait)
        shown = [
            at for ticket, at in self._arrived_at[self.group.id].items() if ticket[0] >= decision
        ]
        if shown:
            wait.ended = max(wait.began, min(shown))
        else:
            self._undelivered[decision] = wait

    def _reached_the_table(self, shown: float) -> None:
        """An edition that has arrived also tells what the skipped ones before it would have."""
        for decision in [each for each in self._undelivered if each <= shown]:
            self._undelivered.pop(decision).ended = time.monotonic()

    def _watch(self, change: Change) -> None:
        message = change.message
        if change.kind == "deleted" or not message.sender.is_bot:
            return
        if message.receiver:
            if change.kind == "sent":
                self._group_seats[message.receiver.id].hand_came_at = time.monotonic()
            return
        if data_of(message, Action.CARDS):
            for seat in self._group_seats.values():
                seat.table_changed_at = time.monotonic()
        ticket = ticket_shown(message, self._game.table_id)
        self._arrived_at[message.chat.id].setdefault(ticket, time.monotonic())
        self._changed_at[message.chat.id] = time.monotonic()
        if message.chat is self.group:
            self._reached_the_table(ticket.decision)
        else:
            self._figures.sent_to_private += change.kind == "sent"
        self._news.set()
