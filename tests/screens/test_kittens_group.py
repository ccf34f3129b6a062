"""Kittens in the group: a small table that keeps every secret, and a hand under it."""

from random import Random

import pytest

from bot.screens.actions import parse_ticket
from bot.screens.fit import GROUP_HAND
from bot.screens.kittens import SCREENS
from engine.game import IllegalMove, seen_by
from engine.kittens import GAME
from engine.kittens.cards import Card
from engine.kittens.state import Phase
from tests.engine.kittens.rigged import Rigged
from tests.engine.subjects import SUBJECTS
from tests.harness.wording import words
from tests.screens.kittens_play import (
    each_setup,
    hand,
    labels,
    random_game,
    scene,
    table,
    targets,
    text,
)
from tests.screens.transcript import scene_of

scramble = next(subject.scramble for subject in SUBJECTS if subject.game is GAME)


def data_of(screen, code):
    return next(b.data for row in screen.buttons for b in row if b.data.endswith(f":{code}"))


def press_table(game, seat, code, screen=None):
    """The press's pop-up or refusal, if it had one."""
    decision = int(data_of(screen or table(game), code).split(":")[-2])
    try:
        reading = SCREENS.read_press(scene(game, seat), code, decision)
        for move in reading.moves:
            game.do(seat, move.code)
    except IllegalMove as refused:
        return refused.code
    return reading.popup


def press_hand(game, seat, code, screen):
    return game.do(seat, code, parse_ticket(data_of(screen, code).split(":")[-2]))


@each_setup
def test_the_table_has_its_standing_row_and_in_a_window_the_two_answers(setup):
    standing = [words("button-cards"), words("kittens-button-draw")]
    answers = [words("kittens-button-nope"), words("kittens-button-pass")]
    for game in random_game(setup):
        phase = game.state.phase
        if phase is not Phase.OVER:
            assert labels(table(game)) == answers * (phase is Phase.WINDOW) + standing


@each_setup
def test_no_screen_or_cue_depends_on_a_hidden_card(setup):
    rng, everyone = Random(setup.seed), range(setup.players)
    for game in random_game(setup):
        seat = rng.choice([game.state.current, *game.asked])
        twins = [
            scene_of(SCREENS, state, game.history, seat, space=GROUP_HAND)
            for state in (game.state, scramble(game.state, seat, rng))
        ]
        assert SCREENS.hand(twins[0]) == SCREENS.hand(twins[1])
        # Calls to a hand can delay the table, so not even its owner's cards may change its cue.
        other = scramble(game.state, None, rng).model_copy(update={"step": game.state.step})
        assert SCREENS.hand_cue(scene_of(SCREENS, other, [], seat)) == SCREENS.hand_cue(twins[0])
        public = scene_of(SCREENS, other, game.history, None, group_seats=everyone)
        assert SCREENS.table(public) == table(game, group_seats=everyone)


@each_setup
def test_the_table_is_the_same_whatever_is_done_in_secret(setup):
    compared, everyone = 0, range(setup.players)

    def table_after(game, seat, move):
        state, events = GAME.apply(game.state, seat, move)
        if state.phase is Phase.OVER or GAME.view(state, None).is_imploding_on_top:
            return None  # Both are for all to see.
        if "set_off" in [e.kind for e in events] or state.marked != game.state.marked:
            return None  # And so are these.
        history = game.history + events
        return SCREENS.table(scene_of(SCREENS, state, history, None, group_seats=everyone))

    for game in random_game(setup):
        for seat in game.asked[:1]:
            moves = GAME.legal_moves(game.state, seat)
            if moves[0].verb in ("give", "order", "hide"):
                tables = [table_after(game, seat, move) for move in moves[:4] + moves[-2:]]
            else:
                is_last = len(game.state.undecided) == 1
                steps = [move for move in moves if GAME.is_secret_step(move) and not is_last]
                tables = [table_after(game, seat, move) for move in steps[:3]]
                tables += [table(game, group_seats=everyone)] if tables else []
            tables = [each for each in tables if each]
            assert all(each == tables[0] for each in tables)
            compared += len(tables) > 1
    assert compared > 5


@each_setup
def test_a_hand_that_is_redrawn_only_on_its_cue_always_has_the_buttons_of_the_moment(setup):
    drawn, compared = {}, 0
    for game in random_game(setup):
        for seat in range(setup.players):
            own = scene(game, seat, space=GROUP_HAND)
            cue, secrets = SCREENS.hand_cue(own), [e for e in seen_by(own.news, seat) if e.audience]
            if cue is None:
                assert seat not in own.view.deciders
                continue
            now = cue, secrets[-1:]
            if drawn.get(seat, [None])[0] != now:
                drawn[seat] = now, targets(SCREENS.hand(own)), own.ticket
            elif seat in own.view.deciders:
                assert drawn[seat][1] == targets(SCREENS.hand(own))
                assert drawn[seat][2].decision == own.ticket.decision
            compared += seat in own.view.deciders
    assert compared > 20


def test_in_a_window_a_hand_offers_nope_only_to_one_who_holds_it():
    game = Rigged("attack", "nope", "taco")
    game.do(0, "play.attack")
    assert targets(hand(game, 1, space=GROUP_HAND)) == [["nope", "pass"], ["help"]]
    assert targets(hand(game, 2, space=GROUP_HAND)) == [["help", "pass"]]


def test_a_crowded_hand_still_names_every_card():
    game = Rigged("defuse nope attack skip peek shuffle favor taco melon", "taco")
    own = hand(game, 0, space=GROUP_HAND)
    assert words("kittens-card-attack") not in own.text
    shown = " ".join([own.text, *labels(own)])
    assert all(words(f"kittens-card-{card}") in shown for card in game.state.hands[0])


def test_a_hands_buttons_last_the_turn_and_each_counts_once():
    game = Rigged("peek peek shuffle skip", "", deck="taco " * 5)
    old = hand(game, 0, space=GROUP_HAND)
    press_hand(game, 0, "play.peek", old)
    with pytest.raises(IllegalMove, match="stale"):
        press_hand(game, 0, "play.peek", old)
    press_hand(game, 0, "play.shuffle", old)
    press_hand(game, 0, "draw", old)
    assert game.state.hands[0] == [Card.PEEK, Card.SKIP, Card.TACO]
    game.do(1, "draw")
    with pytest.raises(IllegalMove, match="stale"):
        press_hand(game, 0, "play.skip", old)


def test_the_tables_draw_lasts_one_turn_and_is_only_for_its_player():
    game = Rigged("peek", "", deck="taco " * 5, owed=2)
    old = table(game)
    assert press_table(game, 1, "draw") == "not-your-turn"
    assert press_table(game, None, "draw") == words("kittens-popup-bystander")
    game.play("play.peek")
    assert press_table(game, 0, "draw", old) is None
    assert press_table(game, 0, "draw", old) == "stale"
    assert game.turn == (0, 1)


def test_a_nope_belongs_to_the_card_that_it_was_shown_for():
    game = Rigged("attack taco", "nope taco", "nope")
    game.do(0, "play.attack")
    window = table(game)
    assert press_table(game, 1, "nope") is None
    assert press_table(game, 1, "nope", window) == "own-card"
    assert press_table(game, 2, "nope", window) == "nope-beaten"
    assert press_table(game, 2, "pass", window) == words("kittens-refusal-window-closed")
    game.let_pass()
    assert press_table(game, 2, "nope", window) == "nope-late"


def test_a_draft_begun_in_the_hand_does_not_block_the_table():
    game = Rigged("taco taco taco", "skip", has_combos=True)
    game.do(0, "triple.taco.1")
    assert press_table(game, 0, "draw") is None
    assert game.turn == (1, 1)


def test_the_table_sends_to_my_cards_for_a_secret_choice_or_a_lost_card():
    game = Rigged("taco taco favor", "melon skip")
    game.play("pair.taco.1")
    notice = words("kittens-look-at-cards", names="Петя", count=1)
    assert notice in text(table(game, group_seats=[0, 1]))
    assert notice not in text(table(game, group_seats=[0]))
    game.play("favor.1")
    how = words("kittens-choose-in-hand", count=1)
    assert text(table(game, group_seats=[1])).endswith(how)
    assert how not in text(table(game, group_seats=[0]))


@pytest.mark.parametrize("code", ["", "card.skip.0", "give.taco", "hide.0", "timeout"])
def test_an_invented_code_is_refused(code):
    game = Rigged("skip taco", "skip")
    with pytest.raises(IllegalMove):
        SCREENS.read_press(scene(game, 0), code, game.state.decision)


def test_the_cards_besides_the_buttons_leave_out_a_pair():
    game = Rigged("defuse peek favor melon melon potato rainbow rainbow", "taco")
    rest = ", ".join(words(f"kittens-card-{card}") for card in ("defuse", "potato"))
    assert words("kittens-hand-rest", cards=rest) in text(hand(game, 0, space=GROUP_HAND))
