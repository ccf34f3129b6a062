"""Writes to the disk that survive a power cut, and that other users cannot read."""

import os
from pathlib import Path


def make_folder(folder: Path) -> None:
    """With any parents that are missing, all private."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(mode=0o700, exist_ok=True)
        _sync_folder(folder.parent)


def rename(source: Path, target: Path) -> None:
    """Within one disk. Until its folder is synced, a power cut may undo a rename."""
    source.replace(target)
    _sync_folder(target.parent)


def write_file(path: Path, content: bytes) -> None:
    """All or nothing."""
    make_folder(path.parent)
    draft = path.with_suffix(".tmp")
    try:
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    if os.name == "posix":  # Windows cannot open a folder.
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
