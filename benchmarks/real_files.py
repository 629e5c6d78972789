"""Both pipelines on the real files, and then one more session, beside an earlier release."""

from datetime import date
from pathlib import Path

import pandas as pd

from benchmarks.corpora import DATA, spliced_news
from benchmarks.measure import MAX_GB, at_most, gates_percent, working_folder
from benchmarks.releases import BASELINE, CURRENT, baseline
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake

INPUTS = {
    "news/headlines": "news",
    "prices/sectors": "prices",
    "prices/companies": "prices",
    "macro": "macro",
    "trade": "trade",
    "reviews/booking_boston.csv": "reviews",
}
FLAGS = [f"--{source}={DATA / path}" for path, source in INPUTS.items()]
# News with no time counts for the next session, and the real headlines reach this one.
DAY, HEADLINES = date(2020, 7, 20), 100


def one_more_session(lake: Lake, folder: Path) -> list[str]:
    """Writes a session's headlines and each ticker's next close, and returns their flags."""
    news, prices = folder / "next_news.csv", folder / "next_closes.csv"
    spliced_news(HEADLINES, 0).assign(date=DAY).to_csv(news, index=False)
    closes = pd.DataFrame(lake.query(PRICES, "SELECT ticker, date, close FROM t ORDER BY date"))
    last = closes.groupby("ticker").tail(1)
    monday = pd.to_datetime(last["date"]) + pd.offsets.Week(weekday=0)  # the files end with a year
    last.assign(date=monday, close=last["close"] * 1.001).to_csv(prices, index=False)
    return [f"--news={news}", f"--prices={prices}"]


if __name__ == "__main__":
    with working_folder() as working:
        lake = Lake(str(working / "real_now"))
        first = CURRENT.run_on(lake, "the real files", "run", *FLAGS)
        at_most("GB", first.peak_gb, MAX_GB)
        at_most("gates, % of the run", gates_percent(first.stages, first), 15)
        at_most("report, MB", lake.report.stat().st_size / 1e6, 10)
        print(f"the same again: {CURRENT.run('run', *lake.flags, *FLAGS).seconds:.1f} s")
        session = one_more_session(lake, working)
        now = CURRENT.run_on(lake, "one more session", "run", *session)

        earlier, lake = baseline(working), Lake(str(working / "real_before"))
        before = earlier.run_on(lake, "the real files", "run", *FLAGS)
        at_most(f"a first load, over {BASELINE}'s", first.seconds / before.seconds, 0.8)
        before = earlier.run_on(lake, "one more session", "run", *session)
        at_most(f"one more session, over {BASELINE}'s", now.seconds / before.seconds, 0.6)
