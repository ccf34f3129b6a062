"""What just happened, in as few lines as will tell it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bot.screens.cat_house.naming import (
    HouseScene,
    cell_number,
    length,
    mark,
    opens_pot,
    place,
    signed,
    who,
)
from bot.screens.words import Html, Words, lines, paragraphs
from engine.cat_house import events
from engine.cat_house.board import END_CARDS, HOME, SPECIAL
from engine.cat_house.events import HouseEvent
from engine.game import Seat

TURNS_SHOWN = 2
"""Updates merge when calls are short, so the turn before the last may not have been seen."""

Naming = Callable[[Seat], str]


def recent(scene: HouseScene, room: int) -> Html:
    """The latest turns that fit into `room` characters. In a squeeze, marks stand for names."""
    turns = _turns(scene.news)
    named = partial(who, scene)
    # Destinations take more rows of buttons, and the picture must stay in sight.
    most = 1 if scene.view.position.direction else TURNS_SHOWN
    for count, naming in ((most, named), (1, named), (1, mark)):
        told = paragraphs(*(lines(*_tell(scene, turn, naming)) for turn in turns[-count:]))
        if length(told) <= room:
            return told
    latest = list(_tell(scene, turns[-1], mark))
    while latest and length(lines(*latest)) > room:
        del latest[0]
    return lines(*latest)


def arrival(words: Words, event: events.CameHome, name: str) -> Html:
    last = "last" if event.is_last else "no"
    return words("house-news-home", who=name, place=event.order + 1, last=last)


def end_card(words: Words, card: int, points: int) -> Html:
    text = words("house-card", story=words(f"house-card-{card}"), points=signed(END_CARDS[card]))
    return text if points == END_CARDS[card] else words("house-card-cut", card=text, taken=-points)


def _turns(news: Sequence[HouseEvent]) -> list[list[HouseEvent]]:
    """Each begins with a cat's move and runs up to the next one."""
    turns: list[list[HouseEvent]] = [[]]
    for event in news:
        if isinstance(event, events.Walked | events.Slept):
            turns.append([])
        turns[-1].append(event)
    return turns


def _tell(scene: HouseScene, turn: list[HouseEvent], name: Naming) -> Iterator[Html]:
    """Passes, skips and Mama's steps come in long runs, so each kind gets one line."""
    words = scene.words
    last = {event.kind: event for event in turn}
    passed = [each for each in turn if isinstance(each, events.Disturbed) and not each.is_stop]
    for index, event in enumerate(turn):
        match event:
            case events.Skipped() if event is last[event.kind]:
                skips = Counter(each.seat for each in turn if isinstance(each, events.Skipped))
                names = [name(seat) + (f" ×{n}" if n > 1 else "") for seat, n in skips.items()]
                yield words("house-news-skipped", who=", ".join(names), count=len(names))
            case events.Disturbed(is_stop=False) if event is passed[0]:
                yield words("house-news-passed", who=", ".join(name(each.seat) for each in passed))
            case events.MamaMoved() if event is last[event.kind]:
                yield words("house-news-mama", cell=cell_number(event.cell))
            case events.Walked():
                yield from _walk(scene, event, turn[index + 1 : index + 2], name(event.seat))
            case _:
                yield from _event(words, event, name)


def _walk(
    scene: HouseScene, event: events.Walked, following: list[HouseEvent], name: str
) -> Iterator[Html]:
    words, cell = scene.words, event.cell
    if event.banked:
        yield words("house-news-banked", who=name, pot=event.banked)
    if cell == HOME:
        return
    walk = words("house-news-walked", who=name, cell=cell, to=place(words, cell))
    if cell not in SPECIAL or following == [events.Hurt(seat=event.seat, lives=0)]:
        yield walk
    elif opens_pot(scene.view.position, cell):
        yield words("house-news-nap", walk=walk)
    else:
        yield words("house-news-treat", walk=walk, cell=SPECIAL[cell])


def _event(words: Words, event: HouseEvent, name: Naming) -> Iterator[Html]:
    match event:
        case events.Paid():
            yield words("house-news-paid", who=name(event.seat))
        case events.HandedOver():
            yield words("house-news-handed-over", who=name(event.seat))
        case events.Slept():
            yield words("house-news-slept", who=name(event.seat), pot=event.pot)
        case events.Woken():
            yield words("house-news-woken", who=name(event.seat), pot=event.pot)
        case events.Fought():
            (low, loser), (high, winner) = sorted(
                zip(event.dice, (event.seat, event.rival), strict=True)
            )
            key = "house-news-fight-drawn" if low == high else "house-news-fight"
            yield words(key, winner=name(winner), loser=name(loser), high=high, low=low)
        case events.PairMoved():
            penny, peter = map(cell_number, event.cells)
            yield words("house-news-pair", penny=penny, peter=peter)
        case events.Caught():
            yield words("house-news-caught", who=name(event.seat))
        case events.Disturbed(is_stop=True):
            yield words(
                "house-news-fined", who=name(event.seat), fine=event.fine, skips=event.skips
            )
        case events.Petted():
            yield words("house-news-petted", who=name(event.seat))
        case events.Hurt():
            yield words("house-news-hurt", who=name(event.seat), lives=event.lives)
        case events.CameHome():
            yield arrival(words, event, name(event.seat))
            if event.card is not None:
                yield end_card(words, event.card, END_CARDS[event.card])
        case events.Left():
            yield words("house-news-left", who=name(event.seat))
