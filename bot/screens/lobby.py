"""The table before the deal: the game, the players and Start, and one unfolded panel at most."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from bot.screens.actions import Action, Link
from bot.screens.by_link import (
    LinkView,
    host_row,
    invite_button,
    leave_row,
    link_step,
    share_button,
)
from bot.screens.decks import PANEL as DECK_PANEL
from bot.screens.decks import Desk
from bot.screens.fit import GROUP, PRIVATE, Space, packed, text_height, text_room
from bot.screens.game import GameScreens
from bot.screens.preferences import CHOICES, switch_label, wait_longer_button
from bot.screens.screen import Button, Screen, Style, rows
from bot.text.amounts import duration
from bot.text.names import address, mention
from bot.text.words import Html, Words, join, lines, paragraphs

LEVELS = ("easy", "strong")
_PAGE_LENGTH = 4

T = TypeVar("T")


@dataclass(frozen=True)
class Guest:
    id: int
    name: str
    level: str | None = None
    is_awaited: bool = False
    """Cannot be dealt in until they press Start in the bot's private chat."""
    has_kept_place: bool = False
    wants_role: bool = False
    wants_time: bool = False


@dataclass(frozen=True)
class Lobby:
    table_id: str
    screens: GameScreens[Any, Any]
    other_games: Sequence[str]
    guests: Sequence[Guest]
    options: Collection[str]
    bot: str
    is_private: bool
    expected: Sequence[Guest] = ()
    are_hands_private: bool = False
    is_series: bool = False
    pace: str = "ordinary"
    turn_seconds: float = 0
    idle_seconds: float = 0
    may_keep_open: bool = True
    is_rematch: bool = False
    """It starts by itself once everyone is there."""
    panel: str = ""
    page: int = 0
    link: LinkView | None = None
    desk: Desk | None = None

    @property
    def game(self) -> str:
        return self.screens.game.key

    @property
    def space(self) -> Space:
        return PRIVATE if self.is_private or self.link else GROUP

    def button(
        self, label: str, action: Action, *args: str | int, style: Style | None = None
    ) -> Button:
        return Button(label=label, data=action.data(self.table_id, *args), style=style)


def lobby_screen(lobby: Lobby, words: Words) -> Screen:
    screen = _deck_page(lobby, words) or _seats_page(lobby, words)
    is_rung = lobby.link and lobby.link.is_host
    alert = f"lobby {lobby.link.arrivals}" if lobby.link and is_rung else "lobby"
    return screen.model_copy(update={"alert": alert})


def _deck_page(lobby: Lobby, words: Words) -> Screen | None:
    """A game's deck editor needs all the room, so only the way in and Start stay above it."""
    editor, is_open = lobby.screens.deck_editor, lobby.panel.startswith((DECK_PANEL, "options"))
    if not (editor and lobby.desk and is_open):
        return None
    page = editor.page(lobby.desk, lobby.panel.removeprefix(DECK_PANEL), words)
    top = [each for row in _main_rows(lobby, words) for each in row if each.style and each.data]
    return page.model_copy(update={"buttons": [top, *page.buttons]})


def _seats_page(lobby: Lobby, words: Words) -> Screen:
    """The fullest text that fits a phone."""
    title = words("lobby-title", game=words(f"{lobby.game}-name"))
    count = words("lobby-seated", count=len(lobby.guests), most=lobby.screens.game.max_players)
    in_a_line = join(": ", [count, join(", ", [_marked(guest, words) for guest in lobby.guests])])
    if lobby.panel in PANELS:
        panel = PANELS[lobby.panel](lobby, words)
        rest, about = panel.buttons, Html(panel.text)
        texts = [paragraphs(lines(title, in_a_line), about), lines(title, count, about), about]
    else:
        rest, choices, step = (
            _folded(lobby, words),
            _choices(lobby, words),
            lines(
                words("hands-off") if lobby.are_hands_private else None, _next_step(lobby, words)
            ),
        )
        summaries: Sequence[Html] = ()
        if (editor := lobby.screens.deck_editor) and lobby.desk:
            summaries = [*filter(None, editor.summaries(lobby.desk, words))]
            if shortage := editor.shortage(lobby.desk, words):
                rest = [*shortage.buttons, *rest]
                step = lines(Html(shortage.text), step if lobby.link else None)
        heading = lines(title, words(f"{lobby.game}-pitch"), choices)
        listed = lines(Html(f"{count}:"), *(_guest_line(guest, words) for guest in lobby.guests))
        variants = _variants(lobby, words)
        texts = [
            *(paragraphs(lines(title, choices, each), listed, step) for each in summaries[:1]),
            *(paragraphs(lines(title, choices, each), in_a_line, step) for each in summaries),
            *(lines(title, choices, each, in_a_line, step) for each in summaries),
            paragraphs(heading, variants, listed, step),
            paragraphs(heading, variants, in_a_line, step),
            paragraphs(lines(title, choices, variants), in_a_line, step),
            paragraphs(lines(title, choices), in_a_line, step),
        ]
    keyboard = [row for row in (*_main_rows(lobby, words), *rest) if row]
    room = text_room(lobby.space, button_rows=len(keyboard))
    text = next((text for text in texts if text_height(text, lobby.space) <= room), texts[-1])
    return Screen(text=text, buttons=keyboard)


def _choices(lobby: Lobby, words: Words) -> Html | None:
    """All that is folded away and not as usual."""
    is_usual_pace = lobby.pace == "ordinary" or lobby.is_private
    deck = lobby.desk.deck if lobby.desk else None
    chosen = [
        words("lobby-named-deck" if deck.name else "lobby-own-deck", name=deck.name)
        if deck
        else None,
        *(words(f"{lobby.game}-option-{option}") for option in lobby.options),
        words("lobby-series") if lobby.is_series else None,
        None if is_usual_pace else words("lobby-pace", pace=lobby.pace),
    ]
    return words("lobby-choices", choices=join(" · ", chosen)) if any(chosen) else None


def _variants(lobby: Lobby, words: Words) -> Html | None:
    """A line on each, while none is chosen: few people would look for them in their panel."""
    if lobby.options or not lobby.screens.livelier_options:
        return None
    briefs = (words(f"{lobby.game}-option-{each}-brief") for each in lobby.screens.game.options)
    return lines(words("lobby-variants"), *briefs)


def _marked(guest: Guest, words: Words) -> Html:
    marks = {"awaited": guest.is_awaited, "role": guest.wants_role, "time": guest.wants_time}
    name = mention(guest.name, guest.id) if guest.has_kept_place else guest.name
    return join("\u00a0", [name, *(words(f"mark-{key}") for key in marks if marks[key])])


def _guest_line(guest: Guest, words: Words) -> Html:
    if guest.level:
        return words("lobby-computer", name=guest.name, level=guest.level)
    return words("lobby-person", name=_marked(guest, words))


def _next_step(lobby: Lobby, words: Words) -> Html:
    if lobby.link:
        expected = join(", ", [guest.name for guest in lobby.expected])
        is_alone = sum(not guest.level for guest in lobby.guests) == 1
        return link_step(words, lobby.link, expected, is_alone=is_alone)
    awaited = [guest for guest in lobby.guests if guest.is_awaited]
    calls = lines(
        address(words, "lobby-expected" if lobby.is_rematch else "lobby-held", lobby.expected),
        address(words, "lobby-open-bot", awaited),
        words("lobby-starts-itself") if lobby.is_rematch and not lobby.expected else None,
    )
    if calls:
        return calls
    if len(lobby.guests) >= lobby.screens.game.min_players:
        return words("lobby-ready-alone" if lobby.is_private else "lobby-ready")
    return words("lobby-add-computer" if lobby.is_private else "lobby-need-more")


def _main_rows(lobby: Lobby, words: Words) -> list[list[Button]]:
    """The same whatever is unfolded, so that nobody's thumb misses them."""
    ready = sum(not guest.is_awaited for guest in lobby.guests)
    is_partial = lobby.screens.game.min_players <= ready < len(lobby.guests)
    start = lobby.button(
        words.plain("button-start-without" if is_partial else "button-start"),
        Action.START_WITHOUT if is_partial else Action.START,
        style="primary",
    )
    rules = Button(label=words.plain("button-rules"), data=Action.RULES.data(lobby.game))
    in_private = [start, rules]
    if lobby.link and not lobby.link.is_seated:
        return [[lobby.button(words.plain("button-join"), Action.JOIN, style="success")]]
    if lobby.link:
        return [[share_button(words, lobby.game, lobby.link.url)], in_private]
    if lobby.is_private:
        return [[invite_button(words, lobby.game, lobby.table_id)], in_private]
    return [
        [
            lobby.button(words.plain("button-join"), Action.JOIN, style="success"),
            lobby.button(words.plain("button-leave"), Action.LEAVE),
        ],
        [start, rules],
    ]


def _folded(lobby: Lobby, words: Words) -> list[list[Button]]:
    if lobby.link and not lobby.link.is_seated:
        return [leave_row(words, lobby.table_id)]
    game = lobby.screens.game
    has_content = {"options": game.options, "games": lobby.other_games}
    tabs = [
        lobby.button(words.plain(f"button-panel-{name}"), Action.PANEL, name, 0)
        for name in PANELS
        if has_content.get(name, True)
    ]
    keyboard = rows(tabs, 2)
    if game.role:
        volunteer = lobby.button(words.plain(f"{game.key}-role"), Action.ROLE, 1)
        withdraw = lobby.button(words.plain("button-no-role"), Action.ROLE, 0)
        is_wanted = any(guest.wants_role for guest in lobby.guests)
        keyboard.append([volunteer, withdraw] if is_wanted else [volunteer])
    if lobby.link:
        return [*keyboard, leave_row(words, lobby.table_id)]
    if any(guest.is_awaited for guest in lobby.guests):
        label = words.plain("button-open-bot")
        keyboard.append([Button(label=label, url=Link.JOIN.url(lobby.bot, lobby.table_id))])
    return keyboard


def _options_panel(lobby: Lobby, words: Words) -> Screen:
    shown, last_row = _page(lobby, words, lobby.screens.game.options)
    texts, switches = [], []
    for option in shown:
        key, is_on = f"{lobby.game}-option-{option}", option in lobby.options
        line = "lobby-option-on" if is_on else "lobby-option-off"
        texts.append(words(line, option=words(key), about=words(f"{key}-about")))
        label = switch_label(words, words.plain(key), is_on=is_on)
        switches.append(lobby.button(label, Action.OPTION, lobby.game, option, int(not is_on)))
    return Screen(text=lines(*texts), buttons=_with_last_row(lobby, switches, last_row))


def _games_panel(lobby: Lobby, words: Words) -> Screen:
    shown, last_row = _page(lobby, words, lobby.other_games)
    pitches = [
        words("catalogue-line", game=words(f"{key}-name"), pitch=words(f"{key}-pitch"))
        for key in shown
    ]
    games = [lobby.button(words.plain(f"{key}-name"), Action.GAME, key) for key in shown]
    return Screen(text=lines(*pitches), buttons=_with_last_row(lobby, games, last_row))


def _computers_panel(lobby: Lobby, words: Words) -> Screen:
    computers = [guest for guest in lobby.guests if guest.level]
    add = [
        lobby.button(words.plain(f"button-add-{level}"), Action.ADD_COMPUTER, level, len(computers))
        for level in LEVELS
    ]
    remove = [
        lobby.button(
            words.plain("button-remove", name=guest.name, level=guest.level or ""),
            Action.REMOVE_COMPUTER,
            guest.id,
        )
        for guest in computers
    ]
    # A phone keeps the end of a message in place, so the rows that come and go are first.
    keyboard = [*packed(remove, lobby.space), *packed(add, lobby.space), [_back(lobby, words)]]
    return Screen(text=words("lobby-computers"), buttons=keyboard)


def _more_panel(lobby: Lobby, words: Words) -> Screen:
    series = switch_label(words, words.plain("lobby-series"), is_on=lobby.is_series)
    switches = [lobby.button(series, Action.SERIES, int(not lobby.is_series))]
    if lobby.is_private:
        return Screen(text=words("lobby-series-about"), buttons=[switches, [_back(lobby, words)]])
    if lobby.may_keep_open:
        switches.append(lobby.button(words.plain("button-keep-open"), Action.KEEP_OPEN))
    other_paces = [
        lobby.button(words.plain(f"setting-pace-{pace}"), Action.PACE, pace)
        for pace in CHOICES["pace"]
        if pace != lobby.pace
    ]
    has_windows = lobby.screens.game.has_windows and not lobby.link
    text = lines(
        words("settings-pace", pace=lobby.pace, turn=duration(words, lobby.turn_seconds)),
        words("lobby-clocks", idle=duration(words, lobby.idle_seconds)),
        words("wait-longer-about") if has_windows else None,
    )
    hosting = host_row(words, lobby.table_id) if lobby.link and lobby.link.is_host else []
    last_row = [*([wait_longer_button(words)] if has_windows else []), _back(lobby, words)]
    keyboard = [other_paces, *packed(switches, lobby.space), hosting, last_row]
    return Screen(text=text, buttons=keyboard)


PANELS: dict[str, Callable[[Lobby, Words], Screen]] = {
    "computers": _computers_panel,
    "games": _games_panel,
    "options": _options_panel,
    "more": _more_panel,
}


def _page(lobby: Lobby, words: Words, items: Sequence[T]) -> tuple[Sequence[T], list[Button]]:
    """The items of the open page, and the row that leads away from it."""
    starts = range(0, max(len(items), 1), _PAGE_LENGTH)
    page = lobby.page % len(starts)
    last_row = [_back(lobby, words)]
    if len(starts) > 1:
        label = words.plain("button-next-page", page=page + 1, pages=len(starts))
        last_row.append(lobby.button(label, Action.PANEL, lobby.panel, (page + 1) % len(starts)))
    return items[starts[page] : starts[page] + _PAGE_LENGTH], last_row


def _with_last_row(lobby: Lobby, buttons: list[Button], last: list[Button]) -> list[list[Button]]:
    *full, short = packed(buttons, lobby.space) or [[]]
    return [*full, *packed([*short, *last], lobby.space)]


def _back(lobby: Lobby, words: Words) -> Button:
    return lobby.button(words.plain("button-fold"), Action.PANEL, "", 0)
