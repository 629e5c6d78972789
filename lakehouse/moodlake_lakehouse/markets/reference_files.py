"""Reads the YAML files in `reference/`, or a user's own, and makes the gazetteer from them."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from moodlake_lakehouse.errors import InputError

T = TypeVar("T")

SHIPPED = Path(__file__).with_name("reference")


def _as_list(given: object) -> object:
    """Reads a lone phrase as a list of one, and an empty value as an empty list."""
    if isinstance(given, str):
        return [given] if given else []
    return given


Phrases = Annotated[tuple[str, ...], BeforeValidator(_as_list)]
# By commodity or country, what a disruption there does to a business: from -1, ruin, to 1.
Exposures = dict[str, Annotated[float, Field(ge=-1, le=1)]]
_INDUSTRIES = TypeAdapter(dict[str, Exposures])


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


def read_reference(name: str, path: Path | None, schema: TypeAdapter[T]) -> T:
    """Reads and validates `path`, or the shipped file called `name` if there is no path."""
    path = (path or SHIPPED / f"{name}.yaml").expanduser()
    try:
        return schema.validate_python(_parse(path.read_bytes()))
    except ValidationError as error:
        problems = (f"  {'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:20])
        raise InputError("\n".join([f"The {name} file {path} is not valid:", *problems])) from None
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"The {name} file {path} cannot be read: {error}") from None


@lru_cache(maxsize=16)  # a run asks for each file dozens of times
def _parse(content: bytes) -> object:
    # BaseLoader leaves every value a string, so the tickers ON and 7203 stay tickers.
    return yaml.load(content, yaml.BaseLoader)


class _WithShorthand(Entry):
    @model_validator(mode="before")
    @classmethod
    def _expand_shorthand(cls, given: Any) -> Any:
        """Reads `strike: [walkout]` as the entry's first field alone."""
        return {next(iter(cls.model_fields)): given} if isinstance(given, list | str) else given


class Issue(_WithShorthand):
    keywords: Phrases = ()
    with_commodity: Phrases = ()
    with_place: Phrases = ()
    cuts_demand: bool = False  # as well as supply, so producers are not expected to gain


class Country(_WithShorthand):
    names: Phrases = ()
    code: str | None = None


class Commodity(_WithShorthand):
    keywords: Phrases = ()
    sectors: Phrases = ()
    exporters: Phrases = ()


@dataclass(frozen=True)
class Gazetteer:
    """The issues, countries and commodities that supply-chain events are made of."""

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
    """Loads the user's lists and then the shipped ones, less the entries of the same name."""

    def merged(name: str, path: Path | None, schema: TypeAdapter[dict[str, Any]]) -> dict[str, Any]:
        custom = read_reference(name, path, schema) if path else {}
        return custom | read_reference(name, None, schema) | custom

    return Gazetteer(
        merged("issues", issues, TypeAdapter(dict[str, Issue])),
        merged("countries", countries, TypeAdapter(dict[str, Country])),
        merged("commodities", commodities, TypeAdapter(dict[str, Commodity])),
    )


def load_industries() -> dict[str, dict[str, float]]:
    """Returns the exposures of each industry, and of each shipped sector, by lower-case name."""
    return read_reference("industries", None, _INDUSTRIES)
