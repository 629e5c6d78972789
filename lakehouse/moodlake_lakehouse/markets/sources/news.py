"""News: headlines and articles."""

import re
from typing import Any
from zoneinfo import available_timezones

import pydantic
from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.names import is_prose
from moodlake_lakehouse.formats.options import matching
from moodlake_lakehouse.ingest.reading.conventions import (
    Convention,
    Evidence,
    Reading,
    date_order,
    days_in_utc,
)
from moodlake_lakehouse.ingest.reading.fields import (
    OTHER_TIMES,
    Choice,
    Field,
    Schema,
    ValueType,
    has_word,
    plain_dates,
    utc_twin,
    words_in,
)
from moodlake_lakehouse.ingest.reading.sample import repeats, share_of_names
from moodlake_lakehouse.ingest.silver.batch import Batch, clean, identity, of_file, raw
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule, date_rules
from moodlake_lakehouse.ingest.source import DatedSettings, Source
from moodlake_lakehouse.ingest.tables import SOURCE_FILE
from moodlake_lakehouse.ingest.values.dates import (
    AMBIGUOUS_ZONES,
    ZONE_NAME,
    ZONES,
    DateOptions,
    join_clock,
    parse_timestamp,
    states_zone,
    with_clock,
)
from moodlake_lakehouse.ingest.values.text import (
    MISSING,
    one_line,
    present,
    prose_line,
    strip_markup,
)
from moodlake_lakehouse.ingest.values.tickers import parse_tickers, tickers
from moodlake_lakehouse.markets.calendar import exchange, exchange_zone, with_session
from moodlake_lakehouse.markets.sources.prices import known_names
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
    ),
    key=("article_id",),
    cluster_by=("session_date",),
)


def _headlines(choice: Choice, columns: list[str]) -> list[str]:
    """Returns the shortest column of prose that is no list of authors, outlets or dates."""
    sample = choice.sample
    prose = [c for c in columns if is_prose(sample[c]) and not repeats(sample[c])]
    prose = [c for c in prose if share_of_names(sample[c]) < 0.9 or _mean_length(sample[c]) > 30]
    prose = [c for c in prose if not SCHEMA.fields["published_at"].share_that_fits(sample[c])]
    return sorted(prose, key=lambda c: (-len(sample[c]), _mean_length(sample[c])))[:1]


def _bodies(choice: Choice, columns: list[str]) -> list[str]:
    title = choice.sample[choice.columns.get("title")]
    longer = [
        c for c in columns if _mean_length(choice.sample[c]) > 1.5 * max(_mean_length(title), 40)
    ]
    return _headlines(choice, sorted(longer, key=lambda c: _mean_length(choice.sample[c]))[-1:])


def _mean_length(cells: list[str]) -> float:
    return sum(map(len, cells)) / max(len(cells), 1)


def _known_tickers(choice: Choice, columns: list[str]) -> list[str]:
    """Colours, countries and languages are written like tickers, so some must be real ones."""
    known = {ticker for ticker in known_names().values() if len(ticker) > 2}
    found = {c: set(parse_tickers(" ".join(choice.sample[c]))) for c in columns}
    return [c for c in columns if len(found[c] & known) > len(found[c]) / 10][:1]


def _clocks(choice: Choice, columns: list[str]) -> list[str]:
    """A video's length may look like a time too, so it must stand beside the date."""
    header, day = list(choice.sample.header), choice.columns.get("published_at")
    beside = [c for c in columns if day and abs(header.index(c) - header.index(day)) == 1]
    return [column for column in beside if ":" in choice.sample[column][0]][:1]


def _revise(choice: Choice) -> None:
    columns = choice.columns
    if "title" not in (*columns, *choice.settled) and "body" in columns.keys() - choice.settled:
        columns["title"] = columns.pop("body")  # a post has only its text
    if "published_at" in columns.keys() - choice.settled:
        exact = utc_twin(choice, "published_at") or _same_times_with_a_zone(choice)
        columns["published_at"] = exact or columns["published_at"]


def _same_times_with_a_zone(choice: Choice) -> str | None:
    """Returns the column, such as an epoch, that places in time what the date has on some clock."""
    own, clock = choice.columns["published_at"], choice.columns.get("time", "no clock")
    rows = [row for row in choice.sample.rows[:20] if own in row]
    local = [parse_timestamp(join_clock(row[own], row.get(clock, ""))) for row in rows]
    if not rows or states_zone(rows[0][own]) or _zone_in_names(own):
        return None
    for column in choice.free():
        cells = [row.get(column, "") for row in rows]
        if has_word(column, f"{OTHER_TIMES} updat* modifi* edited") or not states_zone(cells[0]):
            continue
        pairs = zip(local, map(parse_timestamp, cells), strict=True)
        gaps = [
            (a.epoch_us - b.epoch_us) / 60e6
            for a, b in pairs
            if a and b and a.epoch_us and b.epoch_us
        ]
        # Zones differ by quarters of an hour, and summer time adds one. Seconds may be left out.
        offsets = [
            gap for gap in gaps if abs(gap) <= 14 * 60 and abs(gap - 15 * round(gap / 15)) < 1
        ]
        if len(offsets) > len(rows) / 2 and max(offsets) - min(offsets) < 62:
            return column
    return None


SCHEMA = Schema(
    {
        "title": Field(
            ValueType.TEXT,
            """title_rendered headline_main title headline headlines heading article_title
            news_title web_title text""",
            hints="""headline title titel titre titulo titolo τιτλ* заголов* *标题* news subject
            tweet""",
            avoid="url link user* author* source",
            by_values=_headlines,
        ),
        "body": Field(
            ValueType.TEXT,
            "body maintext content full_text article text story description summary",
            hints="""body content text article story paragraph abstract description summary
            teaser snippet""",
            avoid="url link image* author* user* byline source keywords tags section category",
            by_values=_bodies,
        ),
        "published_at": Field(
            ValueType.DATE,
            """published_at date_publish published publish_date published_date date_published
            publication_date pub_date datetime timestamp date time created_at published_utc
            time_published web_publication_date""",
            hints="published publish pub posted created date datum fecha datetime time updated",
            avoid=OTHER_TIMES,
            by_values=plain_dates,
        ),
        "time": Field(ValueType.CLOCK, "time", hints="time", by_values=_clocks),
        "tickers": Field(
            ValueType.TICKER,
            "tickers ticker symbols symbol stock_symbol related_tickers stock stocks",
            hints="""tickers ticker symbols symbol stocks stock ric cashtags related entities
            instruments""",
            avoid="""source publisher site author language lang country currency category
            section type""",
            by_values=_known_tickers,
        ),
        "summary": Field(
            ValueType.TEXT,
            hints="description summary abstract excerpt snippet",
            avoid="user* author*",
        ),
    },
    required=(("title",), ("published_at",)),
    typical_words="headline headlines published pub article guid excerpt",
    revise=_revise,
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
    if stated := _zone_in_names(file.columns["published_at"], file.columns.get("time", "")):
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


def _zone_in_names(*columns: str) -> str | None:
    """Returns the zone of a column such as `published_utc` or `Time (CET)`."""
    names = " ".join(columns)
    if {"utc", "gmt"} & set(words_in(names)):
        return "UTC"
    return next((ZONES[word] for word in re.findall(r"[A-Z]+", names) if word in ZONES), None)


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
    revision=6,
)
