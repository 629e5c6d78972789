"""Reads a file's first records without Spark, as the text that Spark's readers put in bronze."""

from dataclasses import dataclass
from itertools import islice

from upath import UPath

from moodlake_lakehouse.formats.layout import Layout
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.records import Record, parse_records
from moodlake_lakehouse.formats.unpack import open_contents


@dataclass(frozen=True)
class Head:
    records: list[Record]
    complete: bool  # whether these are all of the file's records
    layout: Layout


def read_head(path: UPath, options: ReadOptions, limit: int) -> Head:
    """Returns the first `limit` records that are not malformed. Errors do not name the path."""
    with open_contents(path, options) as contents:
        well_formed = (record for record in parse_records(contents) if isinstance(record, dict))
        records = list(islice(well_formed, limit + 1))
    return Head(records[:limit], len(records) <= limit, contents.layout_with_notes())
