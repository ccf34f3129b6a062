"""The recap: the secrets of a finished game. Each draw is judged by what its player knew."""

from collections.abc import Iterator, Sequence

from bot.screens.kittens.chart import Chart, Outcome
from bot.screens.kittens.naming import KittensScene, percent
from bot.screens.screen import Screen
from bot.text.words import Html, join, lines, paragraphs
from engine.kittens import GAME
from engine.kittens.story import Draw, Hiding

STORY_LENGTH = 3400
ALWAYS_IN_LEGEND: tuple[Outcome, ...] = ("safe", "defused", "exploded")
MOST_EPISODES = 24
"""With the length, keeps the story inside Telegram's limits on a message and on its markup."""
LEAST_LUCK = 0.25
"""A safer draw than this took no luck."""
MOST_BAD_LUCK = 0.25


def recap(scene: KittensScene, draws: Sequence[Draw]) -> list[Screen]:
    words = scene.words
    if not draws:
        return [Screen(text=paragraphs(words("kittens-recap"), words("kittens-recap-no-draws")))]
    pages = [_chart(scene, draws)]
    if any(map(_has_secret, draws)):
        episodes = [draw for draw in draws if _has_secret(draw) or draw.is_fatal]
        pages.append(Screen(text=_story(scene, episodes)))
    return pages


def highlight(scene: KittensScene, draws: Sequence[Draw]) -> Html | None:
    rated = [*_luck(scene, draws), *_traps(scene, draws), *_smuggling(scene, draws)]
    return max(rated, key=lambda line: line[0])[1] if rated else None


def _has_secret(draw: Draw) -> bool:
    """Whether there is more to tell of it than everyone saw."""
    was_foreseen = draw.is_harmful and not draw.is_public and (draw.risk == 1 or bool(draw.silent))
    was_hidden = any(map(_is_worth_telling, draw.hidings))
    was_moved = draw.is_harmful and draw.moved_by is not None
    return draw.result == "held" or draw.passed_kitten or was_foreseen or was_hidden or was_moved


def _is_worth_telling(hiding: Hiding) -> bool:
    """Nothing comes of a place that is shuffled away."""
    return hiding.is_secret and not hiding.is_shuffled


def _luck(scene: KittensScene, draws: Sequence[Draw]) -> Iterator[tuple[float, Html]]:
    """The luckiest and the unluckiest draw, each with how good a story it makes, from 0 to 1."""
    words, names = scene.words, scene.names
    blind = [draw for draw in draws if draw.is_blind]
    lucky = [draw for draw in blind if draw.result == "safe" and draw.risk >= LEAST_LUCK]
    # Walking into a trap is no bad luck.
    unlucky = [d for d in blind if d.is_harmful and d.risk <= MOST_BAD_LUCK and d.trapper is None]
    if lucky:
        draw = max(lucky, key=lambda draw: (draw.risk, not draw.had_defuse))
        line = words("kittens-recap-lucky", name=names[draw.seat], risk=percent(draw.risk))
        yield draw.risk + (0 if draw.had_defuse else 0.2), line
    if unlucky:
        draw = min(unlucky, key=lambda draw: draw.risk)
        line = words("kittens-recap-unlucky", name=names[draw.seat], risk=percent(draw.risk))
        yield (0.9 if draw.is_fatal else 0.6) - 2 * draw.risk, line


def _traps(scene: KittensScene, draws: Sequence[Draw]) -> Iterator[tuple[float, Html]]:
    """The secrets behind the kittens that were drawn, rated like `_luck`. Later ones go first."""
    words, names = scene.words, scene.names
    for draw in reversed([draw for draw in draws if draw.is_harmful]):
        victim, result = names[draw.seat], draw.result
        if draw.moved_by == draw.seat:
            continue  # They saw it, and took it all the same.
        if draw.moved_by is not None:
            mover = names[draw.moved_by]
            line = words("kittens-highlight-moved", name=mover, victim=victim, result=result)
            yield (0.75 if draw.is_fatal else 0.45), line
        elif draw.source and draw.trapper == draw.seat:
            where = _where(scene, draw.source)
            line = words("kittens-highlight-own-trap", name=victim, where=where, result=result)
            yield (1 if draw.is_fatal else 0.65), line
        elif draw.source and draw.trapper is not None:
            hider, where = names[draw.trapper], _where(scene, draw.source)
            line = words(
                "kittens-highlight-trap", name=hider, where=where, victim=victim, result=result
            )
            yield (0.6 if draw.is_fatal else 0.3) + (0.15 if draw.source.position else 0), line
        elif draw.silent:
            silent, count = join(", ", (names[seat] for seat in draw.silent)), len(draw.silent)
            line = words(
                "kittens-highlight-silent", names=silent, count=count, victim=victim, result=result
            )
            yield (0.7 if draw.is_fatal else 0.4), line


def _smuggling(scene: KittensScene, draws: Sequence[Draw]) -> Iterator[tuple[float, Html]]:
    """The kittens that were kept under the Streaking Kitten, rated like `_luck`."""
    for draw in draws:
        if draw.result == "held" and not draw.is_public:
            name, blast = scene.names[draw.seat], draw.blast
            if blast and blast.seat != draw.seat:
                victim = scene.names[blast.seat]
                result = "exploded" if blast.is_fatal else "defused"
                line = scene.words(
                    "kittens-highlight-passed-on", name=name, victim=victim, result=result
                )
                yield (0.95 if blast.is_fatal else 0.7), line
            else:
                yield 0.55, scene.words("kittens-highlight-held", name=name)


def _chart(scene: KittensScene, draws: Sequence[Draw]) -> Screen:
    words = scene.words
    bars = [(percent(draw.risk), _outcome(draw)) for draw in draws]
    kinds = dict.fromkeys([*ALWAYS_IN_LEGEND, *(outcome for _, outcome in bars)])
    chart = Chart(
        title=words.plain("kittens-chart-title"),
        legend={kind: words.plain(f"kittens-chart-{kind}") for kind in kinds},
        bars=bars,
    )
    kittens = sum(draw.result != "safe" for draw in draws)
    counts = words("kittens-recap-draws", draws=len(draws), kittens=kittens)
    records = (line for _, line in _luck(scene, draws))
    return Screen(
        text=paragraphs(words("kittens-recap"), lines(counts, *records)),
        picture=chart.picture(GAME.key),
    )


def _outcome(draw: Draw) -> Outcome:
    return "safe" if draw.result == "flipped" else draw.result


def _story(scene: KittensScene, draws: Sequence[Draw]) -> Html:
    episodes = [_episode(scene, draw) for draw in draws[-MOST_EPISODES:]]
    while sum(len(episode) + 2 for episode in episodes) > STORY_LENGTH:
        del episodes[0]
    untold = len(draws) - len(episodes)
    note = scene.words("kittens-story-untold", count=untold) if untold else None
    # Folded, so that the chart above stays on a phone's screen.
    return scene.words("kittens-story", episodes=paragraphs(*episodes, note))


def _episode(scene: KittensScene, draw: Draw) -> Html:
    words, names = scene.words, scene.names
    name = names[draw.seat]
    # That whoever put it there knew goes without saying.
    placers = draw.moved_by, draw.source.seat if draw.source else None
    knowers = [seat for seat in draw.silent if seat not in placers]
    silent = join(", ", (names[seat] for seat in knowers))
    dug = words("kittens-story-dug", number=draw.number, name=name) if draw.passed_kitten else None
    if draw.result == "safe":
        return lines(dug)
    return lines(
        dug,
        words(f"kittens-story-{draw.result}", name=name, draw=_circumstances(scene, draw)),
        None if draw.moved_by is None else words("kittens-story-moved", name=names[draw.moved_by]),
        words("kittens-story-silent", names=silent, count=len(knowers)) if silent else None,
        _fate_of_held(scene, draw) if draw.result == "held" else None,
        None if draw.revived is None else words("kittens-story-revived", name=names[draw.revived]),
        *(_hiding(scene, hiding, nth) for nth, hiding in enumerate(draw.hidings, 1)),
    )


def _circumstances(scene: KittensScene, draw: Draw) -> Html:
    is_plain = draw.is_public or draw.result == "flipped"
    how = "plain" if is_plain else "knowing" if draw.risk == 1 else "blind"
    return scene.words("kittens-story-draw", number=draw.number, how=how, risk=percent(draw.risk))


def _fate_of_held(scene: KittensScene, draw: Draw) -> Html | None:
    if blast := draw.blast:
        result = "exploded" if blast.is_fatal else "defused"
        name = scene.names[blast.seat]
        return scene.words("kittens-story-set-off", name=name, cause=blast.cause, result=result)
    return scene.words("kittens-story-thrown") if draw.is_thrown else None


def _hiding(scene: KittensScene, hiding: Hiding, nth: int) -> Html | None:
    if not _is_worth_telling(hiding):
        return None
    words, names = scene.words, scene.names
    if hiding.moved_by is not None:
        fate = words("kittens-story-disturbed")
    elif hiding.victim is None:
        fate = words("kittens-story-stays")
    elif hiding.victim == hiding.seat and hiding.is_trap:
        fate = words("kittens-story-own-trap")
    else:
        fate = words("kittens-story-victim", name=names[hiding.victim])
    key = "kittens-story-hid-randomly" if hiding.is_random else "kittens-story-hid"
    seers = join(", ", (names[seat] for seat in hiding.seers))
    return lines(
        words(key, name=names[hiding.seat], nth=nth, where=_where(scene, hiding), fate=fate),
        words("kittens-story-seen", names=seers, count=len(hiding.seers)) if seers else None,
    )


def _where(scene: KittensScene, hiding: Hiding) -> Html:
    if hiding.is_bottom:
        return scene.words("kittens-story-bottom")
    return scene.words("kittens-story-place", above=hiding.position)
