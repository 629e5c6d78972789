"""Keeps each fit's forecasts, and the latest fold's models, so that a run does only what is new.

A fit's files are named by a hash of its recipe and of the sessions that it learned from. Each of
its forecasts carries a hash of the sessions up to its origin.
"""

from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

import numpy as np
import pandas as pd
from upath import UPath

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.catalog import MODELS
from moodlake_ml.forecast.experiments.grid import REVISION, Cell
from moodlake_ml.forecast.fitted import Fitted, fit, predict, require_an_answer
from moodlake_ml.forecast.history import Digests
from moodlake_ml.forecast.saved import Card, load_model, save_model
from moodlake_ml.models.atomic import write_atomically
from moodlake_ml.models.keys import stable_key

# Parquet would take ten times as long to read, and a run reads every fit's forecasts.
FORECASTS, MODEL, CHECKPOINTS = ".npy", ".safetensors", ".checkpoints"
# A fold that has just begun may have no answer yet from a chat model that works.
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
        return [self.name + each for each in (FORECASTS, CHECKPOINTS, *[MODEL] * self.keeps_model)]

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
        return load_model(self.file(MODEL))[1][0]
