"""The edges of E1 to E20."""

from collections import Counter

import pytest

from engine.game import Setup
from engine.kittens import GAME
from tests.engine.kittens.rigged import Rigged, cards


@pytest.mark.parametrize(
    ("players", "options", "deck_size", "spare_defuses"),
    [
        (2, (), 35, 2),
        (3, (), 29, 2),
        (4, (), 23, 2),
        (5, (), 16, 1),
        (2, ("party",), 44 - 16 + 1, 1),
        (3, ("party",), 44 - 24 + 2, 0),
        (4, ("party",), 69 - 32 + 3, 3),
        (6, (), 69 - 48 + 5, 1),
        (7, ("party",), 69 - 56 + 6, 0),
        (8, ("party",), 113 - 64 + 7, 2),
        (10, ("party",), 113 - 80 + 9, 0),
    ],
)
def test_the_deal(players, options, deck_size, spare_defuses):
    state, _ = GAME.setup(Setup(players=players, seed=1, options=options))
    deck = Counter(state.deck)
    assert (deck.total(), deck["kitten"], deck["defuse"]) == (deck_size, players - 1, spare_defuses)
    assert {(len(hand), hand.count("defuse")) for hand in state.hands} == {(8, 1)}


def test_any_order_of_seats_can_be_drawn():
    states = [GAME.setup(Setup(players=3, seed=seed))[0] for seed in range(40)]
    assert len({tuple(state.order) for state in states}) == 6
    assert all(state.current == state.order[0] for state in states)


def test_only_its_player_sees_a_drawn_card():
    game = Rigged("", "")
    game.play("draw")
    assert [event.card for event in game.seen(0, "got")] == ["taco"]
    assert game.seen(1, "got") == game.seen(None, "got") == []


@pytest.mark.parametrize("position", range(4))
def test_a_kitten_goes_back_anywhere_and_in_secret(position):
    game = Rigged("defuse", "nope", deck="kitten taco melon potato")
    game.play("draw")
    assert (game.asked, game.view().discard) == ([0], ["defuse"])
    game.play(f"hide.{position}")
    expected = cards("taco melon potato")
    expected.insert(position, "kitten")
    assert game.state.deck == expected
    assert (game.view(0).known, game.view(1).known) == ({position: "kitten"}, {})
    assert game.seen(1, "hid_at") == []


def test_explosions_decide_the_places():
    game = Rigged("taco skip", "defuse", "", deck="kitten kitten")
    game.play("draw")
    assert Counter(game.view().discard) == Counter(cards("taco skip kitten"))
    game.play("draw", "hide.0", "draw")
    outcome = GAME.outcome(game.state)
    assert (outcome.winners, outcome.places) == ([1], [3, 1, 2])
    assert [(f["explosions"], f["defuses"]) for f in outcome.feats] == [(1, 0), (0, 1), (1, 0)]


def test_an_attack_passes_over_those_who_are_out():
    game = Rigged("attack", "", "taco", out=[1])
    game.play("play.attack")
    assert game.turn == (2, 2)


def test_a_served_attack_adds_nothing_to_the_next():
    game = Rigged("", "attack", "taco", owed=2)
    game.play("draw", "draw", "play.attack")
    assert game.turn == (2, 2)


def test_a_peek_at_a_short_deck():
    game = Rigged("peek", "taco", deck="taco kitten")
    game.play("play.peek")
    assert [event.cards for event in game.seen(0, "peeked")] == [cards("taco kitten")]
    assert (game.seen(1, "peeked"), game.state.deck) == ([], cards("taco kitten"))


def test_a_draw_shifts_what_is_known_and_anothers_placing_clears_it():
    game = Rigged("peek", "defuse", deck="taco kitten melon potato")
    game.play("play.peek")
    assert game.view(0).risk() == 0
    game.play("draw")
    assert (game.view(0).known, game.view(0).risk()) == ({0: "kitten", 1: "melon"}, 1)
    assert game.view(1).risk() == pytest.approx(1 / 3)
    game.play("draw", "hide.2")
    assert game.view(0).known == {}


def test_ones_own_placing_keeps_what_is_known():
    game = Rigged("peek defuse", "taco", deck="kitten taco melon potato")
    game.play("play.peek", "draw", "hide.1")
    assert game.view(0).known == dict(enumerate(cards("taco kitten melon")))


def test_a_kitten_known_to_lie_deeper_is_no_risk_on_top():
    game = Rigged("defuse", "", deck="kitten taco melon", owed=2)
    game.play("draw", "hide.2")
    assert game.view(0).risk() == 0


def test_a_shuffle_reorders_the_same_cards():
    deck = "taco melon potato beard rainbow skip attack kitten"
    game = Rigged("shuffle", "taco", deck=deck)
    game.play("play.shuffle")
    assert game.state.deck != cards(deck)
    assert sorted(game.state.deck) == sorted(cards(deck))


def test_only_two_cats_of_a_kind_make_a_pair_and_empty_hands_are_no_targets():
    game = Rigged("taco taco taco melon potato defuse defuse favor", "", "skip")
    assert game.codes(0) == ["draw", "favor.2", "pair.taco.2"]


def test_a_pair_takes_a_random_card_that_only_the_two_see():
    taken = set()
    for seed in range(12):
        game = Rigged("taco taco", "skip defuse", "peek", seed=seed)
        game.play("pair.taco.1")
        (card,) = game.view(0).hand
        taken.add(card)
        seen = [[event.card for event in game.seen(seat, "got")] for seat in (0, 1, 2, None)]
        assert seen == [[card], [card], [], []]
    assert taken == {"skip", "defuse"}


@pytest.mark.parametrize("code", ["favor.1", "pair.taco.1"])
def test_nothing_moves_when_the_last_card_went_on_a_nope(code):
    game = Rigged("favor taco taco", "nope", "nope")
    game.do(0, code)
    game.do(1, "nope")
    game.do(2, "nope")
    game.let_pass()
    assert len(game.seen(None, "missed")) == 1
    assert (game.asked, game.view().phase) == ([0], "turn")


def test_a_window_is_for_all_with_cards_but_the_top_cards_player():
    game = Rigged("skip nope", "nope nope", "taco", "")
    game.do(0, "play.skip")
    assert game.asked == [1, 2]
    assert all(prompt.is_window for prompt in GAME.prompts(game.state))
    assert game.refusal(0, "nope", game.ticket(1)) == "own-card"
    game.do(2, "pass")
    game.do(1, "nope")
    assert game.asked == [0, 2]


def test_a_window_waits_as_long_when_nobody_holds_a_nope():
    game = Rigged("skip", "taco", "taco")
    game.do(0, "play.skip")
    assert game.refusal(1, "nope", game.ticket(1)) == "no-nope"
    assert game.asked == [1, 2]


def test_a_pass_shows_nothing_and_leaves_the_others_buttons_valid():
    game = Rigged("skip taco", "nope", "nope")
    game.do(0, "play.skip")
    ticket, views = game.ticket(2), [game.view(seat) for seat in (None, 0, 2)]
    assert game.do(1, "pass", ticket) == []
    assert [game.view(seat) for seat in (None, 0, 2)] == views
    assert game.refusal(1, "nope", ticket) == "passed"
    assert [event.kind for event in game.do(2, "nope", ticket)] == ["noped"]


@pytest.mark.parametrize(("other", "discard"), [("", ""), ("taco", "nope nope nope nope nope")])
def test_no_window_opens_when_everyone_can_see_that_nobody_can_nope(other, discard):
    game = Rigged("skip", other, discard=discard)
    game.do(0, "play.skip")
    assert game.turn == (1, 1)


def test_the_last_nope_of_the_game_settles_at_once():
    game = Rigged("skip taco", "nope", discard="nope nope nope nope")
    game.do(0, "play.skip")
    game.do(1, "nope")
    assert (game.turn, game.codes(0)) == ((0, 1), ["draw"])


def test_the_second_of_two_simultaneous_nopes_is_kept():
    game = Rigged("skip taco", "nope", "nope")
    game.do(0, "play.skip")
    ticket = game.ticket(2)
    game.do(1, "nope", ticket)
    assert game.refusal(2, "nope", ticket) == "nope-beaten"
    assert game.view(2).hand == ["nope"]


def test_a_draw_button_lasts_its_turn_but_waits_for_each_action():
    game = Rigged("favor peek defuse", "taco", deck="kitten taco")
    first = game.ticket(0)
    assert game.refusal(1, "draw", first) == "not-your-turn"
    game.do(0, "favor.1")
    assert game.refusal(0, "draw", first) == "window-open"
    game.let_pass()
    assert game.refusal(0, "draw", first) == "favor-first"
    game.do(1, "give.taco")
    assert game.refusal(0, "favor.1", first) == "stale"
    game.do(0, "draw", first)
    assert game.refusal(0, "draw", first) == "choice-first"
    game.play("hide.1", "draw")
    assert game.refusal(0, "draw", first) == "stale"
