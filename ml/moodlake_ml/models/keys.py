"""The keys under which scores and fits are stored. No name in the code is part of one."""

import hashlib
from collections.abc import Mapping
from typing import Any, Protocol, runtime_checkable


@runtime_checkable
class Keyed(Protocol):
    def key_values(self) -> tuple[str, Mapping[str, Any]]:
        """Returns a tag, and the labelled values that decide a result.

        Lakes store hashes of these. Changing a tag or a label discards the users' paid scores.
        """


def stable_key(value: Any, length: int = 16) -> str:
    """Returns a hash of plain values, of lists, tuples and dicts of them, and of Keyed objects."""
    return hashlib.sha256(_as_text(value).encode()).hexdigest()[:length]


def _as_text(value: Any) -> str:
    match value:
        case None | str() | int() | float():
            return repr(value)
        case list():
            return f"[{', '.join(map(_as_text, value))}]"
        case tuple([only]):
            return f"({_as_text(only)},)"
        case tuple():
            return f"({', '.join(map(_as_text, value))})"
        case dict():
            items = (f"{_as_text(key)}: {_as_text(each)}" for key, each in value.items())
            return "{" + ", ".join(items) + "}"
        case Keyed():
            tag, values = value.key_values()
            labelled = (f"{label}={_as_text(each)}" for label, each in values.items())
            return f"{tag}({', '.join(labelled)})"
    raise TypeError(f"{type(value).__name__} does not declare the values of its key.")
