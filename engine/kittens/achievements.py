"""The deeds of a finished game that are worth telling."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum

from engine.game import Move, Seat, Setup
from engine.kittens import events as ev
from engine.kittens.cards import ACTIONS, Card, Effect, Purpose
from engine.kittens.story import Draw, Step, follow_draws, replay_steps

LONG_DUEL = 3
"""Nopes on one action."""
HUGE_ATTACK = 8
"""Turns."""
CLOSE_CALL = 0.5
"""The risk of a draw."""
MANY_DEFUSES = 3
MANY_VICTIMS = 2
MANY_CARDS = 8
MANY_BARE_DRAWS = 3


class Achievement(StrEnum):
    OWN_TRAP = "own-trap"
    DELIVERY = "delivery"
    FIRST_DRAW = "first-draw"
    ROULETTE = "roulette"
    NINE_LIVES = "nine-lives"
    BARE_PAWS = "bare-paws"
    LAST_WORD = "last-word"
    OVERTIME = "overtime"
    PICKPOCKET = "pickpocket"
    HOARDER = "hoarder"
    EVENT_HORIZON = "event-horizon"
    COMEBACK = "comeback"
    SMUGGLER = "smuggler"
    HOT_POTATO = "hot-potato"


Deeds = Iterator[tuple[Seat, Achievement]]


def earned_in(setup: Setup, moves: Sequence[tuple[Seat, Move]]) -> dict[Seat, set[str]]:
    """A deck of the right cards would hand out any of them, so a home-made one gives none."""
    return {} if setup.is_homemade else earned([*replay_steps(setup, moves)])


def earned(steps: Sequence[Step]) -> dict[Seat, set[str]]:
    draws = follow_draws(steps)
    found: dict[Seat, set[str]] = {}
    for seat, achievement in (*_draws(draws), *_plays(steps), *_win(steps, draws)):
        found.setdefault(seat, set()).add(achievement.value)
    return found


def _draws(draws: Sequence[Draw]) -> Deeds:
    defuses, victims = Counter[Seat](), Counter[Seat]()
    for draw in draws:
        seat, trapper = draw.seat, draw.trapper
        defuses[seat] += draw.result == "defused"
        if draw.number == 1 and draw.is_harmful:
            yield seat, Achievement.FIRST_DRAW
        if draw.result == "safe" and draw.risk >= CLOSE_CALL and not draw.had_defuse:
            yield seat, Achievement.ROULETTE
        if draw.blast and draw.blast.is_fatal and draw.blast.seat != seat:
            yield seat, Achievement.HOT_POTATO
        if draw.is_fatal and trapper == seat:
            yield seat, Achievement.OWN_TRAP
        elif draw.is_fatal and trapper is not None:
            victims[trapper] += 1
            if draw.result == "imploded":
                yield trapper, Achievement.EVENT_HORIZON
    yield from ((seat, Achievement.NINE_LIVES) for seat, n in defuses.items() if n >= MANY_DEFUSES)
    yield from ((seat, Achievement.DELIVERY) for seat, n in victims.items() if n >= MANY_VICTIMS)


def _plays(steps: Sequence[Step]) -> Deeds:
    last_nope: ev.Noped | None = None
    thieves: dict[Seat, Seat] = {}  # Who stole each player's last Defuse.
    for before, _, events, _ in steps:
        if any(isinstance(event, ev.Left) for event in events):
            last_nope = None  # Nobody has won a duel that a departure cut short.
        play = None
        for event in events:
            match event:
                case ev.Played():
                    last_nope = None
                case ev.Noped():
                    last_nope = event
                case ev.Settled():
                    play = event.play if event.happens else None
                    if last_nope and last_nope.count >= LONG_DUEL:
                        yield last_nope.seat, Achievement.LAST_WORD
                case ev.TurnBegan() if play and ACTIONS[play.effect].purpose is Purpose.ATTACK:
                    if event.owed >= HUGE_ATTACK:
                        yield play.seat, Achievement.OVERTIME
                case ev.Got(giver=int(giver)) if play and play.effect is not Effect.FAVOR:
                    if event.card is before.defuse and before.hands[giver].count(event.card) == 1:
                        thieves[giver] = event.seat
                case ev.Defused():
                    thieves.pop(event.seat, None)
                case ev.Exploded():
                    thief = thieves.pop(event.seat, None)
                    if thief is not None and event.kitten is Card.KITTEN:
                        yield thief, Achievement.PICKPOCKET
                    if len(before.hands[event.seat]) >= MANY_CARDS:
                        yield event.seat, Achievement.HOARDER


def _win(steps: Sequence[Step], draws: Sequence[Draw]) -> Deeds:
    """Only a win by an explosion counts: one that a departure handed over is no deed."""
    if not steps or not any(isinstance(event, ev.Exploded) for event in steps[-1].events):
        return
    before, winner = steps[-1].before, steps[-1].after.current
    bare = [draw for draw in draws if draw.seat == winner and draw.is_blind and not draw.had_defuse]
    if len(bare) >= MANY_BARE_DRAWS and before.defuse not in before.hands[winner]:
        yield winner, Achievement.BARE_PAWS
    if winner in before.revived:
        yield winner, Achievement.COMEBACK
    if Card.KITTEN in steps[-1].after.hands[winner]:
        yield winner, Achievement.SMUGGLER
