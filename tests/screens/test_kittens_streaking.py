"""The Streaking deck on the screens: its held kitten stays secret, and the rest is told."""

import pytest

from bot.screens.fit import GROUP_HAND, PRIVATE
from bot.screens.kittens import SCREENS
from bot.screens.kittens.recap import highlight, recap
from bot.screens.kittens.status import fate
from engine.game import seen_by
from engine.kittens.cards import Card
from engine.kittens.moves import BLIND
from tests.engine.kittens.rigged import Rigged
from tests.engine.kittens.test_story import told
from tests.harness.wording import words
from tests.screens.kittens_play import hand, labels, scene, table, targets, text

in_both_places = pytest.mark.parametrize("space", [PRIVATE, GROUP_HAND], ids=["private", "group"])


def streaking(*hands, **changes):
    return Rigged(*hands, expansion="streaking", **changes)


def moments_of(game):
    return SCREENS.moments(scene(game), seen_by(game.history, None))


def test_to_everyone_else_a_kept_kitten_is_an_ordinary_draw():
    seen = []
    for deck in ("kitten taco kitten melon", "taco kitten kitten melon"):
        game = streaking("streaking", "skip", "skip", deck=deck)
        game.play("draw")
        public = table(game, group_seats=range(3)), moments_of(game), SCREENS.more(scene(game))
        seen.append((public, hand(game, 1), hand(game, 1, space=GROUP_HAND)))
    assert seen[0] == seen[1]
    assert words("kittens-deck-and-hands", cards=3, kittens=2) in text(table(game))


@in_both_places
def test_the_holder_is_told_that_they_are_covered_and_then_what_they_hold(space):
    game = streaking("streaking", "", deck="kitten taco taco kitten")
    assert words("kittens-covered") in text(hand(game, 0, space=space))
    game.play("draw", "draw")
    own = text(hand(game, 0, space=space))
    assert words("kittens-hand-holds-kitten") in own
    assert words("kittens-covered") not in own


def test_a_kitten_that_goes_off_out_of_turn_is_hidden_by_its_holder():
    game = streaking("favor", "streaking kitten defuse", "")
    game.play("favor.1")
    game.do(1, "give.streaking")
    assert words("kittens-news-set-off", who="", name="Петя", cause="uncovered") in text(
        table(game)
    )
    own = hand(game, 1)
    assert text(own).startswith(words("kittens-asked-hide"))
    # Hiding it ends no turn, so the top card is still the first player's.
    assert labels(own)[0] == words("kittens-button-place", above=0, name="Оля")
    assert targets(hand(game, 0)) == []
    (moment,) = moments_of(game)
    assert words("kittens-moment-set-off-defused", name="Петя") in text(moment)
    assert words("kittens-moment-defuse", name="Петя") not in text(moment)


def test_a_bomb_shows_the_kittens_and_proves_the_held_one():
    game = streaking("bomb", "swap", "streaking kitten")
    game.play("play.bomb")
    assert words("kittens-shown-on-top", count=2) in text(table(game))
    assert words("kittens-news-bombed", kittens=2) in text(table(game))
    assert words("kittens-one-is-held") in text(table(game))
    assert words("kittens-moment-bomb", name="Оля", kittens=2) in text(moments_of(game)[0])
    game.play("play.swap")
    assert words("kittens-shown", count=2, places="2, 5") in text(table(game))


@in_both_places
def test_a_cursed_player_sees_none_of_their_cards(space):
    game = streaking("curse skip", "melon melon")
    game.play("play.curse.1", "play.skip")
    own = scene(game, 1, space=space)
    for shown in (SCREENS.hand(own), hand(game, 1, menu="help", space=space)):
        assert words("kittens-card-melon") not in shown.text + shown.picture.spec
    assert SCREENS.cards_popup(own) == words("kittens-hand-cursed", cards=2)
    assert targets(SCREENS.hand(own))[0] == ["blind"]
    assert SCREENS.hints(own) == []

    toast = SCREENS.toast(own, BLIND, game.do(1, "blind"))

    assert toast == words("kittens-toast-fumbled", card=words("kittens-card-melon"))
    assert words("kittens-players-cursed", names="Петя") in text(table(game))


def test_a_marked_card_is_named_to_everyone_while_it_is_held():
    game, skip = streaking("mark", "skip"), words("kittens-card-skip")
    game.play("play.mark.1", "draw")
    assert words("kittens-news-marked", who="", name="Петя", card=skip) in text(table(game))
    marked = words("kittens-marked-hand", name="Петя", cards=skip)
    assert marked in text(table(game))
    assert marked in SCREENS.more(scene(game))
    game.play("play.skip")
    assert marked not in text(table(game))


def test_five_cards_are_reordered_one_by_one():
    game = streaking("alter5", "", deck="taco melon potato beard kitten rainbow")
    game.play("play.alter5")
    last_step = targets(hand(game, 0, menu="order.4.3.2"))
    assert last_step[0] == ["order.4.3.2.0.1", "order.4.3.2.1.0"]


def test_a_held_kitten_among_the_discards_does_not_change_who_imploded():
    game = streaking("streaking kitten", "", "", "", deck="kitten imploding kitten")
    game.state.is_face_up = True
    game.play("draw", "draw")
    assert game.state.discard.count(Card.KITTEN) == 2
    assert [fate(game.view(), seat) for seat in (0, 1)] == ["exploded", "imploded"]


def test_the_recap_follows_a_held_kitten_to_its_victim():
    game = streaking("streaking", "favor", deck="kitten taco kitten")
    draws = told(game, "draw favor.0 0:give.kitten")
    chart, story = recap(scene(game), draws)
    assert words("kittens-chart-held") in chart.picture.spec
    assert words("kittens-story-set-off", name="Петя", cause="given", result="exploded") in text(
        story
    )
    best = words("kittens-highlight-passed-on", name="Оля", victim="Петя", result="exploded")
    assert highlight(scene(game), draws) == best


def test_a_kitten_that_a_swap_brought_up_is_nobodys_trap():
    game = streaking("defuse", "swap skip", deck="kitten taco melon")
    draws = told(game, "draw hide.2 play.swap play.skip draw")
    assert draws[-1].is_fatal
    assert draws[-1].trapper is None
    _, story = recap(scene(game), draws)
    assert words("kittens-story-disturbed") in story.text
    assert words("kittens-story-own-trap") not in story.text
