"""The issues, countries and commodities that supply-chain events are made of."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, model_validator

from moodlake_lakehouse.markets.reference_files import Entry, Phrases, read_reference


class _WithShorthand(Entry):
    @model_validator(mode="before")
    @classmethod
    def _expand_shorthand(cls, given: Any) -> Any:
        """Reads `strike: [walkout]` as the entry's first field alone."""
        return {next(iter(cls.model_fields)): given} if isinstance(given, list | str) else given


class Issue(_WithShorthand):
    keywords: Phrases = ()
    with_commodity: Phrases = ()


class Country(_WithShorthand):
    names: Phrases = ()
    code: str | None = None


class Commodity(_WithShorthand):
    keywords: Phrases = ()
    sectors: Phrases = ()
    exporters: Phrases = ()


@dataclass(frozen=True)
class Gazetteer:
    issues: dict[str, Issue]
    countries: dict[str, Country]
    commodities: dict[str, Commodity]

    def country_spellings(self) -> dict[str, str]:
        """Maps each lower-case name and code to its country."""
        return {
            spelling.lower(): name
            for name, country in self.countries.items()
            for spelling in (*country.names, country.code or name, name)
        }

    def commodity_spellings(self) -> dict[str, str]:
        """Maps each lower-case name and keyword to its commodity."""
        return {
            spelling.lower(): name
            for name, commodity in self.commodities.items()
            for spelling in (*commodity.keywords, name)
        }


def load_gazetteer(
    issues: Path | None = None, countries: Path | None = None, commodities: Path | None = None
) -> Gazetteer:
    """Loads the shipped lists plus the user's, whose entries replace those of the same name."""

    def merged(name: str, path: Path | None, schema: TypeAdapter[dict[str, Any]]) -> dict[str, Any]:
        custom = read_reference(name, path, schema) if path else {}
        return read_reference(name, None, schema) | custom

    return Gazetteer(
        merged("issues", issues, TypeAdapter(dict[str, Issue])),
        merged("countries", countries, TypeAdapter(dict[str, Country])),
        merged("commodities", commodities, TypeAdapter(dict[str, Commodity])),
    )
