"""How «Горный король» looks."""

from collections.abc import Collection, Sequence

from bot.screens.game import GameScreens
from bot.screens.mountain_king.hand import confirmation, hand_screen
from bot.screens.mountain_king.hints import hints_for
from bot.screens.mountain_king.keyboards import COPY_MENU, copies
from bot.screens.mountain_king.naming import card_list
from bot.screens.mountain_king.news import KingScene, news, tell
from bot.screens.mountain_king.table import standing, status
from bot.screens.screen import Button, Screen
from bot.screens.words import join, lines, paragraphs
from engine.game import Move, Outcome
from engine.mountain_king import COMPUTERS, GAME
from engine.mountain_king.events import Clashed, KingEvent, RocksFell
from engine.mountain_king.state import KingView

__all__ = ["SCREENS"]


class KingScreens(GameScreens[KingView, KingEvent]):
    game = GAME
    computers = COMPUTERS
    has_hands = True

    def table(self, scene: KingScene) -> Screen:
        words = scene.words
        popups = [
            scene.popup_button(words.plain("king-button-cards"), "cards"),
            scene.popup_button(words.plain("king-button-clash"), "clash"),
        ]
        return Screen(
            text=paragraphs(standing(scene), news(scene, most_clashes=2), status(scene)),
            buttons=[] if scene.view.ending else [*_way_to_hand(scene), popups],
            alert=str(scene.view.board.round),
        )

    def hand(self, scene: KingScene) -> Screen:
        assert scene.view.seat is not None
        return hand_screen(scene, scene.view.seat)

    def menus(self, view: KingView) -> Collection[str]:
        return [COPY_MENU] if len(copies(view)) > 1 else []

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
        board, words, names = scene.view.board, scene.words, scene.names
        sides = words(
            "king-opening",
            king=names[board.king],
            heroes=join(", ", [names[seat] for seat in board.heroes]),
            count=len(board.heroes),
        )
        rocks = words("king-opening-rockfall", round=board.first_rockfall)
        return Screen(
            text=paragraphs(
                sides,
                rocks if board.has_rockfall else None,
                words("king-opening-private") if scene.bot_url else None,
            )
        )

    def moments(self, scene: KingScene, events: Sequence[KingEvent]) -> list[Screen]:
        """Deaths and revivals, all of one move in one message."""
        words, names = scene.words, scene.names
        told = [
            words(f"king-moment-{cause}", name=names[seat], king=names[scene.view.board.king])
            for event in events
            if isinstance(event, Clashed | RocksFell)
            for cause, seat, before, after in event.changes
            if bool(before) != bool(after)
        ]
        advice = words("king-moment-advice") if scene.view.board.dead else None
        return [Screen(text=lines(*told, advice))] if told else []

    def result(self, scene: KingScene, outcome: Outcome) -> Screen:
        winners = join(", ", [scene.names[seat] for seat in outcome.winners])
        cheer = scene.words("king-winners", names=winners, count=len(outcome.winners))
        last = scene.news[-1] if scene.news else None
        blow = tell(scene, last) if isinstance(last, Clashed | RocksFell) else None
        return Screen(text=paragraphs(lines(status(scene), cheer if winners else None), blow))

    def hints(self, scene: KingScene) -> list[str]:
        return hints_for(scene.view)


def _way_to_hand(scene: KingScene) -> list[list[Button]]:
    if not scene.bot_url:
        return []
    return [
        [Button(label=scene.words.plain("king-button-play"), url=scene.bot_url, style="primary")]
    ]


SCREENS = KingScreens()
