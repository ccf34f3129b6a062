"""Friends who came by a link, so that all they see and say is in their private chats."""

import asyncio
import math
import time
from itertools import count

from bench.rig.buttons import data_of
from bench.rig.figures import Span
from bench.rig.party import Party
from bot.playground.telegram import Chat, Message, Person
from bot.screens.actions import Action
from tests.harness.links import link_in


class LinkParty(Party):
    @property
    def home(self) -> Chat:
        return self.people[0].chat

    async def gather(self, game: str) -> Message:
        host, *guests = self.people
        said = host.say(f"/invite {game}")
        lobby = await self.home.wait_for(where=_is_lobby, after=said, within=math.inf)
        link = link_in(self.home)
        for guest in guests:
            await asyncio.sleep(self.rng.uniform(*self.manner.reaction))
            last = guest.chat.messages[-1]
            guest.open_link(link)
            await guest.chat.wait_for(where=_is_lobby, after=last, within=math.inf)
        return lobby

    def _expect_on_the_table(self, decision: int) -> None:
        """There is no table but in the hands."""

    async def _chat(self) -> None:
        await asyncio.sleep(self.rng.uniform(0, self.manner.chatter))
        async with asyncio.TaskGroup() as tasks:
            for number in count():
                speaker, *others = self.rng.sample(self.people, len(self.people))
                speaker.say(line := f"ха-ха, ну и ход ({number}, {self._game.table_id})")
                for other in others:
                    tasks.create_task(self._hear(other, line))
                await asyncio.sleep(self.manner.chatter)

    async def _hear(self, person: Person, line: str) -> None:
        self._figures.talk.append(wait := Span(time.monotonic()))
        try:
            await person.chat.wait_for(line, within=math.inf)
        finally:
            wait.ended = time.monotonic()


def _is_lobby(message: Message) -> bool:
    return bool(data_of(message, Action.START))
