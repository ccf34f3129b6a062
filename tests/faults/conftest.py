import pytest

from tests.harness.process import ForkedBot


@pytest.fixture
async def hand_over(world, tmp_path):
    """Stops the world's bot and starts the real command on its store."""
    started = []

    async def start():
        await world.stop()
        started.append(ForkedBot(world.telegram, tmp_path, **world.settings))
        await started[-1].start()
        await started[-1].says("now sends the messages", within=60)
        # Until it polls, an update could be handed to the poll that the stopped bot left open.
        nothing = world.telegram.push({})
        await world.telegram.until(lambda: nothing.confirmed)
        return started[-1]

    yield start
    for bot in started:
        await bot.kill()
