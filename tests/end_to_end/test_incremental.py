"""However its files arrive, a lake ends with the tables that a rebuild gives."""

import os
import random
import shutil

import pandas as pd
import pytest
from lake_scan import contents

from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_lakehouse.markets.news.tables import MENTIONS, STORIES
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.registry import existing_tables, get_source
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, REVIEW_READINGS
from moodlake_lakehouse.reviews.topics.issues import REVIEW_BURSTS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.incremental import Keys
from moodlake_lakehouse.storage.lake import Lake

SEEDS = os.environ.get("FEED_SEEDS", "0").split()
SOURCES = {"news": "published_at", "prices": "date", "reviews": "date"}
PARTS = 4
INCREMENTAL = {
    *(f"silver_{source}" for source in SOURCES),
    *("link", "annotate_news", "annotate_reviews"),
    *("company_signals", "sector_features", "cooccurrence", "supply_chain", "trends", "fcm"),
}
# Where the seed has a run killed: a stage, a table that it has committed, and its next table.
KILLS = (
    ("link", MENTIONS, STORIES),
    ("silver_news", get_source("news").index, ARTICLES),
    ("annotate_reviews", REVIEW_ASPECTS, REVIEW_READINGS),
)
# These record the runs themselves.
HISTORIES = (ops.RUNS, ops.QUALITY_RESULTS)


class Killed(BaseException):
    """No handler records it, as none would a kill."""


class Feed:
    """The demo's rows, in files of consecutive dates that come in a random order.

    No text is new, so the demo's scores serve.
    """

    def __init__(self, sample, folder, seed):
        self.folder, self.rng, self.parts, self.sent = folder, random.Random(seed), {}, {}
        for source, when in SOURCES.items():
            rows = pd.read_csv(sample / f"synthetic_{source}.csv", dtype=str)
            rows = rows.sort_values(when, kind="stable")
            size = len(rows) // PARTS + 1
            parts = [rows[start : start + size] for start in range(0, len(rows), size)]
            self.parts[source], self.sent[source] = self.rng.sample(parts, PARTS), []
            (folder / source).mkdir(parents=True)

    def send_next(self):
        """Adds a file for each source, with some repeated rows, and some that belong to others."""
        for source, waiting in self.parts.items():
            strays = [self._some(part) for part in (*waiting, *self.sent[source])]
            self.sent[source].append(pd.concat([waiting.pop(), *strays], ignore_index=True))
            self._write(source, len(self.sent[source]) - 1)

    def correct_one(self):
        """Saves an earlier file again for each source, with rows changed, broken and dropped."""
        for source, files in self.sent.items():
            number = self.rng.randrange(len(files) - 1)
            rows = files[number]
            changed, broken = (self._some(rows).index for _ in range(2))
            if source == "prices":
                rows.loc[changed, "close"] = (rows.close[changed].astype(float) * 1.03).astype(str)
            elif source == "reviews":
                rows.loc[changed, "text"] = self._some(rows).text.to_numpy()
            else:
                rows.loc[changed, "headline"] = self._some(rows).headline.to_numpy()
            rows.loc[broken[:1], SOURCES[source]] = "1900-01-01"
            files[number] = rows[:-3]
            self._write(source, number)

    def _some(self, rows):
        return rows.sample(6, random_state=self.rng.randrange(1 << 30))

    def _write(self, source, number):
        self.sent[source][number].to_csv(self.folder / source / f"{number}.csv", index=False)


@pytest.mark.parametrize("seed", SEEDS)
def test_files_in_any_order_and_a_kill_give_what_a_rebuild_does(
    seed, demo, moodlake, tmp_path, monkeypatch
):
    sample, lake = demo.lake.root / "_sample", Lake(str(tmp_path / "lake"))
    shutil.copytree(demo.lake.path(ops.ANNOTATIONS), lake.path(ops.ANNOTATIONS))
    feed = Feed(sample, tmp_path / "in", int(seed))

    def run(*flags):
        files = (f"--{source}={feed.folder / source}" for source in SOURCES)
        models = ("--set=forecast.models=[ridge]", "--set=forecast.live.models=[]")
        config = ("--config", sample / "moodlake.yaml")
        result = moodlake("run", *lake.flags, *config, *files, *models, *flags)
        assert result.code == 0, result.err

    feed.send_next()
    feed.send_next()
    run("--until=annotate")

    feed.send_next()
    victim, committed, fatal = KILLS[int(seed) % len(KILLS)]
    before = {table: lake.version(table) for table in (committed, fatal)}
    commit = Keys.commit  # only an incremental stage replaces some keys

    def commit_or_die(due, store, table, rows):
        if table == fatal:
            raise Killed
        commit(due, store, table, rows)

    with monkeypatch.context() as patch:
        patch.setattr(Keys, "commit", commit_or_die)
        with pytest.raises(Killed):
            run()
    assert lake.version(committed) > before[committed]
    assert lake.version(fatal) == before[fatal]
    run()
    assert not last_runs(lake)[victim]["incremental"]

    feed.send_next()
    feed.correct_one()
    run()
    assert {name for name, last in last_runs(lake).items() if last["incremental"]} >= INCREMENTAL

    fed = {
        table: contents(lake, table) for table in existing_tables(lake) if table not in HISTORIES
    }
    run("--rebuild")
    assert not any(last["incremental"] for last in last_runs(lake).values())
    for table, rows in fed.items():
        assert len(rows) or table == REVIEW_BURSTS, table.name
        pd.testing.assert_frame_equal(rows, contents(lake, table), rtol=1e-6, obj=table.name)
