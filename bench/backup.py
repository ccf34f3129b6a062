"""Peak memory and CPU time of restoring, migrating and backing up a large store.

python -m bench.backup [--games 20000]

Each game is a copy of one that the first release stored, with a group and players of its own.
Each step is a process of its own. Needs Linux and redis-server.
"""

import argparse
import asyncio
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count, cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.ops.backup_file import read_archive, writing_archive
from bot.ops.daily_backups import Backups
from bot.ops.migration import migrate_store
from bot.ops.store_info import opened
from bot.settings import Settings
from bot.store.base import Write
from bot.store.records import Records
from tests.harness.process import ROOT, environment
from tests.harness.redis_server import RedisServer

RELEASED = ROOT / "tests/fixtures/release_1/store.kotobot"


def copies(games: int) -> Iterator[Write]:
    stored = {record.key: record for record in read_archive(RELEASED)}
    tables = [
        json.loads(each.data or "") for key, each in stored.items() if key.startswith("table:")
    ]
    ids = count(10**9)

    def copy(key: str, id: int | str, **changes: object) -> Write:
        record = json.loads(stored[key].data or "") | changes | {"id": id}
        data = json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()
        return Write(f"{key.partition(':')[0]}:{id}", None, data, stored[key].indexes)

    in_groups = [table for table in tables if table["match"] and table["place"]["chat_id"] < 0]
    for table in islice(cycle(in_groups), games):
        chat_id = -next(ids)
        yield copy(f"table:{table['id']}", f"{next(ids):012x}", place={"chat_id": chat_id})
        yield copy(f"chat:{table['place']['chat_id']}", chat_id)
        people = (player["id"] for player in table["players"] if player["id"] > 0)
        yield from (copy(f"person:{person}", next(ids)) for person in people)


def measure(label: str, arguments: list[str], folder: Path, redis_url: str | None) -> None:
    env = environment(data_dir=folder / "data", redis_url=redis_url)
    process = subprocess.Popen(
        [sys.executable, "-m", *arguments], env=env, cwd=folder, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{label} failed")
    seconds = usage.ru_utime + usage.ru_stime
    store = "Redis" if redis_url else "SQLite"
    print(f"| {store} | {label} | {usage.ru_maxrss / 1024:.0f} MB | {seconds:.0f} s |", flush=True)


async def migrate() -> None:
    settings = Settings.load()
    async with opened(settings) as store:
        await migrate_store(Records(store), Backups(settings, 0, time.time))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--migrate", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.migrate:
        asyncio.run(migrate())
        return
    with TemporaryDirectory() as name, RedisServer(name, "--appendonly", "no") as redis:
        folder, records, size = Path(name), 0, 0
        with writing_archive(folder / "old", 1) as archive:
            for record in copies(args.games):
                archive.add([record])
                records, size = records + 1, size + len(record.data or b"")
            archive.finish()
        print(f"{args.games} games, {records} records, {size / 2**20:.0f} MB of JSON")
        print("| Store | Step | Peak memory | CPU |\n|---|---|---|---|")
        for url in (None, redis.url):
            measure("restore", ["bot", "restore", "old"], folder, url)
            measure("migration, with its backup", ["bench.backup", "--migrate"], folder, url)
            measure("backup", ["bot", "backup", "new"], folder, url)
            measure("restore --replace", ["bot", "restore", "--replace", "new"], folder, url)


if __name__ == "__main__":
    main()
