"""The latest events, a line each."""

from bot.screens.kittens.naming import KittensScene, about, card_label, card_name, play_line
from bot.screens.words import Html, lines
from engine.kittens import events as ev
from engine.kittens.events import KittensEvent
from engine.kittens.state import Effect


def news(scene: KittensScene, most: int) -> Html | None:
    events = list(scene.news)
    while events and isinstance(events[-1], ev.Played | ev.Noped):
        events.pop()  # The open window tells these itself.
    told: list[Html] = []
    for index in reversed(range(len(events))):
        before = events[index - 1] if index else None
        after = events[index + 1] if index + 1 < len(events) else None
        if line := _line(scene, before, events[index], after):
            told.insert(0, line)
        if len(told) == most:
            break
    return Html(f"<blockquote>{lines(*told)}</blockquote>") if told else None


def _line(
    scene: KittensScene,
    before: KittensEvent | None,
    event: KittensEvent,
    after: KittensEvent | None,
) -> Html | None:
    """None for an event that its neighbour's line covers."""
    words = scene.words
    # By kind: a failed check of a model's class takes five times as long as comparing words.
    match event.kind:
        case "played":
            return play_line(scene, event.play)
        case "noped":
            return about(scene, "kittens-news-nope", event.seat, count=event.count)
        case "settled" if not event.happens or isinstance(before, ev.Noped):
            key = "kittens-news-restored" if event.happens else "kittens-news-cancelled"
            card = card_name(words, event.play.cards[0])
            return words(key, effect=event.play.effect.value, card=card)
        case "altered":
            return about(scene, "kittens-news-altered", event.seat)
        case "took" if event.play.target is not None and not isinstance(after, ev.Got):
            play, giver = event.play, event.play.target
            key = "kittens-news-gift" if play.effect is Effect.FAVOR else "kittens-news-theft"
            return words(key, giver=scene.names[giver], taker=scene.names[play.seat])
        case "missed":
            return words("kittens-news-missed")
        case "drew" if isinstance(after, ev.TurnBegan):
            key = "kittens-news-drew-bottom" if event.from_bottom else "kittens-news-drew"
            return words(key, name=scene.names[event.seat])
        case "got" if event.giver is None:
            return words("kittens-news-you-drew", card=card_label(words, event.card))
        case "got" if event.giver is not None:
            is_gift = isinstance(before, ev.Took) and before.play.effect is Effect.FAVOR
            if event.seat == scene.view.seat:
                key = "kittens-news-you-received" if is_gift else "kittens-news-you-stole"
                other = event.giver
            else:
                key = "kittens-news-you-gave" if is_gift else "kittens-news-you-lost"
                other = event.seat
            return words(key, name=scene.names[other], card=card_label(words, event.card))
        case "defused":
            return about(scene, "kittens-news-defused", event.seat)
        case "hid" if not isinstance(after, ev.HidAt):
            return words("kittens-news-hid", name=scene.names[event.seat])
        case "hid_at":
            return words("kittens-news-you-hid", place=event.position + 1)
        case "exploded":
            return about(scene, "kittens-news-exploded", event.seat)
        case "left":
            return about(scene, "kittens-news-left", event.seat)
    return None
