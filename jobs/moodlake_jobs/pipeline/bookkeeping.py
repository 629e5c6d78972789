"""Finds a table that was deleted or restored on its own, before a run loses rows because of it.

It repairs nothing, since only the ledger knows how each file is read and which were refused.
"""

from datetime import datetime, timedelta

from moodlake_jobs.pipeline import erasure_journal
from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.tables import ERASURES, SOURCE_FILES, bronze_table
from moodlake_lakehouse.registry import get_source
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct
from moodlake_lakehouse.storage.ops import RUNS


def require_intact(lake: Lake, source: str, is_loading: bool) -> None:
    """Raises InputError if a run would lose rows of the source, or bring back erased ones."""
    problem = ledger_problem(lake, source)
    if is_loading:
        problem = problem or erasures_problem(lake, source)
    if problem:
        raise InputError(f"{problem} No table was changed.")


def ledger_problem(lake: Lake, source: str) -> str | None:
    """Returns a message if the ledger does not describe the source's bronze table."""
    return unlisted_rows(lake, source) or _missing_rows(lake, source)


def unlisted_rows(lake: Lake, source: str) -> str | None:
    """Returns a message if bronze has rows that the ledger lacks, unless a killed run left them."""
    table, ledger = bronze_table(source), Ledger(lake, source)
    if (surplus := lake.rows(table) - ledger.records) <= 0:
        return None
    (later,) = lake.query(
        table,
        "SELECT count(*) AS n, min(ingested_at) AS earliest, max(ingested_at) AS latest FROM t "
        f"WHERE load_id > {ledger.last_id}",
    )
    # A killed run leaves the rows of one commit, after the ledger's last entry.
    of_one_commit = later["n"] == surplus and later["earliest"] == later["latest"]
    if of_one_commit and not _were_accepted(lake, ledger, later["latest"]):
        return None
    return (
        f"{table.name} has {surplus:,} rows that {SOURCE_FILES.name} does not list, so one of "
        f"them was deleted or restored without the other. {_remedy(source)}"
    )


def erasures_problem(lake: Lake, source: str) -> str | None:
    """Returns a message if the hashes of some erased reviews are gone."""
    requests = set(erasure_journal.finished_requests(lake)) if source == "reviews" else set()
    if not requests or requests <= set(distinct(lake, ERASURES, "request")):
        return None
    return (
        f"{ERASURES.name} has lost the record of erased reviews, so they could be loaded "
        f"again. Restore it, or delete {erasure_journal.folder(lake)}, run, and erase them again."
    )


def _were_accepted(lake: Lake, ledger: Ledger, read_at: datetime) -> bool:
    """Returns whether the run that read the unlisted rows finished, or silver has taken them."""
    loaded = lake.query(
        RUNS,
        f"SELECT started_at, seconds FROM t WHERE stage = 'bronze_{ledger.source}' "
        "AND status = 'done' AND rows_out > 0 ORDER BY started_at DESC LIMIT 1",
    )
    if any(run["started_at"] + timedelta(seconds=run["seconds"]) > read_at for run in loaded):
        return True
    silver = get_source(ledger.source).table
    if not lake.exists(silver) or lake.updated_at(silver) < read_at:
        return False
    # Silver has changed since. That is harmless only if it was made from the listed rows alone.
    run = last_runs(lake, only_done=True).get(f"silver_{ledger.source}")
    return run is None or run["started_at"] < read_at or run["rows_in"] != ledger.records


def _missing_rows(lake: Lake, source: str) -> str | None:
    table = bronze_table(source)
    if (missing := Ledger(lake, source).records - lake.rows(table)) <= 0:
        return None
    return (
        f"{table.name} lacks {missing:,} rows that {SOURCE_FILES.name} lists. If an erase was "
        f"killed, run it again. {_remedy(source)}"
    )


def _remedy(source: str) -> str:
    table = bronze_table(source).name
    return f"Restore the two from one backup, or delete {table} and load all the files again."
