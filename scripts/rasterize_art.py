# /// script
# dependencies = ["pillow", "resvg-py"]
# ///
"""Turns each SVG under bot/screens/art/drawings into the PNG beside it, which the bot paints with.

uv run scripts/rasterize_art.py [FILE.svg ...]
"""

import sys
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image
from PIL.PngImagePlugin import PngInfo
from resvg_py import svg_to_bytes

DRAWINGS = Path(__file__).parents[1] / "bot" / "screens" / "art" / "drawings"
WIDTH, HEIGHT = 360, 300


def rasterize(source: Path) -> None:
    svg = source.read_text(encoding="utf-8")
    # resvg follows no link to another file, so the shared parts are copied in.
    parts = (DRAWINGS / "parts.svg").read_text(encoding="utf-8")
    definitions = parts[parts.index("<defs>") : parts.rindex("</svg>")]
    whole = svg.replace("../parts.svg#", "#").replace("</svg>", f"{definitions}</svg>")
    image = Image.open(BytesIO(svg_to_bytes(svg_string=whole, width=WIDTH, height=HEIGHT)))
    notes = PngInfo()
    notes.add_text("backdrop", ElementTree.fromstring(svg).attrib["data-backdrop"])
    image.quantize(256).save(source.with_suffix(".png"), pnginfo=notes, optimize=True)


if __name__ == "__main__":
    for source in [*map(Path, sys.argv[1:])] or DRAWINGS.glob("*/*.svg"):
        rasterize(source)
