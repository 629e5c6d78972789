from datetime import date

from moodlake_lakehouse.markets.features.forecasts import sector_stories, with_actuals, with_new

MONDAY, TUESDAY = date(2021, 3, 1), date(2021, 3, 2)
UNIVERSE = (
    "kind string, entity string, sector string, ticker string",
    ("sector", "Oil", "Oil", "XLE"),
)


def test_a_forecast_is_never_replaced_and_its_actual_survives_a_split(frame):
    def made(predicted):
        return frame(
            "sector string, protocol string, model string, features string, horizon int, "
            "origin_date date, target_date date, origin_close double, predicted double, "
            "actual double",
            ("Oil", "live", "tcn", "price", 1, MONDAY, TUESDAY, 100, predicted, None),
        )

    halved = frame(
        "ticker string, date date, close double", ("XLE", MONDAY, 50), ("XLE", TUESDAY, 51)
    )
    rows = with_actuals(with_new(made(101), made(999)), halved, frame(*UNIVERSE)).collect()
    assert [(row.predicted, row.actual) for row in rows] == [(101, 102)]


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
