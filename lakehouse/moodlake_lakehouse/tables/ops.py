"""Ops: the lake's own bookkeeping."""

from moodlake_lakehouse.tables.contract import Column, Table

_RUN = (
    Column("run_id", "string", "One invocation of moodlake"),
    Column("stage", "string", "The stage"),
)

RUNS = Table(
    "ops.runs",
    "Each run of a stage. A skipped stage writes nothing",
    (
        *_RUN,
        Column("status", "string", "done, gate_failed or failed"),
        Column("started_at", "timestamp", "When the stage began"),
        Column("seconds", "double", "How long it took"),
        Column("rows_in", "bigint", "Rows of the table it reads first, or records read from files"),
        Column("rows_out", "bigint", "Rows of the table it writes first, or records added"),
        Column("duplicates", "bigint", "Silver: repeats, and rows that a later version replaced"),
        Column("quarantined", "bigint", "Silver: rows in the quarantine"),
        Column("texts_scored", "bigint", "Annotation: pairs of text and model scored in this run"),
        Column("input_versions", "map<string,bigint>", "Delta versions of the tables read"),
        Column("output_versions", "map<string,bigint>", "Delta versions of the tables written"),
        Column("fingerprint", "string", "Hash of its tables' versions, its settings and models"),
        Column("synthetic", "boolean", "Whether the run was on made-up data"),
        Column("notes", "array<string>", "What it told the user"),
        Column("error", "string", "Why it stopped"),
        Column("quarantine_reasons", "map<string,bigint>", "Silver: quarantined rows by reason"),
        Column("models", "array<string>", "Annotation: the models asked"),
        Column("gate_seconds", "double", "The part of its time that its gates took"),
        Column("incremental", "boolean", "Whether it built on its last run, rather than rebuilt"),
        Column("basis", "string", "Hash of what must stay the same for the next run to do that"),
        Column("shared_ids", "map<string,string>", "Ids of the tables that other stages write too"),
    ),
    key=("run_id", "stage"),
    shared=True,
)

QUALITY_RESULTS = Table(
    "ops.quality_results",
    "The result of each expectation at each gate",
    (
        *_RUN,
        Column("checked_at", "timestamp", "When the stage's gates were done"),
        Column("table_name", "string", "The table about to be published"),
        Column("expectation", "string", "Its Great Expectations type"),
        Column("rule", "string", "What was expected, in words"),
        Column("success", "boolean", "False also if the expectation raised an error"),
        Column("observed", "string", "The value seen, for expectations that measure one"),
        Column("samples", "array<string>", "Up to five offending rows"),
    ),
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

ANNOTATIONS = Table(
    "ops.annotations",
    "The cache of model outputs, so that no text is scored twice. Each failed attempt has a row",
    (
        Column("text_hash", "string", "SHA-256 of the text"),
        Column("fingerprint", "string", "Hash of the model, its revision and its settings"),
        Column("task", "string", "lexicons, sentiment, emotions or aspects"),
        Column("model", "string", "The model's name"),
        Column("scores", "map<string,double>", "Null if it failed, or cannot read the language"),
        Column("label", "string", "Its label, if it gives one; for a review, the language"),
        Column("error", "string", "Why it failed"),
        Column("scored_at", "timestamp", "When the row was committed"),
        Column("evidence", "map<string,string>", "The clause behind each score, if it gives them"),
        Column("confidence", "double", "From 0 to 1, if the model gives one"),
    ),
    shared=True,
)
