import pytest

from moodlake_lakehouse.markets.news.linker import Linker
from moodlake_lakehouse.markets.reference_files import load_gazetteer
from moodlake_lakehouse.markets.universe_files import load_universe

LINKER = Linker(load_universe(None), load_gazetteer())


@pytest.mark.parametrize(
    ("title", "kind", "price_move"),
    [
        ("Nike profit beats estimates, shares rise", "earnings", False),
        ("Nike cuts its full-year forecast", "guidance", False),
        ("Nike to buy a start-up", "deal", False),
        ("Nike sued over pay", "legal", False),
        ("Nike recalls a shoe", "product", False),
        ("Nike names new finance chief", "management", False),
        ("Broker downgrades Nike", "rating", False),
        ("Nike supplier halts work", "supply", False),
        ("Nike shares slide 4%", None, True),
        ("Nike and the meaning of sport", None, False),
    ],
)
def test_the_kind_of_news(title, kind, price_move):
    (mention,) = (each for each in LINKER.mentions(title, None) if each.kind == "company")
    assert (mention.written_as, mention.news_kind, mention.price_move) == ("Nike", kind, price_move)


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
    ],
)
def test_a_pages_own_lines_name_nobody(line, is_news):
    found = {each.entity for each in LINKER.mentions("Results", f"Nike did well today. {line}")}
    assert found == ({"NKE", "META"} if is_news else {"NKE"})
