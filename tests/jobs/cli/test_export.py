import networkx as nx
from report_pages import write

from moodlake_lakehouse.markets.supply_chain.tables import KNOWLEDGE_EDGES, KNOWLEDGE_NODES
from moodlake_lakehouse.storage.lake import Lake


def test_the_knowledge_graph_is_written_in_the_order_of_its_ids(moodlake, tmp_path):
    lake, file = Lake(str(tmp_path / "lake")), tmp_path / "graph.gexf"
    write(lake, KNOWLEDGE_NODES, *({"id": name, "kind": "sector", "name": name} for name in "cab"))
    edges = (
        {"src": source, "dst": target, "relation": "feeds", "weight": 1.0}
        for source, target in ("bc", "ac", "ab")
    )
    write(lake, KNOWLEDGE_EDGES, *edges)
    assert moodlake("export", "knowledge", *lake.flags, "--out", file).code == 0
    graph = nx.read_gexf(file)
    assert list(graph.nodes) == ["a", "b", "c"]
    assert list(graph.edges) == [("a", "b"), ("a", "c"), ("b", "c")]
