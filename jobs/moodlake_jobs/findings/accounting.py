"""Whether a lake's data is synthetic, and where each source's rows went."""

from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.present.blocks import Block, Heading, Items
from moodlake_jobs.present.text import as_terminal
from moodlake_lakehouse.ingest.tables import bronze_table
from moodlake_lakehouse.registry import KINDS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake


def synthetic_warning(lake: Lake) -> str:
    if not lake.query(ops.RUNS, "SELECT synthetic FROM t WHERE synthetic LIMIT 1"):
        return ""
    return "SYNTHETIC DATA: this lake holds made-up names, texts and prices, with planted effects."


def accounting(lake: Lake) -> str:
    return as_terminal(row_counts(lake))


def row_counts(lake: Lake) -> list[Block]:
    """Returns a line for each source: bronze = kept + duplicates + quarantined."""
    runs, lines = last_runs(lake, only_done=True), []
    for source in KINDS:
        table = bronze_table(source)
        if not lake.exists(table):
            continue
        rows, terms = lake.rows(table), []
        if run := runs.get(f"silver_{source}"):
            terms = [f"{run['rows_out']:,} kept"]
            terms += [f"{run[status]:,} {status}" for status in ("duplicates", "quarantined")]
        if (waiting := rows - (run["rows_in"] if run else 0)) or not terms:
            terms.append(f"{waiting:,} not taken on to silver")
        lines.append(f"{source + ':':9}{rows:,} bronze = {' + '.join(terms)}")
    return [Heading("Loaded"), Items(lines)] if lines else []
