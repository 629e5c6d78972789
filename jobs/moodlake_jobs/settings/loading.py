"""Builds the config from a YAML file and --set, and writes the commented template."""

import difflib
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.settings_section import Section
from moodlake_ml.aspects.concepts import SHIPPED


def load_config(
    path: Path | None, assignments: Sequence[str] = (), given: Mapping[str, Any] | None = None
) -> Config:
    """The file, then each KEY=VALUE, then `given`. Every problem is reported at once."""
    document = _read(path) if path else {}
    for key, value in (*map(_parse_assignment, assignments), *(given or {}).items()):
        _assign(document, key, value)
    try:
        return Config.model_validate(document)
    except ValidationError as error:
        problems = map(_explain, error.errors())
        raise InputError("\n  ".join(["The settings are not valid:", *problems])) from None


def template() -> str:
    heading = "# moodlake's settings, each at its default. Paths are relative to this file."
    return "\n".join([heading, *_template_lines(Config(), "")]) + "\n"


def _template_lines(section: Section, indent: str) -> Iterator[str]:
    defaults = section.model_dump(mode="json")
    for name, field in type(section).model_fields.items():
        if not indent:
            yield ""
        if isinstance(value := getattr(section, name), Section):
            yield f"{indent}{name}:"
            yield from _template_lines(value, indent + "  ")
        else:
            yield f"{indent}# {field.description}"
            yield f"{indent}{name}: {json.dumps(defaults[name])}"


def _read(path: Path) -> dict[str, Any]:
    try:
        document = yaml.safe_load(path.read_bytes()) or {}
    except (OSError, ValueError, yaml.YAMLError) as error:
        raise InputError(f"The config {path} cannot be read: {error}") from None
    if not isinstance(document, dict):
        raise InputError(f"The config {path} must be a mapping, as `moodlake init` writes.")
    _drop_empty(document)
    _anchor_paths(document, path.resolve().parent)
    return document


def _drop_empty(document: dict[str, Any]) -> None:
    """A key with nothing under it, as commenting out its lines leaves it, means the default."""
    for key, value in list(document.items()):
        if value is None:
            del document[key]
        elif isinstance(value, dict):
            _drop_empty(value)


def _anchor_paths(document: dict[str, Any], folder: Path) -> None:
    """A scheduler's working folder is arbitrary, so a file's paths are relative to the file."""

    def anchored(path: Any) -> Any:
        local = isinstance(path, str) and "://" not in path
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
    if aspects.get("concepts", SHIPPED[0]) not in SHIPPED:
        aspects["concepts"] = anchored(aspects["concepts"])


def _parse_assignment(assignment: str) -> tuple[str, Any]:
    """A value stays text until its setting's type is known, so a column may be called `no`."""
    key, equals, text = assignment.partition("=")
    if not equals:
        raise InputError(f"--set {assignment}: write it as KEY=VALUE.")
    if text != "null" and not text.startswith(("[", "{")):
        return key.strip(), text
    try:
        return key.strip(), yaml.safe_load(text)
    except yaml.YAMLError:
        raise InputError(f"--set {assignment}: the value is not a YAML list or mapping.") from None


def _assign(document: dict[str, Any], key: str, value: Any) -> None:
    *parents, name = key.split(".", 2 if key.startswith("spark.conf.") else -1)
    for parent in parents:
        if not isinstance(document.get(parent), dict):
            document[parent] = {}
        document = document[parent]
    document[name] = value


def _explain(problem: Any) -> str:
    *parents, name = map(str, problem["loc"])
    key = ".".join([*parents, name])
    if problem["type"] != "extra_forbidden":
        return f"{key}: {problem['msg'].removeprefix('Value error, ')}"
    known = list(type(Config().get(".".join(parents)) if parents else Config()).model_fields)
    close = difflib.get_close_matches(name, known, n=1)
    hint = f"Did you mean {close[0]}?" if close else f"Here there are {', '.join(known)}."
    return f"{key}: no such setting. {hint}"
