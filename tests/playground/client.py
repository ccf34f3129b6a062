"""python-telegram-bot, as it comes, pointed at the stand-in."""

import io
import re
import ssl

import pytest
from PIL import Image
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import BadRequest
from telegram.request import HTTPXRequest

# Loading the system's certificates for each client would take most of the tests' time.
_OPTIONS = {"verify": ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT), "trust_env": False}


def connect(telegram, token=None):
    return Bot(
        token or telegram.token,
        base_url=f"{telegram.url}/bot",
        request=HTTPXRequest(httpx_kwargs=_OPTIONS),
        get_updates_request=HTTPXRequest(httpx_kwargs=_OPTIONS),
    )


def refused(words, kind=BadRequest):
    return pytest.raises(kind, match=f"(?i){re.escape(words)}")


def keyboard(*data):
    return InlineKeyboardMarkup([[InlineKeyboardButton(d, callback_data=d)] for d in data])


def png(color="red", size=(40, 30)):
    Image.new("RGB", size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
