"""The cognitive map as a graph, or as the matrix that Mental Modeler imports."""

import io

import networkx as nx

from moodlake_jobs.cli.commands.export.files import attributes
from moodlake_jobs.present.output import printable, write_rows
from moodlake_jobs.summaries.stored_map import StoredMap

_NODE = ("role", "mentions", "mean_score", "activation")
_EDGE = ("weight", "weight_sd", "weight_low", "weight_high", "finding")


def as_graph(stored: StoredMap) -> nx.Graph:
    graph = nx.DiGraph(name=printable(stored.segment))
    for node in stored.concepts:
        graph.add_node(node["concept"], **attributes(node, *_NODE))
    for edge in stored.edges:
        graph.add_edge(edge["source"], edge["target"], **attributes(edge, *_EDGE))
    return graph


def mental_modeler(stored: StoredMap) -> str:
    """Returns a CSV matrix: rows are sources, the corner is the name, and blank is no edge."""
    weights = {(edge["source"], edge["target"]): round(edge["weight"], 4) for edge in stored.edges}
    rows = [[s, *(weights.get((s, t)) for t in stored.names)] for s in stored.names]
    text = io.StringIO()
    write_rows([f"moodlake {stored.segment}", *stored.names], rows, "csv", text)
    return text.getvalue()
