"""Adds forecasts from the latest session, and fills in the actual closes of earlier ones."""

from functools import partial

import pandas as pd

from moodlake_jobs.models import forecasters
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.forecasting.tables import IS_LIVE, as_frame, read_closes, read_histories
from moodlake_jobs.pipeline.forecasting.tasks import report_failures, run_tasks
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.calendar import market_calendar
from moodlake_lakehouse.markets.calendar import session_after
from moodlake_lakehouse.tables import gold
from moodlake_lakehouse.tables.forecasts import FORECASTS
from moodlake_ml.forecast.catalog import BASELINE
from moodlake_ml.forecast.live.actuals import with_actuals
from moodlake_ml.forecast.live.models import ModelStore
from moodlake_ml.forecast.live.record import new_forecasts, with_new


def forecast_next_sessions(context: StageContext) -> None:
    config, lake = context.config, context.store.lake
    names = list(dict.fromkeys([BASELINE, *config.forecast.live.models]))
    plan, missing = forecasters.plan(config, names)
    used = {feature for name in names for feature in plan.recipes(name)[0].features}
    histories = read_histories(context, names, [name for name in gold.FEATURES if name in used])
    version = int(lake.version(gold.SECTOR_FEATURES) or 0)
    models = ModelStore(lake.root, plan, config.forecast.live.retrain_sessions, version)
    recorded = lake.query(FORECASTS, f"SELECT * FROM t WHERE {IS_LIVE}")
    record = pd.DataFrame(recorded, columns=list(FORECASTS.column_names))
    runnable = [name for name in names if name not in missing]
    results = new_forecasts(record, histories, runnable, models, partial(run_tasks, context))
    results |= {(sector, name): why for sector in histories for name, why in missing.items()}
    report_failures(context, [(*key, result) for key, result in results.items()])
    new = [_with_targets(made, config) for made in results.values() if not isinstance(made, str)]
    rows = with_actuals(with_new(record, new), read_closes(lake), models.trained_closes)
    context.publish({FORECASTS: as_frame(context, FORECASTS, rows)}, where=IS_LIVE)


def _with_targets(made: pd.DataFrame, config: Config) -> pd.DataFrame:
    ahead = zip(made["origin_date"], made["horizon"], strict=True)
    return made.assign(target_date=[session_after(market_calendar(config), *at) for at in ahead])
