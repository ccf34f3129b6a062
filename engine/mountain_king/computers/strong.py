"""The strong player: tries lays against the likely answers and keeps the best chance to win."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from engine.game import Seat
from engine.mountain_king.cards import (
    CARDS_PER_FEAR,
    HEALS_PER_REVIVAL,
    Card,
    Lay,
    Pick,
    count,
    unblocked,
)
from engine.mountain_king.clash import Side, kills_too_early, resolve
from engine.mountain_king.computers.builder import Builder
from engine.mountain_king.computers.fury_outlook import FuryOutlook
from engine.mountain_king.computers.guesses import Guess, after_one, chance_of_any, guess_hands
from engine.mountain_king.computers.outlook import Holding, Outlook, worth_of
from engine.mountain_king.computers.steps import Planner
from engine.mountain_king.events import KingEvent
from engine.mountain_king.state import Draft, KingView

BEAM = 2
MOST_BLOWS = 4
UNLIKELY = 0.08
"""Answers this much rarer than the likeliest are not looked at."""
THRIFT = 1e-9
"""Between lays of equal chances, the smaller one wins."""
KEEPSAKES = {Card.HEAL: (0.6, 0.3), Card.DEFENCE: (0.6, 0.3)}
"""What a hero's first and second of these add to a hand, when choosing what to give up."""


class Strong(Planner):
    def opening(self, view: KingView, seat: Seat, events: Sequence[KingEvent]) -> tuple[Lay, Seat]:
        return _think(view, seat, events)

    def answer(self, view: KingView, seat: Seat, events: Sequence[KingEvent]) -> Lay:
        return _think(view, seat, events)[0]

    def worth(self, view: KingView, seat: Seat, hand: Sequence[Card]) -> float:
        if seat == view.board.king:
            return worth_of(hand, is_king=True)
        kept = sum(sum(worths[: hand.count(card)]) for card, worths in KEEPSAKES.items())
        return worth_of(hand, is_king=False) + kept


def _think(view: KingView, seat: Seat, events: Sequence[KingEvent]) -> tuple[Lay, Seat]:
    question = view.model_copy(update={"draft": Draft(), "moves": []}).model_dump_json()
    guesses = tuple(tuple(guess.items()) for guess in guess_hands(view, events))
    return _best_lay(question, seat, guesses)


# Every step of one draft asks the same question.
@lru_cache(maxsize=32)
def _best_lay(
    question: str, seat: Seat, guesses: tuple[tuple[tuple[Card, float], ...], ...]
) -> tuple[Lay, Seat]:
    view = KingView.model_validate_json(question)
    best = Search(view, seat, [dict(guess) for guess in guesses]).best()
    return tuple(best.lay), best.enemy


class Search:
    """Builds a lay part by part, keeping the best few after each part."""

    def __init__(self, view: KingView, seat: Seat, guesses: list[Guess]) -> None:
        self.view, self.seat, self.guesses = view, seat, guesses
        self.outlook = (FuryOutlook if view.board.has_fury else Outlook)(view.board, view.active)
        self.hands = [
            self.outlook.guessed(other, guess, view.hand_sizes[other])
            for other, guess in enumerate(self.guesses)
        ]

    def best(self) -> Builder:
        view = self.view
        enemies = [view.active] if view.opening else view.board.enemies(self.seat)
        empties = [Builder(view, self.seat, enemy) for enemy in enemies]
        harmless = min(empties, key=lambda empty: self.guesses[empty.enemy][Card.ATTACK])
        beam: list[tuple[float, Builder]] = []
        for part in ANSWER_PARTS if view.opening else OPENING_PARTS:
            # An empty lay always stays in: an opening costs the same risk whatever starts it.
            starts = [*(empties if part is _strikes else [harmless]), *(it for _, it in beam)]
            beam += [(self._score(lay), lay) for start in starts for lay in part(start)]
            beam = sorted(beam, key=lambda scored: -scored[0])[:BEAM]
        return max([(self._score(harmless), harmless), *beam], key=lambda scored: scored[0])[1]

    def _score(self, builder: Builder) -> float:
        view, enemy = self.view, builder.enemy
        own = Side(self.seat, builder.lay)
        hands = list(self.hands)
        hands[self.seat] = self.outlook.known(self.seat, builder.rest)
        guess, size = self.guesses[enemy], view.hand_sizes[enemy]
        if size and (fears := builder.laid(Card.FEAR)):
            left = max(0, size - CARDS_PER_FEAR * fears)
            guess, size = {card: each * left / size for card, each in guess.items()}, left
            hands[enemy] = self.outlook.guessed(enemy, guess, size)
        if view.opening:
            king_wins = self._after(Side(enemy, view.opening), own, hands)
        elif not builder.lay:
            king_wins = self.outlook.king_wins(view.board.health, hands)
        else:
            king_wins = weight = 0.0
            for chance, answer, rest in self._answers(builder, guess, size):
                hands[enemy] = self.outlook.guessed(enemy, rest, size - len(answer))
                king_wins += chance * self._after(own, Side(enemy, answer), hands)
                weight += chance
            king_wins /= weight
        return (king_wins if self.seat == view.board.king else -king_wins) - THRIFT * len(own.lay)

    def _after(self, opener: Side, answerer: Side, hands: list[Holding]) -> float:
        board = self.view.board.clone()
        resolve(board, opener, answerer)
        return self.outlook.king_wins(board.health, hands)

    def _answers(self, builder: Builder, guess: Guess, size: int) -> list[tuple[float, Lay, Guess]]:
        """The likely answers, each with its chance and what it leaves in the enemy's hand."""
        board, enemy = self.view.board, builder.enemy
        blows, shields = builder.laid(Card.ATTACK), builder.laid(Card.DEFENCE)
        # The king heals when he likes, so only a hero's chance to heal is news.
        wounds = board.starting_health(enemy) - board.health[enemy] + blows
        heals = int(enemy != board.king and wounds > 0)
        answers = []
        for blocks, strikes, healing in product(
            _runs(guess[Card.DEFENCE], blows),
            _counters(guess, shields),
            _runs(guess[Card.HEAL], heals),
        ):
            chance = blocks[0] * strikes[0] * healing[0]
            lay = [Pick(Card.DEFENCE)] * blocks[1] + [*strikes[1]]
            if kills_too_early(board, lay, self.seat):
                lay = lay[: blocks[1]]
            rest = guess | {Card.DEFENCE: blocks[2]} | strikes[2]
            if heals and wounds > blocks[1]:
                lay += [Pick(Card.HEAL)] * healing[1]
                rest[Card.HEAL] = healing[2]
            if len(lay) <= size:
                answers.append((chance, lay, rest))
        least = UNLIKELY * max(chance for chance, _, _ in answers)
        return [answer for answer in answers if answer[0] >= least]


def _runs(expected: float, wanted: int) -> Iterator[tuple[float, int, float]]:
    """For one who lays as many as they can of `wanted` cards: (chance, laid, expected left)."""
    chance = 1.0
    for laid in range(wanted):
        more = chance_of_any(expected)
        yield chance * (1 - more), laid, 0
        chance, expected = chance * more, after_one(expected)
    yield chance, wanted, expected


def _counters(guess: Guess, shields: int) -> list[tuple[float, Lay, Guess]]:
    """Nobody strikes back at a Defence unless a Duplicate takes a blow past it."""
    attack = chance_of_any(guess[Card.ATTACK])
    double = attack * chance_of_any(guess[Card.DUPLICATE]) if shields < 2 else 0
    single = 0 if shields else attack - double
    spent = {Card.ATTACK: after_one(guess[Card.ATTACK])}
    counters: list[tuple[float, Lay, Guess]] = [
        (1 - single - double, [], {} if shields else {Card.ATTACK: 0}),
        (single, [Pick(Card.ATTACK)], spent),
        (double, [Pick(Card.ATTACK), Pick(Card.ATTACK, is_copy=True)], spent | {Card.DUPLICATE: 0}),
    ]
    return [counter for counter in counters if counter[0]]


def _strikes(start: Builder) -> Iterator[Builder]:
    for blows in range(1, MOST_BLOWS + 1):
        lay = start.fork()
        if lay.strike(blows) < blows:
            return
        if hits := unblocked(lay.lay, start.view.opening):
            yield from _with_and_without(lay, Card.VAMPIRISM, hits)
            if (mighty := lay.fork()).get(Card.GOD_OF_WAR):
                mighty.take(Card.VAMPIRISM, hits)
                yield mighty


def _with_and_without(lay: Builder, card: Card, most: int) -> Iterator[Builder]:
    yield lay
    if lay.held(card) and (more := lay.fork()).take(card, most):
        yield more


def _guards(start: Builder) -> Iterator[Builder]:
    opening = start.view.opening
    return _one_by_one(start, Card.DEFENCE, unblocked(opening, start.lay) if opening else 1)


def _fears(start: Builder) -> Iterator[Builder]:
    return _one_by_one(start, Card.FEAR, 2)


def _armours(start: Builder) -> Iterator[Builder]:
    lay = start
    while (lay := lay.fork()).get(Card.ARMOUR):
        if lay.laid(Card.DEFENCE) < lay.laid(Card.ARMOUR) and not lay.get(Card.DEFENCE):
            return
        yield lay


def _blessings(start: Builder) -> Iterator[Builder]:
    lay = start.fork()
    if lay.get(Card.BLESSING) and (lay.laid(Card.HEAL) or lay.get(Card.HEAL)):
        yield lay


def _heals(start: Builder) -> Iterator[Builder]:
    board, seat = start.view.board, start.seat
    # One more than is missing, for a blow that may still come.
    most = board.starting_health(seat) - board.health[seat] + 1
    if seat != board.king and board.dead:
        most += HEALS_PER_REVIVAL
    return _one_by_one(start, Card.HEAL, most + count(start.view.opening, Card.ATTACK))


def _one_by_one(start: Builder, card: Card, most: int) -> Iterator[Builder]:
    lay = start
    for _ in range(most):
        if not (lay := lay.fork()).get(card):
            return
        yield lay


Part = Callable[[Builder], Iterator[Builder]]
OPENING_PARTS: tuple[Part, ...] = (_strikes, _fears, _armours, _heals, _blessings, _guards)
ANSWER_PARTS: tuple[Part, ...] = (_guards, _strikes, _armours, _heals, _blessings, _fears)
