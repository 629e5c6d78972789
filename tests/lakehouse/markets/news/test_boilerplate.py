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
    assert bool(LINKER.mentions(line, None)) == is_news
