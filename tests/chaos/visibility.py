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

_LINE_HEIGHT = 19


def pieces(text, button_data=()):
    return {*text.split("\n\n"), *text.split("\n"), *button_data} - {""}


def visible_pieces(ended, extra_lines=0):
    """By seat, and None for the public: all of every screen and pop-up that it could be given.

    `extra_lines` gives the screens more room, or less.
    """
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
        for variant in _ways_to_play(public, table):
            popups = note(None, screens.table(_with_room(variant, extra_lines)))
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
            layouts = [] if seat is None else product(_menus(screens, own), spaces)
            for menu, space in layouts:
                variant = _with_room(replace(own, menu=menu, space=space), extra_lines)
                names.update(note(seat, screens.hand(variant)))
            texts = [*(screens.popup(own, name) for name in names), *map(own.words.plain, tips)]
            texts += [screens.cards_popup(own), screens.cards_popup(replace(own, space=GROUP_HAND))]
            if move not in (None, TIMEOUT, LEAVE) and seat == mover:
                texts.append(screens.toast(own, move, seen_by(events, seat)))
            for text in filter(None, texts):
                visible[seat] |= pieces(text)
    return visible


def _with_room(scene, extra_lines):
    if extra_lines <= 0:
        return replace(scene, frame=Html("\n" * -extra_lines))
    height = scene.space.height + extra_lines * _LINE_HEIGHT
    return replace(scene, space=replace(scene.space, height=height))


def _menus(screens, scene):
    return ["", *screens.menus(scene.view)]


def _ways_to_play(scene, table):
    """The store does not keep who played where at each move."""
    seconds = max(1, round(table.timing.window))
    everyone = range(len(table.players))
    yield replace(scene, group_seats=(), window_seconds=0, short_window_seconds=0)
    yield replace(scene, group_seats=everyone, window_seconds=seconds, short_window_seconds=seconds)
