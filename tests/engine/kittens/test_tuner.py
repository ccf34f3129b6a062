import tomllib

import pytest

from bench import tune_fitting as fitting
from bench import tune_kittens
from bench import tune_trials as trials
from engine.kittens.computers.weights import LAYERS, tuned_weights


def test_fitting_turns_to_the_move_that_won_and_only_where_it_did():
    always, risk = ("any", "skip", "always"), ("any", "skip", "risk")
    skipping_won = trials.Difference(0, -1, {always: 1, risk: 1})
    drawing_won = trials.Difference(0, 1, {always: -1})
    changes = fitting.fit([skipping_won, drawing_won] * 100, rules={"skip"})
    assert fitting.rescored(skipping_won, changes).score > 0
    assert fitting.rescored(drawing_won, changes).score > 0
    assert fitting.fit([skipping_won], rules={"attack"}) == {}


def test_trials_follow_from_the_seed_and_their_scores_from_the_weights():
    weights = tuned_weights()
    found = [each for seed in range(8) for each in trials.differences("classic", weights, seed)]
    classic = fitting.changes_between({}, weights["classic"])
    for each in found:
        assert fitting.rescored(each._replace(score=0), classic).score == pytest.approx(each.score)
    seed = found[0].seed
    assert trials.differences("classic", weights, seed) == [d for d in found if d.seed == seed]


@pytest.mark.parametrize("name", LAYERS)
def test_a_file_of_weights_is_written_as_it_was_read(name):
    assert tomllib.loads(tune_kittens.as_toml(tuned_weights()[name])) == tuned_weights()[name]


def test_weights_that_win_no_more_are_not_written(tmp_path, capsys):
    out = tmp_path / "zombie.toml"
    line = f"zombie --rounds 2 --games 2 --check 2 --jobs 2 --caution 1000 --out {out}"
    tune_kittens.main(line.split())
    assert ("kept the present weights" in capsys.readouterr().out, out.exists()) == (True, False)


def test_the_seeds_of_published_figures_are_refused(capsys):
    with pytest.raises(SystemExit):
        tune_kittens.main(["combos", "--seed", "999000"])
    assert "only the seeds from 0 to 999999" in capsys.readouterr().err
