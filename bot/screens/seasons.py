"""The messages of /newseason. Seasons are counted from 0, and shown from 1."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.screens.actions import Action
from bot.screens.screen import Button, Screen
from bot.text.names import listed
from bot.text.words import Html, Words, lines, paragraphs


class Crown(NamedTuple):
    game: str
    names: Sequence[str]
    points: int


def new_season_question(words: Words, season: int, crowns: Sequence[Crown]) -> Screen:
    confirm = Button(
        label=words.plain("button-new-season"),
        data=Action.NEW_SEASON.data(season, 1),
        style="danger",
    )
    cancel = Button(label=words.plain("button-cancel"), data=Action.NEW_SEASON.data(season, 0))
    text = paragraphs(
        lines(words("season-leaders"), _crowns(words, crowns)),
        words("season-ask", number=season + 1),
    )
    return Screen(text=text, buttons=[[confirm], [cancel]])


def new_season_screen(words: Words, season: int, crowns: Sequence[Crown]) -> Screen:
    """`season` is the one that begins."""
    ended = lines(words("season-ended", number=season), _crowns(words, crowns))
    return Screen(text=paragraphs(ended, words("season-begun", number=season + 1)))


def _crowns(words: Words, crowns: Sequence[Crown]) -> Html:
    return lines(
        *(
            words(
                "season-crown", game=words(f"{game}-name"), names=listed(names), points=str(points)
            )
            for game, names, points in crowns
        )
    )
