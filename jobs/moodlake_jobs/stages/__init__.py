"""Every stage. Each is declared beside its function, and listed here.

`status` imports these modules, so they import slow packages inside their functions.
"""

from moodlake_jobs.pipeline.stage import Stage, run_order, upstream
from moodlake_jobs.stages import (
    annotate_news,
    annotate_reviews,
    bronze,
    company_signals,
    fcm,
    features,
    forecast,
    graphs,
    link,
    returns,
    silver,
    supply_chain,
    themes,
    trends,
)
from moodlake_lakehouse.sources import all_sources

STAGES = (
    *map(bronze.bronze_stage, all_sources()),
    *map(silver.silver_stage, all_sources()),
    returns.returns,
    link.link,
    annotate_news.annotate_news,
    annotate_reviews.annotate_reviews,
    features.sector_features,
    company_signals.company_signals,
    graphs.cooccurrence,
    graphs.co_movement,
    supply_chain.macro_as_known,
    supply_chain.supply_chain,
    trends.trends,
    themes.themes,
    company_signals.signal_tests,
    forecast.forecast,
    forecast.live_forecast,
    fcm.fcm,
)


def pipelines() -> dict[str, list[Stage]]:
    """Returns the stages in run order. One that depends on reviews is in the reviews' pipeline."""
    reviews: list[Stage] = []
    for stage in run_order(STAGES):
        if stage.source == "reviews" or set(upstream(stage, STAGES)) & set(reviews):
            reviews.append(stage)
    return {"news": [s for s in run_order(STAGES) if s not in reviews], "reviews": reviews}
