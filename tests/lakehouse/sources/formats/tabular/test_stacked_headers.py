import io

import pandas as pd
import pytest

from moodlake_lakehouse.errors import InputError

QUALTRICS = "StartDate,ResponseId,Q1\nStart Date,Response ID,Comments\n"
IMPORT_IDS = ",".join(f'"{{""ImportId"":""{name}""}}"' for name in ("startDate", "_id", "QID1"))


@pytest.mark.parametrize("third_row", [f"{IMPORT_IDS}\n", ""])
def test_a_qualtrics_question_is_named_by_its_id_and_text(read, third_row):
    assert read("a.csv", f"{QUALTRICS}{third_row}2024-05-01,R_1,Kind staff\n").records == [
        {"StartDate": "2024-05-01", "ResponseId": "R_1", "Q1: Comments": "Kind staff"}
    ]


def test_a_survey_monkey_option_is_named_with_its_question(read):
    content = "Respondent ID,Rate the,,Why?\n,Bed,Food,Open-Ended Response\n71,5,2,Soft\n"
    assert read("a.csv", content).records == [
        {"Respondent ID": "71", "Rate the: Bed": "5", "Rate the: Food": "2", "Why?": "Soft"}
    ]


@pytest.mark.parametrize(
    "header",
    [
        "Price,Close,Open\nTicker,KO,KO\nDate,,\n",
        "Ticker,KO,KO\nPrice,Close,Open\nDate,,\n",
        "Date,Close,Open\n,KO,KO\n",
    ],
)
def test_yfinances_one_ticker_is_a_constant(read, header):
    assert read("a.csv", f"{header}2024-01-02,2,1\n", "prices").records == [
        {"Date": "2024-01-02", "Close": "2", "Open": "1", "Ticker": "KO"}
    ]


def test_a_currency_below_the_header_is_no_ticker(read):
    head = read("a.csv", "Date,Close\n,USD\n2024-01-02,2\n", "prices")
    assert head.records == [{"Date": "2024-01-02", "Close": "2"}]


@pytest.mark.parametrize("kind", ["csv", "xlsx", "parquet"])
@pytest.mark.parametrize("level_names", [("Price", "Ticker"), (None, None)])
@pytest.mark.parametrize("by_ticker", [False, True])
def test_yfinances_several_tickers_give_each_adjusted_close(cells, kind, level_names, by_ticker):
    pairs = pd.MultiIndex.from_product(
        [["Adj Close", "Close"], ["BRK-B", "LOW"]], names=level_names
    )
    dates = pd.DatetimeIndex(["2024-01-02"], name="Date")
    frame, out = pd.DataFrame([[1.5, 2.5, 3.5, 4.5]], dates, pairs), io.BytesIO()
    frame = frame.swaplevel(axis=1).sort_index(axis=1) if by_ticker else frame
    {"csv": frame.to_csv, "xlsx": frame.to_excel, "parquet": frame.to_parquet}[kind](out)
    found = cells("ticker,date,close", f"a.{kind}", out.getvalue(), "prices")
    assert [(ticker, date[:10], close) for ticker, date, close in found] == [
        ("BRK-B", "2024-01-02", "1.5"),
        ("LOW", "2024-01-02", "2.5"),
    ]


def test_joined_downloads_of_two_tickers_are_refused(read):
    download = "Price,Close,Open\nTicker,{0},{0}\nDate,,\n2024-01-02,2,1\n"
    with pytest.raises(InputError, match="row 5 starts another header"):
        read("a.csv", download.format("KO") + download.format("XOM"), "prices")
