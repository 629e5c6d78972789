"""Declares the forecasting stages: the experiments, and the live forecasts."""

from moodlake_jobs.markets.forecast.models import experiment_sources, live_sources
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.markets import Forecast
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.forecast import FEATURE_RANKING, FORECASTS, SCORES, VERDICTS
from moodlake_lakehouse.markets.graph_features import GRAPH_FEATURES
from moodlake_lakehouse.markets.news.tables import MENTIONS, UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.supply_chain.tables import EVENTS
from moodlake_lakehouse.storage.store import Store

_PRETRAINED = tuple(
    f"models.{key}" for key in ("time_llm", "lag_llama", "chronos2", "fingpt", "fingpt_base")
)
_STORIES = (ARTICLES, MENTIONS, UNIVERSE, EVENTS)


def _check_sectors(config: Config, store: Store) -> None:
    if wanted := config.forecast.sectors:
        rows = store.lake.query(UNIVERSE, "SELECT sector FROM t WHERE kind = 'sector'")
        known = sorted(row["sector"] for row in rows)
        unknown = [name for name in wanted if name.lower() not in map(str.lower, known)]
        if known and unknown:
            raise InputError(f"forecast.sectors: {unknown[0]} is not one of {', '.join(known)}.")


@stage(
    "train",
    reads=(SECTOR_FEATURES, PRICES, RETURNS),
    reads_if_present=(*_STORIES, GRAPH_FEATURES),
    writes=(FORECASTS, SCORES, VERDICTS, FEATURE_RANKING),
    settings=tuple(f"forecast.{key}" for key in Forecast.model_fields if key != "live"),
    switch="forecast.protocols",
    watches=experiment_sources,
    watched_settings=_PRETRAINED,
    check=_check_sectors,
    runs_models=True,
    revision=5,
)
def forecast(context: StageContext) -> None:
    from moodlake_jobs.markets.forecast.experiments import run_experiments

    run_experiments(context)


@stage(
    "train",
    reads=(SECTOR_FEATURES, PRICES, RETURNS),
    reads_if_present=_STORIES,
    writes=(FORECASTS,),
    settings=("forecast", "market.calendar"),
    switch="forecast.live.models",
    watches=live_sources,
    watched_settings=_PRETRAINED,
    runs_models=True,
    revision=3,
)
def live_forecast(context: StageContext) -> None:
    from moodlake_jobs.markets.forecast.live import forecast_next_sessions

    forecast_next_sessions(context)
