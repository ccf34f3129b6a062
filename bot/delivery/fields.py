"""A screen as the fields of a Bot API call."""

from telegram import InputFile
from telegram.constants import ParseMode

from bot.screens.screen import Button, Screen
from bot.store.records import Json

_NO_PREVIEW = {"is_disabled": True}


def text(screen: Screen) -> Json:
    return {"text": screen.text, "parse_mode": ParseMode.HTML, "link_preview_options": _NO_PREVIEW}


def caption(screen: Screen) -> Json:
    return {"caption": screen.text, "parse_mode": ParseMode.HTML}


def photo(screen: Screen, file: str | bytes) -> Json:
    return caption(screen) | {"photo": file if isinstance(file, str) else InputFile(file)}


def keyboard(screen: Screen) -> Json | None:
    rows = [[_button(each) for each in row] for row in screen.buttons]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> Json:
    optional = {"callback_data": button.data, "url": button.url, "style": button.style}
    return {"text": button.label} | {name: value for name, value in optional.items() if value}
