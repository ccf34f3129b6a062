"""How a finished game went: its best moments, and the cards that nobody saw."""

from collections.abc import Iterator

from bot.screens.mountain_king.clashes import short_story
from bot.screens.mountain_king.naming import KingScene, card_list, quote, role_icon
from bot.screens.screen import Screen
from bot.text.words import Html, lines, paragraphs
from engine.mountain_king.story import Story

SWAPS_TOLD = 3


def recap(scene: KingScene, story: Story) -> Screen:
    return Screen(
        text=paragraphs(
            scene.words("king-recap-title", rounds=story.board.round, clashes=len(story.battles)),
            *highlights(scene, story),
            _hands(scene, story),
            _swaps(scene, story),
        )
    )


def highlights(scene: KingScene, story: Story) -> Iterator[Html]:
    """The best first."""
    words, names = scene.words, scene.names
    if story.forgetful:
        yield words("king-recap-forgetful", name=names[story.forgetful[-1]])
    if battle := story.turning_point():
        told = quote(short_story(scene, battle.clash))
        yield lines(words("king-recap-turn", round=battle.round), told)
    if (survivor := story.last_survivor()) is not None:
        yield words("king-recap-narrow", name=names[survivor])
    if story.was_fought_out and not story.last_blow:
        yield words("king-recap-rocks")


def _hands(scene: KingScene, story: Story) -> Html | None:
    words, board = scene.words, story.board
    told = [
        words(
            "king-recap-hand",
            icon=role_icon(board, seat),
            name=scene.names[seat],
            cards=card_list(words, story.hands[seat]),
        )
        for seat in board.order
        if story.hands[seat]
    ]
    return lines(words("king-recap-hands"), *told) if told else None


def _swaps(scene: KingScene, story: Story) -> Html | None:
    words = scene.words
    told = [
        words(
            "king-recap-swap",
            name=scene.names[swap.seat],
            given=card_list(words, swap.given),
            other=scene.names[swap.partner],
            taken=card_list(words, swap.taken),
        )
        for swap in story.swaps[-SWAPS_TOLD:]
    ]
    return lines(words("king-recap-swaps", count=len(told)), *told) if told else None
