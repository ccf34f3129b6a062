"""Decks as data: their limits, codes and fixes, the decks with a name, and the house rules."""

from random import Random

import pytest

from engine.game import Move, Setup
from engine.kittens import GAME
from engine.kittens.achievements import earned_in
from engine.kittens.cards import Card
from engine.kittens.decks import code, named, printed, weekly
from engine.kittens.decks.code import BadCode, code_of, recipe_from
from engine.kittens.decks.named import DECKS, named_deck
from engine.kittens.recipe import CHOSEN, BeyondLimit, Nopers, Recipe
from tests.engine.kittens.random_decks import random_recipe
from tests.engine.kittens.rigged import Rigged
from tests.engine.subjects import random_steps

A, B, C, D = range(4)
SIZES = range(GAME.min_players, GAME.max_players + 1)
CLASSIC = named_deck((), 4)
RECIPES = [random_recipe(Random(seed)) for seed in range(150)]


@pytest.mark.parametrize(
    ("limit", "changes"),
    [
        ("hand", {"hand": 0}),
        ("hand", {"hand": 11}),
        ("spare-defuses", {"spare_defuses": 11}),
        ("of-a-kind", {"cards": {Card.SKIP: 16}}),
        ("of-a-kind", {"cards": {Card.SKIP: -1}}),
        ("one-of-a-kind", {"cards": {Card.IMPLODING: 2}}),
        ("one-of-a-kind", {"cards": {Card.STREAKING: 2}}),
        ("total", {"cards": dict.fromkeys(CHOSEN[2:13], 14)}),
        ("streaking-zombie", {"cards": {Card.STREAKING: 1}, "has_zombies": True}),
    ],
)
def test_a_deck_beyond_a_limit_cannot_be_made(limit, changes):
    with pytest.raises(BeyondLimit) as refusal:
        CLASSIC.changed(**changes)
    assert refusal.value.limit == limit


def test_a_code_holds_the_whole_deck_in_any_case():
    assert set(code.CARDS_IN_CODE) == set(CHOSEN)
    for recipe in RECIPES:
        assert recipe_from(code_of(recipe)) == recipe_from(code_of(recipe).lower()) == recipe


def test_a_code_keeps_its_meaning():
    assert recipe_from("K1H248H2M8N17B7N") == Recipe(cards=printed.CLASSIC_CARDS, spare_defuses=2)


def test_a_mistyped_or_cut_code_is_refused():
    good = code_of(CLASSIC)
    slips = [
        good[:at] + ("8" if good[at] == "7" else "7") + good[at + 1 :] for at in range(len(good))
    ]
    for bad in (*slips, *(good[:end] for end in range(len(good))), good + "Я", good + "0" * 10**6):
        with pytest.raises(BadCode):
            recipe_from(bad)


def test_either_fix_makes_a_deck_that_can_be_dealt():
    lacking = [(each, size) for each in RECIPES for size in SIZES if each.cards_lacking(size)]
    assert len(lacking) > 100
    for recipe, players in lacking:
        with pytest.raises(ValueError, match="lacks"):
            GAME.setup(Setup(players=players, seed=0, config=code_of(recipe)))
        topped, smaller = recipe.topped_up(players), recipe.with_smaller_hands(players)
        assert (topped.cards_lacking(players), topped.hand) == (0, recipe.hand)
        if smaller:
            assert (smaller.cards_lacking(players), smaller.cards) == (0, recipe.cards)
            assert smaller.changed(hand=smaller.hand + 1).cards_lacking(players)


@pytest.mark.parametrize("players", SIZES)
def test_every_deck_with_a_name_can_be_dealt(players):
    decks = [named_deck((*deck, *size), players) for deck in DECKS for size in ((), ("party",))]
    decks += [named_deck(["weekly"], players, week) for week in range(2900, 3500)]
    assert [deck for deck in decks if deck.cards_lacking(players)] == []


def test_the_deck_of_the_week_changes_on_monday_and_differs_from_the_last():
    monday = 1_798_416_000  # 28 December 2026, at midnight UTC
    week = weekly.week_at(monday)
    assert (weekly.week_at(monday - 1), weekly.week_at(monday + 7 * 86400 - 1)) == (week - 1, week)
    year = [weekly.weekly_deck(each) for each in range(week, week + 53)]
    assert len({(deck.twist, deck.mascot) for deck in year}) == len(year)


@pytest.mark.parametrize("deck", DECKS)
def test_a_stored_game_stays_when_a_preset_changes(deck, monkeypatch):
    setup = GAME.pinned(Setup(players=4, seed=1, options=deck), now=0)
    _, *steps = random_steps(GAME, setup)
    before = named_deck(deck, 4)
    monkeypatch.setitem(printed.CLASSIC_CARDS, Card.SKIP, 9)
    monkeypatch.setattr(named, "BLITZ_HAND", 5)
    assert named_deck(deck, 4) != before
    assert GAME.history(setup, [step[:2] for step in steps], steps[-1][2]) is not None


def with_rules(*hands, **rules):
    return Rigged(*hands, recipe=CLASSIC.changed(**rules))


def test_only_those_concerned_may_nope_in_a_blitz():
    assert named_deck(["blitz"], 6).nopers is Nopers.CONCERNED
    assert named_deck(["blitz"], 6).count(Card.NOPE)
    game = with_rules("peek favor", "nope", "taco", "nope", nopers=Nopers.CONCERNED)
    game.do(A, "play.peek")
    assert (game.view().phase, len(game.view(A).known)) == ("turn", 3)
    game.do(A, "favor.2")
    assert (game.asked, game.refusal(D, "nope")) == ([C], "not-concerned")
    game.do(C, "pass")
    assert game.view().phase == "give"


def test_a_peek_has_a_window_in_a_duel():
    game = with_rules("peek", "taco", nopers=Nopers.CONCERNED)
    game.do(A, "play.peek")
    assert (game.view().phase, game.asked) == ("window", [B])


def test_where_nobody_may_nope_there_are_no_nopes_and_no_windows():
    game = with_rules("attack", "taco", nopers=Nopers.NOBODY)
    game.do(A, "play.attack")
    assert (game.turn, Card.NOPE in game.state.counts()) == ((B, 2), False)


@pytest.mark.parametrize(("stack", "owed"), [(True, 4), (False, 2)])
def test_attacks_stack_by_the_house_rule(stack, owed):
    game = with_rules("attack", "attack", "", attacks_stack=stack)
    game.play("play.attack", "play.attack")
    assert game.turn == (C, owed)


@pytest.mark.parametrize(
    ("changes", "earns"),
    [
        ({}, True),
        ({"nopers": Nopers.CONCERNED, "attacks_stack": False}, True),
        ({"hand": 10}, False),
        ({"spare_defuses": 10}, False),
        ({"cards": {Card.TACO: 15, Card.MELON: 15, Card.BEARD: 15}}, False),
    ],
)
def test_a_rigged_deck_earns_no_achievements(changes, earns):
    setup = Setup(players=3, seed=0, config=code_of(CLASSIC.changed(**changes)))
    setup, moves = GAME.pinned(setup, now=0), []
    state, _ = GAME.setup(setup)
    while not GAME.outcome(state):
        moves.append((state.current, Move.of("timeout")))
        GAME.advance(state, *moves[-1])
    assert earned_in(setup.model_copy(update={"is_homemade": False}), moves)
    assert bool(earned_in(setup, moves)) == earns
