import io

import pandas as pd
import pytest

from moodlake_lakehouse.errors import InputError

DAYS = ["2024-01-02", "2024-01-03"]
CLOSES = [("KO", DAYS[0], "1.5"), ("7203.T", DAYS[0], "2.5"), ("KO", DAYS[1], "3.5")]


@pytest.mark.parametrize("style", ["{}", "{}.Close", "Close_{}", "{} Adj Close"])
@pytest.mark.parametrize("kind", ["csv", "xlsx", "parquet", "json"])
def test_a_column_a_ticker_beside_an_unnamed_index(cells, kind, style):
    columns = {style.format("KO"): [1.5, 3.5], style.format("7203.T"): [2.5, None]}
    frame, out = pd.DataFrame(columns, DAYS), io.BytesIO()
    getattr(frame, "to_excel" if kind == "xlsx" else f"to_{kind}")(out)
    assert cells("ticker,date,close", f"a.{kind}", out.getvalue(), "prices") == CLOSES


@pytest.mark.parametrize(
    ("source", "header", "columns"),
    [
        ("prices", "Date,KO,Close", {}),
        ("prices", "Date,KO,XOM", {"close": "KO"}),
        ("prices", "date,bid,ask", {}),
        ("prices", "Datum,Hoch,Schluss", {}),
        ("prices", "FECHA,APERTURA,CIERRE", {}),
        ("prices", "DATUM,HOCH,TIEF", {}),
        ("prices", "Date,PX_OPEN,PX_LAST", {}),
        ("macro", "date,realtime,value", {}),
        ("macro", "date,CPI,year", {}),
        ("trade", "country,year,2020", {}),
    ],
)
def test_other_tables_are_read_as_they_are(read, source, header, columns):
    head = read("a.csv", f"{header}\n2024-01-02,1,2\n", source, **columns)
    assert head.layout.columns == tuple(header.split(","))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "DATE,DGS2,DGS10\n2024-01-02,4.3,.\n2024-01-03,,3.9\n",
            [("DGS2", DAYS[0], "4.3"), ("DGS10", DAYS[1], "3.9")],
        ),
        (
            "date,country,cpi,gdp\n2024-01-02,Peru,1,2\n",
            [("cpi Peru", DAYS[0], "1"), ("gdp Peru", DAYS[0], "2")],
        ),
        (
            "Data Source,WDI,\n\nLast Updated Date,2024-06-28,\n\n"
            "Country Name,Country Code,Indicator Name,Indicator Code,2020,2021,\n"
            "Peru,PER,Growth,NY.G,,13.4,\n",
            [("NY.G PER", "2021", "13.4")],
        ),
        (
            "Series Name,Series Code,Country Name,Country Code,2020 [YR2020],2021 [YR2021]\n"
            "Growth,NY.G,Peru,PER,..,13.4\n,,,,,\nData from database: WDI,,,,,\n",
            [("NY.G PER", "2021", "13.4")],
        ),
        (
            "freq,unit,geo\\TIME_PERIOD\t2020-Q3 \t2020-Q4 \nQ,PC,DE\t: \t1.5 p\n",
            [("cpi Q,PC,DE", "2020-10-01", "1.5")],
        ),
        (
            "Country,Indicator,Unit,2020,2020M02\nPeru,CPI,Index,1,2\n",
            [("CPI Peru Index", "2020", "1"), ("CPI Peru Index M", "2020-02-01", "2")],
        ),
        ("country,2020,2021\nPeru,1,\n", [("cpi Peru", "2020", "1")]),
        ("Year,Jan,Feb,Mar,Annual\n2020,,1.5,,9\n", [(None, "2020-02-01", "1.5")]),
    ],
    ids=["FRED", "panel", "World Bank", "DataBank", "Eurostat", "IMF", "Gapminder", "BLS"],
)
def test_economic_series(cells, content, expected):
    assert cells("series,date,value", "cpi (1).csv", content, "macro") == expected


def test_tickers_in_lower_case(cells):
    found = cells("ticker,close", "a.csv", "date,ko,brk-b\n2024-01-02,1,2\n", "prices")
    assert found == [("ko", "1"), ("brk-b", "2")]


def test_trade_keeps_its_other_columns(read):
    head = read("a.csv", "Exporter,Product,2020,2021\nPeru,Tin,,5\n", "trade")
    assert head.records == [{"Exporter": "Peru", "Product": "Tin", "year": "2021", "value": "5"}]
    assert "unpivoted" in head.layout.notes[0]


def test_rows_that_cannot_be_told_apart_are_refused(read):
    with pytest.raises(InputError, match="two rows are both CPI Peru"):
        read("a.csv", "Indicator,Country,2020,2021\nCPI,Peru,1,2\nCPI,Peru,3,4\n", "macro")
