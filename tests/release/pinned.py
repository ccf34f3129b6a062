"""Reads the first release's fixtures, and compares today's values with them."""

import gzip
import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "fixtures" / "release_1"


def read(name):
    return json.loads(gzip.decompress((FOLDER / f"{name}.json.gz").read_bytes()))


def differences(stored, now, path=""):
    """Every field that the release stored must be there and equal. New fields are allowed."""
    if isinstance(stored, dict) and isinstance(now, dict):
        for key, value in stored.items():
            if key in now:
                yield from differences(value, now[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(stored, list) and isinstance(now, list) and len(stored) == len(now):
        for index, (value, other) in enumerate(zip(stored, now, strict=True)):
            yield from differences(value, other, f"{path}[{index}]")
    elif stored != now:
        yield f"{path} was {stored!r} and is {now!r}"
