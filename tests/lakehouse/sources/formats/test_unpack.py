import json

import pandas as pd
import pytest
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats import limits
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.small_files import read_small_file
from moodlake_lakehouse.formats.unpack import unpack

OPTIONS = ReadOptions("reviews", {"text": ("text",)})


@pytest.mark.parametrize("kind", ["json", "jsonl", "parquet"])
def test_a_nested_field_is_a_column(tmp_path, kind):
    records = [{"text": "很好", "placeInfo": {"name": "Ακτή", "address": {"city": "Χανιά"}}}] * 2
    path = tmp_path / f"reviews.{kind}"
    if kind == "parquet":
        pd.DataFrame(records).to_parquet(path)
    else:
        pd.DataFrame(records).to_json(path, orient="records", lines=kind == "jsonl")
    record = read_small_file(path, OPTIONS)[0]
    assert record.pop("placeInfo")
    assert record == {"text": "很好", "placeInfo.name": "Ακτή", "placeInfo.address.city": "Χανιά"}


def test_an_object_keyed_by_ids_makes_no_endless_columns(read):
    lines = (json.dumps({"votes": {str(n): 1}}) for n in range(3000))
    names = {name for record in read("a.jsonl", "\n".join(lines)).records for name in record}
    assert len(names) == 1 + limits.MAX_NESTED_COLUMNS


def nested(levels):
    return '{"text": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("deep.jsonl", lambda: nested(limits.MAX_NESTING + 2), "nested over 200"),
        ("abyss.json", lambda: nested(100_000), "nested over 200"),
        ("long.jsonl", lambda: "{}\n{}\n" + "x" * (limits.MAX_LINE_CHARACTERS + 1), "line 3 is"),
        ("long.csv", lambda: "text\n" + "x," * limits.MAX_LINE_CHARACTERS, "line 2 is over"),
        ("cell.csv", lambda: "text\n" + "x" * (limits.MAX_CELL_CHARACTERS + 1), "a cell of over"),
        ("wide.csv", lambda: "text," * (limits.MAX_COLUMNS + 1), "over 10,000 columns"),
    ],
)
def test_a_file_past_a_limit_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content())
    with pytest.raises(InputError, match=message):
        unpack(UPath(tmp_path / name), UPath(tmp_path / "copy"), OPTIONS)
