"""Degree, PageRank and communities of the co-occurrence graphs, by GraphFrames."""

from graphframes import GraphFrame
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F


def monthly_nodes(edges: DataFrame) -> DataFrame:
    """Returns each company's degree, PageRank and community in each period.

    All periods run as one graph, with a vertex for each period and company.
    """

    def vertex(ticker: str) -> Column:
        return F.concat_ws(" ", "month", ticker)

    kept = edges.where("kept").select("month", "ticker_1", "ticker_2")
    arcs = kept.union(kept.select("month", "ticker_2", "ticker_1"))
    vertices = arcs.select(
        vertex("ticker_1").alias("id"), "month", F.col("ticker_1").alias("ticker")
    )
    graph = GraphFrame(
        vertices.distinct(),
        arcs.select(vertex("ticker_1").alias("src"), vertex("ticker_2").alias("dst")),
    )
    ranks = graph.pageRank(resetProbability=0.15, maxIter=20).vertices
    groups = _without_bridges(graph).connectedComponents(algorithm="graphx")
    nodes: DataFrame = ranks.join(groups.select("id", "component"), "id", "inner")
    return nodes.join(graph.outDegrees, "id", "inner").select(
        "month",
        "ticker",
        F.col("outDegree").alias("degree"),
        (F.col("pagerank") / F.sum("pagerank").over(Window.partitionBy("month"))).alias("pagerank"),
        F.min("ticker").over(Window.partitionBy("component")).alias("community"),
    )


def _without_bridges(graph: GraphFrame) -> GraphFrame:
    """Drops the edges that join two groups: those in no triangle, whose ends are both in one.

    Label propagation is the usual way to find communities, but it splits an isolated pair and
    breaks ties at random.
    """
    triangles = graph.find("()-[side]->(b); (b)-[]->(c); (c)-[back]->()")
    sides = triangles.where("back.dst = side.src").select("side.src", "side.dst").distinct()
    bridges = (
        graph.edges.join(sides, ["src", "dst"], "left_anti")
        .join(sides.select("src"), "src", "left_semi")
        .join(sides.select("dst"), "dst", "left_semi")
    )
    return GraphFrame(graph.vertices, graph.edges.join(bridges, ["src", "dst"], "left_anti"))
