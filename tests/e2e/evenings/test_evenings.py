"""`EVENINGS=50 pytest tests/e2e/evenings` tries more seeds. A failure prints the steps."""

import os

from tests.e2e.evenings.driver import Evening
from tests.e2e.evenings.rules import RULES, SITUATIONS, seen

STEPS = 100
FEWEST = int(os.environ.get("EVENINGS", "2"))


async def test_every_rule_holds_at_every_step_of_random_evenings(world):
    seen.clear()
    for seed in range(FEWEST + 10):
        evening = Evening(world, *await world.friends(4), seed)
        for _ in range(STEPS):
            step = await evening.step()
            print(seed, step.name, step.actor.first_name, step.choice, *step.answers)
            for rule in RULES:
                rule(evening.steps)
        if seed + 1 >= FEWEST and (+seen).keys() == SITUATIONS:
            return
    raise AssertionError(f"never met: {SITUATIONS - (+seen).keys()}")
