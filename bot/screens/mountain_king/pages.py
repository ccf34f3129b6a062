"""The pages that a hand opens for reading: its cards, the last clash and the team."""

from bot.screens.mountain_king import clashes, team
from bot.screens.mountain_king.naming import KingScene, card_label, legend, side_of, tally
from bot.screens.mountain_king.standing import players
from bot.text.words import Html, lines, paragraphs
from engine.mountain_king.state import KingView

CARDS, CLASH, TEAM = "cards", "last-clash", "team"


def pages(view: KingView) -> list[str]:
    if view.ending or view.seat is None or view.seat in view.board.left:
        return []
    return [CARDS] * bool(view.hand) + [CLASH] + [TEAM] * bool(team.friends(view))


def page_texts(scene: KingScene) -> list[Html]:
    """The open page in its forms, the fullest first."""
    if scene.menu == CARDS:
        return [_cards(scene), legend(scene, scene.view.hand)]
    return clashes.step_by_step(scene) if scene.menu == CLASH else [_team(scene)]


def _cards(scene: KingScene) -> Html:
    view, words = scene.view, scene.words
    side = side_of(view.board, view.seat)
    return lines(
        *(
            words(
                "king-about",
                card=card_label(words, card),
                about=words(f"king-about-{card}", side=side, fury=view.board.fury),
            )
            for card in tally(view.hand)
        )
    )


def _team(scene: KingScene) -> Html:
    view, words = scene.view, scene.words
    return paragraphs(
        players(scene, view.board.heroes),
        lines(team.dangers(scene), team.revival(scene)),
        team.shown_hands(scene),
        words("king-team-shown") if view.seat in view.shown_hands else None,
    )
