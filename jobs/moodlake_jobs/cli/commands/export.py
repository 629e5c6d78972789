"""`moodlake export`: writes a graph, all the reviews, or a sheet of reviews to correct."""

import colorsys
import io
import shlex
import sys
from argparse import Namespace
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

import networkx as nx

from moodlake_jobs.cli.common import as_last_run, lake_of
from moodlake_jobs.cli.names import find, load_map
from moodlake_jobs.present.output import write_rows
from moodlake_jobs.present.wording import printable
from moodlake_jobs.reviews import flat_table
from moodlake_jobs.reviews.aspects.concepts import concept_sets
from moodlake_jobs.reviews.aspects.labels import correction_sheet
from moodlake_jobs.reviews.fcm.stored_map import StoredMap
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES, COOCCURRENCE_NODES
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.supply_chain.tables import KNOWLEDGE_EDGES, KNOWLEDGE_NODES
from moodlake_lakehouse.reviews.aspects import REVIEW_READINGS
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set
from moodlake_lakehouse.storage.lake import Lake

MAX_EDGES, MAX_SHEET_ROWS = 1_000_000, 5000

_FORMATS = {"fcm": ("gexf", "csv"), "corrections": ("csv",), "reviews": flat_table.FORMATS}
_MAP_NODE = ("role", "mentions", "mean_score", "activation")
_MAP_EDGE = ("weight", "weight_sd", "weight_low", "weight_high", "finding")
_NEWS_EDGE = ("weight", "distinct_emotions", "lift", "p_value", "is_new", "missed_by_all_time")


def main(arguments: Namespace) -> None:
    lake, what, out = lake_of(arguments), arguments.what, arguments.out
    forms = _FORMATS.get(what, ("gexf",))
    form = arguments.format or (out.suffix.lower().removeprefix(".") if out else forms[0])
    if form not in forms:
        raise InputError(
            f"{what} is written as {' or '.join(forms)}. Choose one with --format or --out."
        )
    if arguments.month and what != "cooccurrence":
        raise InputError("--month works only with `moodlake export cooccurrence`.")
    if (arguments.limit is not None or arguments.random) and what != "corrections":
        flag = "--random" if arguments.random else "--limit"
        raise InputError(f"{flag} works only with `moodlake export corrections`.")
    if what == "corrections":
        _write_sheet(arguments, lake)
        return
    if what == "reviews":
        if not out or out.is_dir():
            raise InputError("Name a file for the reviews with --out, such as reviews.xlsx.")
        print(f"Wrote {flat_table.write_reviews(lake, out, form):,} reviews to {out}")
        return
    if what == "fcm":
        stored = load_map(lake, arguments.segment)
        text = _mental_modeler(stored) if form == "csv" else _as_gexf(_map_graph(stored))
    elif what == "cooccurrence":
        text = _as_gexf(_cooccurrence_graph(lake, arguments.month))
    else:
        text = _as_gexf(_knowledge_graph(lake))
    write_output(text, out)


def write_output(text: str, out: Path | None) -> None:
    """Writes the text to `out`, or to standard output if there is none."""
    if out is None:
        sys.stdout.write(text)
        return
    try:
        out.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{out} was not written: {error.strerror}.") from None
    print(f"Wrote {out}")


def _write_sheet(arguments: Namespace, lake: Lake) -> None:
    out, size = arguments.out, 200 if arguments.limit is None else arguments.limit
    if out and out.exists():
        raise InputError(f"{out} exists, and may hold corrections. Name another file.")
    config, _ = as_last_run(arguments)
    if not 1 <= size <= MAX_SHEET_ROWS:
        raise InputError(f"--limit must be from 1 to {MAX_SHEET_ROWS:,}.")
    if not lake.rows(REVIEW_READINGS):
        raise InputError(f"{lake} has no scored reviews yet. Run it with --reviews.")
    by_segment = {in_concept_set(ALL, name): name for name in concept_sets(config)}
    concept_set = by_segment[find(arguments.segment, by_segment, "set of concepts")]
    text = correction_sheet(lake, config, concept_set, size, arguments.random)
    write_output("\ufeff" + text if out else text, out)  # the mark tells Excel that it is UTF-8
    if out:
        print(
            "Correct its labels (positive, negative, neutral, mixed, or empty for not mentioned), "
            "and delete the rows that you did not check. Then run with:\n"
            f"  --set {shlex.quote(f'aspects.corrections={out}')}"
        )


def _map_graph(stored: StoredMap) -> nx.Graph:
    graph = nx.DiGraph(name=printable(stored.segment))
    for node in stored.concepts:
        graph.add_node(node["concept"], **_attributes(node, *_MAP_NODE))
    for edge in stored.weighted_edges:
        graph.add_edge(edge["source"], edge["target"], **_attributes(edge, *_MAP_EDGE))
    return graph


def _mental_modeler(stored: StoredMap) -> str:
    """Returns a CSV matrix: rows are sources, the corner is the name, and blank is no edge."""
    weights = {(e["source"], e["target"]): round(e["weight"], 4) for e in stored.weighted_edges}
    rows = [[s, *(weights.get((s, t)) for t in stored.names)] for s in stored.names]
    text = io.StringIO()
    write_rows([f"moodlake {stored.segment}", *stored.names], rows, "csv", text)
    return text.getvalue()


def _cooccurrence_graph(lake: Lake, month: str | None) -> nx.Graph:
    """Returns a period's kept edges, with Algorithm 1's spring layout, coloured by sector."""
    period = _period(lake, month)
    within = f"SELECT * FROM t WHERE month = DATE '{period}'"
    companies = {
        row["entity"]: row for row in lake.query(UNIVERSE, "SELECT * FROM t WHERE kind = 'company'")
    }
    graph = nx.Graph(name=f"co-occurrence from {period}")
    for node in lake.query(COOCCURRENCE_NODES, f"{within} ORDER BY ticker"):
        row = companies.get(node["ticker"], {}) | node
        described = _attributes(row, "name", "sector", "degree", "pagerank", "community")
        graph.add_node(node["ticker"], **described)
    for edge in lake.query(COOCCURRENCE_EDGES, f"{within} AND kept ORDER BY 2, 3"):
        graph.add_edge(edge["ticker_1"], edge["ticker_2"], **_attributes(edge, *_NEWS_EDGE))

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
        day: date = date.fromisoformat(f"{month}-01"[:10]) if month else starts[-1]
    except ValueError:
        raise InputError(f"--month {month}: write it as 2019-08, or 2019-08-05.") from None
    if day in starts:
        return day
    containing = f"SELECT month FROM t WHERE DATE '{day}' BETWEEN month AND period_end LIMIT 1"
    if not (found := lake.query(COOCCURRENCE_EDGES, containing)):
        raise InputError(f"No graph holds {day}. Periods start from {starts[0]} to {starts[-1]}.")
    start: date = found[0]["month"]
    return start


def _knowledge_graph(lake: Lake) -> nx.Graph:
    if not (size := lake.rows(KNOWLEDGE_EDGES)):
        raise InputError(f"{lake} has no knowledge graph yet. Run it with --news.")
    if size > MAX_EDGES:
        raise InputError(
            f"The knowledge graph has {size:,} edges, and the limit is {MAX_EDGES:,}. "
            "Raise supply_chain.min_articles, or query gold.knowledge_edges."
        )
    graph = nx.DiGraph(name="knowledge")
    for node in lake.query(KNOWLEDGE_NODES, "SELECT *, name AS label FROM t ORDER BY id"):
        graph.add_node(printable(node["id"]), **_attributes(node, "kind", "label"))
    # A weight here is a share or a number of sessions, so a layout must not use it as strength.
    edges = "SELECT *, weight AS value FROM t ORDER BY src, dst, relation"
    for edge in lake.query(KNOWLEDGE_EDGES, edges):
        ends = map(printable, (edge["src"], edge["dst"]))
        graph.add_edge(*ends, **_attributes(edge, "relation", "value"))
    return graph


def _attributes(row: Mapping[str, Any], *names: str) -> dict[str, Any]:
    """Returns the named cells as GEXF allows: no nulls, dates or control characters."""
    cells = {name: row[name] for name in names if row.get(name) is not None}
    return {k: printable(str(v)) if isinstance(v, str | date) else v for k, v in cells.items()}


def _as_gexf(graph: nx.Graph) -> str:
    document = io.BytesIO()
    nx.write_gexf(graph, document)
    return document.getvalue().decode()
