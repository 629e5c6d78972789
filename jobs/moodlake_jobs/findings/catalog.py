"""Every feature's findings, in the order in which the report and a run's summary show them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from moodlake_jobs.markets.brief.findings import morning_brief
from moodlake_jobs.markets.companies.findings import company_stories
from moodlake_jobs.markets.forecast.findings import forecast_tests, latest_forecasts
from moodlake_jobs.markets.graphs.findings import moving_together, shared_news
from moodlake_jobs.markets.sectors import fear_against_price, feature_ranking
from moodlake_jobs.markets.signals.findings import signal_findings
from moodlake_jobs.markets.supply_chain.findings import supply_chain_events
from moodlake_jobs.present.blocks import Finding
from moodlake_jobs.reviews.aspects.coverage import poor_fits
from moodlake_jobs.reviews.fcm.advice import advice
from moodlake_jobs.reviews.fcm.findings import cognitive_maps
from moodlake_jobs.reviews.topics.findings import current_issues, found_themes, risen_complaints
from moodlake_lakehouse.storage.lake import Lake


class Entry(NamedTuple):
    section: str  # of the report
    find: Callable[[Lake], Iterable[Finding]]
    stage: str = ""  # a run prints the findings if this stage is up to date. "" is never
    only_if_ran: bool = False  # prints them only if the stage did work in that run


CATALOG = (
    Entry("Markets", morning_brief),
    Entry("Markets", company_stories),
    Entry("Markets", signal_findings, "signal_tests"),
    Entry("Markets", fear_against_price),
    Entry("Markets", shared_news, "cooccurrence"),
    Entry("Markets", moving_together, "co_movement"),
    Entry("Markets", supply_chain_events, "supply_chain"),
    Entry("Markets", feature_ranking),
    Entry("Markets", forecast_tests, "forecast"),
    Entry("Markets", latest_forecasts, "live_forecast"),
    Entry("Reviews", poor_fits, "fcm"),
    Entry("Reviews", current_issues, "issues"),
    Entry("Reviews", advice, "fcm"),
    Entry("Reviews", risen_complaints, "trends", only_if_ran=True),
    Entry("Reviews", found_themes),
    Entry("Reviews", cognitive_maps, "fcm"),
)
