"""The sectors and companies to track."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints, TypeAdapter, model_validator

from moodlake_lakehouse.markets.reference_files import Entry, Phrases, read_reference

Ticker = Annotated[str, StringConstraints(to_upper=True, strip_whitespace=True, min_length=1)]


class Company(Entry):
    ticker: Ticker
    name: str = Field(min_length=1)
    aliases: Phrases = ()
    former_names: Phrases = ()
    other_tickers: tuple[Ticker, ...] = ()  # former ones, and other share classes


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

    def rows(self) -> list[dict[str, Any]]:
        """Returns the rows of silver.universe."""
        rows = []
        for sector in self.sectors:
            members = [("company", company.ticker, company) for company in sector.companies]
            for kind, entity, entry in (("sector", sector.name, sector), *members):
                named = entry.model_dump(include={"name", "ticker"})
                rows.append({"kind": kind, "entity": entity, "sector": sector.name, **named})
        return rows


def load_universe(path: Path | None) -> Universe:
    return read_reference("universe", path, TypeAdapter(Universe))
