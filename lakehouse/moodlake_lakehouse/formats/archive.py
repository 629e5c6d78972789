"""Reads the data files of a zip as one table, and tells data from READMEs and metadata."""

import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import PurePath
from typing import IO

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import (
    MAX_LINE_CHARACTERS,
    MAX_ZIP_BYTES,
    MAX_ZIP_MEMBERS,
    MAX_ZIP_RATIO,
    Contents,
    Layout,
    Record,
    as_line,
    column_names,
    listed,
    parse_records,
    peek,
)
from moodlake_lakehouse.formats.json_tables import fields_of, look_like_records
from moodlake_lakehouse.formats.options import NotDataError, ReadOptions, file_format, normalize

OpenFile = Callable[[IO[bytes], str], AbstractContextManager[Contents]]
OpenMember = Callable[[str], AbstractContextManager[Contents]]

_HIDDEN = re.compile(r"(^|/)(\.[^./]|__MACOSX/|~\$|_SUCCESS)")
_DOCUMENTATION = re.compile(r"(?i)read_?me|licen[cs]e|meta_?data|dictionary|codebook")


@contextmanager
def read_archive(
    stream: IO[bytes], options: ReadOptions, open_file: OpenFile
) -> Iterator[Contents]:
    """Opens the members that hold the source's records. Each record gains `zip_member`."""
    archive = open_zip(stream)
    members = [m for m in archive.infolist() if not (m.is_dir() or _HIDDEN.search(m.filename))]
    readable = [m for m in members if file_format(PurePath(m.filename)) not in (None, "zip")]
    _check_limits(readable)
    open_member = partial(_open_member, archive, open_file)
    names = _data_members(sorted(member.filename for member in readable), options, open_member)
    left_out = [member.filename for member in members if member.filename not in names]
    notes = [f"read {listed(names)}, and left out {listed(left_out)}."] if left_out else []
    if len(names) > 1:
        count = (("zip_members", str(len(names))),)
        yield Contents(Layout("lines", constants=count), _joined(names, open_member, notes), notes)
        return
    with open_member(names[0]) as contents:
        contents.notes[:0] = notes
        yield contents


def open_zip(stream: IO[bytes]) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(stream)
    except zipfile.BadZipFile:
        raise InputError(
            "it cannot be read: it is not a zip file, or is cut short. Download it again."
        ) from None
    for member in archive.infolist():
        if member.file_size > max(MAX_LINE_CHARACTERS, MAX_ZIP_RATIO * member.compress_size):
            raise InputError(
                f"{member.filename} would unzip to {member.file_size >> 20:,} MB, over "
                f"{MAX_ZIP_RATIO} times its size. If it is data, unzip it and load that."
            )
    return archive


def _check_limits(members: list[zipfile.ZipInfo]) -> None:
    if any(member.flag_bits & 1 for member in members):
        raise InputError("it is encrypted. Unzip it with its password, and load the files.")
    if len(members) > MAX_ZIP_MEMBERS or sum(m.file_size for m in members) > MAX_ZIP_BYTES:
        raise InputError(
            f"it holds over {MAX_ZIP_MEMBERS:,} data files or {MAX_ZIP_BYTES >> 30} GB. "
            "Unzip it, and load the folder."
        )


@contextmanager
def _open_member(archive: zipfile.ZipFile, open_file: OpenFile, name: str) -> Iterator[Contents]:
    try:
        with archive.open(name) as stream, open_file(stream, PurePath(name).name) as contents:
            contents.add_constants({"zip_member": name})
            yield contents
    except InputError as error:
        raise type(error)(f"{name}: {error}") from None


def _data_members(names: list[str], options: ReadOptions, open_member: OpenMember) -> list[str]:
    shapes: dict[str, frozenset[str]] = {}
    not_data: list[str] = []
    unreadable: dict[str, str] = {}
    for name in names:
        try:
            with open_member(name) as contents:
                shapes[name] = require_data(contents, options, may_be_prose=False)
        except NotDataError as error:
            not_data.append(str(error))
        except InputError as error:
            unreadable[name] = str(error)
        except Exception as error:  # a damaged member, or a compression that zipfile lacks
            unreadable[name] = f"{name}: it cannot be read ({type(error).__name__}: {error})."
    data = [n for n in shapes if not _DOCUMENTATION.search(PurePath(n).name)] or list(shapes)
    data = [n for n in data if options.are_records(options.fields_in(shapes[n]))] or data
    if not data:
        reasons = " ".join([*unreadable.values(), *not_data][:3])
        raise NotDataError(f"it holds no table of {options.source}. {reasons}".strip())
    for name, problem in unreadable.items():
        # Leaving out a damaged part of the data would lose its rows.
        if PurePath(name).suffix == PurePath(data[0]).suffix and not _DOCUMENTATION.search(name):
            raise InputError(f"{problem} Unzip it to correct or leave out that file.")
    if len({shapes[name] for name in data}) > 1:
        raise InputError(
            f"its files have different columns: {listed(data)}. Unzip it, and load those you want."
        )
    return data


def _joined(names: list[str], open_member: OpenMember, notes: list[str]) -> Iterator[str]:
    for name in names:
        with open_member(name) as contents:
            notes += contents.notes
            yield from map(as_line, parse_records(contents))
            notes += contents.notes


def require_data(contents: Contents, options: ReadOptions, may_be_prose: bool) -> frozenset[str]:
    """Refuses a table that is not the source's data. Returns its columns, or its JSON's fields."""
    records = peek(contents, 50)
    columns = column_names(contents.layout, records)
    questions = dict.fromkeys(column.partition(": ")[0] for column in columns)  # Qualtrics' Q2
    fields = fields_of([dict.fromkeys(columns) | questions], options)
    own = contents.layout.columns
    if not (options.are_records(fields) or len(fields) > 2 or look_like_records(records, options)):
        raise NotDataError(
            f"its columns would be {listed(list(own) or columns) or 'none'}. If it is data, name "
            f"them with --set sources.{options.source}.columns.FIELD=COLUMN, or load it as a .csv "
            "or .json file."
        )
    if may_be_prose and contents.layout.format == "csv" and _is_prose(own, records, options):
        raise NotDataError("its lines are not rows. If it is data, load it as a .csv file.")
    return frozenset(own or fields)


def _is_prose(columns: tuple[str, ...], records: list[Record], options: ReadOptions) -> bool:
    """Returns whether the header is only a heading, or a sentence that lists column names."""
    if len(columns) == 1:
        return normalize(columns[0]) not in map(normalize, options.columns.values())
    filled = [sum(bool(record[name]) for name in columns) for record in records]
    rows = sum(count > max(1, len(columns) / 4) for count in filled)
    return rows <= sum(map(bool, filled)) * 0.6
