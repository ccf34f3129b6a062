"""Checks thousands of screens on the phones by showing only the few that could fail."""

import re

from bot.screens.fit import FLATTEST_PICTURE, GROUP, PRIVATE, text_height
from bot.text.words import Html

TALLEST = 600


def _rough_height(in_group, screen):
    return text_height(Html(screen.text), GROUP if in_group else PRIVATE)


def _likely_tallest(screens):
    """Two of each shape, since the estimate may be a line off."""
    by_shape = {}
    for in_group, screen in screens:
        shape = in_group, len(screen.buttons), screen.picture and screen.picture.name
        by_shape.setdefault(shape, {})[screen.text] = in_group, screen
    for rivals in by_shape.values():
        yield from sorted(rivals.values(), key=lambda each: _rough_height(*each))[-2:]


def _with_every_label(screens):
    """One long keyboard for each width that a keyboard can have."""
    by_width = {}
    for in_group, screen in screens:
        _, rows = by_width.setdefault((in_group, bool(screen.picture)), (screen, {}))
        for row in screen.buttons:
            for button in row:
                rows[len(row), re.sub(r"\d", "0", button.label)] = row
    for (in_group, _), (screen, rows) in by_width.items():
        yield in_group, screen.model_copy(update={"buttons": [*rows.values()]})


async def assert_fit(device, screens, folder, messages=()):
    """`screens` and the stand-in's `messages` each come with whether they are shown in a group."""
    assert screens or messages
    cut, too_tall = set(), []
    for in_group, screen in _with_every_label(screens):
        cut.update((await device.show(screen, in_group=in_group)).cut)
    for in_group, screen in [*messages, *_likely_tallest(screens)]:
        fit = await device.show(screen, in_group=in_group)
        cut.update(fit.cut)
        assert fit.flatness <= FLATTEST_PICTURE, screen
        if fit.height > TALLEST:
            too_tall.append((fit.height, in_group, screen))
    report = [f"cut: {sorted(cut)}"] if cut else []
    for height, in_group, screen in sorted(too_tall, key=lambda fault: -fault[0])[:3]:
        await device.show(screen, in_group=in_group, png=(png := folder / f"{height}.png"))
        report.append(f"{height} px, one of {len(too_tall)} too tall, see {png}")
    assert not report, "\n".join(report)
