import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.news.linker import Linker
from moodlake_lakehouse.markets.reference_files import load_gazetteer
from moodlake_lakehouse.markets.universe import Universe
from moodlake_lakehouse.markets.universe_files import load_universe

UNIVERSE = load_universe(None)
GAZETTEER = load_gazetteer()
LINKER = Linker(UNIVERSE, GAZETTEER)


def test_the_shipped_universe_has_ten_companies_in_each_sector_but_gold():
    sizes = {sector.name: len(sector.companies) for sector in UNIVERSE.sectors}
    assert sizes.pop("Gold") == 0
    assert list(sizes.values()) == [10] * 11


@pytest.mark.parametrize(
    ("text", "tickers"),
    [
        ("Apple’s deal with Procter & Gamble", {"AAPL", "PG"}),
        ("AT&amp;T and Johnson &amp; Johnson", {"T", "JNJ"}),
        ("Amazon fires a manager", {"AMZN"}),
        ("Amazon fires spread across Brazil", set()),
        ("BOEING HALTS OUTPUT", {"BA"}),
        ("Traders pile into $TSLA and (NYSE: BRK.B)", {"TSLA", "BRK-B"}),
        ("An apple a day; pineapple prices rise", set()),
        ("Fires rage in the Amazon rainforest", set()),
        ("Inflation misses its target as the Dow falls", set()),
        ("Gains for <JNJ.N>, <BRKa.N> and (NASDAQ:FB), not <MRK.DE>", {"JNJ", "BRK-B", "META"}),
        ("A $5 fee, in US$C", set()),
        ("Facebook and United Technologies report", {"META", "RTX"}),
        ("Morgan Stanley poaches a banker", {"MS"}),
        ("JP Morgan poaches a banker", {"JPM"}),
        ("Broker Lifts Nike Price Target", {"NKE"}),
        ("Target date for the merger slips", set()),
        ("Target raises its forecast", {"TGT"}),
        ("Shoppers flock to Target this year", {"TGT"}),
        ("Why Walmart And Target Are Winning", {"WMT", "TGT"}),
        ("Target (TGT) Looks Cheap", {"TGT"}),
        ("Student Visa Delays Worsen", set()),
        ("Visa applications fall", set()),
        ("A new Golden Visa scheme opens", set()),
        ("Visa to buy a start-up", {"V"}),
        ("Loggers push deeper into the Amazon", set()),
        ("Amazon says it will help the rainforest", {"AMZN"}),
    ],
)
def test_companies(text, tickers):
    assert {entity for kind, entity in LINKER.find(text) if kind == "company"} == tickers


def test_a_country_that_is_more_often_something_else_needs_another_of_its_names():
    assert not LINKER.find("Georgia reopens, and the Jordan brand grows")
    assert LINKER.find("Protests in Tbilisi") == {("country", "Georgia")}


@pytest.mark.parametrize(
    ("text", "entities"),
    [
        (
            "Quake near Taipei halts chip plants",
            {"natural disaster", "outage", "Taiwan", "integrated circuits"},
        ),
        ("U.S. sanctions Iranian firms", {"United States", "sanctions", "Iran"}),
        ("Attack on Saudi oilfield", {"armed conflict", "Saudi Arabia", "crude petroleum"}),
        ("Saudi output is halved", {"Saudi Arabia", "outage"}),
        ("Profit is halved", set()),
        ("Senator attacks the Fed", set()),
        ("A US$5 million loan", set()),
        ("Tell us about turkey prices in New Mexico and South Sudan", {"South Sudan"}),
        ("Bank of America likes blue-chip shares", {"BAC"}),
    ],
)
def test_countries_commodities_and_issues(text, entities):
    assert {entity for kind, entity in LINKER.find(text) if kind != "sector"} == entities


def test_the_shipped_files_agree_with_each_other():
    commodities = GAZETTEER.commodities.values()
    assert {country for each in commodities for country in each.exporters} <= set(
        GAZETTEER.countries
    )
    assert {s for each in commodities for s in each.sectors} <= {s.name for s in UNIVERSE.sectors}
    assert len({country.code for country in GAZETTEER.countries.values()}) == len(
        GAZETTEER.countries
    )


def test_a_users_issues_add_to_the_shipped_ones(tmp_path):
    (tmp_path / "issues.yaml").write_text("piracy: [pirates]\npandemic: plague")
    linker = Linker(UNIVERSE, load_gazetteer(issues=tmp_path / "issues.yaml"))
    assert [linker.find(text) for text in ("Pirates", "plague", "covid", "tariffs")] == [
        {("issue", "piracy")},
        {("issue", "pandemic")},
        set(),
        {("issue", "trade war")},
    ]


def test_five_thousand_companies_under_their_legal_names():
    companies = [{"ticker": f"T{n}", "name": f"Widget{n} Corp."} for n in range(5000)]
    companies += [{"ticker": "LMP", "name": "Lamp, Inc."}]
    linker = Linker(Universe(sectors=[{"name": "All", "companies": companies}]), GAZETTEER)
    assert linker.find("Widget4999 buys $T12") == {("company", "T4999"), ("company", "T12")}
    assert linker.find("Lamp posts a loss") == {("company", "LMP")}
    assert not linker.find("Lamp oils are back")


def test_a_feeds_tags_are_mentions_and_resolve_an_ambiguous_name():
    found = LINKER.mentions("Target On A Roll", None, ["NYSE:TGT", "AAPL.O", "LSE:BA", "OTHER"])
    assert [each[:3] for each in found] == [
        ("company", "AAPL", 0.5),
        ("company", "TGT", 1.0),
    ]


@given(st.lists(st.sampled_from(["Target", "Visa", "Nike", "and", "'s", ",", " ", ".", "$", "ﬁ"])))
def test_any_text_can_be_linked(parts):
    assert {entity for _, entity in LINKER.find("".join(parts))} <= {"TGT", "V", "NKE"}


def test_a_headline_counts_for_more_than_a_body():
    assert [each[:3] for each in LINKER.mentions("Nike rallies", "Nike and Tesla led.")] == [
        ("company", "NKE", 1.0),
        ("company", "TSLA", 0.5),
    ]


def test_a_users_universe_keeps_tickers_that_look_like_yaml(tmp_path):
    path = tmp_path / "universe.yaml"
    path.write_text(
        "sectors:\n- name: Chips\n  keywords: [wafers]\n"
        "  companies: [{ticker: ON, name: Onwidget}, {ticker: 0700, name: Tenwidget}]"
    )
    assert Linker(load_universe(path), GAZETTEER).find("Onwidget sells Tenwidget its Wafers") == {
        ("company", "ON"),
        ("company", "0700"),
        ("sector", "Chips"),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sectors: [{name: A}, {name: A}]", "A is listed more than once"),
        ("sectors: [{name: A, companies: [{name: B}]}]", "companies.0.ticker"),
        ("sectors: [", "cannot be read"),
    ],
)
def test_a_bad_universe_says_what_is_wrong(tmp_path, text, message):
    (tmp_path / "u.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_universe(tmp_path / "u.yaml")
