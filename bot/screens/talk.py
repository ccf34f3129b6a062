"""Talk at a table by link: a passed line, the buttons under a hand, and the talk's own menu."""

from bot.screens.actions import Action
from bot.screens.preferences import switch_label
from bot.screens.screen import Button, Screen, rows
from bot.text.words import Words, join, lines

TAUNTS = ("laugh", "scare", "bravo", "hurry", "revenge", "mercy")
"""The first ones are under the hand too."""


def spoken_screen(words: Words, name: str, text: str, team_of: str | None = None) -> Screen:
    """`team_of` is the game in which only the speaker's side hears it."""
    speaker = words(f"{team_of}-talk-speaker" if team_of else "talk-speaker", name=name)
    # Not a variable of the message, which would tidy the text and cache it.
    return Screen(text=join(" ", [speaker, text]))


def taunt_screen(words: Words, name: str, kind: str) -> Screen:
    return spoken_screen(words, name, words.plain(f"taunt-{kind}"))


def talk_row(words: Words, table_id: str) -> list[Button]:
    return [*(_taunt(words, table_id, kind) for kind in TAUNTS[:2]), _menu(words, table_id)]


def team_talk_row(words: Words, table_id: str, game: str, *, is_on: bool) -> list[Button]:
    label = switch_label(words, words.plain(f"{game}-talk-team"), is_on=is_on)
    switch = Button(label=label, data=Action.TALK_TEAM.data(table_id, int(not is_on)))
    return [_taunt(words, table_id, TAUNTS[0]), switch, _menu(words, table_id)]


def talk_menu_screen(
    words: Words, table_id: str, *, most: int, is_muted: bool, team_of: str | None
) -> Screen:
    mute = Button(
        label=words.plain("button-talk-unmute" if is_muted else "button-talk-mute"),
        data=Action.TALK_MUTE.data(int(not is_muted)),
    )
    close = Button(label=words.plain("button-talk-close"), data=Action.TALK_MUTE.data(""))
    text = lines(
        words("talk-about", most=most),
        words(f"{team_of}-talk-about") if team_of else None,
        words("talk-is-muted") if is_muted else None,
    )
    taunts = [_taunt(words, table_id, kind) for kind in TAUNTS]
    return Screen(text=text, buttons=[*rows(taunts, 2), [mute], [close]])


def _taunt(words: Words, table_id: str, kind: str) -> Button:
    return Button(label=words.plain(f"taunt-{kind}"), data=Action.TAUNT.data(table_id, kind))


def _menu(words: Words, table_id: str) -> Button:
    return Button(label=words.plain("button-talk"), data=Action.TALK.data(table_id))
