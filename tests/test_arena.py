from argparse import ArgumentParser

import pytest

from bot import arena
from bot.arena.match import Match, play
from bot.arena.report import percentile, wilson_interval
from bot.games import GAMES
from engine.game import Move, random_computer

ROLE_GAMES = [key for key, each in GAMES.items() if each.game.role]


def run(line):
    parser = ArgumentParser()
    arena.add_arguments(parser)
    return arena.run(parser.parse_args(line.split()))


def rows(capsys):
    """The printed matches without their times."""
    lines = capsys.readouterr().out.splitlines()
    return [line.split()[:-2] for line in lines if "%" in line and "interval" not in line]


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=1e-4)


def test_percentiles_go_by_nearest_rank():
    values = list(range(200, 0, -1))
    assert [percentile(values, 50), percentile(values, 99), percentile([], 99)] == [100, 198, 0]


def test_the_tested_player_takes_every_seat_in_turn():
    match = Match("any", 3, "P", "o")
    assert ["".join(match.line_up(seed)) for seed in range(4)] == ["Poo", "oPo", "ooP", "Poo"]


def test_a_mix_of_opponents_rotates_through_the_seats():
    match = Match("any", 4, "P", "a+b+c")
    assert ["".join(match.line_up(seed)) for seed in (0, 4, 8)] == ["Pbca", "Pcab", "Pabc"]


@pytest.mark.parametrize(
    ("side", "has_own_mates", "volunteer", "line_up"),
    [("in", True, 2, "ooP"), ("out", True, 0, "oPP"), ("out", False, 0, "ooP")],
)
def test_a_role_and_the_team_outside_it_are_seated(side, has_own_mates, volunteer, line_up):
    match = Match("any", 3, "P", "o", side=side, has_own_mates=has_own_mates)
    assert (match.volunteers(2), "".join(match.line_up(2))) == ((volunteer,), line_up)


@pytest.mark.parametrize("key", ROLE_GAMES)
def test_a_teams_win_counts_in_full(key):
    each, match = GAMES[key], Match(key, 4, "sensible", "random", side="out")
    assert max(play(each.game, each.computers, match, seed).win for seed in range(4)) == 1


def test_a_computer_gets_only_what_its_seat_saw():
    secrets = []

    def spy(view, events, rng):
        secrets.extend((view.seat, event.audience) for event in events if event.audience)
        return random_computer(view, events, rng)

    play(GAMES["kittens"].game, {"spy": spy}, Match("kittens", 3, "spy", "spy"), seed=1)
    assert {seat for seat, _ in secrets} == {0, 1, 2}
    assert all(seat in audience for seat, audience in secrets)


def test_an_illegal_move_stops_the_match():
    computers = {"cheat": lambda *_: Move.of("win"), "random": random_computer}
    with pytest.raises(RuntimeError, match="cheat chose the illegal move win with seed 5"):
        play(GAMES["kittens"].game, computers, Match("kittens", 2, "cheat", "random"), seed=5)


def test_wins_do_not_depend_on_the_number_of_processes(capsys):
    line = "--game kittens --players 3 --player easy --opponents random easy --games 12 --jobs"
    assert run(f"{line} 1") == 0
    alone = rows(capsys)
    assert run(f"{line} 2") == 0
    assert rows(capsys) == alone
    assert [row[:4] for row in alone] == [["easy", name, "-", "12"] for name in ("random", "easy")]


def test_without_a_game_every_game_and_side_is_played(capsys):
    assert run("--games 1 --jobs 1") == 0
    assert len(rows(capsys)) == len(GAMES) + len(ROLE_GAMES)


def test_a_forced_option_is_turned_on_and_shown(capsys):
    assert run("--game kittens --players 6 --games 1 --jobs 1 --seed 7") == 0
    assert capsys.readouterr().out.startswith("kittens, 6 players, party; seeds 7 to 7\n")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--game chess", "there is no game 'chess'; choose from kittens"),
        ("--game kittens --players 11", "kittens takes 2 to 10 players"),
        ("--game kittens --player best", "kittens has no computer 'best'; choose from random"),
        ("--game kittens --opponents easy nobody", "kittens has no computer 'nobody'"),
        ("--game kittens --opponents easy+nobody", "kittens has no computer 'nobody'"),
        ("--game kittens --options fog", "kittens has no option 'fog'; choose from combos"),
        ("--game kittens --options zombie imploding", "takes only one of imploding, zombie"),
        ("--game kittens --role in", "kittens has no role"),
        ("--games 0", "--games must be at least 1"),
        ("--jobs 0", "--jobs must be at least 1"),
        ("--seed -1", "--seed must be at least 0"),
    ],
)
def test_a_bad_flag_gets_one_line_and_no_games(capsys, line, complaint):
    assert run(line) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert complaint in err
