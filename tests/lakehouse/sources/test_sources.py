import pytest

from moodlake_lakehouse.bronze.discovery import find_files
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.silver.series import name_from_file
from moodlake_lakehouse.sources import choose_columns


def test_the_adjusted_close_wins_and_the_other_is_reported():
    choice = choose_columns("prices", ["Date", "Close", "Adj Close"], {})
    assert choice.columns == {"date": "Date", "close": "Adj Close"}
    assert choice.passed_over == {"close": ["Close"]}


def test_an_override_applies_to_the_files_that_have_its_column():
    overrides = {"close": "close"}
    assert choose_columns("prices", ["Date", "Close", "Adj Close"], overrides).columns == {
        "date": "Date",
        "close": "Close",
    }
    assert choose_columns("prices", ["Date", "Last"], overrides).columns["close"] == "Last"


def test_a_missing_column_names_its_setting():
    with pytest.raises(InputError, match=r"among when, title.*sources.news.columns.published_at="):
        choose_columns("news", ["when", "title"], {})


@pytest.mark.parametrize("name", ["BRK-B.csv", "brk-b_daily.csv", "prices_BRK-B (1).csv.gz"])
def test_ticker_from_a_file_name(name):
    assert name_from_file(name) == "BRK-B"


def test_files_folders_and_globs(tmp_path):
    for name in ("a[1].csv", "deep/b.JSONL.gz", "notes.pdf", ".hidden.csv", "~$open.xlsx"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()

    def names(*patterns):
        return [file.path.name for file in find_files(map(str, patterns))[0]]

    assert names(tmp_path) == ["a[1].csv", "b.JSONL.gz"]
    assert names(tmp_path / "a[1].csv", tmp_path / "a*.csv") == ["a[1].csv"]
    assert names(tmp_path / "**" / "*.gz") == ["b.JSONL.gz"]
    assert [path.name for path in find_files([str(tmp_path)])[1]] == ["notes.pdf"]
    with pytest.raises(InputError, match="no such file"):
        names(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="nothing to read"):
        names(tmp_path / "notes.pdf")
