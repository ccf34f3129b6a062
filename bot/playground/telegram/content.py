"""Checking what a bot wants to post: its text, keyboard and photo."""

import hashlib
import io
import re

from PIL import Image

from .calls import Upload
from .markup import Entity, MarkupError, parse_html, utf16_length
from .messages import Button, Document, Keyboard, Photo
from .wire import Json, Refusal

TEXT_LIMIT = 4096
CAPTION_LIMIT = 1024
_RAW_TEXT_BYTES = 32_768
_ENTITIES = 100
_BUTTONS = 100
_ROW = 8
_DATA_BYTES = 64
_PHOTO_BYTES = 10 * 2**20
_DOCUMENT_BYTES = 50 * 2**20
_STYLES = (None, "primary", "success", "danger")
_BUTTON_URL = re.compile(r"tg://\S+|(https?://)?[\w-]+(\.[\w-]+)+([:/?#]\S*)?")


def read_text(source: str, parse_mode: str, limit: int, too_long: str) -> Json:
    """The `text`, `html` and `entities` of a message."""
    if len(source.encode(errors="replace")) > _RAW_TEXT_BYTES:
        raise Refusal(400, "text is too long")
    if parse_mode.lower() not in ("", "html"):
        raise Refusal(400, "unsupported parse_mode")
    try:
        text, entities = parse_html(source) if parse_mode else (source, [])
    except MarkupError as error:
        raise Refusal(400, f"can't parse entities: {error}") from None
    if (trimmed := text.strip()) != text:
        cut = len(text) - len(text.lstrip())
        text, entities = trimmed, _clip(entities, cut, utf16_length(trimmed))
    if len(text) > limit:
        raise Refusal(400, too_long)
    return {"text": text, "html": source, "entities": tuple(entities[:_ENTITIES])}


def _clip(entities: list[Entity], cut: int, length: int) -> list[Entity]:
    clipped = []
    for entity in entities:
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, length)
        if end > start:
            clipped.append(entity | {"offset": start, "length": end - start})
    return clipped


def read_keyboard(markup: Json | None) -> Keyboard:
    rows = (markup or {}).get("inline_keyboard", [])
    if not (isinstance(rows, list) and all(isinstance(row, list) for row in rows)):
        raise Refusal(
            400, 'field "inline_keyboard" of the InlineKeyboardMarkup must be an Array of Arrays'
        )
    if sum(map(len, rows)) > _BUTTONS:
        raise Refusal(400, "reply markup is too long")
    # Telegram cuts a long row without a word.
    return tuple(tuple(map(_read_button, row[:_ROW])) for row in rows if row)


def _read_button(json: object) -> Button:
    problem = "can't parse inline keyboard button: "
    if not (isinstance(json, dict) and isinstance(json.get("text"), str) and json["text"]):
        raise Refusal(400, problem + 'Can\'t find field "text"')
    if (style := json.get("style")) not in _STYLES:
        raise Refusal(400, problem + "invalid button style specified")
    if url := json.get("url"):
        if not _BUTTON_URL.fullmatch(str(url)):
            raise Refusal(400, f"inline keyboard button URL '{url}' is invalid: Wrong HTTP URL")
        return Button(json["text"], url=url, style=style)
    if not (data := json.get("callback_data")):
        raise Refusal(400, problem + "Text buttons are unallowed in the inline keyboard")
    if len(str(data).encode(errors="replace")) > _DATA_BYTES:
        raise Refusal(400, "BUTTON_DATA_INVALID")
    return Button(json["text"], data=str(data), style=style)


def read_document(source: object) -> Document:
    if not isinstance(source, Upload):
        raise Refusal(400, "there is no document in the request")
    if not source:
        raise Refusal(400, "file must be non-empty")
    if len(source) > _DOCUMENT_BYTES:
        raise Refusal(413, "Request Entity Too Large")
    return Document(source.name, bytes(source))


def read_photo(source: object, known: dict[str, Photo]) -> Photo:
    """An upload, which joins the `known` photos, or the file_id of one of those."""
    if source is None:
        raise Refusal(400, "there is no photo in the request")
    if not isinstance(source, bytes):
        if source not in known:
            raise Refusal(400, "wrong file identifier/HTTP URL specified")
        return known[str(source)]
    if not source:
        raise Refusal(400, "file must be non-empty")
    if len(source) > _PHOTO_BYTES:
        raise Refusal(400, f"file of size {len(source)} bytes is too big for a photo")
    try:
        with Image.open(io.BytesIO(source)) as image:
            width, height = image.size
    except (OSError, Image.DecompressionBombError):
        raise Refusal(400, "IMAGE_PROCESS_FAILED") from None
    if width + height > 10_000 or max(width, height) > 20 * min(width, height):
        raise Refusal(400, "PHOTO_INVALID_DIMENSIONS")
    file_id = "AgAC" + hashlib.sha256(source).hexdigest()
    return known.setdefault(file_id, Photo(file_id, width, height, source))
