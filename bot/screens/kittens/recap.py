""" "How it really was": the secrets of a finished game."""

from bot.screens.kittens.chart import Chart
from bot.screens.kittens.naming import KittensScene, percent
from bot.screens.screen import Picture, Screen
from bot.screens.words import Html, join, lines, paragraphs
from engine.game import Seat
from engine.kittens import GAME
from engine.kittens.story import Draw, Hiding

STORY_LENGTH = 3400
MOST_EPISODES = 24
"""With the length, keeps the story inside Telegram's limits on a message and on its markup."""


def recap(scene: KittensScene, draws: list[Draw]) -> list[Screen]:
    words = scene.words
    if not draws:
        return [Screen(text=paragraphs(words("kittens-recap"), words("kittens-recap-no-draws")))]
    pages = [_chart(scene, draws)]
    kittens = [draw for draw in draws if draw.is_kitten]
    if kittens:
        pages.append(Screen(text=_story(scene, kittens)))
    return pages


def _chart(scene: KittensScene, draws: list[Draw]) -> Screen:
    words = scene.words
    chart = Chart(
        title=words.plain("kittens-chart-title"),
        axis=words.plain("kittens-chart-axis"),
        legend={kind: words.plain(f"kittens-chart-{kind}") for kind in Chart.KINDS},
        bars=[(percent(draw.risk), draw.result) for draw in draws],
    )
    blind = [draw for draw in draws if not draw.was_known and draw.risk < 1]
    lucky = max((d for d in blind if not d.is_kitten), key=lambda d: d.risk, default=None)
    unlucky = min((d for d in blind if d.is_kitten), key=lambda d: d.risk, default=None)
    records = [
        words(key, name=scene.names[draw.seat], risk=percent(draw.risk))
        for key, draw in (("kittens-recap-lucky", lucky), ("kittens-recap-unlucky", unlucky))
        if draw
    ]
    counts = words(
        "kittens-recap-draws", draws=len(draws), kittens=sum(draw.is_kitten for draw in draws)
    )
    return Screen(
        text=paragraphs(words("kittens-recap"), lines(counts, *records)),
        picture=Picture(game=GAME.key, name="chart", spec=chart.model_dump_json()),
    )


def _story(scene: KittensScene, kittens: list[Draw]) -> Html:
    episodes = [_episode(scene, draw) for draw in kittens[-MOST_EPISODES:]]
    while sum(len(episode) + 2 for episode in episodes) > STORY_LENGTH:
        del episodes[0]
    untold = len(kittens) - len(episodes)
    return paragraphs(
        scene.words("kittens-story"),
        scene.words("kittens-story-untold", count=untold) if untold else None,
        *episodes,
    )


def _episode(scene: KittensScene, draw: Draw) -> Html:
    words, names = scene.words, scene.names
    silent = join(", ", (names[seat] for seat in draw.silent))
    return lines(
        words(
            f"kittens-story-{draw.result}",
            number=draw.number,
            name=names[draw.seat],
            risk=percent(draw.risk),
        ),
        words("kittens-story-knew") if draw.was_known else None,
        words("kittens-story-silent", names=silent, count=len(draw.silent)) if silent else None,
        _hiding(scene, draw.seat, draw.hiding) if draw.hiding else None,
    )


def _hiding(scene: KittensScene, hider: Seat, hiding: Hiding) -> Html:
    words = scene.words
    is_bottom = hiding.is_bottom and hiding.position > 0
    where = words(
        "kittens-story-bottom" if is_bottom else "kittens-story-place", place=hiding.position + 1
    )
    if hiding.victim is None:
        fate = words("kittens-story-shuffled" if hiding.is_shuffled else "kittens-story-stays")
    elif hiding.victim == hider:
        fate = words("kittens-story-own-trap")
    else:
        fate = words("kittens-story-victim", name=scene.names[hiding.victim])
    key = "kittens-story-hid-randomly" if hiding.is_random else "kittens-story-hid"
    return words(key, name=scene.names[hider], where=where, fate=fate)
