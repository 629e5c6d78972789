"""Bronze to silver: parse, apply the row rules, deduplicate, gate, publish."""

from collections.abc import Callable, Sequence
from functools import partial

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_expectations import row_rules
from moodlake_expectations.row_rules import RowRule
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.calendar import CALENDAR_SETTINGS, market_calendar
from moodlake_lakehouse.bronze.ledger import Ledger
from moodlake_lakehouse.errors import BatchRefusedError
from moodlake_lakehouse.silver.articles import parse_articles
from moodlake_lakehouse.silver.batch import Batch, name_files, pick_fields
from moodlake_lakehouse.silver.reviews import parse_reviews
from moodlake_lakehouse.silver.row_status import classify_rows
from moodlake_lakehouse.silver.series import parse_macro, parse_prices, restatements
from moodlake_lakehouse.silver.trade import parse_trade
from moodlake_lakehouse.sources.kinds.macro import MACRO
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.sources.kinds.reviews import REVIEWS
from moodlake_lakehouse.sources.kinds.trade import TRADE
from moodlake_lakehouse.tables import bronze, ops, silver
from moodlake_lakehouse.tables.contract import Table
from moodlake_lakehouse.tables.silver import QUARANTINE

Parser = Callable[[Batch], DataFrame]


def news(context: StageContext) -> None:
    config, source = context.config, context.config.sources.news
    calendar = market_calendar(config)
    parse = partial(
        parse_articles, calendar=calendar, day_first=source.day_first, zone=source.timezone
    )
    _refine(context, parse, row_rules.news(config.gates.earliest_date))


def prices(context: StageContext) -> None:
    source = context.config.sources.prices
    parse = partial(parse_prices, day_first=source.day_first, decimal=source.decimal)
    fates = _refine(context, parse, row_rules.prices(context.config.gates.earliest_date))
    if context.counts["duplicates"]:
        context.note(*restatements(fates))


def macro(context: StageContext) -> None:
    source = context.config.sources.macro
    parse = partial(parse_macro, day_first=source.day_first, decimal=source.decimal)
    _refine(context, parse, row_rules.macro())


def trade(context: StageContext) -> None:
    parse = partial(parse_trade, decimal=context.config.sources.trade.decimal)
    _refine(context, parse, row_rules.trade())


def reviews(context: StageContext) -> None:
    source = context.config.sources.reviews
    parse = partial(parse_reviews, day_first=source.day_first, stars_scale=source.stars_scale)
    _refine(context, parse, row_rules.reviews(context.config.gates.earliest_date))


def _refine(context: StageContext, parse: Parser, rules: Sequence[RowRule]) -> DataFrame:
    """Publish the source, and keep the ledger's account of which files got through."""
    ledger = Ledger(context.store.lake, str(context.stage.source))
    given = any(context.files.values()) or context.config.sources.have_paths
    offered = context.files[ledger.source] if given else None
    abandoned = ledger.set_aside_refused(offered)
    while True:
        try:
            fates = _publish(context, ledger, parse, rules)
            break
        except BatchRefusedError as error:
            ledger.refuse(error.load_ids)
            # A bad file that has since been mended or withdrawn should not cost a failed run.
            if not (more := ledger.set_aside_refused(offered)):
                ledger.save(context.store)
                raise
            abandoned += more
    if abandoned:
        context.note(
            f"{name_files([load.name for load in abandoned])}: refused, and since changed or left "
            f"out. {sum(load.records for load in abandoned):,} rows are set aside in "
            f"silver.quarantine as {row_rules.SET_ASIDE}."
        )
    for load in ledger.live():
        load.status = "published"
    ledger.save(context.store)
    return fates


def _publish(
    context: StageContext, ledger: Ledger, parse: Parser, rules: Sequence[RowRule]
) -> DataFrame:
    from moodlake_expectations.batch_limits import BatchLimits
    from moodlake_expectations.suites import accounting_suite

    (bronze,), table, source = context.stage.reads, context.stage.writes[0], ledger.source
    overrides = context.config.get(f"sources.{source}.columns")
    # Rows past the ledger's last entry were left by a killed run, and will be read again.
    records = context.read(bronze).where(F.col("load_id") <= ledger.last_id)
    batch = pick_fields(source, records, ledger.live(), overrides)
    set_aside = [load.load_id for load in ledger.loads if load.status == "set_aside"]
    judged = row_rules.with_reason(parse(batch), rules, set_aside)
    context.note(*batch.notes)
    fates = context.store.materialize(classify_rows(judged, table, ledger.live()))

    bronze_rows = sum(load.records for load in ledger.loads)
    context.gate(accounting_suite(table, fates, bronze_rows))
    if bronze_rows:
        gates, known = context.config.gates, context.read(QUARANTINE)
        limits = BatchLimits(
            fates, known, rules, gates.max_quarantined_share, gates.max_empty_share
        )
        context.gate(limits.suite(table), blame=limits.offending_loads)

    kept, quarantined = (fates.where(F.col("fate") == fate) for fate in ("kept", "quarantined"))
    outputs = {table: kept, QUARANTINE: quarantined.withColumn("source", F.lit(source))}
    context.publish(outputs, where=f"source = '{source}'")
    tally = fates.groupBy("fate", "reason").count().collect()
    reasons = {row.reason: row["count"] for row in tally if row.fate == "quarantined"}
    context.counts.update(
        rows_in=bronze_rows,
        duplicates=sum(row["count"] for row in tally if row.fate == "duplicate"),
        quarantined=sum(reasons.values()),
        quarantine_reasons=reasons,
    )
    return fates


def _silver(source: str, table: Table, *others: str, revision: int = 2) -> Stage:
    reading = ("paths", "encoding")  # these are bronze's
    own = [
        key for key in type(Config().get(f"sources.{source}")).model_fields if key not in reading
    ]
    return Stage(
        f"silver_{source}",
        "silver",
        globals()[source],
        reads=(bronze.TABLES[source],),
        writes=(table, silver.QUARANTINE, ops.SOURCE_FILES),
        source=source,
        settings=(*(f"sources.{source}.{key}" for key in own), *others),
        revision=revision,
    )


STAGES = (
    _silver("news", ARTICLES, *CALENDAR_SETTINGS, revision=3),
    _silver("prices", PRICES, "gates.earliest_date"),
    _silver("macro", MACRO),
    _silver("trade", TRADE),
    _silver("reviews", REVIEWS, "gates.earliest_date", revision=3),
)
