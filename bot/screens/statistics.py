"""The /stats and /top pages."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.screens.actions import Action
from bot.screens.fit import GROUP, packed
from bot.screens.pages import Games
from bot.screens.screen import Button, Screen
from bot.text.names import listed
from bot.text.words import Html, Words, join, lines, paragraphs

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_SEASONS_SHOWN = 12


@dataclass(frozen=True)
class Score:
    name: str
    games: int
    wins: int
    rating: int | None = None
    streak: int = 0
    best_streak: int = 0
    guesses: int = 0
    feats: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Nemesis:
    name: str
    their_wins: int
    own_wins: int


@dataclass(frozen=True)
class Stats:
    """One person's, by game."""

    overall: Mapping[str, Score]
    achievements: Mapping[str, Collection[str]]
    here: Mapping[str, Score] | None = None
    """In the group where they asked."""
    nemesis: Nemesis | None = None


@dataclass(frozen=True)
class Record:
    key: str
    """A message with `$count`."""
    count: int
    holders: Sequence[str]


@dataclass(frozen=True)
class Leaders:
    """A group's, in one game."""

    rated: Sequence[Score]
    unrated: Sequence[Score]
    monthly: Sequence[Score]
    records: Sequence[Record]
    champions: Sequence[Sequence[str]] = ()
    """Of each past season, the first one first."""


def stats_screen(words: Words, games: Games, name: str, stats: Stats, at: str) -> Screen:
    if not stats.overall:
        return Screen(text=words("stats-empty", name=name, at=at))
    text = paragraphs(
        words("stats-title" if stats.here is None else "stats-title-here", name=name),
        *(_game_stats(words, games, game, stats) for game in stats.overall),
        _nemesis(words, stats.nemesis),
    )
    page = Action.ACHIEVEMENTS.data(next(iter(stats.overall)))
    return Screen(
        text=text, buttons=[[Button(label=words.plain("button-achievements"), data=page)]]
    )


def achievements_screen(
    words: Words, games: Games, game: str, name: str, held: Collection[str]
) -> Screen:
    listing = [
        words(
            "achievement-held" if each in held else "achievement-open",
            title=words(f"{game}-achievement-{each}"),
            about=words(f"{game}-achievement-{each}-about"),
        )
        for each in games[game].achievements
    ]
    title = words("achievements-title", name=name, game=words(f"{game}-name"))
    buttons = _other_games(words, games, game, Action.ACHIEVEMENTS)
    return Screen(text=paragraphs(title, lines(*listing)), buttons=buttons)


def top_screen(words: Words, games: Games, game: str, leaders: Leaders, at: str) -> Screen:
    def section(heading: Html, entries: Sequence[Html]) -> Html | None:
        return lines(heading, *entries) if entries else None

    unrated = [_top_line(words, "•", score) for score in leaders.unrated]
    records = [
        words("top-record", record=words(each.key, count=each.count), names=listed(each.holders))
        for each in leaders.records
    ]
    champions = [
        words("top-champion", number=number, names=listed(names))
        for number, names in enumerate(leaders.champions, 1)
        if names
    ]
    season = len(leaders.champions) + 1
    is_played = leaders.rated or leaders.unrated
    body = paragraphs(
        None if is_played else words("top-empty-season" if season > 1 else "top-empty", at=at),
        section(words("top-rated"), _ranking(words, leaders.rated)),
        section(words("top-unrated"), unrated),
        section(words("top-month"), _ranking(words, leaders.monthly)),
        section(words("top-champions"), champions[::-1][:_SEASONS_SHOWN]),
        section(words("top-records"), records),
    )
    title = words("top-title", game=words(f"{game}-name"))
    text = paragraphs(
        lines(title, words("top-season", number=season) if season > 1 else None), body
    )
    return Screen(text=text, buttons=_other_games(words, games, game, Action.TOP))


def _game_stats(words: Words, games: Games, game: str, stats: Stats) -> Html:
    overall = stats.overall[game]
    score = overall if stats.here is None else stats.here.get(game, Score("", 0, 0))
    known = games[game].achievements
    titles = [
        words(f"{game}-achievement-{a}") for a in known if a in stats.achievements.get(game, ())
    ]
    everywhere = words("stats-games", games=overall.games, wins=overall.wins)
    return lines(
        words("stats-game", game=words(f"{game}-name")),
        _summary(words, score) if score.games else None,
        words("stats-everywhere", summary=everywhere) if overall.games > score.games else None,
        words("stats-streak", now=score.streak, best=score.best_streak) if score.wins else None,
        *(
            words(f"{game}-feat-{feat}", count=count)
            for feat, count in score.feats.items()
            if count
        ),
        words("top-guesses", count=score.guesses) if score.guesses else None,
        words("stats-achievements", count=len(titles), most=len(known), titles=join(", ", titles))
        if titles
        else None,
    )


def _nemesis(words: Words, nemesis: Nemesis | None) -> Html | None:
    if nemesis is None:
        return None
    return words(
        "stats-nemesis",
        name=nemesis.name,
        count=nemesis.their_wins,
        games=nemesis.their_wins + nemesis.own_wins,
    )


def _ranking(words: Words, scores: Sequence[Score]) -> list[Html]:
    """Equal figures share a place, as a team's often are."""
    figures = [(score.rating, score.wins, score.games) for score in scores]
    places = [figures.index(each) + 1 for each in figures]
    return [
        _top_line(words, (score.wins and _MEDALS.get(place)) or f"{place}.", score)
        for place, score in zip(places, scores, strict=True)
    ]


def _top_line(words: Words, place: str, score: Score) -> Html:
    wins = words("top-wins", wins=score.wins, games=score.games)
    rating = None if score.rating is None else str(score.rating)
    return words("top-line", place=place, name=score.name, summary=join(" · ", [rating, wins]))


def _summary(words: Words, score: Score) -> Html:
    rating = None if score.rating is None else words("stats-rating", rating=str(score.rating))
    return join(" · ", [words("stats-games", games=score.games, wins=score.wins), rating])


def _other_games(
    words: Words, games: Iterable[str], shown: str, action: Action
) -> list[list[Button]]:
    others = [key for key in games if key != shown]
    buttons = [Button(label=words.plain(f"{key}-name"), data=action.data(key)) for key in others]
    return packed(buttons, GROUP)
