"""Friends who came by a link. The host never blocks the bot, so somebody sees the end."""

from functools import partial

from bot.screens.actions import Action
from tests.chaos.mishaps import talk
from tests.chaos.party import Party, button_of
from tests.harness.links import link_in
from tests.harness.players import CUP


def _find_lobby(person):
    return person.chat.find(where=lambda message: button_of(message, Action.START))


class LinkParty(Party):
    def _meet(self):
        self.group = self.topic = None

    @property
    def chats(self):
        return [person.chat for person in self.people]

    def _ends_the_game(self, message):
        is_closing = self.is_playing and len(message.buttons) == 1
        return message.chat is self.people[0].chat and bool(
            message.text.startswith(CUP) or (is_closing and button_of(message, Action.AGAIN))
        )

    async def _gather(self):
        host, *guests = self.people
        lobby = await self._ask(host, f"/invite {self.command}", None, partial(_find_lobby, host))
        payload = link_in(host.chat).partition("start=")[2]
        for guest in guests:
            await self._ask(guest, f"/start {payload}", None, partial(_find_lobby, guest))
        await self._start(lobby)
        await talk(self, host)

    def _chats_looked_at(self, person):
        return [] if person.chat.blocked else [person.chat]
