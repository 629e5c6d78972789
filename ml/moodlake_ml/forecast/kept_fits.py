"""Keeps each fit's forecasts, and the latest fold's models, so that a run does only what is new.

A fit's files are named by a hash of its recipe and of the sessions that it learned from. Each of
its forecasts carries a hash of the sessions up to its origin.
"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from io import BytesIO

import numpy as np
import pandas as pd
from upath import UPath

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.catalog import MODELS
from moodlake_ml.forecast.fitted import (
    Card,
    Fitted,
    fit,
    load_model,
    predict,
    require_an_answer,
    save_model,
)
from moodlake_ml.forecast.grid import REVISION, Cell
from moodlake_ml.forecast.history import Digests, digests
from moodlake_ml.forecast.tasks import Result, RunTasks, Task
from moodlake_ml.models.atomic import write_atomically
from moodlake_ml.models.keys import stable_key

# Parquet would take ten times as long to read, and a run reads every fit's forecasts.
FORECASTS, MODEL, CHECKPOINTS = ".npy", ".safetensors", ".checkpoints"
# In a fold with fewer origins, even a working chat model may have given no usable answer.
MIN_ORIGINS_TO_FAIL = 10


@dataclass(frozen=True)
class KeptFit:
    cell: Cell
    digests: Digests  # of the columns that it reads
    folder: UPath

    @cached_property
    def name(self) -> str:
        cell = self.cell
        key = (REVISION, cell.sector, cell.protocol, cell.recipe, int(self.digests[cell.first]))
        return stable_key(key, 24)

    @property
    def keeps_model(self) -> bool:
        """Whether new sessions will need its weights, which can take 200 MB."""
        is_latest_fold = self.cell.last + 2 == len(self.digests)
        return is_latest_fold and not MODELS[self.cell.recipe.model].zero_shot

    @property
    def file_names(self) -> list[str]:
        suffixes = [FORECASTS, CHECKPOINTS]
        if self.keeps_model:
            suffixes.append(MODEL)
        return [self.name + suffix for suffix in suffixes]

    def file(self, suffix: str) -> UPath:
        return self.folder / (self.name + suffix)

    def valid_forecasts(self, content: bytes) -> pd.DataFrame | None:
        """Returns the kept forecasts that can be used again, if any."""
        try:
            kept = np.load(BytesIO(content))
        except (EOFError, ValueError):  # missing or damaged
            return None
        current = self.digests[self.cell.origins]
        if MODELS[self.cell.recipe.model].heavy:
            return pd.DataFrame(kept[np.isin(kept["digest"], current)])
        # A light model repeats its whole fold, as a batch's size changes the last digits.
        is_current = np.array_equal(kept["digest"], current.repeat(len(self.cell.recipe.horizons)))
        return pd.DataFrame(kept) if is_current else None

    def forecast(
        self, kept: pd.DataFrame | None, due: bool, history: pd.DataFrame, workers: WorkerGroup
    ) -> pd.DataFrame:
        """Returns the cell's forecasts, making those that `kept` lacks. If `due`, it fits first."""
        cell, origins = self.cell, self.cell.origins
        fitted = self._fit(history, workers) if due else self._load()
        if kept is not None:  # an unanswered origin is asked again: the endpoint may have been down
            kept = kept[~kept["origin"].isin(kept["origin"][kept["predicted"].isna()])]
            origins = np.setdiff1d(origins, kept["origin"])
        made = predict(fitted, history, origins)
        made["parameters"], made["digest"] = fitted.parameters, self.digests[made["origin"]]
        if kept is not None:
            made = pd.concat([kept, made]).sort_values("origin", kind="stable", ignore_index=True)
        if len(cell.origins) >= MIN_ORIGINS_TO_FAIL:
            require_an_answer(made, cell.recipe)
        if workers.rank == 0:
            np.save(content := BytesIO(), made.to_records(index=False))
            write_atomically(self.file(FORECASTS), content.getvalue())
        return made

    def _fit(self, history: pd.DataFrame, workers: WorkerGroup) -> Fitted:
        known = history[: self.cell.first + 1]
        fitted = fit(self.cell.recipe, known, workers)
        if self.keeps_model and workers.rank == 0:
            last_day = known["session_date"].iloc[-1]
            card = Card(sector=self.cell.sector, trained_through=last_day, recipes=[fitted.recipe])
            save_model(self.file(MODEL), card, [fitted.state])
        return fitted

    def _load(self) -> Fitted:
        if MODELS[self.cell.recipe.model].zero_shot:
            return Fitted(self.cell.recipe, {})
        _, (fitted,) = load_model(self.file(MODEL))
        return fitted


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
    fetched = folder.fs.cat(paths) if paths else {}
    contents = {path.rpartition("/")[2]: content for path, content in fetched.items()}
    digests_of = cache(lambda sector, features: digests(histories[sector], features))
    fits = [KeptFit(cell, digests_of(cell.sector, cell.recipe.features), folder) for cell in cells]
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
        sessions_to_learn = cell.first + 1 if due else 0
        tasks[number] = Task(model, history, work, sessions_to_learn, checkpoints)
    results |= zip(tasks, run(list(tasks.values())), strict=True)
    for name in existing.keys() - {name for each in fits for name in each.file_names}:
        with suppress(FileNotFoundError):  # a finished fit deletes its own checkpoints
            folder.fs.rm(existing[name].path, recursive=True)
    return [results[number] for number in range(len(fits))]
