"""The messages around the table: the start, the rare moments and the result."""

from collections.abc import Iterator, Sequence

from bot.screens.cat_house.naming import HouseScene, who
from bot.screens.cat_house.news import arrival, end_card
from bot.screens.screen import Screen
from bot.screens.variety import any_line
from bot.text.names import together
from bot.text.words import Html, join, lines, paragraphs
from engine.cat_house.board import Variant
from engine.cat_house.events import CameHome, HouseEvent, Hurt, Walked, Woken
from engine.cat_house.runs import STRIKE, runs
from engine.cat_house.state import Cat, Status
from engine.game import Outcome, Seat

BIG_POT = 8


def opening(scene: HouseScene) -> Screen:
    words, variants = scene.words, scene.view.position.variants
    switched_on = [
        words(
            "house-opening-variant",
            variant=words(f"house-option-{variant}"),
            about=words(f"house-option-{variant}-about"),
        )
        for variant in variants
    ]
    goal = "lives" if Variant.LIVES in variants else "points"
    return Screen(text=paragraphs(words("house-opening", goal=goal), lines(*switched_on)))


def moments(scene: HouseScene, events: Sequence[HouseEvent]) -> list[Screen]:
    """All of one move in one message."""
    told = lines(*_moments(scene, events))
    return [Screen(text=told)] if told else []


def _moments(scene: HouseScene, events: Sequence[HouseEvent]) -> Iterator[Html]:
    words = scene.words

    def joke(kind: str, seat: Seat) -> Html:
        return any_line(words, f"house-joke-{kind}", "", 3 * scene.game_number + seat)

    for event in events:
        match event:
            case Walked(seat=seat, banked=pot) if pot >= BIG_POT:
                yield words(
                    "house-moment-nap", who=who(scene, seat), pot=pot, joke=joke("nap", seat)
                )
            case Woken(seat=seat, pot=pot) if pot >= BIG_POT:
                yield words(
                    "house-moment-woken", who=who(scene, seat), pot=pot, joke=joke("woken", seat)
                )
            case Hurt(seat=seat, lives=0):
                yield words("house-moment-out", who=who(scene, seat), joke=joke("out", seat))
            case CameHome(seat=seat):
                yield arrival(scene, event, who(scene, seat))
                if event.card is not None:
                    yield end_card(scene, seat)
    for run in runs(events):
        if len(run.rivals_hit) >= STRIKE:
            yield words(
                "house-moment-strike",
                who=who(scene, run.sender),
                victims=together(words, [who(scene, seat) for seat in run.rivals_hit]),
                joke=joke("strike", run.sender),
            )


def result(scene: HouseScene, outcome: Outcome) -> Screen:
    words, cats = scene.words, scene.view.position.cats
    seats = ranking(outcome)
    winners = together(words, [who(scene, seat) for seat in outcome.winners])
    # The game's last move gets no message of its own, so its card is turned over here.
    last = scene.news[-1] if scene.news else None
    card = None
    if isinstance(last, CameHome) and last.card is not None:
        card = end_card(scene, last.seat)
    return Screen(
        text=paragraphs(
            lines(
                words("house-result", who=winners, count=len(outcome.winners)),
                _why(scene, outcome.reason, cats[seats[0]], cats[seats[1]])
                or any_line(words, "house-joke-won", "", scene.game_number),
            ),
            lines(*(placing(scene, outcome, seat) for seat in seats)),
            card,
        )
    )


def ranking(outcome: Outcome) -> list[Seat]:
    return sorted(range(len(outcome.places)), key=lambda seat: outcome.places[seat])


def placing(scene: HouseScene, outcome: Outcome, seat: Seat) -> Html:
    words, cat = scene.words, scene.view.position.cats[seat]
    is_gone = cat.status in (Status.OUT, Status.LEFT)
    facts = [
        words("house-lives", lives=cat.lives) if cat.lives and not is_gone else None,
        words("house-points", points=cat.points),
        words("house-gone") if is_gone else None,
    ]
    return words(
        "house-result-cat",
        place=outcome.places[seat],
        who=who(scene, seat),
        facts=join(", ", facts),
    )


def _why(scene: HouseScene, reason: str, first: Cat, second: Cat) -> Html | None:
    """Said only where the numbers alone do not show it."""
    if reason != "all-home":
        return scene.words(f"house-result-{reason}")
    if first.lives != second.lives:
        return scene.words("house-result-by-lives")
    if first.points == second.points:
        return scene.words("house-result-later")
    return scene.words("house-result-by-points") if first.lives else None
