"""Cards that are laid first and aimed second (E18), and whom a window concerns (E19)."""

from itertools import permutations

import pytest

from engine.game import Move, Setup
from engine.kittens import GAME
from engine.kittens.cards import Card
from engine.kittens.moves import matching_cards, matching_cat
from engine.kittens.recipe import Recipe
from engine.kittens.state import State
from tests.engine.kittens.rigged import Rigged, cards


def kinds(events):
    return [event.kind for event in events]


def test_a_favor_is_laid_for_good_and_then_aimed():
    game = Rigged("favor skip", "taco", "melon")
    assert kinds(game.do(0, "lay.favor")) == ["laid"]
    view = game.view()
    assert (view.phase, view.targets, view.discard) == ("aim", [1, 2], cards("favor"))
    assert game.codes(0) == ["aim.1", "aim.2"]
    assert [game.refusal(0, code) for code in ("draw", "lay.skip")] == ["choice-first"] * 2
    assert kinds(game.do(0, "aim.2")) == ["played"]
    game.let_pass()
    assert (game.view().phase, game.asked) == ("give", [2])


def test_one_possible_target_needs_no_second_step():
    game = Rigged("taco feral", "", "melon")
    [played] = game.do(0, "lay.feral.taco")
    assert (played.kind, played.play.target, played.play.cards) == ("played", 2, ("taco", "feral"))


def test_three_cards_name_a_target_and_then_a_card():
    game = Rigged("skip skip skip", "taco", "defuse", has_combos=True)
    game.do(0, "lay.skip.skip.skip")
    assert kinds(game.do(0, "aim.2")) == ["aimed"]
    assert Card.KITTEN not in game.view().wantable
    game.play("want.defuse")
    assert game.state.hands == [cards("defuse"), cards("taco"), []]


def test_five_cards_cannot_buy_one_of_themselves():
    game = Rigged("skip peek taco feral feral", "taco", discard="kitten nope skip", has_combos=True)
    game.do(0, "lay.skip.peek.taco.feral.feral")
    assert game.codes(0) == ["want.nope", "want.skip"]
    game.play("want.nope")
    assert game.state.hands[0] == cards("nope")


@pytest.mark.parametrize(
    ("code", "has_combos", "refusal"),
    [
        ("lay.attack", True, "no-card"),
        ("lay.melon.melon", True, "no-card"),
        ("lay.taco", True, "no-combination"),
        ("lay.nope", True, "no-combination"),
        ("lay.taco.melon", True, "no-combination"),
        ("lay.skip.feral", True, "no-combination"),
        ("lay.skip.skip", False, "no-combination"),
        ("lay.taco.taco.feral", False, "no-combination"),
        ("lay.taco.melon.skip.nope", True, "no-combination"),
        ("lay.taco.taco.melon.skip.nope", True, "no-combination"),
        ("lay.taco.feral.melon.skip.nope", True, "no-target"),
        ("lay.taco.taco", True, "no-target"),
        ("lay", True, "no-combination"),
        ("lay.dog", True, "impossible"),
        ("combine.open", False, "impossible"),
    ],
)
def test_what_cannot_be_laid_is_explained(code, has_combos, refusal):
    game = Rigged("taco taco melon feral skip skip nope", "", has_combos=has_combos)
    assert game.refusal(0, code) == refusal
    assert game.refusal(1, code) == "not-your-turn"


def test_a_pair_spends_real_cats_first():
    def cat_pair(hand):
        cat = matching_cat(hand, 2)
        return cat and matching_cards(hand, cat, 2)

    assert cat_pair(cards("feral feral melon taco taco")) == cards("taco taco")
    assert cat_pair(cards("feral feral melon")) == cards("melon feral")
    assert cat_pair(cards("melon taco skip skip")) is None


def test_a_timeout_aims_at_random_and_asks_for_the_best_card():
    targets = set()
    for seed in range(10):
        game = Rigged("taco taco taco", "skip", "skip", has_combos=True, seed=seed)
        game.do(0, "lay.taco.taco.taco")
        game.do(0, "timeout")
        game.do(0, "timeout")
        assert game.view().play.wanted is Card.DEFUSE
        targets.add(game.view().play.target)
    assert targets == {1, 2}


def test_laid_cards_are_lost_when_nobody_is_left_to_aim_at():
    game = Rigged("favor", "taco", "taco", "")
    game.do(0, "lay.favor")
    game.do(1, "leave")
    assert game.codes(0) == ["aim.2"]
    game.do(2, "leave")
    assert (game.view().phase, game.turn, game.state.hands[0]) == ("turn", (0, 1), [])


def test_combining_is_public_and_starts_no_new_clock():
    game = Rigged("taco skip", "taco", has_combos=True)
    ticket = game.ticket(0)
    game.do(0, "combine.open", ticket)
    assert (game.view().is_combining, game.ticket(0)) == (True, ticket)
    game.do(0, "combine.close", ticket)
    assert not game.view().is_combining
    game.do(0, "combine.open", ticket)
    game.do(0, "lay.skip", ticket)
    assert not game.view().is_combining


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_every_order_is_accepted_though_two_cards_are_alike(order):
    top = cards("taco taco kitten")
    game = Rigged("alter", "taco", deck="taco taco kitten melon")
    game.play("play.alter", Move.of("order", *order).code)
    assert game.state.deck[:3] == [top[index] for index in order]


def test_the_view_counts_the_cards_played_in_this_turn():
    game = Rigged("peek peek taco taco", "melon melon", owed=2)
    game.play("play.peek", "lay.peek", "pair.taco.1")
    assert game.view().played == {Card.PEEK: 2, Card.TACO: 2}
    game.play("draw")
    assert game.view().played == {}


def test_a_game_stored_without_that_count_still_has_its_history():
    setup = Setup(players=4, seed=1)
    state, _ = GAME.setup(setup)
    seat = state.current
    moves = [(seat, next(m for m in GAME.legal_moves(state, seat) if m.verb == "play"))]
    state, _ = GAME.apply(state, *moves[0])
    assert state.played
    assert GAME.history(setup, moves, State.model_validate(state.model_dump(exclude={"played"})))


def concerned(game):
    return [prompt.seat for prompt in GAME.prompts(game.state) if prompt.is_concerned]


@pytest.mark.parametrize(
    ("code", "seats"),
    [
        ("play.peek", []),
        ("favor.2", [2]),
        ("play.skip", [1]),
        ("play.attack", [1]),
        ("play.bottom", [1]),
        ("play.shuffle", [1]),
        ("play.alter", [1]),
        ("play.reverse", [1, 3]),
        ("play.targeted.2", [1, 2]),
    ],
)
def test_whom_an_action_concerns(code, seats):
    game = Rigged("peek favor skip attack bottom shuffle alter reverse targeted", *["taco"] * 3)
    game.do(0, code)
    assert (game.asked, concerned(game), game.view().concerned) == ([1, 2, 3], seats, seats)


def test_a_nope_concerns_the_actions_player_and_those_who_noped():
    game = Rigged("peek taco", "taco", "nope taco", "nope taco")
    game.do(0, "play.peek")
    game.do(2, "nope")
    assert concerned(game) == [0]
    game.do(3, "nope")
    assert concerned(game) == [0, 2]
    before = game.view()
    game.do(2, "pass")
    assert game.view() == before


def test_a_duel_concerns_the_rival_and_nothing_concerns_an_empty_hand():
    game = Rigged("peek", "taco")
    game.do(0, "play.peek")
    assert concerned(game) == [1]
    game = Rigged("skip", "", "taco")
    game.do(0, "play.skip")
    assert game.view().concerned == []


def test_passes_and_drafts_are_secret_steps():
    secret = ["pass", "triple.taco.1", "five", "pick.taco", "back"]
    public = ["nope", "draw", "lay.favor", "aim.1", "want.nope", "combine.open", "hide.2"]
    assert [code for code in secret + public if GAME.is_secret_step(Move.parse(code))] == secret


@pytest.mark.parametrize("options", [(), ("party",), ("imploding",), ("zombie",)])
def test_the_deal_does_not_depend_on_the_order_of_the_cards_table(options, monkeypatch):
    setup, counts = Setup(players=4, seed=3, options=options), Recipe.counts
    dealt = GAME.setup(setup)
    backwards = lambda *game: dict(reversed(counts(*game).items()))  # noqa: E731
    monkeypatch.setattr(Recipe, "counts", backwards)
    assert GAME.setup(setup) == dealt
