"""What has happened lately. It stands in a quote, above all that is true now."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.screens.fit import Layout
from bot.screens.mountain_king import clashes
from bot.screens.mountain_king.naming import KingScene, card_list, name_list, quote
from bot.text.words import Html, join, lines
from engine.game import Seat
from engine.mountain_king.events import (
    Clashed,
    HandChanged,
    KingEvent,
    Left,
    Passed,
    RocksFell,
    RoundBegan,
    Traded,
)
from engine.mountain_king.state import Phase

MOST_LETTERS = 330
"""Keeps a caption within Telegram's limit, whatever room the phone has."""


def offer_news(layout: Layout, scene: KingScene, place: int) -> None:
    """The latest clash and all since, as fully as fits; then older news, from the newest back."""
    events = _this_lap(scene)
    cut = max((at for at, event in enumerate(events) if isinstance(event, Clashed)), default=0)
    latest, older = list(_items(scene, events[cut:])), list(_items(scene, events[:cut]))
    if not latest:
        return

    def offer(*told: Html) -> bool:
        text = lines(*told)
        return len(text) <= MOST_LETTERS and layout.offer(quote(text), place)

    since = [forms[0] for forms in latest[1:]]
    told = next(([form, *since] for form in latest[0] if offer(form, *since)), None)
    if told is None:
        offer(latest[0][-1])
        return
    for forms in reversed(older):
        if not (form := next((form for form in forms if offer(form, *told)), None)):
            return
        told.insert(0, form)


def fresh_secret(scene: KingScene) -> HandChanged | None:
    """What happened to the viewer's cards since they last acted, in this round or on its eve."""
    seat, has_acted, has_begun = scene.view.seat, False, False
    for event in reversed(scene.news):
        if isinstance(event, HandChanged):
            if event.cause in ("draw", "discard"):
                return event
            # A Fear comes just before the clash that it is part of.
            return None if has_begun or (has_acted and event.cause == "trade") else event
        if has_acted or (has_begun and isinstance(event, RoundBegan)):
            break
        has_begun |= isinstance(event, RoundBegan)
        has_acted = seat in _parties(event)
    return None


def secret_line(scene: KingScene) -> str | None:
    event, words = fresh_secret(scene), scene.words
    if event is None:
        return None
    if event.cause == "draw" and scene.view.board.renews_hand(event.audience[0]):
        return words.plain("king-own-renewal")
    lost, gained = card_list(words, event.lost), card_list(words, event.gained)
    return words.plain(f"king-own-{event.cause}", lost=lost, gained=gained)


def rockfall(scene: KingScene, event: RocksFell) -> Html:
    words = scene.words
    buried = [change.seat for change in event.changes if not change.after]
    deaths = words("king-net-death", names=name_list(scene, buried), count=len(buried))
    return join(" ", [words("king-news-rockfall", damage=event.damage), deaths if buried else None])


def _this_lap(scene: KingScene) -> Sequence[KingEvent]:
    """The public events since the active player's previous turn, which is no longer news."""
    view = scene.view
    events = [event for event in scene.news if not isinstance(event, HandChanged)]
    turns = [at for at, event in enumerate(events) if _parties(event)[:1] == (view.active,)]
    if view.phase in (Phase.DISCARD, Phase.OVER):
        turns = turns[:-1]  # The active player's turn is the one that has just ended.
    rounds = [at for at, event in enumerate(events) if isinstance(event, RoundBegan)]
    lap = events[max([-1, *turns, *rounds[:-1]]) + 1 :]
    # A round's start only parts the news before it from the news after it.
    return lap[1:] if lap and isinstance(lap[0], RoundBegan) else lap


def _parties(event: KingEvent) -> tuple[Seat, ...]:
    """Whose turn it was, and then whom it concerned."""
    match event:
        case Clashed():
            return event.sides
        case Traded():
            return event.seat, event.partner
        case Passed():
            return (event.seat,)
    return ()


def _items(scene: KingScene, events: Sequence[KingEvent]) -> Iterator[list[Html]]:
    """Each piece of news in its forms, the fullest first. Passes in a row are one piece."""
    for is_forced, run in groupby(events, lambda it: it.is_forced if it.kind == "passed" else None):
        if is_forced is None:
            yield from filter(None, (_forms(scene, event) for event in run))
        else:
            seats = [_parties(event)[0] for event in run]
            key = "king-news-no-cards" if is_forced else "king-news-pass"
            yield [scene.words(key, names=name_list(scene, seats), count=len(seats))]


def _forms(scene: KingScene, event: KingEvent) -> list[Html]:
    words, names = scene.words, scene.names
    match event:
        case RoundBegan() if event.round > 1:
            return [words("king-news-round", round=event.round)]
        case Clashed():
            return clashes.stories(scene, event)
        case Traded():
            key = "king-news-trade" if event.is_accepted else "king-news-no-trade"
            return [words(key, name=names[event.seat], other=names[event.partner])]
        case RocksFell():
            return [rockfall(scene, event)]
        case Left():
            return [words("king-news-left", name=names[event.seat])]
    return []
