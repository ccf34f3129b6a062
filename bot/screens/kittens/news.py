"""What has happened in this turn and the one before, a sentence an event."""

from collections.abc import Sequence
from typing import assert_never

from bot.screens.kittens.layout import Line, Need
from bot.screens.kittens.naming import (
    KittensScene,
    about,
    acting_card,
    card_name,
    play_line,
    some_of,
)
from bot.text.words import Html
from engine.game import Seat
from engine.kittens import events as ev
from engine.kittens.cards import Card, Effect
from engine.kittens.events import KittensEvent
from engine.kittens.state import Phase

NEEDS = (Need.LATEST_NEWS, Need.RECENT_NEWS, Need.OLD_NEWS, Need.OLD_NEWS)
"""Of the lines that are told, the newest first."""
MOST_SECRETS = 3
MOST_LOSSES_NAMED = 3


def news(scene: KittensScene) -> list[Line]:
    """Oldest first. A card that the viewer has lost stays until they learn something newer."""
    events, seat = _settled_events(scene), scene.view.seat
    losses = {at for at in _newest_secrets(events) if _is_loss(events[at], seat)}
    # An open window is the latest news itself.
    needs = list(NEEDS[1:] if scene.view.phase is Phase.WINDOW else NEEDS)
    start = _last_turns_start(events)
    told: list[Line] = []
    for at in reversed(range(len(events))):
        if ((needs and at >= start) or at in losses) and (text := _tell(scene, events, at)):
            need = needs.pop(0) if needs else Need.OLD_NEWS
            if at in losses:
                need = Need.PRESSING
            told.insert(0, Line(text, need, is_quoted=True))
    heading = Line(scene.words("kittens-news"), Need.LATEST_NEWS, is_quoted=True)
    return [heading._replace(need=min(heading.need, told[-1].need)), *told] if told else []


def secrets(scene: KittensScene) -> list[Line]:
    """The viewer's latest, for a hand that stands next to the table and its news."""
    events, words, told = scene.news, scene.words, []
    newest = _newest_secrets(events)
    for at in newest:
        match events[at]:
            case ev.Got(giver=None, card=Card.KITTEN):
                pass  # The hand says more of it, for as long as it is held.
            case ev.Got(giver=None, card=card):
                # The picture marks a drawn card, but only words say who took one or gave it.
                drawn = words("kittens-last-drawn", card=card_name(words, card))
                told.append(Line(drawn, Need.LATEST_NEWS))
            case ev.Got() | ev.BuriedCard():
                need = Need.PRESSING if at == newest[-1] else Need.LATEST_NEWS
                told.append(Line(_tell(scene, events, at), need))
    return told


def just_learned(events: Sequence[KittensEvent]) -> list[Seat]:
    """Who has learned a secret with no press of theirs to answer it, judged by public events."""
    for event in reversed(events):
        match event:
            case ev.Took(play=play) if play.effect is Effect.PAIR and play.target is not None:
                return [play.target]
            case ev.Fed(seat=seat) | ev.Drew(seat=seat, from_bottom=True):
                return [seat]
            case ev.Hid(seers=seers):
                return list(seers)
            case ev.Drew() | ev.Laid() | ev.Played() | ev.Fumbled():
                break
            case ev.Defused() | ev.Exploded() | ev.Flipped():
                break
    return []


def _last_turns_start(events: Sequence[KittensEvent]) -> int:
    """Secrets that stand before every public event may be of any age."""
    turns = [at for at, event in enumerate(events) if isinstance(event, ev.TurnBegan)]
    public = (at for at, event in enumerate(events) if event.audience is None)
    return turns[-2] if len(turns) > 1 else next(public, len(events))


def _newest_secrets(events: Sequence[KittensEvent]) -> list[int]:
    """Where the viewer's last secret is and, if it is a card that changed hands, those before."""
    found: list[int] = []
    for at in reversed(range(len(events))):
        event = events[at]
        if event.audience is None:
            continue
        is_handover = isinstance(event, ev.Got) and event.giver is not None
        if is_handover or not found:
            found.insert(0, at)
        if not is_handover or len(found) == MOST_SECRETS:
            break
    return found


def _is_loss(event: KittensEvent, seat: Seat | None) -> bool:
    return isinstance(event, ev.Got) and event.giver is not None and event.giver == seat


def _settled_events(scene: KittensScene) -> list[KittensEvent]:
    """Without the play and the Nopes of an open window, which tells them itself."""
    events = list(scene.news)
    if scene.view.phase is Phase.WINDOW:
        for at in reversed(range(len(events))):
            if isinstance(events[at], ev.Played):
                del events[at]
                break
            if isinstance(events[at], ev.Noped):
                del events[at]
    return events


def _tell(scene: KittensScene, events: Sequence[KittensEvent], at: int) -> Html | None:
    """None for an event that another line covers."""
    words, event = scene.words, events[at]
    before = events[at - 1] if at else None
    after = events[at + 1] if at + 1 < len(events) else None
    match event:
        case ev.Dealt() | ev.TurnBegan() | ev.Laid() | ev.Aimed() | ev.Peeked() | ev.Surfaced():
            return None
        case ev.DeckMoved() | ev.HidAt() | ev.Uncursed():
            return None
        case ev.Played():
            return play_line(scene, event.play, "kittens-news-play")
        case ev.Defused() if event.lost:
            lost = some_of(words, event.lost[:MOST_LOSSES_NAMED], event.lost)
            return about(scene, "kittens-news-defused-blindly", event.seat, cards=lost)
        case ev.Noped() | ev.Altered() | ev.Defused() | ev.Flipped() | ev.Revived() | ev.Left():
            return about(scene, f"kittens-news-{event.kind}", event.seat)
        case ev.Settled():
            return _settled(scene, event, was_noped=isinstance(before, ev.Noped))
        case ev.Took() | ev.Fed():
            return None if isinstance(after, ev.Got) else _handover(scene, event)
        case ev.Missed():
            return _missed(scene, event)
        case ev.Drew():
            if isinstance(after, ev.Got | ev.Defused | ev.Exploded | ev.Flipped):
                return None
            place = "bottom" if event.from_bottom else "second" if event.is_second else "top"
            return words("kittens-news-drew", name=scene.names[event.seat], place=place)
        case ev.Got():
            return _got(scene, event)
        case ev.Buried():
            if isinstance(after, ev.BuriedCard):
                return None
            return words("kittens-news-buried", name=scene.names[event.seat])
        case ev.BuriedCard():
            return words("kittens-news-you-buried", card=card_name(words, event.card))
        case ev.Hid():
            kitten = event.kitten.value
            if isinstance(after, ev.HidAt):
                return words("kittens-news-hid-at", kitten=kitten, under=after.position)
            return words("kittens-news-hid", name=scene.names[event.seat], kitten=kitten)
        case ev.Marked() | ev.Fumbled():
            card = card_name(words, event.card)
            return about(scene, f"kittens-news-{event.kind}", event.seat, card=card)
        case ev.Dumped():
            return None if isinstance(after, ev.BuriedCard) else words("kittens-news-dumped")
        case ev.Bombed():
            return words("kittens-news-bombed", kittens=event.kittens)
        case ev.SetOff():
            return about(scene, "kittens-news-set-off", event.seat, cause=event.cause)
        case ev.Exploded():
            return about(scene, "kittens-news-exploded", event.seat, kitten=event.kitten.value)
        case _:
            assert_never(event)


def _settled(scene: KittensScene, event: ev.Settled, *, was_noped: bool) -> Html | None:
    words, play = scene.words, event.play
    if event.happens and play.effect is Effect.FIVE and play.wanted:
        return about(scene, "kittens-news-salvaged", play.seat, card=card_name(words, play.wanted))
    if event.happens and not was_noped:
        return None
    key = "kittens-news-restored" if event.happens else "kittens-news-cancelled"
    return words(key, effect=play.effect.value, card=card_name(words, acting_card(play)))


def _handover(scene: KittensScene, event: ev.Took | ev.Fed) -> Html:
    if isinstance(event, ev.Fed):
        giver, taker, is_theft = event.giver, event.seat, False
    else:
        assert event.play.target is not None
        giver, taker = event.play.target, event.play.seat
        is_theft = event.play.effect is not Effect.FAVOR
    key = "kittens-news-theft" if is_theft else "kittens-news-gift"
    return scene.words(key, giver=scene.names[giver], taker=scene.names[taker])


def _missed(scene: KittensScene, event: ev.Missed) -> Html:
    play = event.play
    if play.wanted:
        return scene.words("kittens-news-not-held", card=card_name(scene.words, play.wanted))
    return scene.words("kittens-news-missed")


def _got(scene: KittensScene, event: ev.Got) -> Html:
    words, card = scene.words, card_name(scene.words, event.card)
    if event.giver is None:
        return words("kittens-news-you-drew", card=card)
    if event.seat == scene.view.seat:
        return words("kittens-news-you-gained", name=scene.names[event.giver], card=card)
    return words("kittens-news-you-lost", name=scene.names[event.seat], card=card)
