"""Writes the reference pages from the declarations. Run by `make docs`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from moodlake_jobs.pipeline.stage import run_order
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.lifetimes import CAN_HOLD_A_SECRET, can_be_stored, is_remembered
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.markets.news.tables import GO_EMOTIONS
from moodlake_lakehouse.registry import all_sources, all_tables
from moodlake_lakehouse.settings_section import Section
from moodlake_lakehouse.storage.contract import Column, Table

DOCS = Path(__file__).parents[1] / "docs"
_GENERATED = "<!-- Written by `make docs` from the declarations in the code. -->"


def files() -> dict[Path, str]:
    """Returns the text of each page, by its path."""
    return {
        DOCS / "tables.md": _page(_tables()),
        DOCS / "settings.md": _page(_settings()),
        DOCS / "sources.md": _page(_sources()),
    }


def _page(blocks: Iterable[str]) -> str:
    return "\n\n".join([_GENERATED, *blocks]) + "\n"


def _grid(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _tables() -> Iterator[str]:
    yield "# Tables"
    yield (
        "Each is a Delta table at `<lake>/<layer>/<table>`, with timestamps in UTC. "
        f"`<emotion>` stands for a column for each of {_code(GO_EMOTIONS)}."
    )
    yield _grid(
        ("Stage", "Step", "Reads", "Writes"),
        (
            (
                f"`{stage.name}`",
                stage.step,
                _code(table.name for table in stage.inputs) or f"`--{stage.source}` files",
                _code(table.name for table in stage.writes),
            )
            for stage in run_order(STAGES)
        ),
    )
    shapes: dict[tuple[Column, ...], list[Table]] = {}
    for table in all_tables():
        shapes.setdefault(table.columns, []).append(table)
    for columns, tables in shapes.items():
        first = tables[0]
        yield f"## {', '.join(table.name for table in tables)}"
        yield f"{first.comment}." + (f" Key: {_code(first.key)}." if first.key else "")
        has_emotions = set(GO_EMOTIONS) <= set(first.column_names)
        rows = (_column_row(column, has_emotions) for column in columns)
        yield _grid(("Column", "Type", "Meaning"), dict.fromkeys(rows))


def _column_row(column: Column, has_emotions: bool) -> tuple[str, str, str]:
    name, comment = column.name, column.comment
    stem = name.removesuffix("_smooth")
    if has_emotions and stem in GO_EMOTIONS:
        name, comment = name.replace(stem, "<emotion>"), comment.replace(stem, "emotion")
    return f"`{name}`", f"`{column.type}`", comment


def _sources() -> Iterator[str]:
    yield "# Sources"
    yield (
        "A column's [values decide](your-data.md#columns) which fields it can be. Among the "
        "columns that fit a field, one of its names is best, whatever the case, spaces and "
        "punctuation; then a name that has one of its words, in which `*` stands for any letters."
    )
    for source in all_sources():
        needs = "; ".join(" or ".join(f"`{n}`" for n in group) for group in source.schema.required)
        yield f"## {source.name}"
        yield (
            f"`--{source.name} PATH` fills `{source.table.name}`, whose key is "
            f"{_code(source.table.key)}. A file needs {needs}."
        )
        yield _grid(
            ("Field", "Type", "Names", "Words"),
            (
                (f"`{name}`", field.type, ", ".join(field.aliases), _code(field.hints.split()))
                for name, field in source.schema.fields.items()
            ),
        )
        for kind, empty in (("faulty", False), ("empty", True)):
            reasons = (rule.reason for rule in source.rules if rule.empty == empty)
            yield f"Quarantined as {kind}: {_code(reasons)}."


def _settings() -> Iterator[str]:
    yield "# Settings"
    yield (
        "`moodlake init` writes these to a YAML file for `--config`; `--set KEY=VALUE` overrides "
        "one, and takes lists as `[a, b]`. Paths in the file are relative to the file. "
        "An unknown key or a bad value stops the run before it starts. "
        "The lake [keeps](commands.md#what-a-lake-remembers) a setting always, only if it is "
        "saved with `--save-settings`, or never."
    )
    yield (
        "A model's name on the Hugging Face hub may end in `@revision`, to fix the version that "
        "is used."
    )
    yield _grid(("Key", "Default", "Kept", "Meaning"), _setting_rows(Config(), ""))


def _setting_rows(section: Section, prefix: str) -> Iterator[tuple[str, ...]]:
    defaults = section.model_dump(mode="json")
    for name, field in type(section).model_fields.items():
        if isinstance(value := getattr(section, name), Section):
            yield from _setting_rows(value, f"{prefix}{name}.")
        else:
            key, default = prefix + name, json.dumps(defaults[name])
            yield f"`{key}`", f"`{default}`", _when_kept(key), str(field.description)


def _when_kept(key: str) -> str:
    if not can_be_stored(key):
        return "never"
    when = "always" if is_remembered(key) else "if saved"
    return f"{when}, unless secret" if key in CAN_HOLD_A_SECRET else when


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8")
