"""Telegram's HTML dialect, parsed as strictly as Telegram does.

`html.parser` forgives what Telegram refuses (a bare "<", an unclosed tag), so it is no use here.
"""

import re
from typing import Any, NamedTuple

Entity = dict[str, Any]
"""A Bot API MessageEntity: `type`, `offset`, `length` in UTF-16 units, and perhaps `url`."""

_ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "strong": "bold",
    "i": "italic",
    "em": "italic",
    "u": "underline",
    "ins": "underline",
    "s": "strikethrough",
    "strike": "strikethrough",
    "del": "strikethrough",
    "span": "spoiler",
    "tg-spoiler": "spoiler",
    "tg-emoji": "custom_emoji",
    "tg-time": "date_time",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_CHARACTER = re.compile(r"&(?:#(\d{1,7})|#x([0-9a-fA-F]{1,6})|(lt|gt|amp|quot)(?![a-zA-Z]));?")
_TAG_NAME = re.compile(r"<(/?)([^\s>]*)\s*")
_ATTRIBUTE = re.compile(r"""([^\s=>/"']+)\s*(?:=\s*(?:"([^"]*)"|'([^']*)'|([\w.-]+)))?\s*""")


class MarkupError(ValueError):
    """What Telegram says after "can't parse entities: "."""


class _OpenTag(NamedTuple):
    name: str
    offset: int
    attributes: dict[str, str]


def utf16_length(text: str) -> int:
    # Python finds "utf-16" faster than "utf-16-le"; its first unit is the byte order mark.
    return len(text.encode("utf-16", "surrogatepass")) // 2 - 1


def parse_html(text: str) -> tuple[str, list[Entity]]:
    """Split HTML into the text that people see and its entities, outermost first.

    Raises `MarkupError` for whatever Telegram would refuse.
    """
    pieces: list[str] = []
    entities: list[Entity] = []
    open_tags: list[_OpenTag] = []
    position = offset = 0
    while tag := _TAG_NAME.search(text, position):
        pieces.append(_unescape(text[position : tag.start()]))
        offset += utf16_length(pieces[-1])
        if tag[1]:
            position = _read_end_tag(text, tag, open_tags)
            entities += _entity(open_tags.pop(), offset)
        else:
            position, attributes = _read_start_tag(text, tag)
            open_tags.append(_OpenTag(tag[2].lower(), offset, attributes))
    if open_tags:
        raise MarkupError(f'Can\'t find end tag corresponding to start tag "{open_tags[-1].name}"')
    pieces.append(_unescape(text[position:]))
    entities.sort(key=lambda entity: (entity["offset"], -entity["length"]))
    return "".join(pieces), entities


def _read_start_tag(text: str, tag: re.Match[str]) -> tuple[int, dict[str, str]]:
    name, position = tag[2].lower(), tag.end()
    if tag.end(2) == len(text):
        raise MarkupError(f"Unclosed start tag {_where(tag)}")
    if name not in _ENTITY_TYPES:
        raise MarkupError(f'Unsupported start tag "{name}" {_where(tag)}')
    attributes = {}
    while attribute := _ATTRIBUTE.match(text, position):
        value = attribute[2] or attribute[3] or attribute[4] or ""
        attributes[attribute[1].lower()] = _unescape(value)
        position = attribute.end()
    if not text.startswith(">", position):
        raise MarkupError(f"Unclosed start tag {_where(tag)}")
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise MarkupError(f'Tag "span" must have class "tg-spoiler" {_where(tag)}')
    return position + 1, attributes


def _read_end_tag(text: str, tag: re.Match[str], open_tags: list[_OpenTag]) -> int:
    name = tag[2].lower()
    if not open_tags:
        raise MarkupError(f"Unexpected end tag {_where(tag)}")
    if not text.startswith(">", tag.end()):
        raise MarkupError(f"Unclosed end tag {_where(tag)}")
    if name not in ("", expected := open_tags[-1].name):
        raise MarkupError(
            f'Unmatched end tag {_where(tag)}, expected "</{expected}>", found "</{name}>"'
        )
    return tag.end() + 1


def _where(tag: re.Match[str]) -> str:
    return f"at byte offset {len(tag.string[: tag.start()].encode())}"


def _entity(tag: _OpenTag, end: int) -> list[Entity]:
    """The tag's entity, or nothing: an empty tag and a link to nowhere are dropped silently."""
    entity: Entity = {
        "type": _ENTITY_TYPES[tag.name],
        "offset": tag.offset,
        "length": end - tag.offset,
    }
    match tag.name, tag.attributes:
        case "a", {"href": url} if url:
            entity["url"] = url
        case "a", _:
            return []
        case "blockquote", {"expandable": _}:
            entity["type"] = "expandable_blockquote"
        case "tg-emoji", {"emoji-id": emoji}:
            entity["custom_emoji_id"] = emoji
        case "tg-time", {"unix": seconds} if seconds.isdecimal():
            entity["unix_time"] = int(seconds)
    return [entity] if entity["length"] else []


def _unescape(text: str) -> str:
    return _CHARACTER.sub(_character, text) if "&" in text else text


def _character(reference: re.Match[str]) -> str:
    if reference[3]:
        return _NAMED_CHARACTERS[reference[3]]
    code = int(reference[1]) if reference[1] else int(reference[2], 16)
    return chr(code) if 0 < code < 0x10FFFF else reference[0]
