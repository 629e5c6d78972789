import io

import pandas as pd
import pytest

from moodlake_lakehouse.errors import InputError

HEADER, ROWS = "date,stars,text\n", ["2024-01-02,5,Fine\n", "2024-01-03,1,Cold\n"]
TABLE = HEADER + "".join(ROWS)


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("sep=;\r\n" + TABLE.replace(",", ";"), None),
        ("sep=~\n" + TABLE.replace(",", "~"), None),
        (TABLE.replace("\n", ",,\n"), None),
        (f"Guest report,,\nDate,2024-02-01,\n\n{TABLE}", "took row 4 for the header"),
        (HEADER + "YYYY-MM-DD,(1-5),-\n" + "".join(ROWS), "took rows 1 to 2"),
        (f"{HEADER}{ROWS[0]}\ufeff{HEADER}{ROWS[1]}", "repeated, first in row 3"),
    ],
)
def test_rows_that_are_not_records_are_skipped(read, content, note):
    head = read("a.csv", content)
    found = [",".join(map(record.get, ("date", "stars", "text"))) + "\n" for record in head.records]
    assert found == ROWS
    assert [note in each for each in head.layout.notes] == ([True] if note else [])


def test_a_first_record_with_no_numbers_is_not_taken_for_units(cells):
    content = f"{HEADER}n/a,(none),Fine\n{ROWS[1]}"
    assert cells("text", "a.csv", content) == [("Fine",), ("Cold",)]


def test_a_banner_that_uses_known_names_is_skipped(read):
    head = read("a.csv", "Series,CPI\nSeries ID:,C1\n\nDate,CPI\n2020-01-01,1\n", "macro")
    assert head.records == [{"Date": "2020-01-01", "CPI": "1"}]


def test_a_question_is_not_taken_for_a_record(read):
    head = read("a.csv", "Nr,Tell us about your stay\n1,It was all very good\n")
    assert len(head.records) == 1


def test_a_label_is_not_taken_for_the_header(read):
    head = read("a.csv", "Satz,Ton\nGut,positive\nKalt,negative\n")
    assert head.layout.columns == ("Satz", "Ton")


def test_a_row_with_several_labels_is_not_taken_for_the_header(read):
    rows = ["Kind,positive,", "Kind but cold,positive,negative", "Rude and cold,negative,negative"]
    head = read("a.csv", "\n".join(["text,staff,comfort", *rows]))
    assert (head.layout.columns, len(head.records)) == (("text", "staff", "comfort"), 3)


@pytest.mark.parametrize(
    ("source", "content"),
    [
        ("reviews", "".join(ROWS)),
        ("reviews", "2024-01-02,Fine,positive\n2024-01-03,Cold,negative\n"),
        ("reviews", "The bed was very soft.\nWe could not sleep at all.\n"),
        ("prices", "2024-01-02,1.5\n"),
        ("macro", "2020,1.5\n2021,1.7\n"),
        ("trade", "Peru,2020,15\nChile,2020,17\n"),
    ],
)
def test_a_file_with_no_header_is_refused(read, source, content):
    with pytest.raises(InputError, match="no header row: row 1"):
        read("a.csv", content, source)


def test_a_second_table_with_its_columns_in_another_order_is_refused(read):
    with pytest.raises(InputError, match="row 4 starts another header"):
        read("a.csv", f"{TABLE}text,stars,date\nWarm,4,2024-01-04\n")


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
