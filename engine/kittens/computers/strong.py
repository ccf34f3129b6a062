"""The strong player: it lists the moves that make sense, and tuned rules of thumb score them."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import exp
from random import Random
from typing import NamedTuple

from engine.game import Move, Seat
from engine.kittens.cards import CARDS_PEEKED, CATS, Card
from engine.kittens.computers import habits
from engine.kittens.computers.features import features
from engine.kittens.computers.habits import ESCAPES, LOOKS
from engine.kittens.computers.memory import Memory
from engine.kittens.events import KittensEvent
from engine.kittens.moves import DRAW, NOPE, PASS
from engine.kittens.state import Effect, KittensView, Phase

Rules = Mapping[str, Mapping[str, float]]
"""By rule, then by feature: a weight."""

SURE = 0.99
TEMPERATURE = 0.1
HIDING_TEMPERATURE = 0.7
"""Higher, so that rivals cannot count on where the kitten is."""

_CHEAP_ACTIONS: Sequence[Card] = (Card.SHUFFLE, Card.PEEK, Card.FAVOR)


class Option(NamedTuple):
    move: Move
    rival: Seat
    rule: str | None = None
    """What scores it. Without a rule the score is 0: the level that the others must beat."""


def strong_computer(view: KittensView, events: Sequence[KittensEvent], rng: Random) -> Move:
    if view.phase is not Phase.GIVE and (move := habits.routine_move(view)):
        return move
    memory = Memory(view, events)
    choices = _options(view, memory)
    if len(choices) == 1:
        return choices[0].move
    rules = tuned_rules()[_table_name(view)]
    facts = {seat: features(view, memory, seat) for seat in {each.rival for each in choices}}
    scores = [_score(rules, each, facts[each.rival]) for each in choices]
    temperature = HIDING_TEMPERATURE if view.phase is Phase.HIDE else TEMPERATURE
    return rng.choices(choices, _likelihoods(scores, temperature))[0].move


@cache
def tuned_rules() -> Mapping[str, Rules]:
    return tomllib.loads((files(__package__) / "weights.toml").read_text(encoding="utf-8"))


def _table_name(view: KittensView) -> str:
    """A duel has rules of its own, because there every loss of the rival is our gain."""
    return "duel" if len(view.order) - len(view.out) == 2 else "crowd"


def _score(rules: Rules, option: Option, facts: Mapping[str, float]) -> float:
    weights = rules[option.rule] if option.rule else {}
    return sum(weight * facts[name] for name, weight in weights.items())


def _likelihoods(scores: Sequence[float], temperature: float) -> list[float]:
    best = max(scores)
    return [exp((each - best) / temperature) for each in scores]


def _options(view: KittensView, memory: Memory) -> list[Option]:
    """At least one legal move, and none that is plainly a waste or a suicide."""
    match view.phase:
        case Phase.WINDOW:
            return _answers(view, memory)
        case Phase.HIDE:
            return list(_hiding_places(view))
        case Phase.GIVE:
            return _gifts(view, memory)
    return _turn_options(view, memory)


def _turn_options(view: KittensView, memory: Memory) -> list[Option]:
    deck, risk, is_bare = memory.deck, memory.deck[0], Card.DEFUSE not in view.hand
    following = habits.seats_after(view, memory.me)[0]
    if is_bare and (five := habits.salvage(view)):
        return [Option(five, following)]
    may_be_safe = len(deck) > deck.kittens
    is_useful = {
        Effect.ATTACK: risk > 0 or view.owed > 1,
        Effect.SKIP: risk > 0,
        Effect.SHUFFLE: may_be_safe and risk > min(1.2 * deck.kittens / len(deck), SURE),
        Effect.BOTTOM: deck[-1] < risk - 0.01,
        Effect.PEEK: may_be_safe and 0 < risk < SURE,
        Effect.ALTER: may_be_safe and risk > 0 and min(deck.chances[:CARDS_PEEKED]) < 1,
    }
    found = [
        Option(habits.play(effect), following, effect.value)
        for effect, helps in is_useful.items()
        if helps and Card(effect) in view.hand
    ]
    found += _thefts(view, memory)
    is_draw_fatal = is_bare and risk >= SURE
    return found if found and is_draw_fatal else [*found, Option(DRAW, following)]


def _thefts(view: KittensView, memory: Memory) -> Iterator[Option]:
    pair, triple = habits.matching_cat(view.hand, 2), None
    if view.has_combos:
        spare = (card for card in (Card.SHUFFLE, Card.PEEK) if view.hand.count(card) > 1)
        pair, triple = pair or next(spare, None), habits.matching_cat(view.hand, 3)
    for victim in habits.victims(view):
        if triple and memory.players[victim].defuses > 0.5:
            yield Option(Move.of("triple", triple.value, victim), victim, "pair")
        elif pair:
            yield Option(Move.of("pair", pair.value, victim), victim, "pair")
        if Card.FAVOR in view.hand:
            yield Option(Move.of("favor", victim), victim, "favor")


def _answers(view: KittensView, memory: Memory) -> list[Option]:
    play, me = habits.waiting_play(view), memory.me
    rival = play.seat
    if rival == me:
        rival = habits.seats_after(view, me)[0] if play.target is None else play.target
    nope, let_pass = [Option(NOPE, rival)], [Option(PASS, rival)]
    if habits.would_happen(view) == (play.seat == me):
        return let_pass
    if play.seat == me:
        has_other_way = {Card.DEFUSE, Card.ATTACK, Card.SKIP} & set(view.hand)
        if play.effect in ESCAPES and memory.deck[0] >= SURE and not has_other_way:
            return nope
        rule = "save_escape" if play.effect in ESCAPES else "save_theft"
        rule = "save_look" if play.effect in LOOKS else rule
    elif play.target != me:
        if play.effect not in ESCAPES:
            return nope if play.wanted is Card.DEFUSE and _table_name(view) == "duel" else let_pass
        rule = "nope_escape"
    elif play.effect is Effect.FAVOR:
        return nope if {Card.NOPE, Card.ATTACK, Card.DEFUSE} >= set(view.hand) else let_pass
    elif play.effect is Effect.TRIPLE:
        return nope if play.wanted in view.hand else let_pass
    else:
        rule = "nope_attack" if play.effect is Effect.ATTACK else "nope_pair"
    return [*let_pass, Option(NOPE, rival, rule)]


def _hiding_places(view: KittensView) -> Iterator[Option]:
    """The next two rounds' draws, each judged by who would get it, and the bottom."""
    rivals = habits.seats_after(view, view.current)
    drawers = [*rivals, view.current] * 2
    room = max(0, view.deck_size - (view.owed - 1))
    for depth, drawer in enumerate(drawers[: room + 1]):
        if drawer != view.current:
            rule = "place_further" if depth < len(rivals) else "place_later"
            yield Option(habits.hide(view, depth), drawer, rule if depth else "place_next")
        elif depth == room:
            yield Option(habits.hide(view, depth), rivals[0], "place_own")
    if room >= len(drawers):
        yield Option(habits.hide(view, room), rivals[0], "place_deep")


def _gifts(view: KittensView, memory: Memory) -> list[Option]:
    """A cheap card, and of the cats the one least likely to make the asker a pair."""
    hand = view.hand
    rules = {card: f"give_{card}" for card in hand if card in _CHEAP_ACTIONS}
    cats = [cat for cat in CATS if cat in hand]
    if singles := [cat for cat in cats if hand.count(cat) % 2]:
        single = max(singles, key=(hand + view.discard).count)
        is_stray = memory.counts[single] - (hand + view.discard).count(single) <= 1
        rules[single] = "give_stray_cat" if is_stray else "give_cat"
    elif cats:
        rules[cats[0]] = "give_paired_cat"
    found = [Option(Move.of("give", card.value), view.current, rules[card]) for card in rules]
    cheapest = min(hand, key=lambda card: habits.worth(card, hand))
    return found or [Option(Move.of("give", cheapest.value), view.current)]
