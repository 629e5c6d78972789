"""Renders the panels as one offline HTML page, within a size limit."""

import json
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from upath import UPath

from moodlake_jobs.pipeline.freshness import last_runs
from moodlake_jobs.report.blocks import Block, Panel
from moodlake_jobs.report.panels import (
    answers,
    cognitive_map,
    companies,
    forecasts,
    sectors,
    signals,
    supply_chain,
)
from moodlake_jobs.report.panels.health import health
from moodlake_jobs.report.panels.scorecards import HOW_TO_READ, scorecards
from moodlake_jobs.report.panels.subjects import subjects
from moodlake_jobs.summaries.accounting import synthetic_warning
from moodlake_jobs.summaries.output import clipped
from moodlake_jobs.summaries.staleness import FRESH, stage_states
from moodlake_jobs.summaries.stored_map import read_map, whole_maps
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import grouped, rows_with
from moodlake_lakehouse.storage.paths import uri
from moodlake_lakehouse.tables import gold
from moodlake_ml.files.atomic import write_atomically

MAX_BYTES = 9_500_000
MAX_VIEWS = MAX_ROWS = 256

_MARKETS = (
    signals.brief,
    signals.tests,
    sectors.fear,
    companies.cooccurrence,
    companies.co_movement,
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
    (row,) = rows_with(lake, gold.SUBJECT_SCORES, "subject", subject)
    stored, states = read_map(lake, row.get("segment") or ALL), stage_states(lake, last_runs(lake))
    blocks = scorecards(lake, stored, [row])[subject]
    how_to_read = HOW_TO_READ.format(subject=stored.nouns.subject)
    is_stale = any(states[stage] != FRESH for stage in ("fcm", "trends"))
    warning = "This page is out of date: newer reviews are waiting, or a run failed." * is_stale
    panel = Panel("Scorecard", how_to_read, blocks, warning, warning=is_stale)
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
    advice: list[Panel] = []
    maps: list[Panel] = []
    for whole in whole_maps(lake):
        stored, of_set = read_map(lake, whole), whole.removeprefix(ALL)
        results = rows_with(lake, gold.FCM_EVALUATION, "segment", whole, order="level")
        by_test = grouped(results, "test")
        cards, applied = subjects(lake, stored, by_test)
        of_map = (*cognitive_map.weights(lake, stored), *cognitive_map.tests(by_test), *applied)
        for listed, panels in ((advice, (*answers.costs(lake, stored), *cards)), (maps, of_map)):
            listed += [replace(panel, title=panel.title + of_set) for panel in panels]
    return [*advice, *answers.alerts(lake), *answers.themes(lake), *maps]


def render(sections: dict[str, list[Panel]], subject: str | None = None, **heading: Any) -> bytes:
    """Returns the page, dropping views from each selector until it fits in MAX_BYTES."""
    pages = Environment(
        loader=PackageLoader("moodlake_jobs.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(clipped=clipped, cell=_cell, kind=lambda block: type(block).__name__)
    pages.policies["json.dumps_function"] = partial(json.dumps, default=date.isoformat)
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    rendered: dict[int, str] = {}

    def once(macro: Callable[[Block, str], str], block: Block, kind: str) -> str:
        """Renders a block that is the same however many views are dropped."""
        if id(block) not in rendered:
            rendered[id(block)] = macro(block, kind)
        return rendered[id(block)]

    templates = files("moodlake_jobs.report") / "templates"
    plotly = files("plotly") / "package_data" / "plotly.min.js"
    fixed = {
        "sections": {name: panels for name, panels in sections.items() if panels},
        "subject": subject,
        "plotly": "" if subject else plotly.read_text("utf-8"),
        "style": (templates / "page.css").read_text("utf-8"),
        "script": (templates / "page.js").read_text("utf-8"),
        "max_rows": MAX_ROWS,
        "once": once,
    }
    views = MAX_VIEWS
    while True:
        page = pages.get_template("page.html").render(fixed | heading, max_views=views).encode()
        if len(page) <= MAX_BYTES or views == 1:
            return page
        views = views * 2 // 3


def _cell(value: Any) -> tuple[str, bool]:
    """Returns a table cell's text, and whether it is a number."""
    if isinstance(value, int):
        value = (value, ",")
    if not isinstance(value, tuple):
        return "" if value is None else clipped(value), False
    return "" if value[0] is None else format(*value), True
