"""Reads the YAML files in `reference/`, or a user's own in their place."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter, ValidationError

from moodlake_lakehouse.errors import InputError

T = TypeVar("T")

SHIPPED = Path(__file__).with_name("reference")


def _as_list(given: object) -> object:
    """Reads a lone phrase as a list of one, and an empty value as an empty list."""
    if isinstance(given, str):
        return [given] if given else []
    return given


Phrases = Annotated[tuple[str, ...], BeforeValidator(_as_list)]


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
