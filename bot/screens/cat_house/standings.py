"""What the picture shows, in words: for two pop-ups, and for a chat without pictures."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from bot.screens.cat_house.naming import HouseScene, place, who
from bot.text.words import Html, join, lines
from engine.cat_house.board import SPECIAL
from engine.cat_house.state import Cat, Status

_POPUP_LENGTH = 200
_NAME_LENGTHS = (None, 8, 4)


def scores_popup(scene: HouseScene) -> str:
    return _popup(scene, [], _score)


def places_popup(scene: HouseScene) -> str:
    return _popup(scene, [*_people(scene)], _state, _spot)


def board_text(scene: HouseScene) -> Html:
    plain = scene.words.plain
    cats = [
        plain("house-standing", who=who(scene, seat), facts=_everything(scene, cat))
        for seat, cat in enumerate(scene.view.position.cats)
    ]
    yellow = ", ".join(f"{cell} {place(scene.words, cell)}" for cell in SPECIAL)
    return lines(plain("house-yellow-cells", cells=yellow), join(" ", _people(scene)), *cats)


def _popup(
    scene: HouseScene, ending: Sequence[str], *ways: Callable[[HouseScene, Cat], str]
) -> str:
    """A line for each cat, told in the first way that fits, with shorter names if need be."""
    plain, cats = scene.words.plain, scene.view.position.cats
    for tell, length in product(ways, _NAME_LENGTHS):
        told = [
            plain("house-standing", who=scene.names[seat][:length], facts=tell(scene, cat))
            for seat, cat in enumerate(cats)
        ]
        text = "\n".join([*told, *ending])
        if len(text.encode("utf-16-le")) // 2 <= _POPUP_LENGTH:
            break
    return text


def _everything(scene: HouseScene, cat: Cat) -> str:
    return ", ".join(dict.fromkeys([_score(scene, cat), _state(scene, cat)]))


def _score(scene: HouseScene, cat: Cat) -> str:
    plain = scene.words.plain
    if cat.status in (Status.OUT, Status.LEFT):
        return plain("house-gone")
    points = plain("house-points", points=cat.points)
    return f"{points}, {plain('house-lives', lives=cat.lives)}" if cat.lives else points


def _spot(scene: HouseScene, cat: Cat) -> str:
    if cat.status is Status.WALKING:
        return scene.words.plain("house-at", cell=cat.cell)
    return scene.words.plain("house-home" if cat.status is Status.HOME else "house-gone")


def _state(scene: HouseScene, cat: Cat) -> str:
    plain = scene.words.plain
    facts = [
        _spot(scene, cat),
        plain("house-asleep", pot=cat.pot) if cat.pot else None,
        plain("house-will-skip", skips=cat.skips) if cat.skips else None,
        plain("house-caught") if cat.is_caught else None,
    ]
    return ", ".join(filter(None, facts))


def _people(scene: HouseScene) -> Iterator[str]:
    plain, position = scene.words.plain, scene.view.position
    for name, cell in zip(
        ("penny", "peter", "mama"), (*position.children, position.mama), strict=True
    ):
        if cell is not None:
            yield plain(
                "house-standing", who=plain(f"house-{name}"), facts=plain("house-at", cell=cell)
            )
