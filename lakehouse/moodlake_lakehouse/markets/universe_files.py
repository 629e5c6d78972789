"""Reads a universe, as YAML or as a table, and adds what the shipped one knows of its companies."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions, file_format, matching, normalize
from moodlake_lakehouse.ingest.small_files import read_lines, read_small_file
from moodlake_lakehouse.markets.reference_files import load_industries, read_reference
from moodlake_lakehouse.markets.universe import (
    Company,
    Sector,
    Tickers,
    Universe,
    short_name,
    words_of,
)

_NO_SECTOR = "Other"

_COLUMNS = {
    "ticker": ("ticker", "symbol", "ticker_symbol", "ric", "code"),
    "name": ("name", "company", "company_name", "security", "security_name", "issuer"),
    "sector": ("sector", "gics_sector"),
    "aliases": ("aliases", "alias"),
    "exchange": ("exchange", "mic"),
    "from": ("from",),
    "until": ("until",),
    "industry": ("industry",),
    "exposures": ("exposures",),
}
# Vendors' names for the shipped sectors.
_SECTORS = {
    "informationtechnology": "technology",
    "communicationservices": "telecommunications",
    "financialservices": "financials",
    "consumercyclical": "consumerdiscretionary",
    "consumerdefensive": "consumerstaples",
    "basicmaterials": "materials",
}


def load_universe(path: Path | None) -> Universe:
    shipped = read_reference("universe", None, TypeAdapter(Universe))
    if path is None:
        return shipped
    path = path.expanduser()
    if file_format(path) and path.suffix.lower() != ".json":  # JSON is YAML too
        own = _from_table(path, shipped)
    else:
        own = read_reference("universe", path, TypeAdapter(Universe))
    known = _Shipped(shipped)
    sectors = [
        sector.model_copy(update={"companies": tuple(map(known.extended, sector.companies))})
        for sector in own.sectors
    ]
    return own.model_copy(update={"sectors": sectors})


def listed_tickers(path: Path) -> list[str]:
    """Returns a watchlist's entries: a universe's tickers, a table's, or a plain list."""
    path, options = path.expanduser(), ReadOptions("watchlist", _COLUMNS)
    if path.suffix.lower() in (".yaml", ".yml"):
        return [company.ticker for company in load_universe(path).companies]
    if path.suffix.lower() in (".txt", ".csv"):
        cells = [
            c.strip(' "') for line in read_lines(path, options) for c in re.split("[,;\t]", line)
        ]
        if not _match(cells[:30]).keys() & {"ticker", "name"}:
            return list(filter(None, cells))
    records = read_small_file(path, options).records
    columns = _match(column for record in records[:1] for column in record)
    if not (column := columns.get("ticker") or columns.get("name")):
        raise InputError(f"{path}: a watchlist needs records with a column called ticker.")
    return [record[column] for record in records if record.get(column)]


class _Shipped:
    """Looks up a user's companies in the shipped universe."""

    def __init__(self, universe: Universe) -> None:
        self._tickers = Tickers(universe)
        self._listed = {
            c.ticker: (c, sector) for sector in universe.sectors for c in sector.companies
        }

    def find(self, company: Company) -> tuple[Company, Sector] | None:
        """Returns the shipped company with this ticker, and its sector, if a name agrees too.

        BA is Boeing in New York, but BAE Systems in London.
        """
        found = self._listed.get(self._tickers.company(company.ticker) or "")
        return found if found and _first_words(company) & _first_words(found[0]) else None

    def extended(self, company: Company) -> Company:
        """Adds the shipped company's names, tickers, industry and exposures to the user's."""
        if not (found := self.find(company)):
            return company
        known = found[0]
        tickers = {*company.other_tickers, *known.other_tickers, known.ticker} - {company.ticker}
        aliases = dict.fromkeys([*company.aliases, *known.names])
        is_listed = (company.industry or "").lower() in load_industries()
        added = {
            "aliases": tuple(aliases),
            "other_tickers": tuple(sorted(tickers)),
            "industry": company.industry if is_listed else known.industry,
            "exposures": known.exposures | company.exposures,
        }
        return company.model_copy(update=added)


def _first_words(company: Company) -> set[str]:
    return {word for name in company.names for word in words_of(short_name(name).lower())[:1]}


def _from_table(path: Path, shipped: Universe) -> Universe:
    known, by_name = _Shipped(shipped), {normalize(each.name): each for each in shipped.sectors}
    sectors: dict[str, tuple[Sector, dict[str, Company]]] = {}
    for number, cells in enumerate(_records(path), 1):
        named = cells.pop("sector", "")
        aliases = re.split(r"\s*[;|]\s*|,\s*(?!\s*(?i:inc|ltd)\b)", cells.pop("aliases", ""))
        try:
            company = Company.model_validate(cells | {"aliases": list(filter(None, aliases))})
        except ValidationError as error:
            (problem, *_) = error.errors()
            place = "".join(f", {part}" for part in problem["loc"])
            message = problem["msg"].removeprefix("Value error, ")
            raise InputError(f"{path}: record {number}{place}: {message}.") from None
        if not named and (found := known.find(company)):
            named = found[1].name
        key = normalize(named) or named or normalize(_NO_SECTOR)
        key = _SECTORS.get(key, key)
        _, companies = sectors.setdefault(
            key, (by_name.get(key) or Sector(name=named or _NO_SECTOR), {})
        )
        if companies.setdefault(company.ticker, company) != company:
            raise InputError(f"{path}: {company.ticker} is listed more than once.")
    listed = [s.model_copy(update={"companies": tuple(c.values())}) for s, c in sectors.values()]
    try:
        return Universe(sectors=listed)
    except ValidationError as error:
        message = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise InputError(f"{path}: {message}.") from None


def _records(path: Path) -> list[dict[str, str]]:
    """Returns each record's non-empty cells, under the names in `_COLUMNS`."""
    records = read_small_file(path, ReadOptions("universe", _COLUMNS)).records
    header = list(dict.fromkeys(column for record in records for column in record))
    columns = _match(header)
    if missing := [name for name in ("ticker", "name") if name not in columns]:
        found = f"among {', '.join(header[:30])}" if header else "and no records"
        raise InputError(
            f"{path}: a universe needs a column called {missing[0]}, but has none {found}."
        )
    return [
        {
            name: unicodedata.normalize("NFC", row[own])
            for name, own in columns.items()
            if row.get(own)
        }
        for row in records
    ]


def _match(header: Iterable[str]) -> Mapping[str, str]:
    columns = list(header)
    found = {name: matching(columns, aliases) for name, aliases in _COLUMNS.items()}
    return {name: own[0] for name, own in found.items() if own}
