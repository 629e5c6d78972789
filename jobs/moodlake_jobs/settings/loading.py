"""Builds the config from a YAML file and --set, and writes the commented template."""

import difflib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache, cached_property, reduce
from operator import getitem
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import ValidationError

from moodlake_jobs.settings import Config
from moodlake_jobs.settings.lifetimes import is_within
from moodlake_jobs.settings.reviews import ConceptRule
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.settings_section import Section
from moodlake_ml.aspects.concepts import SHIPPED


@dataclass(frozen=True)
class Given:
    """The settings that one command was given: a config file, and values that override it."""

    file: Path | None = None
    document: Mapping[str, Any] = field(default_factory=dict)  # the file's content
    values: Sequence[tuple[str, Any]] = ()  # each with its dotted key

    @classmethod
    def read(
        cls,
        file: Path | None,
        assignments: Sequence[str] = (),
        values: Mapping[str, Any] | None = None,
    ) -> Self:
        """Reads the file, then each KEY=VALUE, then `values`, which are by dotted key."""
        pairs = [*map(_parse_assignment, assignments), *(values or {}).items()]
        return cls(file.resolve(), _read(file), pairs) if file else cls(values=pairs)

    @cached_property
    def in_file(self) -> dict[str, Any]:
        """The values that the file gives, nulls included, by their setting's key."""
        found = {}
        for key in default_settings():
            with suppress(LookupError, TypeError):
                found[key] = reduce(getitem, key.split("."), self.document)
        return found

    def is_assigned(self, key: str) -> bool:
        """Whether one of `values` sets this setting, a part of it, or its whole section."""
        return any(is_within(key, each) or is_within(each, key) for each, _ in self.values)

    def config(self, remembered: Mapping[str, Any] | None = None) -> Config:
        """Returns these settings over the `remembered`. One InputError lists every invalid one."""
        of_file = deepcopy(dict(self.document))
        _drop_empty(of_file)
        if self.file:
            _anchor_paths(of_file, self.file.parent)
        document = _merged(_nested(remembered or {}), of_file)
        with_default = [key for key, value in default_settings().items() if value is not None]
        for key, value in self.values:
            parent, name = _parent_of(document, key)
            parent[name] = deepcopy(value)
            if value is None and any(is_within(each, key) for each in with_default):
                del parent[name]  # null asks for the built-in default
        try:
            return Config.model_validate(document)
        except ValidationError as error:
            problems = map(_explain, error.errors())
            raise InputError("\n  ".join(["The settings are not valid:", *problems])) from None


def load_config(
    path: Path | None, assignments: Sequence[str] = (), values: Mapping[str, Any] | None = None
) -> Config:
    """Returns the settings of a command that has no lake."""
    return Given.read(path, assignments, values).config()


def as_dotted(section: Section, only_explicit: bool = False) -> dict[str, Any]:
    """Returns the section's settings as JSON values, by dotted key."""
    settings: dict[str, Any] = {}
    for name, value in section.model_dump(mode="json", exclude_unset=only_explicit).items():
        if isinstance(inner := getattr(section, name), Section):
            settings |= {f"{name}.{k}": v for k, v in as_dotted(inner, only_explicit).items()}
        else:
            settings[name] = value
    return settings


@cache
def default_settings() -> Mapping[str, Any]:
    """Returns every setting's default, by its dotted key."""
    return as_dotted(Config())


def explicit_settings(config: Config) -> dict[str, Any]:
    """Returns the settings that the user gave, by dotted key, with their paths made absolute."""
    explicit = as_dotted(config, only_explicit=True)
    document = _nested(explicit)
    _anchor_paths(document, Path.cwd())
    return {key: reduce(getitem, key.split("."), document) for key in explicit}


def template() -> str:
    heading = "# moodlake's settings, each at its default. Paths are relative to this file."
    return "\n".join([heading, *_template_lines(Config(), "")]) + "\n"


def _template_lines(section: Section, indent: str) -> Iterator[str]:
    defaults = section.model_dump(mode="json")
    for name, declared in type(section).model_fields.items():
        if not indent:
            yield ""
        if isinstance(value := getattr(section, name), Section):
            yield f"{indent}{name}:"
            yield from _template_lines(value, indent + "  ")
        else:
            yield f"{indent}# {declared.description}"
            # A null would make a lake forget the value that it has, so that line is a comment.
            comment = "# " if defaults[name] is None else ""
            yield f"{indent}{comment}{name}: {json.dumps(defaults[name])}"


def _read(path: Path) -> dict[str, Any]:
    try:
        with path.open("rb") as file:  # YAML's errors then quote no line, which may hold a secret
            document = yaml.safe_load(file) or {}
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise InputError(f"The config {path} cannot be read: {error}") from None
    if not isinstance(document, dict):
        raise InputError(f"The config {path} must be a mapping, as `moodlake init` writes.")
    return document


def _drop_empty(document: dict[str, Any]) -> None:
    """Removes the keys that have no value, such as a section whose lines are commented out."""
    for key, value in list(document.items()):
        if value is None:
            del document[key]
        elif isinstance(value, dict) and key not in ("columns", "body"):  # there, null is a value
            _drop_empty(value)


def _anchor_paths(document: dict[str, Any], folder: Path) -> None:
    """Makes the document's relative paths absolute, taking them to be inside `folder`."""

    def anchored(path: Any) -> Any:
        local = isinstance(path, str) and "://" not in path and not path.startswith("table:")
        return str(folder / Path(path).expanduser()) if local else path

    def section(parent: Any, name: str) -> dict[str, Any]:
        return parent[name] if isinstance(parent.get(name), dict) else {}

    if "universe" in document:
        document["universe"] = anchored(document["universe"])
    sources, models = section(document, "sources"), section(document, "models")
    for source in (section(sources, name) for name in sources):
        paths = source.get("paths", [])
        source["paths"] = list(map(anchored, paths)) if isinstance(paths, list) else anchored(paths)
    for name, model in models.items():
        is_folder = name != "preset" and isinstance(model, str) and (folder / model).is_dir()
        if is_folder or name in ("student", "lexicon"):
            models[name] = anchored(model)
    supply_chain = section(document, "supply_chain")
    for name in supply_chain.keys() & {"issues", "countries", "commodities"}:
        supply_chain[name] = anchored(supply_chain[name])
    aspects = section(document, "aspects")
    rules = aspects["sets"] if isinstance(aspects.get("sets"), list) else []
    for each in (aspects, *(rule for rule in rules if isinstance(rule, dict))):
        if each.get("concepts") not in (None, *SHIPPED):
            each["concepts"] = anchored(each["concepts"])
    if sheets := aspects.get("corrections"):
        aspects["corrections"] = list(
            map(anchored, sheets if isinstance(sheets, list) else [sheets])
        )


def _parse_assignment(assignment: str) -> tuple[str, Any]:
    """Returns the key and value. A scalar stays text, so that a column may be called `no`."""
    key, equals, text = assignment.partition("=")
    if not equals:
        raise InputError(f"--set {assignment}: write it as KEY=VALUE.")
    if text != "null" and not text.startswith(("[", "{")):
        return key.strip(), text
    try:
        return key.strip(), yaml.safe_load(text)
    except yaml.YAMLError:
        raise InputError(f"--set {key}: the value is not a YAML list or mapping.") from None


def _parent_of(document: dict[str, Any], key: str) -> tuple[dict[str, Any], str]:
    """Returns the mapping that holds a dotted key, creating it if need be, and the name in it."""
    *parents, name = key.split(".", 2 if key.startswith("spark.conf.") else -1)
    for parent in parents:
        if not isinstance(document.get(parent), dict):
            document[parent] = {}
        document = document[parent]
    return document, name


def _nested(settings: Mapping[str, Any]) -> dict[str, Any]:
    document: dict[str, Any] = {}
    for key, value in settings.items():
        parent, name = _parent_of(document, key)
        parent[name] = deepcopy(value)
    return document


def _merged(under: Any, over: Any) -> Any:
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return under | {key: _merged(under.get(key), value) for key, value in over.items()}


def _explain(problem: Any) -> str:
    *parents, name = map(str, problem["loc"])
    key = ".".join([*parents, name])
    if problem["type"] != "extra_forbidden":
        return f"{key}: {problem['msg'].removeprefix('Value error, ')}"
    if key.startswith("aspects.sets."):
        known = list(ConceptRule.model_fields)
    else:
        known = list(type(Config().get(".".join(parents)) if parents else Config()).model_fields)
    close = difflib.get_close_matches(name, known, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"Here there are {', '.join(known)}."
    return f"{key}: no such setting. {hint}"
