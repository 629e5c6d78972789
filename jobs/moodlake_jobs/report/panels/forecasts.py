"""The forecasts against what happened, and the latest ones."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from moodlake_jobs.present import charts, sql
from moodlake_jobs.present.blocks import Block, Chart, Grid, Panel
from moodlake_jobs.report.panels.forecast_scores import Test, Tests, by_sector, models, terms
from moodlake_jobs.summaries.forecasts import LATEST_HEADERS, LATEST_PRICES, latest_forecasts
from moodlake_lakehouse.markets.forecast import FORECASTS, SCORES, VERDICTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values
from moodlake_ml.forecast.catalog import BASELINE, LIVE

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
        shown = Tests({test: tests[test] for test in first}, list(tests))
        yield models(lake, shown, verdicts)
        yield _against_actuals(lake, shown)
    if latest := latest_forecasts(lake):
        rows = [
            (r["sector"], r["model"], r["target_date"], *((r[p], ",.2f") for p in LATEST_PRICES))
            for r in latest
        ]
        yield Panel(
            "The latest forecasts",
            "Where no model beats last value, the last close is as good a forecast.",
            [Grid(LATEST_HEADERS, rows)],
            terms=[row["model"] for row in latest],
        )


def _against_actuals(lake: Lake, tests: Tests) -> Panel:
    def best_of_each_model(scores: Sequence[Row]) -> list[tuple[object, ...]]:
        tried = (row for row in scores if row["mae"] is not None and row["model"] != BASELINE)
        return [tuple(rows[0][key] for key in _ROW) for rows in grouped(tried, "model").values()]

    drawn = {test: best_of_each_model(scores) for test, scores in tests.scores.items()}
    predictions = _predictions(lake, [key for keys in drawn.values() for key in keys])
    series = grouped(predictions, *_ROW)

    def view(test: Test) -> list[Block]:
        found = [series[key] for key in drawn[test] if key in series]
        made = max(row["forecasts"] or 0 for row in tests.scores[test])
        return [_lines(found, made) if found else "No model made a forecast."]

    return Panel(
        "Forecasts against what happened",
        "Out-of-sample forecasts by the model with the lowest error, with its 80% interval. "
        "Last value is the close on the day of the forecast. Click the legend to add other models.",
        [by_sector(lake, tests, view)],
        terms=terms(rows[0] for rows in series.values()),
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
    layout = {"height": 480, "hovermode": "x unified", "dragmode": "zoom"}
    note = f"{len(dates):,} of {made:,} forecasts are drawn, evenly spaced." * (len(dates) < made)
    return Chart(traces, layout | {"yaxis": charts.axis("Close")}, dates, note)
