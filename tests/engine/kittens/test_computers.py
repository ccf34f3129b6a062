"""That computers play legally and ignore hidden cards is in tests/engine/test_properties.py."""

from random import Random

import pytest

from bot.arena.match import Match, play
from engine.game import Setup, seen_by
from engine.kittens import COMPUTERS, GAME
from engine.kittens.cards import Card
from engine.kittens.computers.features import own_features, rival_features, spending_features
from engine.kittens.computers.memory import Memory
from engine.kittens.computers.odds import DeckOdds
from engine.kittens.computers.weights import tuned_weights
from engine.kittens.events import Dealt
from tests.engine.kittens.rigged import Rigged, card_counts, cards
from tests.engine.subjects import random_steps, subject_of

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
    game = Rigged(*hands, deck=" ".join([top, *under]), **changes)
    game.history += [Dealt(audience=(s,), cards=hand) for s, hand in enumerate(game.state.hands)]
    return game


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
    deck.see({0: False, 1: True})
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


@pytest.mark.parametrize("expansion", [(), ("imploding",), ("zombie",)])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 7, 10])
def test_memory_stays_true_to_the_game_with_its_history_or_without(players, expansion):
    setup, history = Setup(players=players, seed=players, options=("combos", *expansion)), []
    for step, (_, _, state, events) in enumerate(
        random_steps(GAME, setup, 0.05, subject_of(GAME).unlisted_moves)
    ):
        history += events
        if step % (2 * players) or not GAME.in_play(state):
            continue
        seat = GAME.prompts(state)[-1].seat
        view, seen = GAME.view(state, seat), seen_by(history, seat)
        is_harmful = [view.is_harmful(card) for card in state.deck]
        for memory in (Memory(view, seen), Memory(view, []), Memory(view, seen[1:][-20:])):
            assert [player.cards for player in memory.players] == view.hand_sizes
            assert memory.deck.kittens == sum(is_harmful)
            for chance, truth in zip(memory.deck.chances, is_harmful, strict=True):
                assert 0 < chance < 1 or chance == truth
            placed = (state.hands[seat] + state.discard).count(view.defuse)
            assert memory.unseen_defuses == memory.counts[view.defuse] - placed


def test_every_weight_names_a_feature():
    game = duel("kitten")
    view, memory = game.view(0), memory_of(game, 0)
    tables = [table for layer in tuned_weights().values() for table in layer.values()]
    weighed = {name for table in tables for rule in table.values() for name in rule}
    own, rival = own_features(view, memory), rival_features(view, memory, 1)
    assert weighed <= {*own, *rival, *spending_features(view, [])}


@pytest.mark.parametrize("expansion", ["party", "imploding", "zombie"])
@pytest.mark.parametrize("players", [2, 6, 10])
def test_whole_games_with_every_option_are_played_legally(players, expansion):
    match = Match("kittens", players, "strong", "+".join(THINKERS), ("combos", expansion))
    assert all(play(GAME, COMPUTERS, match, seed).win in (0, 1) for seed in range(0, 30, 10))


def imploding_on_top(hand):
    deck = "imploding taco melon kitten beard"
    return Rigged(hand, "taco", "taco", deck=deck, expansion="imploding", is_face_up=True)


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize("card", ["reverse", "targeted", "bottom", "alter", "shuffle", "skip"])
def test_a_defuse_is_no_reason_to_draw_the_face_up_kitten(name, card):
    game = imploding_on_top(f"defuse defuse {card}")
    assert {code.split(".")[1] for code in choices(name, game, 0)} == {card}


@pytest.mark.parametrize("name", THINKERS)
def test_an_alter_never_leaves_oneself_the_face_up_kitten(name):
    game = imploding_on_top("alter")
    game.play("play.alter")
    game.do(0, *choices(name, game, 0))
    assert game.state.deck[1] is Card.IMPLODING


def graveyard(*hands, deck=LONG_DECK, **changes):
    """The last seat is dead."""
    last = [len(hands) - 1]
    return Rigged(*hands, deck=deck, expansion="zombie", out=last, dead=list(last), **changes)


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize("card", ["horde", "superskip", "dig", "clone", "grave"])
def test_each_zombie_escape_is_used_against_a_seen_kitten(name, card):
    known = [{0: Card.KITTEN}, {}, {}]
    deck = "kitten " + LONG_DECK
    game = graveyard(card, "taco", "taco", deck=deck, known=known, discard="skip")
    assert choices(name, game, 0) == {f"play.{card}"}


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize(("top", "choice"), [("kitten", "dig.next"), ("taco", "dig.keep")])
def test_a_digger_passes_over_a_kitten_only(name, top, choice):
    game = graveyard("dig", "taco", "taco", deck=f"{top} melon kitten")
    game.play("play.dig")
    assert choices(name, game, 0) == {choice}


@pytest.mark.parametrize("name", THINKERS)
def test_the_dead_feed_themselves_and_do_not_nope_their_meal(name):
    game = graveyard("feed", "zombie taco", "feed nope")
    assert choices(name, game, 2) == {"play.feed.2"}
    game.do(0, "play.feed.2")
    assert choices(name, game, 2) == {"pass"}
    game.let_pass()
    assert choices(name, game, 1) == {"give.taco"}


@pytest.mark.parametrize("name", THINKERS)
def test_the_weakest_of_the_dead_is_revived(name):
    hands = ("zombie", "taco", "attack nope skip", "taco")
    game = Rigged(*hands, deck="kitten taco", expansion="zombie", out=[2, 3], dead=[2, 3])
    game.do(0, "draw")
    assert choices(name, game, 0) == {"revive.3"}


@pytest.mark.parametrize("name", THINKERS)
def test_a_computer_that_takes_over_laid_cards_finishes_the_action(name):
    game = Rigged("taco taco taco", "melon", "defuse skip", has_combos=True)
    game.do(0, "lay.taco.taco.taco")
    game.do(0, *choices(name, game, 0))
    assert choices(name, game, 0) == {"want.defuse"}


@pytest.mark.parametrize(("better", "worse"), [("strong", "sensible"), ("easy", "random")])
def test_the_levels_are_in_order(better, worse):
    match = Match("kittens", 2, better, worse)
    assert sum(play(GAME, COMPUTERS, match, seed).win for seed in range(40)) >= 28
