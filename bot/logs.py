"""One line per event, and no secret in any."""

import logging
import re
import traceback
from pathlib import Path

_TOKEN = re.compile(r"\d{3,}(:|%3A)[\w-]{16,}", re.IGNORECASE)
_PASSWORD = re.compile(r"(?<=://)[^/@\s]+@")
_FRAMES = 8
# At DEBUG these print whole calls, hands included.
_TALKATIVE = ("telegram", "httpx", "httpcore", "aiohttp", "redis", "asyncio", "PIL")


class SafeFormatter(logging.Formatter):
    def __init__(self, token: str | None) -> None:
        super().__init__()
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {record.getMessage()}"
        if record.exc_info and record.exc_info[1]:
            line += f" [{describe(record.exc_info[1])}]"
        return redact(" ".join(line.split()), self._token)


def describe(error: BaseException) -> str:
    """The type and the place. An exception's own text may quote anything, a hand too."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)[: -_FRAMES - 1 : -1]
    places = [f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno} {f.name}" for f in frames]
    return f"{type(error).__name__} at {' < '.join(places)}"


def redact(text: str, token: str | None = None) -> str:
    if token:
        text = text.replace(token, "<token>")
    return _PASSWORD.sub("<password>@", _TOKEN.sub("<token>", text))


def configure(level: str, token: str | None) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter(token))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.getLogger().level))
