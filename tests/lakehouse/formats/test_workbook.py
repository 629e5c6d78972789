import io

import pandas as pd
import pytest

from moodlake_lakehouse.errors import InputError


def workbook(**sheets):
    with pd.ExcelWriter(out := io.BytesIO()) as writer:
        for name, columns in sheets.items():
            pd.DataFrame(columns).to_excel(writer, sheet_name=name, index=False)
    return out.getvalue()


def test_the_sheets_that_share_the_best_header_are_one_table(cells):
    book = workbook(
        May={"text": ["Good", None, "Loud"], "stars": ["5", None, None]},
        Notes={"owner": ["Ann"], "sent": ["Monday"]},
        June={"text": ["Fine"], "stars": ["4"]},
    )
    found = cells("xlsx_sheet,text,stars", "a.xlsx", book)
    assert found == [("May", "Good", "5"), ("May", "Loud", None), ("June", "Fine", "4")]


def test_sheets_of_figures_that_only_their_names_tell_apart_are_refused(read):
    closes = {"date": ["2021-03-01"], "close": [5]}
    with pytest.raises(InputError, match="sheets XOM, KO have the same columns"):
        read("a.xlsx", workbook(XOM=closes, KO=closes), "prices")
