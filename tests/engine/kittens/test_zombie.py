"""The Zombie deck: its worked examples, then its other rules."""

from collections import Counter

import pytest

from engine.game import Setup
from engine.kittens import GAME
from engine.kittens.cards import Card
from tests.engine.kittens.rigged import Rigged, card_counts, cards

A, B, C, D = range(4)


def rigged(*hands, dead=(), **changes):
    return Rigged(*hands, expansion="zombie", out=list(dead), dead=list(dead), **changes)


def test_example_1_a_revival_brings_a_kitten_back():
    game = rigged("taco", "zombie", "", "", deck="kitten kitten melon kitten")
    game.play("draw")
    assert (game.view().kittens, game.view().dead, game.state.hands[A]) == (2, [A], ["taco"])
    game.play("draw")
    assert (game.view().dead, game.view().hiding) == ([], cards("kitten kitten"))
    game.play("hide.2", "hide.1")
    assert (game.view().kittens, game.turn, game.view().out) == (3, (C, 1), [])
    assert game.view(B).known == {1: Card.KITTEN, 3: Card.KITTEN}


@pytest.mark.parametrize(("owed", "passed_on"), [(1, 6), (2, 8)])
def test_example_2_the_dead_attack_with_three_turns_each(owed, passed_on):
    game = rigged("horde", "", "taco", "", dead=[B, D], owed=owed)
    game.do(A, "play.horde")
    assert game.view().attack_size() == passed_on
    game.let_pass()
    assert game.turn == (C, passed_on)


def test_example_3_the_dead_may_nope():
    game = rigged("nope", "skip", "taco", dead=[A], current=B)
    game.do(B, "play.skip")
    prompt = GAME.prompt_for(game.state, A)
    assert (prompt.is_window, prompt.is_optional, prompt.is_concerned) == (True, True, False)
    game.do(A, "nope")
    game.let_pass()
    assert (game.turn, game.view().phase) == ((B, 1), "turn")


def test_example_4_the_dead_may_feed_themselves():
    game = rigged("feed", "taco", "melon", "skip", dead=[A], current=B)
    before = game.ticket(B)
    game.do(A, "lay.feed")
    game.let_pass()
    assert game.asked == [B, C, D]
    ticket = game.ticket(B)
    for seat, card in ((C, "melon"), (B, "taco"), (D, "skip")):
        game.do(seat, f"give.{card}", ticket)
        assert [got.card for got in game.seen(seat, "got")] == [card]
    assert (game.state.hands[A], game.seen(None, "got")) == (cards("melon taco skip"), [])
    assert game.ticket(B).decision > before.decision
    game.do(B, "draw", before)


@pytest.mark.parametrize(("hand", "fate"), [("dig zombie", "defused"), ("dig", "exploded")])
def test_example_5_digging_past_a_kitten_to_another(hand, fate):
    game = rigged(hand, "taco", "taco", deck="kitten kitten taco")
    game.play("play.dig")
    assert (game.view(A).known, game.view(B).known) == ({0: Card.KITTEN}, {})
    drew, result, *_ = game.do(A, "dig.next")
    assert (drew.is_second, result.kind, game.state.deck) == (True, fate, cards("kitten taco"))


def test_example_6_the_last_death_ends_the_game():
    game = rigged("", "zombie", "nope", "", dead=[D, C], deck="kitten")
    game.play("draw")
    assert (GAME.outcome(game.state).places, game.asked) == ([2, 1, 3, 4], [])


@pytest.mark.parametrize("players", [2, 3, 5, 6, 10])
def test_everyone_is_dealt_a_zombie_kitten_and_there_is_no_spare(players):
    state, _ = GAME.setup(Setup(players=players, seed=0, options=("zombie",)))
    assert [hand.count(Card.ZOMBIE) for hand in state.hands] == [1] * players
    assert (Card.ZOMBIE in state.deck, Card.DEFUSE in state.counts()) == (False, False)
    assert (Card.FERAL in state.counts()) == (players > 5)


def test_it_adds_22_cards_and_fewer_to_a_duel_or_the_party_deck():
    def added(players, is_party=False):
        plain = Counter(card_counts(players, is_party))
        return Counter(card_counts(players, is_party, "zombie")) - plain

    assert added(5).total() == 22
    assert set(added(5)) - set(added(2)) == {"horde", "feed", "grave", "superskip"}
    assert added(5) - added(5, is_party=True) == {"shuffle": 1}


@pytest.mark.parametrize("card", ["horde", "feed", "grave"])
def test_three_cards_need_a_dead_player(card):
    game = rigged(card, "taco", "taco")
    assert (game.codes(A), game.refusal(A, f"lay.{card}")) == (["draw"], "no-dead")


def test_digging_needs_two_cards():
    assert rigged("dig", "taco", deck="kitten").refusal(A, "lay.dig") == "short-deck"


def test_keeping_the_top_card_is_the_turns_draw():
    game = rigged("dig", "taco", owed=2)
    game.play("play.dig", "dig.keep")
    assert (game.state.hands[A], game.turn) == (["taco"], (A, 1))


def test_a_super_skip_ends_every_owed_turn():
    game = rigged("superskip", "taco", "taco", owed=4)
    game.play("play.superskip")
    assert (game.turn, game.view().is_attacked) == ((B, 1), False)


def test_the_dead_are_neither_attacked_nor_robbed_and_take_no_turn():
    game = rigged("favor taco taco attack", "skip", "melon", dead=[B])
    assert game.codes(A) == ["draw", "play.attack", "favor.2", "pair.taco.2"]
    game.play("play.attack")
    assert game.turn == (C, 2)


def test_the_dead_are_asked_in_a_turn_whatever_they_hold_but_never_waited_for():
    game = rigged("taco", "skip taco taco clone", "taco", dead=[B], discard="feed")
    assert [(p.seat, p.is_optional) for p in GAME.prompts(game.state)] == [(A, False), (B, True)]
    assert game.codes(B) == ["pass"]
    for code in ("draw", "lay.skip", "lay.taco.taco", "lay.clone"):
        assert game.refusal(B, code) == "dead"
    before = game.view(), game.ticket(A)
    assert game.do(B, "pass") == []
    assert (game.asked, (game.view(), game.ticket(A))) == ([A], before)


def test_a_dead_players_card_can_be_noped_and_not_by_themselves():
    game = rigged("nope", "clairvoyance nope", "taco", dead=[B])
    game.do(B, "play.clairvoyance")
    assert game.refusal(B, "nope") == "own-card"
    game.do(A, "nope")
    game.let_pass()
    assert (game.view().clairvoyants, game.turn) == ([], (A, 1))


def test_the_saved_player_chooses_whom_to_revive():
    game = rigged("zombie", "", "taco", "", dead=[B, D], deck="kitten taco")
    game.play("draw")
    assert (game.codes(A), game.view().targets) == (["revive.1", "revive.3"], [B, D])
    game.play("revive.1", "hide.1", "hide.1")
    assert (game.turn, game.view().dead) == ((B, 1), [D])


def test_clairvoyance_sees_both_kittens_and_is_then_discarded():
    game = rigged("zombie", "clairvoyance", "taco", "taco", dead=[D], deck="kitten taco melon")
    game.state.current = B
    game.play("play.clairvoyance")
    assert (game.view().clairvoyants, game.view().discard) == ([B], [])
    game.state.current = A
    game.play("draw", "hide.2", "hide.0")
    assert [at.position for at in game.seen(B, "hid_at")] == [2, 0]
    assert (game.view(B).known, game.view(C).known) == ({0: Card.KITTEN, 3: Card.KITTEN}, {})
    assert (game.view().clairvoyants, game.view().discard) == ([], cards("zombie clairvoyance"))


def test_clairvoyance_outlasts_its_owners_hiding_and_is_not_doubled():
    game = rigged("clairvoyance clairvoyance zombie", "taco", deck="kitten taco")
    game.play("play.clairvoyance")
    assert game.refusal(A, "lay.clairvoyance") == "already-open"
    game.play("draw", "hide.0")
    assert game.view().clairvoyants == [A]


def test_a_grave_robber_shuffles_a_card_of_each_dead_player_into_the_deck():
    game = rigged("grave", "skip nope", "taco", "", dead=[B, D], known=[{0: Card.TACO}, {}, {}, {}])
    game.play("play.grave")
    [prompt] = GAME.prompts(game.state)
    assert (prompt.seat, prompt.is_optional, prompt.is_excused) == (B, False, True)
    game.do(B, "give.skip")
    assert (Card.SKIP in game.state.deck, game.view(A).known, game.turn) == (True, {}, (A, 1))
    assert [len(game.seen(seat, "buried_card")) for seat in (A, B, None)] == [0, 1, 0]


@pytest.mark.parametrize("dead_hand", ["", "skip"])
def test_a_grave_robber_changes_the_order_of_the_deck_with_or_without_a_card(dead_hand):
    deck = "kitten beard melon potato taco rainbow peek favor"
    game = rigged("grave", dead_hand, "taco", dead=[B], deck=deck)
    game.play("play.grave")
    before = game.state.deck
    if dead_hand:
        game.do(B, "give.skip")
        assert game.state.deck[:-1] != before
    assert before != cards(deck)
    assert sorted(game.state.deck) == sorted(cards(f"{deck} {dead_hand}"))


def test_a_clone_repeats_the_top_discard_with_its_target():
    game = rigged("clone", "taco", "melon", discard="skip favor")
    assert game.codes(A) == ["draw", "play.clone.1", "play.clone.2"]
    game.play("lay.clone", "aim.2")
    assert (game.view().phase, game.asked) == ("give", [C])


def test_a_clone_of_clairvoyance_lies_open_itself():
    game = rigged("clone", "taco", discard="clone clairvoyance")
    game.play("play.clone")
    assert (game.state.clairvoyants, game.state.discard) == (
        {A: "clone"},
        ["clone", "clairvoyance"],
    )


@pytest.mark.parametrize("top", ["", "clone", "nope", "taco", "feral", "zombie", "kitten"])
def test_what_a_clone_never_repeats(top):
    assert rigged("clone", "taco", discard=top).refusal(A, "lay.clone") == "no-clone"


def test_places_go_by_the_last_death_and_leaving_dead_does_not_better_one():
    game = rigged("", "", "zombie", "", deck="kitten kitten kitten")
    game.play("draw", "draw", "draw", "revive.0", "hide.0", "hide.0")
    assert game.view().exploded == [B]
    game.play("draw")
    game.do(B, "leave")
    assert (game.view().dead, game.view().discard) == ([D], cards("zombie kitten"))
    game.play("draw")
    assert GAME.outcome(game.state).places == [2, 4, 1, 3]


def test_a_revived_player_who_leaves_did_not_explode():
    game = rigged("", "zombie", "", deck="kitten kitten")
    game.play("draw", "draw", "hide.0", "hide.0")
    game.do(A, "leave")
    assert (game.view().out, game.view().exploded) == ([A], [])
