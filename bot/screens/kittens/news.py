"""The latest events, a line each."""

from collections.abc import Sequence
from typing import assert_never

from bot.screens.kittens.layout import Line, Need
from bot.screens.kittens.naming import (
    KittensScene,
    about,
    acting_card,
    card_label,
    card_name,
    play_line,
)
from bot.text.words import Html
from engine.game import Seat
from engine.kittens import events as ev
from engine.kittens.cards import Effect
from engine.kittens.events import KittensEvent
from engine.kittens.state import Phase

NEEDS = (Need.LATEST_NEWS, Need.RECENT_NEWS, Need.OLD_NEWS, Need.OLD_NEWS)
"""Of the lines that are told, the newest first."""
MOST_SECRETS = 3


def news(scene: KittensScene) -> list[Line]:
    """Oldest first. A card that the viewer has lost stays until they learn something newer."""
    events, seat = _settled_events(scene), scene.view.seat
    losses = {at for at in newest_secrets(events) if _is_loss(events[at], seat)}
    # An open window is the latest news itself.
    needs = list(NEEDS[1:] if scene.view.phase is Phase.WINDOW else NEEDS)
    told: list[Line] = []
    for at in reversed(range(len(events))):
        if (needs or at in losses) and (text := tell(scene, events, at)):
            need = needs.pop(0) if needs else Need.OLD_NEWS
            if at in losses:
                need = Need.ALWAYS if at == max(losses) else Need.PRESSING
            told.insert(0, Line(text, need, is_quoted=True))
    return told


def newest_secrets(events: Sequence[KittensEvent]) -> list[int]:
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


def just_learned(events: Sequence[KittensEvent]) -> list[Seat]:
    """Who has learned a secret with no press of theirs to answer it, judged by public events."""
    for event in reversed(events):
        match event:
            case ev.Settled(happens=True, play=play) if play.effect is Effect.PEEK:
                return [play.seat]
            case ev.Took(play=play) if play.effect is Effect.PAIR and play.target is not None:
                return [play.seat, play.target]
            case ev.Took(play=play) if play.effect is Effect.FAVOR:
                return [play.seat]
            case ev.Fed(seat=seat) | ev.Drew(seat=seat, from_bottom=True):
                return [seat]
            case ev.Hid(seers=seers):
                return list(seers)
            case ev.Drew() | ev.Laid() | ev.Played() | ev.Defused() | ev.Exploded() | ev.Flipped():
                break
    return []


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


def tell(scene: KittensScene, events: Sequence[KittensEvent], at: int) -> Html | None:
    """None for an event that another line covers."""
    words, event = scene.words, events[at]
    before = events[at - 1] if at else None
    after = events[at + 1] if at + 1 < len(events) else None
    match event:
        case ev.Dealt() | ev.TurnBegan() | ev.Laid() | ev.Aimed() | ev.Peeked():
            return None
        case ev.DeckMoved() | ev.Dumped() | ev.Bombed() | ev.Marked():
            return None
        case ev.Fumbled() | ev.Uncursed() | ev.SetOff():
            return None
        case ev.Played():
            return play_line(scene, event.play)
        case ev.Noped():
            return about(scene, "kittens-news-nope", event.seat, count=event.count)
        case ev.Settled():
            return _settled(scene, event, was_noped=isinstance(before, ev.Noped))
        case ev.Altered():
            return about(scene, "kittens-news-altered", event.seat)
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
            return _got(scene, event, before)
        case ev.Defused():
            return about(scene, "kittens-news-defused", event.seat)
        case ev.Flipped():
            return about(scene, "kittens-news-flipped", event.seat)
        case ev.Surfaced():
            return words("kittens-news-surfaced")
        case ev.Revived():
            return about(scene, "kittens-news-revived", event.seat)
        case ev.Buried():
            if isinstance(after, ev.BuriedCard):
                return None
            return words("kittens-news-buried", name=scene.names[event.seat])
        case ev.BuriedCard():
            return words("kittens-news-you-buried", card=card_label(words, event.card))
        case ev.Hid():
            if isinstance(after, ev.HidAt):
                return about(scene, "kittens-news-hid-at", event.seat, under=after.position)
            return words("kittens-news-hid", name=scene.names[event.seat])
        case ev.HidAt():
            return None
        case ev.Exploded():
            return about(scene, "kittens-news-exploded", event.seat, kitten=event.kitten.value)
        case ev.Left():
            return about(scene, "kittens-news-left", event.seat)
        case _:
            assert_never(event)


def _settled(scene: KittensScene, event: ev.Settled, *, was_noped: bool) -> Html | None:
    words, play = scene.words, event.play
    if event.happens and play.effect is Effect.FIVE and play.wanted:
        return about(scene, "kittens-news-salvaged", play.seat, card=card_label(words, play.wanted))
    if event.happens and not was_noped:
        return None
    key = "kittens-news-restored" if event.happens else "kittens-news-cancelled"
    return words(key, effect=play.effect.value, card=card_name(words, acting_card(play)))


def _handover(scene: KittensScene, event: ev.Took | ev.Fed) -> Html:
    if isinstance(event, ev.Fed):
        giver, taker = event.giver, event.seat
    else:
        assert event.play.target is not None
        giver, taker = event.play.target, event.play.seat
    key = "kittens-news-theft" if _is_theft(event) else "kittens-news-gift"
    return scene.words(key, giver=scene.names[giver], taker=scene.names[taker])


def _is_theft(event: ev.Took | ev.Fed) -> bool:
    return isinstance(event, ev.Took) and event.play.effect is not Effect.FAVOR


def _missed(scene: KittensScene, event: ev.Missed) -> Html:
    play = event.play
    if play.wanted:
        return scene.words("kittens-news-not-held", card=card_name(scene.words, play.wanted))
    return scene.words("kittens-news-missed")


def _got(scene: KittensScene, event: ev.Got, before: KittensEvent | None) -> Html:
    words, card = scene.words, card_label(scene.words, event.card)
    if event.giver is None:
        return words("kittens-news-you-drew", card=card)
    if isinstance(before, ev.Took | ev.Fed):
        how = "theft" if _is_theft(before) else "gift"
    else:
        how = "forgotten"  # An old secret outlives the public event that it followed.
    if event.seat == scene.view.seat:
        return words("kittens-news-you-gained", how=how, name=scene.names[event.giver], card=card)
    return words("kittens-news-you-lost", how=how, name=scene.names[event.seat], card=card)
