"""Copies a file to staging in a form that Spark's readers take without loss.

Spark would replace undecodable bytes, let an open quote swallow rows, and refuse pandas'
nanosecond timestamps, gzipped Parquet, workbooks and many file names.
"""

import csv
import gzip
import io
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import PurePath
from typing import IO, Any, cast
from urllib.parse import unquote

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.containers.archive import read_archive
from moodlake_lakehouse.formats.containers.data_check import require_data
from moodlake_lakehouse.formats.containers.encoding import encoding_error, open_text
from moodlake_lakehouse.formats.json_files.reader import first_character, read_json
from moodlake_lakehouse.formats.layout import Contents
from moodlake_lakehouse.formats.limits import MAX_CELL_CHARACTERS, TOO_DEEP
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.parts import Copy, Part, record_texts, write_parts
from moodlake_lakehouse.formats.suffixes import NotDataError, file_format
from moodlake_lakehouse.formats.tabular.delimited import read_delimited
from moodlake_lakehouse.formats.wide.unpivot import unpivot
from moodlake_lakehouse.storage.paths import uri


def unpack(path: UPath, target: UPath, options: ReadOptions) -> Copy:
    """Writes the file's records to files that are named after `target`."""
    with open_contents(path, options) as contents:
        if contents.layout.format == "parquet":
            from moodlake_lakehouse.formats.tabular.parquet import write_parquet

            with target.open("wb") as out:
                parts = [Part(uri(target), write_parquet(contents.parts, out))]
        else:
            parts = write_parts(record_texts(contents), contents.layout.delimiter, target)
    return Copy(contents.layout_with_notes(), parts)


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
        # A partitioned dataset keeps columns in its folders' names, such as ticker=XLE.
        pairs = (part.split("=", 1) for part in path.parent.parts if "=" in part)
        contents.add_constants({name: unquote(value) for name, value in pairs})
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
        from moodlake_lakehouse.formats.tabular.parquet import read_parquet

        return read_parquet(stream)
    if kind == "xlsx":
        from moodlake_lakehouse.formats.tabular.workbook import read_workbook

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
