"""Works out what each seat may be shown, by playing a finished game again."""

from collections import defaultdict
from dataclasses import replace
from itertools import product

from bot.playground.telegram.markup import parse_html
from bot.screens.actions import Action
from bot.screens.fit import GROUP_HAND
from bot.tables.scenes import scene_for
from bot.text.words import Html
from engine.game import LEAVE, TIMEOUT, latest_news, seen_by

_MOST_ADDED_LINES = 12


def pieces(text, button_data=()):
    return {*text.split("\n\n"), *text.split("\n"), *button_data}


def visible_pieces(ended, *, in_every_layout=False):
    """By seat, and None for the public: all of every screen and pop-up that it could be given.

    Which lines a screen has room for depends on what the table adds to it. Trying all is slow.
    """
    frames = [Html("\n" * count) for count in range(_MOST_ADDED_LINES if in_every_layout else 1)]
    table, visible = ended.model_copy(deep=True), defaultdict(set)
    table.ending, table.match.news = None, []
    rules, screens, moves = table.rules, table.screens, table.match.played()

    def note(seat, screen):
        data = [button.data for row in screen.buttons for button in row if button.data]
        for text in filter(None, (screen.text, screen.fallback)):
            visible[seat] |= pieces(parse_html(text)[0], data)
        return [each.split(":")[2] for each in data if each.startswith(Action.POPUP)]

    steps = zip([(None, None), *moves], rules.replay(table.match.setup, moves), strict=True)
    for (mover, move), (state, events) in steps:
        table.match.state = state
        table.match.news = latest_news([*table.match.news, *events], screens.news_kept)
        public = scene_for(table, None)
        for variant, frame in product(_ways_to_play(public, table), frames):
            popups = note(None, screens.table(replace(variant, frame=frame)))
        if move is None:
            note(None, screens.opening(public))
        elif outcome := rules.outcome(state):
            note(None, screens.result(public, outcome))
        else:
            for moment in screens.moments(public, seen_by(events, None)):
                note(None, moment)
        for seat in [None, *range(len(table.players))]:
            own = public if seat is None else scene_for(table, seat)
            names, tips = set(popups), [] if seat is None else screens.tips(own)
            spaces = (own.space, GROUP_HAND) if table.group else (own.space,)
            if in_every_layout:
                spaces += (replace(own.space, height=2 * own.space.height),)
            layouts = [] if seat is None else product(frames, _menus(screens, own), spaces)
            for frame, menu, space in layouts:
                variant = replace(own, frame=frame, menu=menu, space=space)
                names.update(note(seat, screens.hand(variant)))
            texts = [*(screens.popup(own, name) for name in names), *map(own.words.plain, tips)]
            texts += [screens.cards_popup(own), screens.cards_popup(replace(own, space=GROUP_HAND))]
            if move not in (None, TIMEOUT, LEAVE) and seat == mover:
                texts.append(screens.toast(own, move, seen_by(events, seat)))
            for text in filter(None, texts):
                visible[seat] |= pieces(text)
    return visible


def _menus(screens, scene):
    return ["", *screens.menus(scene.view)]


def _ways_to_play(scene, table):
    """The store does not keep who played where at each move."""
    seconds = max(1, round(table.timing.window))
    everyone = range(len(table.players))
    yield replace(scene, group_seats=(), window_seconds=0, short_window_seconds=0)
    yield replace(scene, group_seats=everyone, window_seconds=seconds, short_window_seconds=seconds)
