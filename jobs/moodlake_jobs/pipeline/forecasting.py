"""Runs the forecast experiments, and makes the live forecasts."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime

import pandas as pd
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.models import forecasters
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import start_ray
from moodlake_jobs.settings.calendar import market_calendar
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.calendar import session_after
from moodlake_lakehouse.markets.features.forecasts import sector_stories, with_actuals, with_new
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.storage.store import conform
from moodlake_lakehouse.tables import gold, silver, supply_chain
from moodlake_lakehouse.tables.contract import Table
from moodlake_lakehouse.tables.forecasts import FEATURE_RANKING, FORECASTS, SCORES, VERDICTS
from moodlake_ml.files.parquet import read_folder
from moodlake_ml.forecast.catalog import BASELINE, LIVE, MIN_SESSIONS
from moodlake_ml.forecast.experiments import grid
from moodlake_ml.forecast.experiments.ranking import feature_ranking
from moodlake_ml.forecast.experiments.scoring import Result, score
from moodlake_ml.forecast.experiments.verdicts import verdicts
from moodlake_ml.forecast.live import ModelStore

_IS_LIVE = f"protocol = '{LIVE}'"


def run_experiments(context: StageContext) -> None:
    """Backtests every model, and publishes the forecasts, scores, verdicts and feature ranking."""
    settings = context.config.forecast
    results = {table: pd.DataFrame() for table in context.stage.writes}
    if histories := _histories(context, settings.models):
        results[FORECASTS], results[SCORES] = score(_run_grid(context, histories), histories)
        results[VERDICTS] = pd.DataFrame(verdicts(results[SCORES]))
        results[FEATURE_RANKING] = feature_ranking(list(histories.values()), gold.PAPER_FEATURES)
    tables = {table: _frame(context, table, rows) for table, rows in results.items()}
    context.publish(tables, where=f"NOT {_IS_LIVE}")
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
    start_ray(context.config, context.store.lake)
    from moodlake_ml.distributed.forecast import run_grid

    outputs = run_grid(
        runnable,
        histories,
        context.store.lake.root / "_fits",
        settings.data_parallel,
        lambda done, total: context.progress(done, total, "fits"),
    )
    results = list(zip(runnable, outputs, strict=True))
    results += [(c, missing[c.recipe.model]) for c in cells if c.recipe.model in missing]
    _report_failures(context, [(c.sector, c.recipe.model, result) for c, result in results])
    return results


def forecast_next_sessions(context: StageContext) -> None:
    """Adds forecasts from the latest session, and fills in the actual closes of earlier ones."""
    config, lake = context.config, context.store.lake
    names = list(dict.fromkeys([BASELINE, *config.forecast.live.models]))
    histories = _histories(context, names)
    plan, missing = forecasters.plan(config, names)
    version = int(lake.version(gold.SECTOR_FEATURES) or 0)
    model_store = ModelStore(lake.root / "_models", config.forecast.live.retrain_sessions, version)
    results: dict[tuple[str, str], Result] = {
        (sector, name): why for sector in histories for name, why in missing.items()
    }
    if histories:
        start_ray(context.config, context.store.lake)
        from moodlake_ml.distributed.forecast import run_live

        wanted = [(sector, name) for sector in histories for name in names if name not in missing]
        results |= run_live(wanted, histories, plan, model_store)
    _report_failures(context, [(*key, result) for key, result in results.items()])
    new = pd.DataFrame()
    if outputs := [result for result in results.values() if not isinstance(result, str)]:
        new = pd.concat(outputs).assign(made_at=datetime.now(UTC))
        calendar = market_calendar(config)
        ahead = zip(new["origin_date"], new["horizon"], strict=True)
        new["target_date"] = [session_after(calendar, *each) for each in ahead]
    record = with_new(context.read(FORECASTS).where(_IS_LIVE), _frame(context, FORECASTS, new))
    rows = with_actuals(record, context.read(PRICES), context.read(silver.UNIVERSE))
    context.publish({FORECASTS: rows}, where=_IS_LIVE)


def _histories(context: StageContext, models: Iterable[str]) -> dict[str, pd.DataFrame]:
    """Returns each sector's priced sessions. A few thousand rows each fit on the driver."""
    features, wanted = context.read(gold.SECTOR_FEATURES), context.config.forecast.sectors
    if "fingpt" in models:
        news = (ARTICLES, silver.MENTIONS, silver.UNIVERSE, supply_chain.EVENTS)
        stories = sector_stories(*map(context.read, news))
        features = features.join(stories, ["sector", "session_date"], "left")
    table = read_folder(context.store.stage(features)).sort_values(["sector", "session_date"])
    sectors = {sector.lower(): sector for sector in table["sector"].unique()}
    if unknown := [name for name in wanted if name.lower() not in sectors]:
        known = ", ".join(sectors.values())
        raise InputError(f"forecast.sectors: {unknown[0]} is not one of {known}.")
    histories = {
        sector: table[table["sector"] == sector].dropna(subset="close").reset_index(drop=True)
        for sector in [sectors[name.lower()] for name in wanted] or sectors.values()
    }
    if short := [sector for sector, history in histories.items() if len(history) < MIN_SESSIONS]:
        context.note(
            f"no forecast for {', '.join(short)}: a sector needs closes for {MIN_SESSIONS} "
            "sessions within the dates that the news covers."
        )
    return {sector: history for sector, history in histories.items() if sector not in short}


def _report_failures(context: StageContext, results: Iterable[tuple[str, str, Result]]) -> None:
    failed: dict[str, dict[str, str]] = defaultdict(dict)
    for sector, model, result in results:
        if isinstance(result, str):
            failed[model][sector] = result
    for model, reasons in failed.items():
        context.note(f"{model} failed for {', '.join(reasons)}. {next(iter(reasons.values()))}")
        context.unfinished = True


def _log_to_mlflow(context: StageContext, scores: pd.DataFrame) -> None:
    from moodlake_jobs.pipeline.mlflow_tracking import log_scores

    settings = context.config.forecast
    parameters = settings.model_dump(include={"folds", "seeds", "seed", "max_epochs"})
    parameters["data_version"] = context.store.lake.version(gold.SECTOR_FEATURES)
    try:
        log_scores(scores, settings.mlflow, parameters)
    except Exception as error:  # each MLflow store has its own errors; the lake has the scores
        context.note(f"the scores were not logged to forecast.mlflow.uri: {type(error).__name__}.")
        context.unfinished = True


def _frame(context: StageContext, table: Table, rows: pd.DataFrame) -> DataFrame:
    """Converts pandas rows to the table's schema, with null for any missing column."""
    if rows.empty:
        return context.store.frame(table, [])
    file = context.store.scratch() / "rows.parquet"
    file.write_bytes(rows.to_parquet(index=False, coerce_timestamps="us"))
    given = context.store.unstage(file)
    absent = {name: F.lit(None) for name in table.column_names if name not in given.columns}
    return conform(given.withColumns(absent), table)
