"""Logs the forecast scores to MLflow, as one run for each row."""

import logging
import math
import os
import time
from collections.abc import Mapping
from typing import Any

import pandas as pd

from moodlake_jobs.settings.markets import Mlflow
from moodlake_ml.forecast.experiments.scoring import EXPERIMENT


def log_scores(scores: pd.DataFrame, settings: Mlflow, parameters: Mapping[str, Any]) -> None:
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
