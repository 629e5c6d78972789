"""Carries out a plan. Bronze changes last, so a killed erasure finds the same records again."""

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.erasure.plan import Plan
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION, blanked
from moodlake_lakehouse.ingest.tables import ERASURES, QUARANTINE
from moodlake_lakehouse.markets.companies import COMPANY_HEADLINES
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_HEADLINES
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_REPORTS, EVENTS
from moodlake_lakehouse.registry import get_source
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS, REVIEW_READINGS
from moodlake_lakehouse.reviews.fcm.tables import (
    HARSHEST_COMPLAINTS,
    MAP_INPUTS,
    SUBJECT_PRIORITIES,
)
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.issues import ISSUES
from moodlake_lakehouse.reviews.topics.themes import (
    CLAUSE_GROUPS,
    REVIEW_ISSUES,
    REVIEW_THEMES,
    THEMES,
)
from moodlake_lakehouse.reviews.topics.trends import ALERTS, COMPLAINT_COUNTS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.paths import to_path, uri
from moodlake_lakehouse.storage.store import Store

_REMOVED = "The message was removed by `moodlake erase`."


def apply_plan(store: Store, plan: Plan, request: str) -> None:
    """Removes the planned records from the current version of every table."""
    if plan.tombstones is not None:
        known = store.read(ERASURES).where(F.col("request") == request).select("digest")
        stamp = {"request": F.lit(request), "erased_at": F.current_timestamp()}
        new = plan.tombstones.join(known, "digest", "left_anti").withColumns(stamp)
        # A row with no digest records the request, even if no tombstone could be made.
        receipt = store.frame(ERASURES, [{}]).withColumns(stamp)
        store.append(ERASURES, receipt.unionByName(new.select(receipt.columns)).coalesce(1))
    _scrub_derived_tables(store, plan)
    _rewrite_bronze(store, plan)
    if plan.loads:
        _close_loads(store, plan)


def _scrub_derived_tables(store: Store, plan: Plan) -> None:
    """Removes the erased text from the tables made from bronze, without waiting for a rebuild.

    Each step compares a table with its input, so all can be repeated after a kill.
    """
    source = get_source(plan.ledger.source)
    in_file = F.col("load_id").isin([load.load_id for load in plan.loads])
    origins = store.read(source.bronze).where(in_file).select("source_file").distinct()
    from_file = F.col("source_file").isin([row.source_file for row in origins.collect()])
    rows, quarantine = store.read(source.table), store.read(QUARANTINE)
    index = store.read(source.index)
    if plan.reviews is not None:
        rows = _marked(rows, plan.reviews.where("NOT goes"), "review_id")
        from_file |= ~F.col("review_id_found")
        goes = plan.reviews.where("goes").select(*POSITION, "goes")
        quarantine, index = (each.join(goes, POSITION, "left") for each in (quarantine, index))
        in_file |= F.col("goes")
    _delete(store, source.index, index, in_file)
    _delete(store, source.table, rows, from_file)
    _delete(store, QUARANTINE, quarantine, (F.col("source") == source.name) & in_file)
    if plan.reviews is not None:
        _scrub_evidence(store)
        _scrub_cache(store, plan.reviews)
    if source.table == ARTICLES:
        _scrub_headlines(store)
    _scrub_messages(store, source.name)


def _scrub_evidence(store: Store) -> None:
    for table in (REVIEW_ASPECTS, REVIEW_READINGS, MAP_INPUTS, HARSHEST_COMPLAINTS, ALERTS):
        rows = _marked(store.read(table), store.read(REVIEWS), "review_id")
        _delete(store, table, rows, ~F.col("review_id_found"))
    rows = _marked(store.read(SUBJECT_PRIORITIES), store.read(HARSHEST_COMPLAINTS), "evidence")
    quoted = F.col("evidence").isNotNull() & ~F.col("evidence_found")
    _update(store, SUBJECT_PRIORITIES, rows, evidence=(quoted, None))
    # These hold words, or their hashes, that cannot be traced to a review.
    for table in (THEMES, REVIEW_THEMES, CLAUSE_GROUPS, REVIEW_ISSUES, ISSUES, COMPLAINT_COUNTS):
        _delete(store, table, store.read(table), F.lit(True))


def _scrub_cache(store: Store, reviews: DataFrame) -> None:
    """Deletes the erased texts' scores, and cached quotes of any text that no review now has.

    Such a quote may be of an erased review, from when its file was read with other settings. The
    clauses' vectors go too, but for those of the remaining reviews' complaints.
    """
    text_hash = F.sha2("text", 256)
    staying = reviews.where("NOT goes").select("text").union(store.read(REVIEWS).select("text"))
    staying = staying.union(store.read(REVIEW_READINGS).select(F.explode("complaints")))
    rows = _marked(
        store.read(ops.ANNOTATIONS), staying.select(text_hash.alias("text_hash")), "text_hash"
    )
    erased = reviews.where("goes").select(text_hash.alias("text_hash"), "goes").distinct()
    quotes = (F.size("evidence") > 0) | (F.size("complaints") > 0) | F.col("error").isNotNull()
    unused = F.col("task").isin("aspects", "clauses") & ~F.col("text_hash_found")
    _delete(
        store,
        ops.ANNOTATIONS,
        rows.join(erased, "text_hash", "left"),
        unused & (F.col("goes") | quotes),
    )


def _scrub_headlines(store: Store) -> None:
    quoting = {
        COOCCURRENCE_HEADLINES: ("headline_1", "headline_2"),
        COMPANY_HEADLINES: ("title", "story"),
        EVENTS: ("headline",),
        EVENT_REPORTS: ("title",),
    }
    for table, columns in quoting.items():
        rows, erased = store.read(table), F.lit(False)
        for name in columns:
            rows = _marked(rows, store.read(ARTICLES).select(F.col("title").alias(name)), name)
            erased |= ~F.col(f"{name}_found")
        _delete(store, table, rows, erased)


def _scrub_messages(store: Store, source: str) -> None:
    """Clears every message that may quote a record, since a shortened quote cannot be found."""
    reads_files = F.col("stage").isin(f"bronze_{source}", f"silver_{source}")
    _update(
        store,
        ops.RUNS,
        store.read(ops.RUNS),
        error=(F.col("error") != _REMOVED, _REMOVED),
        notes=(reads_files & (F.size("notes") > 0), []),
    )
    raised = F.col("observed").startswith("an error")
    _update(
        store,
        ops.QUALITY_RESULTS,
        store.read(ops.QUALITY_RESULTS),
        samples=(F.size("samples") > 0, []),
        observed=(raised, _REMOVED),
    )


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
    """Marks the loads as erased, and deletes the files that the lake had pulled for itself."""
    held = [] if plan.remnants is None else plan.remnants.groupBy("load_id").count().collect()
    records = {row["load_id"]: row["count"] for row in held}
    for load in plan.loads:
        is_pulled = load.source_file.startswith(f"{uri(store.lake.root / 'pulled')}/")
        if is_pulled and (path := to_path(load.source_file)).exists():
            path.fs.rm(path.path, recursive=True)
        load.status, load.records = "erased", records.get(load.load_id, 0)
        load.columns, load.reading = [], None  # a file with no header has its first row here
    plan.ledger.save(store)


def _marked(rows: DataFrame, other: DataFrame, column: str) -> DataFrame:
    """Adds `<column>_found`: whether `other` has the row's value."""
    found = other.select(column, F.lit(True).alias(f"{column}_found")).distinct()
    return rows.join(found, column, "left").fillna({f"{column}_found": False})


def _delete(store: Store, table: Table, rows: DataFrame, condition: Column) -> None:
    if store.lake.exists(table) and not rows.where(condition).isEmpty():
        store.replace(table, rows.where(~condition.eqNullSafe(True)))


def _update(store: Store, table: Table, rows: DataFrame, **changes: tuple[Column, object]) -> None:
    """Sets each column to its value, in the rows that meet its condition."""
    changed = F.array_contains(F.array(*(condition for condition, _ in changes.values())), True)
    if store.lake.exists(table) and not rows.where(changed).isEmpty():
        values = {
            name: F.when(condition, F.lit(value)).otherwise(F.col(name))
            for name, (condition, value) in changes.items()
        }
        store.replace(table, rows.withColumns(values))
