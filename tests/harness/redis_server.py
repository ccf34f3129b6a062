"""A real redis-server on a free port."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from itertools import count

import pytest

# Below the range that the system hands out, where any outgoing connection could take the port.
# Each of pytest's workers starts from a place of its own.
_PORTS = count(os.getpid() * 997)


def require_program(name):
    """The program's path. Without it the test is skipped, or fails in CI."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return path


def free_port():
    """One that stays free while its server is starting or down."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", 10_000 + next(_PORTS) % 20_000))
            return probe.getsockname()[1]


def wait_for_port(port, process, seconds=20):
    deadline = time.monotonic() + seconds
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.01)
    raise RuntimeError(f"{process.args[0]} did not start")


class RedisServer:
    def __init__(self, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self._command = [
            require_program("redis-server"),
            *("--port", str(self.port), "--bind", "127.0.0.1", "--dir", str(folder)),
            *("--save", "", "--appendonly", "yes", *options),
        ]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        wait_for_port(self.port, self.process)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ask(self, line):
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(f"{line}\r\n".encode())
            return connection.recv(65536).decode()
