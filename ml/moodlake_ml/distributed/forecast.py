"""Runs the forecasters on Ray, one task per fit. A failed fit does not stop the others."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import pandas as pd
import ray
from ray.exceptions import RayError
from upath import UPath

from moodlake_ml.distributed.data_parallel import TrainWorker, run_data_parallel
from moodlake_ml.distributed.tasks import as_completed
from moodlake_ml.files.atomic import write_atomically
from moodlake_ml.files.parquet import read_file
from moodlake_ml.forecast.catalog import MODELS
from moodlake_ml.forecast.experiments.grid import Cell, result_file, run_cell
from moodlake_ml.forecast.experiments.scoring import Result
from moodlake_ml.forecast.live import ModelStore, live_forecast
from moodlake_ml.forecast.plan import Plan
from moodlake_ml.models.checkpoints import ModelError

Histories = Mapping[str, pd.DataFrame]
Progress = Callable[[int, int], None]


def run_grid(
    cells: Sequence[Cell],
    histories: Histories,
    folder: UPath,
    data_parallel: Collection[str],
    progress: Progress,
) -> list[Result]:
    """Returns each cell's result. Finished fits are saved in `folder`, so a run can resume."""
    existing = {path.name: path for path in folder.glob("*")}
    files = [result_file(folder, cell, histories[cell.sector]) for cell in cells]
    pending = {
        file: cell for file, cell in zip(files, cells, strict=True) if file.name not in existing
    }
    failures: dict[UPath, Any] = {}
    parallel = {file: cell for file, cell in pending.items() if cell.recipe.model in data_parallel}
    # Ray Train waits for all its CPUs at once, so it goes before any task holds one.
    for done, (file, cell) in enumerate(parallel.items(), 1):
        failures[file] = _fit_data_parallel(cell, histories[cell.sector], file)
        progress(done, len(pending))
    stored = {sector: ray.put(history) for sector, history in histories.items()}
    tasks = {
        file: _start(cell.recipe.model, _fit, cell, stored[cell.sector], file)
        for file, cell in pending.items()
        if file not in parallel
    }
    failures |= _gather(tasks, lambda done, _: progress(len(parallel) + done, len(pending)))
    wanted = {file.stem for file in files}
    for old in (path for name, path in existing.items() if name.partition(".")[0] not in wanted):
        old.fs.rm(old.path, recursive=True)
    return [failures.get(file) or read_file(file) for file in files]


def run_live(
    wanted: Sequence[tuple[str, str]], histories: Histories, plan: Plan, model_store: ModelStore
) -> dict[tuple[str, str], Result]:
    """Returns the live forecasts, by sector and model."""
    tasks = {
        (sector, name): _start(name, live_forecast, name, histories[sector], plan, model_store)
        for sector, name in wanted
    }
    return _gather(tasks, lambda *_: None)


def _fit(cell: Cell, history: pd.DataFrame, file: UPath) -> None:
    write_atomically(file, run_cell(cell, history).to_parquet(index=False))


def _fit_on_worker(worker: TrainWorker, cell: Cell, history: pd.DataFrame, file: UPath) -> None:
    forecasts = run_cell(cell, history, worker)
    if worker.rank == 0:
        write_atomically(file, forecasts.to_parquet(index=False))


def _fit_data_parallel(cell: Cell, history: pd.DataFrame, file: UPath) -> str | None:
    checkpoints = file.with_suffix(".checkpoints")
    try:
        run_data_parallel(
            _fit_on_worker, (cell, history, file), checkpoints, _gpus(cell.recipe.model) > 0
        )
    except Exception as error:  # Ray Train's errors share no narrower base
        return _error_message(next(iter(getattr(error, "worker_failures", {}).values()), error))
    checkpoints.fs.rm(checkpoints.path, recursive=True)
    return None


def _gpus(model: str) -> int:
    return int(MODELS[model].heavy and ray.cluster_resources().get("GPU", 0) > 0)


@ray.remote(max_calls=0)  # a worker keeps its loaded model for the next fit
def _call(function: Callable[..., Any], *arguments: Any) -> Any:
    return function(*arguments)


def _start(model: str, function: Callable[..., Any], *arguments: Any) -> Any:
    return _call.options(num_gpus=_gpus(model)).remote(function, *arguments)


def _gather(tasks: Mapping[Any, Any], progress: Progress) -> dict[Any, Any]:
    """Returns each task's result, or its error message."""
    results: dict[Any, Any] = {}
    keys = {task: key for key, task in tasks.items()}
    for task in as_completed(keys):
        try:
            results[keys[task]] = ray.get(task)
        except RayError as error:
            results[keys[task]] = _error_message(getattr(error, "cause", None) or error)
        progress(len(results), len(tasks))
    return {key: results[key] for key in tasks}


def _error_message(error: BaseException) -> str:
    kind = "" if isinstance(error, ModelError) else f"{type(error).__name__}: "
    return kind + " ".join(str(error).split())[:400]
