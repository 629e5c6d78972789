import pytest

from moodlake_lakehouse.markets.news.linker import Linker
from moodlake_lakehouse.markets.reference_files import load_gazetteer
from moodlake_lakehouse.markets.universe_files import load_universe

LINKER = Linker(load_universe(None), load_gazetteer())


@pytest.mark.parametrize(
    ("line", "is_news"),
    [
        ("Like us on Facebook or follow us on Twitter.", False),
        ("Share this story on Facebook", False),
        ("Follow Acme News on Twitter, Facebook, Instagram and YouTube.", False),
        ("The author has no position in Facebook.", False),
        ("Facebook fell following a post on Twitter.", True),
        ("A fund has a position in Facebook.", True),
        ("Advertisers will stop spending on Facebook.", True),
        ("Facebook lost its share of the market.", True),
        ("Share price slump at Facebook wipes out a year's gains", True),
    ],
)
def test_a_pages_own_lines_name_nobody(line, is_news):
    found = {each.entity for each in LINKER.mentions("Results", f"Nike did well today. {line}")}
    assert found == ({"NKE", "META"} if is_news else {"NKE"})


@pytest.mark.parametrize(
    ("title", "tickers"),
    [
        ("Share this story on Facebook", set()),
        ("Like us on Facebook or on Google News", set()),
        ("Nike profit rises | Share on Twitter, Facebook and LinkedIn", {"NKE"}),
        ("Laid off by Nike? Share your story via Facebook", {"NKE"}),
        ("Microsoft profit rises, following growth at LinkedIn", {"MSFT"}),
        ("Buffett says Berkshire has no position in Tesla", {"BRK-B", "TSLA"}),
        ("Like Google, regulators take aim at Facebook", {"GOOGL", "META"}),
        ("What people share on Facebook is changing", {"META"}),
    ],
)
def test_a_headline_loses_an_invitation_to_share_and_nothing_else(title, tickers):
    assert {m.entity for m in LINKER.mentions(title, None) if m.kind == "company"} == tickers
