import ast
import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from bot.games import GAMES
from bot.handlers.routes import GROUP_MENU, PRIVATE_MENU
from bot.screens.fit import fits_toast
from bot.screens.lobby import LEVELS, PANELS
from bot.screens.preferences import CHOICES
from bot.tables.absence import Cause
from bot.tables.player import COMPUTER_NAMES
from bot.tables.table import Ending
from bot.text.words import DEFAULT_LANGUAGE, LANGUAGES, Html, Words

ROOT = Path(__file__).parents[1]
SOURCES = {
    path: ast.parse(path.read_text(encoding="utf-8"))
    for package in ("bot", "engine")
    for path in (ROOT / package).rglob("*.py")
}


class References(Visitor):
    def __init__(self, entry):
        self.variables, self.messages = set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


def read_messages(language):
    """Each message with what it refers to."""
    found = {}
    for path in (ROOT / "locales" / language).glob("*.ftl"):
        for entry in FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ftl.Junk), entry.content
            if isinstance(entry, ftl.Message):
                assert entry.id.name not in found
                found[entry.id.name] = References(entry)
    return found


MESSAGES = {language: read_messages(language) for language in LANGUAGES}
KNOWN = MESSAGES[DEFAULT_LANGUAGE]


def variables(language, key):
    own = MESSAGES[language][key]
    return own.variables.union(*(variables(language, other) for other in own.messages))


def asked_for():
    """(key, variables or None, place) for each key that the code names in full."""
    for path, tree in SOURCES.items():
        for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call) and node.args):
            callee = ast.unparse(call.func)
            if re.search(r"(words|words\(.*\)\)?|\.plain|\.toast|\.confirm|^Refusal)$", callee):
                given = {keyword.arg for keyword in call.keywords}
                for key in literals(call.args[0]):
                    yield key, None if None in given else given, f"{path.name}:{call.lineno}"


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


@pytest.mark.parametrize("language", [name for name in LANGUAGES if name != DEFAULT_LANGUAGE])
def test_every_language_has_every_message_with_the_same_variables(language):
    assert MESSAGES[language].keys() == KNOWN.keys()
    for key in KNOWN:
        assert variables(language, key) == variables(DEFAULT_LANGUAGE, key), key


def test_every_message_that_the_code_names_exists_and_gets_its_variables():
    asked = list(asked_for())
    assert len(asked) > 300
    for key, given, place in asked:
        assert key in KNOWN, place
        assert given is None or variables(DEFAULT_LANGUAGE, key) <= given, place


def test_every_message_whose_key_is_put_together_exists():
    """Those of the games are checked by playing them, in the tests of their screens."""
    keys = [f"closed-{ending}" for ending in get_args(Ending) if ending != "result"]
    keys += [f"departed-{cause}" for cause in get_args(Cause)]
    keys += [f"command-{name}" for name in GROUP_MENU + PRIVATE_MENU]
    keys += [f"computer-name-{number + 1}" for number in range(COMPUTER_NAMES)]
    keys += [f"button-add-{level}" for level in LEVELS]
    keys += [f"spellings-{level}" for level in LEVELS]
    keys += [f"button-panel-{name}" for name in PANELS]
    keys += [f"closed-{ending}-by" for ending in ("ended", "lobby", "empty")]
    for game, definition in GAMES.items():
        for option in definition.game.options:
            keys += [f"{game}-option-{option}{tail}" for tail in ("", "-about", "-spellings")]
        for name in definition.achievements:
            keys += [f"{game}-achievement-{name}{tail}" for tail in ("", "-about")]
    keys += [f"setting-{name}-{value}" for name in CHOICES for value in CHOICES[name]]
    assert set(keys) <= KNOWN.keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_refusals_and_toasts_fit_a_pop_up(language):
    longest = {"at": "@" + "b" * 32, "names": "Ж" * 58, "options": "Ж" * 70}
    for key in KNOWN:
        if key.startswith(("refusal-", "toast-", "place-", "calls-", "wait-longer-o")):
            values = {name: longest.get(name, "Ж" * 20) for name in variables(language, key)}
            text = Words(language).plain(key, **values)
            assert len(text) <= 200, key
            assert "<" not in text, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_toast_fits_its_one_line(language):
    usual = {"name": "Александра К.", "game": "Exploding Kittens", "time": "24 hours"}
    for key in KNOWN:
        if key.startswith("toast-") and key != "toast-open-bot":  # That one is always an alert.
            values = {name: usual.get(name, "Ж" * 12) for name in variables(language, key)}
            assert fits_toast(Words(language).plain(key, **values)), key


def test_no_russian_is_written_in_the_code():
    for path, tree in SOURCES.items():
        if path.name == "fit.py":  # It lists the letters' widths.
            continue
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and node not in docstrings:
                assert not re.search("[а-яА-Я]{2}", str(node.value)), f"{path}:{node.lineno}"


def test_values_are_escaped_unless_they_are_html():
    words = Words("ru")
    assert words("lobby-person", name="<b>&") == "• &lt;b&gt;&amp;"
    assert words("lobby-person", name=Html("<b>&")) == "• <b>&"
    assert words.plain("lobby-person", name="<b>&") == "• <b>&"


def test_a_missing_message_or_variable_is_an_error():
    for key in ("no-such-message", "lobby-person"):
        with pytest.raises(LookupError):
            Words("ru")(key)


def test_an_initial_brings_its_own_full_stop():
    assert Words("ru")("refusal-host-only", name="Оля К.").endswith(" Оля К.")
    assert Words("ru")("refusal-host-only", name="Оля").endswith(" Оля.")
