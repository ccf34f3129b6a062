"""What just happened, a line for each thing."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from bot.screens.cat_house.naming import HouseScene, opens_pot, place, signed
from bot.screens.variety import any_line
from bot.text.words import Html, Words
from engine.cat_house import events
from engine.cat_house.board import END_CARDS, FINE, HOME, SPECIAL
from engine.cat_house.events import HouseEvent
from engine.cat_house.state import Source
from engine.game import Seat

Naming = Callable[[Seat], str]


class Line(NamedTuple):
    text: Html
    is_minor: bool = False
    """The picture shows it too, or it changes no score."""
    victims: Sequence[Seat] = ()


def turns(news: Sequence[HouseEvent]) -> list[list[HouseEvent]]:
    """Each begins with a cat's move and runs up to the next one."""
    found: list[list[HouseEvent]] = [[]]
    for event in news:
        if isinstance(event, events.Walked | events.Slept):
            found.append([])
        found[-1].append(event)
    return found


def turns_since_move(news: Sequence[HouseEvent], seat: Seat | None) -> list[list[HouseEvent]]:
    """From the cat's own last move on."""
    found = turns(news)
    own = [
        index
        for index, turn in enumerate(found)
        if turn and isinstance(turn[0], events.Walked | events.Slept) and turn[0].seat == seat
    ]
    return found[own[-1] :] if own else found


def tell(scene: HouseScene, turn: list[HouseEvent], name: Naming) -> Iterator[Line]:
    """Passes, hugs and skips come in runs, so each kind gets one line."""
    words = scene.words
    last = {event.kind: event for event in turn}
    passed = [each for each in turn if isinstance(each, events.Disturbed) and not each.is_stop]
    caught = [each.seat for each in turn if isinstance(each, events.Caught)]
    mama_step = None
    for event, following in pairwise([*turn, None]):
        if not isinstance(event, events.Petted):
            mama_step = event if isinstance(event, events.MamaMoved) else None
        match event:
            case events.Skipped() if event is last[event.kind]:
                yield from _skips(scene, turn, name)
            case events.Disturbed(is_stop=False) if event is passed[0]:
                seats = [each.seat for each in passed]
                names = ", ".join(map(name, seats))
                yield Line(words("house-news-passed", who=names, count=len(seats)), victims=seats)
            case events.Caught() if event.seat == caught[0]:
                names = ", ".join(map(name, caught))
                yield Line(words("house-news-caught", who=names, count=len(caught)), victims=caught)
            case events.MamaMoved() if event is last[event.kind]:
                if not isinstance(following, events.Petted):
                    yield Line(words("house-news-mama", cell=event.cell), is_minor=True)
            case events.Petted() if mama_step:
                yield Line(words("house-news-visited", who=name(event.seat), cell=mama_step.cell))
            case events.PairMoved():
                penny, peter = event.cells
                yield Line(words("house-news-pair", penny=penny, peter=peter), is_minor=True)
            case events.Walked():
                yield from map(Line, _walk(scene, event, following, name(event.seat)))
            case events.CameHome():
                yield Line(arrival(scene, event, name(event.seat)))
                if event.card is not None:
                    yield Line(end_card(scene, event.seat))
            case _ if event and (text := _event(words, event, name)):
                yield Line(text, victims=_victims(event))


def has_just_skipped(scene: HouseScene, seat: Seat) -> bool:
    latest = turns(scene.news)[-1]
    return any(isinstance(event, events.Skipped) and event.seat == seat for event in latest)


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
    change, worth = cat.ledger[Source.CARD], END_CARDS[cat.card]
    if change == worth:
        return words("house-card", story=story, points=signed(change))
    return words("house-card-cut", story=story, taken=-change)


def _skips(scene: HouseScene, turn: list[HouseEvent], name: Naming) -> Iterator[Line]:
    """The cat that moves now is left out: the question says that its skip is over."""
    seats = [each.seat for each in turn if isinstance(each, events.Skipped)]
    skips = Counter(seat for seat in seats if seat != scene.view.position.turn)
    if names := [name(seat) + (f" ×{n}" if n > 1 else "") for seat, n in skips.items()]:
        yield Line(scene.words("house-news-skipped", who=", ".join(names)), is_minor=True)


def _walk(
    scene: HouseScene, event: events.Walked, following: HouseEvent | None, name: str
) -> Iterator[Html]:
    words, cell = scene.words, event.cell
    if event.banked:
        yield words("house-news-banked", who=name, pot=event.banked)
    if cell == HOME:
        return
    if cell not in SPECIAL or following == events.Hurt(seat=event.seat, lives=0):
        yield words("house-news-walked", who=name, cell=cell, to=place(words, cell))
    elif opens_pot(scene.view.position, cell):
        yield words("house-news-nap", who=name, cell=SPECIAL[cell])
    else:
        doing = any_line(words, f"house-treat-{SPECIAL[cell]}", "", scene.game_number + event.seat)
        yield words("house-news-treat", who=name, doing=doing)


def _event(words: Words, event: HouseEvent, name: Naming) -> Html | None:
    match event:
        case events.Paid():
            return words("house-news-paid", who=name(event.seat))
        case events.HandedOver():
            return words("house-news-handed-over", who=name(event.seat))
        case events.Slept():
            return words("house-news-slept", who=name(event.seat), pot=event.pot)
        case events.Woken():
            return words("house-news-woken", who=name(event.seat), pot=event.pot)
        case events.Fought():
            return _fight(words, event, name)
        case events.Disturbed(is_stop=True) if event.fine == FINE:
            return words("house-news-fined", who=name(event.seat), skips=event.skips)
        case events.Disturbed(is_stop=True):
            skips = FINE - event.fine
            return words("house-news-short", who=name(event.seat), fine=event.fine, skips=skips)
        case events.Petted():
            return words("house-news-petted", who=name(event.seat))
        case events.Hurt():
            return words("house-news-hurt", who=name(event.seat), lives=event.lives)
        case events.Left():
            return words("house-news-left", who=name(event.seat))
    return None


def _victims(event: HouseEvent) -> list[Seat]:
    if isinstance(event, events.Disturbed | events.Woken | events.Hurt):
        return [event.seat]
    return [event.rival] if isinstance(event, events.Fought) else []


def _fight(words: Words, event: events.Fought, name: Naming) -> Html:
    def beaten(seat: Seat) -> Html:
        key = "house-news-fight-spared" if seat in event.spared else "house-news-fight-lost"
        return words(key, who=name(seat))

    (low, loser), (high, winner) = sorted(zip(event.dice, (event.seat, event.rival), strict=True))
    first = beaten(winner) if low == high else words("house-news-fight-won", who=name(winner))
    return words("house-news-fight", high=high, low=low, first=first, second=beaten(loser))
