import pandas as pd
import pytest
from forecast_fixtures import plan, simulate

from moodlake_ml.distributed.data_parallel import run_data_parallel
from moodlake_ml.distributed.forecast import run_grid
from moodlake_ml.forecast.experiments import grid

HISTORY = simulate(effect=0.01)


def run(cells, folder, history=HISTORY, data_parallel=()):
    totals = [0]
    made = run_grid(
        cells, {"Sector 0": history}, folder, data_parallel, lambda _, n: totals.append(n)
    )
    return made, totals[-1]


def test_the_grid_resumes_and_redoes_only_what_changed(ray_folder):
    cells = grid.cells(HISTORY, "walk-forward", ["ridge"], plan())
    first, fitted = run(cells, ray_folder)
    assert fitted == len(cells) == 8
    next(ray_folder.iterdir()).unlink()
    second, fitted = run(cells, ray_folder)
    assert fitted == 1
    pd.testing.assert_frame_equal(pd.concat(first), pd.concat(second))
    restated = HISTORY.copy()
    restated.loc[190, "signal"] = 9
    assert run(cells, ray_folder, restated)[1] == 1
    assert len(list(ray_folder.iterdir())) == 8


def test_a_data_parallel_fit_resumes_from_its_checkpoint_and_equals_a_plain_one(ray_folder):
    (cell,) = [
        cell
        for cell in grid.cells(HISTORY, "walk-forward", ["tcn"], plan(folds=1, max_epochs=4))
        if cell.recipe.features == ("signal",)
    ]
    history, checkpoints = (
        HISTORY,
        grid.result_file(ray_folder, cell, HISTORY).with_suffix(".checkpoints"),
    )

    def interrupted(worker, stop_at):
        save, epochs = worker.checkpoint, []

        def checkpoint(progress):
            epochs.append(progress["epoch"])
            if progress["epoch"] == stop_at:
                raise RuntimeError(f"stopped after running {epochs}")
            save(progress)

        worker.checkpoint = checkpoint
        grid.run_cell(cell, history, worker)

    with pytest.raises(Exception, match=r"stopped after running \[0, 1, 2\]"):
        run_data_parallel(interrupted, [2], checkpoints)
    with pytest.raises(Exception, match=r"stopped after running \[2, 3\]"):
        run_data_parallel(interrupted, [3], checkpoints)
    (resumed,), _ = run([cell], ray_folder, data_parallel=["tcn"])
    pd.testing.assert_frame_equal(resumed, grid.run_cell(cell, history), rtol=1e-4)
    assert not checkpoints.exists()
