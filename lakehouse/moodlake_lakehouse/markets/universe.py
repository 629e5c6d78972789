"""The sectors and companies to track."""

from collections import Counter
from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any, Self

from dateutil.parser import parse
from pydantic import Field, StringConstraints, field_validator, model_validator

from moodlake_lakehouse.markets.exchanges import exchange_code, exchange_of_ticker
from moodlake_lakehouse.markets.reference_files import Entry, Phrases

Ticker = Annotated[str, StringConstraints(to_upper=True, strip_whitespace=True, min_length=1)]


class Company(Entry):
    ticker: Ticker
    name: str = Field(min_length=1)
    aliases: Phrases = ()
    former_names: Phrases = ()
    other_tickers: tuple[Ticker, ...] = ()  # former ones, and other share classes
    exchange: str | None = None  # whose sessions it has; by default, its ticker's suffix says
    first_day: date | None = Field(default=None, alias="from")
    last_day: date | None = Field(default=None, alias="until")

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
            # A part that is missing, or a day that may be the month, makes the two differ.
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
                named = entry.model_dump(include={"name", "ticker", "first_day", "last_day"})
                named["exchange"] = entry.calendar if isinstance(entry, Company) else None
                rows.append({"kind": kind, "entity": entity, "sector": sector.name, **named})
        return rows
