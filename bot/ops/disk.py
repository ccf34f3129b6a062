"""Guesses whether a folder will outlast a reboot or a deploy."""

import re
from pathlib import Path

_MOUNTS = Path("/proc/self/mounts")
_FLEETING_SYSTEMS = {"tmpfs", "ramfs", "overlay", "aufs", "fuse.fuse-overlayfs"}
_TEMPORARY = (Path("/tmp"), Path("/var/tmp"), Path("/private/tmp"))


def sign_of_short_life(folder: Path, mounts: Path = _MOUNTS) -> str | None:
    """The file system or parent folder that suggests that it will not."""
    folder = folder.resolve()
    if (system := _file_system(folder, mounts)) in _FLEETING_SYSTEMS:
        return system
    return next((str(each) for each in _TEMPORARY if folder.is_relative_to(each)), None)


def _file_system(folder: Path, mounts: Path) -> str | None:
    nearest, found = Path("/"), None
    try:
        lines = mounts.read_text(encoding="utf-8", errors="replace").splitlines()
    except OSError:  # Only Linux has the list.
        return found
    for line in lines:
        _, escaped, system, *_ = line.split()
        point = Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), escaped))
        if folder.is_relative_to(point) and point.is_relative_to(nearest):
            nearest, found = point, system
    return found
