from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from forecast_fixtures import NEWS, in_process, plan, simulate
from review_fixtures import chat_response
from upath import UPath

from moodlake_ml.forecast import grid
from moodlake_ml.forecast.contract import Source
from moodlake_ml.forecast.history import digests, rounded
from moodlake_ml.forecast.kept_fits import run_grid
from moodlake_ml.forecast.tasks import Task, network_sessions, only_ray_can_run

HISTORY = simulate(effect=0.01)  # its folds' first origins are 127, 149 and 171
PLAN = plan(folds=3, max_epochs=1)


def run(folder, history, models=("ridge",), protocol="walk-forward", plan=PLAN):
    """Returns the forecasts, and how many sessions each task learned from."""
    learned = []

    def counting(tasks):
        learned.extend(task.sessions_to_learn for task in tasks)
        return in_process(tasks)

    cells = grid.cells(history, protocol, models, plan)
    return pd.concat(run_grid(cells, {"Sector 0": history}, UPath(folder), counting)), learned


def names(folder):
    return sorted(file.name for file in folder.iterdir())


@pytest.mark.parametrize("protocol", ["walk-forward", "paper"])
def test_day_by_day_fits_only_when_a_month_begins_and_equals_a_first_load(protocol, tmp_path):
    models, fitted_on = ["drift", "ridge", "tcn_kbest"], []
    for sessions in range(171, 177):
        daily, learned = run(tmp_path / "daily", HISTORY[:sessions], models, protocol)
        if any(learned):
            fitted_on.append(sessions)
    assert set(fitted_on) <= {171, 173}
    at_once, _ = run(tmp_path / "at_once", HISTORY[:176], models, protocol)
    pd.testing.assert_frame_equal(daily, at_once, check_exact=True)
    assert names(tmp_path / "daily") == names(tmp_path / "at_once")


@pytest.mark.parametrize(
    ("session", "column", "learned"),
    [
        (199, "close", []),  # no forecast is made from the last session
        (190, "signal", [0]),
        (171, "signal", [172]),
        (160, "signal", [150, 172]),
        (160, "close", [150, 172] * 5),
        (5, "signal", [128, 150, 172]),
        (5, "finance_sentiment", []),
    ],
)
def test_a_correction_redoes_only_what_read_it(session, column, learned, tmp_path):
    wrong = HISTORY.copy()
    wrong.loc[session, column] += 0.001
    run(tmp_path / "corrected", wrong)
    corrected, redone = run(tmp_path / "corrected", HISTORY)
    assert redone == learned
    pd.testing.assert_frame_equal(corrected, run(tmp_path / "right", HISTORY)[0], check_exact=True)
    assert names(tmp_path / "corrected") == names(tmp_path / "right")


def test_a_lost_or_damaged_file_is_made_again_and_a_stale_one_is_deleted(tmp_path):
    first, _ = run(tmp_path, HISTORY)
    kept = names(tmp_path)
    assert sum(name.endswith(".safetensors") for name in kept) == 5  # the latest fold's
    lost, damaged, *_ = tmp_path.glob("*.npy")
    lost.unlink()
    damaged.write_bytes(damaged.read_bytes()[:-9])
    (tmp_path / "stale.parquet").touch()
    second, learned = run(tmp_path, HISTORY)
    assert (len(learned), names(tmp_path)) == (2, kept)
    pd.testing.assert_frame_equal(first, second)


def test_the_order_of_a_sum_changes_no_digest():
    rng = np.random.default_rng(0)
    scores = rng.uniform(-1, 1, (len(HISTORY), len(NEWS), 16)).round(4)  # their means tie often
    means = [pd.DataFrame(rng.permuted(scores, axis=2).mean(axis=2), columns=NEWS) for _ in "ab"]
    raw, stable = (
        [digests(HISTORY.assign(**prepare(each)), NEWS)[-1] for each in means]
        for prepare in (pd.DataFrame, rounded)
    )
    assert raw[0] != raw[1]
    assert stable[0] == stable[1]


def test_a_chat_model_is_asked_only_about_new_and_unanswered_sessions(endpoint, tmp_path):
    url = endpoint.settings[0].removeprefix("llm.url=")
    connection = {"url": url, "key_variable": "NO_KEY", "concurrency": 1, "timeout": 30, "tries": 1}
    sources = {"fingpt": Source(endpoint={"model": "fingpt", **connection})}
    texts = HISTORY.assign(headlines=[["A story"]] * len(HISTORY), events=None)
    cell = grid.cells(texts, "walk-forward", ["fingpt"], replace(PLAN, sources=sources))[5]

    def moves(sessions, *answers):
        endpoint.script = [(200, chat_response(answer), {}) for answer in answers]
        cells, histories = [replace(cell, last=sessions - 2)], {"Sector 0": texts[:sessions]}
        (made,) = run_grid(cells, histories, UPath(tmp_path), in_process)
        return (made.predicted / texts.close.to_numpy()[made.origin]).tolist()

    up, down = "Prediction: Up by 0-1%", "Prediction: Down by 0-1%"
    assert moves(174, "Who knows", up, "No idea") == pytest.approx([np.nan, 1.005], nan_ok=True)
    assert moves(175, down, down) == pytest.approx([0.995, 1.005, 0.995])
    assert len(endpoint.seen) == 5


def test_ray_is_wanted_only_for_much_work_or_a_large_model(tmp_path):
    def tasks(count, model, sessions, checkpoints=None):
        return [Task(model, HISTORY, print, sessions, checkpoints)] * count

    light = tasks(300, "tcn", 0) + tasks(300, "ridge", 600) + tasks(3, "tcn", 600)
    assert network_sessions(light) == 1800
    assert not only_ray_can_run(light)
    assert only_ray_can_run(tasks(1, "chronos2", 0))
    assert only_ray_can_run(tasks(1, "tcn", 600, UPath(tmp_path)))
