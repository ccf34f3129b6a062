import asyncio

from bot.owner.jobs import load_jobs
from tests.harness.waiting import eventually
from tests.harness.wording import words


async def at_rest(world):
    """As `World.settle`, with the owner's jobs done too."""
    async with asyncio.timeout(30):
        await world.settle()
        while (await world.app.records.transact(load_jobs)).jobs:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await world.settle()


async def looked(world, after=60):
    """Time passes, and the bot looks once more for anything to tell its owners."""
    world.skip(after)
    now = world.now()
    await eventually(lambda: world.app.owner.checks.looked_at >= now)
    await at_rest(world)


async def say(world, person, text, where=None):
    """The bot's new messages there."""
    said = person.say(text, where)
    await at_rest(world)
    return [message for message in (where or person.chat).bot_messages if message.id > said.id]


async def click(world, person, key, **values):
    answer = await world.click(person, person.chat, words(key, **values))
    await at_rest(world)
    return answer


async def invite(world, title="Новички", by=None):
    """A stranger adds the bot to a group."""
    host = by or world.telegram.person("Гость")
    group = world.telegram.group(title, host, with_bot=False)
    group.add_bot()
    await at_rest(world)
    return group, host


def texts(chat):
    return [message.text for message in chat.bot_messages if message.text]
