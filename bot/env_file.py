"""The `.env` file in the current folder."""

import io
import logging
import os
import re
import stat
from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from charset_normalizer import from_bytes
from dotenv.parser import parse_stream

from bot.errors import SetupError
from bot.text.console import admin_words

logger = logging.getLogger(__name__)

ENV_FILE = Path(".env")
_ENCODINGS = ["utf_8", "utf_16", "cp1251"]
_TYPO_LIKENESS = 0.87
"""Two swapped letters in DATA_DIR are above this, and REDIS_TLS_URL is below."""


def read_env_file() -> dict[str, str]:
    """Its values by their names in lower case, other programs' too. Raises SetupError."""
    try:
        # The usual threshold takes a file of random passwords for garbled text.
        text = from_bytes(ENV_FILE.read_bytes(), cp_isolation=_ENCODINGS, threshold=10).best()
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise SetupError(
            admin_words("cli-unreadable", path=ENV_FILE, error=error.strerror)
        ) from None
    if text is None:
        raise SetupError(admin_words("cli-env-encoding", path=ENV_FILE))
    values = {}
    # Not `dotenv_values`, which skips a line that it cannot parse.
    for binding in parse_stream(io.StringIO(str(text), newline=None)):
        if binding.error or (binding.key and binding.value is None):
            source = binding.original.string
            line = binding.original.line + source[: -len(source.lstrip())].count("\n")
            raise SetupError(admin_words("cli-env-line", line=line, path=ENV_FILE))
        if binding.key:
            value = binding.value or ""
            # The parser takes the comment in `NAME=#later` for a value.
            values[binding.key.lower()] = "" if value.startswith("#") else value
    return values


def meant_setting(name: str, settings: Collection[str]) -> str | None:
    """The setting that `name` misspells. OLD_REDIS_URL and BOT_TOKEN2 are names of their own."""
    if any(re.search(rf"(^|[^_]_){setting}($|\d|_.)", name) for setting in settings):
        return None
    shuffled = [setting for setting in settings if sorted(setting) == sorted(name)]
    return next(iter(shuffled or get_close_matches(name, settings, cutoff=_TYPO_LIKENESS)), None)


def make_env_file_private() -> None:
    """It holds the token. One that belongs to another user may be open so that we can read it."""
    with suppress(OSError):
        found = ENV_FILE.stat()
        if os.name == "posix" and found.st_uid == os.geteuid() and found.st_mode & stat.S_IROTH:
            ENV_FILE.chmod(0o600)
            logger.info("every user could read %s; now only its owner can", ENV_FILE)
