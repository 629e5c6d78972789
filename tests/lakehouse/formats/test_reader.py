import subprocess
import sys

import pandas as pd
import pytest
from fsspec.implementations.memory import MemoryFileSystem
from fsspec.spec import AbstractBufferedFile
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.reader import open_text, read_head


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
    code = "import sys, moodlake_lakehouse.formats.reader; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"pyspark", "pyarrow", "openpyxl", "pandas"}.isdisjoint(modules)


@pytest.mark.parametrize("name", ["a.xlsx", "a.parquet", "a.csv.gz"])
def test_a_damaged_file_is_an_input_error(read, name):
    with pytest.raises(InputError, match="it cannot be read"):
        read(name, "text\nFine\n")


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("utf-8", "Ã© is how mojibake looks"),
        ("utf-8", "👍👍👍 ★★★ ™®©"),
        ("utf-8-sig", "部屋は綺麗"),
        ("utf-16", "Πολύ καθαρό"),
        ("cp1252", "It’s fine"),
        ("cp1252", "£5 only"),
        ("cp1252", "Un été\xa0» à l’hôtel – déjà réservé"),
        ("cp1252", "Não há água quente e o café é péssimo"),
        ("cp1252", "„Viel Spaß“ beim Frühstück für 9 €"),
        ("cp1252", "Høyt støynivå på rommet"),
        ("cp1251", "Очень чистый номер и вежливый персонал"),
        ("cp1253", "Πολύ καθαρό δωμάτιο και ευγενικό προσωπικό"),
        ("cp1254", "Odalar çok temizdi ve çalışanlar güler yüzlüydü"),
        ("cp932", "部屋はとても綺麗で、朝食も美味しかったです"),
    ],
)
def test_utf8_and_excels_encodings_are_detected(read, encoding, text):
    head = read("a.csv", f"text\n{text}\n".encode(encoding))
    assert head.records == [{"text": text}]
    assert bool(head.layout.notes) == (not encoding.startswith("utf-8"))


def test_empty_rows_count_only_before_the_last_record(cells):
    assert cells("text", "a.csv", "text,stars\na,1\n,\nb,2\n,\n , \n") == [("a",), (None,), ("b",)]


@pytest.mark.parametrize(
    ("content", "columns"),
    [
        (
            ",Kommentare\n0,Das Zimmer war sehr laut\n1,Alles war ganz prima\n",
            ("_c0", "Kommentare"),
        ),
        (
            '"Libellé";"Pain, riz, blé"\n"2025-01";"1.5"\n"2025-02";"2"\n',
            ("Libellé", "Pain, riz, blé"),
        ),
    ],
)
def test_a_header_of_unknown_names_is_found(read, content, columns):
    assert read("a.csv", content).layout.columns == columns


def test_a_guess_that_may_be_wrong_is_said_and_can_be_overruled(read):
    text = "Bardzo ładny pokój"
    content = f"text\n{text}\n".encode("cp1250")
    assert "sources.reviews.encoding" in read("a.csv", content).layout.notes[0]
    assert read("a.csv", content, encoding="cp1250").records == [{"text": text}]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("size", range(40, 44))
def test_the_sample_cuts_no_character(read, monkeypatch, encoding, size):
    monkeypatch.setattr(f"{open_text.__module__}.SAMPLE_BYTES", size)
    content = ("text\n" + "Πολύ καθαρό δωμάτιο\n" * 5).encode(encoding)
    assert read("a.csv", content).records == [{"text": "Πολύ καθαρό δωμάτιο"}] * 5


def test_a_byte_of_another_encoding_after_the_sample_is_refused(read, monkeypatch):
    monkeypatch.setattr(f"{open_text.__module__}.SAMPLE_BYTES", 8)
    with pytest.raises(InputError, match="not utf-8 text throughout"):
        read("a.csv", "text\nQuiet room\nCafé\n".encode("cp1252"))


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
    """Files in S3, Azure and GCS open as fsspec's buffered file, which is not quite Python's."""
    WRITERS[name](tmp_path / name)
    file = UPath(f"memory://{tmp_path.name}/{name}")
    file.write_bytes((tmp_path / name).read_bytes())
    monkeypatch.setattr(
        MemoryFileSystem, "_open", lambda fs, path, **_: AbstractBufferedFile(fs, path)
    )
    options = ReadOptions("news", {"title": ("title",), "published_at": ("date",)})
    records = read_head(file, options, 10).records
    assert [{column: record[column] for column in TABLE} for record in records] == ROWS
