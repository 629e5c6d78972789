from graphframes import GraphFrame

from moodlake_lakehouse.markets.reference_files import Commodity, Country, Gazetteer
from moodlake_lakehouse.markets.supply_chain import knowledge

GAZETTEER = Gazetteer(
    issues={},
    countries={"Chile": Country(code="CHL"), "Peru": Country(), "Iran": Country(names="Persia")},
    commodities={
        "copper": Commodity(keywords="copper ore", sectors="mining", exporters="Iran"),
        "oil": Commodity(sectors=["Energy", "Absent"], exporters="Persia"),
    },
)


def test_trade_files_replace_the_listed_exporters_of_their_commodities(frame):
    trade = frame(
        "country string, code string, commodities array<string>, year int, value double, "
        "source_file string",
        ("Rep. of Chile", "CHL", ["copper ore"], 2020, 995.0, "a"),
        ("Iran", None, ["copper"], 2020, 5.0, "a"),
        ("Iran", None, ["copper"], 2010, 900.0, "a"),
        ("World", None, ["copper"], 2020, 1000.0, "a"),
        ("PERU", None, ["copper", "grapes"], None, None, "b"),
    )
    found = knowledge.exporters(
        knowledge.recognised_trade(trade, GAZETTEER), GAZETTEER, 0.01
    ).collect()
    assert set(found) == {
        ("Chile", "copper", 0.995),
        ("Peru", "copper", None),
        ("Iran", "oil", None),
    }


def test_an_event_reaches_companies_by_what_it_names_or_its_country_exports(frame):
    edges = knowledge.knowledge_edges(
        frame(
            "event_id string, issue string, country string, commodities array<string>",
            ("1", "strike", "Chile", ["oil"]),
            ("2", "flood", "Peru", []),
        ),
        frame("country string, commodity string, share double", ("Chile", "copper", 0.3)),
        frame(
            "kind string, entity string, sector string",
            *(("sector", name, name) for name in ("Mining", "Energy", "Banks")),
            *(("company", name[0], name) for name in ("Mining", "Energy", "Banks")),
        ),
        GAZETTEER,
    ).localCheckpoint()
    paths = knowledge.reach(GraphFrame(knowledge.knowledge_nodes(edges), edges)).collect()
    assert sorted((row.event_id, row.path, row.named) for row in paths) == [
        ("1", "Chile > copper > Mining > M", False),
        ("1", "oil > Energy > E", True),
    ]
