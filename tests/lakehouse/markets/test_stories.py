from datetime import UTC, datetime

from moodlake_lakehouse.markets.gazetteer import load_gazetteer
from moodlake_lakehouse.markets.linking.linker import Linker
from moodlake_lakehouse.markets.linking.mentions import link_articles
from moodlake_lakehouse.markets.linking.stories import stories
from moodlake_lakehouse.markets.universe import load_universe

LONG = "The works will stay shut until the inspectors have finished. " * 5


def test_a_repeat_is_not_news_but_for_what_it_adds(frame):
    told = [
        (1, "Nike shuts a plant", None, None),
        (2, "UPDATE 1-NIKE shuts a plant - Wire Service", None, ["TSLA"]),
        (3, "Nike shuts a plant", LONG, None),
        (4, "Another headline", LONG, None),
        (20, "Nike shuts a plant", None, None),
        (1, "Morning briefing", "Bonds rallied overnight", None),
        (2, "Morning briefing", "A quiet start in Asia", None),
    ]
    times = [datetime(2021, 3, day, tzinfo=UTC) for day, *_ in told]
    articles = frame(
        "article_id string, published_at timestamp, session_date date, title string, "
        "body string, tickers array<string>",
        *((str(n), times[n], times[n].date(), *each[1:]) for n, each in enumerate(told)),
    )
    grouped = stories(articles, 3).localCheckpoint()
    rows = sorted(grouped.collect())
    assert "".join(row.story_id for row in rows) == "0000456"
    assert [row.novelty for row in rows] == [1, 1 / 2, 1 / 3, 1 / 4, 1, 1, 1]
    mentions = link_articles(
        articles, grouped, Linker(load_universe(None), load_gazetteer())
    ).collect()
    assert sorted((m.article_id, m.entity) for m in mentions if m.novelty == 1) == [
        ("0", "NKE"),
        ("1", "TSLA"),
        ("4", "NKE"),
    ]


def test_a_paywall_notice_does_not_make_one_story_of_many(frame):
    when = datetime(2021, 3, 1, tzinfo=UTC)
    articles = frame(
        "article_id string, published_at timestamp, session_date date, title string, body string",
        *((title, when, when.date(), title, LONG) for title in ("Oil", "Gold", "Tin", "Tea")),
    )
    assert [row.novelty for row in stories(articles, 3).collect()] == [1] * 4
