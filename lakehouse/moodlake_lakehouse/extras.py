"""Packages that only some settings need."""

from importlib.util import find_spec

from moodlake_lakehouse.errors import InputError


def require_extra(extra: str, module: str, needed_by: str) -> None:
    if find_spec(module) is None:
        raise InputError(f"{needed_by} needs another package: pip install '.[{extra}]'")
