"""Cuts a large CSV file into pieces that are unpacked side by side.

Each piece is read behind the file's head, and so gets the file's encoding and header. A cut is only
a guess at the end of a record. After a wrong one, the piece before it ends in an open quote and
fails, and the caller then reads the file whole.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import IO

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.containers.encoding import SAMPLE_BYTES
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.parts import Copy, record_texts, write_parts
from moodlake_lakehouse.formats.unpack import open_contents
from moodlake_lakehouse.storage.paths import to_path, uri

_SEARCHED_BYTES = 1 << 16  # for the end of a record


@dataclass(frozen=True)
class Piece:
    location: str
    target: str
    head_bytes: int
    start: int
    end: int
    repeated: int  # the head's records, which only the first piece keeps


def find_pieces(path: UPath, target: UPath, options: ReadOptions, size: int) -> list[Piece]:
    """Returns pieces of about `size` bytes, or none if the file is to be read whole."""
    if path.suffix.lower() != ".csv" or options.encoding != "utf-8":
        return []
    if path.stat().st_size < 2 * size:
        return []
    with path.open("rb") as stream:
        if not (cuts := _cuts(stream, size)):
            return []
        stream.seek(0)
        head = stream.read(cuts[0])
    if b"\0" in head:  # UTF-16, in which a line does not end with the byte of a line feed
        return []
    try:
        with open_contents(path, options, head) as contents:
            repeated = sum(1 for _ in record_texts(contents))
    except InputError:
        return []
    # Between tabs an open quote may be plain text, so a wrong cut would pass unseen.
    if contents.layout.format != "csv" or contents.layout.delimiter == "\t":
        return []
    return [
        Piece(uri(path), f"{uri(target)}-{n}", len(head), start, end, repeated if n else 0)
        for n, (start, end) in enumerate(pairwise(cuts))
    ]


def unpack_piece(piece: Piece, options: ReadOptions) -> Copy | None:
    """Returns None if it fails. Only a read of the whole file can tell the cause and its line."""
    try:
        path = to_path(piece.location)
        with path.open("rb") as stream:
            head = stream.read(piece.head_bytes)
            stream.seek(piece.start)
            data = head + stream.read(piece.end - piece.start)
        with open_contents(path, options, data) as contents:
            own = islice(record_texts(contents), piece.repeated, None)
            parts = write_parts(own, contents.layout.delimiter, to_path(piece.target))
    except (InputError, OSError):
        return None
    return Copy(contents.layout_with_notes(), parts)


def join_pieces(pieces: Sequence[Copy | None]) -> Copy | None:
    """Returns the file's copy, or None unless every piece was read, and in the same way."""
    copies = [copy for copy in pieces if copy]
    if len(copies) < len(pieces) or len({(c.layout, c.layout.notes) for c in copies}) != 1:
        return None
    return Copy(copies[0].layout, [part for copy in copies for part in copy.parts])


def _cuts(stream: IO[bytes], size: int) -> list[int]:
    """Returns where the head and each piece end: at a line's end, after paired quotes if it can."""
    cuts: list[int] = []
    start, least = 0, SAMPLE_BYTES
    while len(block := stream.read(least + _SEARCHED_BYTES)) == least + _SEARCHED_BYTES:
        end, quotes = least, block.count(b'"', 0, least)
        for line in block[least:].split(b"\n")[:-1]:
            end, quotes = end + len(line) + 1, quotes + line.count(b'"')
            if quotes % 2 == 0:
                break
        if end == least:
            return []
        start, least = stream.seek(start + end), size
        cuts.append(start)
    return [*cuts, start + len(block)]
