"""Each achievement is earned by its deed, and not by the nearest thing to it."""

import pytest

from engine.kittens.achievements import Achievement, earned
from tests.engine.kittens.rigged import Rigged
from tests.engine.kittens.test_story import steps_of

SAFE = "taco " * 8
IMPLODING, ZOMBIE = {"expansion": "imploding"}, {"expansion": "zombie"}
STREAKING = {"expansion": "streaking"}

# Hands with | between them, the deck, the state, the seat that earns it, the deed and a near miss.
DEEDS = {
    "own-trap": (
        *("defuse|", "kitten taco melon", {}, 0),
        *("draw hide.1 draw draw", "draw hide.0 draw"),
    ),
    "delivery": (
        *("defuse defuse||", "kitten taco kitten taco taco", {}, 0),
        *("draw hide.0 draw draw draw hide.0 draw", "draw hide.0 draw draw draw 2:leave"),
    ),
    "first-draw": ("bottom|", "kitten taco", {}, 0, "draw", "play.bottom draw"),
    "roulette": ("peek|", "taco kitten", {}, 0, "draw", "play.peek draw"),
    "nine-lives": (
        *("defuse defuse defuse|", "kitten taco", {"owed": 3}, 0),
        *("draw hide.0 draw hide.0 draw", "draw hide.0 draw"),
    ),
    "bare-paws": (
        *("|", "taco taco taco taco taco kitten", {}, 0),
        *("draw draw draw draw draw draw", "draw draw draw draw draw 1:leave"),
    ),
    "last-word": (
        *("skip nope taco|nope nope taco", SAFE, {}, 1),
        *("play.skip 1:nope 0:nope 1:nope", "play.skip 1:nope 0:nope 1:nope 0:leave"),
    ),
    "overtime": (
        *("attack attack|attack nope", SAFE, {"owed": 2}, 0),
        *("play.attack play.attack play.attack", "play.attack play.attack play.attack 1:nope"),
    ),
    "pickpocket": (
        *("taco taco favor|defuse", "taco kitten taco", {}, 0),
        *("pair.taco.1 draw draw", "favor.1 1:give.defuse draw draw"),
    ),
    "hoarder": ("taco " * 7 + "peek|", "kitten taco", {}, 0, "draw", "play.peek draw"),
    "event-horizon": (
        *("||", "imploding taco taco kitten", IMPLODING, 0),
        *("draw hide.1 draw draw", "draw hide.0 draw"),
    ),
    "comeback": (
        *("|zombie|", "kitten kitten taco taco", ZOMBIE, 0),
        *("draw draw hide.0 hide.2 draw draw draw", "draw draw hide.0 hide.2 draw draw 1:leave"),
    ),
    "smuggler": (
        *("streaking|", "kitten kitten taco", STREAKING, 0),
        *("draw draw", "draw 1:leave"),
    ),
    "hot-potato": (
        *("streaking taco|favor|", "kitten taco kitten kitten", STREAKING, 0),
        *("draw favor.0 0:give.kitten", "draw favor.0 0:give.streaking"),
    ),
}


@pytest.mark.parametrize("achievement", Achievement)
def test_the_deed_earns_it_and_a_near_miss_does_not(achievement):
    hands, deck, changes, seat, deed, miss = DEEDS[achievement]

    def earners(codes):
        found = earned(steps_of(Rigged(*hands.split("|"), deck=deck, **changes), codes))
        return [seat for seat, names in found.items() if achievement in names]

    assert earners(deed) == [seat]
    assert earners(miss) == []
