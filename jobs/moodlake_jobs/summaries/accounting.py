"""What a lake holds: whether it is made up, and what became of each source's rows."""

from moodlake_jobs.pipeline.freshness import last_runs
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.tables import bronze, ops


def synthetic_warning(lake: Lake) -> str:
    if not lake.query(ops.RUNS, "SELECT 1 FROM t WHERE synthetic LIMIT 1"):
        return ""
    return "SYNTHETIC DATA: this lake holds made-up names, texts and prices, with planted effects."


def accounting(lake: Lake) -> str:
    """Each source's sum: bronze = kept + duplicates + quarantined."""
    runs, lines = last_runs(lake, only_done=True), []
    for source, table in bronze.TABLES.items():
        if not lake.exists(table):
            continue
        rows, terms = lake.rows(table), []
        if run := runs.get(f"silver_{source}"):
            terms = [f"{run['rows_out']:,} kept"]
            terms += [f"{run[fate]:,} {fate}" for fate in ("duplicates", "quarantined")]
        if (waiting := rows - (run["rows_in"] if run else 0)) or not terms:
            terms.append(f"{waiting:,} not taken on to silver")
        lines.append(f"  {source + ':':9}{rows:,} bronze = {' + '.join(terms)}")
    return "\n".join(["Rows", *lines]) if lines else ""
