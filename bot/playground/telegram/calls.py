"""One call of the bot: reading it from its request, and the record of it."""

import binascii
import json
import time
from dataclasses import dataclass, field

from aiohttp import BodyPartReader, web

from .wire import Json, Refusal

PACED_METHODS = frozenset(
    {
        "sendMessage",
        "sendPhoto",
        "sendDocument",
        "editMessageText",
        "editMessageCaption",
        "editMessageMedia",
        "editMessageReplyMarkup",
        "editEphemeralMessageText",
        "editEphemeralMessageCaption",
        "editEphemeralMessageMedia",
        "editEphemeralMessageReplyMarkup",
    }
)

_INTEGERS = {"chat_id", "message_id", "message_thread_id", "user_id"}
_INTEGERS |= {"offset", "limit", "timeout", "max_connections"}
_INTEGERS |= {"receiver_user_id", "ephemeral_message_id"}
_FLAGS = {"show_alert", "disable_notification", "drop_pending_updates"}
_STRUCTURES = {
    "reply_markup": dict,
    "reply_parameters": dict,
    "link_preview_options": dict,
    "ephemeral_message_parameters": dict,
    "media": dict,
    "scope": dict,
    "commands": list,
    "allowed_updates": list,
}


class Upload(bytes):
    """A file's content, with its name."""

    name = ""


@dataclass(eq=False, slots=True)
class Call:
    method: str
    params: Json = field(default_factory=dict)
    at: float = field(default_factory=time.monotonic)
    """When it arrived, after the inward half of the latency."""
    status: int = 0
    """The HTTP status; 0 if the call was swallowed."""
    error: str = ""
    fault: object = None
    """The injected fault, if one struck."""
    held_seconds: float = 0
    """How long Telegram slept before it carried the call out."""

    @property
    def chat_id(self) -> int | None:
        return self.params.get("chat_id")

    @property
    def paced(self) -> bool:
        """Whether it is a send or an edit, which the flood limits count."""
        return self.method in PACED_METHODS

    @property
    def is_ephemeral(self) -> bool:
        return "Ephemeral" in self.method or bool(self.params.get("ephemeral_message_parameters"))


async def read_fields(request: web.BaseRequest) -> Json:
    """The fields of the query and of a form, multipart or JSON body. Uploads are bytes."""
    fields: Json = dict(request.query)
    try:
        if request.content_type == "multipart/form-data":
            async for part in await request.multipart():
                if isinstance(part, BodyPartReader) and part.name:
                    content = Upload(await part.read())
                    content.name = part.filename or ""
                    fields[part.name] = content.decode() if part.filename is None else content
        elif body := await request.read():
            if request.content_type == "application/json":
                fields.update(json.loads(body))
            else:
                fields.update(_form_field(pair) for pair in body.split(b"&"))
    except (ValueError, TypeError):
        raise Refusal(400, "can't parse the request body") from None
    return fields


def _form_field(pair: bytes) -> tuple[str, str]:
    # Percent-encoding is quoted-printable with another sign, and that has a decoder in C:
    # on Russian text `parse_qsl` would take a third of a call's time.
    name, _, value = pair.partition(b"=")
    quoted = value.replace(b"+", b" ").replace(b"=", b"=3D").replace(b"%", b"=")
    return name.decode(), binascii.a2b_qp(quoted).decode()


def decode(fields: Json) -> Json:
    """Give each field its type: in a form they are all strings."""
    params: Json = {name: _typed(name, v) for name, v in fields.items() if v is not None}
    source = params.get("media", {}).get("media")
    if isinstance(source, str) and source.startswith("attach://"):
        params["media"]["media"] = params.pop(source.removeprefix("attach://"), None)
    return params


def _typed(name: str, value: object) -> object:
    if name in _INTEGERS:
        try:
            return int(str(value).partition(".")[0])
        except ValueError:
            return 0
    if name in _FLAGS:
        return str(value).lower() in ("true", "yes", "1")
    if kind := _STRUCTURES.get(name):
        try:
            structure = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            structure = None
        if not isinstance(structure, kind):
            raise Refusal(400, f"can't parse {name.replace('_', ' ')} JSON object")
        return structure
    return value if isinstance(value, bytes) and name not in ("text", "caption") else str(value)
