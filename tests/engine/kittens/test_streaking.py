"""The Streaking deck: its worked examples, then its other rules."""

import pytest

from engine.kittens.cards import Card
from tests.engine.kittens.rigged import Rigged, card_counts, cards
from tests.engine.kittens.test_story import told

A, B, C, D = range(4)
DECK = "kitten taco kitten melon kitten potato kitten beard"


def rigged(*hands, deck=DECK, **changes):
    return Rigged(*hands, deck=deck, expansion="streaking", **changes)


def holding(*hands, **changes):
    """A has drawn a kitten and kept it, and it is B's turn."""
    game = rigged(f"streaking {hands[0]}", *hands[1:], **changes)
    game.play("draw")
    return game


def lucky(start, codes, is_wanted):
    """The first seed's game in which chance does what the example says."""
    for seed in range(200):
        game = start(seed=seed)
        game.play(*codes)
        if is_wanted(game):
            return game
    raise AssertionError("no seed gives it")


def stolen(card, *hands):
    def start(seed):
        return holding(*hands, seed=seed)

    return lucky(start, ["pair.taco.0"], lambda game: game.seen(B, "got")[-1].card is card)


def test_example_1_a_kept_kitten_looks_like_any_draw():
    game = holding("", "", "", "")
    plain = holding("", "", "", "", deck="taco kitten kitten melon kitten potato kitten beard")
    assert game.view(A).hand == cards("kitten streaking")
    assert (game.view().kittens, game.turn) == (4, (B, 1))
    for seat in (None, B):
        assert game.view(seat) == plain.view(seat)
    assert [e for e in game.history if e.audience != (A,)] == [
        e for e in plain.history if e.audience != (A,)
    ]


@pytest.mark.parametrize(("card", "hider"), [(Card.KITTEN, B), (Card.STREAKING, A)])
def test_examples_2_and_3_a_theft_sets_the_kitten_off_and_ends_no_turn(card, hider):
    game = stolen(card, "defuse", "taco taco defuse", "", "")
    assert (game.asked, game.view().phase) == ([hider], "hide")
    assert Card.DEFUSE not in game.state.hands[hider]
    game.do(hider, "hide.0")
    assert (game.turn, game.asked, game.state.deck.count(Card.KITTEN)) == ((B, 1), [B], 4)


def test_example_4_a_bomb_shows_that_a_kitten_is_missing():
    game = holding("", "bomb", "", "")
    assert not game.view().is_kitten_held
    game.play("play.bomb")
    assert game.view().known == dict.fromkeys(range(3), Card.KITTEN)
    assert (game.view().is_kitten_held, game.view().risk(), game.turn) == (True, 1, (C, 1))


def test_example_5_a_second_kitten_is_not_covered():
    game = holding("", "", "", "", deck="kitten kitten taco kitten kitten", owed=2)
    game.play("draw")
    assert (game.view().out, game.view().kittens) == ([A], 2)
    assert sorted(game.state.discard) == cards("kitten kitten streaking")


def test_example_6_knowledge_follows_a_swap():
    game = rigged("peek skip", "swap", deck="taco melon potato kitten kitten beard")
    game.play("play.peek", "play.skip", "play.swap")
    assert game.view(A).known == {5: Card.TACO, 1: Card.MELON, 2: Card.POTATO}
    assert (game.state.deck[0], game.view(B).known, game.turn) == (Card.BEARD, {}, (B, 1))


def test_example_7_a_cursed_player_loses_what_comes_before_the_defuse():
    def start(seed):
        return rigged("", "", "taco skip defuse", current=C, cursed=[C], seed=seed)

    game = lucky(start, ["draw"], lambda game: game.seen(None, "defused")[0].lost == (Card.TACO,))
    assert (game.view(C).hand, game.view().cursed, game.view().phase) == (["skip"], [], "hide")


@pytest.mark.parametrize("players", range(2, 11))
def test_there_is_one_more_kitten(players):
    counts = card_counts(players, expansion="streaking")
    assert (counts[Card.KITTEN], counts[Card.STREAKING]) == (players, 1)


def test_the_imploding_kitten_is_not_covered():
    game = rigged("streaking", "", "", deck="imploding kitten kitten", is_face_up=True)
    game.play("draw")
    assert game.view().out == [A]


def test_only_its_holder_takes_the_kitten_out_of_the_risk():
    game = holding("", "", "", "")
    assert [game.view(seat).risk() for seat in (A, B, None)] == [3 / 7, 4 / 7, 4 / 7]


def test_a_kitten_given_for_a_favor_puts_out_a_player_without_a_defuse():
    game = holding("taco", "favor", "")
    game.play("favor.0")
    game.do(A, "give.kitten")
    assert (game.view().out, game.turn) == ([B], (C, 1))


def test_a_timeout_gives_away_neither_kitten():
    for seed in range(10):
        game = holding("defuse", "favor", "", seed=seed)
        game.play("favor.0")
        game.do(A, "timeout")
        assert game.state.hands[B] == ["defuse"]


def test_neither_kitten_is_spent_or_fetched_and_only_the_streaking_one_is_named():
    hand = "streaking kitten taco taco taco skip peek favor"
    game = rigged(hand, "taco", discard="streaking kitten nope", has_combos=True)
    assert "five" not in game.codes(A)
    game.do(A, "triple.taco.1")
    assert ("want.streaking" in game.codes(A), "want.kitten" in game.codes(A)) == (True, False)
    game = rigged(f"{hand} melon", "taco", discard="streaking kitten nope", has_combos=True)
    game.play("five")
    assert game.codes(A) == ["want.nope", "back"]


def test_garbage_goes_in_all_at_once_and_only_then_uncovers_a_kitten():
    game = holding("defuse", "garbage skip", "peek", "")
    game.play("play.garbage")
    assert game.asked == [A, B, C]
    public = game.view()
    game.do(A, "give.streaking")
    game.do(B, "give.skip")
    assert (game.view().deck_size, game.view().hand_sizes) == (7, public.hand_sizes)
    game.do(C, "give.peek")
    assert (game.view().deck_size, game.asked, game.view().phase) == (10, [A], "hide")


@pytest.mark.parametrize("thrown", ["kitten", "taco"])
def test_garbage_ends_the_proof_of_a_held_kitten_whatever_was_thrown(thrown):
    game = holding("taco", "bomb", "garbage", "")
    game.play("play.bomb", "play.garbage")
    game.do(A, f"give.{thrown}")
    assert (game.view().is_kitten_held, game.view().kittens, game.view().known) == (False, 4, {})


def test_a_mark_shows_another_card_each_time_until_it_leaves_the_hand():
    game = rigged("mark mark mark skip", "skip peek", "taco")
    game.play("play.mark.1", "play.mark.1")
    assert game.view().marked == {B: cards("skip peek")}
    assert "play.mark.1" not in game.codes(A)
    game.play("play.skip", "play.peek")
    assert game.view().marked == {B: ["skip"]}


def test_a_cursed_player_sees_nothing_cannot_nope_and_gives_at_random():
    game = rigged("curse favor", "nope peek", "taco", deck="taco melon kitten kitten kitten")
    game.play("play.curse.1")
    game.do(A, "favor.1")
    assert (game.view(B).hand, game.asked, game.refusal(B, "nope")) == ([], [C], "cursed")
    game.let_pass()
    assert (game.view().hand_sizes, game.seen(B, "got")) == ([1, 1, 1], [])
    game.play("draw")
    assert game.codes(B) == ["draw", "blind"]
    game.play("draw")
    assert len(game.view(B).hand) == 2


@pytest.mark.parametrize(("card", "kind", "turn"), [("skip", "played", B), ("taco", "fumbled", A)])
def test_a_card_picked_blindly_is_played_or_lost(card, kind, turn):
    game = rigged(card, "", cursed=[A])
    game.play("blind")
    assert (game.history[0].kind, game.state.discard, game.turn) == (kind, [card], (turn, 1))


def test_five_cards_are_seen_and_reordered():
    game = rigged("peek5 alter5", "")
    game.play("play.peek5")
    assert [*game.view(A).known.values()] == cards(DECK)[:5]
    game.play("play.alter5", "order.3.1.4.2.0")
    assert game.state.deck[:6] == cards("melon taco kitten kitten kitten potato")


def test_a_bomb_leaves_the_imploding_kitten_in_the_shuffle():
    places = set()
    for seed in range(30):
        game = rigged("bomb", "", deck="imploding taco kitten melon kitten", seed=seed)
        game.play("play.bomb")
        places.add(game.state.deck.index(Card.IMPLODING))
    assert places == {2, 3, 4}


def test_the_story_follows_a_held_kitten_to_whoever_was_given_it():
    game = rigged("streaking taco", "favor defuse", "")
    held, trapped = told(game, "draw favor.0 0:give.kitten hide.0 draw")
    assert (held.result, held.blast) == ("held", (B, "given", False))
    assert (trapped.result, trapped.trapper) == ("exploded", B)
