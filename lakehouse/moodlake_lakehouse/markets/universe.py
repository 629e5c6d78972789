"""The sectors and companies to track, and the tickers and short names that stand for them."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any, Self

from dateutil.parser import parse
from pydantic import Field, StringConstraints, field_validator, model_validator

from moodlake_lakehouse.markets.calendar import exchange_code, exchange_of_ticker
from moodlake_lakehouse.markets.reference_files import Entry, Exposures, Phrases

Ticker = Annotated[str, StringConstraints(to_upper=True, strip_whitespace=True, min_length=1)]
Phrase = tuple[str, ...]

_SYMBOL = r"[A-Z0-9]{1,6}(?:[a-b]|[./-][A-Z]{1,2}\b)?"
_EXCHANGE = r"(?i:NYSE|NASDAQ|AMEX|CBOE|BATS|OTC|XNYS|XNAS)(?: ?[A-Za-z]{2,8})?"
_US_SUFFIX = r"\.(?:N|O|OQ|K|P)"  # Reuters' codes for the US exchanges
_IN_TEXT = re.compile(
    rf"(?<!\w)\$(?!\d)({_SYMBOL})\b"
    rf"|\b{_EXCHANGE} ?: ?({_SYMBOL})\b"
    rf"|[<(\[] ?([A-Z0-9]{{1,6}}[a-b]?\.[A-Z]{{1,2}}) ?[>)\]]"
    rf"|\b([A-Z]{{2,6}}[a-b]?{_US_SUFFIX})\b"
)


WORD = re.compile(r"US\$|[^\W_]+|&")

_FORMS = r"""& and inc incorporated corp corporation co cos company ltd limited plc ag sa nv se spa
    ab asa oyj kgaa llc lp adr ads p\.l\.c s\.a n\.v s\.p\.a l\.p a/s aktiengesellschaft
    \(the\) \(?(?:class|cl|series)\s[a-c]\)? common\sstock ordinary\sshares"""
_LEGAL_FORM = re.compile(rf"(?i)^the |(?:,? (?:{'|'.join(_FORMS.split())})\.?)+$")
_GENERIC_END = re.compile(
    r"(?i)(?:[ ](?:group|groups|holding|holdings|companies|international|worldwide|global"
    r"|motor|motors|technologies|technology|systems|platforms|industries|enterprises|brands|laboratories"
    r"|pharmaceuticals|sciences|communications|entertainment|financial|banking|bancorp|services"
    r"|wholesale|automobiles|air lines)|\.com)$"
)
_LONGEST_ACRONYM = 3  # letters, in a name that is all in capitals
_STORED = {"name", "ticker", "first_day", "last_day", "industry"}  # in silver.universe


class Company(Entry):
    ticker: Ticker
    name: str = Field(min_length=1)
    aliases: Phrases = ()
    former_names: Phrases = ()
    other_tickers: tuple[Ticker, ...] = ()  # former ones, and other share classes
    exchange: str | None = None  # whose sessions it has; by default, its ticker's suffix says
    first_day: date | None = Field(default=None, alias="from")
    last_day: date | None = Field(default=None, alias="until")
    industry: str | None = None
    exposures: Exposures = Field(default_factory=dict)  # which override its industry's

    @field_validator("exposures", mode="before")
    @classmethod
    def _parse_exposures(cls, given: Any) -> Any:
        """Reads a table's cell, such as "China: -0.3; copper: 0.5"."""
        if not isinstance(given, str):
            return given
        parts = (part.partition(":") for part in given.split(";") if part.strip())
        return {name.strip(): weight.strip().replace("−", "-") for name, _, weight in parts}

    @field_validator("exchange")
    @classmethod
    def _to_code(cls, name: str | None) -> str | None:
        return name and exchange_code(name)

    @field_validator("first_day", "last_day", mode="before")
    @classmethod
    def _parse_date(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        with suppress(ValueError, OverflowError):
            # The two differ if a part is missing, or if the day and month could be swapped.
            one = parse(given, default=datetime(2000, 1, 1))
            other = parse(given, default=datetime(2004, 3, 3), dayfirst=not given[:4].isdigit())
            if one == other and str(one.year) in given:
                return one.date()
        raise ValueError(f"write {given[:30]} as YYYY-MM-DD")

    @model_validator(mode="after")
    def _check_dates(self) -> Self:
        if (self.first_day or date.min) > (self.last_day or date.max):
            raise ValueError("from is after until")
        return self

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name, *self.aliases, *self.former_names)

    @property
    def calendar(self) -> str | None:
        """Its exchange's code, or None for the lake's."""
        return self.exchange or exchange_of_ticker(self.ticker)


class Sector(Entry):
    name: str = Field(min_length=1)
    ticker: Ticker | None = None
    keywords: Phrases = ()
    companies: tuple[Company, ...] = ()


class Universe(Entry):
    sectors: list[Sector] = Field(min_length=1)
    ignore: Phrases = ()

    @model_validator(mode="after")
    def _no_repeats(self) -> Self:
        names = Counter((row["kind"], row["entity"]) for row in self.rows())
        if repeated := [entity for (_, entity), count in names.items() if count > 1]:
            raise ValueError(f"{', '.join(repeated)} is listed more than once")
        return self

    @property
    def companies(self) -> list[Company]:
        return [company for sector in self.sectors for company in sector.companies]

    def rows(self) -> list[dict[str, Any]]:
        """Returns the rows of silver.universe."""
        rows = []
        for sector in self.sectors:
            members = [("company", company.ticker, company) for company in sector.companies]
            for kind, entity, entry in (("sector", sector.name, sector), *members):
                named = entry.model_dump(include=_STORED)
                named["exchange"] = entry.calendar if isinstance(entry, Company) else None
                rows.append({"kind": kind, "entity": entity, "sector": sector.name, **named})
        return rows


class Tickers:
    """Finds companies by ticker: $AAPL, (NYSE: V), <JNJ.N>, or a feed's own column."""

    def __init__(self, universe: Universe) -> None:
        companies = universe.companies
        self._known = {_normalize(other): c.ticker for c in companies for other in c.other_tickers}
        self._known |= {_normalize(company.ticker): company.ticker for company in companies}

    def company(self, symbol: str) -> str | None:
        """Returns the universe's ticker for a symbol, or None if it is not tracked."""
        bare = re.sub(rf"^\$|^{_EXCHANGE}:|(?:{_US_SUFFIX}|\.US)$", "", symbol)
        return self._known.get(_normalize(symbol)) or self._known.get(_normalize(bare))

    def listed(self, symbols: Iterable[str]) -> set[str]:
        return set(filter(None, map(self.company, symbols)))

    def in_text(self, text: str) -> dict[str, tuple[int, int]]:
        """Returns the span of each company's first symbol in the text, by its ticker."""
        spans = (found.span(found.lastindex or 0) for found in _IN_TEXT.finditer(text))
        tickers = [(self.company(text[start:end]), (start, end)) for start, end in spans]
        return {ticker: span for ticker, span in reversed(tickers) if ticker}


def _normalize(symbol: str) -> str:
    """Returns BRK-B for BRK.B, BRK/B and BRKb."""
    return re.sub(r"[./]|(?<=[A-Z]{2})(?=[a-b]$)", "-", symbol).upper()


def words_of(text: str) -> Phrase:
    return tuple(WORD.findall(unicodedata.normalize("NFKC", text)))


def short_name(name: str) -> str:
    """Strips the legal form from a company's name: "Deere & Company" becomes "Deere"."""
    return _LEGAL_FORM.sub("", name)


def shorter_names(name: str) -> list[str]:
    """Returns "Ford Motor" and then "Ford", for "Ford Motor Company" or "FORD MOTOR CO"."""
    names = [short_name(name)]
    while (shorter := short_name(_GENERIC_END.sub("", names[-1]))) != names[-1]:
        names.append(shorter)
    names += [each[2:] for each in names if re.match(r"[A-Z] [^\W\d_]{4}", each)]  # J Sainsbury
    if name.isupper():
        names += [re.sub(rf"[^\W\d_]{{{_LONGEST_ACRONYM + 1},}}", _capitalized, n) for n in names]
        names += [each.title() for each in names if " " in each]
    return list(dict.fromkeys(filter(None, names)))


def _capitalized(word: re.Match[str]) -> str:
    return word[0].capitalize()
