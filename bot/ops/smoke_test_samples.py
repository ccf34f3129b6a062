"""One screen of each kind, drawn by the real code from games that computers play."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple

from telegram import User

from bot import __version__
from bot.games import GAMES
from bot.owner.screens import Report, report_screen
from bot.owner.usage import Counts, Day, Usage
from bot.screens import pages
from bot.screens.actions import Link
from bot.screens.by_link import LinkView
from bot.screens.definition import GameDefinition
from bot.screens.game import Scene
from bot.screens.lobby import Guest, Lobby, lobby_screen
from bot.screens.preferences import CHOICES, OwnSettings, group_settings_screen, own_settings_screen
from bot.screens.screen import Screen
from bot.screens.statistics import (
    Leaders,
    Score,
    Stats,
    achievements_screen,
    stats_screen,
    top_screen,
)
from bot.tables.stats.game_count import TALLY_DAYS
from bot.text.console import admin_words
from bot.text.words import Words
from engine.game import Move, Seat, Setup, Ticket, latest_news, seen_by

_TABLE_ID = "smoketest"
_PLAYERS = 3
_SEED = 1


class Sample(NamedTuple):
    kind: str
    screen: Screen
    game: str | None = None

    @property
    def name(self) -> str:
        """In the admin's language."""
        name = admin_words(f"smoke-test-screen-{self.kind}")
        if picture := self.screen.picture:
            name += f" ({admin_words(f'smoke-test-picture-{picture.name}')})"
        return f"{admin_words(f'{self.game}-name')}, {name}" if self.game else name


def samples(words: Words, bot: User) -> Iterator[Sample]:
    yield from _pages(words, bot)
    yield from _scores(words, bot)
    yield Sample("admin", report_screen(words, _empty_report()))
    for key, definition in GAMES.items():
        names: set[str] = set()
        for each in _Match(definition, words, bot).play():
            sample = each._replace(game=key)
            if sample.name not in names:
                names.add(sample.name)
                yield sample


def _pages(words: Words, bot: User) -> Iterator[Sample]:
    username = bot.username or ""
    yield Sample("welcome", pages.welcome_screen(words, GAMES, username))
    yield Sample("help", pages.help_screen(words, f"@{username}", is_private=False))
    first, *others = GAMES
    guests = [Guest(bot.id, bot.first_name, None, is_awaited=True, wants_role=False)]
    lobby = Lobby(_TABLE_ID, GAMES[first].screens, others, guests, (), username, is_private=False)
    yield Sample("lobby", lobby_screen(lobby, words))
    link = LinkView(Link.PLAY.url(username, _TABLE_ID), is_seated=True, is_host=True, arrivals="")
    yield Sample("link-lobby", lobby_screen(replace(lobby, link=link), words))
    yield Sample("rules", pages.rules_screen(words, GAMES, first))
    chosen = {name: values[0] for name, values in CHOICES.items()}
    yield Sample("settings", group_settings_screen(words, chosen, 60))
    own = OwnSettings(wants_time=False, wants_pictures=True, calling_groups=1)
    yield Sample("own-settings", own_settings_screen(words, own))


def _scores(words: Words, bot: User) -> Iterator[Sample]:
    game, name, at = next(iter(GAMES)), bot.first_name, f"@{bot.username}"
    score, held = Score(name, games=3, wins=1, rating=1000), GAMES[game].achievements[:1]
    yield Sample("stats", stats_screen(words, GAMES, name, Stats({game: score}, {game: held}), at))
    yield Sample("achievements", achievements_screen(words, GAMES, game, name, held))
    yield Sample("top", top_screen(words, GAMES, game, Leaders([score], [], [score], []), at))


def _empty_report() -> Report:
    days = [Day(date.today() - timedelta(back), 0, 0) for back in reversed(range(TALLY_DAYS))]
    nothing = Counts(0, 0, 0)
    return Report(Usage(nothing, nothing, nothing, 0, days), version=__version__)


class _Match:
    def __init__(self, definition: GameDefinition[Any, Any], words: Words, bot: User) -> None:
        self._screens = screens = definition.screens
        self._computer = definition.computers["easy"]
        self._words = words
        self._bot = bot
        self._setup = Setup(players=max(_PLAYERS, screens.game.min_players), seed=_SEED)
        self._state, self._history = screens.game.setup(self._setup)

    def play(self) -> Iterator[Sample]:
        screens, game, state, rng = self._screens, self._screens.game, self._state, Random(_SEED)
        moves: list[tuple[Seat, Move]] = []
        yield Sample("opening", screens.opening(self._scene(None)))
        yield Sample("table", screens.table(self._scene(None)))
        while prompts := game.prompts(state):
            seat = prompts[0].seat
            if screens.has_hands:
                yield Sample("hand", screens.hand(self._scene(seat)))
            view, seen = game.view(state, seat), seen_by(self._history, seat)
            moves.append((seat, self._computer(view, seen, rng)))
            events = game.advance(state, *moves[-1])
            self._history += events
            if game.prompts(state):
                for moment in screens.moments(self._scene(None), seen_by(events, None)):
                    yield Sample("moment", moment)
        outcome = game.outcome(state)
        assert outcome
        yield Sample("result", screens.result(self._scene(None), outcome))
        if screens.has_recap:
            for page in screens.recap(self._scene(None), self._setup, moves):
                yield Sample("recap", page)

    def _scene(self, seat: Seat | None) -> Scene[Any, Any]:
        game, seats = self._screens.game, range(self._setup.players)
        prompt = game.prompt_for(self._state, seat)
        return Scene(
            view=game.view(self._state, seat),
            news=seen_by(latest_news(self._history, self._screens.news_kept), seat),
            names=[self._words.plain(f"computer-name-{each + 1}") for each in seats],
            words=self._words,
            table_id=_TABLE_ID,
            ticket=prompt.ticket if prompt else Ticket(0),
            mentions=dict.fromkeys(seats, self._bot.id),
        )
