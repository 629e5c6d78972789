"""Whether any model beats last value, its forecasts against what happened, and the latest ones."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from statistics import median
from typing import NamedTuple

from moodlake_jobs.markets.sectors import FEATURE_GLOSSARY, most_news_first
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Block, Chart, Choice, Finding, Grid, Heading, Terms
from moodlake_jobs.present.wording import count_of
from moodlake_lakehouse.markets.forecast import FORECASTS, SCORES, VERDICTS
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_tuples
from moodlake_ml.forecast.catalog import BASELINE, GRAPHS, LIVE, PAPER
from moodlake_ml.forecast.verdicts import SIGNIFICANCE

MAX_TESTS, MAX_PREDICTIONS = 60, 36_000
MODEL_GLOSSARY = {
    "last_value": "No change from the last close. This is the forecast to beat.",
    "drift": "The mean return so far, carried forward.",
    "ridge": "A linear regression on the last five sessions.",
    "tcn": "A convolutional neural network on the last 30 sessions.",
    "tcn_kbest": "A convolutional neural network that picks its own five news features.",
    "finbert_lstm": "A recurrent neural network on the last ten closes.",
    "time_llm": "A language model, adapted to read prices.",
    "lag_llama": "A pretrained forecaster, used as it comes.",
    "chronos2": "A pretrained forecaster that can read news features, used as it comes.",
    "fingpt": "A language model that is asked for the move, given closes and headlines.",
}
_PAPER_CAVEAT = "One split of the dates. The best of many rows is optimistic."
_TEST = ("sector", "protocol", "horizon")
_LINE = (*_TEST, "model", "features")

Test = tuple[str, str, int]  # the values of _TEST


class _Tests(NamedTuple):
    scores: Mapping[Test, list[Row]]  # of the tests that are shown, the lowest error first
    every: Sequence[Test]


def forecast_tests(lake: Lake) -> Iterator[Finding]:
    order = "horizon, protocol DESC, sector, mae NULLS LAST, model, features"
    if not (scores := lake.query(SCORES, f"SELECT * FROM t ORDER BY {order}")):
        return
    verdicts = lake.query(VERDICTS, "SELECT * FROM t ORDER BY sector, horizon")
    by_test = grouped(scores, *_TEST)
    helped = {(row["sector"], row["horizon"]) for row in verdicts if row["news_helps"]}
    shown = sorted(by_test, key=lambda test: (test[0], test[2]) not in helped)[:MAX_TESTS]
    tests = _Tests({test: by_test[test] for test in shown}, list(by_test))
    claim = _papers_claim(lake, scores)
    walk_forward: list[Block] = []
    if verdicts:
        heading = Heading("Does news help to forecast? The walk-forward test")
        walk_forward = [heading, _verdict_table(verdicts)]
    yield Finding(
        "Does news help to forecast?",
        "An error is the mean distance from forecast to close. Divided by another model's on the "
        "same dates, under 1 is better, though the best of many can be so by luck. The p-values "
        "allow for everything tried, and under 0.05 is significant.",
        _every_model(lake, tests, verdicts),
        f"{_overall(verdicts)} {claim}".strip(),
        summary=[*walk_forward, claim, *_paper_results(scores), _failures(scores)],
        verdict=_in_short(verdicts),
    )
    yield Finding(
        "Forecasts against what happened",
        "Out-of-sample forecasts by the fitted model with the lowest error, with its 80% interval. "
        "Last value, which may well err less, is the close on the day of the forecast. Click the "
        "legend to add other models.",
        _against_actuals(lake, tests),
    )


def latest_forecasts(lake: Lake) -> Iterator[Finding]:
    """Shows each sector and model's newest live forecast, at its shortest horizon."""
    latest = lake.query(
        FORECASTS,
        "SELECT * FROM (SELECT *, dense_rank() OVER (PARTITION BY sector, model ORDER BY "
        f"origin_date DESC, horizon) AS age FROM t WHERE protocol = '{LIVE}' AND model <> "
        f"'{BASELINE}') WHERE age = 1 ORDER BY sector, model",
    )
    if not latest:
        return
    prices = ("origin_close", "predicted", "predicted_low", "predicted_high", "actual")
    rows = [
        (row["sector"], row["model"], row["target_date"], *((row[p], ",.2f") for p in prices))
        for row in latest
    ]
    headers = ["Sector", "Model", "For", "Last close", "Forecast", "80% from", "To", "Actual"]
    title, grid = "The latest forecasts", Grid(headers, rows)
    caveat = "Where no model beats last value, the last close is as good a forecast."
    terms = Terms([row["model"] for row in latest], MODEL_GLOSSARY)
    how_to_read = f"The closing price of each sector's fund. {caveat}"
    yield Finding(title, how_to_read, [grid, terms], summary=[Heading(f"{title}. {caveat}"), grid])


def _news_was_tested(verdicts: Sequence[Row]) -> bool:
    return any("not tested" not in row["verdict"] for row in verdicts)


def _overall(verdicts: Sequence[Row]) -> str:
    def sectors(flag: str) -> str:
        return ", ".join(dict.fromkeys(row["sector"] for row in verdicts if row[flag]))

    if not verdicts:
        return ""
    tested = f"Sectors tested: {len(grouped(verdicts, 'sector'))}."
    if helped := sectors("news_helps"):
        return f"News clearly helps to forecast {helped}, and no other sector. {tested}"
    tried = _news_was_tested(verdicts)
    news = "News does not clearly help to forecast any sector" if tried else "News was not tested"
    if beaten := sectors("beats_last_value"):
        return f"{news}, but a model beats the last close in {beaten}. {tested}"
    return f"{news}, and no model clearly beats the last close. {tested}"


def _papers_claim(lake: Lake, scores: Sequence[Row]) -> str:
    """Says whether the graph and the events help, to which Fin-ALICE credits its forecasts."""
    inputs = "+".join(["price", *GRAPHS])
    tried = [row for row in scores if row["features"] == inputs and row["mae_vs_no_news"]]
    if not tried or not (lake.rows(COOCCURRENCE_EDGES) or lake.rows(EVENT_IMPACTS)):
        return ""
    helped = sum(
        max(row["p_adjusted"], row["p_news_adjusted"]) < SIGNIFICANCE
        for row in tried
        if None not in (row["p_adjusted"], row["p_news_adjusted"])
    )
    return (
        "The company graph and the supply-chain events, which the paper credits, clearly help in "
        f"{helped or 'none'} of {len(tried)} tests. The median error with them is "
        f"{median(row['mae_vs_no_news'] for row in tried):.3f} times that without."
    )


def _in_short(verdicts: Sequence[Row]) -> str:
    if not _news_was_tested(verdicts):
        return ""
    helped = {row["sector"] for row in verdicts if row["news_helps"]}
    sectors = count_of(len(grouped(verdicts, "sector")), "sector")
    return f"News helps to forecast {len(helped) or 'none'} of {sectors}."


def _verdict_table(verdicts: Sequence[Row]) -> Grid:
    """Has a row for each different verdict, the surest first."""
    surest = sorted(verdicts, key=lambda row: (not row["news_helps"], not row["beats_last_value"]))
    rows = []
    for verdict, same in grouped(surest, "verdict").items():
        by_horizons: dict[str, list[str]] = {}
        for sector, own in grouped(same, "sector").items():
            horizons = " and ".join(str(row["horizon"]) for row in own)
            by_horizons.setdefault(horizons, []).append(sector)
        rows += [(verdict, ahead, ", ".join(sectors)) for ahead, sectors in by_horizons.items()]
    return Grid(["Verdict", "Sessions ahead", "Sectors"], rows, "all sectors", cell_width=80)


def _paper_results(scores: Sequence[Row]) -> Iterator[Block]:
    next_close = (row for row in scores if row["protocol"] == PAPER and row["horizon"] == 1)
    rows = []
    for sector, own in grouped((r for r in next_close if r["mae"] is not None), "sector").items():
        if len(own) > 1:
            best, baseline = own[0], next(row for row in own if row["model"] == BASELINE)
            errors = [(row["mae_scaled"], ".4f") for row in (best, baseline)]
            rows.append((sector, best["model"], best["features"], *errors))
    if rows:
        yield Heading("The next close by the paper's protocol, in min-max units")
        yield Grid(["Sector", "Best model", "On", "Its error", "Last value's"], rows)


def _failures(scores: Sequence[Row]) -> str:
    failed = ", ".join(sorted({row["model"] for row in scores if row["error"]}))
    return f"Failed: {failed}. The reason is in gold.forecast_scores.error." if failed else ""


def _every_model(lake: Lake, tests: _Tests, verdicts: Sequence[Row]) -> Iterator[Block]:
    verdict_of = {(row["sector"], row["horizon"]): row["verdict"] for row in verdicts}

    def view(test: Test) -> list[Block]:
        (sector, protocol, horizon), scores = test, tests.scores[test]
        verdict = _PAPER_CAVEAT if protocol == PAPER else verdict_of.get((sector, horizon), "")
        failures = [f"{row['model']} failed: {row['error']}" for row in scores if row["error"]]
        return [verdict, _score_table(scores, protocol), *dict.fromkeys(failures)]

    if verdicts:
        yield Heading("All sectors")
        yield _verdict_table(verdicts)
    yield Heading("Every model, in one sector")
    yield _by_sector(lake, tests, view)
    yield _terms(row for scores in tests.scores.values() for row in scores)


def _score_table(scores: Sequence[Row], protocol: str) -> Grid:
    in_prices = ("Error, in price units", "mae", ",.3f")
    scaled = ("Error ÷ the closes' range", "mae_scaled", ".4f")
    figures = [
        scaled if protocol == PAPER else in_prices,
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


def _against_actuals(lake: Lake, tests: _Tests) -> Iterator[Block]:
    def best_of_each_model(scores: Sequence[Row]) -> list[tuple[object, ...]]:
        tried = (row for row in scores if row["mae"] is not None and row["model"] != BASELINE)
        return [tuple(rows[0][key] for key in _LINE) for rows in grouped(tried, "model").values()]

    drawn = {test: best_of_each_model(scores) for test, scores in tests.scores.items()}
    predictions = _predictions(lake, [key for keys in drawn.values() for key in keys])
    series = grouped(predictions, *_LINE)

    def view(test: Test) -> list[Block]:
        found = [series[key] for key in drawn[test] if key in series]
        made = max(row["forecasts"] or 0 for row in tests.scores[test])
        return [_lines(found, made) if found else "No model made a forecast."]

    yield _by_sector(lake, tests, view)
    yield _terms(rows[0] for rows in series.values())


def _predictions(lake: Lake, lines: Sequence[tuple[object, ...]]) -> list[Row]:
    """Returns the forecasts of the lines, on fewer dates if there are too many to draw."""
    if not lines:
        return []
    tested = f"SELECT DISTINCT target_date FROM t WHERE protocol <> '{LIVE}' ORDER BY 1"
    points = min(charts.MAX_POINTS, MAX_PREDICTIONS // len(lines))
    dates = charts.thinned([row["target_date"] for row in lake.query(FORECASTS, tested)], points)
    return lake.query(
        FORECASTS,
        f"SELECT {', '.join(_LINE)}, target_date, predicted, predicted_low, predicted_high, "
        f"actual, origin_close FROM t WHERE {in_dates('target_date', dates)} "
        f"AND {in_tuples(_LINE, lines)} ORDER BY target_date",
    )


def _lines(series: Sequence[Sequence[Row]], made: int) -> Chart:
    best = series[0]
    dates = [row["target_date"] for row in best]
    band = {"line": {"width": 0}, "hoverinfo": "skip", "legendgroup": "band"}
    low, high = (charts.column(best, f"predicted_{end}") for end in ("low", "high"))
    traces = [
        charts.line("", low, charts.BLUE, showlegend=False, **band),
        charts.line("80% interval", high, charts.BLUE, fill="tonexty", fillcolor="#d3e5f5", **band),
        charts.line("Last value", charts.column(best, "origin_close"), charts.GREY),
        charts.line("Actual", charts.column(best, "actual"), charts.INK),
    ]
    for rows, colour in zip(series, cycle(charts.SERIES)):
        on = {row["target_date"]: row["predicted"] for row in rows}
        name, visible = f"{rows[0]['model']} on {rows[0]['features']}", rows is best
        predicted = charts.numbers(map(on.get, dates))
        traces.append(charts.line(name, predicted, colour, visible=visible or "legendonly"))
    layout = {
        "height": 480,
        "hovermode": "x unified",
        "dragmode": "zoom",
        "yaxis": charts.axis("Closing price"),
    }
    note = f"{len(dates):,} of {made:,} forecasts are drawn, evenly spaced."
    return Chart(traces, layout, dates, note if len(dates) < made else "")


def _by_sector(lake: Lake, tests: _Tests, view: Callable[[Test], list[Block]]) -> Choice:
    """Returns a choice of sector, and within it a choice of test."""
    views: dict[str, list[Block]] = {}
    for sector in dict.fromkeys(test[0] for test in tests.scores):
        own = {_test_name(test): view(test) for test in tests.scores if test[0] == sector}
        total = sum(test[0] == sector for test in tests.every)
        views[sector] = [Choice("test", "Test", own, total)]
    total = len({test[0] for test in tests.every})
    return Choice("sector", "Sector", most_news_first(lake, views), total)


def _test_name(test: Test) -> str:
    _, protocol, horizon = test
    ahead = f"{count_of(horizon, 'session')} ahead"
    return f"{ahead}, the paper's protocol" if protocol == PAPER else ahead


def _terms(rows: Iterable[Row]) -> Terms:
    """Explains the rows' models and their inputs."""
    names = {name for row in rows for name in (row["model"], *row["features"].split("+"))}
    return Terms(sorted(names), MODEL_GLOSSARY | FEATURE_GLOSSARY)
