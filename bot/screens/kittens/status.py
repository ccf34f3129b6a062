"""The lines about the present that the group's table and the private hands share."""

from typing import Literal

from bot.screens.kittens.layout import Line, Need
from bot.screens.kittens.naming import (
    KittensScene,
    about,
    card_label,
    card_name,
    name_or_you,
    percent,
    play_line,
)
from bot.text.amounts import duration
from bot.text.words import Html, Words, join, lines
from engine.game import Seat
from engine.kittens.cards import CARDS_PEEKED, KITTENS, Card
from engine.kittens.state import KittensView, Phase, Play

NOPES_TOLD = 2
DRAWS_FORECAST = 3


def top_layer(view: KittensView, play: Play) -> Seat:
    """Who laid the card that the open window is about."""
    return view.nopers[-1] if view.nopers else play.seat


def asked(view: KittensView) -> list[Seat]:
    """Whom the open window is for. They stay so after a pass, which then changes no screen."""
    if view.phase is not Phase.WINDOW or not view.play:
        return []
    layer = top_layer(view, view.play)
    return [seat for seat in view.order if view.hand_sizes[seat] and seat != layer]


def holders(view: KittensView) -> list[Seat]:
    """All who can have cards, the dead included, in the order of play."""
    return [seat for seat in view.order if seat not in view.out or seat in view.dead]


def fate(view: KittensView, seat: Seat) -> Literal["exploded", "imploded", "left"]:
    """Of a player who is out."""
    if seat not in view.exploded:
        return "left"
    # Each one's kitten went to the discard pile as they fell, and no kitten ever leaves it.
    kittens = [card for card in view.discard if card in KITTENS]
    is_imploded = (seat, Card.IMPLODING) in zip(view.exploded, kittens, strict=False)
    return "imploded" if is_imploded else "exploded"


def roster(scene: KittensScene) -> Html:
    """Everyone's number of cards, in the order of play."""
    view, words = scene.view, scene.words

    def entry(seat: Seat) -> Html:
        if seat in view.dead:
            key = "kittens-seat-dead"
        elif seat in view.out:
            key = f"kittens-seat-{fate(view, seat)}"
        else:
            key = "kittens-seat-current" if seat == view.current else "kittens-seat"
        marks = "🐢" * (seat in scene.slow_seats and seat not in view.out)
        marks += "🧿" * (seat in view.clairvoyants)
        named = words(key, name=name_or_you(scene, seat), cards=view.hand_sizes[seat])
        return join("\N{NO-BREAK SPACE}", [named, marks]) if marks else named

    seats = view.order if view.seat is None else holders(view)
    return Html("🐱 " + join("\N{NO-BREAK SPACE}→ ", map(entry, seats)))


def deck_line(scene: KittensScene, *, tells_risk: bool) -> Html:
    view, words = scene.view, scene.words
    key = "kittens-deck-risk" if tells_risk and not view.hiding else "kittens-deck"
    deck = words(key, cards=view.deck_size, kittens=view.kittens, risk=percent(view.risk()))
    side = "top" if view.is_imploding_on_top else view.imploding
    return lines(deck, words("kittens-imploding", side=side) if side else None)


def known_line(scene: KittensScene) -> Html | None:
    """E12."""
    words = scene.words

    def name(card: Card) -> str:
        return card_label(words, card) if card in KITTENS else card_name(words, card)

    cards = [
        f"{position + 1}.\N{NO-BREAK SPACE}{name(card)}"
        for position, card in sorted(scene.view.known.items())
    ]
    return words("kittens-known", cards=", ".join(cards)) if cards else None


def forecast(scene: KittensScene) -> Html:
    """While a kitten is being hidden: who gets the top cards if everyone only draws."""
    view = scene.view
    start = view.order.index(view.current)
    queue = [seat for seat in view.order[start:] + view.order[:start] if seat not in view.out]
    drawers = [view.current] * (view.owed - 1) + (queue * DRAWS_FORECAST)[1:]
    places = [
        "\N{NO-BREAK SPACE}".join([str(place), "—", name_or_you(scene, seat)])
        for place, seat in enumerate(drawers[: min(DRAWS_FORECAST, view.deck_size + 1)], 1)
    ]
    return scene.words("kittens-forecast", places=join(", ", places))


def window(scene: KittensScene, play: Play, *, time: Html | None) -> list[Line]:
    """The play, what is at stake and its Nopes. The same for all, whatever they hold."""
    view, words = scene.view, scene.words
    is_stopped = len(view.nopers) % 2 == 1
    nopes = [
        Line(
            about(scene, "kittens-news-nope", seat, count=count),
            Need.ALWAYS if count == len(view.nopers) else Need.RECENT_NEWS,
        )
        for count, seat in enumerate(view.nopers, 1)
    ]
    if view.seat is None or view.seat in asked(view):
        question = words("kittens-window-restore" if is_stopped else "kittens-window-stop")
    else:
        question, time = words("kittens-window-wait"), None
    return [
        Line(play_line(scene, play, names_target=is_stopped)),
        Line(None if is_stopped else _stake(scene, play)),
        *nopes[-NOPES_TOLD:],
        Line(join(" ", [question, time])),
    ]


def time_left(words: Words, seconds: int) -> Html:
    return words("kittens-window-time", time=duration(words, seconds))


def _stake(scene: KittensScene, play: Play) -> Html:
    """What the play would do: to its target or, without one, for its player."""
    view = scene.view
    return about(
        scene,
        f"kittens-stake-{play.effect}",
        play.seat if play.target is None else play.target,
        owed=view.attack_size(),
        left=view.owed - 1,
        top=min(CARDS_PEEKED, view.deck_size),
        alive=len(view.order) - len(view.out),
    )


def choice_line(scene: KittensScene) -> Html:
    """Who is choosing what, outside a turn or a window."""
    view = scene.view
    names = join(", ", map(scene.called_name, view.deciders))
    return scene.words(
        f"kittens-now-{view.phase}",
        names=names,
        count=len(view.deciders),
        taker=receiver(scene),
        kitten=hidden_kitten(view),
    )


def hidden_kitten(view: KittensView) -> str:
    """Which wording fits the kitten that is being hidden."""
    if Card.IMPLODING in view.hiding:
        return "imploding"
    return "first" if len(view.hiding) > 1 else "only"


def receiver(scene: KittensScene) -> str:
    """Who gets the cards that are being given, if anyone does."""
    view, play = scene.view, scene.view.play
    if play is None:
        return ""
    if view.phase is Phase.FEED and play.target is not None:
        return name_or_you(scene, play.target)
    return name_or_you(scene, play.seat)
