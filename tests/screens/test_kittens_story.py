"""The kittens' moments, result and recap: true, rare, varied and free of secrets."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.screens.art import Poster, Spread
from bot.screens.kittens import SCREENS
from bot.screens.kittens.chart import Chart
from bot.screens.kittens.recap import highlight, recap
from bot.text.words import LANGUAGES, Words
from engine.game import Setup, seen_by
from engine.kittens import GAME
from engine.kittens.achievements import Achievement
from engine.kittens.story import Draw, Hiding
from tests.engine.kittens.rigged import Rigged
from tests.engine.kittens.test_story import DECKS, told
from tests.engine.subjects import SUBJECTS, random_steps
from tests.screens.test_every_game import NAMES as LONG_NAMES
from tests.screens.test_every_game import check
from tests.screens.transcript import NAMES, scene_of

(SUBJECT,) = (subject for subject in SUBJECTS if subject.game is GAME)
WORDS = Words("ru")
SAFE = "taco " * 8
A, B, C = NAMES[:3]


def scene(game, **details):
    return scene_of(SCREENS, game.state, game.history, None, **details)


def moments(game, codes, game_number=0):
    """The messages that SEAT:MOVE codes cause. A window closes unless a Nope comes next."""
    found, codes = [], codes.split()

    def do(seat, code):
        events = seen_by(game.do(seat, code), None)
        found.extend(SCREENS.moments(replace(scene(game), game_number=game_number), events))

    for code, following in zip(codes, [*codes[1:], ""], strict=True):
        do(int(code[0]), code[2:])
        while game.state.undecided and not following.endswith("nope"):
            do(game.state.undecided[0], "pass")
    return found


def poster(screen):
    return Poster.model_validate_json(screen.picture.spec)


def test_a_defuse_is_a_moment():
    (moment,) = moments(Rigged("defuse", "", deck="kitten taco"), "0:draw 0:hide.0")
    assert moment.text.startswith(WORDS("kittens-moment-defuse", name=A))


def test_three_nopes_are_told_once_their_window_has_closed_and_two_are_not():
    hands = ("skip nope taco", "nope nope taco")
    assert moments(Rigged(*hands), "0:play.skip 1:nope 0:nope") == []
    (moment,) = moments(Rigged(*hands), "0:play.skip 1:nope 0:nope 1:nope")
    assert WORDS("kittens-moment-nopes", name=B, count=3, outcome="cancelled") in moment.text


def test_an_attack_is_told_when_it_has_grown_to_six_turns():
    game = Rigged("attack attack", "attack skip", deck=SAFE)
    assert moments(game, "0:play.attack 1:play.attack") == []
    (moment,) = moments(game, "0:play.attack 1:play.skip 1:draw")
    assert WORDS("kittens-moment-attack", name=B, count=6) in moment.text


@pytest.mark.parametrize(
    ("deck", "codes", "is_told"),
    [
        ("taco kitten", "0:draw", True),
        ("taco taco kitten", "0:draw", False),
        ("taco kitten", "0:play.peek 0:draw", False),
    ],
)
def test_a_draw_at_even_odds_is_told_unless_the_player_was_seen_to_look(deck, codes, is_told):
    found = moments(Rigged("peek", "", deck=deck), codes)
    line = WORDS("kittens-moment-close-call", name=A, risk=50)
    assert [line in moment.text for moment in found] == [True] * is_told


@pytest.mark.parametrize(("is_face_up", "risk"), [(False, 50), (True, 67)])
def test_a_close_call_gives_the_risk_that_the_table_showed(is_face_up, risk):
    deck = "taco kitten imploding kitten"
    game = Rigged("", "", "", "", deck=deck, expansion="imploding", is_face_up=is_face_up)
    assert round(100 * game.view().risk()) == risk
    (moment,) = moments(game, "0:draw")
    assert WORDS("kittens-moment-close-call", name=A, risk=risk) in moment.text


def test_a_player_who_knows_the_card_gets_the_same_moment_as_one_who_does_not():
    blind, knowing = (Rigged("", "", deck="taco kitten") for _ in range(2))
    knowing.state.known[0] = dict(enumerate(knowing.state.deck))
    assert moments(blind, "0:draw") == moments(knowing, "0:draw") != []


def test_what_one_move_causes_is_one_message():
    game = Rigged("bottom nope nope", "nope nope", "", deck="taco kitten kitten")
    (moment,) = moments(game, "0:play.bottom 1:nope 0:nope 1:nope 0:nope")
    assert WORDS("kittens-moment-nopes", name=A, count=4, outcome="stands") in moment.text
    assert WORDS("kittens-explosion", name=A, how="kitten") in moment.text
    assert WORDS("kittens-final", one=B, other=C) in moment.text
    assert (poster(moment).name, poster(moment).drawing[:13]) == (A, "posters/blast")


def test_a_departure_can_leave_the_last_two():
    game = Rigged("", "", "", "")
    assert moments(game, "3:leave") == []
    (moment,) = moments(game, "2:leave")
    assert WORDS("kittens-final", one=A, other=B) in moment.text


def test_the_imploding_kitten_is_told_when_it_is_found_and_when_it_strikes():
    game = Rigged("", "defuse", "", deck="imploding taco kitten", expansion="imploding")
    found, struck = moments(game, "0:draw 0:hide.0 1:draw")
    assert WORDS("kittens-moment-flip", name=A) in found.text
    assert WORDS("kittens-explosion", name=B, how="imploding") in struck.text


def test_a_revival_takes_the_place_of_its_defuse():
    game = Rigged("", "", "zombie", "", deck="kitten kitten kitten taco", expansion="zombie")
    *deaths, revival = moments(game, "0:draw 1:draw 2:draw 2:revive.1")
    assert [WORDS("kittens-explosion-dead") in death.text for death in deaths] == [True, True]
    assert WORDS("kittens-moment-revival", name=B, saver=C) in revival.text


def test_ten_games_of_five_repeat_no_explosions_joke_and_no_game_repeats_a_picture():
    jokes = []
    for number in range(10):
        game = Rigged(*[""] * 5, deck="kitten " * 4)
        screens = moments(game, "0:draw 1:draw 2:draw", number)
        assert len({poster(screen).drawing for screen in screens}) == 3
        game.do(3, "draw")
        last = replace(scene(game), game_number=number)
        screens.append(SCREENS.result(last, GAME.outcome(game.state)))
        jokes += [re.search("<i>(.*)</i>", screen.text)[1] for screen in screens]
    assert len(set(jokes)) == 40


@pytest.mark.parametrize(
    ("last_move", "key", "values"),
    [("draw", "kittens-result-blast", {"how": "kitten"}), ("leave", "kittens-result-walkover", {})],
)
def test_the_result_begins_with_what_ended_the_game(last_move, key, values):
    game = Rigged("", "", "", deck="kitten kitten")
    game.play("draw", last_move)
    result = SCREENS.result(scene(game), GAME.outcome(game.state))
    assert result.text.startswith(WORDS(key, name=C, loser=B, **values))
    (podium,) = Spread.model_validate_json(result.picture.spec).groups
    assert [face.name for face in podium.faces] == [C, B, A]


@pytest.mark.parametrize("options", DECKS, ids="-".join)
@pytest.mark.parametrize(("players", "language"), [(2, "en"), (4, "ru"), (10, "ru"), (5, "en")])
def test_random_games_tell_only_what_is_public_and_all_of_it_fits(players, language, options):
    setup, rng = Setup(players=players, seed=players, options=options), Random(0)
    details = {"names": LONG_NAMES, "language": language}
    history, moves = [], []
    for seat, move, state, events in random_steps(GAME, setup, absences=0.01):
        history += events
        moves += [(seat, move)] if move else []
        public = seen_by(events, None)
        if not public:
            continue
        real, other = (
            scene_of(SCREENS, each, history, None, **details)
            for each in (state, SUBJECT.scramble(state, None, rng))
        )
        if outcome := GAME.outcome(state):
            screens = [SCREENS.result(real, outcome), *SCREENS.recap(real, setup, moves)]
        else:
            screens = SCREENS.moments(real, public) if move else [SCREENS.opening(real)]
            assert not move or screens == SCREENS.moments(other, public)
            assert len(screens) <= 1
        for screen in screens:
            check(screen)


def test_the_recap_names_the_hider_the_victim_and_the_silent():
    game = Rigged("defuse", "peek", "", deck="kitten taco melon kitten")
    draws = told(game, "draw hide.1 play.peek draw draw")
    chart, story = recap(scene(game), draws)
    where = WORDS("kittens-story-place", above=1)
    fate = WORDS("kittens-story-victim", name=C)
    assert WORDS("kittens-story-hid", name=A, nth=1, where=where, fate=fate) in story.text
    assert WORDS("kittens-story-silent", names=B, count=1) in story.text
    bars = Chart.model_validate_json(chart.picture.spec).bars
    assert bars == [(50, "defused"), (0, "safe"), (67, "exploded")]
    trap = WORDS("kittens-highlight-trap", name=A, where=where, victim=C, result="exploded")
    assert highlight(scene(game), draws) == trap


def test_a_draw_whose_button_said_safe_is_not_lucky_and_a_forced_place_is_no_secret():
    game = Rigged("defuse", "defuse", deck="kitten taco taco")
    draws = told(game, "draw hide.2 draw draw draw hide.0 draw")
    chart, story = recap(scene(game), draws)
    assert WORDS("kittens-recap-lucky", name=B, risk=33) in chart.text
    assert story.text.count("↳") == 1
    assert story.text.count("🧯") == 1
    assert WORDS("kittens-story-silent", names=A, count=1) not in story.text


def test_a_kitten_that_a_rival_moved_is_no_own_trap():
    game = Rigged("defuse", "alter", deck="kitten taco melon potato", is_party=True)
    draws = told(game, "draw hide.2 play.alter order.0.2.1 draw draw")
    _, story = recap(scene(game), draws)
    assert WORDS("kittens-story-own-trap") not in story.text
    assert WORDS("kittens-story-moved", name=B) in story.text
    moved = WORDS("kittens-highlight-moved", name=B, victim=A, result="exploded")
    assert highlight(scene(game), draws) == moved


def test_a_recap_with_no_secret_to_tell_is_only_its_chart():
    game = Rigged("", "", deck="taco kitten")
    assert len(recap(scene(game), told(game, "draw draw"))) == 1


@pytest.mark.parametrize("kittens", [0, 60])
def test_the_recap_of_the_shortest_and_the_longest_game_fits(kittens):
    hidings = [Hiding(0, 30, is_random=True, seers=(1, 2), victim=1)] * 2
    draws = [
        Draw(n + 1, 0, 1, "defused", silent=[1, 2, 3], revived=1, hidings=hidings)
        for n in range(kittens)
    ]
    pages = recap(scene(Rigged("", ""), names=LONG_NAMES), draws)
    assert len(pages) == (2 if kittens else 1)
    for page in pages:
        check(page)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_achievement_has_its_words(language):
    keys = [f"kittens-achievement-{name}{end}" for name in Achievement for end in ("", "-about")]
    assert all(map(Words(language).has, keys))


def test_an_implosion_is_not_shown_as_an_explosion():
    game = Rigged("", "", "", "", deck="kitten imploding kitten", expansion="imploding")
    game.state.is_face_up = True
    game.play("draw", "draw", "draw")
    result = SCREENS.result(scene(game), GAME.outcome(game.state))
    (podium,) = Spread.model_validate_json(result.picture.spec).groups
    assert [face.name for face in podium.faces if face.drawing == "kittens/imploding"] == [B]
    assert re.findall(r"(\w+)\s🕳", result.text) == [B]
    hands = [SCREENS.hand(scene_of(SCREENS, game.state, [], seat)) for seat in range(3)]
    assert [poster(hand).drawing == "kittens/imploding" for hand in hands] == [False, True, False]

    draws = [Draw(1, 0, 0.5, "exploded"), Draw(2, 1, 1, "imploded")]
    chart = Chart.model_validate_json(recap(scene(game), draws)[0].picture.spec)
    assert chart.bars == [(50, "exploded"), (100, "imploded")]
    assert list(chart.legend) == ["safe", "defused", "exploded", "imploded"]
