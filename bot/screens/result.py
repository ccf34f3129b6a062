"""The message that ends a game: the game's own words, and what it meant for the evening."""

import html
import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.screens.actions import Action
from bot.screens.by_link import again_button, invite_button
from bot.screens.fit import GROUP, PRIVATE, packed, text_height, text_room
from bot.screens.frame import CUP, framed
from bot.screens.notices import call_me_row
from bot.screens.screen import Button, Screen
from bot.text.names import listed
from bot.text.words import Html, Words, join, lines

SERIES_WINS = 3
_MOST_NAMES = 10
_MOST_RATINGS = 2
_SMALL_COMPANY = 4
_CAPTION_LENGTH = 1024


@dataclass(frozen=True)
class RatingChange:
    name: str
    points: int
    change: int


@dataclass(frozen=True)
class Award:
    name: str
    achievement: str


@dataclass(frozen=True)
class EveningScore:
    games: int
    wins: Sequence[tuple[str, int]]
    """Names and their wins, best first."""
    series: Sequence[tuple[str, int]]


@dataclass(frozen=True)
class Reckoning:
    """All that a game has added to the figures."""

    absent_winners: Sequence[str]
    ratings: Sequence[RatingChange]
    """The winners'."""
    evening: EveningScore
    awards: Sequence[Award]
    right_bets: Sequence[str]
    wrong_bets: Sequence[str]


def result_screen(
    result: Screen,
    highlight: Html | None,
    reckoning: Reckoning | Html,
    words: Words,
    *,
    table_id: str,
    game: str,
    has_recap: bool,
    bot: str,
    is_private: bool,
    is_by_link: bool,
    offers_livelier: bool,
) -> Screen:
    """For a game that a removal has cut short, `reckoning` is the line on whose loss it was."""
    again = Button(
        label=words.plain("button-again"), data=Action.AGAIN.data(game, table_id), style="success"
    )
    recap = Button(label=words.plain("button-recap"), data=Action.RECAP.data(table_id))
    pick = Button(label=words.plain("button-pick"), data=Action.NEW_LOBBY.data(game))
    in_private = [[invite_button(words, game)], [pick]]
    if is_by_link:  # The rematch's lobby has the other games, and keeps the company.
        again, in_private = again_button(words, game, table_id), in_private[:1]
    space = PRIVATE if is_private else GROUP
    screen = Screen(
        text=join(" ", [CUP, Html(result.text)]),
        fallback=join(" ", [CUP, Html(result.fallback)]) if result.fallback else None,
        picture=result.picture,
        is_picture_optional=result.is_picture_optional,
        buttons=[
            *packed([again, recap] if has_recap else [again], space),
            *([_livelier_row(words, game, table_id)] if offers_livelier else []),
            *(in_private if is_private else [call_me_row(words)]),
        ],
    )
    # Someone who is forwarded the result sees no buttons, and may not know the game.
    boast = words("result-boast", game=words(f"{game}-name"), url=f"t.me/{bot}")
    if isinstance(reckoning, Reckoning):
        figures, won = _figures(words, reckoning), reckoning.awards
    else:
        figures, won = lines(words("result-not-counted"), reckoning), []
    explained, awards = (_awards(words, game, won, is_explained=each) for each in (True, False))
    # The recap has the highlight too, and /stats explains the achievements.
    fullest_first = [
        framed(screen, highlight, explained, figures, boast),
        framed(screen, highlight, awards, figures, boast),
        framed(screen, explained, figures, boast),
        framed(screen, lines(awards, figures), boast),
    ]
    room = text_room(space, button_rows=len(screen.buttons))
    fitting = (each for each in fullest_first if text_height(Html(each.text), space) <= room)
    return _fitted(next(fitting, fullest_first[-1]))


def _figures(words: Words, reckoning: Reckoning) -> Html:
    return lines(
        _named(words, "result-absent-winners", reckoning.absent_winners),
        *_evening(words, reckoning.evening),
        _ratings(words, reckoning.ratings),
        _named(words, "result-right-bets", reckoning.right_bets),
        _named(words, "result-wrong-bets", reckoning.wrong_bets),
    )


def _livelier_row(words: Words, game: str, table_id: str) -> list[Button]:
    data = Action.AGAIN_LIVELIER.data(game, table_id)
    return [Button(label=words.plain(f"{game}-livelier"), data=data, style="primary")]


def _fitted(screen: Screen) -> Screen:
    """A large company's result may not fit under a picture."""
    if len(html.unescape(re.sub("<[^>]+>", "", screen.text))) <= _CAPTION_LENGTH:
        return screen
    return Screen(text=screen.fallback or screen.text, buttons=screen.buttons)


def _named(words: Words, key: str, names: Sequence[str]) -> Html | None:
    return words(key, names=listed(names, _MOST_NAMES)) if names else None


def _evening(words: Words, evening: EveningScore) -> list[Html | None]:
    def score(wins: Sequence[tuple[str, int]]) -> Html:
        # In a large company those without a win go without saying.
        shown = [each for each in wins[:_MOST_NAMES] if each[1] or len(wins) <= _SMALL_COMPANY]
        parts = [words("result-wins", name=name, count=count) for name, count in shown]
        return join(" · ", parts) or words("result-no-wins")

    whole = words("result-evening", games=evening.games, score=score(evening.wins))
    champions = [name for name, count in evening.series if count >= SERIES_WINS]
    return [
        _named(words, "result-series-won", champions),
        words("result-series", score=score(evening.series)) if evening.series else None,
        whole if evening.games > 1 and evening.series != evening.wins else None,
    ]


def _ratings(words: Words, ratings: Sequence[RatingChange]) -> Html | None:
    """A whole team's would be a line of numbers. /stats has everyone's."""
    gains = [
        words("result-rating", name=each.name, points=str(each.points), gain=each.change)
        for each in ratings
    ]
    return lines(*gains) if len(gains) <= _MOST_RATINGS else None


def _awards(words: Words, game: str, awards: Sequence[Award], *, is_explained: bool) -> Html:
    holders: dict[str, list[str]] = {}
    for award in awards:
        holders.setdefault(f"{game}-achievement-{award.achievement}", []).append(award.name)
    return lines(
        *(
            lines(
                words("result-award", names=listed(names), title=words(key)),
                words("result-award-about", about=words(f"{key}-about")) if is_explained else None,
            )
            for key, names in holders.items()
        )
    )
