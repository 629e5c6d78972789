"""Whether any model beats last value: over all the sectors, and test by test."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from moodlake_jobs.present.blocks import Block, Choice, Grid, Heading, Panel
from moodlake_jobs.report.panels.sectors import most_news_first
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped
from moodlake_ml.forecast.catalog import PAPER

Test = tuple[str, str, int]  # the sector, protocol and horizon

_PAPER_CAVEAT = "One split of the dates. The best of many rows is optimistic."


class Tests(NamedTuple):
    scores: Mapping[Test, list[Row]]  # of those that are shown
    every: Sequence[Test]


def by_sector(lake: Lake, tests: Tests, view: Callable[[Test], list[Block]]) -> Choice:
    """Returns a choice of sector, and within it a choice of test."""
    views: dict[str, list[Block]] = {}
    for sector in dict.fromkeys(test[0] for test in tests.scores):
        own = {_name(test): view(test) for test in tests.scores if test[0] == sector}
        total = sum(test[0] == sector for test in tests.every)
        views[sector] = [Choice("test", "Test", own, total)]
    total = len({test[0] for test in tests.every})
    return Choice("sector", "Sector", most_news_first(lake, views), total)


def _name(test: Test) -> str:
    _, protocol, horizon = test
    ahead = f"{horizon} session{'s' * (horizon > 1)} ahead"
    return ahead + ", the paper's protocol" * (protocol == PAPER)


def terms(rows: Iterable[Row]) -> list[str]:
    """Returns the names of the rows' models and of their inputs."""
    return sorted({name for row in rows for name in (row["model"], *row["features"].split("+"))})


def models(lake: Lake, tests: Tests, verdicts: Sequence[Row]) -> Panel:
    verdict_of = {(row["sector"], row["horizon"]): row["verdict"] for row in verdicts}

    def view(test: Test) -> list[Block]:
        (sector, protocol, horizon), scores = test, tests.scores[test]
        verdict = _PAPER_CAVEAT if protocol == PAPER else verdict_of.get((sector, horizon), "")
        failures = [f"{row['model']} failed: {row['error']}" for row in scores if row.get("error")]
        return [verdict, _scores(scores, protocol), *dict.fromkeys(failures)]

    overview: list[Block] = [Heading("All sectors"), _verdicts(verdicts)] if verdicts else []
    return Panel(
        "Does news help to forecast?",
        "An error is the mean distance from forecast to close. Divided by another model's on the "
        "same dates, under 1 is better, though the best of many can be so by luck. The p-values "
        "allow for everything tried, and under 0.05 is significant.",
        [*overview, Heading("Every model, in one sector"), by_sector(lake, tests, view)],
        _overall(verdicts),
        terms=terms(row for scores in tests.scores.values() for row in scores),
    )


def _verdicts(verdicts: Sequence[Row]) -> Grid:
    surest = sorted(verdicts, key=lambda row: (not row["news_helps"], not row["beats_last_value"]))
    rows = [
        (r["sector"], r["horizon"], r["model"], (r["mae_vs_last_value"], ".3f"), r["verdict"])
        for r in surest
    ]
    headers = ["Sector", "Sessions ahead", "Best model", "Error ÷ last value's", "Verdict"]
    return Grid(headers, rows, "all sectors")


def _scores(scores: Sequence[Row], protocol: str) -> Grid:
    in_prices, scaled = ("Error, in price units", "mae", ",.3f"), ("mae_scaled", ".4f")
    figures = [
        ("Error ÷ the closes' range", *scaled) if protocol == PAPER else in_prices,
        ("Error ÷ last value's", "mae_vs_last_value", ".3f"),
        ("p", "p_adjusted", ".3f"),
        ("Error ÷ that with no news", "mae_vs_no_news", ".3f"),
        ("p of news", "p_news_adjusted", ".3f"),
        ("Closes in its 80% interval", "coverage", ".0%"),
    ]
    rows = [
        (row["model"], row["features"], *((row.get(name), form) for _, name, form in figures))
        for row in scores
    ]
    return Grid(["Model", "Reads", *(header for header, _, _ in figures)], rows)


def _overall(verdicts: Sequence[Row]) -> str:
    def sectors(flag: str) -> str:
        return ", ".join(dict.fromkeys(row["sector"] for row in verdicts if row[flag]))

    if not verdicts:
        return ""
    tested = f"Sectors tested: {len(grouped(verdicts, 'sector'))}."
    if helped := sectors("news_helps"):
        return f"News clearly helps to forecast {helped}, and no other sector. {tested}"
    tried = any("not tested" not in row["verdict"] for row in verdicts)
    news = "News does not clearly help to forecast any sector" if tried else "News was not tested"
    if beaten := sectors("beats_last_value"):
        return f"{news}, but a model beats the last close in {beaten}. {tested}"
    return f"{news}, and no model clearly beats the last close. {tested}"
