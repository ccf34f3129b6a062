"""What the table adds around any game's screens."""

from collections.abc import Callable
from dataclasses import replace

from bot.screens.actions import Action, Link
from bot.screens.game import Scene
from bot.screens.screen import Button, Screen
from bot.text.names import mention
from bot.text.words import Html, Words, lines, paragraphs
from engine.game import E, V

CUP = "🏆"
"""Starts a game's result and no other message."""
RETURN = "back"
"""Marks the button that takes a seat back, and no place in the next game."""


def framed(screen: Screen, *below: str | None, above: str | None = None) -> Screen:
    if not above and not any(below):
        return screen

    def around(text: str) -> Html:
        return paragraphs(lines(above, Html(text)), *below)

    fallback = around(screen.fallback) if screen.fallback else None
    return screen.model_copy(update={"text": around(screen.text), "fallback": fallback})


def drawn_in_frame(
    draw: Callable[[Scene[V, E]], Screen],
    scene: Scene[V, E],
    *below: str | None,
    above: str | None = None,
) -> Screen:
    """A game's live screen, which is told how much room the additions take."""
    footer = paragraphs(*below)
    frame = lines(above, Html(f"\n{footer}") if footer else None)
    return framed(draw(replace(scene, frame=frame)), footer, above=above)


def new_game_button(words: Words, game: str = "") -> Button:
    label = words.plain("button-new-game")
    return Button(label=label, data=Action.NEW_GAME.data(game), style="success")


def return_button(words: Words, table_id: str) -> Button:
    return Button(label=words.plain("button-return"), data=Action.JOIN.data(table_id, RETURN))


def hurry_button(words: Words, table_id: str, decision: int) -> Button:
    return Button(label=words.plain("button-hurry"), data=Action.HURRY.data(table_id, decision))


def open_private_screen(words: Words, bot: str, name: str, user_id: int) -> Screen:
    button = Button(label=words.plain("button-open-bot"), url=Link.HELLO.url(bot))
    return Screen(text=words("player-unreachable", name=mention(name, user_id)), buttons=[[button]])
