"""File names: whose data a name and its folders suggest, and how a note names files."""

import re
from collections.abc import Callable, Sequence
from pathlib import PurePosixPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.reading.conventions import Evidence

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


def named_path(file: Evidence) -> str:
    """Returns the file's path; for an archive, that of its member."""
    if "zip_members" in file.sample.header:
        raise InputError("only their names tell its files apart. Unzip it, and load the folder.")
    members = file.sample["zip_member"]
    return f"{file.path.removesuffix('.zip')}/{members[0]}" if members else file.path


def name_from_path(
    field: str, find: Callable[[str], str | None], example: str, file: Evidence
) -> str | None:
    """Returns what `find` makes of the file's path, for a field that has no column."""
    if field in file.columns:
        return None
    path = named_path(file)
    if not (name := find(path)):
        raise InputError(
            f"it has no {field} column, and neither its name nor its folder's gives one. Rename "
            f"it, as in {example}.csv, or name a column with {file.flag('columns')}.{field}=COLUMN"
        )
    if stem(path).upper() != name:
        file.notes.append(f"took {name} for the {field}. To choose, add a {field} column.")
    return name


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


def name_files(paths: Sequence[str]) -> str:
    """Returns `a.csv`, or `a.csv and 2 more`, for a note."""
    first, *others = dict.fromkeys(paths)
    name = PurePosixPath(first).name
    return f"{name} and {len(others)} more" if others else name
