import pandas as pd
import pytest
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import (
    MAX_CELL_CHARACTERS,
    MAX_COLUMNS,
    MAX_LINE_CHARACTERS,
    MAX_NESTING,
)
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.ingest.bronze.unpack import unpack
from moodlake_lakehouse.ingest.small_files import read_small_file

OPTIONS = ReadOptions("reviews", {"text": ("text",)})


@pytest.mark.parametrize("kind", ["json", "jsonl", "parquet"])
def test_a_nested_field_is_a_column(tmp_path, kind):
    records = [{"text": "很好", "placeInfo": {"name": "Ακτή", "address": {"city": "Χανιά"}}}] * 2
    path = tmp_path / f"reviews.{kind}"
    if kind == "parquet":
        pd.DataFrame(records).to_parquet(path)
    else:
        pd.DataFrame(records).to_json(path, orient="records", lines=kind == "jsonl")
    record = read_small_file(path, OPTIONS).records[0]
    assert record.pop("placeInfo")
    assert record == {"text": "很好", "placeInfo.name": "Ακτή", "placeInfo.address.city": "Χανιά"}


def nested(levels):
    return '{"text": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("deep.jsonl", lambda: nested(MAX_NESTING + 2), "nested over 200"),
        ("abyss.json", lambda: nested(100_000), "nested over 200"),
        ("long.jsonl", lambda: "{}\n{}\n" + "x" * (MAX_LINE_CHARACTERS + 1), "line 3 is"),
        ("long.csv", lambda: "text\n" + "x," * MAX_LINE_CHARACTERS, "line 2 is over"),
        ("cell.csv", lambda: "text\n" + "x" * (MAX_CELL_CHARACTERS + 1), "a cell of over"),
        ("wide.csv", lambda: "text," * (MAX_COLUMNS + 1), "over 10,000 columns"),
    ],
)
def test_a_file_past_a_limit_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content())
    with pytest.raises(InputError, match=message):
        unpack(UPath(tmp_path / name), UPath(tmp_path / "copy"), OPTIONS)
