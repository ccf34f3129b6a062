"""Small messages around a table: invitations, the menu of /kick and the vote on /endgame."""

from collections.abc import Sequence

from bot.screens.actions import SWITCH, Action
from bot.screens.fit import GROUP, packed
from bot.screens.screen import Button, Screen
from bot.text.names import Named, address
from bot.text.words import Words, lines, paragraphs

STOP_CHOICES = ("agree", "decline", "alone")


def kick_screen(
    table_id: str, players: Sequence[tuple[int, str]], words: Words, *, is_playing: bool
) -> Screen:
    buttons = [Button(label=name, data=Action.KICK.data(table_id, id)) for id, name in players]
    cancel = Button(label=words.plain("button-cancel"), data=Action.KICK.data(table_id, 0))
    text = lines(words("kick-whom"), words("kick-warning") if is_playing else None)
    return Screen(text=text, buttons=[*packed(buttons, GROUP), [cancel]])


def stop_vote_screen(
    words: Words, table_id: str, proposer: str | None, waiting: Sequence[Named]
) -> Screen:
    agree, decline, alone = (
        Button(label=words.plain(f"button-stop-{each}"), data=Action.STOP_VOTE.data(table_id, each))
        for each in STOP_CHOICES
    )
    about = words("stop-vote-about", name=proposer or words.plain("anonymous-admin"))
    text = paragraphs(about, address(words, "stop-vote", waiting))
    return Screen(text=text, buttons=[[agree, decline], [alone]])


def call_me_row(words: Words) -> list[Button]:
    return [Button(label=words.plain("button-call-me"), data=Action.CALL_ME.data(SWITCH))]


def call_screen(
    words: Words, game: str, title: str, join_url: str, calling_chat: int | None
) -> Screen:
    """`calling_chat` is the group that will go on calling, if it will."""
    buttons = [[Button(label=words.plain("button-join"), url=join_url)]]
    if calling_chat:
        label = words.plain("button-no-calls")
        buttons.append([Button(label=label, data=Action.STOP_CALLING.data(calling_chat))])
    text = words("call-lobby-open", game=words(f"{game}-name"), title=title)
    return Screen(text=text, buttons=buttons)
