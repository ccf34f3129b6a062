"""The backup file.

Its first line is `kotobot-backup VERSION SHA256`. The rest, which that sum covers, is gzipped JSON:
one line per record.
"""

import gzip
import hashlib
import io
import json
import os
import re
import tempfile
import zlib
from collections.abc import Iterable
from pathlib import Path

from bot.errors import SetupError
from bot.store.base import Index, Write

VERSION = 1
_MARK = b"kotobot-backup "
_HEADER = re.compile(_MARK + rb"(\d{1,9}) (\S+)\n")
# A record that was set aside may hold any bytes, and must come back as it was.
_ANY_BYTES = "surrogateescape"


def write_archive(path: Path, records: Iterable[Write]) -> None:
    """The file is whole or untouched, and only its owner can read it: it holds everyone's hands."""
    body = gzip.compress(b"".join(map(_line, records)), compresslevel=6)
    header = _MARK + f"{VERSION} {hashlib.sha256(body).hexdigest()}\n".encode()
    try:
        target = path.resolve()
        if target.exists() and not _is_replaceable(target):
            raise SetupError(f"{path} exists and is not a backup: give another file name.")
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".kotobot-") as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                file.writelines([header, body])
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise SetupError(
            f"Cannot write {path} ({error.strerror}): choose a writable folder with free space."
        ) from None


def read_archive(path: Path) -> list[Write]:
    """Raises SetupError unless every byte is as it was written."""
    try:
        with path.open("rb") as file:
            header = _HEADER.fullmatch(file.readline(200))
            body = file.read() if header else b""
    except OSError as error:
        raise SetupError(
            f"Cannot read {path} ({error.strerror}): check its name and rights."
        ) from None
    if not header:
        raise SetupError(f"{path} is not a backup: give a file that `kotobot backup` has made.")
    if int(header[1]) > VERSION:
        raise SetupError(f"{path} was made by a newer Kotobot: upgrade this one first.")
    damaged = SetupError(f"{path} is damaged: copy it again, or use an earlier backup.")
    if header.groups() != (b"%d" % VERSION, hashlib.sha256(body).hexdigest().encode()):
        raise damaged
    try:
        with gzip.open(io.BytesIO(body)) as lines:
            return [_record(line) for line in lines]
    except (OSError, EOFError, zlib.error, ValueError, KeyError, TypeError, AttributeError):
        raise damaged from None


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_MARK)) in (_MARK, b"")


def _line(record: Write) -> bytes:
    data = (record.data or b"").decode(errors=_ANY_BYTES)
    return json.dumps({"key": record.key, "data": data, "agendas": record.indexes}).encode() + b"\n"


def _record(line: bytes) -> Write:
    entry = json.loads(line)
    agendas = {Index(name): float(at) for name, at in entry["agendas"].items()}
    return Write(entry["key"], None, entry["data"].encode(errors=_ANY_BYTES), agendas)
