"""Checks the issues and the search on the real reviews, and on faults that are planted in them.

python -m benchmarks.issues
"""

import json
import re
import subprocess
import sys
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

import moodlake
from benchmarks.corpora import DATA
from benchmarks.measure import at_least, at_most, timed, working_folder
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.issues import ISSUES
from moodlake_lakehouse.reviews.topics.themes import REVIEW_ISSUES
from moodlake_lakehouse.storage.lake import Lake

BANK, BOSTON, DISNEY = (
    DATA / "reviews" / name
    for name in ("bank_apps.csv", "booking_boston.csv", "disney_hotels.csv.gz")
)
FAULTS = Path(__file__).parents[1] / "tests" / "support" / "faults.yaml"
DAYS, WORDINGS = 730, 10
# The days on which a fault is planted, and in what share of the reviews.
SPELLS = {"fixed": (250, 400, 0.35), "new": (DAYS - 42, DAYS, 0.6)}
AIR_CONDITIONING = r"\bclim(?:s?\b|atis)|air conditionn"
# What each query's reviews have in French. They helped to choose `search.SAME`, and nothing else.
QUERIES = {
    "restaurant": r"restaurant|\bresto",
    "shower": r"douche",
    "bathroom": r"salles? de bain|\bsdb\b",
    "carpet": r"moquette|tapis",
    "television": r"télévis|\btélés?\b|\btv\b",
    "coffee": r"\bcafés?\b|cafetière",
    "children": r"enfant",
    "smell": r"odeur",
    "pillow": r"oreiller",
    "heating": r"chauffage|radiateur",
    "window": r"fenêtre",
    "birthday": r"anniversaire",
    "mattress": r"matelas",
    "buffet": r"buffet",
    "gift shop": r"boutique|magasin",
}


def lake_of(folder: Path, reviews: Path | pd.DataFrame, scored: Lake | None = None) -> Lake:
    """Runs up to the issues. The lake starts with the cached scores of `scored`."""
    lake, cache = Lake(str(folder)), "ops/annotations"
    if scored and not lake.root.exists():
        scored.root.fs.copy((scored.root / cache).path, (lake.root / cache).path, recursive=True)
    moodlake.run(folder, reviews=reviews, until="issues")
    return lake


def reviews_of(lake: Lake) -> pd.DataFrame:
    columns = "review_id, subject, reviewed_on AS date, stars, text"
    return pd.DataFrame(lake.query(REVIEWS, f"SELECT {columns} FROM t ORDER BY 1"))


def planted(folder: Path, boston: Lake, kind: str) -> None:
    """Deals Boston's reviews out to one hotel for each fault, on random days."""
    faults, rng = yaml.safe_load(FAULTS.read_bytes())[kind], np.random.default_rng(0)
    table = reviews_of(boston).drop(columns="review_id")
    days = rng.integers(DAYS, size=len(table))
    table["date"] = [date(2021, 1, 1) + timedelta(days=int(day)) for day in days]
    table["subject"] = rng.choice(list(faults), len(table))
    spells, clauses = {}, {}
    for number, (fault, wordings) in enumerate(faults.items()):
        spells[fault] = "fixed" if number % 4 < 2 else "new"
        first, end, share = SPELLS[spells[fault]]
        is_due = (table["subject"] == fault) & (days >= first) & (days < end)
        chosen = is_due & (rng.random(len(table)) < share)
        clauses[fault] = list(rng.choice(wordings, WORDINGS, replace=False))
        table.loc[chosen, "text"] += [
            f"\n{each}" for each in rng.choice(clauses[fault], chosen.sum())
        ]
    lake = lake_of(folder / kind, table, boston)
    table, said, issues = (
        reviews_of(lake),
        *(pd.DataFrame(lake.query(t)) for t in (REVIEW_ISSUES, ISSUES)),
    )
    found = []
    for fault, spell in spells.items():
        is_planted = table["text"].str.rpartition("\n")[2].isin(clauses[fault])
        truth = table["review_id"][is_planted & (table["subject"] == fault)]
        own = said[said["subject"] == fault].assign(
            hit=lambda t, ids=truth: t["review_id"].isin(ids)
        )
        counts = own.groupby("issue")["hit"].agg(["sum", "mean"])
        name = counts["sum"].idxmax()
        precision, recall = counts["mean"][name], counts["sum"][name] / len(truth)
        issue = issues.set_index(["subject", "issue"]).loc[fault, name]
        is_right = (
            issue["status"] == "fixed"
            if spell == "fixed"
            else issue["status"] in ("new", "rising") and issue["rank"] <= 3
        )
        print(
            f"{fault}, {spell}: precision {precision:.2f}, recall {recall:.2f}, {issue['status']}"
        )
        found.append((min(precision, recall) >= 0.7, is_right))
    whole, right = np.sum(found, axis=0)
    at_least(f"of {len(found)} {kind} faults, those found as one issue", whole, len(found))
    at_least("those with the right status and rank", right, len(found))


def shuffled(folder: Path, name: str, scored: Lake) -> None:
    table = reviews_of(scored).drop(columns="review_id")
    table["date"] = np.random.default_rng(0).permutation(table["date"])
    statuses = pd.DataFrame(lake_of(folder / f"shuffled_{name}", table, scored).query(ISSUES))[
        "status"
    ]
    share = (statuses == "ongoing").mean()
    at_least(f"{name}, dates shuffled: the share of {len(statuses):,} that is ongoing", share, 0.98)


def developer_options(folder: Path, bank: Lake) -> None:
    table = reviews_of(bank).drop(columns="review_id")
    for first in (date(2000, 1, 1), date(2024, 12, 1)):
        cut = table[table["date"].between(first, date(2025, 1, 31))]
        lake = lake_of(folder / f"bank_from_{first}", cut, bank)
        (top,) = lake.query(ISSUES, "SELECT * FROM t WHERE rank = 1 AND subject LIKE 'Commercial%'")
        print(f"from {first}: {top['label']}, {top['status']}, {top['reviews']} reviews")
        at_least("developer options lead", "develop" in top["label"].lower(), 1)


def with_french(disney: Lake) -> pd.DataFrame:
    """Returns the reviews that are in French or have a translation, with that in `french`."""

    def key(texts: pd.Series) -> pd.Series:
        return texts.fillna("").map(partial(re.sub, r"\W", "")).str[:80]

    table, given = reviews_of(disney), pd.read_csv(DISNEY)
    french = given["french_by_google"].fillna(given["text"])
    table["french"] = key(table["text"]).map(dict(zip(key(given["text"]), french, strict=True)))
    return table.dropna(subset="french")


def air_conditioning(disney: Lake) -> None:
    table, said = with_french(disney), pd.DataFrame(disney.query(REVIEW_ISSUES))
    in_summer = table["date"].between(date(2022, 6, 1), date(2022, 9, 30))
    truth = table["review_id"][
        in_summer & table["french"].str.contains(AIR_CONDITIONING, case=False)
    ]
    counts = said["issue"][said["review_id"].isin(truth)].value_counts()
    print(f"{len(truth)} reviews of summer 2022 name air conditioning:", counts.head(4).to_dict())
    at_least("the share in their commonest issue", counts.iloc[0] / len(truth), 0.5)


def search(disney: Lake) -> None:
    table, results = with_french(disney), []
    for query, pattern in QUERIES.items():
        command = [
            Path(sys.executable).with_name("moodlake"),
            "search",
            query,
            "--json",
            *disney.flags,
        ]
        seconds, lines = timed(partial(subprocess.check_output, command))
        found = table["review_id"].isin([json.loads(n)["review_id"] for n in lines.splitlines()])
        truth = table["french"].str.contains(pattern, case=False)
        results.append((truth[found].mean(), found[truth].mean(), seconds))
        print("{}: precision {:.2f}, recall {:.2f}, {:.1f} s".format(query, *results[-1]))
    precision, recall, seconds = np.nan_to_num(results).T
    at_least("mean precision", precision.mean(), 0.8)
    at_least("mean recall", recall.mean(), 0.7)
    at_most("the slowest search's seconds", seconds.max(), 15)


if __name__ == "__main__":
    with working_folder() as working:
        files = {"boston": BOSTON, "bank": BANK, "disney": DISNEY}
        lakes = {name: lake_of(working / name, file) for name, file in files.items()}
        for kind in ("plain", "oblique"):
            planted(working, lakes["boston"], kind)
        developer_options(working, lakes["bank"])
        air_conditioning(lakes["disney"])
        for each in lakes.items():
            shuffled(working, *each)
        search(lakes["disney"])
