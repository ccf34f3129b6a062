"""What holds for every game, table size and combination of options."""

from itertools import pairwise
from random import Random

import pytest

from engine.game import LEAVE, TIMEOUT, IllegalMove, Move, Ticket, seen_by
from tests.engine.subjects import STOP, SUBJECTS, random_steps, setup_id, setups

MOST_SETUPS = 80


def some_setups(subject):
    """All of a game's, or a seeded sample where there are too many to play at every run."""
    every = setups(subject.game)
    return [*Random(0).sample(every, min(len(every), MOST_SETUPS)), *subject.other_setups]


CASES = [(subject, setup) for subject in SUBJECTS for setup in some_setups(subject)]


@pytest.fixture(scope="module", params=CASES, ids=lambda case: setup_id(case[0].game, case[1]))
def played(request):
    subject, setup = request.param
    steps = random_steps(subject.game, setup, unlisted_moves=subject.unlisted_moves)
    return subject, setup, list(steps)


def some_states(steps, count):
    return [state for _, _, state, _ in Random(0).sample(steps, min(count, len(steps)))]


def test_nothing_appears_or_vanishes(played):
    subject, _, steps = played
    first = subject.inventory(steps[0][2])
    for _, _, state, _ in steps:
        assert subject.inventory(state) == first


def test_someone_can_move_until_there_is_an_outcome(played):
    subject, setup, steps = played
    game = subject.game
    for _, _, state, _ in steps[:-1]:
        asked = [prompt.seat for prompt in game.prompts(state)]
        assert game.outcome(state) is None
        assert len(set(asked)) == len(asked) > 0
        assert set(asked) <= set(game.in_play(state))
        for seat in range(setup.players):
            moves = game.legal_moves(state, seat)
            assert bool(moves) == (seat in asked)
            assert len({move.code for move in moves}) == len(moves)
    last = steps[-1][2]
    outcome = game.outcome(last)
    assert game.in_play(last) == []
    assert len(outcome.places) == len(outcome.feats) == setup.players
    assert all(outcome.places[seat] == 1 for seat in outcome.winners)
    assert all(set(feats) <= set(game.feats) for feats in outcome.feats)


def test_states_events_and_moves_survive_being_stored(played):
    subject, _, steps = played
    game = subject.game
    for _, move, state, events in steps:
        assert game.state_type.model_validate_json(state.model_dump_json()) == state
        assert game.events_type.validate_json(game.events_type.dump_json(events)) == events
        if move:
            assert Move.parse(move.code) == move
        for prompt in game.prompts(state)[:1]:
            assert all(
                len(each.code.encode()) <= 36 for each in game.legal_moves(state, prompt.seat)
            )


def test_a_replay_gives_the_same_game(played):
    subject, setup, steps = played
    replayed = subject.game.replay(setup, [(seat, move) for seat, move, _, _ in steps[1:]])
    history = []
    for (state, events), step in zip(replayed, steps, strict=True):
        assert state == step[2]
        history += events
    assert history == [event for step in steps for event in step[3]]


def test_an_illegal_move_is_explained_and_changes_nothing(played):
    subject, setup, steps = played
    game, rng = subject.game, Random(1)
    known = [move for _, move, _, _ in steps[1:]]
    for state in some_states(steps, 10):
        before = state.clone()
        ticket = next((prompt.ticket for prompt in game.prompts(state)), Ticket(0))
        for seat in range(setup.players):
            sample = rng.choice(known)
            invented = [Move.parse(f"{sample.verb}{tail}") for tail in ("", ".99", ".x.y.z")]
            legal = game.legal_moves(state, seat)
            presses = [(move, ticket) for move in (sample, TIMEOUT, LEAVE, *invented)]
            refused = [press for press in presses if not game.allows(state, seat, press[0])]
            for move, pressed in refused + [(move, Ticket(10**6)) for move in legal[:3]]:
                with pytest.raises(IllegalMove) as refusal:
                    game.apply(state, seat, move, pressed)
                assert refusal.value.code in game.refusals
        assert state == before


def test_a_doubled_press_counts_once(played):
    subject, _, steps = played
    game = subject.game
    for (_, _, before, _), (seat, move, after, _) in pairwise(steps):
        if move not in (TIMEOUT, LEAVE):
            with pytest.raises(IllegalMove):
                game.apply(after, seat, move, game.prompt_for(before, seat).ticket)


def test_a_view_ignores_what_is_hidden_from_its_owner(played):
    subject, setup, steps = played
    game, rng = subject.game, Random(2)
    differed = False
    for state in some_states(steps, 12):
        for seat in (None, *range(setup.players)):
            other = subject.scramble(state, seat, rng)
            differed |= other != state
            assert game.view(other, seat) == game.view(state, seat)
            assert [(p.seat, p.ticket.decision) for p in game.prompts(other)] == [
                (p.seat, p.ticket.decision) for p in game.prompts(state)
            ]
    assert differed


def told(subject, events, viewer, before):
    """What the viewer saw but for declared reveals, and whether one of them cut it short."""
    seen = [subject.reveals(event, viewer, before) for event in seen_by(events, viewer)]
    return (seen[: seen.index(STOP)], True) if STOP in seen else (seen, False)


def test_events_tell_nothing_hidden_but_what_the_rules_reveal(played):
    subject, setup, steps = played
    game, rng = subject.game, Random(4)
    by_kinds = {}
    for (_, _, before, _), (seat, move, _, events) in pairwise(steps):
        by_kinds[move.verb, *(event.kind for event in events)] = before, seat, move, events
    compared = 0
    for before, seat, move, events in by_kinds.values():
        for viewer in {None, seat, rng.randrange(setup.players)}:
            other = subject.scramble(before, viewer, rng)
            other.chance = before.chance.clone()
            if move not in (TIMEOUT, LEAVE) and not game.allows(other, seat, move):
                continue
            real, is_cut = told(subject, events, viewer, before)
            twin, is_twin_cut = told(subject, game.advance(other, seat, move), viewer, before)
            if is_cut or is_twin_cut:
                shared = min(
                    len(each) for each, cut in ((real, is_cut), (twin, is_twin_cut)) if cut
                )
                real, twin = real[:shared], twin[:shared]
            assert real == twin
            compared += len(real)
    assert compared


def test_computers_play_legally_and_ignore_what_is_hidden(played):
    subject, _, steps = played
    game, rng = subject.game, Random(3)
    for index in rng.sample(range(len(steps) - 1), min(3, len(steps) - 1)):
        state = steps[index][2]
        seat = game.prompts(state)[0].seat
        seen = seen_by([event for step in steps[: index + 1] for event in step[3]], seat)
        other = subject.scramble(state, seat, rng)
        for computer in subject.computers.values():
            choice = computer(game.view(state, seat), seen, Random(index))
            assert choice in game.legal_moves(state, seat)
            assert choice == computer(game.view(other, seat), seen, Random(index))
            assert computer(game.view(state, seat), [], rng) in game.legal_moves(state, seat)
