"""The knowledge graph: who supplies each commodity, and whom a disruption of it affects."""

from collections.abc import Mapping
from functools import reduce

from pyspark.sql import Column, DataFrame, SparkSession, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.reference_files import Gazetteer
from moodlake_lakehouse.storage.frames import local_frame

# Where no file gives a share of exports, the nth listed exporter is taken to have 1/n of the
# first's, and any other a small one.
FIRST_SHARE, OTHER_SHARE = 0.25, 0.02


def recognised_trade(trade: DataFrame, gazetteer: Gazetteer) -> DataFrame:
    """Returns a row for each commodity of each trade record. Unknown names become null."""

    def spellings(name: str, known: Mapping[str, str]) -> DataFrame:
        rows = ({f"{name}_key": spelling, name: canonical} for spelling, canonical in known.items())
        return F.broadcast(
            local_frame(trade.sparkSession, rows, f"{name}_key string, {name} string")
        )

    countries = gazetteer.country_spellings()
    return (
        trade.withColumns({"by_name_key": F.lower("country"), "by_code_key": F.lower("code")})
        .withColumn("commodity_key", F.explode("commodities"))
        .join(spellings("by_name", countries), "by_name_key", "left")
        .join(spellings("by_code", countries), "by_code_key", "left")
        .join(spellings("commodity", gazetteer.commodity_spellings()), "commodity_key", "left")
        .select(
            F.coalesce("by_code", "by_name").alias("country"),
            *("commodity", "year", "value", "source_file"),
        )
    )


def exporters(trade: DataFrame, gazetteer: Gazetteer, min_share: float) -> DataFrame:
    """Returns each commodity's exporters, with their shares in the latest year that has values.

    An exporter with no value has an assumed share. A commodity that is in no trade file gets the
    gazetteer's exporters.
    """
    known = trade.dropna(subset=["country", "commodity"])
    commodity, year = Window.partitionBy("commodity"), F.coalesce("year", F.lit(0))
    latest = F.max(F.when(F.col("value").isNotNull(), year)).over(commodity)
    shares = (
        known.withColumn("latest", latest)
        .where(F.col("value").isNull() | (year == F.col("latest")))
        .groupBy("country", "commodity")
        .agg(F.sum("value").alias("value"))
        .withColumn("share", F.try_divide("value", F.sum("value").over(commodity)))
    )
    large = shares.where(F.col("value").isNull() | (F.col("share") >= min_share))
    listed, key = _listed_exporters(trade.sparkSession, gazetteer), ["country", "commodity"]
    of_files = large.join(listed.withColumnRenamed("share", "assumed"), key, "left").select(
        *key, F.coalesce("share", "assumed", F.lit(OTHER_SHARE)).alias("share")
    )
    return of_files.unionByName(listed.join(known, "commodity", "left_anti"))


def knowledge_edges(
    events: DataFrame, supply: DataFrame, universe: DataFrame, exposures: DataFrame
) -> DataFrame:
    """Returns the edges between events, issues, countries, commodities, sectors and companies."""
    companies = universe.where(F.col("kind") == "company").withColumnRenamed("entity", "company")
    fed = exposures.join(companies, "company", "inner").select("commodity", "sector").distinct()
    events = events.withColumnRenamed("event_id", "event")
    disrupted = events.withColumn("commodity", F.explode("commodities"))
    relations = (
        relation(events, "event", "is", "issue"),
        relation(events, "event", "occurs in", "country"),
        relation(disrupted, "event", "disrupts", "commodity"),
        relation(supply, "country", "supplies", "commodity", "share"),
        relation(fed, "commodity", "feeds", "sector"),
        relation(exposures, "commodity", "affects", "company", "exposure"),
        relation(exposures, "country", "affects", "company", "exposure"),
        relation(companies, "company", "belongs to", "sector"),
    )
    return reduce(DataFrame.unionByName, relations)


def relation(rows: DataFrame, source: str, name: str, target: str, weight: str = "") -> DataFrame:
    """Returns an edge for each row. The columns `source` and `target` are named for node kinds."""

    def node(kind: str) -> Column:
        return F.concat(F.lit(f"{kind}:"), kind)

    return rows.dropna(subset=[source, target]).select(
        node(source).alias("src"),
        node(target).alias("dst"),
        F.lit(name).alias("relation"),
        (F.col(weight) if weight else F.lit(None)).cast("double").alias("weight"),
    )


def knowledge_nodes(edges: DataFrame) -> DataFrame:
    """Returns the distinct ends of the edges, with their kinds and names."""
    ids = edges.select(F.explode(F.array("src", "dst")).alias("id")).distinct()
    parts = F.split("id", ":", 2)
    return ids.select("id", parts[0].alias("kind"), parts[1].alias("name"))


def _listed_exporters(spark: SparkSession, gazetteer: Gazetteer) -> DataFrame:
    countries = gazetteer.country_spellings()
    rows = [
        {"country": countries.get(at.lower(), at), "commodity": name, "share": FIRST_SHARE / rank}
        for name, commodity in gazetteer.commodities.items()
        for rank, at in enumerate(commodity.exporters, 1)
    ]
    listed = local_frame(spark, rows, "country string, commodity string, share double")
    return listed.groupBy("country", "commodity").agg(F.max("share").alias("share"))
