"""The steps that the backtests and the live forecasts share.

They read each sector's history into pandas, run the forecasters, and hand the rows back to Spark.
These rows grow with the sessions, not with the news, so the driver can hold them.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from pyspark.sql import DataFrame
from pyspark.sql.pandas.types import to_arrow_type
from pyspark.sql.types import StructType

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import needs_ray, open_executor
from moodlake_lakehouse.markets.forecast import sector_stories
from moodlake_lakehouse.markets.graph_features import FROM_GRAPHS, GRAPH_FEATURES
from moodlake_lakehouse.markets.news.tables import MENTIONS, UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.supply_chain.tables import EVENTS
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import in_values
from moodlake_lakehouse.storage.paths import uri
from moodlake_ml.distributed.executor import Executor, InlineExecutor
from moodlake_ml.forecast.catalog import LIVE, MIN_SESSIONS
from moodlake_ml.forecast.history import rounded
from moodlake_ml.forecast.tasks import Result, Task, network_sessions, only_ray_can_run, run_tasks

IS_LIVE = f"protocol = '{LIVE}'"
# About 10 s of one core. With less, a second core would not repay its worker's start.
MAX_SESSIONS_IN_PROCESS = 8000

_KEY = ["sector", "session_date"]


def read_histories(
    context: StageContext, models: Iterable[str], features: Sequence[str], with_graphs: bool = False
) -> dict[str, pd.DataFrame]:
    """Returns each sector's priced sessions, with breaks, `features` and any texts for a model."""
    columns = [*_KEY, "close", *features]
    sql = f"SELECT {', '.join(columns)} FROM t ORDER BY sector, session_date"
    table = pd.DataFrame(context.store.lake.query(SECTOR_FEATURES, sql), columns=columns)
    table = table[_KEY].join([table[["close"]].astype(float), rounded(table[list(features)])])
    if with_graphs:
        stored = context.store.lake.query(GRAPH_FEATURES)
        graphs = pd.DataFrame(stored, columns=GRAPH_FEATURES.column_names)
        table = table.merge(graphs[_KEY].join(rounded(graphs[list(FROM_GRAPHS)])), "left", _KEY)
    if "fingpt" in models:
        table = _with_stories(context, table)
    wanted = {name.lower() for name in context.config.forecast.sectors}
    funds = read_funds(context.store.lake)
    histories = {
        str(sector): _with_breaks(rows, funds[funds["sector"] == sector])
        for sector, rows in table.groupby("sector")
        if not wanted or str(sector).lower() in wanted
    }
    if short := [sector for sector, history in histories.items() if len(history) < MIN_SESSIONS]:
        context.note(
            f"no forecast for {', '.join(short)}: a sector needs daily closes for {MIN_SESSIONS} "
            "sessions within the dates that the news covers."
        )
    return {sector: history for sector, history in histories.items() if sector not in short}


def _with_breaks(sessions: pd.DataFrame, fund: pd.DataFrame) -> pd.DataFrame:
    """Marks each close whose return is not the step from the row before, as after a gap or split.

    A close with a break on both sides teaches nothing, and is left out unless it is the latest.
    """
    priced = sessions.dropna(subset="close")
    days = fund["session_date"]
    with_return = fund["reason"].isna()
    steps = set(zip(days.shift()[with_return], days[with_return], strict=True))
    own = zip(priced["session_date"].shift(), priced["session_date"], strict=True)
    follows = pd.Series([step in steps for step in own], priced.index, bool)
    history = priced.assign(after_break=~follows)[follows | follows.shift(-1, fill_value=True)]
    history = history.reset_index(drop=True)
    return history.assign(after_break=history["after_break"] & (history.index > 0))


def _with_stories(context: StageContext, sessions: pd.DataFrame) -> pd.DataFrame:
    news = (ARTICLES, MENTIONS, UNIVERSE, EVENTS)
    stories = sector_stories(*map(context.read, news)).collect()
    by_session = {(row["sector"], row["session_date"]): row for row in stories}
    found = [by_session.get(key) for key in sessions[_KEY].itertuples(index=False, name=None)]
    texts = {name: [row and row[name] for row in found] for name in ("headlines", "events")}
    return sessions.join(pd.DataFrame(texts, sessions.index, dtype=object))


def read_funds(lake: Lake) -> pd.DataFrame:
    """Returns every session of each sector's fund, in order, even beyond the news."""
    sql = "SELECT sector, ticker FROM t WHERE kind = 'sector' AND ticker IS NOT NULL"
    funds = pd.DataFrame(lake.query(UNIVERSE, sql), columns=["sector", "ticker"])
    sql = (
        "SELECT ticker, date AS session_date, close, reason FROM t "
        f"WHERE {in_values('ticker', funds['ticker'])} ORDER BY date"
    )
    columns = ["ticker", "session_date", "close", "reason"]
    return pd.DataFrame(lake.query(RETURNS, sql), columns=columns).merge(funds, on="ticker")


def run_forecasters(context: StageContext, tasks: list[Task]) -> list[Result]:
    with _executor_for(context, tasks) as executor:
        return run_tasks(tasks, executor, partial(context.progress, what="models"))


def _executor_for(context: StageContext, tasks: list[Task]) -> Executor:
    if only_ray_can_run(tasks):
        return open_executor(context, on_ray=True)
    sessions = network_sessions(tasks)
    if sessions <= MAX_SESSIONS_IN_PROCESS:
        return InlineExecutor()
    return open_executor(context, needs_ray(context.config, sessions))


def report_failures(context: StageContext, results: Iterable[tuple[str, str, Result]]) -> None:
    """Notes each model that failed, given the results with their sectors and models."""
    failed: dict[str, dict[str, str]] = defaultdict(dict)
    for sector, model, result in results:
        if isinstance(result, str):
            failed[model][sector] = result
    for model, reasons in failed.items():
        context.note(f"{model} failed for {', '.join(reasons)}. {next(iter(reasons.values()))}")
        context.unfinished = True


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
