"""Writes a file's records as numbered parts, which Spark reads side by side with no shuffle."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from upath import UPath

from moodlake_lakehouse.formats.layout import Contents, Layout
from moodlake_lakehouse.storage.paths import uri

PART_BYTES = 20 << 20


@dataclass(frozen=True)
class Part:
    """A staged file. If it is text, each record starts with its number from 1, and a delimiter."""

    uri: str
    records: int


@dataclass(frozen=True)
class Copy:
    """A file as it is staged."""

    layout: Layout
    parts: list[Part]  # in the file's order

    @property
    def records(self) -> int:
        return sum(part.records for part in self.parts)


def record_texts(contents: Contents) -> Iterator[str]:
    """Returns the text of each record. An empty line is none, and in JSON nor is a blank one."""
    blank = "\n" if contents.layout.format == "csv" else " \t\n\v\f\r"
    return (text for text in contents.parts if text.lstrip(blank))


def write_parts(texts: Iterator[str], delimiter: str, target: UPath) -> list[Part]:
    """Writes at least one part, each named after `target`."""
    parts: list[Part] = []
    size = PART_BYTES
    while size >= PART_BYTES:
        path, size, number = target.with_name(f"{target.name}-{len(parts)}"), 0, 0
        with path.open("wb") as out:
            for number, text in zip(count(1), texts):
                size += out.write(f"{number}{delimiter}{text}".encode())
                if size >= PART_BYTES:
                    break
        parts.append(Part(uri(path), number))
    return parts
