"""The screens of «Кошкин дом»."""

from collections.abc import Sequence

from bot.screens.cat_house import announcements, hints, keyboards, pictures, recap
from bot.screens.cat_house.looks import Spec
from bot.screens.cat_house.naming import HouseScene, place
from bot.screens.cat_house.table import table
from bot.screens.definition import GameDefinition
from bot.screens.game import GameScreens
from bot.screens.screen import Picture, Screen
from bot.text.words import Html
from engine.cat_house import COMPUTERS, GAME
from engine.cat_house.achievements import ACHIEVEMENTS, earned
from engine.cat_house.board import Variant
from engine.cat_house.events import HouseEvent, Rolled, Walked
from engine.cat_house.state import HouseView
from engine.cat_house.story import Story
from engine.game import Move, Outcome, Seat, Setup


class CatHouseScreens(GameScreens[HouseView, HouseEvent]):
    game = GAME
    has_hands = False
    has_recap = True
    livelier_options = (Variant.SLEEP.value, Variant.FIGHT.value)

    def table(self, scene: HouseScene) -> Screen:
        return table(scene)

    def popup(self, scene: HouseScene, name: str) -> str | None:
        if name != keyboards.HELP:
            return None
        return scene.words.plain(hints.help_key(scene.view.position))

    def toast(self, scene: HouseScene, move: Move, events: Sequence[HouseEvent]) -> str | None:
        plain = scene.words.plain
        walk = next((event for event in events if isinstance(event, Walked)), None)
        roll = next((event.roll for event in events if isinstance(event, Rolled)), None)
        if move.verb in ("aim", "pay") and roll:
            if walk:
                return plain("house-toast-sole", roll=roll, to=place(scene.words, walk.cell))
            return plain("house-toast-roll", roll=roll)
        if move.verb == "go" and walk:
            return plain("house-toast-go", to=place(scene.words, walk.cell))
        return plain(f"house-toast-{move.verb}")

    def opening(self, scene: HouseScene) -> Screen:
        return announcements.opening(scene)

    def moments(self, scene: HouseScene, events: Sequence[HouseEvent]) -> list[Screen]:
        return announcements.moments(scene, events)

    def result(self, scene: HouseScene, outcome: Outcome) -> Screen:
        return announcements.result(scene, outcome)

    def hints(self, scene: HouseScene) -> list[str]:
        return hints.hints(scene)

    def recap(
        self, scene: HouseScene, setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> list[Screen]:
        return [recap.recap(scene, Story(setup, moves))]

    def highlight(
        self, scene: HouseScene, setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> Html | None:
        return next(recap.highlights(scene, Story(setup, moves)), None)

    def paint(self, picture: Picture) -> bytes:
        return pictures.paint(Spec.model_validate_json(picture.spec))


SCREENS = CatHouseScreens()
DEFINITION = GameDefinition(
    SCREENS,
    COMPUTERS,
    achievements=tuple(ACHIEVEMENTS),
    earned=lambda setup, moves: earned(Story(setup, moves)),
    nudge_seconds=15,
)
