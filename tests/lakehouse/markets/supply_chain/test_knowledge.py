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
        ("Peru", "copper", knowledge.OTHER_SHARE),
        ("Iran", "oil", knowledge.FIRST_SHARE),
    }
