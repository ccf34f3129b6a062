"""The typeface of every picture: Inter, with Latin, Cyrillic and ← ↑ → ↓ − × ★ ♥ ✓ №."""

from functools import lru_cache
from pathlib import Path
from threading import get_ident

from PIL.ImageFont import FreeTypeFont, Layout


def font(size: int, bold: bool = False) -> FreeTypeFont:
    """A font for the calling thread. Ask again rather than keep it."""
    return _load(size, bold, get_ident())


# A FreeType face must not be used by two threads at once, so each thread gets its own.
@lru_cache(maxsize=16)
def _load(size: int, bold: bool, thread: int) -> FreeTypeFont:
    path = Path(__file__).with_name("Inter-Bold.otf" if bold else "Inter-Medium.otf")
    # The basic layout needs no system library, so a picture is the same on every host.
    return FreeTypeFont(path, size, layout_engine=Layout.BASIC)
