"""What a file's name and folders say of whose data it holds."""

import re
from functools import cache
from pathlib import PurePosixPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.reading.evidence import Evidence
from moodlake_lakehouse.markets.universe_files import load_universe

# Words that say what a file is or when it came, and not whose it is.
_GENERIC = frozenset(
    """adj adjusted all archive archived backup bars batch book chart close closes copy csv
    current d daily data dataset day delta desktop documents done download downloads eod eq
    equity etf export exports feed feedback file files final fred full historical history
    import in inbox incoming index input inputs intraday json landing latest macro market
    min month monthly new news ohlc ohlcv old out output parquet part price prices processed
    q quarterly quote quotes raw review reviews run sample series share shares sheet snappy
    stock stocks table temp test time tmp today loaded pending staging unprocessed update
    upload uploads v values w week weekly yahoo year yesterday yfinance amex bats lse nasdaq
    nse nyse xetra jan feb mar apr may jun jul aug sep sept oct nov dec january february
    march april june july august september october november december mon tue wed thu fri sat
    sun monday tuesday wednesday thursday friday saturday sunday""".split()
)
_ENDINGS = re.compile(r"(?i)(\.(csv|tsv|txt|jsonl?|ndjson|snappy|parquet|xlsx|gz|zip))+$")
# A hyphen joins a class of share or a currency to its ticker, as in BRK-B and BTC-USD.
_SEPARATORS = re.compile(r"(?i)[_ ,()]+|-(?!(?:[a-c]|usd|eur|gbp)(?:[_ .-]|$))")
_TICKER = re.compile(r"\^?(?:[A-Z][A-Z0-9&]{0,11}|\d{4,6})(?:[.=-][A-Z]{1,3})?")
_MARKET_WORDS = re.compile(r"(?i)us|uk|eu|usd|eur|gbp|asx|tsx|xnas|xnys|[mhdw]\d+|\d+[mhdw]")
_YEAR_OR_DATE = re.compile(r"(?:19|20)\d\d(?:[01]\d)?|0+\d{0,2}")


def named_path(file: Evidence) -> str:
    """Returns the file's path; for an archive, that of its member."""
    if "zip_members" in file.header:
        raise InputError("only their names tell its files apart. Unzip it, and load the folder.")
    members = file.sample.get("zip_member")
    return f"{file.path.removesuffix('.zip')}/{members[0]}" if members else file.path


def stem(path: str) -> str:
    return _ENDINGS.sub("", PurePosixPath(re.sub(r"^table:(.*\.)?|^dataframe$", "", path)).name)


def is_generic(name: str) -> bool:
    """Whether `name`, such as `HistoricalData_17` or `2024-03`, could be anybody's."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
    return "=" in name or _GENERIC.issuperset(re.findall(r"[^\W\d_]+", spaced.lower()))


def own_words(path: str) -> list[str]:
    """Returns the words of a file's name that are not generic."""
    return [w for w in _SEPARATORS.split(stem(path)) if not is_generic(w.replace("=", ""))]


def owner_folder(path: str) -> PurePosixPath | None:
    """Returns the nearest folder with a name of its own: `Inn` for `Inn/2024/03/reviews.csv`."""
    return next((f for f in PurePosixPath(path).parents if not is_generic(f.name)), None)


def have_different_owners(path: str, other: str) -> bool:
    """Whether the files lie in folders side by side, such as `HotelA` and `HotelB`."""
    first, second = owner_folder(path), owner_folder(other)
    return bool(first and second and first != second and first.parent == second.parent)


def ticker_in_path(path: str) -> str | None:
    """Returns the ticker that the file's name gives, or else its folder's; or None."""
    name = stem(path)
    if len(name) <= 4 and name.isalpha() and name.isupper() and name != "DATA":
        return name  # such as D or SUN, which are generic in a longer name
    words = [word for word in own_words(path) if not _MARKET_WORDS.fullmatch(word)]
    if own := _sure_ticker(words) or _likely_ticker(words or [name]):
        return own
    folders = (f.name for f in PurePosixPath(path).parents if any(map(str.isalpha, f.name)))
    folder = next(folders, "")
    return None if is_generic(folder) or _MARKET_WORDS.fullmatch(folder) else _sure_ticker([folder])


def series_in_path(path: str) -> str | None:
    """Returns the one word in capitals of the file's name, or all its own words, or its folder."""
    words, folder = own_words(path), owner_folder(path)
    capitals = [word for word in words if word.isupper()]
    name = "_".join(capitals if len(capitals) == 1 and len(capitals[0]) > 2 else words)
    return (name or (folder.name if folder else "")).upper() or None


def _sure_ticker(words: list[str]) -> str | None:
    """One word in capitals, or a ticker or company of the shipped universe."""
    words = [re.sub(r"(?i)\.us$", "", word) for word in words]
    capitals = {word for word in words if word.isupper() and _TICKER.fullmatch(word)}
    if len(capitals) == 1:
        return capitals.pop()
    return _known_names().get(" ".join(words).lower())


def _likely_ticker(words: list[str]) -> str | None:
    """One short word that is not plain English, or a number as Asian exchanges use."""
    import simplemma

    word = re.sub(r"(?i)\.us$", "", words[0])
    if len(words) > 1 or not _TICKER.fullmatch(word.upper()):
        return None
    if word.isdigit():
        return None if _YEAR_OR_DATE.fullmatch(word) else word
    english = len(word) > 4 and simplemma.is_known(word.lower(), "en")
    too_long = len(word.partition(".")[0]) > (6 if word.islower() else 4)
    return None if english or too_long or is_generic(word) else word.upper()


@cache
def _known_names() -> dict[str, str]:
    sectors = load_universe(None).sectors
    companies = [company for sector in sectors for company in sector.companies]
    names = {name: c.ticker for c in companies for name in (c.name, *c.aliases, c.ticker)}
    names |= {sector.ticker: sector.ticker for sector in sectors if sector.ticker}
    return {name.lower(): ticker for name, ticker in names.items()}
