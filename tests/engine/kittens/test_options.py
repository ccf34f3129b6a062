"""Combinations (E23) and the party deck (E24)."""

import pytest

from engine.kittens import GAME
from tests.engine.kittens.rigged import Rigged, card_counts, cards


def test_a_sixth_player_turns_the_party_deck_on():
    assert [GAME.forced_options(players) for players in (5, 6)] == [(), ("party",)]


def test_any_pair_steals_without_its_own_effect():
    game = Rigged("attack attack", "defuse", has_combos=True)
    game.play("pair.attack.1")
    assert (game.turn, game.view(0).hand) == ((0, 1), ["defuse"])


@pytest.mark.parametrize(("wanted", "hand"), [("defuse", ["defuse"]), ("peek", [])])
def test_three_of_a_kind_get_the_named_card_if_it_is_there(wanted, hand):
    game = Rigged("skip skip skip", "defuse taco", has_combos=True)
    game.do(0, "triple.skip.1")
    assert not {"want.kitten", "want.alter"} & set(game.codes(0))
    game.do(0, f"want.{wanted}")
    assert (game.view().play.wanted, game.view().play.target) == (wanted, 1)
    game.let_pass()
    assert (game.turn, game.view(0).hand) == ((0, 1), hand)


def test_five_different_take_from_the_discards_as_they_were():
    game = Rigged(
        "skip peek taco taco melon nope favor", "taco", discard="kitten defuse", has_combos=True
    )
    game.play("five", "pick.taco")
    assert "pick.taco" not in game.codes(0)
    game.play("pick.skip", "pick.peek", "pick.melon", "pick.favor")
    assert game.codes(0) == ["want.defuse", "back"]
    game.play("want.defuse")
    assert (game.turn, game.view(0).hand) == ((0, 1), cards("defuse nope taco"))
    assert "defuse" not in game.view().discard


@pytest.mark.parametrize(
    ("hand", "discard", "is_legal"),
    [
        ("skip peek taco melon nope", "skip", True),
        ("skip peek taco feral feral", "skip", True),
        ("skip peek taco melon melon", "skip", False),
        ("skip peek taco melon nope", "kitten", False),
    ],
)
def test_when_five_different_can_be_played(hand, discard, is_legal):
    assert ("five" in Rigged(hand, "", discard=discard, has_combos=True).codes(0)) == is_legal


@pytest.mark.parametrize("start", ["five", "triple.taco.1"])
def test_a_combination_can_be_noped(start):
    game = Rigged(
        "taco taco taco skip peek melon beard", "nope defuse", discard="defuse", has_combos=True
    )
    game.play(start)
    game.do(0, "want.defuse")
    game.do(1, "nope")
    game.let_pass()
    assert "defuse" not in game.view(0).hand


def test_a_draft_is_secret_keeps_the_clock_and_can_be_dropped():
    game = Rigged("taco taco taco", "skip", has_combos=True)
    before = game.view(None), game.view(1), game.ticket(0).decision
    moves = game.codes(0)
    assert game.do(0, "triple.taco.1") == []
    assert (game.view(None), game.view(1), game.ticket(0).decision) == before
    game.do(0, "back")
    assert game.codes(0) == moves


def test_the_biggest_hand_has_a_few_hundred_moves():
    hand = " ".join(f"{card} {card} {card}" for card in card_counts(10, True) if card != "kitten")
    game = Rigged(hand, *["taco"] * 9, discard="skip", has_combos=True)
    assert len(game.codes(0)) == 1 + 6 + 9 + 2 * 15 * 9 + 1


@pytest.mark.parametrize(
    ("hand", "code", "kept"),
    [
        ("taco feral", "pair.taco.1", ""),
        ("feral feral", "pair.feral.1", ""),
        ("taco taco feral", "pair.taco.1", "feral"),
    ],
)
def test_a_feral_cat_stands_in_where_a_cat_is_missing(hand, code, kept):
    game = Rigged(hand, "skip", is_party=True)
    game.play(code)
    assert game.view(0).hand == cards(f"skip {kept}")


def test_a_feral_cat_stands_only_for_cats():
    game = Rigged("skip feral", "skip", is_party=True, has_combos=True)
    assert game.codes(0) == ["draw", "play.skip"]


def test_altering_the_future_is_secret_and_clears_what_others_knew():
    game = Rigged("peek skip", "alter", is_party=True)
    game.play("play.peek", "play.skip", "play.alter")
    assert len(game.codes(1)) == 6
    game.play("order.2.0.1")
    assert game.state.deck == cards("potato taco melon kitten kitten")
    assert (game.view(0).known, game.turn) == ({}, (1, 1))
    assert game.view(1).known == dict(enumerate(cards("potato taco melon")))


def test_altering_a_short_deck_of_equal_cards_has_one_answer():
    game = Rigged("alter", "", "", deck="kitten kitten", is_party=True)
    game.play("play.alter")
    assert game.codes(0) == ["order.0.1"]


def test_drawing_from_the_bottom_ends_one_turn_and_leaves_the_top():
    game = Rigged("peek bottom", "taco", deck="kitten taco melon", owed=2, is_party=True)
    game.play("play.peek", "play.bottom")
    assert (game.turn, game.view(0).hand) == ((0, 1), ["melon"])
    assert game.view(0).known == {0: "kitten", 1: "taco"}


def test_a_kitten_at_the_bottom_explodes_too():
    game = Rigged("bottom", "taco", deck="taco kitten", is_party=True)
    game.play("play.bottom")
    assert game.view().exploded == [0]
