"""How «Горный король» looks."""

from collections.abc import Collection, Sequence

from bot.screens import art
from bot.screens.definition import GameDefinition
from bot.screens.game import GameScreens
from bot.screens.mountain_king import announcements, keyboards, recap
from bot.screens.mountain_king.hand import confirmation, hand_screen
from bot.screens.mountain_king.hints import hints_for
from bot.screens.mountain_king.naming import KingScene, card_list
from bot.screens.mountain_king.table import table
from bot.screens.screen import Picture, Screen
from bot.text.words import Html
from engine.game import Move, Outcome, Seat, Setup
from engine.mountain_king import COMPUTERS, GAME
from engine.mountain_king.achievements import ACHIEVEMENTS, earned
from engine.mountain_king.events import KingEvent
from engine.mountain_king.state import KingView
from engine.mountain_king.story import Story

__all__ = ["DEFINITION", "SCREENS"]


class KingScreens(GameScreens[KingView, KingEvent]):
    game = GAME
    has_hands = True
    has_recap = True

    def table(self, scene: KingScene) -> Screen:
        return table(scene)

    def hand(self, scene: KingScene) -> Screen:
        assert scene.view.seat is not None
        return hand_screen(scene, scene.view.seat)

    def menus(self, view: KingView) -> Collection[str]:
        return keyboards.menus(view)

    def popup(self, scene: KingScene, name: str) -> str | None:
        view, words = scene.view, scene.words
        if name == "clash":
            return words.plain("king-popup-clash")
        if name != "cards":
            return None
        if view.seat is None:
            return words.plain("king-popup-bystander")
        return card_list(words, view.hand) or words.plain("king-popup-empty")

    def toast(self, scene: KingScene, move: Move, events: Sequence[KingEvent]) -> str:
        assert scene.view.seat is not None
        return confirmation(scene, scene.view.seat, move, events)

    def opening(self, scene: KingScene) -> Screen:
        return announcements.opening(scene)

    def moments(self, scene: KingScene, events: Sequence[KingEvent]) -> list[Screen]:
        return announcements.moments(scene, events)

    def result(self, scene: KingScene, outcome: Outcome) -> Screen:
        return announcements.result(scene, outcome)

    def hints(self, scene: KingScene) -> list[str]:
        return hints_for(scene.view)

    def recap(
        self, scene: KingScene, setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> list[Screen]:
        return [recap.recap(scene, Story(setup, moves))]

    def highlight(
        self, scene: KingScene, setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> Html | None:
        return next(recap.highlights(scene, Story(setup, moves)), None)

    def paint(self, picture: Picture) -> bytes:
        return art.paint(picture)


SCREENS = KingScreens()
DEFINITION = GameDefinition(
    SCREENS,
    COMPUTERS,
    achievements=tuple(ACHIEVEMENTS),
    earned=lambda setup, moves: earned(Story(setup, moves)),
    default_options=("rockfall",),
)
