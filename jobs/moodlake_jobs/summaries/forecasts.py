"""The forecasts' part of a run's summary."""

from moodlake_jobs.present.output import as_table, figure, sections
from moodlake_lakehouse.markets.forecast import FORECASTS, SCORES, VERDICTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row
from moodlake_ml.forecast.catalog import BASELINE, LIVE, PAPER

LATEST_PRICES = ("origin_close", "predicted", "predicted_low", "predicted_high", "actual")
LATEST_HEADERS = ("Sector", "Model", "For", "Last close", "Forecast", "80% from", "To", "Actual")


def forecast_summary(lake: Lake) -> str:
    return sections(_verdicts(lake), _paper(lake), _failures(lake))


def _verdicts(lake: Lake) -> str:
    """Returns the verdicts as a table. A sector's horizons with the same verdict share a line."""
    grouped: dict[tuple[str, str], list[str]] = {}
    for row in lake.query(VERDICTS, "SELECT * FROM t ORDER BY sector, horizon"):
        grouped.setdefault((row["sector"], row["verdict"]), []).append(str(row["horizon"]))
    rows = [(sector, " and ".join(ahead), words) for (sector, words), ahead in grouped.items()]
    table = as_table(["Sector", "Sessions ahead", "Verdict"], rows)
    return f"Does news help to forecast? The walk-forward test\n{table}" if rows else ""


def _paper(lake: Lake) -> str:
    query = f"SELECT * FROM t WHERE protocol = '{PAPER}' AND horizon = 1 AND mae IS NOT NULL"
    best = {}
    for row in lake.query(SCORES, f"{query} ORDER BY sector, mae DESC"):
        best[row["sector"], row["model"] == BASELINE] = row
    rows = [
        (sector, row["model"], row["features"], *(figure(r["mae_scaled"], ".4f") for r in pair))
        for (sector, is_baseline), row in best.items()
        if not is_baseline and (pair := (row, best[sector, True]))
    ]
    table = as_table(["Sector", "Best model", "On", "Its error", "Last value's"], rows)
    return f"The next close by the paper's protocol, in min-max units\n{table}" if rows else ""


def _failures(lake: Lake) -> str:
    failed = {row["model"] for row in lake.query(SCORES) if row.get("error")}
    where = "The reason is in gold.forecast_scores.error."
    return f"Failed: {', '.join(sorted(failed))}. {where}" if failed else ""


def latest_forecasts(lake: Lake) -> list[Row]:
    """Returns each sector and model's newest live forecast, at its shortest horizon."""
    return lake.query(
        FORECASTS,
        "SELECT * FROM (SELECT *, dense_rank() OVER (PARTITION BY sector, model ORDER BY "
        f"origin_date DESC, horizon) AS age FROM t WHERE protocol = '{LIVE}' AND model <> "
        f"'{BASELINE}') WHERE age = 1 ORDER BY sector, model",
    )


def next_close(lake: Lake) -> str:
    rows = [
        (r["sector"], r["model"], r["target_date"], *(figure(r[p], ".2f") for p in LATEST_PRICES))
        for r in latest_forecasts(lake)
    ]
    title = "The latest forecasts. Where no model beats last value, the last close is as good"
    return f"{title}\n{as_table(LATEST_HEADERS, rows)}" if rows else ""
