import random
from datetime import UTC, datetime, timedelta

from moodlake_lakehouse.markets.news.stories import stories, updated_stories
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.storage.changes import Changes
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store


def random_articles(rng, topic):
    """Returns a few articles that share headlines and bodies only with each other."""
    bodies = [None, "A note", *(f"The {n} works of {topic} will stay shut. " * 8 for n in "AB")]
    for n in range(10):
        at = datetime(2021, 3, 1, tzinfo=UTC) + timedelta(hours=rng.randrange(200))
        yield {
            "article_id": f"{topic}:{n}",
            "published_at": at,
            "session_date": at.date(),
            "title": f"{topic} {rng.choice(['grows', 'shrinks', 'waits', 'hires', 'sues'])}",
            "body": rng.choice(bodies),
        }


def test_regrouping_around_late_and_removed_articles_equals_grouping_all(spark, tmp_path):
    rng, store = random.Random(0), Store(spark, Lake(str(tmp_path)))
    rows = [row for topic in range(60) for row in random_articles(rng, f"topic{topic}")]
    rng.shuffle(rows)
    added, removed, staying = (
        store.frame(ARTICLES, p) for p in (rows[:40], rows[40:70], rows[70:])
    )
    stored, now = store.materialize(stories(staying.union(removed), 3)), staying.union(added)

    updated = updated_stories(store, now, stored, Changes(added, removed), 3).collect()

    before, expected = ({r.article_id: r for r in t.collect()} for t in (stored, stories(now, 3)))
    untouched = {name: row for name, row in before.items() if name in expected}
    assert untouched | {row.article_id: row for row in updated} == expected
    assert sum(row != expected[name] for name, row in untouched.items()) > 20
    assert len(updated) < 0.7 * len(expected)
