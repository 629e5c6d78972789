import pytest

from moodlake_lakehouse.ingest.reading.file_names import have_different_owners
from moodlake_lakehouse.markets.sources.macro import series_in_path
from moodlake_lakehouse.markets.sources.prices.names import ticker_in_path


@pytest.mark.parametrize(
    ("path", "ticker"),
    [
        *((name, "BRK-B") for name in ("BRK-B.csv", "brk-b_daily.csv", "prices_BRK-B (1).csv.gz")),
        ("D.csv", "D"),
        ("EURUSD=X.csv", "EURUSD=X"),
        ("BTC-USD.csv", "BTC-USD"),
        ("7203.T.csv", "7203.T"),
        ("600519.csv", "600519"),
        ("NASDAQ_NVDA, 1D.csv", "NVDA"),
        ("Quote-Equity-INFY-EQ-02-01-2020.csv", "INFY"),
        ("xauusd_d.csv", "XAUUSD"),
        ("cat.csv", "CAT"),
        ("Roku.csv", "ROKU"),
        ("US/pltr.csv", "PLTR"),
        ("EURUSD_H1_2021.csv", "EURUSD"),
        ("STOCK_US_XNAS_AAPL.csv", "AAPL"),
        ("Boeing Stock Price History.csv", "BA"),
        ("MSFT/prices.csv", "MSFT"),
        ("xom/2021/03.csv", "XOM"),
        *(
            (name, None)
            for name in (
                "prices.csv",
                "HistoricalData_17.csv",
                "2021.csv",
                "copper.csv",
                "ETL/data/prices.csv",
            )
        ),
        *((name, None) for name in ("AAPL_MSFT.csv", "my_portfolio.csv", "Documents/table.csv")),
    ],
)
def test_a_name_is_a_ticker_only_if_it_looks_like_one(path, ticker):
    assert ticker_in_path(f"/home/someone/data/{path}") == ticker


def test_series_named_alike_stay_apart():
    paths = ("us_cpi.csv", "us_gdp.csv", "fred_UNRATE_2021.csv", "wages/data.csv")
    assert [series_in_path(f"/in/{p}") for p in paths] == ["US_CPI", "US_GDP", "UNRATE", "WAGES"]


@pytest.mark.parametrize(
    ("first", "second", "differ"),
    [
        ("HotelA", "HotelB", True),
        ("Hotel 1/2021-03", "Hotel 2/2021-04", True),
        ("2021-03-01", "2021-03-02", False),
        ("day1", "day2", False),
        ("inbox", "archive", False),
    ],
)
def test_folders_name_owners_and_not_days(first, second, differ):
    assert have_different_owners(f"/group/{first}/a.csv", f"/group/{second}/a.csv") == differ


@pytest.mark.parametrize(
    "name", ["crude_oil_exporters_2020.csv", "Exporters-of-Crude-Oil-2020 (1).csv"]
)
def test_a_files_name_gives_its_commodity_and_year(preview, name):
    (row,) = preview("trade", "country,value\nPeru,5\n", name)["rows"]
    assert (row["commodity"], row["year"]) == ("crude oil", "2020")
