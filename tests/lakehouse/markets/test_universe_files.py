"""A universe as a data vendor spells it."""

from datetime import UTC, date, datetime

import pytest

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.calendar import exchange
from moodlake_lakehouse.markets.news.linker import Linker, describe_unlinked
from moodlake_lakehouse.markets.news.mentions import find_mentions, with_company_sessions
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.reference_files import load_gazetteer
from moodlake_lakehouse.markets.universe_files import listed_tickers, load_universe
from moodlake_lakehouse.storage.frames import local_frame

VENDOR = """Symbol,Company Name,GICS Sector,Aliases,Exchange,From,Until
FB,"Meta Platforms, Inc. (Class A)",Communication Services,,NASDAQ,,
F,Ford Motor Company,Consumer Discretionary,,NYSE,,
VOW3.DE,Volkswagen Group,Cars,VW; Audi,,,
RR,ROLLS-ROYCE HOLDINGS PLC,,,London Stock Exchange,,
BA,BAE Systems plc,,,LSE,,
AAL,American Airlines Group Inc.,,,,,
SPGI,S&P Global,,,NYSE MKT,,
FDX,FEDEX CORP,,,,,
GOOGL,Alphabet Inc. Class A,,,,,
GOOG,Alphabet Inc. Class C,,,,,
NWS,News Corp,,,,,
NDAQ,"Nasdaq, Inc.",,,,,
TWTR,Twitter Inc,,,,2019/01/02,30 Jun 2019
BMW.DE,Bayerische Motoren Werke AG,Cars,,,,
"""


@pytest.fixture(scope="module")
def universe(tmp_path_factory):
    (file := tmp_path_factory.mktemp("universe") / "vendor.csv").write_text(VENDOR)
    return load_universe(file)


@pytest.fixture(scope="module")
def linker(universe):
    return Linker(universe, load_gazetteer())


@pytest.mark.parametrize(
    ("text", "tickers"),
    [
        ("Facebook faces a fine, and $META falls", {"FB"}),
        ("Ford to close a plant", {"F"}),
        ("Ford axes its saloons", {"F"}),
        ("A bad year at Ford ends", {"F"}),
        ("Trudeau meets Doug Ford over trade", set()),
        ("Volkswagen and Rolls-Royce report", {"VOW3.DE", "RR"}),
        ("American Airlines cuts flights", {"AAL"}),
        ("FedEx drags on the S&P 500", {"FDX"}),
        ("Google is fined", {"GOOGL"}),
        ("Audi boss held", {"VOW3.DE"}),
        ("Boeing halts output", set()),
        ("Sky News says the Nasdaq fell", set()),
        ("News Corp and Nasdaq Inc report", {"NWS", "NDAQ"}),
    ],
)
def test_names(linker, text, tickers):
    assert {entity for kind, entity in linker.find(text) if kind == "company"} == tickers


def test_sectors_and_exchanges_are_recognised(universe):
    rows = {row["entity"]: row for row in universe.rows()}
    assert [rows[t]["sector"] for t in ("FB", "VOW3.DE", "RR")] == [
        "Telecommunications",
        "Cars",
        "Other",
    ]
    assert (rows["TWTR"]["first_day"], rows["TWTR"]["last_day"]) == (
        date(2019, 1, 2),
        date(2019, 6, 30),
    )
    assert rows["Telecommunications"]["ticker"] == "XLC"
    assert [rows[t]["exchange"] for t in ("FB", "VOW3.DE", "RR", "NWS")] == [
        "XNYS",
        "XETR",
        "XLON",
        None,
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,name\n1,Ford", "needs a column called ticker"),
        ("ticker,name\nF,Ford\nGM,", "record 2, name"),
        ("ticker,name,exchange\nF,Ford,Moon", "Moon is not an exchange"),
        ("ticker,name,from\nF,Ford,03/04/2020", "as YYYY-MM-DD"),
        ("ticker,name\nF,Ford\nF,Fiat", "F is listed more than once"),
    ],
)
def test_a_bad_table_says_why(tmp_path, text, message):
    (tmp_path / "u.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        load_universe(tmp_path / "u.csv")


@pytest.mark.parametrize("text", ["BA\nF\n", "BA, F", "Name,Ticker\nBoeing,BA\nFord,F\n"])
def test_a_watchlist_is_a_list_or_a_table(tmp_path, text):
    (tmp_path / "w.csv").write_text(text)
    assert listed_tickers(tmp_path / "w.csv") == ["BA", "F"]


def test_each_company_takes_its_exchanges_session_within_its_period(spark, frame, universe, linker):
    def article(name, *moment):
        return (
            name,
            "Facebook, Twitter and Rolls-Royce report",
            None,
            None,
            datetime(2019, *moment, tzinfo=UTC),
            True,
        )

    articles = frame(
        "article_id string, title string, body string, tickers string, "
        "published_at timestamp, has_time boolean",
        article("London has shut", 3, 12, 17),
        article("a holiday in New York", 7, 4, 6),
    )
    calendars = {name: exchange(name or "XNYS", date(2019, 1, 1)) for name in ("", "XNYS", "XLON")}
    listed = local_frame(spark, universe.rows(), UNIVERSE.ddl)
    rows = with_company_sessions(find_mentions(articles, linker), listed, calendars).collect()
    assert sorted((r.entity, f"{r.company_session:%m-%d}", r.during_session) for r in rows) == [
        ("FB", "03-12", True),
        ("FB", "07-05", False),
        ("RR", "03-13", False),
        ("RR", "07-04", False),
        ("TWTR", "03-12", True),
    ]


def test_a_company_that_is_never_linked_gets_an_alias_from_the_headlines(frame, universe, linker):
    articles = frame("title string", *[("BMW lifts its forecast",)] * 3)
    linked = {each.ticker for each in universe.companies} - {"BMW.DE", "NWS"}
    missed, aliases = describe_unlinked(universe, linked, articles, linker)
    assert missed.startswith("2 of the 14 companies were never linked")
    assert aliases.endswith(": BMW for BMW.DE (3).")
