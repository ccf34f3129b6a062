"""What a picture shows, in the player's language. Equal specs make equal pictures."""

from typing import ClassVar

from pydantic import BaseModel

from bot.screens.screen import Picture


class Spec(BaseModel, frozen=True):
    NAME: ClassVar[str]

    def picture(self, game: str) -> Picture:
        return Picture(game=game, name=self.NAME, spec=self.model_dump_json(exclude_defaults=True))


class Face(BaseModel, frozen=True):
    """A card, or a stack of equal ones."""

    drawing: str
    """A file in `drawings/`, without its suffix. It gives the card its colour too."""
    name: str
    text: str
    """What the card does, in two lines of about 14 letters."""
    count: int = 1
    tag: str = ""
    """A word or a number on a gold label."""
    stands_out: bool = False
    is_gone: bool = False
    """It has just left the hand, and is painted faintly."""


class Group(BaseModel, frozen=True):
    faces: list[Face]
    heading: str = ""


class Spread(Spec, frozen=True):
    """Cards on a cloth: one group for a hand, two side by side for a clash."""

    NAME = "cards"

    groups: list[Group]
    cloth: str


class Poster(Spec, frozen=True):
    """A drawing beside a headline."""

    NAME = "poster"

    drawing: str
    headline: str
    name: str = ""
    """Whom it is about, above the headline. Left out if the font lacks one of its letters."""
    note: str = ""
