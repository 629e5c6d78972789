"""Checks the news models on labels, and the signals and the brief on the real news.

python -m benchmarks.signals
"""

from datetime import date
from pathlib import Path

import pandas as pd

from benchmarks.corpora import DATA
from benchmarks.measure import at_least, working_folder
from benchmarks.real_files import FLAGS
from benchmarks.releases import CURRENT
from moodlake_jobs.cli.commands.evaluate.news import evaluate_entities, evaluate_sentiment
from moodlake_jobs.markets.brief.reading import read_brief
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.signals import READER_TESTS, RISK_TESTS, SIGNAL_TESTS
from moodlake_lakehouse.storage.lake import Lake
from training.news_examples import HELD_OUT, HELD_OUT_TWEETS

TRICKY = Path(__file__).parents[1] / "tests" / "ml" / "news" / "tricky_headlines.jsonl"
NEWS_FLAGS = [flag for flag in FLAGS if "--reviews" not in flag]
LEADS = {
    date(2019, 3, 11): "Boeing",
    date(2019, 9, 16): "armed conflict, Saudi Arabia",
    date(2020, 3, 9): "the market's fall",
}


def check_labels(folder: Path) -> None:
    labelled, config = DATA / "labelled", Config()
    records = (labelled / "finentity.jsonl").read_text("utf-8").splitlines()
    (names := folder / "names.jsonl").write_text("\n".join(records[::HELD_OUT]), "utf-8")
    tweets = folder / "tweets.csv"
    pd.read_csv(labelled / "news_tone_train.csv.gz")[::HELD_OUT_TWEETS].to_csv(tweets, index=False)
    for what, report, least in (
        ("tricky headlines", evaluate_entities(TRICKY, config), 0.8),
        ("unseen FinEntity", evaluate_entities(names, config), 0.88),
        ("unseen tweets", evaluate_sentiment(tweets, config), 0.8),
        ("PhraseBank", evaluate_sentiment(labelled / "phrasebank.csv", config), 0.76),
    ):
        at_least(f"macro-F1 on {what}", report["macro_f1"], least)


def check_lake(lake: Lake) -> None:
    before = lake.query(READER_TESTS, "SELECT * FROM t WHERE session = -1 ORDER BY 1, 2")
    for rows in (before, lake.query(SIGNAL_TESTS), lake.query(RISK_TESTS)):
        print(pd.DataFrame(rows).round(3).to_string())
    (own,) = (row for row in before if row["reader"] == "mention" and row["with_price_moves"])
    at_least("tone against the move in the session before", own["correlation"], 0.17)
    leads = {day: read_brief(lake, Config(), day)["lead"]["about"] for day in LEADS}
    at_least("briefs with the right lead", len(leads.items() & LEADS.items()), len(LEADS))


if __name__ == "__main__":
    with working_folder() as working:
        check_labels(working)
        lake = Lake(str(working / "signals"))
        CURRENT.run_on(lake, "the real news", "run", *NEWS_FLAGS)
        check_lake(lake)
