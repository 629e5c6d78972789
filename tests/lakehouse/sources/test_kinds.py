from datetime import date
from functools import partial

import pytest

from moodlake_expectations import row_rules
from moodlake_lakehouse.bronze.ledger import Ledger
from moodlake_lakehouse.errors import BatchRefusedError
from moodlake_lakehouse.markets.calendar import exchange
from moodlake_lakehouse.silver.articles import parse_articles
from moodlake_lakehouse.silver.batch import pick_fields
from moodlake_lakehouse.silver.reviews import parse_reviews
from moodlake_lakehouse.silver.row_status import classify_rows
from moodlake_lakehouse.silver.series import parse_macro, parse_prices
from moodlake_lakehouse.silver.trade import parse_trade
from moodlake_lakehouse.sources.kinds.macro import MACRO
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.sources.kinds.trade import TRADE
from moodlake_lakehouse.tables.bronze import TABLES

EARLIEST = date(1980, 1, 1)
SOURCES = {
    "news": (
        ARTICLES,
        partial(parse_articles, calendar=exchange("XNYS", EARLIEST), zone=None),
        lambda: row_rules.news(EARLIEST),
    ),
    "prices": (
        PRICES,
        partial(parse_prices, decimal=None),
        lambda: row_rules.prices(EARLIEST),
    ),
    "macro": (MACRO, partial(parse_macro, decimal=None), row_rules.macro),
    "trade": (TRADE, lambda batch, day_first: parse_trade(batch, None), row_rules.trade),
    "reviews": (
        REVIEWS,
        partial(parse_reviews, stars_scale=None),
        lambda: row_rules.reviews(EARLIEST),
    ),
}


def refine(bronze, source, day_first=None):
    """Every bronze row with its fate, in the order read."""
    table, parse, rules = SOURCES[source]
    loads = Ledger(bronze.store.lake, source).live()
    batch = pick_fields(source, bronze.store.read(TABLES[source]), loads, {})
    judged = row_rules.with_reason(parse(batch, day_first=day_first), rules(), [])
    return sorted(
        classify_rows(judged, table, loads).collect(), key=lambda r: (r.load_id, r.row_number)
    )


def test_articles_get_the_first_close_after_them(bronze):
    cases = {
        "2021-03-01 15:59 ET": "2021-03-01",
        "2021-03-01 16:00 ET": "2021-03-02",
        "2021-03-01T20:59:00Z": "2021-03-01",
        "2021-07-01T20:01:00Z": "2021-07-02",  # summer time
        "2021-03-02T01:00:00+09:00": "2021-03-01",
        "2021-03-01 09:00": "2021-03-01",
        "2021-03-01": "2021-03-02",  # no time, so it may have come after the close
        "2021-03-06 09:00 ET": "2021-03-08",  # a Saturday
        "2021-04-01 17:00 ET": "2021-04-05",  # before Good Friday
        "2021-11-26 13:30 ET": "2021-11-29",  # after an early close
        "18-Jul": "incomplete_date",
        "someday": "unreadable_date",
        "2999-01-01": "date_out_of_range",
        "": "missing_date",
    }
    rows = "".join(f"{written},Story {n}\n" for n, written in enumerate(cases))
    bronze.load("news", {"a.csv": f"date,title\n{rows}2021-03-01,\n,\n"})
    found = [row.reason or str(row.session_date) for row in refine(bronze, "news")]
    assert found == [*cases.values(), "missing_title", "blank_row"]


def test_an_article_listed_once_a_ticker_keeps_them_all(bronze):
    rows = (
        "2021-03-01,Story,aapl\n2021-03-01,Story,\"['BRK.B', 'NYSE: V']\"\n2021-03-02,Other,N/A\n"
    )
    bronze.load("news", {"a.csv": "date,title,symbol\n2021-03-01,Story,TYPO\n"})
    bronze.load("news", {"a.csv": f"date,title,symbol\n{rows}"})
    kept = [row.tickers for row in refine(bronze, "news") if row.fate == "kept"]
    assert kept == [["AAPL", "BRK.B", "NYSE:V"], []]


def test_trade_comes_as_lists_or_as_values(bronze):
    lists = 'country,commodities\nPeru,"Copper 30%, gold (2019)"\n,fish\nChad,\n'
    values = "Country;ISO 3;Trade Value\nChile;chl;1.500,5\nPeru;per;lots\nChad;tcd;-1\n"
    bronze.load("trade", {"a.csv": lists, "copper_exports_2020.csv": values})
    assert [r.reason or (r.commodities, r.year, r.value) for r in refine(bronze, "trade")] == [
        (["copper", "gold"], None, None),
        "missing_country",
        "missing_commodity",
        (["copper"], 2020, 1500.5),
        "unreadable_value",
        "negative_value",
    ]


def test_trade_keeps_exports_by_the_month_and_leaves_imports(bronze):
    rows = "Peru,tin,202001,Export,5\nPeru,tin,202002,Export,6\nPeru,tin,202002,Import,9\n"
    bronze.load("trade", {"a.csv": f"reporterDesc,cmdDesc,period,flowDesc,primaryValue\n{rows}"})
    found = [row.reason or (row.fate, row.year, row.value) for row in refine(bronze, "trade")]
    assert found == [("kept", 2020, 5), ("kept", 2020, 6), "not_an_export"]


def test_repeats_and_edits_count_once_and_feeds_keep_their_history(bronze):
    def files(**titles):
        return {
            f"{name}.csv": "date,title\n" + "".join(f"2021-03-01,{t}\n" for t in listed.split(","))
            for name, listed in titles.items()
        }

    bronze.load("news", files(edited="Same,Tpyo", daily="Mon, MON", window="C,,B,A"))
    bronze.load("news", files(edited="Same,Typo", daily="Tue", window="D,C,,B"))
    rows = refine(bronze, "news")

    def titles(fate):
        return " ".join(sorted(row.title or "-" for row in rows if row.fate == fate))

    assert titles("kept") == "A B C D MON Same Tue Typo"
    assert titles("duplicate") == "- B C Mon Same Tpyo"
    assert titles("quarantined") == "-"


def test_price_files_of_many_shapes_agree(bronze):
    files = {
        "A.csv": "Date,Close,Adj Close\n2021-03-15,9,1234.5\n",
        "B.csv": 'Date,Close/Last\n03/15/2021," $1,234.50"\n',
        "C.csv": "date;close\n15.03.2021;1.234,50 €\n",
        "D.csv": "date,4. close\n2021-03-15 00:00:00-04:00,1234.5\n",
        "download.csv": "Price,Close,Open\nTicker,E,E\nDate,,\n2021-03-15,1234.5,9\n",
        "long.csv": "symbol,date,close\nf,15/03/2021,1234.5\nf,16/03/2021,-1\nf,17/03/2021,x1\n",
    }
    bronze.load("prices", files)
    rows = refine(bronze, "prices")
    kept = sorted((row.ticker, row.date, row.close) for row in rows if row.fate == "kept")
    assert kept == [(ticker, date(2021, 3, 15), 1234.5) for ticker in "ABCDEF"]
    assert [row.reason for row in rows if row.reason] == ["close_not_positive", "unreadable_close"]


def test_an_ambiguous_file_is_refused_with_its_setting(bronze):
    bronze.load("prices", {"A.csv": 'date,close\n03/04/2021,"1,234"\n'})
    with pytest.raises(BatchRefusedError, match=r"03/04/2021 .*sources.prices.day_first"):
        refine(bronze, "prices")
    with pytest.raises(BatchRefusedError, match=r"1,234 .*sources.prices.decimal"):
        refine(bronze, "prices", day_first=True)


def test_macro_keeps_negatives_and_never_makes_a_gap_a_zero(bronze):
    bronze.load("macro", {"x.csv": "DATE,OIL\n2020-04-20,-3.5\n2020-04-21,.\n2020-04-22,\n"})
    assert [(row.series, row.value, row.reason) for row in refine(bronze, "macro")] == [
        ("OIL", -3.5, None),
        ("OIL", None, "missing_value"),
        ("OIL", None, "missing_value"),
    ]


def test_reviews_get_one_text_and_one_scale(bronze):
    two_part = (
        "hotel,Positive_Review,Negative_Review,Reviewer_Score\n"
        'A,"\n The bar \n",The lift,10\nA,No Positive,The lift,1\nA,The bar,Nothing!,5.5\n'
        'A,N/A,No Negative,8\nA,The bar,"Nothing, we loved it",10\n'
    )
    plain = (
        "hotel,text,rating\nA,Fine,4\nA,Unrated,0\nA,Fraction,10/10\nB,Fine,4\nA,Fine,4\n"
        'A,"showReview(1, x)",3\nA,Too many,7\nA,,5\n'
    )
    bronze.load("reviews", {"a.csv": two_part, "b.csv": plain})
    found = [
        (row.text, row.stars) if row.fate == "kept" else row.reason or row.fate
        for row in refine(bronze, "reviews")
    ]
    assert found == [
        ("Liked: The bar\nDisliked: The lift", 5),
        ("Disliked: The lift", 1),
        ("Liked: The bar", 3),
        "placeholder_text",
        ("Liked: The bar\nwe loved it", 5),
        "duplicate",
        ("Unrated", None),
        ("Fraction", 5),
        ("Fine", 4),
        ("Fine", 4),
        "scraper_stub",
        "stars_out_of_range",
        "rating_only",
    ]


def test_reviews_keep_their_other_cells_and_an_official_rating_on_one_scale(bronze):
    files = {
        "a.csv": 'text,review_score,review_score_badge,Trip\nFine,5.5,10,"\n With  kids "\n',
        "b.csv": "text,hotel_rating,Trip\nGood,4.5,N/A\n",
    }
    bronze.load("reviews", files)
    assert [(r.stars, r.official_rating, r.attributes) for r in refine(bronze, "reviews")] == [
        (5, 3, {"review_score": "5.5", "review_score_badge": "10", "Trip": "With kids"}),
        (None, 4.5, {"hotel_rating": "4.5"}),
    ]
