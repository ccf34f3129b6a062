"""What gets deployed: the wheel, the Procfile and the systemd unit."""

import asyncio
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from tests.harness.process import ROOT, environment
from tests.harness.redis_server import require_program
from tests.harness.world import NO_LIMITS
from tests.ops.helpers import opens_a_lobby

PACKAGES = ("bot", "engine", "locales")


def test_the_wheel_holds_every_file_of_the_packages_and_the_command(tmp_path):
    build = [require_program("uv"), "build", "--wheel", "--quiet", "--out-dir", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True)
    files = {
        path.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*.*")
        if "__pycache__" not in path.parts and not path.name.startswith(".")
    }
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == files
        [commands] = [name for name in wheel.namelist() if name.endswith("entry_points.txt")]
        assert b"kotobot = bot.cli:main" in wheel.read(commands)


async def test_the_procfile_runs_under_honcho(telegram, tmp_path):
    own = {"bot_token": telegram.token, "telegram_api_url": telegram.url, "data_dir": tmp_path}
    env = environment(**own, **NO_LIMITS)
    env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), env["PATH"]])
    command = (sys.executable, "-m", "honcho", "-f", ROOT / "Procfile", "-d", tmp_path, "start")
    honcho = await asyncio.create_subprocess_exec(
        *command, env=env, cwd=tmp_path, stdout=subprocess.PIPE
    )
    try:
        await opens_a_lobby(telegram)
    finally:
        honcho.send_signal(signal.SIGTERM)
        output, _ = await honcho.communicate()
    assert b"INFO bot.cli: stopped" in output


def test_systemd_finds_the_unit_sound_and_well_confined(tmp_path):
    analyze, unit = require_program("systemd-analyze"), tmp_path / "kotobot.service"
    text = (ROOT / "deploy/kotobot.service").read_text(encoding="utf-8")
    unit.write_text(text.replace("/opt/kotobot/.venv", sys.prefix), encoding="utf-8")
    verdict = subprocess.run([analyze, "verify", unit], capture_output=True, text=True)
    assert verdict.returncode == 0
    assert "kotobot" not in verdict.stderr
    subprocess.run([analyze, "security", "--offline=true", "--threshold=20", unit], check=True)


def test_the_guide_gives_the_same_commands_in_both_languages():
    english, russian = (
        re.findall(r"```.*?```", (ROOT / "docs" / name).read_text(encoding="utf-8"), re.DOTALL)
        for name in ("deploying.md", "deploying.ru.md")
    )
    assert english
    assert english == russian
