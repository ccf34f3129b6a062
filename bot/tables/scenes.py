"""Builds the `Scene` that a seat may see: the one gate between a game's state and its screens."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bot.screens.actions import ticket_code
from bot.screens.fit import BY_LINK, GROUP, GROUP_HAND, PRIVATE
from bot.screens.game import Scene
from bot.tables.hints import hint_for
from bot.tables.table import Table
from bot.text.names import distinct
from bot.text.words import Words
from engine.game import Seat, seen_by, ticket_among

_STAND_IN_FACE = "🤖"

Scenes = Callable[[Seat | None], Scene[Any, Any]]


def scene_for(table: Table, seat: Seat | None, *, is_in_group: bool = False) -> Scene[Any, Any]:
    """The game as a seat, or the public, may see it."""
    return scenes_of(table, is_in_group=is_in_group)(seat)


def public_scene(table: Table, words: Words) -> Scene[Any, Any]:
    """Without a group, each player reads what is public in their own language."""
    return replace(scene_for(table, None), words=words, names=_names(table, words))


def scenes_of(table: Table, *, is_in_group: bool = False) -> Scenes:
    """`scene_for` for several seats, who share much of it. Good until the table changes."""
    match, players, rules = table.dealt, table.players, table.rules
    prompts, in_group = rules.prompts(match.state), table.group_seats
    slow_seats = [at for at, each in enumerate(players) if each.wants_time and not each.level]
    whole, short = max(1, round(table.timing.window)), max(1, round(table.short_window))
    in_private = BY_LINK if table.is_by_link else PRIVATE
    table_space = GROUP if table.group else in_private
    hand_space = GROUP_HAND if is_in_group else in_private
    called = table.summoned or [seat for seat in table.deciders if seat in in_group]

    def scene_of(seat: Seat | None) -> Scene[Any, Any]:
        player = None if seat is None else players[seat]
        ticket, view = ticket_among(prompts, seat), rules.view(match.state, seat)
        menu = player.menu if player and player.menu_ticket == ticket_code(ticket) else ""
        # A table that no window waits for may come late, so it promises no seconds.
        is_timed = player is not None or bool(in_group) or not table.group
        scene = Scene(
            view=view,
            news=seen_by(match.news, seat),
            names=_names(table, table.words(player)),
            words=table.words(player),
            table_id=table.id,
            ticket=ticket,
            space=hand_space if player else table_space,
            game_number=table.number,
            menu=menu if menu and menu in table.screens.menus(view) else "",
            window_seconds=whole * is_timed,
            short_window_seconds=short * is_timed,
            awaited=table.awaited,
            slow_seats=slow_seats,
            group_seats=in_group,
            computer_seats=[at for at, each in enumerate(players) if not each.is_person],
            mentions={} if player else {at: players[at].id for at in called if table.group},
            wants_pictures=player.wants_pictures if player else True,
        )
        if seat is None and table.is_solo and not table.screens.has_hands:
            learner = next((at for at, each in enumerate(players) if each.is_present), None)
            return scene if learner is None else replace(scene, tip=scene_of(learner).tip)
        hint = hint_for(table, scene)
        return replace(scene, tip=scene.words(hint)) if hint else scene

    return scene_of


def _names(table: Table, words: Words) -> list[str]:
    names = [
        f"{name}\u00a0{_STAND_IN_FACE}" if each.is_person and each.level else name
        for each, name in zip(table.players, table.names_in(words), strict=True)
    ]
    outcome = table.rules.outcome(table.dealt.state)
    for seat in outcome.winners if outcome else ():
        if table.players[seat].has_stand_in:  # The win is not its owner's, so they get no crown.
            names[seat] = distinct(words.plain("stand-in"), "", names)
    return names
