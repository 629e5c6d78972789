"""The ticker that a file's or folder's name gives."""

import re
from functools import cache
from pathlib import PurePosixPath

from moodlake_lakehouse.ingest.reading import file_names
from moodlake_lakehouse.markets.universe_files import load_universe

TICKER = re.compile(r"\^?(?:[A-Z][A-Z0-9&]{0,11}|\d{4,6})(?:[.=-][A-Z]{1,3})?")
_MARKET_WORDS = re.compile(r"(?i)us|uk|eu|usd|eur|gbp|asx|tsx|xnas|xnys|[mhdw]\d+|\d+[mhdw]")
_YEAR_OR_DATE = re.compile(r"(?:19|20)\d\d(?:[01]\d)?|0+\d{0,2}")


def ticker_in_path(path: str) -> str | None:
    """Returns the ticker that the file's name gives, or else its folder's; or None."""
    name = file_names.stem(path)
    if len(name) <= 4 and name.isalpha() and name.isupper() and name != "DATA":
        return name  # such as D or SUN, which are generic in a longer name
    words = [word for word in file_names.own_words(path) if not _MARKET_WORDS.fullmatch(word)]
    if own := _sure_ticker(words) or _likely_ticker(words or [name]):
        return own
    folders = (f.name for f in PurePosixPath(path).parents if any(map(str.isalpha, f.name)))
    folder = next(folders, "")
    if file_names.is_generic(folder) or _MARKET_WORDS.fullmatch(folder):
        return None
    return _sure_ticker([folder])


def _sure_ticker(words: list[str]) -> str | None:
    """One word in capitals, or a ticker or company of the shipped universe."""
    words = [re.sub(r"(?i)\.us$", "", word) for word in words]
    capitals = {word for word in words if word.isupper() and TICKER.fullmatch(word)}
    if len(capitals) == 1:
        return capitals.pop()
    return known_names().get(" ".join(words).lower())


def _likely_ticker(words: list[str]) -> str | None:
    """One short word that is not plain English, or a number as Asian exchanges use."""
    import simplemma

    word = re.sub(r"(?i)\.us$", "", words[0])
    if len(words) > 1 or not TICKER.fullmatch(word.upper()):
        return None
    if word.isdigit():
        return None if _YEAR_OR_DATE.fullmatch(word) else word
    english = len(word) > 4 and simplemma.is_known(word.lower(), "en")
    too_long = len(word.partition(".")[0]) > (6 if word.islower() else 4)
    return None if english or too_long or file_names.is_generic(word) else word.upper()


@cache
def known_names() -> dict[str, str]:
    """Returns the shipped universe's tickers, by every name of theirs in lower case."""
    sectors = load_universe(None).sectors
    companies = [company for sector in sectors for company in sector.companies]
    names = {name: c.ticker for c in companies for name in (c.name, *c.aliases, c.ticker)}
    names |= {sector.ticker: sector.ticker for sector in sectors if sector.ticker}
    return {name.lower(): ticker for name, ticker in names.items()}
