"""Changes to a finished lake. These alter the undisturbed one, so they come after the faults."""

import shutil

from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.registry import existing_tables
from moodlake_lakehouse.storage import ops


def test_late_and_corrected_input_gives_what_a_rebuild_does(undisturbed, new_site):
    site, files = undisturbed, undisturbed.config.parent
    before = site.lake.query(SECTOR_FEATURES, "SELECT sum(emotion), sum(close) FROM t")
    (files / "late.csv").write_text(
        "published_at,headline\n2022-02-01 10:00 ET,Panic and fear grip Quillonix and Halworthen\n"
    )
    for name, old, new in (
        ("synthetic_prices.csv", "DEMO-NRG,2022-01-03,100.0", "DEMO-NRG,2022-01-03,93.5"),
        ("synthetic_reviews.csv", ". An awful sagging bed.", "."),
    ):
        text = (files / name).read_text()
        assert old in text
        (files / name).write_text(text.replace(old, new, 1))
    news = ("--news", files / "synthetic_news.csv", files / "late.csv")
    site.run(*news)
    (after,) = site.lake.query(SECTOR_FEATURES, "SELECT sum(emotion), sum(close) FROM t")
    assert all(after[name] != was for name, was in before[0].items())

    rebuilt = new_site(site.config)
    shutil.copytree(site.lake.path(ops.ANNOTATIONS), rebuilt.lake.path(ops.ANNOTATIONS))
    rebuilt.run(*news)
    site.assert_same_tables(rebuilt, ("gold", "silver.a", "silver.m", "silver.p", "silver.r"))


def test_another_model_recomputes_only_what_depends_on_it(undisturbed):
    site, model = undisturbed, "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
    versions = {table: site.lake.version(table) for table in existing_tables(site.lake)}
    site.run(f"--set=models.sentiment={model}")
    changed = {table.name for table, was in versions.items() if site.lake.version(table) != was}
    assert {name for name in changed if name.startswith(("bronze", "silver"))} == {
        ARTICLE_SIGNALS.name,
        MENTIONS.name,  # the same stage fills in its sentiment
    }
    assert SECTOR_FEATURES.name in changed
    assert not [name for name in changed if name.startswith(("gold.fcm", "gold.subject"))]
    since = "SELECT min(scored_at) FROM t WHERE model LIKE 'distilbert%'"
    paid = site.lake.query(
        ops.ANNOTATIONS, f"SELECT DISTINCT model FROM t WHERE scored_at >= ({since})"
    )
    assert paid == [{"model": model}]
