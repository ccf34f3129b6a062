"""The Imploding deck: its worked examples, then its other rules."""

from collections import Counter
from random import Random

import pytest

from engine.game import Setup
from engine.kittens import GAME
from engine.kittens.cards import Card
from tests.engine.kittens.rigged import Rigged, card_counts, cards
from tests.engine.subjects import subject_of

A, B, C = range(3)


def rigged(*hands, **changes):
    return Rigged(*hands, expansion="imploding", **changes)


def test_example_1_a_reverse_ends_one_owed_turn():
    game = rigged("reverse", "taco", "taco", owed=2)
    game.play("play.reverse")
    assert game.turn == (A, 1)
    game.play("draw")
    assert (game.turn, game.view().is_reversed) == ((C, 1), True)


def test_example_2_a_targeted_attack_stacks_and_play_goes_on_from_its_target():
    game = rigged("targeted", "taco", "taco", owed=2, deck="taco " * 5 + "kitten imploding")
    game.play("play.targeted.2")
    assert game.turn == (C, 4)
    game.play(*["draw"] * 4)
    assert game.turn == (A, 1)


def hidden_second():
    game = rigged("defuse defuse", "taco", "defuse shuffle", deck="imploding taco melon kitten")
    game.play("draw", "hide.1")
    return game


def test_example_3_drawn_face_down_it_costs_nothing_and_shows_on_top():
    game = hidden_second()
    assert (game.state.hands[A], game.turn) == (cards("defuse defuse"), (B, 1))
    assert [game.view(seat).known for seat in (A, B, None)] == [{1: Card.IMPLODING}, {}, {}]
    assert game.do(B, "draw")[-1].kind == "surfaced"
    assert all(game.view(seat).is_imploding_on_top for seat in (A, B, C, None))
    assert game.view(C).risk() == 1


def test_example_4_drawn_face_up_no_defuse_helps():
    game = hidden_second()
    game.play("draw", "draw")
    view = game.view()
    assert (view.out, view.exploded, view.kittens, view.imploding) == ([C], [C], 1, None)
    assert game.seen(None, "exploded")[0].kitten is Card.IMPLODING


def test_example_5_after_a_shuffle_it_shows_only_on_top():
    seen_on_top = set()
    for seed in range(20):
        game = hidden_second()
        game.state.chance.seed = seed
        game.play("draw", "play.shuffle")
        is_on_top = game.state.deck[0] is Card.IMPLODING
        assert game.view().imploding == "up"
        for seat in (A, B, C, None):
            assert game.view(seat).known == ({0: Card.IMPLODING} if is_on_top else {})
        seen_on_top.add(is_on_top)
    assert seen_on_top == {True, False}


@pytest.mark.parametrize(("players", "exploding"), [(2, 1), (3, 1), (4, 2), (6, 4), (10, 8)])
def test_it_takes_one_kittens_place_but_in_a_duel(players, exploding):
    state, _ = GAME.setup(Setup(players=players, seed=0, options=("imploding",)))
    assert (state.deck.count(Card.KITTEN), state.deck.count(Card.IMPLODING)) == (exploding, 1)
    assert (state.counts()[Card.ATTACK] > 4) == (players > 6)


def test_it_adds_20_cards_less_those_that_the_party_deck_has():
    def added(is_party):
        return Counter(card_counts(2, is_party, "imploding")) - Counter(card_counts(2, is_party))

    assert added(is_party=True) == {"imploding": 1, "reverse": 4, "targeted": 3}
    assert added(is_party=False) == {**added(is_party=True), "alter": 4, "bottom": 4, "feral": 4}


def test_with_two_left_a_reverse_is_a_skip():
    game = rigged("reverse", "", "taco", out=[B])
    game.play("play.reverse")
    assert (game.turn, game.view().is_reversed) == ((C, 1), False)


def test_a_targeted_attack_may_name_an_empty_hand_but_not_oneself():
    game = rigged("targeted", "", "taco")
    assert game.codes(A) == ["draw", "play.targeted.1", "play.targeted.2"]


def test_drawing_it_face_down_ends_one_owed_turn():
    game = rigged("", "taco", deck="imploding taco kitten", owed=2)
    game.play("draw", "hide.2")
    assert game.turn == (A, 1)


def test_at_the_bottom_it_is_unseen_and_still_deadly():
    game = rigged("bottom defuse", "taco", "taco", deck="taco kitten imploding", is_face_up=True)
    assert game.view(A).known == {}
    game.play("play.bottom")
    assert game.view().out == [A]


def test_face_down_it_is_no_risk():
    game = rigged("peek", "taco", deck="imploding taco taco kitten")
    assert game.view(A).risk() == 1 / 4
    game.play("play.peek")
    assert (game.view(A).risk(), game.view(B).known) == (0, {})


def test_the_risk_leaves_out_a_face_up_kitten_that_is_not_on_top():
    game = rigged("", "", deck="kitten imploding", is_face_up=True)
    assert game.view().risk() == 1
    game, rng = rigged("", "", deck="taco kitten imploding melon", is_face_up=True), Random(0)
    decks = [rng.sample(game.state.deck, 4) for _ in range(3000)]
    tops = Counter(deck[0] for deck in decks if deck[0] is not Card.IMPLODING)
    assert game.view().risk() == pytest.approx(tops[Card.KITTEN] / tops.total(), abs=0.03)
    assert subject_of(GAME).scramble(game.state, None, rng).deck[0] is not Card.IMPLODING


def test_a_kitten_that_covers_the_face_up_one_gives_itself_away():
    game = rigged("bottom defuse", "taco", "taco", deck="imploding taco kitten", is_face_up=True)
    game.play("play.bottom", "hide.0")
    assert game.view().known == game.view(B).known == {0: Card.KITTEN, 1: Card.IMPLODING}
    assert game.view(B).risk() == 1


def test_hiding_it_on_top_takes_nobodys_knowledge_away():
    game = rigged("", "taco", deck="imploding taco kitten", known=[{}, {2: Card.KITTEN}])
    game.play("draw", "hide.0")
    assert game.view(B).known == {0: Card.IMPLODING, 2: Card.KITTEN}


def test_an_alter_takes_it_out_of_sight():
    game = rigged("alter", "taco", deck="imploding taco melon kitten", is_face_up=True)
    game.play("play.alter", "order.1.2.0")
    assert game.view(A).known == dict(enumerate(cards("taco melon imploding")))
    assert game.view(B).known == {}
