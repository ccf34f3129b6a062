"""What the table adds around any game's screens."""

from bot.screens.actions import Action, Link
from bot.screens.names import mention
from bot.screens.screen import Button, Screen
from bot.screens.words import Html, Words, join, lines, paragraphs

CUP = "🏆"
"""Starts a game's result and no other message."""


def framed(screen: Screen, *below: str | None, above: str | None = None) -> Screen:
    if not above and not any(below):
        return screen

    def around(text: str) -> Html:
        return paragraphs(lines(above, Html(text)), *below)

    fallback = around(screen.fallback) if screen.fallback else None
    return screen.model_copy(update={"text": around(screen.text), "fallback": fallback})


def result_screen(
    result: Screen, words: Words, *, table_id: str, game: str, has_recap: bool, is_private: bool
) -> Screen:
    again = Button(
        label=words.plain("button-again"), data=Action.AGAIN.data(game, table_id), style="success"
    )
    buttons = [[again]]
    if has_recap:
        buttons.append(
            [Button(label=words.plain("button-recap"), data=Action.RECAP.data(table_id))]
        )
    if is_private:
        buttons.append([Button(label=words.plain("button-pick"), data=Action.NEW_LOBBY.data(game))])
    else:
        buttons.append([Button(label=words.plain("button-call-me"), data=Action.CALL_ME.data())])
    return Screen(
        text=join(" ", [CUP, Html(result.text)]),
        fallback=join(" ", [CUP, Html(result.fallback)]) if result.fallback else None,
        picture=result.picture,
        buttons=buttons,
    )


def new_game_button(words: Words, game: str = "") -> Button:
    label = words.plain("button-new-game")
    return Button(label=label, data=Action.NEW_GAME.data(game), style="success")


def return_button(words: Words, table_id: str) -> Button:
    return Button(label=words.plain("button-return"), data=Action.JOIN.data(table_id))


def open_private_screen(words: Words, bot: str, name: str, user_id: int) -> Screen:
    button = Button(label=words.plain("button-open-bot"), url=Link.HELLO.url(bot))
    return Screen(text=words("player-unreachable", name=mention(name, user_id)), buttons=[[button]])
