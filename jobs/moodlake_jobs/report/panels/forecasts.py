"""The forecasts against what happened, and whether any model beats last value."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from moodlake_jobs.report import charts, sql
from moodlake_jobs.report.blocks import Block, Chart, Choice, Grid, Panel
from moodlake_jobs.summaries.forecasts import LATEST_HEADERS, LATEST_PRICES, latest_forecasts
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values
from moodlake_lakehouse.tables.forecasts import FORECASTS, SCORES, VERDICTS
from moodlake_ml.forecast.catalog import BASELINE, LIVE, PAPER

MAX_TESTS, MAX_PREDICTIONS = 60, 36_000
_TEST = ("sector", "protocol", "horizon")
_ROW = (*_TEST, "model", "features")


def forecasts(lake: Lake) -> Iterator[Panel]:
    order = "horizon, protocol DESC, sector, mae NULLS LAST, model, features"
    tests = grouped(lake.query(SCORES, f"SELECT * FROM t ORDER BY {order}"), *_TEST)
    verdicts = lake.query(VERDICTS, "SELECT * FROM t ORDER BY sector, horizon")
    if tests:
        helped = {(v["sector"], v["horizon"]) for v in verdicts if v["news_helps"]}
        first = sorted(tests, key=lambda test: (test[0], test[2]) not in helped)[:MAX_TESTS]
        shown = {_name(*test): tests[test] for test in first}
        yield _against_actuals(lake, shown, len(tests))
        yield _models(shown, len(tests), verdicts)
    if latest := latest_forecasts(lake):
        rows = [
            (r["sector"], r["model"], r["target_date"], *((r[p], ",.2f") for p in LATEST_PRICES))
            for r in latest
        ]
        yield Panel(
            "The latest forecasts",
            "Where no model beats last value, the last close is as good a forecast.",
            [Grid(LATEST_HEADERS, rows)],
        )


def _name(sector: str, protocol: str, horizon: int) -> str:
    ahead = "next session" if horizon == 1 else f"{horizon} sessions ahead"
    return f"{sector}, {ahead}" + ", the paper's protocol" * (protocol == PAPER)


def _against_actuals(lake: Lake, tests: dict[str, list[Row]], out_of: int) -> Panel:
    def best_of_each_model(scores: Sequence[Row]) -> list[tuple[object, ...]]:
        tried = (row for row in scores if row["mae"] is not None and row["model"] != BASELINE)
        return [tuple(rows[0][key] for key in _ROW) for rows in grouped(tried, "model").values()]

    drawn = {name: best_of_each_model(scores) for name, scores in tests.items()}
    predictions = _predictions(lake, [key for keys in drawn.values() for key in keys])
    series = grouped(predictions, *_ROW)
    views: dict[str, list[Block]] = {}
    for name, row_keys in drawn.items():
        found = [series[key] for key in row_keys if key in series]
        views[name] = [_lines(found) if found else "No model made a forecast."]
    return Panel(
        "Forecasts against what happened",
        "Out-of-sample forecasts by the model with the lowest error, with its 80% interval. "
        "Last value is the close on the day of the forecast. Click the legend to add other models.",
        [Choice("Test", views, out_of)],
    )


def _predictions(lake: Lake, lines: Sequence[tuple[object, ...]]) -> list[Row]:
    """Returns the forecasts of the lines, on fewer dates if there are too many to draw."""
    if not lines:
        return []
    tested = f"SELECT DISTINCT target_date FROM t WHERE protocol <> '{LIVE}' ORDER BY 1"
    points = min(charts.MAX_POINTS, MAX_PREDICTIONS // len(lines))
    dates = charts.thinned([row["target_date"] for row in lake.query(FORECASTS, tested)], points)
    return lake.query(
        FORECASTS,
        f"SELECT {', '.join(_ROW)}, target_date, predicted, predicted_low, predicted_high, actual, "
        f"origin_close FROM t WHERE {in_dates('target_date', dates)} "
        f"AND {in_values(sql.joined(*_ROW), map(sql.key, lines))} ORDER BY target_date",
    )


def _lines(models: Sequence[Sequence[Row]]) -> Chart:
    best = models[0]
    dates = [row["target_date"] for row in best]
    band = {"line": {"width": 0}, "hoverinfo": "skip", "legendgroup": "band"}
    low, high = (charts.column(best, f"predicted_{end}") for end in ("low", "high"))
    traces = [
        charts.line("", low, charts.BLUE, showlegend=False, **band),
        charts.line("80% interval", high, charts.BLUE, fill="tonexty", fillcolor="#d3e5f5", **band),
        charts.line("Last value", charts.column(best, "origin_close"), charts.GREY),
        charts.line("Actual", charts.column(best, "actual"), charts.INK),
    ]
    for rows, colour in zip(models, cycle(charts.SERIES)):
        on = {row["target_date"]: row["predicted"] for row in rows}
        name, visible = f"{rows[0]['model']} on {rows[0]['features']}", rows is models[0]
        predicted = charts.numbers(map(on.get, dates))
        traces.append(charts.line(name, predicted, colour, visible=visible or "legendonly"))
    layout = {"height": 480, "hovermode": "x unified", "dragmode": "zoom"}
    return Chart(traces, layout | {"yaxis": charts.axis("Close")}, dates)


def _models(tests: dict[str, list[Row]], out_of: int, verdicts: Sequence[Row]) -> Panel:
    verdict_of = {(row["sector"], row["horizon"]): row["verdict"] for row in verdicts}
    views: dict[str, list[Block]] = {}
    for name, scores in tests.items():
        sector, protocol, horizon = (scores[0][key] for key in _TEST)
        paper = "One split, with errors in min-max units. The best of many rows is optimistic."
        verdict = paper if protocol == PAPER else verdict_of.get((sector, horizon), "")
        failures = [f"{row['model']} failed: {row['error']}" for row in scores if row.get("error")]
        views[name] = [verdict, _scores(scores, protocol), *dict.fromkeys(failures)]
    return Panel(
        "Does news help to forecast?",
        "Each model's error divided by last value's on the same dates: under 1 is better. "
        "The p-values are corrected for everything tried, and under 0.05 is significant.",
        [Choice("Test", views, out_of)],
        _overall(verdicts),
    )


def _scores(scores: Sequence[Row], protocol: str) -> Grid:
    figures = {
        "Error": ("mae_scaled", ".4f") if protocol == PAPER else ("mae", ",.3f"),
        "Over last value": ("mae_vs_last_value", ".3f"),
        "p": ("p_adjusted", ".3f"),
        "Over no news": ("mae_vs_no_news", ".3f"),
        "p of news": ("p_news_adjusted", ".3f"),
        "In 80% interval": ("coverage", ".0%"),
    }
    rows = [
        (row["model"], row["features"], *((row.get(name), form) for name, form in figures.values()))
        for row in scores
    ]
    return Grid(["Model", "Reads", *figures], rows)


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
