"""Reads labelled news: a text column, and a column of labels or entities."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions, normalize
from moodlake_lakehouse.formats.small_files import read_small_file

_TEXT = ("text", "title", "headline", "sentence")
ENTITIES = ("entities", "decisions", "companies")
_DECISION = re.compile(r"""[{,] ?['"](.+?)['"]: ?['"](positive|negative|neutral)['"]""")


@dataclass(frozen=True)
class NewsLabels:
    path: Path
    column: str  # the label column that was found
    texts: list[str]
    cells: list[str]

    def record_error(self, position: int, problem: str) -> InputError:
        return InputError(f"{self.path}: record {position + 1} {problem}.")

    def entities(self) -> list[dict[str, str]]:
        """Returns each text's entity names, mapped to their sentiment or to ""."""
        return [self._entities(position, cell) for position, cell in enumerate(self.cells)]

    def _entities(self, position: int, cell: str) -> dict[str, str]:
        if not cell.startswith(("[", "{")):
            return dict.fromkeys(filter(None, map(str.strip, re.split(r"[;|,]", cell))), "")
        # SEntFiN leaves the apostrophes in its names unescaped.
        if pairs := _DECISION.findall(cell) if cell.startswith("{") else None:
            return dict(pairs)
        try:
            parsed = ast.literal_eval(cell)
            if isinstance(parsed, dict):
                return {str(name): str(sentiment) for name, sentiment in parsed.items()}
            entries = (entry if isinstance(entry, dict) else {"name": entry} for entry in parsed)
            return {str(entry["name"]): str(entry.get("sentiment", "")) for entry in entries}
        except (SyntaxError, ValueError, TypeError, KeyError, RecursionError):
            raise self.record_error(position, "does not list entities, each with a name") from None


def read_news_labels(path: Path, config: Config, label_columns: tuple[str, ...]) -> NewsLabels:
    aliases, encoding = {"text": _TEXT, "labels": label_columns}, config.sources.news.encoding
    records = read_small_file(path, ReadOptions("news", aliases, encoding=encoding))
    all_columns = list(dict.fromkeys(column for record in records for column in record))
    columns = {normalize(column): column for column in reversed(all_columns)}

    def cells(names: tuple[str, ...]) -> tuple[str, list[str]]:
        if not (name := next(filter(columns.__contains__, names), None)):
            found = f"among {', '.join(all_columns[:30])}" if all_columns else "and no records"
            raise InputError(f"{path}: it has no column called {' or '.join(names)} {found}.")
        return name, [record.get(columns[name], "") for record in records]

    (_, texts), (column, labels) = cells(_TEXT), cells(label_columns)
    labelled = NewsLabels(path, column, texts, labels)
    if not all(texts):
        raise labelled.record_error(texts.index(""), "has no text")
    return labelled
