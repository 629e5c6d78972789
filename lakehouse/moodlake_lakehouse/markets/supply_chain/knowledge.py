"""The knowledge graph: who supplies each commodity, and the paths from events to companies."""

from collections.abc import Mapping
from functools import reduce

from graphframes import GraphFrame
from pyspark.sql import Column, DataFrame, SparkSession, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.reference_files import Gazetteer
from moodlake_lakehouse.storage.frames import local_frame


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

    An exporter with no value has a null share. A commodity that is in no trade file gets the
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
    listed = _listed_exporters(trade.sparkSession, gazetteer).join(known, "commodity", "left_anti")
    return large.drop("value").unionByName(listed)


def knowledge_edges(
    events: DataFrame, supply: DataFrame, universe: DataFrame, gazetteer: Gazetteer
) -> DataFrame:
    """Returns the edges between events, issues, countries, commodities, sectors and companies."""
    commodity_sectors = [
        {"commodity": name, "key": key}
        for name, commodity in gazetteer.commodities.items()
        for key in set(map(str.lower, commodity.sectors))
    ]
    sectors = universe.where(F.col("kind") == "sector").withColumn("key", F.lower("sector"))
    feeds = local_frame(events.sparkSession, commodity_sectors, "commodity string, key string")
    companies = universe.where(F.col("kind") == "company").withColumnRenamed("entity", "company")
    events = events.withColumnRenamed("event_id", "event")
    disrupted = events.withColumn("commodity", F.explode("commodities"))
    relations = (
        relation(events, "event", "is", "issue"),
        relation(events, "event", "occurs in", "country"),
        relation(disrupted, "event", "disrupts", "commodity"),
        relation(supply, "country", "supplies", "commodity", "share"),
        relation(feeds.join(sectors, "key", "inner"), "commodity", "feeds", "sector"),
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


def reach(graph: GraphFrame) -> DataFrame:
    """Returns each event's best path to each company.

    A commodity that the news names comes first, then the one of which the country exports the
    largest share.
    """
    supplied = (
        graph.find("(event)-[occurs]->(country); (country)-[supplies]->(commodity)")
        .where("occurs.relation = 'occurs in' AND supplies.relation = 'supplies'")
        .selectExpr(
            "event.name AS event_id",
            "commodity.name AS commodity",
            "country.name AS exporter",
            "supplies.weight AS share",
        )
    )
    named = (
        graph.find("(event)-[disrupts]->(commodity)")
        .where("disrupts.relation = 'disrupts'")
        .selectExpr("event.name AS event_id", "commodity.name AS commodity", "true AS named")
    )
    downstream = (
        graph.find("(commodity)-[feeds]->(sector); (company)-[belongs]->(sector)")
        .where("feeds.relation = 'feeds' AND belongs.relation = 'belongs to'")
        .selectExpr(
            "commodity.name AS commodity", "sector.name AS sector", "company.name AS ticker"
        )
    )
    best_first = Window.partitionBy("event_id", "ticker").orderBy(
        F.desc("named"), F.col("exporter").isNull(), F.desc("share"), "commodity"
    )
    paths: DataFrame = (
        supplied.join(named, ["event_id", "commodity"], "full")
        .fillna(False, "named")
        .join(downstream, "commodity", "inner")
        .withColumn("rank", F.row_number().over(best_first))
        .where(F.col("rank") == 1)
    )
    path = F.concat_ws(" > ", "exporter", "commodity", "sector", "ticker").alias("path")
    return paths.select("event_id", "ticker", "commodity", "sector", "named", path)


def _listed_exporters(spark: SparkSession, gazetteer: Gazetteer) -> DataFrame:
    countries = gazetteer.country_spellings()
    rows = [
        {"country": countries.get(country.lower(), country), "commodity": name}
        for name, commodity in gazetteer.commodities.items()
        for country in commodity.exporters
    ]
    return local_frame(spark, rows, "country string, commodity string, share double").distinct()
