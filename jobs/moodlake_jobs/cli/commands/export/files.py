"""Serialises and writes an export."""

import io
import sys
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import Any

import networkx as nx

from moodlake_jobs.present.output import printable
from moodlake_lakehouse.errors import InputError


def attributes(row: Mapping[str, Any], *names: str) -> dict[str, Any]:
    """Returns the named cells as GEXF allows: no nulls, dates or control characters."""
    cells = {name: row[name] for name in names if row.get(name) is not None}
    return {k: printable(str(v)) if isinstance(v, str | date) else v for k, v in cells.items()}


def as_gexf(graph: nx.Graph) -> str:
    document = io.BytesIO()
    nx.write_gexf(graph, document)
    return document.getvalue().decode()


def write_output(text: str, out: Path | None) -> None:
    """Writes the text to `out`, or to standard output if there is none."""
    if out is None:
        sys.stdout.write(text)
        return
    try:
        out.write_text(text, encoding="utf-8")
    except OSError as error:
        raise InputError(f"{out} was not written: {error.strerror}.") from None
    print(f"Wrote {out}")
