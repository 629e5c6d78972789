from datetime import date

import pytest
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.ingest import ingest
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.decide import read_loads
from moodlake_lakehouse.ingest.refine import refine
from moodlake_lakehouse.markets.sectors import MEAN_SCORES
from moodlake_lakehouse.registry import find_files, get_source
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store


class Bronze:
    """A folder of input files, and a lake to load them into."""

    def __init__(self, spark, folder):
        self.folder = folder / "in"
        self.folder.mkdir()
        self.store = Store(spark, Lake(str(folder / "lake")))

    def load(self, source, files=None, encoding="utf-8"):
        for name, content in (files or {}).items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        found, _ = find_files([str(self.folder)])
        source = get_source(source)
        options = source.read_options(source.settings(encoding=encoding))
        return ingest(self.store, found, options, source.tombstones)

    def refine(self, source, publish=False, only_for=None, **settings):
        """Returns every bronze row with its status, in the order read, and keeps the notes."""
        source, ledger = get_source(source), Ledger(self.store.lake, source)
        records, explicit = (
            self.store.read(source.bronze),
            source.settings(**settings).explicit(),
        )
        readings, self.notes = read_loads(source, records, ledger.live(), explicit, only_for)
        self.rows = refine(
            source, records, ledger, readings, "XNYS", date(1980, 1, 1)
        ).localCheckpoint()
        if publish:
            for load in ledger.live():
                load.status, load.reading = "published", readings[load.load_id].to_json()
            ledger.save(self.store)
        return sorted(self.rows.collect(), key=lambda row: (row.load_id, row.row_number))


@pytest.fixture
def bronze(spark, tmp_path):
    return Bronze(spark, tmp_path)


KINDS = {"Energy": "sector", "strike": "issue", "flood": "issue", "oil": "commodity"}
KINDS |= dict.fromkeys(("Chile", "Peru", "Iran"), "country") | {"copper": "commodity"}


@pytest.fixture
def news(frame):
    """(session, emotion, score, entities) to articles, mentions and signals.

    An entity that ends in * is a repeat, and one that ends in ? is named in passing. A country
    or a commodity is disrupted, unless it is named in passing.
    """

    def mention(article, written):
        entity = written.rstrip("*?")
        weights = (0.5 if mark in written else 1.0 for mark in "?*")
        return article, KINDS.get(entity, "company"), entity, *weights, disruption(written)

    def disruption(written):
        if KINDS.get(written.rstrip("*?")) in ("country", "commodity"):
            return 0.1 if "?" in written else 0.99
        return None

    def build(*stories):
        rows = [(f"{n:02}", *story) for n, story in enumerate(stories)]
        table = frame(
            "article_id string, session_date date, emotion string, score double, title string",
            *rows,
        )
        named = [mention(row[0], entity) for row in rows for entity in row[-1].split()]
        scores = (F.col("score").alias(name) for name in MEAN_SCORES)
        return (
            table.selectExpr("article_id", "session_date", "title", "session_date AS published_at"),
            frame(
                "article_id string, kind string, entity string, relevance double, novelty double, "
                "disruption double",
                *named,
            ),
            table.select("article_id", "emotion", *scores),
        )

    return build
