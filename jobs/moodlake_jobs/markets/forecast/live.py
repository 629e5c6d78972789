"""Adds forecasts from the latest session, and fills in the actual closes of earlier ones."""

from datetime import date, timedelta
from functools import cache, partial

import pandas as pd

from moodlake_jobs.markets.forecast import models as forecasters
from moodlake_jobs.markets.forecast.steps import (
    IS_LIVE,
    as_frame,
    read_funds,
    read_histories,
    report_failures,
    run_forecasters,
)
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.calendar import exchange, session_after
from moodlake_lakehouse.markets.forecast import FORECASTS
from moodlake_lakehouse.markets.prices import SPLIT
from moodlake_lakehouse.markets.sectors import FEATURES, SECTOR_FEATURES
from moodlake_lakehouse.storage.incremental import Where
from moodlake_ml.forecast.catalog import BASELINE
from moodlake_ml.forecast.live import ModelStore, new_forecasts, with_actuals, with_new


def forecast_next_sessions(context: StageContext) -> None:
    config, lake = context.config, context.store.lake
    names = list(dict.fromkeys([BASELINE, *config.forecast.live.models]))
    plan, missing = forecasters.plan(config, names)
    used = {feature for name in names for feature in plan.recipes(name)[0].features}
    histories = read_histories(context, names, [name for name in FEATURES if name in used])
    version = int(lake.version(SECTOR_FEATURES) or 0)
    models = ModelStore(lake.root, plan, config.forecast.live.retrain_sessions, version)
    recorded = lake.query(FORECASTS, f"SELECT * FROM t WHERE {IS_LIVE}")
    record = pd.DataFrame(recorded, columns=list(FORECASTS.column_names))
    runnable = [name for name in names if name not in missing]
    results = new_forecasts(record, histories, runnable, models, partial(run_forecasters, context))
    results |= {(sector, name): why for sector in histories for name, why in missing.items()}
    report_failures(context, [(*key, result) for key, result in results.items()])
    new = [made for made in results.values() if not isinstance(made, str)]
    dated = _with_targets(with_new(record, new), config)
    funds = read_funds(lake).dropna(subset="close").to_dict("records")
    closes = {(row["sector"], row["session_date"]): row["close"] for row in funds}
    splits = [(row["sector"], row["session_date"]) for row in funds if row["reason"] == SPLIT]
    rows = with_actuals(dated, closes, splits, models.trained_closes)
    context.publish({FORECASTS: as_frame(context, FORECASTS, rows)}, {FORECASTS: Where(IS_LIVE)})


def _with_targets(record: pd.DataFrame, config: Config) -> pd.DataFrame:
    """Dates the earlier forecasts again too, as the calendar may since have learned a holiday."""
    first = min(record["origin_date"], default=date.today())
    calendar = exchange(config.market.calendar, first, ahead=timedelta(days=120))
    target_of = cache(partial(session_after, calendar))
    targets = list(map(target_of, record["origin_date"], record["horizon"]))
    actual = record["actual"].where(record["target_date"] == targets)
    return record.assign(target_date=targets, actual=actual)
