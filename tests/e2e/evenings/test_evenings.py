"""`EVENINGS=20 pytest tests/e2e/evenings` runs 20 sets of seeds. A failure prints the steps."""

import os

import pytest

from tests.e2e.evenings.driver import Evening
from tests.e2e.evenings.rules import RULES, SITUATIONS, seen

STEPS, SEEDS, MOST_TIMEOUTS = 100, 12, 100


@pytest.mark.parametrize("batch", range(int(os.environ.get("EVENINGS", "1"))))
async def test_every_rule_holds_at_every_step_of_random_evenings(world, batch):
    """It goes on to the next seed until the rules have met every situation."""
    seen.clear()
    for seed in range(batch * SEEDS, (batch + 1) * SEEDS):
        evening = Evening(world, *await world.friends(4), seed)
        for _ in range(STEPS):
            step = await evening.step()
            print(seed, step.name, step.actor.first_name, step.choice, *step.answers)
            for rule in RULES:
                rule(evening.steps)
        await time_alone_ends_the_table(world, evening.group)
        if (+seen).keys() == SITUATIONS:
            return
    pytest.fail(f"never met: {SITUATIONS - (+seen).keys()}")


async def time_alone_ends_the_table(world, group):
    for _ in range(MOST_TIMEOUTS):
        if (table := await world.table(group)) is None:
            return
        is_running = table.is_playing and not table.is_paused
        await world.advance(table.timing.turn if is_running else table.closing_time - world.now())
    pytest.fail(f"the table is stuck:\n{group}")
