"""Friends who share no group, and meet by a link."""

import re

from tests.harness.wording import words
from tests.harness.world import NAMES


def link_in(chat):
    """The newest link to a table that the chat shows in a text."""
    found = (re.search(r"https://t\.me/\w+\?start=play-\S+", each.text) for each in chat.messages)
    return [link[0] for link in found if link][-1]


async def follow(world, person, link):
    """Returns the last message of their chat."""
    person.open_link(link)
    await world.settle()
    return person.chat.messages[-1]


def strangers(world, count):
    """People who have never written to the bot."""
    return [world.telegram.person(name, started=False) for name in NAMES[:count]]


async def link_lobby(world, count, game="kittens"):
    """The people, the host first, and their link."""
    people = strangers(world, count)
    await world.say(people[0], f"/invite {game}")
    link = link_in(people[0].chat)
    for guest in people[1:]:
        await follow(world, guest, link)
    return people, link


async def link_game(world, count, game="kittens"):
    people, link = await link_lobby(world, count, game)
    await world.click(people[0], people[0].chat, words("button-start"))
    return people, link
