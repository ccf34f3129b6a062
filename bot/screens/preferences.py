"""The /settings pages."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from bot.screens.actions import SWITCH, Action
from bot.screens.fit import GROUP, packed
from bot.screens.notices import call_me_row
from bot.screens.screen import Button, Screen, rows
from bot.text.amounts import duration
from bot.text.words import LANGUAGES, Words, lines, paragraphs

Pace = Literal["fast", "ordinary", "slow"]
Absent = Literal["computer", "out"]
CHOICES: Mapping[str, tuple[str, ...]] = {
    "pace": get_args(Pace),
    "absent": get_args(Absent),
    "topic": ("any", "this"),
    "language": LANGUAGES,
}
Personal = Literal["time", "pictures", "hints"]
IN_LOBBY = "lobby"
"""Marks the language button of a lobby by link, which its table draws again."""
ON_WELCOME = "welcome"
"""Marks the language button of a greeting, which stays a greeting when it is pressed."""


@dataclass(frozen=True)
class OwnSettings:
    wants_time: bool
    wants_pictures: bool
    calling_groups: int


def group_settings_screen(words: Words, chosen: Mapping[str, str], turn_seconds: float) -> Screen:
    """Outside a forum nothing is chosen for the topic."""
    text = lines(
        words("settings-title"),
        words("settings-pace", pace=chosen["pace"], turn=duration(words, turn_seconds)),
        words("settings-absent", absent=chosen["absent"]),
        words("settings-topic", topic=chosen["topic"]) if "topic" in chosen else None,
    )
    choices = [_row(words, name, chosen[name]) for name in CHOICES if name in chosen]
    buttons = [row for each in choices for row in packed(each, GROUP)]
    return Screen(text=text, buttons=[*buttons, call_me_row(words)])


def own_settings_screen(words: Words, own: OwnSettings) -> Screen:
    def switch(name: Personal, is_on: bool) -> Button:
        label = switch_label(words, words.plain(f"setting-own-{name}"), is_on=is_on)
        return Button(label=label, data=Action.PERSONAL.data(name, int(not is_on)))

    buttons = [
        switch("pictures", own.wants_pictures),
        switch("time", own.wants_time),
        Button(label=words.plain("setting-own-hints"), data=Action.PERSONAL.data("hints", 1)),
    ]
    if own.calling_groups:
        label = words.plain("button-no-calls")
        buttons.append(Button(label=label, data=Action.STOP_CALLING.data(0)))
    text = paragraphs(
        words("settings-own-title"),
        lines(
            words("settings-language"),
            words("settings-pictures-on" if own.wants_pictures else "settings-pictures-off"),
            words("wait-longer-about"),
            words("settings-calls", count=own.calling_groups),
        ),
        words("settings-own-rest"),
    )
    return Screen(text=text, buttons=[_row(words, "language", words.language), *rows(buttons, 1)])


def wait_longer_button(words: Words) -> Button:
    return Button(
        label=words.plain("button-wait-longer"), data=Action.PERSONAL.data("time", SWITCH)
    )


def other_languages_row(words: Words, mark: str = ON_WELCOME) -> list[Button]:
    return [
        Button(
            label=words.plain("button-language", name=words.plain(f"setting-language-{language}")),
            data=Action.SETTING.data("language", language, mark),
        )
        for language in LANGUAGES
        if language != words.language
    ]


def switch_label(words: Words, label: str, *, is_on: bool) -> str:
    return words.plain("button-on" if is_on else "button-off", label=label)


def _choice_label(words: Words, name: str, value: str, chosen: str) -> str:
    label = words.plain(f"setting-{name}-{value}")
    return words.plain("button-on", label=label) if value == chosen else label


def _row(words: Words, name: str, chosen: str) -> list[Button]:
    return [
        Button(
            label=_choice_label(words, name, value, chosen), data=Action.SETTING.data(name, value)
        )
        for value in CHOICES[name]
    ]
