import io

import pandas as pd


def workbook(**sheets):
    with pd.ExcelWriter(out := io.BytesIO()) as writer:
        for name, columns in sheets.items():
            pd.DataFrame(columns).to_excel(writer, sheet_name=name, index=False)
    return out.getvalue()


def test_the_sheets_that_share_the_best_header_are_one_table(cells):
    book = workbook(
        May={"text": ["Good", None, "Loud"], "stars": ["5", None, None]},
        Notes={"owner": ["Ann"], "sent": ["Monday"]},
        June={"Stars": ["4"], "Text": ["Fine"]},
    )
    found = cells("xlsx_sheet,text,stars", "a.xlsx", book)
    assert found == [("May", "Good", "5"), ("May", "Loud", None), ("June", "Fine", "4")]


def test_wide_sheets_are_unpivoted_as_one_table(cells):
    sheets = {year: {"": [f"{year}-03-01"], "KO": [5], "XOM": [6]} for year in ("2020", "2021")}
    found = cells("ticker,date", "a.xlsx", workbook(**sheets), "prices")
    assert found == [(name, f"{year}-03-01") for year in sheets for name in ("KO", "XOM")]
