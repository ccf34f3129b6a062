"""Sets up the log: one line per event, and no secret in any."""

import logging
import re
import sys
import threading
import traceback
from collections.abc import Sequence
from pathlib import Path

_TOKEN = re.compile(r"\d{3,}(:|%3A)[\w-]{16,}", re.IGNORECASE)
_PASSWORD = re.compile(r"(?<=://)[^/@\s]+@")
_SHORT = 8
_FRAMES = 8
# At DEBUG these print whole calls, hands included.
_TALKATIVE = ("telegram", "httpx", "httpcore", "aiohttp", "redis", "asyncio", "PIL")

_secrets: list[str] = []


class SafeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {record.getMessage()}"
        if record.exc_info and record.exc_info[1]:
            line += f" [{describe(record.exc_info[1])}]"
        return safe_line(line)


def describe(error: BaseException) -> str:
    """The type and the place. An exception's own text may quote anything, a hand too."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)[: -_FRAMES - 1 : -1]
    places = [f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno} {f.name}" for f in frames]
    return f"{type(error).__name__} at {' < '.join(places)}"


def safe_line(text: str) -> str:
    text = _PASSWORD.sub("<secret>@", _TOKEN.sub("<secret>", text))
    for secret in _secrets:
        # A short one only as a whole word, or it would blot out the line.
        edge = r"\b" if len(secret) < _SHORT and secret.isalnum() else ""
        text = re.sub(edge + re.escape(secret) + edge, "<secret>", text)
    return " ".join(text.split())


def configure(level: str, secrets: Sequence[str] = ()) -> None:
    _secrets[:] = sorted(secrets, key=len, reverse=True)
    handler = logging.StreamHandler()
    handler.setFormatter(SafeFormatter())
    logging.basicConfig(level=level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    sys.excepthook = lambda _kind, error, _trace: _log_uncaught(error)
    threading.excepthook = lambda failure: _log_uncaught(failure.exc_value)
    for name in _TALKATIVE:
        logging.getLogger(name).setLevel(max(logging.WARNING, logging.getLogger().level))


def _log_uncaught(error: BaseException | None) -> None:
    logging.getLogger(__name__).critical("stopped by an error", exc_info=error)
