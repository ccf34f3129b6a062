"""Reads the releases' fixtures, and compares today's values with them."""

import gzip
import json
from pathlib import Path


class Release:
    def __init__(self, number):
        self.number = number
        self.folder = Path(__file__).parents[1] / "fixtures" / f"release_{number}"
        self.backup = self.folder / "store.kotobot"
        self.made = self.read("chats")
        lines = gzip.decompress(self.backup.read_bytes().partition(b"\n")[2]).splitlines()
        self.records = [json.loads(line) for line in lines]
        self.tables = [
            json.loads(each["data"]) for each in self.records if each["key"].startswith("table:")
        ]
        self.open_tables = [table for table in self.tables if not table["ending"]]

    def __str__(self):
        return f"release_{self.number}"

    def read(self, name):
        return json.loads(gzip.decompress((self.folder / f"{name}.json.gz").read_bytes()))


RELEASES = FIRST, SECOND = Release(1), Release(2)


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
