"""Exploding Kittens as players see it."""

from collections.abc import Collection, Sequence

from bot.screens.definition import GameDefinition
from bot.screens.game import GameScreens, Reading
from bot.screens.kittens import (
    announcements,
    hand,
    hints,
    menus,
    pictures,
    popups,
    presses,
    recap,
    reference,
    table,
)
from bot.screens.kittens.decks import KittensEditor
from bot.screens.kittens.naming import KittensScene
from bot.screens.screen import Picture, Screen
from bot.text.words import Html, Words
from engine.game import Move, Outcome, Seat, Setup
from engine.kittens import COMPUTERS, GAME
from engine.kittens.achievements import Achievement, earned_in
from engine.kittens.decks.printed import CLASSIC_CARDS
from engine.kittens.events import KittensEvent
from engine.kittens.game import recipe_of
from engine.kittens.moves import PASS
from engine.kittens.state import KittensView
from engine.kittens.story import tell_draws

__all__ = ["DEFINITION", "SCREENS"]


class KittensScreens(GameScreens[KittensView, KittensEvent]):
    game = GAME
    has_hands = True
    has_recap = True
    deck_editor = KittensEditor()
    news_kept = 20

    def table(self, scene: KittensScene) -> Screen:
        return table.table(scene)

    def hand(self, scene: KittensScene) -> Screen:
        return hand.hand(scene)

    def menus(self, view: KittensView) -> Collection[str]:
        return menus.menus(view)

    def hand_cue(self, scene: KittensScene) -> str | None:
        return hand.cue(scene)

    def cards_popup(self, scene: KittensScene) -> str:
        return popups.cards_popup(scene)

    def more(self, scene: KittensScene) -> Html | None:
        return reference.more(scene)

    def popup(self, scene: KittensScene, name: str) -> str | None:
        """Only the buttons of earlier releases ask for one."""
        if name == "cards":
            return popups.cards_popup(scene)
        return scene.words.plain("kittens-popup-moved") if name == "discard" else None

    def rules(self, words: Words, setup: Setup | None = None) -> Html:
        return reference.rules(words, setup or Setup(players=GAME.min_players, seed=0))

    def read_press(self, scene: KittensScene, code: str, decision: int) -> Reading:
        return presses.read_press(scene, code, decision)

    def is_refusal_quiet(self, move: Move) -> bool:
        return move == PASS

    def toast(self, scene: KittensScene, move: Move, events: Sequence[KittensEvent]) -> str | None:
        return popups.toast(scene, move, events)

    def hints(self, scene: KittensScene) -> list[str]:
        return hints.hints(scene)

    def has_tips(self, setup: Setup) -> bool:
        return not set(recipe_of(setup).cards) <= set(CLASSIC_CARDS)

    def tips(self, scene: KittensScene) -> list[str]:
        return hints.tips(scene)

    def opening(self, scene: KittensScene) -> Screen:
        return announcements.opening(scene)

    def moments(self, scene: KittensScene, events: Sequence[KittensEvent]) -> list[Screen]:
        return announcements.moments(scene, events)

    def result(self, scene: KittensScene, outcome: Outcome) -> Screen:
        return announcements.result(scene, outcome)

    def recap(
        self, scene: KittensScene, setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> list[Screen]:
        return recap.recap(scene, tell_draws(setup, moves))

    def highlight(
        self, scene: KittensScene, setup: Setup, moves: Sequence[tuple[Seat, Move]]
    ) -> Html | None:
        return recap.highlight(scene, tell_draws(setup, moves))

    def paint(self, picture: Picture) -> bytes:
        return pictures.paint(picture)


SCREENS = KittensScreens()
DEFINITION = GameDefinition(
    SCREENS,
    COMPUTERS,
    achievements=tuple(each.value for each in Achievement),
    earned=earned_in,
)
