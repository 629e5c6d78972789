from datetime import date

from moodlake_lakehouse.markets.forecast import sector_stories

MONDAY = date(2021, 3, 1)
UNIVERSE = (
    "kind string, entity string, sector string, ticker string",
    ("sector", "Oil", "Oil", "XLE"),
)


def test_a_sectors_stories_are_its_own_with_the_events_they_began(frame):
    articles = frame(
        "article_id string, session_date date, title string",
        *((title, MONDAY, title) for title in ("Ban", "Aside", "Other")),
    )
    mentions = frame(
        "article_id string, kind string, entity string, relevance double, novelty double",
        ("Ban", "sector", "Oil", 1, 1),
        ("Aside", "sector", "Oil", 0.5, 1),
        ("Other", "country", "Peru", 1, 1),
    )
    events = frame("article_id string, issue string, country string", ("Ban", "sanctions", "Iran"))
    (row,) = sector_stories(articles, mentions, frame(*UNIVERSE), events).collect()
    assert (row.headlines, row.events) == (["Ban", "Aside"], ["sanctions, Iran, Ban"])
