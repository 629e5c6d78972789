from functools import partial

import pandas as pd
import pytest
from forecast_fixtures import fit_afresh, plan, simulate

from moodlake_ml.distributed.ray_executor import RayExecutor
from moodlake_ml.forecast import grid
from moodlake_ml.forecast.fitted import fit
from moodlake_ml.forecast.history import digests
from moodlake_ml.forecast.kept_fits import CHECKPOINTS, KeptFit, run_grid
from moodlake_ml.forecast.tasks import run_tasks

HISTORY = simulate(effect=0.01)


def run(cells, folder, history=HISTORY, data_parallel=()):
    on_ray = partial(run_tasks, executor=RayExecutor(), progress=lambda *_: None)
    return run_grid(cells, {"Sector 0": history}, folder, on_ray, data_parallel)


def test_ray_gives_exactly_what_this_process_does(ray_folder):
    cells = grid.cells(HISTORY, "walk-forward", ["ridge", "tcn_kbest", "finbert_lstm"], plan())
    on_ray, here = pd.concat(run(cells, ray_folder)), pd.concat(fit_afresh(cells, HISTORY))
    pd.testing.assert_frame_equal(on_ray, here, check_exact=True)


def test_a_failed_fit_stops_no_other(ray_folder):
    cells = grid.cells(HISTORY, "walk-forward", ["ridge"], plan(folds=1))
    texts = HISTORY.assign(signal=[["text"]] * len(HISTORY))
    failed = [isinstance(result, str) for result in run(cells, ray_folder, texts)]
    assert failed == [cell.recipe.features == ("signal",) for cell in cells]


def test_a_data_parallel_fit_resumes_from_its_checkpoint_and_equals_a_plain_one(ray_folder):
    (cell,) = [
        cell
        for cell in grid.cells(HISTORY, "walk-forward", ["tcn"], plan(folds=1, max_epochs=4))
        if cell.recipe.features == ("signal",)
    ]
    history = HISTORY
    checkpoints = KeptFit(cell, digests(history, ["signal"]), ray_folder).file(CHECKPOINTS)

    def interrupted(worker, stop_at):
        save, epochs = worker.checkpoint, []

        def checkpoint(progress):
            epochs.append(progress["epoch"])
            if progress["epoch"] == stop_at:
                raise RuntimeError(f"stopped after running {epochs}")
            save(progress)

        worker.checkpoint = checkpoint
        fit(cell.recipe, history[: cell.first + 1], worker)

    with pytest.raises(Exception, match=r"stopped after running \[0, 1, 2\]"):
        RayExecutor().run_data_parallel(interrupted, 2, checkpoints=checkpoints)
    with pytest.raises(Exception, match=r"stopped after running \[2, 3\]"):
        RayExecutor().run_data_parallel(interrupted, 3, checkpoints=checkpoints)
    (resumed,) = run([cell], ray_folder, data_parallel=["tcn"])
    pd.testing.assert_frame_equal(resumed, fit_afresh([cell], history)[0], rtol=1e-4)
    assert not checkpoints.exists()
