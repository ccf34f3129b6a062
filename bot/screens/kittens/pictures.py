"""The picture above a private hand: its cards, or those that its player has just been shown."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from bot.screens import art
from bot.screens.art import Face, Group, Poster, Spread
from bot.screens.art.canvas import jpeg
from bot.screens.kittens import status
from bot.screens.kittens.chart import Chart, paint_chart
from bot.screens.kittens.naming import KittensScene, card_name
from bot.screens.screen import Picture
from bot.text.words import Words
from engine.kittens import GAME
from engine.kittens import events as ev
from engine.kittens.cards import KITTENS, Card, in_order
from engine.kittens.state import Phase

CLOTH = "#2e2148"
DECK_CLOTH = "#14384f"
DANGER_CLOTH = "#7d1626"

# Release 1.0 asked for these by name alone, and one may be waiting to be sent at the upgrade.
_WORDLESS = {"start": "posters/start", "explosion": "posters/blast-soot", "win": "posters/win"}

Change = tuple[Card, Literal["drawn", "taken", "lost"]]


def hand(scene: KittensScene) -> Picture:
    """There is always one, as a message cannot lose its picture by an edit."""
    view, words = scene.view, scene.words
    if view.seat is not None and view.seat in view.exploded and view.seat not in view.dead:
        return _fallen(words, status.fate(view, view.seat))
    if view.hiding and view.seat == view.hider:
        return _hiding(scene)
    if top := _just_seen(scene):
        faces = [
            face(words, card, tag=f"№ {number}", stands_out=card in KITTENS)
            for number, card in enumerate(top, 1)
        ]
        heading = view.phase if view.phase in (Phase.ALTER, Phase.DIG) else "top"
        return _shown(words, heading, faces, DECK_CLOTH)
    if view.seat in view.cursed:
        return _notice(words, "kittens/curse", "cursed")
    return _held(words.language, tuple(in_order(view.hand)), _last_change(scene))


def face(
    words: Words,
    card: Card,
    count: int = 1,
    *,
    tag: str = "",
    stands_out: bool = False,
    is_gone: bool = False,
) -> Face:
    return Face(
        drawing=f"kittens/{card}",
        name=card_name(words, card),
        text=words.plain(f"kittens-face-{card}"),
        count=count,
        tag=tag,
        stands_out=stands_out,
        is_gone=is_gone,
    )


def paint(picture: Picture) -> bytes:
    if picture.name == Chart.NAME:
        return jpeg(paint_chart(Chart.model_validate_json(picture.spec)))
    if picture.name in _WORDLESS:
        picture = Poster(drawing=_WORDLESS[picture.name], headline="").picture(GAME.key)
    return art.paint(picture)


def _fallen(words: Words, fate: str) -> Picture:
    drawing = "kittens/imploding" if fate == "imploded" else "posters/blast-ghost"
    return _notice(words, drawing, fate)


def _notice(words: Words, drawing: str, name: str) -> Picture:
    return Poster(
        drawing=drawing,
        headline=words.plain(f"kittens-picture-{name}"),
        note=words.plain(f"kittens-picture-{name}-note"),
    ).picture(GAME.key)


def _hiding(scene: KittensScene) -> Picture:
    """The kitten that was drawn, with the card that it cost."""
    view, words = scene.view, scene.words
    kitten = view.hiding[0]
    faces = [face(words, kitten, len(view.hiding), stands_out=True)]
    if kitten is Card.KITTEN:
        faces.append(face(words, view.defuse, tag=words.plain("kittens-tag-spent"), is_gone=True))
    return _shown(words, "hide", faces, DANGER_CLOTH)


def _shown(words: Words, heading: str, faces: Iterable[Face], cloth: str) -> Picture:
    group = Group(faces=[*faces], heading=words.plain(f"kittens-picture-{heading}"))
    return Spread(groups=[group], cloth=cloth).picture(GAME.key)


# A move redraws every hand and changes one or two.
@lru_cache(maxsize=256)
def _held(language: str, cards: tuple[Card, ...], change: Change | None) -> Picture:
    words = Words(language)
    if not cards:
        return _notice(words, "posters/empty", "empty")
    faces = {card: face(words, card, count) for card, count in Counter(cards).items()}
    lost = []
    if change:
        card, how = change
        tag = words.plain(f"kittens-tag-{how}")
        if how == "lost":
            lost.append(face(words, card, tag=tag, is_gone=True))
        elif card in faces:
            faces[card] = face(words, card, cards.count(card), tag=tag, stands_out=True)
    return Spread(groups=[Group(faces=[*faces.values(), *lost])], cloth=CLOTH).picture(GAME.key)


def _last_change(scene: KittensScene) -> Change | None:
    """The card that last came to this hand, or went from it to a rival."""
    for event in reversed(scene.news):
        if isinstance(event, ev.Got):
            if event.seat != scene.view.seat:
                return event.card, "lost"
            return event.card, "drawn" if event.giver is None else "taken"
    return None


def _just_seen(scene: KittensScene) -> list[Card]:
    """The top cards, if the player has looked at them in this turn and has got no card since."""
    view = scene.view
    if view.seat != view.current or view.phase is Phase.OVER:
        return []
    for event in reversed(scene.news):
        if isinstance(event, ev.Peeked):
            places = takewhile(view.known.__contains__, range(len(event.cards)))
            return [view.known[place] for place in places]
        if isinstance(event, ev.Got | ev.TurnBegan):
            break
    return []
