"""A period's co-occurrence graph, and the knowledge graph."""

import colorsys
from datetime import date

import networkx as nx

from moodlake_jobs.cli.commands.export.files import attributes
from moodlake_jobs.present.output import printable
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.graphs.tables import COOCCURRENCE_EDGES, COOCCURRENCE_NODES
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.supply_chain.tables import KNOWLEDGE_EDGES, KNOWLEDGE_NODES
from moodlake_lakehouse.storage.lake import Lake

MAX_EDGES = 1_000_000

_EDGE = ("weight", "distinct_emotions", "lift", "p_value", "is_new", "missed_by_all_time")


def cooccurrence(lake: Lake, month: str | None) -> nx.Graph:
    """Returns a period's kept edges, with Algorithm 1's spring layout, coloured by sector."""
    period = _period(lake, month)
    within = f"SELECT * FROM t WHERE month = DATE '{period}'"
    companies = {
        row["entity"]: row for row in lake.query(UNIVERSE, "SELECT * FROM t WHERE kind = 'company'")
    }
    graph = nx.Graph(name=f"co-occurrence from {period}")
    for node in lake.query(COOCCURRENCE_NODES, f"{within} ORDER BY ticker"):
        row = companies.get(node["ticker"], {}) | node
        described = attributes(row, "name", "sector", "degree", "pagerank", "community")
        graph.add_node(node["ticker"], **described)
    for edge in lake.query(COOCCURRENCE_EDGES, f"{within} AND kept ORDER BY 2, 3"):
        graph.add_edge(edge["ticker_1"], edge["ticker_2"], **attributes(edge, *_EDGE))

    sectors = sorted({printable(row["sector"]) for row in companies.values()})
    hues = {sector: number / len(sectors) for number, sector in enumerate(sectors)}
    for ticker, (x, y) in nx.spring_layout(graph, scale=300, seed=0).items():
        shade = colorsys.hsv_to_rgb(hues.get(graph.nodes[ticker].get("sector"), 0), 0.6, 0.85)
        colour = dict(zip("rgb", (round(255 * part) for part in shade), strict=True))
        position = {"x": float(x), "y": float(y), "z": 0.0}
        graph.nodes[ticker]["viz"] = {"color": colour, "position": position}
    return graph


def _period(lake: Lake, month: str | None) -> date:
    """Returns the start of the period that contains `month`, or of the latest period."""
    periods = lake.query(COOCCURRENCE_EDGES, "SELECT DISTINCT month FROM t ORDER BY 1")
    if not (starts := [row["month"] for row in periods]):
        raise InputError(f"{lake} has no co-occurrence graph yet. Run it with --news.")
    try:
        day = date.fromisoformat(f"{month}-01"[:10]) if month else starts[-1]
    except ValueError:
        raise InputError(f"--month {month}: write it as 2019-08, or 2019-08-05.") from None
    containing = f"SELECT month FROM t WHERE DATE '{day}' BETWEEN month AND period_end LIMIT 1"
    if day not in starts and not (periods := lake.query(COOCCURRENCE_EDGES, containing)):
        raise InputError(f"No graph holds {day}. Periods start from {starts[0]} to {starts[-1]}.")
    found: date = day if day in starts else periods[0]["month"]
    return found


def knowledge(lake: Lake) -> nx.Graph:
    if not (size := lake.rows(KNOWLEDGE_EDGES)):
        raise InputError(f"{lake} has no knowledge graph yet. Run it with --news.")
    if size > MAX_EDGES:
        raise InputError(
            f"The knowledge graph has {size:,} edges, and the limit is {MAX_EDGES:,}. "
            "Raise supply_chain.min_articles, or query gold.knowledge_edges."
        )
    graph = nx.DiGraph(name="knowledge")
    for node in lake.query(KNOWLEDGE_NODES, "SELECT *, name AS label FROM t"):
        graph.add_node(printable(node["id"]), **attributes(node, "kind", "label"))
    # A weight here is a share or a number of sessions, so a layout must not use it as strength.
    for edge in lake.query(KNOWLEDGE_EDGES, "SELECT *, weight AS value FROM t"):
        ends = map(printable, (edge["src"], edge["dst"]))
        graph.add_edge(*ends, **attributes(edge, "relation", "value"))
    return graph
