import random
from datetime import UTC, datetime, timedelta

from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.linker import Linker
from moodlake_lakehouse.markets.news.mentions import find_mentions, with_novelty
from moodlake_lakehouse.markets.news.stories import stories, updated_stories
from moodlake_lakehouse.markets.reference_files import load_gazetteer
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.incremental import Changes
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store

LONG = "The works will stay shut until the inspectors have finished. " * 5


def link_articles(articles, grouped):
    linker = Linker(load_universe(None), load_gazetteer())
    return with_novelty(
        find_mentions(articles.selectExpr("*", "true AS has_time"), linker), grouped
    )


def test_a_repeat_counts_only_for_its_new_mentions(frame):
    published = [
        (1, "Nike shuts a plant", None, None),
        (2, "UPDATE 1-NIKE shuts a plant - Wire Service", None, ["TSLA"]),
        (3, "Nike shuts a plant", LONG, None),
        (4, "Another headline", LONG, None),
        (20, "Nike shuts a plant", None, None),
        (1, "Morning briefing", "Bonds rallied overnight", None),
        (2, "Morning briefing", "A quiet start in Asia", None),
    ]
    times = [datetime(2021, 3, day, tzinfo=UTC) for day, *_ in published]
    articles = frame(
        "article_id string, published_at timestamp, session_date date, title string, "
        "body string, tickers array<string>",
        *((str(n), times[n], times[n].date(), *each[1:]) for n, each in enumerate(published)),
    )
    grouped = stories(articles, 3).localCheckpoint()
    rows = sorted(grouped.collect())
    assert "".join(row.story_id for row in rows) == "0000456"
    assert [row.novelty for row in rows] == [1, 1 / 2, 1 / 3, 1 / 4, 1, 1, 1]
    mentions = link_articles(articles, grouped).collect()
    assert sorted((m.article_id, m.entity) for m in mentions if m.novelty == 1) == [
        ("0", "NKE"),
        ("1", "TSLA"),
        ("4", "NKE"),
    ]


def test_the_end_of_a_headline_counts_unless_it_is_a_credit(frame):
    groups = [
        ["Boeing - shares soar", "Boeing - shares soar - Reuters", "Boeing - shares soar (AP)"],
        ["Boeing - CEO resigns", "BREAKING: Boeing - CEO Resigns - sources | The Seattle Times"],
        ["Boeing", "Boeing - example.com"],
        *([f"Boeing - {news} News"] for news in ("Good", "Bad")),
        *([f"Stocks to watch today | {name}"] for name in ("Nike", "Tesla")),
        *([f"Earnings preview ({ticker})"] for ticker in ("NKE", "TSLA")),
    ]
    when = datetime(2021, 3, 1, tzinfo=UTC)
    articles = frame(
        "article_id string, published_at timestamp, session_date date, title string, body string",
        *((title, when, when.date(), title, None) for group in groups for title in group),
    )
    found = stories(articles, 3).groupBy("story_id").agg(F.collect_list("article_id")).collect()
    assert sorted(sorted(titles) for _, titles in found) == sorted(map(sorted, groups))


def test_a_paywall_notice_stops_joining_stories_at_its_fourth_headline(frame):
    when = datetime(2021, 3, 1, tzinfo=UTC)
    articles = frame(
        "article_id string, published_at timestamp, session_date date, title string, body string",
        *(
            (title, when, when.date(), title, LONG)
            for title in ("Gold", "Oil", "Tea", "Tin", "Zinc")
        ),
    )
    assert [row.novelty for row in sorted(stories(articles, 3).collect())] == [
        1,
        1 / 2,
        1 / 3,
        1,
        1,
    ]


def test_later_articles_change_no_earlier_story_or_novelty(frame):
    rng, start = random.Random(0), datetime(2021, 3, 1, tzinfo=UTC)
    feed = [
        (
            start + timedelta(hours=hour),
            f"{rng.choice(['Nike', 'Tesla'])} {rng.choice(['expands', 'shrinks', 'waits'])}",
            rng.choice([None, "A short note", LONG, LONG[::-1]]),
            rng.choice([None, ["INTC"]]),
        )
        for hour in sorted(rng.sample(range(500), 40))
    ]
    # Each prefix of the feed gets words of its own, so that one job can group them all separately.
    articles = frame(
        "article_id string, published_at timestamp, session_date date, title string, "
        "body string, tickers array<string>",
        *(
            (f"{size}:{n}", at, at.date(), f"{title} {size}", body and f"{body} {size}", tags)
            for size in range(1, len(feed) + 1)
            for n, (at, title, body, tags) in enumerate(feed[:size])
        ),
    )
    grouped = stories(articles, 3).localCheckpoint()
    told = grouped.withColumnRenamed("novelty", "story_novelty")
    rows = link_articles(articles, grouped).join(told, "article_id")
    seen = {}
    for row in rows.collect():
        outcome = (row.story_id.partition(":")[2], row.story_novelty, row.novelty)
        assert seen.setdefault((row.article_id.partition(":")[2], row.entity), outcome) == outcome
    assert len({article for article, _ in seen}) == len(feed)
    assert any(novelty < 1 for *_, novelty in seen.values())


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
