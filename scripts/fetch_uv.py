"""Installs uv into a folder with nothing but Python: `python3 scripts/fetch_uv.py FOLDER`."""

import hashlib
import subprocess
import sys
import tempfile
import urllib.request
from importlib.util import find_spec
from pathlib import Path

UV = "uv==0.13.15"
# Debian's and Ubuntu's Python come without pip, but pip can run straight from its wheel.
PIP_WHEEL = (
    "https://files.pythonhosted.org/packages/"
    "44/3c/d717024885424591d5376220b5e836c2d5293ce2011523c9de23ff7bf068/pip-25.3-py3-none-any.whl"
)
PIP_SHA256 = "9655943313a94722b7774661c21049070f6bbb0a1516bf02f7c8d5d9201514cd"


def pip_command(scratch: Path) -> list[str]:
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    with urllib.request.urlopen(PIP_WHEEL, timeout=60) as response:
        content = response.read()
    if hashlib.sha256(content).hexdigest() != PIP_SHA256:
        sys.exit("The download of pip is damaged: try again.")
    wheel = scratch / "pip.whl"
    wheel.write_bytes(content)
    return [sys.executable, str(wheel / "pip")]


def main(folder: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        options = ["--quiet", "--upgrade", "--only-binary", ":all:", "--target", folder]
        return subprocess.call([*pip_command(Path(scratch)), "install", *options, UV])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1]))
    except OSError as error:
        sys.exit(f"Cannot fetch uv ({error}): check the network, or install uv yourself.")
