"""The sector features that come from the company graphs and the supply-chain events.

Fin-ALICE credits its forecasts to these two. Each uses only what was known at a session's close.
"""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.storage.contract import SIGNED, Column, Table

_KEY = ["sector", "session_date"]
FROM_GRAPHS = ("neighbour_sentiment", "event_exposure")

GRAPH_FEATURES = Table(
    "gold.graph_features",
    "Each sector's features from the graphs and the events, as known at each session's close",
    (
        Column("sector", "string", "The sector, in silver.universe"),
        Column("session_date", "date", "Every session of gold.sector_features"),
        Column(
            "neighbour_sentiment",
            "double",
            "Tone of other sectors' companies, weighted by their edges to this sector's in the "
            "last finished graph",
            bounds=SIGNED,
        ),
        Column(
            "event_exposure", "double", "Its companies' mean sum of signed weights in open events"
        ),
    ),
    key=tuple(_KEY),
)


def neighbour_sentiment(edges: DataFrame, signals: DataFrame, companies: DataFrame) -> DataFrame:
    """Returns the tone of each sector's neighbours in the last graph that had been finished.

    It follows every edge by its weight, since the kept ones leave most sectors with no neighbour.
    """
    sectors = F.broadcast(companies.select("ticker", "sector"))
    arcs = edges.selectExpr(
        "period_end",
        "weight",
        "inline(array(named_struct('own', ticker_1, 'ticker', ticker_2), "
        "named_struct('own', ticker_2, 'ticker', ticker_1)))",
    )
    neighbours = (
        arcs.join(sectors.withColumnRenamed("sector", "other_sector"), "ticker", "inner")
        .join(sectors.withColumnRenamed("ticker", "own"), "own", "inner")
        .where("sector != other_sector")
    )
    ends = F.broadcast(edges.select("period_end").distinct())
    last_graph = (
        signals.select("session_date")
        .distinct()
        .join(ends, F.expr("period_end < session_date"), "inner")
        .groupBy("session_date")
        .agg(F.max("period_end").alias("period_end"))
    )
    mean = F.sum(F.col("sentiment") * F.col("weight")) / F.sum("weight")
    return (
        signals.dropna(subset="sentiment")
        .join(last_graph, "session_date", "inner")
        .join(neighbours, ["period_end", "ticker"], "inner")
        .groupBy(_KEY)
        .agg(F.round(mean, 9).alias("neighbour_sentiment"))
    )


def event_exposure(
    events: DataFrame, impacts: DataFrame, companies: DataFrame, sessions: DataFrame, quiet: int
) -> DataFrame:
    """Returns each sector's exposure to the events with news in the last `quiet` sessions."""

    def numbered(day: str, name: str) -> DataFrame:
        columns = F.col("session_date").alias(day), F.col("session_number").alias(name)
        return F.broadcast(sessions.select(*columns))

    days_open = (
        events.join(numbered("session_date", "first"), "session_date", "inner")
        .join(numbered("last_session", "last"), "last_session", "inner")
        .select("event_id", F.explode(F.sequence("first", F.col("last") + quiet)).alias("number"))
        .join(numbered("session_date", "number"), "number", "inner")
    )
    size = F.count("*").over(Window.partitionBy("sector"))
    sizes = F.broadcast(companies.select("ticker", size.alias("companies")))
    signed = F.when(F.col("direction") == "up", F.col("weight")).otherwise(-F.col("weight"))
    return (
        impacts.drop("session_date")
        .join(sizes, "ticker", "inner")
        .join(days_open, "event_id", "inner")
        .groupBy(_KEY)
        .agg(F.round(F.sum(signed / F.col("companies")), 9).alias("event_exposure"))
    )
