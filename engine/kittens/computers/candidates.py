"""The moves that the strong player considers: none that is plainly a waste or a suicide."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from engine.game import Move, Seat
from engine.kittens import moves
from engine.kittens.cards import CARDS, CATS, Action, Card, Effect, Purpose, in_order
from engine.kittens.computers import habits
from engine.kittens.computers.memory import Memory
from engine.kittens.computers.odds import DeckOdds
from engine.kittens.moves import DRAW, FIVE, FIVE_SIZE, NOPE, PASS
from engine.kittens.state import KittensView, Phase

SURE = 0.99

_RULES = {
    Purpose.ATTACK: "attack",
    Purpose.SKIP: "skip",
    Purpose.SHUFFLE: "shuffle",
    Purpose.OTHER_DRAW: "bottom",
    Purpose.PEEK: "peek",
    Purpose.ALTER: "alter",
    Purpose.THEFT: "favor",
    Purpose.OTHER: "other",
}
"""A card is scored by the rule of its purpose, and by a rule of its own name if there is one."""


class Candidate(NamedTuple):
    move: Move
    rival: Seat
    rules: tuple[str, ...] = ()
    """What scores it. Without a rule the score is 0: the level that the others must beat."""
    spent: Sequence[Card] = ()
    """The cards that it takes from the hand."""


def candidates(view: KittensView, memory: Memory) -> list[Candidate]:
    """At least one, for a decision that is no routine."""
    match view.phase:
        case Phase.WINDOW:
            return _answers(view, memory)
        case Phase.HIDE:
            return list(_hiding_places(view))
        case Phase.GIVE:
            return _gifts(view, memory)
    found = [*_actions(view, memory), *_thefts(view, memory), *_salvage(view)]
    if not habits.is_protected(view) and memory.deck[0] >= SURE and found:
        return found
    return [*found, Candidate(DRAW, habits.seats_after(view, memory.me)[0])]


def is_indifferent(view: KittensView) -> bool:
    """Whether the waiting action is plainly not worth a Nope, whatever has happened before."""
    play = habits.waiting_play(view)
    if habits.would_happen(view) == (play.seat == view.seat):
        return True
    if play.seat == view.seat or habits.is_escape(play):
        return False
    if play.effect is Effect.FEED or view.seat in view.dead:
        return True
    return play.target != view.seat and play.wanted is not view.defuse


def _actions(view: KittensView, memory: Memory) -> Iterator[Candidate]:
    rivals = habits.seats_after(view, memory.me)
    by_purpose = sorted(habits.playables(view), key=lambda p: list(_RULES).index(p.action.purpose))
    for move, card, action, target in by_purpose:
        if action.effect is Effect.CURSE and target in view.cursed:
            continue
        if card is not Card.FAVOR and _is_useful(view, memory.deck, action):
            following = rivals[-1 if action.effect is Effect.REVERSE else 0]
            rules = dict.fromkeys([_RULES[action.purpose], action.effect.value, card.value])
            yield Candidate(move, following if target is None else target, tuple(rules), [card])


def _is_useful(view: KittensView, deck: DeckOdds, action: Action) -> bool:
    risk, may_be_safe = deck[0], len(deck) > deck.kittens
    if habits.backfires(view, action.effect):
        return False
    match action.purpose:
        case Purpose.SHUFFLE if action.effect is Effect.SWAP:
            return deck[-1] < risk - 0.01
        case Purpose.ATTACK:
            return risk > 0 or view.owed > 1
        case Purpose.SKIP:
            return risk > 0
        case Purpose.OTHER_DRAW if action.effect is Effect.DIG:
            return risk > 0 and deck[1] < 1
        case Purpose.OTHER_DRAW:
            return deck[-1] < risk - 0.01
        case Purpose.SHUFFLE:
            return may_be_safe and risk > min(1.2 * deck.kittens / len(deck), SURE)
        case Purpose.PEEK:
            return may_be_safe and 0 < risk < SURE
        case Purpose.ALTER:
            return may_be_safe and risk > 0 and min(deck.chances[: action.reach]) < 1
        case Purpose.THEFT | Purpose.OTHER:
            return True
        case _:
            assert_never(action.purpose)


def _alike(view: KittensView, size: int) -> list[Card]:
    """The names of which a pair or a triple is worth laying: the best cat, and any action."""
    names = [cat] if (cat := moves.matching_cat(view.hand, size)) else []
    if view.has_combos:
        others = in_order(set(view.hand) - {*CATS, Card.FERAL, view.defuse})
        names += [card for card in others if view.hand.count(card) >= size]
    return names


def _thefts(view: KittensView, memory: Memory) -> Iterator[Candidate]:
    pairs, triples = _alike(view, 2), _alike(view, 3) if view.has_combos else []
    for victim in habits.victims(view):
        for card in pairs:
            move = Move.of("pair", card.value, victim)
            yield Candidate(move, victim, ("pair",), moves.matching_cards(view.hand, card, 2))
        for card in triples if memory.players[victim].defuses > 0 else []:
            move = Move.of("triple", card.value, victim)
            yield Candidate(move, victim, ("triple",), moves.matching_cards(view.hand, card, 3))
        if Card.FAVOR in view.hand:
            yield Candidate(moves.play(Card.FAVOR, victim), victim, ("favor",), [Card.FAVOR])


def _salvage(view: KittensView) -> Iterator[Candidate]:
    """The five cheapest cards for the best one in the discards."""
    spare = [card for card in moves.different_cards(view.hand) if card is not view.defuse]
    if FIVE not in view.moves or len(spare) < FIVE_SIZE:
        return
    spent = sorted(spare, key=lambda card: habits.worth(card, view.hand))[:FIVE_SIZE]
    following = habits.seats_after(view, view.current)[0]
    if view.defuse in view.discard and not view.is_imploding_on_top:
        yield Candidate(FIVE, following, ("five_for_defuse",), spent)
    elif view.defuse not in view.discard and Card.ATTACK in view.discard:
        yield Candidate(FIVE, following, ("five_for_attack",), spent)


def _answers(view: KittensView, memory: Memory) -> list[Candidate]:
    play, me = habits.waiting_play(view), memory.me
    rival = play.seat
    if rival == me:
        rival = habits.seats_after(view, me)[0] if play.target is None else play.target
    nope, let_pass = [Candidate(NOPE, rival)], [Candidate(PASS, rival)]
    if play.seat == me and habits.is_escape(play):
        has_other_way = habits.is_protected(view) or any(map(_avoids_drawing, view.hand))
        if memory.deck[0] >= SURE and not has_other_way:
            return nope
        rule = "save_escape"
    elif play.seat == me:
        rule = "save_look" if habits.purpose_of(play) in habits.LOOKS else "save_theft"
    elif me in view.dead:
        rule = "nope_when_dead"
    elif play.target != me:
        rule = "nope_escape" if habits.is_escape(play) else "nope_defuse"
    elif play.effect is Effect.MARK or (play.effect is Effect.FAVOR and Card.KITTEN in view.hand):
        return let_pass
    elif play.effect is Effect.CURSE:
        rule = "nope_curse"
    elif play.effect is Effect.FAVOR:
        return nope if {Card.NOPE, Card.ATTACK, view.defuse} >= set(view.hand) else let_pass
    elif play.effect is Effect.TRIPLE:
        return nope if play.wanted in view.hand else let_pass
    else:
        rule = "nope_attack" if habits.is_escape(play) else "nope_pair"
    return [*let_pass, Candidate(NOPE, rival, (rule,), [Card.NOPE])]


def _avoids_drawing(card: Card) -> bool:
    action = CARDS[card].action
    if action is None or action.needs_dead:
        return False
    return action.purpose in (Purpose.ATTACK, Purpose.SKIP)


def _hiding_places(view: KittensView) -> Iterator[Candidate]:
    """The next two rounds' draws, each judged by who would get it, and the bottom."""
    me, rivals = view.hider, habits.seats_after(view, view.hider)
    first = 0 if me == view.current else rivals.index(view.current)
    drawers = [*rivals[first:], me, *rivals[:first]] * 2
    room = max(0, view.deck_size - habits.draws_left(view))
    for depth, drawer in enumerate(drawers[: room + 1]):
        if drawer != me:
            rule = "place_further" if depth < len(rivals) else "place_later"
            yield Candidate(habits.hide(view, depth), drawer, (rule if depth else "place_next",))
        elif depth == room:
            yield Candidate(habits.hide(view, depth), rivals[0], ("place_own",))
    if room >= len(drawers):
        yield Candidate(habits.hide(view, room), rivals[0], ("place_deep",))


def _gifts(view: KittensView, memory: Memory) -> list[Candidate]:
    """A cheap card, and of the cats the one least likely to make the asker a pair."""
    hand = view.hand
    if Card.KITTEN in hand:
        return [Candidate(Move.of("give", Card.KITTEN.value), view.current)]
    rules = {
        card: f"give_{card}"
        for card in hand
        if CARDS[card].action and CARDS[card].worth < habits.CHEAP
    }
    cats = [cat for cat in CATS if cat in hand]
    if singles := [cat for cat in cats if hand.count(cat) % 2]:
        single = max(singles, key=(hand + view.discard).count)
        is_stray = memory.counts[single] - (hand + view.discard).count(single) <= 1
        rules[single] = "give_stray_cat" if is_stray else "give_cat"
    elif cats:
        rules[cats[0]] = "give_paired_cat"
    found = [
        Candidate(Move.of("give", card.value), view.current, (rule,), [card])
        for card, rule in rules.items()
    ]
    cheapest = min(hand, key=lambda card: habits.worth(card, hand))
    return found or [Candidate(Move.of("give", cheapest.value), view.current)]
