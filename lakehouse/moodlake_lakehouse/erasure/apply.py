"""Carries out a plan. Bronze changes last, so a killed erasure finds the same records again."""

from pyspark.sql import functions as F

from moodlake_lakehouse.erasure.derived import scrub_derived_tables
from moodlake_lakehouse.erasure.plan import Plan
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION, blanked
from moodlake_lakehouse.ingest.tables import ERASURES
from moodlake_lakehouse.storage.paths import to_path, uri
from moodlake_lakehouse.storage.store import Store


def apply_plan(store: Store, plan: Plan, request: str) -> None:
    """Takes the planned records out of every table's current version."""
    ledger = plan.ledger
    if ledger.loads != Ledger(store.lake, ledger.source).loads:  # it has gained readings
        ledger.save(store)
    if plan.tombstones is not None:
        known = store.read(ERASURES).where(F.col("request") == request).select("digest")
        stamp = {"request": F.lit(request), "erased_at": F.current_timestamp()}
        new = plan.tombstones.join(known, "digest", "left_anti").withColumns(stamp)
        # A row with no digest records the request, even if no tombstone could be made.
        receipt = store.frame(ERASURES, [{}]).withColumns(stamp)
        store.append(ERASURES, receipt.unionByName(new.select(receipt.columns)).coalesce(1))
    scrub_derived_tables(store, plan)
    _rewrite_bronze(store, plan)
    if plan.loads:
        _close_loads(store, plan)


def _rewrite_bronze(store: Store, plan: Plan) -> None:
    table, whole = plan.ledger.bronze, [load.load_id for load in plan.loads]
    rows, touched = store.read(table), set(whole)
    keep = ~F.col("load_id").isin(whole)
    if plan.remnants is not None:
        touched |= {row.load_id for row in plan.remnants.select("load_id").distinct().collect()}
        held = plan.remnants.select(*POSITION, F.lit(True).alias("held"))
        rows, keep = blanked(rows, plan.remnants).join(held, POSITION, "left"), keep | F.col("held")
    listed = f"load_id IN ({', '.join(map(str, sorted(touched)))})"
    # Rows past the ledger's last entry were left by a killed run, and will be read again.
    where = f"{listed} OR load_id > {plan.ledger.last_id}"
    store.replace(table, rows.where(F.expr(listed) & keep), where)


def _close_loads(store: Store, plan: Plan) -> None:
    """Marks the loads as erased, and deletes a file that the lake had pulled for itself."""
    held = [] if plan.remnants is None else plan.remnants.groupBy("load_id").count().collect()
    records = dict(map(tuple, held))
    for load in plan.loads:
        if load.source_file.startswith(f"{uri(store.lake.root / 'pulled')}/"):
            to_path(load.source_file).unlink(missing_ok=True)
        load.status, load.records = "erased", records.get(load.load_id, 0)
        load.columns, load.reading = [], None  # a file with no header has its first row here
    plan.ledger.save(store)
