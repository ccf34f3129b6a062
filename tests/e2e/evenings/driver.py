"""Friends who join, leave, kick, ban, pause, change settings and ask for rematches at random."""

from dataclasses import dataclass, field
from random import Random

from bot.screens.actions import Action
from bot.tables.people import Chat
from bot.tables.stats.members import Member, Standing
from bot.tables.table import Table
from engine.kittens.cards import Card
from tests.faults.support import doctor
from tests.harness.rigging import move

MINUTE, HOUR = 60, 3600
# What people try, and how often, while there is no table, a lobby or a game.
WITHOUT_TABLE = {"again": 8, "newgame": 3, "set_pace": 2, "set_other": 1, "wait": 2, "ban": 1}
IN_LOBBY = {
    **{"join": 14, "start": 1, "leave": 2, "addbot": 1, "kick": 1, "ban": 1, "endgame": 1},
    **{"lobby_pace": 1, "keep_open": 1, "series": 2, "set_pace": 1, "set_other": 1, "wait": 2},
}
IN_GAME = {
    **{"explode": 12, "time_out": 3, "join": 4, "leave": 3, "kick": 2, "ban": 1, "endgame": 4},
    **{"pause": 2, "set_pace": 1, "set_other": 1, "remove_bot": 1, "wait": 1},
}


@dataclass
class Moment:
    """All that is stored at one time. `table` is the latest one, even if it has closed."""

    now: float
    table: Table | None
    chat: Chat
    standings: dict[tuple[int, str], Standing]
    messages: list


@dataclass
class Step:
    name: str
    actor: object
    before: Moment
    after: Moment = None
    choice: str | None = None
    """What was chosen, if the bot accepted it."""
    answers: list = field(default_factory=list)

    @property
    def same_table(self):
        """The table before and after, if it was open before."""
        old = self.before.table
        return (old, self.after.table) if old and not old.ending else (None, None)

    @property
    def new_messages(self):
        known = {message.id for message in self.before.messages}
        return [message for message in self.after.messages if message.id not in known]


def _is_present(table, person):
    return any(player.id == person.id and player.is_present for player in table.players)


class Evening:
    def __init__(self, world, group, people, seed):
        self.world, self.group, self.people, self.rng = world, group, people, Random(seed)
        self.admin = group.owner
        self.steps = []
        self._table = None

    async def step(self):
        before = self.steps[-1].after if self.steps else await self._moment()
        table = before.table if before.table and not before.table.ending else None
        weights = WITHOUT_TABLE if table is None else IN_LOBBY if table.is_lobby else IN_GAME
        if table and table.is_lobby and len(table.players) > 2 and not table.lobby.expected:
            weights = weights | {"join": 4, "start": 12}
        if table and table.is_paused:
            weights = weights | {"explode": 0, "time_out": 0, "resume": 8}
        if table and self._button(Action.STOP_VOTE, table.id):
            weights = weights | {"vote": 100}
        [name] = self.rng.choices([*weights], [*weights.values()])
        step = Step(name, self.rng.choice(self.people), before)
        await getattr(self, name)(step, table)
        await self.world.advance(5)  # Old copies of the table go after a moment.
        step.after = await self._moment()
        self.steps.append(step)
        return step

    async def newgame(self, step, table):
        await self._say(step, f"/newgame {self.rng.choice(['kittens'] * 4 + ['house', 'king'])}")

    async def again(self, step, table):
        if not await self._press(step, Action.AGAIN):
            step.name = "newgame"
            await self.newgame(step, table)

    async def join(self, step, table):
        absent = [each for each in self.people if not _is_present(table, each)]
        await self._say(step, "/join", self.rng.choice([*absent * 4, *self.people]))

    async def start(self, step, table):
        await self._say(step, "/startgame", self._host(table))

    async def leave(self, step, table):
        await self._say(step, "/leave")

    async def addbot(self, step, table):
        await self._say(step, "/addbot")

    async def pause(self, step, table):
        await self._say(step, "/pause", self._host(table))

    async def resume(self, step, table):
        await self._say(step, "/resume")

    async def endgame(self, step, table):
        await self._say(step, "/endgame", self.rng.choice([self.admin, self._host(table)]))

    async def vote(self, step, table):
        choice = self.rng.choice([*["agree"] * 6, "decline", "alone", "alone"])
        present = [each for each in self.people if _is_present(table, each)]
        step.actor = (
            self._host(table) if choice == "alone" else self.rng.choice(present or self.people)
        )
        await self._press(step, Action.STOP_VOTE, choice)

    async def kick(self, step, table):
        await self._say(step, "/kick", self.rng.choice([self.admin, self._host(table)]))
        await self._press(step, Action.KICK)

    async def ban(self, step, table):
        """They are let back into the group at once."""
        victim, step.actor = self.rng.choice(self.people[1:]), self.admin
        self.group.remove(victim, by=self.admin)
        self.group.add(victim)
        step.choice = str(victim.id)

    async def remove_bot(self, step, table):
        step.actor = self.admin
        self.group.remove_bot()
        await self.world.settle()
        self.group.add_bot()

    async def set_pace(self, step, table):
        await self._say(step, "/settings", self.admin)
        await self._press(step, Action.SETTING, "pace")

    async def set_other(self, step, table):
        await self._say(step, "/settings", self.admin)
        await self._press(step, Action.SETTING, self.rng.choice(["absent", "language"]))

    async def lobby_pace(self, step, table):
        await self._press_in_panel(step, table, Action.PACE)

    async def keep_open(self, step, table):
        await self._press_in_panel(step, table, Action.KEEP_OPEN)

    async def series(self, step, table):
        await self._press_in_panel(step, table, Action.SERIES)

    async def wait(self, step, table):
        await self.world.advance(self.rng.choice([5 * MINUTE, 25 * MINUTE, 4 * HOUR]))

    async def time_out(self, step, table):
        await self.world.advance(table.timing.turn)

    async def explode(self, step, table):
        """Whoever's turn it is draws a kitten with an empty hand."""
        state = table.match.state
        if table.game != "kittens" or state.phase != "turn":
            return await self.time_out(step, table)

        def rig(stored):
            stored.match.state.hands[state.current] = []
            stored.match.state.deck.insert(0, Card.KITTEN)

        await doctor(self.world, table, rig)
        step.actor = self._person(table.players[state.current].id)
        return await move(self.world, step.actor, "draw")

    def _person(self, user_id):
        return next(person for person in self.people if person.id == user_id)

    def _host(self, table):
        return self._person(table.host.id) if table.host else self.admin

    async def _say(self, step, command, person=None):
        step.actor = person or step.actor
        await self.world.say(step.actor, command, self.group)

    def _button(self, action, word=None):
        """One of the newest message's buttons with this action, and this word in its data."""
        for message in reversed(self.group.bot_messages):
            parts = [(each, (each.data or "").split(":")) for each in message.buttons]
            if found := [
                each for each, data in parts if data[0] == action and word in (None, *data)
            ]:
                return message, self.rng.choice(found)
        return None

    async def _press(self, step, action, word=None):
        if found := self._button(action, word):
            answer = await self.world.press(step.actor, *found)
            step.answers.append(answer.text or "")
            step.choice = None if answer.alert else found[1].data.rpartition(":")[2]
        return found

    async def _press_in_panel(self, step, table, action):
        step.actor = self._host(table)
        await self._press(step, Action.PANEL, "more")
        step.choice = None
        await self._press(step, action)
        choice = step.choice
        await self._press(step, Action.PANEL, "")
        step.choice = choice

    async def _moment(self):
        records, standings = self.world.app.records, {}
        latest = await self.world.table(self.group)
        self._table = latest or (self._table and await self.world.reload(self._table))
        for person in self.people:
            member = await records.load(Member, Member.id_of(self.group.id, person.id))
            for game, standing in member.standings.items() if member else ():
                standings[person.id, game] = standing
        chat = await records.load(Chat, self.group.id) or Chat(id=self.group.id)
        return Moment(self.world.now(), self._table, chat, standings, self.group.bot_messages)
