"""That computers play legally and ignore hidden cards is in tests/engine/test_properties.py."""

from random import Random

import pytest

from bot.arena.match import Match, play
from engine.game import Setup, seen_by
from engine.kittens import COMPUTERS, GAME
from engine.kittens.cards import Card, card_counts
from engine.kittens.computers.features import features
from engine.kittens.computers.memory import Memory
from engine.kittens.computers.odds import DeckOdds
from engine.kittens.computers.strong import tuned_rules
from tests.engine.kittens.rigged import Rigged, cards
from tests.engine.subjects import random_steps

THINKERS = [name for name in COMPUTERS if name != "random"]
LONG_DECK = "taco " * 11 + "kitten"


def choices(name, game, seat):
    """Every move code that the computer comes up with over several tries."""
    view, events = game.view(seat), seen_by(game.history, seat)
    return {COMPUTERS[name](view, events, Random(seed)).code for seed in range(12)}


def full_deal(*hands, top, **changes):
    """Hands of eight and a whole deck, as the strong player's counting needs them."""
    rest = card_counts(len(hands), is_party=False)
    for card in cards(" ".join([*hands, top])):
        rest[card] -= 1
    assert min(rest.values()) >= 0
    under = [card for card, count in reversed(rest.items()) for _ in range(count)]
    return Rigged(*hands, deck=" ".join([top, *under]), **changes)


def memory_of(game, seat):
    return Memory(game.view(seat), seen_by(game.history, seat))


def duel(top):
    return full_deal(
        "defuse peek skip shuffle nope beard melon potato",
        "defuse peek skip attack nope favor taco taco",
        top=top,
    )


@pytest.mark.parametrize("name", THINKERS)
def test_nobody_dies_of_a_seen_kitten_with_a_way_out_in_hand(name):
    game = full_deal(
        "peek skip nope nope beard melon potato taco",
        "defuse defuse peek skip attack nope favor taco",
        top="kitten",
    )
    game.play("play.peek")
    assert choices(name, game, 0) == {"play.skip"}


@pytest.mark.parametrize("name", THINKERS)
def test_nobody_gives_away_anything_of_value(name):
    game = duel("rainbow")
    game.play("draw", "favor.0")
    assert not choices(name, game, 0) & {"give.defuse", "give.nope", "give.skip"}


@pytest.mark.parametrize("name", THINKERS)
def test_an_alter_leaves_the_kitten_for_the_next_player(name):
    game = Rigged("alter", "taco", deck="kitten taco defuse melon", is_party=True)
    game.play("play.alter")
    assert choices(name, game, 0) == {"order.2.0.1"}


@pytest.mark.parametrize("name", THINKERS)
def test_a_draft_is_finished_with_the_cheapest_cards_for_a_defuse(name):
    hand = "attack nope peek shuffle beard melon potato"
    game = Rigged(hand, "taco", discard="skip defuse", has_combos=True)
    game.do(0, "five")
    while game.state.draft:
        game.do(0, *choices(name, game, 0))
    game.let_pass()
    assert sorted(game.state.hands[0]) == sorted(cards("attack nope defuse"))


@pytest.mark.parametrize(
    ("hand", "deck", "sensible", "hoarder"),
    [
        ("defuse taco taco skip", LONG_DECK, "pair.taco.1", "pair.taco.1"),
        ("defuse favor", LONG_DECK, "favor.1", "favor.1"),
        ("defuse peek skip", LONG_DECK, "draw", "draw"),
        ("defuse peek skip", "taco taco taco kitten", "play.peek", "draw"),
        ("defuse skip", "taco taco kitten", "draw", "play.skip"),
        ("skip", "taco taco kitten", "play.skip", "play.skip"),
    ],
)
def test_the_fixed_opponents_keep_their_styles(hand, deck, sensible, hoarder):
    game = Rigged(hand, "melon", deck=deck)
    assert (choices("sensible", game, 0), choices("hoarder", game, 0)) == ({sensible}, {hoarder})


@pytest.mark.parametrize("name", ["sensible", "hoarder"])
def test_the_fixed_opponents_nope_only_what_is_aimed_at_them(name):
    game = Rigged("attack", "nope", "nope", deck=LONG_DECK)
    game.do(0, "play.attack")
    assert (choices(name, game, 1), choices(name, game, 2)) == ({"nope"}, {"pass"})


@pytest.mark.parametrize(("owed", "place"), [(1, "hide.0"), (2, "hide.1")])
def test_sensible_hides_the_kitten_for_the_next_player(owed, place):
    game = Rigged("defuse", "taco", deck="kitten taco taco taco", owed=owed)
    game.play("draw")
    assert choices("sensible", game, 0) == {place}


def test_an_unseen_kitten_pushes_the_known_one_down_or_not():
    deck = DeckOdds(size=2, kittens=1)
    deck.see([False, True])
    deck.insert_unseen([0.5, 0.25, 0.25])
    assert deck.chances == pytest.approx([0.5, 0.5, 1], abs=0.002)


def test_a_rivals_kitten_is_expected_on_top_until_they_hide_one_elsewhere():
    game = duel("kitten")
    game.play("draw", "hide.20")
    assert memory_of(game, 0).deck[20] == 1
    assert memory_of(game, 1).deck[0] > 0.7
    game.play("draw")
    rival = memory_of(game, 1).players[0]
    assert (rival.hidings_checked, rival.hidings_on_top, rival.defuses < 0.2) == (1, 0, True)


def test_a_flight_after_a_peek_gives_the_kitten_away():
    game = duel("kitten")
    game.play("play.peek")
    before = memory_of(game, 1).deck[0]
    game.play("play.skip")
    assert memory_of(game, 1).deck[0] > 5 * before


def test_strong_spends_nothing_on_a_card_that_it_knows_to_be_safe():
    game = duel("rainbow")
    game.play("play.peek")
    assert choices("strong", game, 0) == {"draw"}


@pytest.mark.parametrize("players", [2, 3, 4, 5, 7, 10])
def test_memory_stays_true_to_the_game_through_absences_and_combinations(players):
    setup, history = Setup(players=players, seed=players, options=("combos",)), []
    for step, (_, _, state, events) in enumerate(random_steps(GAME, setup)):
        history += events
        if step % players or not state.deck or not GAME.in_play(state):
            continue
        seat = state.current
        memory = Memory(GAME.view(state, seat), seen_by(history, seat))
        is_kitten = [card is Card.KITTEN for card in state.deck]
        assert [player.cards for player in memory.players] == [len(hand) for hand in state.hands]
        assert memory.deck.kittens == sum(is_kitten)
        for chance, truth in zip(memory.deck.chances, is_kitten, strict=True):
            assert 0 < chance < 1 or chance == truth
        seen = (state.hands[seat] + state.discard).count(Card.DEFUSE)
        assert memory.unseen_defuses == memory.counts[Card.DEFUSE] - seen


def test_the_weights_and_the_features_name_the_same_things():
    game = duel("kitten")
    weighed = {name for table in tuned_rules().values() for rule in table.values() for name in rule}
    assert weighed == set(features(game.view(0), memory_of(game, 0), rival=1))


@pytest.mark.parametrize("players", [2, 3, 6, 10])
@pytest.mark.parametrize("name", THINKERS)
def test_whole_games_with_every_option_are_played_legally(name, players):
    match = Match("kittens", players, "strong", name, ("combos", "party"))
    assert play(GAME, COMPUTERS, match, seed=players).win in (0, 1)


@pytest.mark.parametrize(("better", "worse"), [("strong", "sensible"), ("easy", "random")])
def test_the_levels_are_in_order(better, worse):
    match = Match("kittens", 2, better, worse)
    assert sum(play(GAME, COMPUTERS, match, seed).win for seed in range(40)) >= 28
