"""How a finished game went: its best moments, and where each cat's points came from."""

from collections.abc import Iterator

from bot.screens.cat_house.announcements import placing, ranking
from bot.screens.cat_house.naming import HouseScene, signed, who
from bot.screens.screen import Screen
from bot.text.words import Html, join, lines, paragraphs
from engine.cat_house.state import Source
from engine.cat_house.story import Story, TurningPoint
from engine.game import Seat


def recap(scene: HouseScene, story: Story) -> Screen:
    return Screen(
        text=paragraphs(
            scene.words("house-recap-title"),
            lines(*highlights(scene, story)),
            lines(*(_account(scene, story, seat) for seat in ranking(story.outcome))),
        )
    )


def highlights(scene: HouseScene, story: Story) -> Iterator[Html]:
    """The best first."""
    words = scene.words
    if (robbed := story.robbed_by_cards()) is not None:
        yield words("house-recap-robbed", who=who(scene, robbed))
    elif point := story.turning_point():
        yield _turning_point(scene, point)
    if waking := story.worst_waking():
        yield words("house-recap-woken", who=who(scene, waking.seat), pot=waking.pot)
    if nap := story.best_nap():
        yield words("house-recap-nap", who=who(scene, nap.seat), pot=nap.banked)


def _turning_point(scene: HouseScene, point: TurningPoint) -> Html:
    words, (seat, source, amount) = scene.words, point.swing
    cause = words(f"house-cause-{source or 'lives'}", who=who(scene, seat), points=signed(amount))
    return words("house-recap-turn", cause=cause, who=who(scene, point.winner))


def _account(scene: HouseScene, story: Story, seat: Seat) -> Html:
    cat = story.cats[seat]
    terms = [
        scene.words(f"house-source-{source}", points=signed(cat.ledger[source]))
        for source in Source
        if cat.ledger.get(source)
    ]
    return lines(placing(scene, story.outcome, seat), join(", ", terms))
