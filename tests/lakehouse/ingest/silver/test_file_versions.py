"""What a file's later version does to the rows of its earlier one."""

import random
import shutil
from pathlib import Path

from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.silver.file_versions import settled_versions

HEADER = "hotel,date,text\n"


def listing(hotel, texts):
    return HEADER + "".join(f"{hotel},2021-03-01,{text}\n" for text in texts)


def kept(rows):
    found = {}
    for row in rows:
        if row.status == "kept":
            found.setdefault(row.subject, []).append(row.text)
    return {subject: "|".join(sorted(texts)) for subject, texts in found.items()}


def test_only_a_clear_edit_or_a_setting_replaces_rows(bronze):
    versions = {
        "typo": ("Calm|Grate pool", "Calm|Great pool", "Calm|Great pool"),
        "newest": ("Calm|Grate pool|Dark", "New|Calm|Great pool|Dark", "Calm|Dark|Great pool|New"),
        "pinned": ("Pin|Calm|Dark|Loud", "Pin|Neat|Old|Warm", "Calm|Dark|Loud|Neat|Old|Pin|Warm"),
        "mostly": ("Pin|Top|Calm", "Pin|Top|Loud", "Calm|Loud|Pin|Top"),
        "figures": ("Pin|Room 12", "Pin|Room 13", "Pin|Room 12|Room 13"),
        "shorter": ("Calm|Dark|Loud", "Calm|Loud", "Calm|Dark|Loud"),
        "twins": ("Good|Good", "Good|Dark", "Dark|Good|Good"),
    }
    whole = "hotel,text,date\ncut,Calm,2021-03-01\ncut,Far too loud,2021-03-12\n"
    cuts = {"in_date.csv": whole[:-2], "in_text.csv": whole[: whole.index(" loud")]}
    for step in (0, 1):
        files = {f"{name}.csv": listing(name, v[step].split("|")) for name, v in versions.items()}
        bronze.load("reviews", files | (dict.fromkeys(cuts, whole) if step else cuts))
    complete = {"cut": "Calm|Far too loud"}
    assert kept(bronze.refine("reviews")) == {n: v[2] for n, v in versions.items()} | complete
    latest = {name: "|".join(sorted(v[1].split("|"))) for name, v in versions.items()}
    assert kept(bronze.refine("reviews", updates="replace")) == latest | complete
    assert kept(bronze.refine("reviews", updates="append"))["typo"] == "Calm|Grate pool|Great pool"


def test_no_sequence_of_files_loses_or_doubles_a_row(bronze):
    """Forty feeds share one lake, and each takes random steps. None of them corrects a row."""
    rng = random.Random(0)
    files = {f"feed{n}": (bronze.folder / f"feed{n}.csv", []) for n in range(40)}
    written = {feed: [] for feed in files}

    def fresh(feed):
        words = ["".join(rng.choices("abcdefghijklmnop", k=8)) for _ in range(rng.randint(1, 4))]
        written[feed] += words
        return words

    for day in range(5):
        for feed, (path, rows) in files.items():
            moves = ("append", "prepend", "overwrite", "pin", "window", "move", "copy", "repeat")
            step = rng.choice(moves) if day else "append"
            elsewhere = bronze.folder / f"day{day}" / rng.choice((path.name, f"{feed}_{day}.csv"))
            elsewhere.parent.mkdir(exist_ok=True)
            if step in ("move", "copy"):
                path = Path((shutil.move if step == "move" else shutil.copy)(path, elsewhere))
            elif step != "repeat":
                new, some = fresh(feed), rng.randint(1, max(len(rows), 1))
                rows = {
                    "append": rows + new,
                    "prepend": new + rows,
                    "overwrite": new,
                    "pin": rows[:some] + new,
                    "window": rows[:1] + rows[1 + some :] + new,
                }[step]
            path.write_text(listing(feed, rows))
            files[feed] = (path, rows)
        bronze.load("reviews")
        if day % 2:  # a moved file is recognised only once it is published
            bronze.refine("reviews", publish=True)
    rows = bronze.refine("reviews")
    assert kept(rows) == {feed: "|".join(sorted(texts)) for feed, texts in written.items()}
    assert len(rows) == sum(load.records for load in Ledger(bronze.store.lake, "reviews").loads)


def test_a_superseded_version_is_settled_until_it_changes_or_a_later_one_is_withdrawn():
    loads = [Load("news", n, "a.csv", 1, 1, "", [], 1, superseded=n < 4) for n in range(1, 6)]
    assert settled_versions(loads, changed={4, 5}) == {1, 2, 3}
    assert settled_versions(loads, changed={2}) == {1, 3}
    loads[3].status = "erased"
    assert settled_versions(loads, changed={4}) == set()
