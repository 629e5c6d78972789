"""Backtests every model, and publishes the forecasts, scores, verdicts and feature ranking."""

import logging
import math
import os
import time
from collections.abc import Mapping
from functools import partial
from typing import Any

import pandas as pd

from moodlake_jobs.markets.forecast import models as forecasters
from moodlake_jobs.markets.forecast.steps import (
    IS_LIVE,
    as_frame,
    read_histories,
    report_failures,
    run_forecasters,
)
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.settings.markets import Mlflow
from moodlake_lakehouse.markets.forecast import FEATURE_RANKING, FORECASTS, SCORES, VERDICTS
from moodlake_lakehouse.markets.sectors import FEATURES, PAPER_FEATURES, SECTOR_FEATURES
from moodlake_lakehouse.storage.incremental import Where
from moodlake_ml.forecast import grid
from moodlake_ml.forecast.kept_fits import run_grid
from moodlake_ml.forecast.scoring import EXPERIMENT, feature_ranking, score
from moodlake_ml.forecast.tasks import Result
from moodlake_ml.forecast.verdicts import verdicts


def run_experiments(context: StageContext) -> None:
    settings = context.config.forecast
    results = {table: pd.DataFrame() for table in context.stage.writes}
    if histories := read_histories(context, settings.models, FEATURES, with_graphs=True):
        results[FORECASTS], results[SCORES] = score(_run_grid(context, histories), histories)
        results[VERDICTS] = pd.DataFrame(verdicts(results[SCORES]))
        results[FEATURE_RANKING] = feature_ranking(list(histories.values()), PAPER_FEATURES)
    tables = {table: as_frame(context, table, rows) for table, rows in results.items()}
    context.publish(tables, replacing={FORECASTS: Where(f"NOT {IS_LIVE}")})
    if histories and settings.mlflow.uri:
        _log_to_mlflow(context, results[SCORES])


def _run_grid(
    context: StageContext, histories: dict[str, pd.DataFrame]
) -> list[tuple[grid.Cell, Result]]:
    settings = context.config.forecast
    plan, missing = forecasters.plan(context.config, settings.models)
    cells = [
        cell
        for history in histories.values()
        for protocol in settings.protocols
        for cell in grid.cells(history, protocol, settings.models, plan)
    ]
    runnable = [cell for cell in cells if cell.recipe.model not in missing]
    folder, run = context.store.lake.root / "_fits", partial(run_forecasters, context)
    outputs = run_grid(runnable, histories, folder, run, settings.data_parallel)
    results = list(zip(runnable, outputs, strict=True))
    results += [(c, missing[c.recipe.model]) for c in cells if c.recipe.model in missing]
    report_failures(context, [(c.sector, c.recipe.model, result) for c, result in results])
    return results


def _log_to_mlflow(context: StageContext, scores: pd.DataFrame) -> None:
    settings = context.config.forecast
    parameters = settings.model_dump(include={"folds", "seeds", "seed", "max_epochs"})
    parameters["data_version"] = context.store.lake.version(SECTOR_FEATURES)
    try:
        log_scores(scores, settings.mlflow, parameters)
    except Exception as error:  # each MLflow store has its own errors; the lake has the scores
        context.note(f"the scores were not logged to forecast.mlflow.uri: {type(error).__name__}.")
        context.unfinished = True


def log_scores(scores: pd.DataFrame, settings: Mlflow, parameters: Mapping[str, Any]) -> None:
    """Logs the scores to MLflow, as one run for each row."""
    os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
    os.environ.setdefault("MLFLOW_SUPPRESS_PRINTING_URL_TO_STDOUT", "true")
    from mlflow import MlflowClient
    from mlflow.entities import Metric, Param

    logging.getLogger("mlflow").setLevel(logging.ERROR)
    client: Any = MlflowClient(settings.uri)
    known = client.get_experiment_by_name(settings.experiment)
    experiment = known.experiment_id if known else client.create_experiment(settings.experiment)
    now = int(time.time() * 1000)
    for row in scores.to_dict("records"):
        names = {name: row.pop(name) for name in EXPERIMENT}
        error = row.pop("error")
        run = client.create_run(
            experiment,
            run_name=" ".join(map(str, names.values())),
            tags={"error": error} if error else {},
        ).info.run_id
        client.log_batch(
            run,
            [Metric(str(name), v, now, 0) for name, v in row.items() if not math.isnan(v)],
            [Param(name, str(value)) for name, value in {**parameters, **names}.items()],
        )
        client.set_terminated(run, "FAILED" if error else "FINISHED")
