import subprocess
import sys

import pytest

from moodlake_lakehouse.errors import InputError


@pytest.mark.parametrize(("limit", "texts", "complete"), [(1, "a", False), (2, "ac", True)])
def test_the_head_skips_malformed_records_and_says_if_it_is_all(read, limit, texts, complete):
    head = read("a.csv", "text,stars\na,1\nb,2,extra\nc,\n", limit=limit)
    assert [record["text"] for record in head.records] == list(texts)
    assert head.complete == complete


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text,stars\n" + "Fine,3\n" * 1000 + '"never closed,1\n'),
        ("a.json", "[" + '{"text": "Fine"},' * 1000 + '{"text": "cut'),
    ],
    ids=["csv", "json"],
)
def test_the_rest_of_the_file_is_not_parsed(read, name, content):
    assert len(read(name, content, limit=5).records) == 5


def test_no_slow_library_is_imported_before_its_format_is_met():
    code = "import sys, moodlake_lakehouse.sources.formats.head; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"pyspark", "pyarrow", "openpyxl", "pandas"}.isdisjoint(modules)


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.csv.gz"])
def test_a_damaged_file_is_an_input_error(read, name):
    with pytest.raises(InputError, match="it cannot be read"):
        read(name, "text\nFine\n")
