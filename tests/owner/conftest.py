import pytest


@pytest.fixture
async def owner(world, telegram):
    """Someone who has talked to the bot, and then became its owner."""
    owner = telegram.person("Хозяйка")
    await world.say(owner, "/start")
    await world.restart(owner_id=str(owner.id))
    return owner
