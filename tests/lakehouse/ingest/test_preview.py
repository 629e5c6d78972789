"""A preview must foretell what a run quarantines, and whether it stops."""

import io
from collections import Counter

import pandas as pd
import pytest

from moodlake_lakehouse.registry import get_source

DATES = ["2021-03-01"] * 6 + ["", "someday", "18-Jul", "1700-01-01", "9999-12-31T23:59:59-05:00"]
NUMBERS = ["5", "5", "5", "-1", "x", ""]
# By kind, the header, the cells that go beside each date in turn, and some other rows.
FILES = {
    "reviews": (
        "date,text,stars",
        ["Fine,4", "Fine,x", "Fine,7/5", "N/A,4", ",4", "showReview(1),4"],
        "2021-03-01,,",
    ),
    "news": (
        "date,title",
        ["Oil falls", "Oil falls", "Oil falls", "Oil falls", "<p></p>", "N/A"],
        "2021-03-01,Oil rises",
    ),
    "prices": ("date,ticker,close", [f"KO,{n}" for n in NUMBERS], "2021-03-02,,5"),
    "macro": ("date,series,value", [f"CPI,{n}" for n in NUMBERS], "2021-03-02,,5"),
    "trade": (
        "year,country,product,flow,value",
        [f"Peru,tin,Export,{n}" for n in NUMBERS],
        "2021,,tin,Export,1\n2021,Chad,,Export,1\n2021,Chad,tin,Import,1",
    ),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_rule_is_applied_as_spark_applies_it(preview, bronze, kind):
    header, cells, others = FILES[kind]
    rows = [f"{day},{cells[n % len(cells)]}" for n, day in enumerate(DATES)]
    text = "\n".join([header, *rows, ",", "a,b,c,d,e,f", others])
    bronze.load(kind, {"a.csv": text})
    reasons = [row.reason for row in bronze.refine(kind)]
    found = preview(kind, text)
    assert found["quarantined"] == Counter(filter(None, reasons))
    assert found["first_quarantined"] == {each: reasons.index(each) + 1 for each in reasons if each}
    assert {rule.reason for rule in get_source(kind).rules} - {*reasons} <= {"no_trading_session"}


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (
            "reviews",
            "text,stars\nFine,4\nA, B,4\n",
            "50% of its rows are faulty, mostly as malformed",
        ),
        ("reviews", "text,stars\n" + ",4\n" * 10 + "Fine,4\n", "raise gates.max_empty_share"),
        ("prices", "date,close\n" + "".join(f"2021-03-01,{n}\n" for n in "123"), "several series"),
    ],
)
def test_what_would_stop_a_run_is_a_refusal(preview, kind, text, cause):
    assert cause in preview(kind, text, "KO.csv")["refused"]


def test_faults_late_in_a_long_file_are_seen(preview):
    found = preview("news", "date,title\n" + "2021-03-01,Oil\n" * 3000 + "someday,Oil\n" * 2000)
    assert found["quarantined"]["unreadable_date"] == pytest.approx(2000, rel=0.15)
    assert "faulty" in found["refused"]


@pytest.mark.parametrize(
    ("kind", "names", "field", "expected"),
    [
        ("reviews", ["Harbour Cafe", "Mill Cafe"], "subject", ["Harbour Cafe", "Mill Cafe"]),
        ("reviews", ["Tabelle1", "Tabelle2"], "subject", [None, None]),
        ("reviews", ["März", "Mai"], "subject", [None, None]),
        ("prices", ["XOM", "KO"], "ticker", ["XOM", "KO"]),
    ],
)
def test_a_sheets_name_says_whose_its_rows_are(preview, kind, names, field, expected):
    with pd.ExcelWriter(saved := io.BytesIO()) as writer:
        for n, name in enumerate(names, 1):
            sheet = pd.DataFrame({"date": ["2021-03-01", "2021-03-02"], "close": n, "text": "Fine"})
            sheet.to_excel(writer, sheet_name=name, index=False)
    rows = preview(kind, saved.getvalue(), "data.xlsx")["rows"]
    assert [row.get(field) for row in rows[::2]] == expected
