"""Checks the company signals on the real news, and times what they add to a run.

python -m benchmarks.signals
"""

from datetime import date
from functools import partial

import pandas as pd

from benchmarks.corpora import DATA
from benchmarks.measure import Cost, at_least, at_most, timed, working_folder
from benchmarks.real_files import FLAGS, one_more_session, run
from benchmarks.releases import CURRENT
from moodlake_jobs.cli.commands.evaluate.news import evaluate_entities
from moodlake_jobs.markets.news import news_annotators
from moodlake_jobs.markets.signals.brief import read_brief
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.signals import READER_TESTS, RISK_TESTS, SIGNAL_TESTS
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from training.news_examples import HELD_OUT

TIMED_TEXTS = 1500


def added_by_the_stages(cost: Cost) -> float:
    """company_signals runs beside other stages, so this is an upper bound."""
    own = sum(
        s["seconds"] for s in cost.stages if s["stage"] in ("company_signals", "signal_tests")
    )
    return float(own / (cost.seconds - own))


def added_to_annotation(lake: Lake) -> float:
    """Times each model on the same headlines, and scales that by the texts that it scored."""
    titles = [
        row["title"]
        for row in lake.query(
            ARTICLES, f"SELECT title FROM t ORDER BY article_id LIMIT {TIMED_TEXTS}"
        )
    ]
    counts = dict(
        tuple(row.values())
        for row in lake.query(ops.ANNOTATIONS, "SELECT task, count(*) FROM t GROUP BY 1")
    )
    seconds = {}
    for spec in news_annotators(Config()):
        texts = [f"{t.split()[0]}\n{t}" for t in titles] if spec.task == "entities" else titles
        seconds[spec.task] = timed(partial(spec.load(), texts))[0] * counts[spec.task]
    return float(seconds.pop("entities") / sum(seconds.values()))


if __name__ == "__main__":
    with working_folder() as working:
        lake = Lake(str(working / "signals"))
        first = run(CURRENT, lake, "the real news", *(f for f in FLAGS if "--reviews" not in f))
        at_most("the new stages, over the rest of the run", added_by_the_stages(first), 0.25)
        at_most("scoring mentions, over the other models", added_to_annotation(lake), 1 / 3)
        before = "SELECT * FROM t WHERE session = -1 ORDER BY reader, with_price_moves"
        print(pd.DataFrame(lake.query(READER_TESTS, before)).round(3).to_string())
        for table in (SIGNAL_TESTS, RISK_TESTS):
            print(pd.DataFrame(lake.query(table)).round(3).to_string())
        briefs = (read_brief(lake, Config(), date(2019, 3, day)) for day in (12, 13, 14))
        at_least(
            "briefs that Boeing leads", sum(b["companies"][0]["ticker"] == "BA" for b in briefs), 3
        )
        session = run(CURRENT, lake, "one more session", *one_more_session(lake, working))
        at_most("the new stages, over the rest of that", added_by_the_stages(session), 0.25)
        records = (DATA / "labelled" / "finentity.jsonl").read_text("utf-8").splitlines()
        (unseen := working / "unseen.jsonl").write_text("\n".join(records[::HELD_OUT]), "utf-8")
        at_least(
            "macro-F1 on unseen FinEntity", evaluate_entities(unseen, Config())["macro_f1"], 0.8
        )
