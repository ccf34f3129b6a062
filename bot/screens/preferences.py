"""The /settings page."""

from collections.abc import Mapping
from typing import Literal, get_args

from bot.screens.actions import Action
from bot.screens.amounts import duration
from bot.screens.screen import Button, Screen
from bot.screens.words import LANGUAGES, Words, lines, paragraphs

Pace = Literal["fast", "ordinary", "slow"]
Absent = Literal["computer", "out"]
CHOICES: Mapping[str, tuple[str, ...]] = {
    "pace": get_args(Pace),
    "language": LANGUAGES,
    "absent": get_args(Absent),
}


def group_settings_screen(
    words: Words, chosen: Mapping[str, str], turn_seconds: float, window_seconds: float
) -> Screen:
    text = paragraphs(
        words("settings-title"),
        lines(
            words(
                "settings-pace",
                pace=words(f"setting-pace-{chosen['pace']}"),
                turn=duration(words, turn_seconds),
                window=duration(words, window_seconds),
            ),
            words("settings-language"),
            words("settings-absent", absent=chosen["absent"]),
        ),
        words("settings-admins"),
    )
    return Screen(text=text, buttons=[_row(words, name, chosen[name]) for name in CHOICES])


def own_settings_screen(words: Words, calling_groups: int) -> Screen:
    buttons = [_row(words, "language", words.language)]
    if calling_groups:
        label = words.plain("button-no-calls")
        buttons.append([Button(label=label, data=Action.STOP_CALLING.data(0))])
    text = paragraphs(
        words("settings-own-title"),
        lines(words("settings-language"), words("settings-calls", count=calling_groups)),
        words("settings-own-rest"),
    )
    return Screen(text=text, buttons=buttons)


def _row(words: Words, name: str, chosen: str) -> list[Button]:
    row = []
    for value in CHOICES[name]:
        label = words.plain(f"setting-{name}-{value}")
        if value == chosen:
            label = words.plain("button-on", label=label)
        row.append(Button(label=label, data=Action.SETTING.data(name, value)))
    return row
