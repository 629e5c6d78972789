"""Opens a file of any format and encoding. A run and the commands with no Spark all start here."""

import csv
import gzip
import io
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import PurePath
from typing import IO, Any, cast

import chardet
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.archive import open_zip, read_archive, require_data
from moodlake_lakehouse.formats.contents import (
    MAX_CELL_CHARACTERS,
    TOO_DEEP,
    Contents,
    Layout,
    Record,
    column_names,
    parse_records,
)
from moodlake_lakehouse.formats.delimited import read_delimited
from moodlake_lakehouse.formats.json_files import first_character, read_json
from moodlake_lakehouse.formats.names import folder_columns
from moodlake_lakehouse.formats.options import NotDataError, ReadOptions, file_format
from moodlake_lakehouse.formats.wide import unpivot

SAMPLE_BYTES = 1 << 20


@dataclass(frozen=True)
class Head:
    """A file's first records."""

    records: list[Record]
    complete: bool  # whether these are all of the file's records
    layout: Layout
    malformed: list[int]  # the numbers of the records that were left out, from 1

    @property
    def columns(self) -> list[str]:
        return column_names(self.layout, self.records)


def read_head(path: UPath, options: ReadOptions, limit: int | None = None) -> Head:
    """Returns the first `limit` well-formed records, or all. Errors do not name the path."""
    records: list[Record] = []
    malformed, complete = [], True
    with open_contents(path, options) as contents:
        for number, record in enumerate(parse_records(contents), 1):
            if isinstance(record, str):
                malformed.append(number)
            elif len(records) == limit:
                complete = False
                break
            else:
                records.append(record)
    return Head(records, complete, contents.layout_with_notes(), malformed)


@contextmanager
def open_contents(
    path: UPath, options: ReadOptions, data: bytes | None = None
) -> Iterator[Contents]:
    """Opens a file of any format, or `data` in its place. It can be read until the block ends."""
    csv.field_size_limit(MAX_CELL_CHARACTERS)
    opened: Any = path.open("rb") if data is None else io.BytesIO(data)
    if not isinstance(opened, io.BufferedIOBase):  # a store's file, whose readline takes no limit
        opened = io.BufferedReader(opened)
    with opened as stream, _open(stream, path.name, options) as contents:
        contents.add_constants(folder_columns(path.path))
        yield contents


@contextmanager
def _open(stream: IO[bytes], name: str, options: ReadOptions) -> Iterator[Contents]:
    """Opens a file or a member of a zip."""
    kind, accepted = file_format(PurePath(name)), False
    with gzip.open(stream) if name.lower().endswith(".gz") else nullcontext(stream) as opened:
        stream = cast("IO[bytes]", opened)
        if kind == "zip":
            open_member = partial(_open, options=options)
            with read_archive(stream, options, open_member) as contents:
                yield contents
            return
        try:
            with _input_errors(options):
                contents = unpivot(_read(stream, kind, options), name, options)
                if kind == "text":
                    require_data(contents, options, may_be_prose=True)
                accepted = True
                yield contents
        except InputError as error:
            if kind != "text" or accepted:
                raise
            raise NotDataError(f"it holds no table of {options.source}: {error}") from None


def _read(stream: IO[bytes], kind: str | None, options: ReadOptions) -> Contents:
    # pyarrow and openpyxl are slow to import, and a preview of a CSV needs neither.
    if kind == "parquet":
        from moodlake_lakehouse.formats.parquet import read_parquet

        return read_parquet(stream)
    if kind == "xlsx":
        from moodlake_lakehouse.formats.workbook import read_workbook

        open_zip(stream)  # a workbook is a zip, and has its limits
        return read_workbook(stream, options)
    if kind == "xls":
        raise InputError(
            "Excel's old .xls format is not read. Save it as .xlsx or .csv, in its place."
        )
    text, notes = open_text(stream, options)
    if kind in ("json", "lines") or (kind == "text" and first_character(text) in ("{", "[")):
        contents = read_json(text, options, named_as_lines=kind == "lines")
    else:
        contents = read_delimited(text, options)
    contents.notes[:0] = notes
    return contents


@contextmanager
def _input_errors(options: ReadOptions) -> Iterator[None]:
    """Turns the errors of a damaged file into messages for the user."""
    try:
        yield
    except csv.Error:  # the only error of the lenient reader that looks for the header
        raise InputError(f"it has a cell of over {MAX_CELL_CHARACTERS:,} characters.") from None
    except UnicodeError:
        raise encoding_error(options) from None
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except Exception as error:  # each format's library has errors of its own for a damaged file
        if isinstance(error, InputError) or getattr(error, "errno", None):  # such as a full disk
            raise
        raise InputError(f"it cannot be read ({type(error).__name__}: {error}).") from None


def open_text(stream: IO[bytes], options: ReadOptions) -> tuple[IO[str], list[str]]:
    """Returns the text, and a note if it was found to be in an encoding other than UTF-8."""
    encoding, notes = options.encoding, []
    if encoding == "utf-8":
        guess = chardet.detect(stream.read(SAMPLE_BYTES), max_bytes=SAMPLE_BYTES)["encoding"]
        stream.seek(0)
        if guess in (None, "ascii", "utf-8", "UTF-8-SIG"):
            encoding = "utf-8-sig"
        else:
            encoding, setting = str(guess), f"sources.{options.source}.encoding"
            notes = [f"read it as {guess} text. If its letters look wrong, set {setting}."]
    return io.TextIOWrapper(stream, encoding, newline=""), notes


def encoding_error(options: ReadOptions) -> InputError:
    return InputError(
        f"it is not {options.encoding} text throughout. It may be damaged, cut short or in another "
        "encoding. Save it as UTF-8, or load it without the other files, with --set "
        f"sources.{options.source}.encoding=cp1252 (or cp1250, cp1251, shift_jis, utf-16-le...)."
    )
