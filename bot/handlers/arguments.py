"""The words after a command: games, options and levels, in any language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from bot.games import GAMES
from bot.screens.decks import DeckRefused, OwnDeck
from bot.screens.lobby import LEVELS
from bot.tables.refusal import Refusal
from bot.text.words import LANGUAGES, Words

_Phrase = tuple[str, ...]
_CLASSIC = "classic"
"""Asks for the deck without options, whatever the chat played last."""


@dataclass(frozen=True)
class Wish:
    """What /newgame asks for. None leaves the choice to the chat's habits."""

    game: str | None = None
    options: list[str] | None = None
    deck: OwnDeck | None = None


def read_game(argument: str, words: Words) -> str | None:
    """None without an argument."""
    return read_wish(argument, words).game


def read_wish(argument: str, words: Words) -> Wish:
    rest = _phrase(argument)
    if not rest:
        return Wish()
    game, rest = _take(rest, {key: f"{key}-spellings" for key in GAMES})
    # An option or a deck's code is enough to tell its game.
    game = game or next((key for key in GAMES if _take(rest, _option_messages(key))[0]), None)
    game = game or next((key for key in GAMES if read_code(key, rest[0])), None)
    if game is None:
        raise Refusal(
            "refusal-unknown-game", games=_listed(words, *(f"{k}-spellings" for k in GAMES))
        )
    return _read_options(game, rest, words) if rest else Wish(game)


def read_code(game: str, word: str) -> str | None:
    """None unless the word is meant as the code of one of this game's decks."""
    editor = GAMES[game].screens.deck_editor
    try:
        return editor.read_code(word) if editor else None
    except DeckRefused as refused:
        raise Refusal(refused.key, **refused.values) from None


def _read_options(game: str, rest: _Phrase, words: Words) -> Wish:
    options, codes, messages = [], set(), _option_messages(game)
    editor = GAMES[game].screens.deck_editor
    while rest:
        option, rest = _take(rest, messages)
        if option:
            options.append(option)
        elif code := read_code(game, rest[0]):
            codes.add(code)
            rest = rest[1:]
        else:
            key = "refusal-unknown-deck" if editor else "refusal-unknown-option"
            raise Refusal(key, options=_listed(words, *messages.values()) or "—")
    named = [each for each in options if editor and each in (*editor.deck_options, _CLASSIC)]
    if codes and len(codes) + len(named) > 1:
        raise Refusal("refusal-two-decks")
    if rivals := GAMES[game].game.rivals_among(options):
        raise Refusal(
            "refusal-rival-options", options=_listed(words, *map(messages.__getitem__, rivals))
        )
    chosen = [each for each in dict.fromkeys(options) if each != _CLASSIC]
    return Wish(game, chosen, OwnDeck(code=codes.pop()) if codes else None)


def read_level(argument: str, words: Words) -> str:
    asked, messages = _phrase(argument), {level: f"spellings-{level}" for level in LEVELS}
    level, _ = _take(asked, messages)
    if asked and level is None:
        raise Refusal("refusal-unknown-level", levels=_listed(words, *messages.values()))
    return level or LEVELS[0]


def _option_messages(game: str) -> dict[str, str]:
    options = {each: f"{game}-option-{each}-spellings" for each in GAMES[game].game.options}
    has_decks = GAMES[game].screens.deck_editor is not None
    return {_CLASSIC: f"{game}-deck-classic-spellings", **options} if has_decks else options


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
