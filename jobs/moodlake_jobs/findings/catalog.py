"""Every feature's findings, in the order in which the report and a run's summary show them."""

from collections.abc import Callable, Iterable, Sequence, Set
from typing import NamedTuple

from moodlake_jobs.markets.brief.cards import market_overview
from moodlake_jobs.markets.brief.findings import morning_brief
from moodlake_jobs.markets.companies.findings import company_stories
from moodlake_jobs.markets.forecast.findings import forecast_tests, latest_forecasts
from moodlake_jobs.markets.graphs.findings import moving_together, shared_news
from moodlake_jobs.markets.sectors import fear_against_price, feature_ranking
from moodlake_jobs.markets.signals.findings import signal_findings
from moodlake_jobs.markets.supply_chain.findings import supply_chain_events
from moodlake_jobs.present.blocks import Finding, Overview
from moodlake_jobs.reviews.aspects.coverage import poor_fits
from moodlake_jobs.reviews.cards import review_overview
from moodlake_jobs.reviews.fcm.advice import advice
from moodlake_jobs.reviews.fcm.findings import cognitive_maps
from moodlake_jobs.reviews.topics.findings import current_issues, found_themes, risen_complaints
from moodlake_lakehouse.storage.lake import Lake


class Entry(NamedTuple):
    find: Callable[[Lake], Iterable[Finding]]
    stage: str = ""  # --verbose prints the findings if this stage is up to date. "" is never
    only_if_ran: bool = False  # prints them only if the stage did work in that run


class Side(NamedTuple):
    """What fills one section of the report."""

    name: str
    overview: Callable[[Lake], Overview]
    stages: Set[str]  # that the overview reads. A run prints no card while one is out of date
    findings: Sequence[Entry]
    studies: Sequence[Entry]


SIDES = (
    Side(
        "Reviews",
        review_overview,
        {"issues", "trends", "fcm"},
        findings=(
            Entry(poor_fits, "fcm"),
            Entry(current_issues, "issues"),
            Entry(advice, "fcm"),
            Entry(risen_complaints, "trends", only_if_ran=True),
            Entry(found_themes),
        ),
        studies=(Entry(cognitive_maps, "fcm"),),
    ),
    Side(
        "Markets",
        market_overview,
        {"company_signals", "company_returns", "supply_chain"},
        findings=(
            Entry(morning_brief),
            Entry(company_stories),
            Entry(supply_chain_events, "supply_chain"),
        ),
        studies=(
            Entry(signal_findings, "signal_tests"),
            Entry(fear_against_price),
            Entry(shared_news, "cooccurrence"),
            Entry(moving_together, "co_movement"),
            Entry(feature_ranking),
            Entry(forecast_tests, "forecast"),
            Entry(latest_forecasts, "live_forecast"),
        ),
    ),
)
