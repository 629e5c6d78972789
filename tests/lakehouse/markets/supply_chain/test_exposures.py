import pytest
from graphframes import GraphFrame

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.reference_files import load_gazetteer, load_industries
from moodlake_lakehouse.markets.supply_chain import exposures, knowledge
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.frames import local_frame

GAZETTEER = load_gazetteer()
OIL, CHIPS = "crude petroleum", "integrated circuits"


def declared(universe, gazetteer=GAZETTEER):
    found = {}
    for row in exposures.declared_exposures(universe, gazetteer):
        name = row.get("commodity") or row["country"]
        found.setdefault(row["company"], {})[name] = row["exposure"]
    return found


def test_every_shipped_industry_and_commodity_is_known():
    industries = load_industries()
    assert {company.industry for company in load_universe(None).companies} <= set(industries)
    assert {name for each in industries.values() for name in each} <= set(GAZETTEER.commodities)


def test_a_universe_file_overrides_the_industry_which_overrides_the_sector(tmp_path):
    (file := tmp_path / "mine.csv").write_text(
        "ticker,name,sector,industry,exposures\n"
        "XOM,Exxon Mobil,Energy,Integrated Oil & Gas,oil: 0.9; Guyana: -0.2; natural gas: 0\n"
        "V,Visa,Information Technology,,\nNEW,Newco,Information Technology,Gadgets,\n"
        "FLY,Flyco,Industrials,Airlines,\n"
    )
    found = declared(load_universe(file))
    assert found["XOM"] == {OIL: 0.9, "Guyana": -0.2, "refined petroleum": 0.2}
    assert "V" not in found
    assert found["NEW"][CHIPS] < 0
    assert found["FLY"][OIL] < 0
    assert exposures.unknown_industries(load_universe(file)) == ["Gadgets"]


def test_a_commodity_of_ones_own_feeds_its_sectors(tmp_path):
    (file := tmp_path / "own.yaml").write_text("neon: {sectors: [technology]}")
    found = declared(load_universe(None), load_gazetteer(commodities=file))
    assert (found["NVDA"]["neon"], "neon" in found["XOM"]) == (exposures.FED_EXPOSURE, False)


@pytest.mark.parametrize(
    ("cell", "message"),
    [("Narnia: -0.5", "exposure to Narnia"), ("China: 30", "less than"), ("China", "number")],
)
def test_a_bad_exposure_is_refused(tmp_path, cell, message):
    (file := tmp_path / "mine.csv").write_text(f"ticker,name,exposures\nNEW,Newco,{cell}\n")
    with pytest.raises(InputError, match=message):
        declared(load_universe(file))


def test_an_event_reaches_producers_and_users_each_their_own_way(spark, frame):
    universe = load_universe(None)
    listed = local_frame(spark, universe.rows(), UNIVERSE.ddl)
    events = frame(
        "event_id string, issue string, country string, first_commodities array<string>",
        ("attack", "armed conflict", "Saudi Arabia", [OIL]),
        ("virus", "pandemic", "Saudi Arabia", [OIL]),
        ("quake", "natural disaster", "Taiwan", []),
        ("fab", "accident", "Taiwan", [CHIPS]),
        ("mine", "labour dispute", "Indonesia", ["copper"]),
        ("flood", "natural disaster", "Nepal", []),
    ).selectExpr("*", "first_commodities AS commodities")
    supply = frame(
        "country string, commodity string, share double",
        *(("Saudi Arabia", OIL, 0.2), ("Taiwan", CHIPS, 0.25)),
    )
    exposed = local_frame(
        spark, exposures.declared_exposures(universe, GAZETTEER), exposures.EXPOSURES_DDL
    )
    edges = knowledge.knowledge_edges(events, supply, listed, exposed).localCheckpoint()
    routes = exposures.company_exposures(
        GraphFrame(knowledge.knowledge_nodes(edges), edges), listed
    )
    rows = exposures.reach(events, routes.localCheckpoint(), supply, ["pandemic"]).collect()
    paths = {(row.event_id, row.ticker): (row.path, row.direction, row.weight) for row in rows}
    assert paths["attack", "EOG"] == (
        f"Saudi Arabia > {OIL} > oil and gas production > EOG",
        "up",
        0.2,
    )
    assert paths["attack", "UPS"] == paths["virus", "UPS"]
    assert paths["attack", "UPS"][1:] == ("down", 0.04)
    assert paths["quake", "NVDA"] == paths["fab", "NVDA"] == ("Taiwan > NVDA", "down", 0.7)
    assert paths["quake", "AAPL"] == (f"Taiwan > {CHIPS} > devices > AAPL", "down", 0.15)
    assert paths["mine", "FCX"] == ("Indonesia > FCX", "down", 0.35)
    assert not paths.keys() & {("virus", "EOG"), ("quake", "V"), ("attack", "NVDA")}
    assert "flood" not in {row.event_id for row in rows}
