"""Finds a command's input files, leaving out those that a lake itself wrote."""

from collections.abc import Iterable

from upath import UPath

from moodlake_lakehouse.ingest.bronze.discovery import SourceFile, discover
from moodlake_lakehouse.registry.sources import KINDS
from moodlake_lakehouse.registry.tables import all_tables


def find_files(
    patterns: Iterable[str], if_present: Iterable[str] = ()
) -> tuple[list[SourceFile], list[UPath]]:
    """Returns the readable files and tables in path order, and the files of other kinds."""
    lake_folders = {table.name for table in all_tables()} | {f"pulled.{kind}" for kind in KINDS}
    return discover(patterns, if_present, lake_folders)
