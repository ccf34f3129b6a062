"""The picture above a private hand: its cards, or those that its player has just been shown."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

from bot.screens import art
from bot.screens.art import Face, Group, Poster, Spread
from bot.screens.kittens.chart import Chart, paint_chart
from bot.screens.kittens.icons import banners
from bot.screens.kittens.naming import KittensScene, card_name
from bot.screens.screen import Picture
from bot.screens.words import Words
from engine.kittens import GAME
from engine.kittens import events as ev
from engine.kittens.cards import CARDS_PEEKED, Card, in_order
from engine.kittens.state import Effect, Phase

CLOTH = "#2e2148"
DECK_CLOTH = "#14384f"
DANGER_CLOTH = "#7d1626"


def hand(scene: KittensScene) -> Picture:
    """There is always one, as a message cannot lose its picture by an edit."""
    view, words = scene.view, scene.words
    if view.seat in view.exploded:
        return _shown(words, "exploded", [face(words, Card.KITTEN, stands_out=True)], DANGER_CLOTH)
    if view.phase is Phase.HIDE and view.seat == view.current:
        faces = [face(words, Card.KITTEN, stands_out=True), face(words, Card.DEFUSE)]
        return _shown(words, "hide", faces, DANGER_CLOTH)
    if top := _just_seen(scene):
        faces = [
            face(words, card, tag=f"№ {number}", stands_out=card is Card.KITTEN)
            for number, card in enumerate(top, 1)
        ]
        return _shown(words, "alter" if view.phase is Phase.ALTER else "top", faces, DECK_CLOTH)
    return _held(words.language, tuple(in_order(view.hand)), _newest(scene))


def face(
    words: Words, card: Card, count: int = 1, *, tag: str = "", stands_out: bool = False
) -> Face:
    return Face(
        drawing=f"kittens/{card}",
        name=card_name(words, card),
        text=words.plain(f"kittens-face-{card}"),
        count=count,
        tag=tag,
        stands_out=stands_out,
    )


def paint(picture: Picture) -> bytes:
    if picture.name == "chart":
        file = BytesIO()
        paint_chart(Chart.model_validate_json(picture.spec)).save(file, "PNG")
        return file.getvalue()
    return art.paint(picture) if picture.spec else banners.paint(picture)


def _shown(words: Words, heading: str, faces: Iterable[Face], cloth: str) -> Picture:
    group = Group(faces=[*faces], heading=words.plain(f"kittens-picture-{heading}"))
    return Spread(groups=[group], cloth=cloth).picture(GAME.key)


# A move redraws every hand and changes one or two.
@lru_cache(maxsize=256)
def _held(language: str, cards: tuple[Card, ...], newest: tuple[Card, str] | None) -> Picture:
    words = Words(language)
    if not cards:
        return Poster(
            drawing="posters/empty",
            headline=words.plain("kittens-picture-empty"),
            note=words.plain("kittens-picture-empty-note"),
        ).picture(GAME.key)
    faces = [
        face(words, card, count, tag=words.plain(f"kittens-tag-{newest[1]}"), stands_out=True)
        if newest and card is newest[0]
        else face(words, card, count)
        for card, count in Counter(cards).items()
    ]
    return Spread(groups=[Group(faces=faces)], cloth=CLOTH).picture(GAME.key)


def _newest(scene: KittensScene) -> tuple[Card, str] | None:
    """The card that came to this hand last, if it is still there, and how it came."""
    view, news = scene.view, scene.news
    for index, event in reversed([*enumerate(news)]):
        if isinstance(event, ev.Got) and event.seat == view.seat:
            if event.card not in view.hand:
                return None
            cause = news[index - 1] if index else None
            is_theft = isinstance(cause, ev.Took) and cause.play.effect is not Effect.FAVOR
            return event.card, "stolen" if is_theft and event.giver is not None else "drawn"
    return None


def _just_seen(scene: KittensScene) -> list[Card]:
    """The top cards, if looking at them is the last secret thing that this player did this turn."""
    view = scene.view
    if view.seat != view.current or view.phase is Phase.OVER:
        return []
    for event in reversed(scene.news):
        if isinstance(event, ev.Peeked):
            places = range(min(len(event.cards), CARDS_PEEKED))
            return [view.known[place] for place in places] if 0 in view.known else []
        if isinstance(event, ev.Got | ev.TurnBegan):
            break
    return []
