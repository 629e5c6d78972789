"""News: headlines and articles."""

import re
from typing import Any
from zoneinfo import available_timezones

import pydantic
from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import matching
from moodlake_lakehouse.ingest.reading.conventions import (
    Convention,
    Evidence,
    Reading,
    date_order,
    days_in_utc,
)
from moodlake_lakehouse.ingest.silver.batch import Batch, clean, identity, of_file, raw
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule, date_rules
from moodlake_lakehouse.ingest.source import DatedSettings, Source
from moodlake_lakehouse.ingest.tables import SOURCE_FILE
from moodlake_lakehouse.ingest.values.dates import (
    AMBIGUOUS_ZONES,
    ZONE_NAME,
    DateOptions,
    with_clock,
)
from moodlake_lakehouse.ingest.values.text import (
    MISSING,
    one_line,
    present,
    prose_line,
    strip_markup,
)
from moodlake_lakehouse.ingest.values.tickers import tickers
from moodlake_lakehouse.markets.calendar import exchange, exchange_zone, with_session
from moodlake_lakehouse.markets.sources.news.columns import SCHEMA, zone_in_names
from moodlake_lakehouse.storage.contract import Column, Table

_RFC_822 = re.compile(r"[A-Z][a-z]{2}, \d\d? [A-Z][a-z]{2} \d{4} ")

ARTICLES = Table(
    "silver.articles",
    "News articles and headlines",
    (
        Column("article_id", "string", "Hash of the title, time and body"),
        Column("published_at", "timestamp", "00:00 UTC if only the date is known", required=True),
        Column("has_time", "boolean", "Whether the time of day is known", required=True),
        Column("session_date", "date", "The first market close after publication", required=True),
        Column("title", "string", "The headline", required=True),
        Column("body", "string", "The text or description, if any"),
        SOURCE_FILE,
        Column("tickers", "array<string>", "The feed's own tags, if it has a ticker column"),
        Column("url", "string", "Its address, if the feed has one"),
        Column("outlet", "string", "Its publisher, if the feed names one"),
    ),
    key=("article_id",),
    cluster_by=("session_date",),
)


class Settings(DatedSettings):
    file_schema = SCHEMA

    timezone: str | None = None
    """Of times that state no zone or an ambiguous one, such as IST. By default, the exchange's."""

    @pydantic.field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        if name and name not in available_timezones():
            raise ValueError(f"{name} is not a time zone such as UTC or Europe/London")
        return name


def _zone_of_file(file: Evidence) -> str:
    """Returns the zone of times that state none, or that state an ambiguous name such as IST."""
    if stated := zone_in_names(file.columns["published_at"], file.columns.get("time", "")):
        return stated
    names = {name: v for v in file.values("published_at") for name in re.findall(ZONE_NAME, v)}
    zone: str | None = file.settings.get("timezone")
    if not zone and (columns := matching(file.sample.header, ("timezone", "tz"))):
        file.notes.append(
            f"its column {columns[0]} is not used. Times with no zone are on the "
            f"exchange's clock, unless you give {file.flag('timezone')}=ZONE"
        )
    if not zone and "CST" in names and ("CDT" in names or _RFC_822.match(names["CST"])):
        zone = "America/Chicago"
    zone = zone or exchange_zone(file.settings.get("calendar", "XNYS"))
    for name in sorted(names.keys() & AMBIGUOUS_ZONES.keys()):
        if zone not in AMBIGUOUS_ZONES[name]:
            raise InputError(
                f"{name}, in {names[name]}, is the name of several time zones. Say which "
                f"with {file.flag('timezone')}={' or '.join(AMBIGUOUS_ZONES[name])}"
            )
    return zone


def parse(batch: Batch) -> DataFrame:
    date_text = with_clock(present(raw("published_at")), raw("time"))
    date_options = DateOptions(*map(of_file, ("day_first", "zone", "days_in_utc")))
    rows = batch.decoded(one_line(date_text), date_options, ("title", "body", "summary")).rows
    instant = F.timestamp_micros("parsed_date.epoch_us")
    body = F.coalesce(present(clean("body")), present(clean("summary")))
    rows = rows.withColumns(
        {
            "published_at": F.coalesce(instant, F.col("parsed_date.day").cast("timestamp")),
            "has_time": instant.isNotNull(),
            "title": _line(clean("title")),
            "body": body,
            **{name: one_line(present(raw(name))) for name in ("url", "outlet")},
        }
    )
    # The id is made of the cells as they came, so cleaning a text never changes it.
    title_cell, body_cell = _line(raw("title")), _line(raw("body"))
    rows = rows.withColumns(
        {
            "article_id": identity(F.lower(title_cell), F.col("published_at"), body_cell),
            "slot": F.col("published_at").cast("string"),
            "wording": F.col("title"),
        }
    )
    calendar = exchange(batch.calendar, batch.earliest_date)
    return with_session(_with_tickers(rows, batch), calendar)


def _line(cell: SparkColumn) -> SparkColumn:
    return F.when(present(cell).isNotNull(), prose_line(cell))


def _with_tickers(articles: DataFrame, batch: Batch) -> DataFrame:
    """A feed may repeat an article once for each ticker, so its copies pool their tags."""
    if not batch.has("tickers"):
        return articles.withColumn("tickers", F.lit(None).cast("array<string>"))
    own = tickers(one_line(present(raw("tickers"))))
    live = F.col("load_id").isin(list(batch.readings))
    in_file = Window.partitionBy("article_id", "source_file")
    newest = F.max(F.when(live, of_file("dataset"))).over(in_file)
    current = (of_file("dataset") == newest) & ~F.col("removed")
    tagged = articles.withColumn("tickers", F.when(current, own))  # an edit replaces the old tags
    pooled = F.flatten(F.collect_list("tickers").over(Window.partitionBy("article_id")))
    return tagged.withColumn("tickers", F.sort_array(F.array_distinct(pooled)))


def preview(rows: list[dict[str, Any]], _: Reading) -> None:
    for row in rows:
        if strip_markup(row["title"] or "").lower() in MISSING:
            row["title"] = None
        row["session_date"] = row["date_day"]  # every date that is in range has a session


SOURCE = Source(
    "news",
    ARTICLES,
    SCHEMA,
    Settings,
    parse,
    preview,
    rules=(
        *RECORD_RULES,
        RowRule("missing_title", "title IS NULL"),
        *date_rules(SCHEMA.fields["published_at"], required=True),
        RowRule("no_trading_session", "session_date IS NULL"),
    ),
    conventions={
        "day_first": date_order("published_at"),
        "zone": Convention("string", _zone_of_file, "timezone"),
        "days_in_utc": days_in_utc("published_at"),
    },
    shared_settings=("market.calendar", "gates.earliest_date"),
    group_by=ARTICLES.key,
    shared_fields=("tickers",),
    revision=7,
)
