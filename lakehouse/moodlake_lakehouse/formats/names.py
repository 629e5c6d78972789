"""Recognises tickers, periods, dates, numbers and sentences in names and cells."""

import re
from collections.abc import Sequence
from functools import lru_cache
from urllib.parse import unquote

from moodlake_lakehouse.formats.options import normalize

MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
CURRENCIES = frozenset("USD EUR GBP GBX JPY CHF CAD AUD CNY HKD INR SEK NOK DKK BRL KRW".split())
# Written in capitals, these would pass for tickers.
PRICE_WORDS = frozenset(
    """open high low close last price adj adjclose adjusted prev px vol volume change chg bid ask
    mid nav vwap value rate index ltp max min data result results rows items values prices
    kurs hoch tief offen erster schluss schlusskurs volumen umsatz apertura cierre alto bajo maximo
    minimo ultimo precio cours haut bas ouverture cloture dernier prix abertura fechamento preco
    chiusura massimo prezzo koers slot hoog laag otwarcie zamkniecie""".split()
)

_TICKER = re.compile(
    r"\^?(?=.*[A-Z])[A-Z0-9&]{1,12}([-.=/:][A-Z0-9]{1,6}){0,2}( \w+ Equity| Index)?"
)
_YEAR = r"(?P<year>(?:1[89]|2[01])\d\d)"
_PERIODS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"(?:X|Y|YR|F|[a-z ]*value in )?{_YEAR}(?:\.0)?",
        rf"{_YEAR}[- ]?Q(?P<quarter>[1-4])",
        rf"Q(?P<quarter>[1-4])[- ]?{_YEAR}",
        rf"{_YEAR}(?:-|-?M)(?P<month>0?[1-9]|1[0-2])",
        rf"(?P<month>{'|'.join(MONTHS)})[a-z]*[- ]{_YEAR}",
        rf"{_YEAR}[- ](?P<month>{'|'.join(MONTHS)})[a-z]*",
        rf"{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)(?:[ T]00:00:00)?",
    )
]
_DATE = re.compile(
    r"(\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}|\d{4}[-/]\d\d?[-/]\d|\d\d?[- ][^\W\d]{3,9}[- ]\d{2,4}"
    r"|[^\W\d]{3,9}\.? \d\d?, \d{4}|(19|20)\d\d[01]\d[0-3]\d|\d{9,10}000)([ T,]+\d.{0,30})?"
)
_NUMBER = re.compile(r"[-+−(]?[$€£]?\s?[.,]?\d[\d.,'\s]*([eE][-+]?\d+)?\s?[%)$€£]?")
_MISSING = re.compile(r'(?i)|\.+|…|-+|:( [a-z]+)?|#?n/?a|n\.a\.|"?nan"?|nd|null|none|no data')
# Chinese, Japanese and Thai have no spaces, so every few of their letters count as a word.
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|[\u0e00-\u0e7f]{1,5}|[^\s\u0e00-\u0e7f\u3040-\u9fff]+")


def is_ticker(name: str) -> bool:
    return bool(_TICKER.fullmatch(name.strip())) and name.strip() not in CURRENCIES


def are_tickers(names: list[str]) -> bool:
    """Returns whether each looks like a ticker. LOW and OPEN do only among other tickers."""
    words = sum(normalize(name) in PRICE_WORDS for name in names)
    return all(map(is_ticker, names)) and words < len(names) / 2


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell.strip()))


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell.strip()))


def word_count(cell: str) -> int:
    return sum(any(map(str.isalpha, word)) for word in _WORD.findall(cell[:300]))


def is_prose(cells: Sequence[str]) -> bool:
    """Returns whether the cells average three words, or a fifth of them are longer."""
    counts = list(map(word_count, cells))
    return sum(counts) >= 3 * len(cells) > 0 or sum(n > 3 for n in counts) > len(cells) / 5


def folder_columns(path: str) -> dict[str, str]:
    """Returns the columns that a partitioned dataset keeps in folder names, such as ticker=XLE."""
    pairs = (part.split("=", 1) for part in path.split("/")[:-1] if "=" in part)
    return {name: unquote(value) for name, value in pairs}


def is_missing(cell: str | None) -> bool:
    """Returns whether a cell is blank, or is a statistics office's mark for no observation."""
    return bool(_MISSING.fullmatch((cell or "").strip()))


@lru_cache(maxsize=1 << 14)
def period(name: str) -> tuple[str, str] | None:
    """Returns a period's frequency (A, Q, M or D) and its start: a year, or else an ISO date."""
    name = re.sub(r"\s*\[\w+\]$", "", name.strip())  # the World Bank's `2020 [YR2020]`
    match = next(filter(None, (pattern.fullmatch(name) for pattern in _PERIODS)), None)
    if not match:
        return None
    year, parts = match["year"], match.groupdict()
    if quarter := parts.get("quarter"):
        return "Q", f"{year}-{3 * int(quarter) - 2:02}-01"
    if month := parts.get("month"):
        number = int(month) if month.isdecimal() else MONTHS.index(month.lower()) + 1
        return "D" if "day" in parts else "M", f"{year}-{number:02}-{parts.get('day', '01')}"
    return "A", year
