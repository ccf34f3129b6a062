"""The backup file, written and read a little at a time.

Its first line is `kotobot-backup FORMAT SHA256`. The rest, which that sum covers, is gzipped JSON:
one line per record. FORMAT is the highest format of the store's records.
"""

import gzip
import hashlib
import json
import os
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from bot import files
from bot.errors import SetupError
from bot.owner.contacts import Contact
from bot.store.base import Index, Write
from bot.store.records import Record
from bot.tables.people import Chat, Person
from bot.tables.stats.members import Member
from bot.tables.table import Table
from bot.text.console import admin_words

DRAFT_PREFIX = ".kotobot-"
DATA_KINDS = {kind.kind for kind in (Table, Chat, Person, Member, Contact)}
"""A store that nobody has used holds none of these."""
_MARK = b"kotobot-backup "
_HEADER = re.compile(_MARK + rb"([1-9]\d{0,8}) (\S+)\n")
_GZIP = zlib.MAX_WBITS + 16
# A record that was set aside may hold any bytes, and must come back as it was.
_ANY_BYTES = "surrogateescape"


class ArchiveWriter:
    def __init__(self, file: IO[bytes], format: int) -> None:
        self._file = file
        self._format = format
        self._sum = hashlib.sha256()
        self._packer = zlib.compressobj(wbits=_GZIP)
        self._write_header()

    def add(self, records: Iterable[Write]) -> None:
        for record in records:
            self._write(self._packer.compress(_line(record)))

    def finish(self) -> None:
        """Raises SetupError unless the file reads back whole."""
        self._write(self._packer.flush())
        self._write_header()
        self._file.flush()
        os.fsync(self._file.fileno())
        for _ in read_archive(Path(self._file.name)):
            pass

    def _write(self, packed: bytes) -> None:
        self._sum.update(packed)
        self._file.write(packed)

    def _write_header(self) -> None:
        self._file.seek(0)
        self._file.write(_MARK + f"{self._format} {self._sum.hexdigest()}\n".encode())


@contextmanager
def writing_archive(path: Path, format: int) -> Iterator[ArchiveWriter]:
    """The file is whole or untouched, and only its owner can read it: it holds everyone's hands."""
    try:
        target = path.resolve()
        if target.exists() and not _is_replaceable(target):
            raise SetupError(admin_words("cli-backup-other-file", path=path))
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=DRAFT_PREFIX) as folder:
            draft = Path(folder, target.name)
            draft.touch(mode=0o600)
            with draft.open("wb") as file:
                yield ArchiveWriter(file, format)
            files.rename(draft, target)
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> SetupError:
    return SetupError(admin_words("cli-backup-unwritable", path=path, error=error.strerror))


def read_archive(path: Path) -> Iterator[Write]:
    """Raises SetupError, perhaps after the last record, unless every byte is as it was written.

    It reads the file once, so the file may be a pipe.
    """
    damaged = SetupError(admin_words("cli-backup-damaged", path=path))
    try:
        with path.open("rb") as file:
            header = _HEADER.fullmatch(file.readline(200))
            if not header:
                raise SetupError(admin_words("cli-backup-not-one", path=path))
            if int(header[1]) > newest_format():
                raise SetupError(admin_words("cli-backup-newer", path=path))
            body = _Summing(file)
            with gzip.GzipFile(fileobj=body, mode="rb") as lines:
                yield from map(_record, lines)
    except (
        gzip.BadGzipFile,
        EOFError,
        zlib.error,
        ValueError,
        KeyError,
        TypeError,
        AttributeError,
    ):
        raise damaged from None
    except OSError as error:
        raise SetupError(admin_words("cli-unreadable", path=path, error=error.strerror)) from None
    if header[2] != body.sum.hexdigest().encode():
        raise damaged


def holds_data(path: Path) -> bool:
    """Reads only as far as the first such record."""
    with suppress(SetupError):
        return any(record.key.partition(":")[0] in DATA_KINDS for record in read_archive(path))
    return False


def newest_format() -> int:
    return max(kind.current_format() for kind in Record.kinds())


class _Summing:
    def __init__(self, file: IO[bytes]) -> None:
        self.sum = hashlib.sha256()
        self.seek = file.seek
        self._file = file

    def read(self, size: int) -> bytes:
        data = self._file.read(size)
        self.sum.update(data)
        return data


def _is_replaceable(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_MARK)) in (_MARK, b"")


def _line(record: Write) -> bytes:
    data = (record.data or b"").decode(errors=_ANY_BYTES)
    entry = {"key": record.key, "data": data, "agendas": record.indexes}
    if record.rankings:
        entry["rankings"] = record.rankings
    return json.dumps(entry).encode() + b"\n"


def _record(line: bytes) -> Write:
    entry = json.loads(line)
    indexes = {Index(name): float(at) for name, at in entry["agendas"].items()}
    rankings = {name: float(score) for name, score in entry.get("rankings", {}).items()}
    return Write(entry["key"], None, entry["data"].encode(errors=_ANY_BYTES), indexes, rankings)
