"""`moodlake inspect`: how a run would read a file, found with the run's code and no Spark."""

from argparse import Namespace
from typing import Any

from moodlake_jobs.present.output import as_table, print_result, sections
from moodlake_jobs.present.wording import printable
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.discovery import SourceTable
from moodlake_lakehouse.ingest.preview import Limits, preview_file
from moodlake_lakehouse.registry import KINDS, find_files, get_source

CELL_WIDTH = 48


def main(arguments: Namespace) -> None:
    config = load_config(arguments.config, arguments.set)
    files, _ = find_files([arguments.file])
    if tables := [file.uri for file in files if isinstance(file, SourceTable)]:
        raise InputError(
            f"{tables[0]} is a table, and inspect reads only files. To see how it is read, "
            "load it into a spare lake with `moodlake run --until silver`."
        )
    if len(files) > 1:
        raise InputError(f"{arguments.file} holds {len(files):,} files. Name one of them.")
    kinds = [arguments.kind] if arguments.kind else KINDS
    candidates = [(get_source(kind), config.get(f"sources.{kind}")) for kind in kinds]
    gates = config.gates
    limits = Limits(gates.max_quarantined_share, gates.max_empty_share, gates.earliest_date)
    result = preview_file(files[0].path, candidates, limits)
    print_result(arguments, result, describe)
    if result["refused"]:
        raise InputError(f"A run would refuse this file: {result['refused']}")


def describe(result: dict[str, Any]) -> str:
    guessed = " (a guess; choose with --kind)" if result["kind_is_a_guess"] else ""
    judged = "all" if result["whole_file"] else "the first"
    conventions = [
        (name, _in_words(name, value), result["settings"].get(name, ""))
        for name, value in result["conventions"].items()
        if value or (name in result["settings"] and name not in result["columns"])
    ]
    rows = [[_shortened(cell) for cell in row.values()] for row in result["rows"]]
    return sections(
        f"{printable(result['file'])}\nKind: {result['kind']}{guessed}. "
        f"Judged from {judged} {result['records']:,} records.",
        as_table(["Field", "Column"], result["columns"].items()) if result["columns"] else "",
        printable(f"Columns not used for a field: {', '.join(result['ignored']) or 'none'}")
        + f"\nTo change one: --set {result['settings']['columns']}=COLUMN",
        as_table(["Convention", "Read as", "Setting"], conventions) if conventions else "",
        as_table(list(result["rows"][0]), rows) if rows else "",
        _quarantined(result),
        "\n".join(printable(f"Note: {note}") for note in result["notes"]),
    )


def _quarantined(result: dict[str, Any]) -> str:
    about = "About how many" if result["quarantined_is_an_estimate"] else "How many"
    first = result["first_quarantined"]
    rows = [(reason, count, first[reason]) for reason, count in result["quarantined"].items()]
    return as_table(["Would be quarantined as", about, "Such as record"], rows) if rows else ""


def _in_words(name: str, value: Any) -> str:
    if value is None:
        return "none" if name == "subject" else "does not matter here"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return " to ".join(map(str, value)) if isinstance(value, list) else str(value)


def _shortened(cell: Any) -> Any:
    too_long = isinstance(cell, str) and len(cell) > CELL_WIDTH
    return cell[: CELL_WIDTH - 1] + "…" if too_long else cell
