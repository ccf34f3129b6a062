import pytest

from tests.harness.haste import haste, quick_takeover  # noqa: F401


@pytest.fixture
async def owner(world, telegram):
    """Someone who has talked to the bot, and then became its owner.

    The loss is accepted, or every test would begin with a warning of its temporary folder.
    """
    owner = telegram.person("Хозяйка")
    await world.say(owner, "/start")
    await world.restart(owner_id=str(owner.id), accept_data_loss=True)
    return owner
