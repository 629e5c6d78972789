"""Files in S3, Azure and GCS are opened as fsspec's buffered file, which is not quite Python's."""

import pandas as pd
import pytest
from fsspec.implementations.memory import MemoryFileSystem
from fsspec.spec import AbstractBufferedFile
from upath import UPath

from moodlake_lakehouse.formats.head import read_head
from moodlake_lakehouse.formats.options import ReadOptions

ROWS = [{"title": "Café closes", "date": "2021-03-01"}, {"title": "Oil up", "date": "2021-03-02"}]
TABLE = pd.DataFrame(ROWS)
WRITERS = {
    **dict.fromkeys(("a.csv", "a.csv.gz", "a.csv.zip"), lambda to: TABLE.to_csv(to, index=False)),
    "a.json": lambda to: TABLE.to_json(to, orient="records"),
    "a.jsonl": lambda to: TABLE.to_json(to, orient="records", lines=True),
    "a.parquet": TABLE.to_parquet,
    "a.xlsx": lambda to: TABLE.to_excel(to, index=False),
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_is_read_from_a_store(name, tmp_path, monkeypatch):
    WRITERS[name](tmp_path / name)
    file = UPath(f"memory://{tmp_path.name}/{name}")
    file.write_bytes((tmp_path / name).read_bytes())
    monkeypatch.setattr(
        MemoryFileSystem, "_open", lambda fs, path, **_: AbstractBufferedFile(fs, path)
    )
    options = ReadOptions("news", {"title": ("title",), "published_at": ("date",)})
    records = read_head(file, options, 10).records
    assert [{column: record[column] for column in TABLE} for record in records] == ROWS
