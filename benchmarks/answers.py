"""Checks the impacts, alerts and themes on the real reviews, and times their stages.

python -m benchmarks.answers
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

import moodlake
from benchmarks.corpora import DATA
from benchmarks.measure import at_least, at_most, last_run, working_folder
from benchmarks.releases import CURRENT
from moodlake_jobs.reviews.fcm.impacts import read_impacts
from moodlake_jobs.reviews.topics.findings import read_alerts
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS
from moodlake_lakehouse.reviews.fcm.tables import FCM_EVALUATION
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects.agreement import polarity

BANK = DATA / "reviews" / "bank_apps.csv"
APPS = "--set=aspects.concepts=apps"
DINING = f"--set=aspects.concepts={DATA}/concepts/dining.yaml"
# What ending a complaint was worth when people edited CEBaB's reviews and rated them again.
TRUTH = {"food": 0.9, "service": 0.75, "ambience": 0.65, "noise": 0.45}
LABELS, SHUFFLES, DAY = 500, 10, 30


def load(lake: Lake, file: Path, *flags: str) -> float:
    """Runs, and returns the time of trends over that of the rest."""
    cost = CURRENT.run("run", *lake.flags, "--reviews", file, *flags)
    print(f"{file.name}: {cost}")
    added = sum(run["seconds"] for run in last_run(lake) if run["stage"] == "trends")
    return float(added / (cost.seconds - added))


def losses(lake: Lake, what: str) -> None:
    found = {row["driver"]: -row["stars_per_complaint"] for row in read_impacts(lake, "all")}
    print(what, json.dumps({name: round(found[name], 2) for name in TRUTH}))
    at_most("its largest error", max(abs(found[name] - TRUTH[name]) for name in TRUTH), 0.3)
    order = sorted(found, key=lambda name: -found[name])
    at_least("food first and service second", order[:2] == ["food", "service"], 1)


def known_truth(folder: Path, extractor: str) -> None:
    lake, file, sheet = Lake(str(folder / extractor)), folder / "cebab.csv", folder / "labels.csv"
    table = pd.read_csv(DATA / "labelled" / "dining_cebab_train.csv.gz")
    table[["text", "stars"]].reset_index(names="review_id").to_csv(file, index=False)
    flags = (DINING, f"--set=aspects.extractor={extractor}")
    load(lake, file, *flags)
    losses(lake, f"{extractor}, from text and stars:")
    ids = pd.DataFrame(lake.query(REVIEWS, "SELECT review_id, source_id FROM t ORDER BY 1"))
    chosen = ids.sample(LABELS, random_state=0).astype({"source_id": int})
    # Where people gave no label, the reader's own stands: an empty cell would deny a mention.
    scores = pd.DataFrame(lake.query(REVIEW_ASPECTS)).pivot_table("score", "review_id", "aspect")
    read = scores.reindex(chosen["review_id"])[list(TRUTH)].map(polarity, na_action="ignore")
    labels = table.loc[chosen["source_id"], list(TRUTH)].set_axis(read.index)
    labels.mask(labels == "?", read).to_csv(sheet)
    load(lake, file, *flags, f"--set=aspects.corrections={sheet}")
    losses(lake, f"with {LABELS} reviews' labels:")


def split_halves(folder: Path) -> None:
    lake = Lake(str(folder / "boston"))
    added = load(lake, DATA / "reviews" / "booking_boston.csv")
    at_most("trends, over the rest of the run", added, 0.25)
    for row in lake.query(FCM_EVALUATION, "SELECT * FROM t WHERE test LIKE 'split_half%'"):
        print(f"split-half agreement, {row['model']}: {row['value']:.2f}")


def incident(folder: Path) -> Lake:
    lake, table = Lake(str(folder / "bank")), pd.read_csv(BANK).sort_values("review_date")
    for name, rows in {"bank.csv": table[:-DAY], "day.csv": table[-DAY:]}.items():
        rows.to_csv(folder / name, index=False)
        at_most("trends, over the rest", load(lake, folder / name, APPS), 0.25)
    found: Sequence[str] = [f"{row['period']:%Y-%m} {row['topic']}" for row in read_alerts(lake)]
    print(*found, sep="; ")
    at_least("developer options found", any("2025-01 developer" in each for each in found), 1)
    return lake


def shuffles(folder: Path, scored: Lake) -> None:
    """Each lake starts with the scores of `scored`, since only the dates differ."""
    table, quiet, cache = pd.read_csv(BANK), 0, "ops/annotations"
    for seed in range(SHUFFLES):
        lake, shuffle = (
            Lake(str(folder / f"shuffle{seed}")),
            np.random.default_rng(seed).permutation,
        )
        scored.root.fs.copy((scored.root / cache).path, (lake.root / cache).path, recursive=True)
        dates = table.groupby("app_name")["review_date"].transform(shuffle)
        settings = {"aspects.concepts": "apps"}
        moodlake.run(
            lake.root.path,
            reviews=table.assign(review_date=dates),
            until="trends",
            settings=settings,
        )
        quiet += not read_alerts(lake)
    at_least(f"of {SHUFFLES} runs with shuffled dates, those with no alert", quiet, 0.9 * SHUFFLES)


def coverage(folder: Path, bank: Lake) -> None:
    file = folder / "suggested.yaml"
    CURRENT.run("suggest-concepts", *bank.flags, "--out", file)
    texts = [row["text"] for row in bank.query(REVIEWS) if len(row["text"].split()) >= 8]
    read = moodlake.score(texts, settings={"aspects.concepts": str(file)})
    share = np.mean([bool(set(each["scores"] or ()) - {"satisfaction"}) for each in read])
    at_least(
        f"of {len(texts):,} reviews of eight words or more, those with a driver", float(share), 0.7
    )


if __name__ == "__main__":
    with working_folder() as working:
        split_halves(working)
        bank_lake = incident(working)
        for reader in ("tuned", "compact"):
            known_truth(working, reader)
        coverage(working, bank_lake)
        shuffles(working, bank_lake)
