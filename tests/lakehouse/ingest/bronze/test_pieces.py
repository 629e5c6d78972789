import csv
import io
import random
from pathlib import Path

import pytest
from upath import UPath

from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.reader import SAMPLE_BYTES
from moodlake_lakehouse.ingest.bronze.unpack import find_pieces, join_pieces, unpack, unpack_piece

OPTIONS = ReadOptions("news", {"title": ("title",), "published_at": ("date",)})
SIZE = 150_000


def table(delimiter=",", newline="\n", seed=0):
    """Returns a file in which most line breaks are within quotes."""
    rng, text = random.Random(seed), io.StringIO()
    words = ["café au lait " * 5, 'said "no"', "\n", "\r\n", "1,2;3", '"\n"']
    writer = csv.writer(text, delimiter=delimiter, lineterminator=newline)
    writer.writerow(["date", "title"])
    while text.tell() < SAMPLE_BYTES + 2 * SIZE:
        row = ["2021-03-01", "".join(rng.choices(words, k=30))]
        writer.writerow(row if rng.random() > 0.01 else [])
    return text.getvalue()


@pytest.fixture
def in_pieces(tmp_path):
    def read(content):
        (tmp_path / "file.csv").write_bytes(content)
        pieces = find_pieces(UPath(tmp_path / "file.csv"), UPath(tmp_path / "cut"), OPTIONS, SIZE)
        return pieces, join_pieces([unpack_piece(piece, OPTIONS) for piece in pieces])

    return read


def records(copy):
    found = []
    for part in copy.parts:
        text = io.StringIO(Path(part.uri).read_bytes().decode(), newline="")
        rows = list(csv.reader(text, delimiter=copy.layout.delimiter))
        assert [int(row[0]) for row in rows] == list(range(1, part.records + 1))
        found += [row[1:] for row in rows]
    return found


@pytest.mark.parametrize(
    "content",
    [
        lambda: table().encode(),
        lambda: ("Exported today\n\n" + table(";", "\r\n", 1)).encode("utf-8-sig").rstrip(),
        lambda: table(seed=2).encode("cp1252"),
    ],
    ids=["plain", "excel", "cp1252"],
)
def test_pieces_hold_the_records_of_the_whole(in_pieces, tmp_path, content):
    pieces, copy = in_pieces(content())
    whole = unpack(UPath(tmp_path / "file.csv"), UPath(tmp_path / "whole"), OPTIONS)
    assert len(pieces) > 1
    assert (copy.layout, copy.layout.notes) == (whole.layout, whole.layout.notes)
    assert records(copy) == records(whole)


def test_a_cut_within_a_cell_is_noticed(in_pieces):
    text = table()
    row = text.index("2021-03-01", SAMPLE_BYTES + SIZE // 2)
    pieces, copy = in_pieces(f'{text[:row]}2021-03-01,A TV of 55"\n{text[row:]}'.encode())
    assert pieces
    assert copy is None


def test_a_header_repeated_in_one_piece_is_left_to_a_whole_read(in_pieces):
    pieces, copy = in_pieces(f"{table()}date,title\n2021-03-01,More\n".encode())
    assert pieces
    assert copy is None


@pytest.mark.parametrize(("delimiter", "encoding"), [("\t", "utf-8"), (",", "utf-16")])
def test_tabs_and_utf_16_are_not_cut(in_pieces, delimiter, encoding):
    assert in_pieces(table(delimiter).encode(encoding)) == ([], None)
