"""Gathers the panels of the report, or of one subject's page, and writes it."""

from dataclasses import replace
from typing import Any

from upath import UPath

from moodlake_jobs.pipeline.freshness import last_runs
from moodlake_jobs.pipeline.staleness import FRESH, stage_states
from moodlake_jobs.present.blocks import Panel
from moodlake_jobs.present.rendering import render
from moodlake_jobs.report.panels import (
    answers,
    brief,
    co_movement,
    cognitive_map,
    companies,
    forecasts,
    map_tests,
    sectors,
    signals,
    supply_chain,
)
from moodlake_jobs.report.panels.health import health
from moodlake_jobs.report.panels.scorecards import HOW_TO_READ, scorecards
from moodlake_jobs.report.panels.subjects import subjects
from moodlake_jobs.reviews.aspects.concept_fit import reasons_for_no_advice
from moodlake_jobs.summaries.accounting import synthetic_warning
from moodlake_jobs.summaries.stored_map import read_map, whole_maps
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.fcm.tables import FCM_EVALUATION, SUBJECT_SCORES
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import grouped, rows_with
from moodlake_lakehouse.storage.paths import uri
from moodlake_ml.files.atomic import write_atomically

_MARKETS = (
    brief.brief,
    signals.tests,
    sectors.fear,
    companies.cooccurrence,
    co_movement.co_movement,
    supply_chain.events,
    sectors.ranking,
    forecasts.forecasts,
)


def write_report(lake: Lake, file: UPath) -> None:
    sections = {
        "Markets": [panel for panels in _MARKETS for panel in panels(lake)],
        "Reviews": _reviews(lake),
        "Data health": list(health(lake)),
    }
    _write(lake, file, sections)


def write_subject_page(lake: Lake, subject: str, file: UPath) -> None:
    """Writes one subject's scorecard, with no Plotly and nothing that others' reviews say."""
    (row,) = rows_with(lake, SUBJECT_SCORES, "subject", subject)
    whole = row.get("segment") or ALL
    if reason := reasons_for_no_advice(lake).get(whole):
        _write(lake, file, {"Reviews": [_no_advice(whole, reason)]}, subject=subject)
        return
    stored, states = read_map(lake, whole), stage_states(lake, last_runs(lake))
    card = scorecards(lake, stored, [row])
    how_to_read = HOW_TO_READ.format(subject=stored.nouns.subject)
    is_stale = any(states[stage] != FRESH for stage in ("fcm", "trends"))
    warning = "This page is out of date: newer reviews are waiting, or a run failed." * is_stale
    panel = Panel("Scorecard", how_to_read, [card], warning, warning=is_stale)
    _write(lake, file, {"Reviews": [panel]}, subject=subject)


def _write(lake: Lake, file: UPath, sections: dict[str, list[Panel]], **heading: Any) -> None:
    updated = max((run["started_at"] for run in last_runs(lake).values()), default=None)
    page = render(sections, synthetic=synthetic_warning(lake), updated=updated, **heading)
    try:
        write_atomically(file, page)
    except OSError as error:
        raise InputError(f"{uri(file)} was not written: {error.strerror or error}.") from None


def _reviews(lake: Lake) -> list[Panel]:
    """Returns what a manager acts on, and then each concept set's map."""
    unfit = reasons_for_no_advice(lake)
    advice = [_no_advice(whole, reason) for whole, reason in unfit.items()]
    maps: list[Panel] = []
    for whole in whole_maps(lake):
        if whole in unfit:
            continue
        stored = read_map(lake, whole)
        results = rows_with(lake, FCM_EVALUATION, "segment", whole, order="level")
        by_test = grouped(results, "test")
        cards, applied = subjects(lake, stored, by_test)
        of_map = (*cognitive_map.weights(lake, stored), *map_tests.tests(by_test), *applied)
        for listed, panels in ((advice, (*answers.costs(lake, stored), *cards)), (maps, of_map)):
            listed += [replace(panel, title=panel.title + stored.suffix) for panel in panels]
    return [*advice, *answers.alerts(lake), *answers.themes(lake), *maps]


def _no_advice(whole: str, reason: str) -> Panel:
    left_out = "The costs of complaints, the scorecards and the cognitive map are left out."
    return Panel(f"No advice{whole.removeprefix(ALL)}", left_out, [reason], reason, warning=True)
