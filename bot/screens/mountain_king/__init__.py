"""How «Горный король» looks."""

from collections.abc import Collection, Sequence

from bot.screens import art
from bot.screens.definition import GameDefinition
from bot.screens.game import GameScreens
from bot.screens.mountain_king import announcements, clashes, keyboards, pages, popups, recap
from bot.screens.mountain_king.hand import cue, hand_screen
from bot.screens.mountain_king.hints import hints_for
from bot.screens.mountain_king.naming import KingScene
from bot.screens.mountain_king.standing import players, threat
from bot.screens.mountain_king.table import table
from bot.screens.screen import Picture, Screen
from bot.text.words import Html, lines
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

    def hand_cue(self, scene: KingScene) -> str | None:
        return cue(scene)

    def menus(self, view: KingView) -> Collection[str]:
        return keyboards.menus(view)

    def popup(self, scene: KingScene, name: str) -> str | None:
        return clashes.popup(scene) if name == pages.CLASH else None

    def cards_popup(self, scene: KingScene) -> str:
        return popups.cards(scene)

    def page(self, scene: KingScene, name: str) -> Html | None:
        return clashes.step_by_step(scene)[0] if name == pages.CLASH else None

    def more(self, scene: KingScene) -> Html:
        return lines(players(scene, scene.view.board.order), threat(scene))

    def toast(self, scene: KingScene, move: Move, events: Sequence[KingEvent]) -> str:
        assert scene.view.seat is not None
        return popups.toast(scene, scene.view.seat, move, events)

    def opening(self, scene: KingScene) -> Screen:
        return announcements.opening(scene)

    def moments(self, scene: KingScene, events: Sequence[KingEvent]) -> list[Screen]:
        return announcements.moments(scene, events)

    def result(self, scene: KingScene, outcome: Outcome) -> Screen:
        return announcements.result(scene, outcome)

    def hints(self, scene: KingScene) -> list[str]:
        return hints_for(scene.view) if scene.menu in ("", keyboards.TARGET_MENU) else []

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
    default_options=("fury",),
)
