"""The /stats and /top pages."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from bot.screens.actions import Action
from bot.screens.screen import Button, Screen
from bot.screens.words import Html, Words, join, lines, paragraphs

_TOP_LENGTH = 10
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True)
class Score:
    name: str
    games: int
    wins: int
    streak: int
    best_streak: int
    rating: int | None
    feats: Mapping[str, int]


def stats_screen(words: Words, name: str, scores: Mapping[str, Score], at: str) -> Screen:
    if not scores:
        return Screen(text=words("stats-empty", name=name, at=at))
    blocks = [
        lines(
            words("stats-game", game=words(f"{game}-name")),
            _summary(words, score),
            words("stats-streak", now=score.streak, best=score.best_streak) if score.wins else None,
            *(_feat(words, game, feat, count) for feat, count in score.feats.items() if count),
        )
        for game, score in scores.items()
    ]
    return Screen(text=paragraphs(words("stats-title", name=name), *blocks))


def top_screen(
    words: Words, game: str, scores: Sequence[Score], other_games: Iterable[str], at: str
) -> Screen:
    ranked = sorted(scores, key=lambda s: (s.rating is not None, s.rating or 0, s.wins))[::-1]
    ranking = [
        words(
            "top-line",
            place=(score.wins and _MEDALS.get(place)) or f"{place}.",
            name=score.name,
            summary=_summary(words, score),
        )
        for place, score in enumerate(ranked[:_TOP_LENGTH], 1)
    ]
    text = paragraphs(
        words("top-title", game=words(f"{game}-name")),
        lines(*ranking) or words("top-empty", at=at),
        _records(words, game, ranked),
    )
    others = [
        Button(label=words.plain(f"{key}-name"), data=Action.TOP.data(key)) for key in other_games
    ]
    return Screen(text=text, buttons=[others] if others else [])


def _summary(words: Words, score: Score) -> Html:
    rating = None if score.rating is None else words("stats-rating", rating=str(score.rating))
    return join(" · ", [words("stats-games", games=score.games, wins=score.wins), rating])


def _feat(words: Words, game: str, feat: str, count: int) -> Html:
    return words(f"{game}-feat-{feat}", count=count)


def _records(words: Words, game: str, scores: Sequence[Score]) -> Html | None:
    held = []
    runner = max(scores, key=lambda score: score.best_streak, default=None)
    if runner and runner.best_streak > 1:
        held.append((words("top-streak", count=runner.best_streak), runner.name))
    for feat in sorted({feat for score in scores for feat in score.feats}):
        count, name = max((score.feats.get(feat, 0), score.name) for score in scores)
        if count:
            held.append((_feat(words, game, feat, count), name))
    records = [words("top-record", record=record, name=name) for record, name in held]
    return lines(words("top-records"), *records) if records else None
