"""The words after a command: games, options and levels, in any language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from bot.games import GAMES
from bot.screens.lobby import LEVELS
from bot.tables.refusal import Refusal
from bot.text.words import LANGUAGES, Words

_Phrase = tuple[str, ...]


@dataclass(frozen=True)
class Wish:
    """What /newgame asks for. None leaves the choice to the chat's habits."""

    game: str | None = None
    options: list[str] | None = None


def read_game(argument: str, words: Words) -> str | None:
    """None without an argument."""
    return read_wish(argument, words).game


def read_wish(argument: str, words: Words) -> Wish:
    rest = _phrase(argument)
    if not rest:
        return Wish()
    game, rest = _take(rest, {key: f"{key}-spellings" for key in GAMES})
    # An option alone is enough to tell its game.
    game = game or next((key for key in GAMES if _take(rest, _option_messages(key))[0]), None)
    if game is None:
        raise Refusal(
            "refusal-unknown-game", games=_listed(words, *(f"{k}-spellings" for k in GAMES))
        )
    options, messages = [], _option_messages(game)
    while rest:
        option, rest = _take(rest, messages)
        if option is None:
            raise Refusal(
                "refusal-unknown-option", options=_listed(words, *messages.values()) or "—"
            )
        options.append(option)
    if rivals := GAMES[game].game.rivals_among(options):
        raise Refusal(
            "refusal-rival-options", options=_listed(words, *map(messages.__getitem__, rivals))
        )
    return Wish(game, list(dict.fromkeys(options)) or None)


def read_level(argument: str, words: Words) -> str:
    asked, messages = _phrase(argument), {level: f"spellings-{level}" for level in LEVELS}
    level, _ = _take(asked, messages)
    if asked and level is None:
        raise Refusal("refusal-unknown-level", levels=_listed(words, *messages.values()))
    return level or LEVELS[0]


def _option_messages(game: str) -> dict[str, str]:
    return {option: f"{game}-option-{option}-spellings" for option in GAMES[game].game.options}


def _take(phrase: _Phrase, messages: Mapping[str, str]) -> tuple[str | None, _Phrase]:
    """The key with the longest spelling that starts the phrase, and what follows that."""
    spellings = {
        _phrase(spelling): key
        for key, message in messages.items()
        for language in LANGUAGES
        for spelling in (key, *Words(language).plain(message).split(","))
    }
    found = max((each for each in spellings if phrase[: len(each)] == each), key=len, default=())
    return spellings.get(found), phrase[len(found) :]


def _phrase(text: str) -> _Phrase:
    return tuple(re.findall(r"\w+", text.casefold().replace("ё", "е")))


def _listed(words: Words, *messages: str) -> str:
    return ", ".join(words.plain(message).split(",")[0] for message in messages)
