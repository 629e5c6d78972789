"""Declares the forecasting stages: the experiments, and the live forecasts."""

from moodlake_jobs.models import forecasters
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.forecast import Forecast
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.storage.store import Store
from moodlake_lakehouse.tables import forecasts, gold, silver, supply_chain

_STORIES = (ARTICLES, silver.MENTIONS, silver.UNIVERSE, supply_chain.EVENTS)


def _check_sectors(config: Config, store: Store) -> None:
    if wanted := config.forecast.sectors:
        rows = store.lake.query(silver.UNIVERSE, "SELECT sector FROM t WHERE kind = 'sector'")
        known = sorted(row["sector"] for row in rows)
        unknown = [name for name in wanted if name.lower() not in map(str.lower, known)]
        if known and unknown:
            raise InputError(f"forecast.sectors: {unknown[0]} is not one of {', '.join(known)}.")


@stage(
    "train",
    reads=(gold.SECTOR_FEATURES, PRICES, silver.RETURNS),
    reads_if_present=_STORIES,
    writes=(
        forecasts.FORECASTS,
        forecasts.SCORES,
        forecasts.VERDICTS,
        forecasts.FEATURE_RANKING,
    ),
    settings=tuple(f"forecast.{key}" for key in Forecast.model_fields if key != "live"),
    switch="forecast.protocols",
    watches=forecasters.experiment_sources,
    check=_check_sectors,
    revision=4,
)
def forecast(context: StageContext) -> None:
    from moodlake_jobs.pipeline.forecasting.experiments import run_experiments

    run_experiments(context)


@stage(
    "train",
    reads=(gold.SECTOR_FEATURES, PRICES, silver.RETURNS),
    reads_if_present=_STORIES,
    writes=(forecasts.FORECASTS,),
    settings=("forecast", "market.calendar"),
    switch="forecast.live.models",
    watches=forecasters.live_sources,
    revision=3,
)
def live_forecast(context: StageContext) -> None:
    from moodlake_jobs.pipeline.forecasting.live import forecast_next_sessions

    forecast_next_sessions(context)
