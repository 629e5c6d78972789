"""Bronze: one table a source, all of one shape."""

from moodlake_lakehouse.registry.sources import KINDS
from moodlake_lakehouse.storage.contract import Column, Table

_COLUMNS = (
    Column("load_id", "int", "The version of the file, in ops.source_files"),
    Column("row_number", "bigint", "Position among the file's records, from 1"),
    Column("record", "map<string,string>", "The record as it came, by the file's own column names"),
    Column("malformed", "string", "The raw text, if the record could not be split into columns"),
    Column("source_file", "string", "Where the file was"),
    Column("ingested_at", "timestamp", "When it was read"),
    Column("removed_by", "int", "The load that found the row deleted or updated in its table"),
)

TABLES = {
    source: Table(
        f"bronze.{source}",
        "Every record of every file read, earlier versions of a file included",
        _COLUMNS,
        key=("load_id", "row_number"),
        cluster_by=("load_id", "row_number"),
    )
    for source in KINDS
}
