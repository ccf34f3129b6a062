"""The screens of «Кошкин дом»."""

from collections.abc import Sequence

from bot.screens.cat_house import announcements, hints, pictures, recap
from bot.screens.cat_house.looks import Spec
from bot.screens.cat_house.naming import HouseScene
from bot.screens.cat_house.standings import places_popup, scores_popup
from bot.screens.cat_house.table import table
from bot.screens.definition import GameDefinition
from bot.screens.game import GameScreens
from bot.screens.screen import Picture, Screen
from bot.text.words import Html
from engine.cat_house import COMPUTERS, GAME
from engine.cat_house.achievements import ACHIEVEMENTS, earned
from engine.cat_house.board import Variant
from engine.cat_house.events import HouseEvent, Rolled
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
        popups = {"scores": scores_popup, "places": places_popup, "help": hints.help_popup}
        return popups[name](scene) if name in popups else None

    def toast(self, scene: HouseScene, move: Move, events: Sequence[HouseEvent]) -> str | None:
        """The dice that the press has thrown, before the board can show them."""
        plain, position = scene.words.plain, scene.view.position
        if move.verb in ("skip", "auto"):
            return plain(f"house-toast-{move.verb}")
        if roll := next((event.roll for event in events if isinstance(event, Rolled)), None):
            return plain(
                "house-toast-roll" if position.direction else "house-toast-sole", roll=roll
            )
        if position.pair_dice:
            penny, peter = position.pair_dice
            return plain("house-news-dice", penny=penny, peter=peter)
        return None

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
