"""The messages around the table: the start, a cat's arrival or fall, and the result."""

from collections.abc import Sequence

from bot.screens.cat_house.naming import HouseScene, mark, signed, who
from bot.screens.cat_house.news import arrival, end_card
from bot.screens.screen import Screen
from bot.screens.words import Html, join, lines, paragraphs
from engine.cat_house.board import END_CARDS, LAST_PENALTY, Variant
from engine.cat_house.events import CameHome, HouseEvent, Hurt, Opened
from engine.cat_house.state import Cat, Source, Status
from engine.game import Outcome, Seat


def opening(scene: HouseScene) -> Screen:
    words, variants = scene.words, scene.view.position.variants
    switched_on = [
        words(
            "house-opening-variant",
            name=words(f"house-option-{variant}"),
            about=words(f"house-option-{variant}-about"),
        )
        for variant in variants
    ]
    start = [_first_roll(scene, event) for event in scene.news if isinstance(event, Opened)]
    goal = "lives" if Variant.LIVES in variants else "points"
    return Screen(text=paragraphs(words("house-opening", goal=goal), lines(*switched_on), *start))


def _first_roll(scene: HouseScene, event: Opened) -> Html:
    first, *rerolls = (
        ", ".join(f"{mark(seat)} {die}" for seat, die in dice.items()) for dice in event.rolls
    )
    return lines(
        scene.words("house-opening-roll", dice=first),
        *(scene.words("house-opening-reroll", dice=dice) for dice in rerolls),
        scene.words("house-opening-first", who=who(scene, event.seat)),
    )


def moments(scene: HouseScene, events: Sequence[HouseEvent]) -> list[Screen]:
    words, told = scene.words, []
    for event in events:
        if isinstance(event, CameHome):
            told.append(arrival(words, event, who(scene, event.seat)))
            if event.card is not None:
                told.append(end_card(words, event.card, END_CARDS[event.card]))
        elif isinstance(event, Hurt) and not event.lives:
            told.append(words("house-news-hurt", who=who(scene, event.seat), lives=0))
    return [Screen(text=lines(*told))] if told else []


def result(scene: HouseScene, outcome: Outcome) -> Screen:
    words, cats = scene.words, scene.view.position.cats
    ranking = sorted(range(len(cats)), key=lambda seat: outcome.places[seat])
    winners = ", ".join(who(scene, seat) for seat in outcome.winners)
    headline = words("house-result", who=winners, count=len(outcome.winners))
    return Screen(
        text=paragraphs(
            lines(headline, _why(scene, outcome.reason, cats[ranking[0]], cats[ranking[1]])),
            *(_account(scene, seat, outcome.places[seat]) for seat in ranking),
            words("house-result-floor") if any(map(_was_spared, cats)) else None,
        )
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


def _was_spared(cat: Cat) -> bool:
    """Whether its sum shows less than the penalty for being last, or than its card says."""
    is_card_cut = cat.card is not None and cat.ledger[Source.CARD] != END_CARDS[cat.card]
    return is_card_cut or cat.ledger.get(Source.LAST, -LAST_PENALTY) != -LAST_PENALTY


def _account(scene: HouseScene, seat: Seat, place: int) -> Html:
    words, position = scene.words, scene.view.position
    cat, name = position.cats[seat], who(scene, seat)
    is_gone = cat.status in (Status.OUT, Status.LEFT)
    title = [
        words("house-result-cat", place=place, who=name, points=cat.points),
        words("house-result-lives", lives=cat.lives) if cat.lives and not is_gone else None,
        words("house-result-gone") if is_gone else None,
    ]
    terms = [
        words(f"house-source-{source}", points=signed(cat.ledger[source]))
        for source in Source
        if source is not Source.CARD
        and (cat.ledger.get(source) or (source is Source.LAST and source in cat.ledger))
    ]
    card = None if cat.card is None else end_card(words, cat.card, cat.ledger[Source.CARD])
    return lines(join(" · ", title), join(", ", terms), card)
