"""The tables that all sources share, and the two that are declared alike for each source."""

from dataclasses import replace

from moodlake_lakehouse.storage.contract import Column, Table

SOURCE_FILE = Column("source_file", "string", "The file the row came from", required=True)

QUARANTINE = Table(
    "silver.quarantine",
    "Bronze records that broke a row rule",
    (
        Column("source", "string", "The kind of input, such as news"),
        SOURCE_FILE,
        Column("load_id", "int", "The version of the file, in ops.source_files"),
        Column("row_number", "bigint", "Position among the file's records, from 1"),
        Column("reason", "string", "The first rule it broke", required=True),
        Column("record", "string", "The record as JSON, or its raw text if it was malformed"),
    ),
    key=("source", "load_id", "row_number"),
    shared=True,
)

SOURCE_FILES = Table(
    "ops.source_files",
    "Each version of each file in bronze",
    (
        Column("source", "string", "The kind of input, such as news"),
        Column("load_id", "int", "Rises with each file read"),
        Column("source_file", "string", "Where the file was"),
        Column("size", "bigint", "Its bytes"),
        Column("modified_ns", "bigint", "Its modification time, in nanoseconds since 1970"),
        Column("sha256", "string", "Hash of its bytes"),
        Column("columns", "array<string>", "Its column names"),
        Column("records", "bigint", "Its records"),
        Column("status", "string", "loaded, published (to silver), refused, set_aside or erased"),
        Column(
            "reading", "string", "How it is read, as JSON: its settings, columns and conventions"
        ),
        Column("replaces", "array<int>", "The earlier versions that this one holds in full"),
        Column("source_table", "string", "The table or dataframe that this load is a part of"),
        Column("table_id", "string", "That Delta table's id, and a hash of its schema"),
        Column("table_version", "bigint", "The version of it that has been read"),
        Column("removes_from", "array<int>", "The loads with rows that the table has since lost"),
        Column("silver_state", "string", "Hash of all that decided its rows in silver"),
        Column("retry_on", "date", "When a row that is dated in the future will be in range"),
        Column("superseded", "boolean", "Whether later versions of the file have all its records"),
    ),
    key=("source", "load_id"),
    shared=True,
)

ERASURES = Table(
    "ops.erasures",
    "The hashes by which erased reviews are known if they are read again",
    (
        Column("request", "string", "Hash of the id or author that was asked for"),
        Column("erased_at", "timestamp", "When it was asked for"),
        Column("digest", "string", "Hash of the review's cells. Null records only the request"),
        Column("columns", "array<string>", "Those cells' columns; null for one text in any column"),
        Column("scope", "string", "Hash of the file or folder that it is limited to, if any"),
        Column("copy", "int", "Which of a file's identical records it is, if that matters"),
        Column("remnant", "map<string,string>", "The hashes that stand in bronze for the record"),
    ),
    shared=True,
)


_BRONZE_COLUMNS = (
    Column("load_id", "int", "The version of the file, in ops.source_files"),
    Column("row_number", "bigint", "Position among the file's records, from 1"),
    Column("record", "map<string,string>", "The record as it came, by the file's own column names"),
    Column("malformed", "string", "The raw text, if the record could not be split into columns"),
    Column("source_file", "string", "Where the file was"),
    Column("ingested_at", "timestamp", "When it was read"),
    Column("removed_by", "int", "The load that found the row deleted or updated in its table"),
)


def bronze_table(source: str) -> Table:
    """Declares the bronze table of a source. All have one shape."""
    return Table(
        f"bronze.{source}",
        "Every record of every file read, earlier versions of a file included",
        _BRONZE_COLUMNS,
        key=("load_id", "row_number"),
        cluster_by=("load_id", "row_number"),
    )


def index_table(source: str, table: Table) -> Table:
    """Declares the index of a source whose silver table is `table`."""
    key = (c for c in table.columns if c.name in table.key)
    return Table(
        f"ops.{source}_records",
        f"What became of each record of bronze.{source}",
        (
            Column("load_id", "int", "The version of the file, in ops.source_files"),
            Column("row_number", "bigint", "Position among the file's records, from 1"),
            Column("status", "string", "kept, duplicate or quarantined"),
            Column("reason", "string", "The first rule it broke, if any"),
            *(replace(c, comment=f"In {table.name}; null if it broke a rule") for c in key),
            Column("group_hash", "bigint", "Shared by records that may repeat one another"),
        ),
        key=("load_id", "row_number"),
    )
