import os
import re

import pytest

from bot.cli import main
from bot.errors import SetupError
from bot.settings import Settings
from tests.harness.process import ROOT

TOKEN = "123456:ABC-def_123"
EXAMPLE = (ROOT / ".env.example").read_text(encoding="utf-8")


@pytest.fixture
def load(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)

    def load(text, encoding="utf-8"):
        (tmp_path / ".env").write_bytes(text.encode(encoding))
        return Settings.load()

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_a_file_saved_on_windows_works(load, encoding):
    text = f"BOT_TOKEN={TOKEN}\r\n# Папка\r\nDATA_DIR=C:\\Коты\\new\r\nNOPE_SECONDS=2.5\r\n"
    settings = load(text, encoding)
    assert settings.token == TOKEN
    assert (str(settings.data_dir), settings.nope_seconds) == ("C:\\Коты\\new", 2.5)


@pytest.mark.parametrize(
    "line",
    [
        'BOT_TOKEN="{}"',
        "BOT_TOKEN='{}'",
        "BOT_TOKEN=«{}»",
        "  BOT_TOKEN = {}  ",
        'BOT_TOKEN=" {} " # mine',
        "export BOT_TOKEN={}",
        "bot_token={}",
        "OTHER_PROGRAM=1\nBOT_TOKEN={}",
    ],
)
def test_quotes_and_spaces_are_no_part_of_a_value(load, line):
    assert load(line.format(TOKEN)).token == TOKEN


@pytest.mark.parametrize("empty", ["", " ", '""', "  # later", "#later"])
def test_an_empty_value_is_the_default(load, empty):
    text = "".join(f"{name.upper()}={empty}\n" for name in Settings.model_fields)
    assert load(text).model_dump() == Settings.isolated().model_dump()


@pytest.mark.parametrize(("given", "expected"), [('"30"\r', 30), ("", 45), (" ", 45), ('""', 45)])
def test_the_environment_wins_unless_it_is_empty(load, monkeypatch, given, expected):
    monkeypatch.setenv("TURN_SECONDS", given)
    assert load("TURN_SECONDS=45").turn_seconds == expected


@pytest.mark.parametrize(
    ("line", "fix"),
    [
        ("BOT_TOKEN=hunter2", "@BotFather"),
        ("REDIS_URL=hunter2:6379", "redis://"),
        ("REDIS_URL=redis://me:hunter2/x@host", "%2F"),
        ("REDIS_URL=redis://me:123/hunter2@host", "%2F"),
        ("REDIS_URL=redis://host:port", "full address"),
        ("PROXY_URL=socks5://me:hunter2@host", "port"),
        ("PROXY_URL=tg://proxy?secret=hunter2", "socks5://"),
        ("TELEGRAM_API_URL=localhost", "https://"),
        ("TELEGRAM_API_URL=http://localhost/bot1:hunter2", "/bot"),
        ("WEBHOOK_URL=example.com", "https://"),
        ("WEBHOOK_SECRET=hunter2!", "Latin"),
        ("OWNER_ID=@hunter2", "/id"),
        ("OWNER_ID=12,-34", "/id"),
        ("DATA_DIR=hunter2\0", "control character"),
        ('DATA_DIR="D:\\bots\\new\\hunter2"', "remove the quotes"),
        ("BACKUP_DIR=$NOWHERE/hunter2", "$NOWHERE, and that variable is not set"),
        ("WEBHOOK_HOST=hunter2:80", "without a port"),
        ("BACKUP_DIR=~hunter2/x", "full path"),
        ("REDIS_TLS_VERIFY=hunter2", "true or false"),
        ("PORT=70000", "65535"),
        ("MONITOR_ADDRESS=yes", "9090"),
        ("TURN_SECONDS=0", "greater than 0"),
        ("TURN_SECONDS=inf", "finite"),
        ("NOPE_SECONDS=2,5", "number"),
        ("LIMIT_GROUP_PER_MINUTE=0.5", "1"),
        ("LOG_LEVEL=loud", "DEBUG"),
    ],
)
def test_a_wrong_value_is_named_with_its_fix_and_not_repeated(load, line, fix):
    with pytest.raises(SetupError) as refusal:
        load(line)
    message = str(refusal.value)
    assert message.startswith(f"{line.partition('=')[0]} ")
    assert fix in message
    assert "hunter2" not in message


@pytest.mark.parametrize("line", [TOKEN, f'BOT_TOKEN="{TOKEN}', f"BOT_TOKEN: {TOKEN}"])
def test_a_line_that_cannot_be_read_is_not_skipped(load, line):
    with pytest.raises(SetupError, match=r"^Line 3 of \.env should be NAME=value"):
        load(f"# Kotobot\n\n{line}\n")


@pytest.mark.parametrize(
    ("text", "address"),
    [("9090", ("127.0.0.1", 9090)), ("0.0.0.0:81", ("0.0.0.0", 81)), ("[::1]:81", ("::1", 81))],
)
def test_the_monitor_is_on_loopback_unless_a_host_is_named(load, text, address):
    assert load(f"MONITOR_ADDRESS={text}").monitor_address == address


@pytest.mark.parametrize("text", ["12,34", "12, 34,", "12,34,12"])
def test_there_may_be_several_owners(load, text):
    assert load(f"OWNER_ID={text}").owner_id == (12, 34)


def test_the_example_is_the_defaults_and_each_of_its_lines_is_valid(load):
    defaults = Settings.isolated().model_dump()
    assert load(EXAMPLE).model_dump() == defaults
    shown = load(re.sub(r"^#(?=[A-Z])", "", EXAMPLE, flags=re.MULTILINE)).model_dump()
    differing = {name for name, value in defaults.items() if value not in (None, shown[name])}
    assert differing == {"data_dir", "owner_id"}


@pytest.mark.parametrize("page", ["settings.md", "settings.ru.md"])
def test_every_setting_is_in_the_example_and_in_the_docs(page):
    names = {name.upper() for name in Settings.model_fields}
    assert set(re.findall(r"^#?([A-Z_]+)=", EXAMPLE, re.MULTILINE)) == names
    page = (ROOT / "docs" / page).read_text(encoding="utf-8")
    assert set(re.findall(r"^\| `([A-Z_]+)` \|", page, re.MULTILINE)) == names


@pytest.mark.parametrize("home", ["$HOME", "${HOME}", "~"])
def test_a_folder_may_start_from_home(load, monkeypatch, tmp_path, home):
    monkeypatch.setenv("HOME", str(tmp_path))
    settings = load(f"DATA_DIR={home}/kot\nBACKUP_DIR='{home}/copies'")
    assert (settings.data_dir, settings.backup_folder) == (tmp_path / "kot", tmp_path / "copies")


def test_the_folder_that_release_2_named_after_a_variable_stays_in_use(load, tmp_path):
    (tmp_path / "$HOME/kot").mkdir(parents=True)
    assert load("DATA_DIR=$HOME/kot").data_dir.absolute() == tmp_path / "$HOME/kot"


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        *((name, "REDIS_URL") for name in ("REDIS_ULR", "REDIS_URI", "REDISURL", "RЕDIS_URL")),
        ("DATA_DRI", "DATA_DIR"),
        ("BACKUPS_DIR", "BACKUP_DIR"),
        ("OWNER_IDS", "OWNER_ID"),
        ("PROT", "PORT"),
    ],
)
def test_a_misspelt_setting_is_refused_with_the_right_name(load, name, meant):
    with pytest.raises(SetupError, match=f"^{name} .* misspelling of {meant}:"):
        load(f"{name}=1")


def test_other_programs_variables_are_left_alone(load):
    names = (
        "REDIS_TLS_URL REDIS_USER REDIS_PORT REDIS_PASSWORD REDIS_URL_2 DATABASE_URL HOST PGPORT "
        "GH_WEBHOOK_SECRET WEBHOOK_PORT TELEGRAM_API_ID BOT_NAME BOT_TOKEN2 LOG_FILE COMPOSE_FILE"
    )
    assert not load("".join(f"{name}=1\n" for name in names.split())).model_fields_set


@pytest.mark.parametrize("command", ["backup file", "restore file", "aside", "hand-over", "doctor"])
def test_a_command_that_finds_no_settings_says_where_it_looked(
    load, tmp_path, monkeypatch, capsys, command
):
    monkeypatch.setenv("PORT", "80")
    monkeypatch.setenv("TELEGRAM_API_URL", "http://127.0.0.1:1")
    monkeypatch.setattr("bot.logs.configure", lambda *_: None)  # It would outlast the test.
    assert main(command.split()) == 1
    assert f"neither in {tmp_path / '.env'} nor in the environment" in capsys.readouterr().err
