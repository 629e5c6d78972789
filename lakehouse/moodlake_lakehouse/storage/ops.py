"""The ops tables of runs, gate results and cached scores."""

from moodlake_lakehouse.storage.contract import Column, Table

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


ANNOTATIONS = Table(
    "ops.annotations",
    "The cache of model outputs, so that no text is scored twice. Each failed attempt has a row",
    (
        Column("text_hash", "string", "SHA-256 of the text"),
        Column("fingerprint", "string", "Hash of the model, its revision and its settings"),
        Column("task", "string", "What it scores, such as lexicons, reader, emotions or aspects"),
        Column("model", "string", "The model's name"),
        Column("scores", "map<string,double>", "Null if it failed, or cannot read the language"),
        Column("label", "string", "Its label, if any; for a review or clause, the language"),
        Column("error", "string", "Why it failed"),
        Column("scored_at", "timestamp", "When the row was committed"),
        Column(
            "evidence", "map<string,string>", "Each score's clause, or a company's kind of news"
        ),
        Column("confidence", "double", "From 0 to 1, if the model gives one"),
        Column("complaints", "array<string>", "A review's clauses that complain, if it says"),
        Column("vector", "binary", "A clause's meaning, as little-endian float16"),
    ),
    shared=True,
)
