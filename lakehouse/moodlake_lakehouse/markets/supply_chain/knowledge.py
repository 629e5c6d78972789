"""The knowledge graph, and the paths in it from events to companies."""

from functools import reduce

from graphframes import GraphFrame
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.gazetteer import Gazetteer
from moodlake_lakehouse.storage.frames import local_frame


def relation(rows: DataFrame, source: str, name: str, target: str, weight: str = "") -> DataFrame:
    """Returns an edge a row. `source` and `target` are columns named for their nodes' kinds."""

    def node(kind: str) -> Column:
        return F.concat(F.lit(f"{kind}:"), kind)

    return rows.dropna(subset=[source, target]).select(
        node(source).alias("src"),
        node(target).alias("dst"),
        F.lit(name).alias("relation"),
        (F.col(weight) if weight else F.lit(None)).cast("double").alias("weight"),
    )


def knowledge_edges(
    events: DataFrame, exporters: DataFrame, universe: DataFrame, gazetteer: Gazetteer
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
        relation(exporters, "country", "supplies", "commodity", "share"),
        relation(feeds.join(sectors, "key", "inner"), "commodity", "feeds", "sector"),
        relation(companies, "company", "belongs to", "sector"),
    )
    return reduce(DataFrame.unionByName, relations)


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
