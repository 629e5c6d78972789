"""Runs the part of a grid that earlier runs have not kept."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial

import pandas as pd
from upath import UPath

from moodlake_ml.forecast.catalog import MODELS
from moodlake_ml.forecast.experiments.grid import Cell
from moodlake_ml.forecast.experiments.kept_fits import CHECKPOINTS, FORECASTS, MODEL, KeptFit
from moodlake_ml.forecast.history import digests
from moodlake_ml.forecast.tasks import Result, RunTasks, Task


def run_grid(
    cells: Sequence[Cell],
    histories: Mapping[str, pd.DataFrame],
    folder: UPath,
    run: RunTasks,
    data_parallel: Collection[str] = (),
) -> list[Result]:
    """Returns each cell's result, giving `run` what `folder` lacks. Stale files are deleted."""
    existing = {path.name: path for path in folder.glob("*")}
    paths = [path.path for name, path in existing.items() if name.endswith(FORECASTS)]
    # One call, since an object store then fetches them concurrently.
    contents = {p.rpartition("/")[2]: c for p, c in (folder.fs.cat(paths) if paths else {}).items()}
    seen = cache(lambda sector, features: digests(histories[sector], features))
    fits = [KeptFit(cell, seen(cell.sector, cell.recipe.features), folder) for cell in cells]
    results: dict[int, Result] = {}
    tasks: dict[int, Task] = {}
    for number, each in enumerate(fits):
        cell, model = each.cell, each.cell.recipe.model
        kept = each.valid_forecasts(contents.get(each.name + FORECASTS, b""))
        if kept is not None and len(kept) == len(cell.origins) * len(cell.recipe.horizons):
            results[number] = kept
            continue
        due = not (MODELS[model].zero_shot or each.name + MODEL in existing)
        checkpoints = each.file(CHECKPOINTS) if due and model in data_parallel else None
        work = partial(each.forecast, kept, due)
        history = histories[cell.sector]
        tasks[number] = Task(model, history, work, due * (cell.first + 1), checkpoints)
    results |= zip(tasks, run(list(tasks.values())), strict=True)
    for name in existing.keys() - {name for each in fits for name in each.file_names}:
        with suppress(FileNotFoundError):  # a finished fit deletes its own checkpoints
            folder.fs.rm(existing[name].path, recursive=True)
    return [results[number] for number in range(len(fits))]
