"""Whatever deck a company makes, its screens fit a phone and keep its secrets."""

from dataclasses import replace
from random import Random

import pytest

from bot.screens.fit import GROUP, GROUP_HAND, PRIVATE, fits_in_row
from bot.screens.game import CARDS_POPUP_LENGTH
from bot.screens.kittens import DEFINITION, SCREENS
from bot.screens.kittens.status import has_question
from bot.text.words import LANGUAGES, Words
from engine.game import Setup, seen_by
from engine.kittens import GAME
from engine.kittens.decks.weekly import TWISTS
from tests.engine.kittens.random_decks import random_setups
from tests.engine.subjects import random_steps, setup_id, subject_of
from tests.screens.test_every_game import check
from tests.screens.test_kittens_truth import spare_room
from tests.screens.transcript import scene_of

# Without a config the seed stands for the week.
WEEKS = [Setup(players=2 + week % 9, seed=week, options=("weekly",)) for week in range(len(TWISTS))]
MOMENTS = 12
scramble = subject_of(GAME).scramble


def assert_fits(screen, space):
    check(screen)
    assert spare_room(screen, space) >= 0, screen.text
    for row in screen.buttons:
        assert all(fits_in_row(button.label, len(row), space) for button in row), row


def some_moments(steps, rng):
    """A few at random, and one of each phase."""
    by_phase = {state.phase: at for at, (_, _, state, _) in enumerate(steps)}
    return {*by_phase.values(), *rng.sample(range(len(steps)), min(MOMENTS, len(steps)))}


@pytest.mark.parametrize(
    "setup", [*random_setups(9), *WEEKS], ids=lambda setup: setup_id(GAME, setup)
)
def test_a_whole_game_can_be_shown(setup):
    rng, language = Random(setup.seed), LANGUAGES[setup.seed % len(LANGUAGES)]
    steps, history = list(random_steps(GAME, setup)), []
    chosen = some_moments(steps, rng)

    def scene(state, seat, **details):
        return scene_of(SCREENS, state, history, seat, language=language, **details)

    for at, (_, _, state, events) in enumerate(steps):
        history += events
        if at not in chosen:
            continue
        asked = [prompt.seat for prompt in GAME.prompts(state)]
        table = SCREENS.table(scene(state, None, group_seats=asked))
        assert_fits(table, GROUP)
        assert table == SCREENS.table(scene(scramble(state, None, rng), None, group_seats=asked))
        for moment in SCREENS.moments(scene(state, None), seen_by(events, None)):
            check(moment)
        for seat in {rng.randrange(setup.players), *asked[:1]}:
            view, hand = GAME.view(state, seat), SCREENS.hand(scene(state, seat))
            assert hand == SCREENS.hand(scene(scramble(state, seat, rng), seat))
            assert len(SCREENS.cards_popup(scene(state, seat))) <= CARDS_POPUP_LENGTH
            for menu in ("", *SCREENS.menus(view)):
                assert_fits(SCREENS.hand(scene(state, seat, menu=menu)), PRIVATE)
            # With a question of its own, a hand in the group may cover the table's.
            room = replace(GROUP_HAND, height=GROUP.height) if has_question(view) else GROUP_HAND
            assert_fits(SCREENS.hand(scene(state, seat, space=GROUP_HAND)), room)

    public, moves = scene(state, None), [(seat, move) for seat, move, _, _ in steps[1:]]
    result = SCREENS.result(public, GAME.outcome(state))
    for screen in (SCREENS.opening(public), result, *SCREENS.recap(public, setup, moves)):
        check(screen)
    check(
        result.model_copy(update={"text": SCREENS.rules(Words(language), setup), "picture": None})
    )
    assert set().union(*DEFINITION.earned(setup, moves).values()) <= set(DEFINITION.achievements)
