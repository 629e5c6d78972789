"""Moves the forecasters' rows between the lake and pandas. They grow with sessions, not news."""

from collections.abc import Iterable, Sequence
from datetime import date

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import DataFrame
from pyspark.sql.pandas.types import to_arrow_type
from pyspark.sql.types import StructType

from moodlake_jobs.pipeline.context import StageContext
from moodlake_lakehouse.markets.features.forecasts import sector_stories
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import grouped, in_values
from moodlake_lakehouse.storage.paths import uri
from moodlake_lakehouse.tables import gold, silver, supply_chain
from moodlake_lakehouse.tables.contract import Table
from moodlake_ml.forecast.catalog import LIVE, MIN_SESSIONS
from moodlake_ml.forecast.history import rounded

IS_LIVE = f"protocol = '{LIVE}'"

_KEY = ["sector", "session_date"]


def read_histories(
    context: StageContext, models: Iterable[str], features: Sequence[str]
) -> dict[str, pd.DataFrame]:
    """Returns each sector's priced sessions, with `features` and any texts that a model reads."""
    columns = [*_KEY, "close", *features]
    sql = f"SELECT {', '.join(columns)} FROM t ORDER BY sector, session_date"
    table = pd.DataFrame(context.store.lake.query(gold.SECTOR_FEATURES, sql), columns=columns)
    table = table[_KEY].join([table[["close"]].astype(float), rounded(table[list(features)])])
    if "fingpt" in models:
        table = _with_stories(context, table)
    wanted = {name.lower() for name in context.config.forecast.sectors}
    histories = {
        str(sector): rows.dropna(subset="close", ignore_index=True)
        for sector, rows in table.groupby("sector")
        if not wanted or str(sector).lower() in wanted
    }
    if short := [sector for sector, history in histories.items() if len(history) < MIN_SESSIONS]:
        context.note(
            f"no forecast for {', '.join(short)}: a sector needs closes for {MIN_SESSIONS} "
            "sessions within the dates that the news covers."
        )
    return {sector: history for sector, history in histories.items() if sector not in short}


def _with_stories(context: StageContext, sessions: pd.DataFrame) -> pd.DataFrame:
    news = (ARTICLES, silver.MENTIONS, silver.UNIVERSE, supply_chain.EVENTS)
    stories = sector_stories(*map(context.read, news)).collect()
    by_session = {(row["sector"], row["session_date"]): row for row in stories}
    found = [by_session.get(key) for key in sessions[_KEY].itertuples(index=False, name=None)]
    texts = {name: [row and row[name] for row in found] for name in ("headlines", "events")}
    return sessions.join(pd.DataFrame(texts, sessions.index, dtype=object))


def read_closes(lake: Lake) -> dict[tuple[str, date], float]:
    """Returns every close of the sectors' funds, by sector and date, even beyond the news."""
    sql = "SELECT sector, ticker FROM t WHERE kind = 'sector' AND ticker IS NOT NULL"
    funds = grouped(lake.query(silver.UNIVERSE, sql), "ticker")
    sql = f"SELECT ticker, date, close FROM t WHERE {in_values('ticker', funds)}"
    return {
        (fund["sector"], row["date"]): row["close"]
        for row in lake.query(PRICES, sql)
        for fund in funds[row["ticker"]]
    }


def as_frame(context: StageContext, table: Table, rows: pd.DataFrame) -> DataFrame:
    """Returns the rows with the table's schema, and null for NaN or a missing column."""
    if rows.empty:
        return context.store.frame(table, [])
    schema = StructType.fromDDL(table.ddl)
    assert isinstance(schema, StructType)
    columns = {}
    for field in schema:
        given = pa.array(rows[field.name]) if field.name in rows else pa.nulls(len(rows))
        values = pa.nulls(len(rows)) if given.null_count == len(rows) else given
        columns[field.name] = values.cast(to_arrow_type(field.dataType))
    # Through a file, since Spark would put the rows themselves in every query's plan.
    with (file := context.store.scratch() / "rows.parquet").open("wb") as stream:
        pq.write_table(pa.table(columns), stream)
    return context.store.spark.read.schema(schema).parquet(uri(file))
