"""What has happened since the cat to move last moved, a sentence for each thing."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto
from itertools import pairwise
from typing import NamedTuple

from bot.screens.cat_house.naming import HouseScene, opens_pot, signed
from bot.screens.variety import any_line
from bot.text.names import together
from bot.text.words import Html, join
from engine.cat_house import events
from engine.cat_house.board import END_CARDS, FINE, HOME, SPECIAL
from engine.cat_house.events import HouseEvent
from engine.cat_house.state import Source
from engine.game import Seat

Turn = list[HouseEvent]


class Weight(IntEnum):
    """Lines get room in this order."""

    SCORE = auto()
    """The cause of a change in points or lives."""
    HIT = auto()
    DICE = auto()
    DETAIL = auto()


class Line(NamedTuple):
    text: Html
    weight: Weight
    seats: Sequence[Seat] = ()
    """Whom it is about."""


def turns(news: Sequence[HouseEvent]) -> list[Turn]:
    """Each runs from a cat's ransom or roll up to the next one, so it has the skips that follow."""
    found: list[Turn] = [[]]
    for before, event in zip([None, *news], news, strict=False):
        if isinstance(event, events.Paid | events.Rolled) and not isinstance(before, events.Paid):
            found.append([])
        found[-1].append(event)
    return found


def recent_turns(scene: HouseScene) -> list[Turn]:
    """From the last finished move of the cat that is to move now."""
    found, mover = turns(scene.news), scene.view.position.turn
    if mover is None:
        return found[-1:]
    own = [
        index
        for index, turn in enumerate(found)
        if any(isinstance(e, events.Walked | events.Slept) and e.seat == mover for e in turn)
    ]
    return found[own[-1] :] if own else found


def last_hit(scene: HouseScene) -> list[Seat]:
    """Whom the children hit in the latest turn."""
    turn = turns(scene.news)[-1]
    ran = [index for index, event in enumerate(turn) if isinstance(event, events.PairMoved)]
    hits = events.Caught | events.Disturbed | events.Hurt
    return sorted({e.seat for e in turn[ran[0] :] if isinstance(e, hits)}) if ran else []


def tell(scene: HouseScene, turn: Turn) -> Iterator[Line]:
    """In the order in which it happened. Cats that fared alike share a line."""
    for event, following in pairwise([*turn, None]):
        match event:
            case events.Walked():
                yield from _walk(scene, event, following)
            case events.PairMoved():
                yield from _run(scene, event, turn)
            case events.Skipped() if event is _skips(turn)[-1]:
                yield from _skipped(scene, turn)
            case events.CameHome():
                yield Line(_finish(scene, event), Weight.SCORE, [event.seat])
            case events.Fought():
                yield Line(_fight(scene, event), Weight.SCORE, [event.seat, event.rival])
            case events.Disturbed(is_stop=True):
                yield Line(
                    _fine(scene, event), Weight.SCORE if event.fine else Weight.HIT, [event.seat]
                )
            case _ if event:
                yield from _simple(scene, event)


def arrival(scene: HouseScene, event: events.CameHome, name: str) -> Html:
    ledger = scene.view.position.cats[event.seat].ledger
    if not event.is_last:
        return scene.words("house-news-home", who=name, bonus=ledger.get(Source.ARRIVAL, 0))
    if Source.ARRIVAL in ledger:
        return scene.words("house-news-home-even", who=name)
    return scene.words("house-news-home-last", who=name, taken=-ledger.get(Source.LAST, 0))


def end_card(scene: HouseScene, seat: Seat) -> Html:
    """A cat's open card, with what it really gave or took."""
    words, cat = scene.words, scene.view.position.cats[seat]
    assert cat.card is not None
    story = any_line(words, f"house-card-{cat.card}", "", scene.game_number)
    name, change, worth = scene.names[seat], cat.ledger[Source.CARD], END_CARDS[cat.card]
    if change == worth:
        return words("house-card", story=story, who=name, points=signed(change))
    return words("house-card-cut", story=story, who=name, taken=-change)


def _finish(scene: HouseScene, event: events.CameHome) -> Html:
    """Without the card's story, which has a message of its own."""
    change = scene.view.position.cats[event.seat].ledger.get(Source.CARD)
    card = scene.words("house-news-card", points=signed(change)) if change else None
    return join(". ", [arrival(scene, event, scene.names[event.seat]), card])


def _walk(scene: HouseScene, event: events.Walked, following: HouseEvent | None) -> Iterator[Line]:
    words, cell, name, seats = scene.words, event.cell, scene.names[event.seat], [event.seat]
    if event.banked:
        yield Line(words("house-news-banked", who=name, pot=event.banked), Weight.SCORE, seats)
    if cell == HOME:
        return
    if cell not in SPECIAL or following == events.Hurt(seat=event.seat, lives=0):
        yield Line(words("house-news-walked", who=name, cell=cell), Weight.DETAIL, seats)
    elif opens_pot(scene.view.position, cell):
        yield Line(words("house-news-nap", who=name, cell=SPECIAL[cell]), Weight.HIT, seats)
    else:
        done = any_line(words, f"house-treat-{SPECIAL[cell]}", "", scene.game_number + event.seat)
        yield Line(words("house-news-treat", who=name, done=done), Weight.SCORE, seats)


def _run(scene: HouseScene, event: events.PairMoved, turn: Turn) -> Iterator[Line]:
    """Its dice, and the hits that cost no points."""
    words, position = scene.words, scene.view.position
    latest = [each for each in scene.news if isinstance(each, events.PairMoved)][-1]
    if event is latest and position.pair_dice:
        penny, peter = position.pair_dice
        yield Line(words("house-news-dice", penny=penny, peter=peter), Weight.DICE)
    scared = [each for each in turn if isinstance(each, events.Disturbed) and not each.is_stop]
    caught = [each.seat for each in turn if isinstance(each, events.Caught)]
    freed = [seat for seat in caught if seat == position.turn and not position.cats[seat].is_caught]
    groups = {
        "caught": [seat for seat in caught if seat not in freed],
        "caught-before": freed,
        "scared": [each.seat for each in scared if _skips_owed(scene, each) == 1],
        "scared-before": [each.seat for each in scared if _skips_owed(scene, each) != 1],
    }
    for kind, seats in groups.items():
        if seats:
            text = words(f"house-news-{kind}", who=_names(scene, seats), count=len(seats))
            yield Line(text, Weight.HIT, seats)


def _skips_owed(scene: HouseScene, event: events.Disturbed) -> int:
    """What the cat has yet to skip for this, as of now."""
    own = [e for e in scene.news if isinstance(e, events.Disturbed) and e.seat == event.seat]
    return scene.view.position.cats[event.seat].skips if event is own[-1] else 0


def _fine(scene: HouseScene, event: events.Disturbed) -> Html:
    name, skips = scene.names[event.seat], _skips_owed(scene, event)
    if event.fine == FINE:
        return scene.words("house-news-fined", who=name, skips=skips)
    return scene.words("house-news-short", who=name, fine=event.fine, skips=skips)


def _skips(turn: Turn) -> list[events.Skipped]:
    return [event for event in turn if isinstance(event, events.Skipped)]


def _skipped(scene: HouseScene, turn: Turn) -> Iterator[Line]:
    """The cat to move is left out: its skip is over, and would read as this turn's."""
    mover = scene.view.position.turn
    if seats := [*dict.fromkeys(each.seat for each in _skips(turn) if each.seat != mover)]:
        text = scene.words("house-news-skipped", who=_names(scene, seats), count=len(seats))
        yield Line(text, Weight.DETAIL, seats)


def _simple(scene: HouseScene, event: HouseEvent) -> Iterator[Line]:
    values: dict[str, int] = {}
    match event:
        case events.Paid() | events.Petted() | events.Left():
            weight = Weight.SCORE
        case events.Hurt() if event.lives == scene.view.position.cats[event.seat].lives:
            weight, values = Weight.SCORE, {"lives": event.lives}
        case events.Slept() | events.Woken():
            weight, values = Weight.HIT, {"pot": event.pot}
        case _:
            return
    text = scene.words(f"house-news-{event.kind}", who=scene.names[event.seat], **values)
    yield Line(text, weight, [event.seat])


def _fight(scene: HouseScene, event: events.Fought) -> Html:
    def fared(seat: Seat, die: int) -> Html:
        beaten = "spared" if seat in event.spared else "lost"
        outcome = "won" if die > min(event.dice) else beaten
        return scene.words(f"house-news-fight-{outcome}", who=scene.names[seat])

    (low, loser), (high, winner) = sorted(zip(event.dice, (event.seat, event.rival), strict=True))
    first, second = fared(winner, high), fared(loser, low)
    return scene.words("house-news-fight", high=high, low=low, first=first, second=second)


def _names(scene: HouseScene, seats: Sequence[Seat]) -> str:
    return together(scene.words, [scene.names[seat] for seat in seats])
