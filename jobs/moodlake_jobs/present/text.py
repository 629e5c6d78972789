"""Renders blocks as terminal text or as Markdown. Both leave out the drawings."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from tabulate import tabulate

from moodlake_jobs.present.blocks import (
    Block,
    Choice,
    Grid,
    Heading,
    Items,
    Terms,
    Tiles,
    cell_text,
)
from moodlake_jobs.present.wording import clipped, printable

WIDTH = 100
NO_BREAK = "\N{NO-BREAK SPACE}"  # a space at which a line is not wrapped

_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|:(?=//)|(?<=www)\.")  # with what starts a bare link
_LIST_MARKER = re.compile(r"^(\d*)([-+.)])(?!\d)")


def as_terminal(*parts: Iterable[Block]) -> str:
    """Returns plain text, with a blank line between the parts and above each heading."""
    paragraphs: list[list[str]] = []
    for part in parts:
        for position, block in enumerate(_simplified(part)):
            if position == 0 or isinstance(block, Heading):
                paragraphs.append([])
            paragraphs[-1].append(_terminal_block(block))
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


def as_markdown(*parts: Iterable[Block]) -> str:
    return "\n\n".join(_markdown_block(block) for part in parts for block in _simplified(part))


def _simplified(blocks: Iterable[Block]) -> Iterator[str | Heading | Items | Grid]:
    """Yields the blocks as the four kinds that text has. A choice gives its default view."""
    for block in blocks:
        match block:
            case "" | Items([]):
                continue
            case str() | Heading() | Items() | Grid():
                yield block
            case Tiles(figures=texts) | Terms(meanings=texts) if texts:
                yield Items([f"{name}: {text}" for name, text in texts.items()])
            case Choice() if block.views:
                name, view = next(iter(block.views.items()))
                yield Heading(f"{block.label}: {block.titles.get(name, name)}")
                yield from _simplified(view)


def _terminal_block(block: str | Heading | Items | Grid) -> str:
    match block:
        case Heading(text):
            return printable(text)
        case Items():
            return "\n".join("  " * depth + printable(line) for depth, line in _nested(block, 1))
        case Grid():
            cells = [[clipped(cell_text(c), block.cell_width) for c in row] for row in block.rows]
            return _table(block, list(map(printable, block.headers)), cells, "simple")
    text = textwrap.fill(printable(block), WIDTH, break_long_words=False, break_on_hyphens=False)
    return text.replace(NO_BREAK, " ")


def _markdown_block(block: str | Heading | Items | Grid) -> str:
    match block:
        case Heading(text):
            return f"### {_escaped(text)}"
        case Items():
            lines = _nested(block, 0)
            return "\n".join(f"{'  ' * depth}- {_escaped(line)}" for depth, line in lines)
        case Grid():
            cells = [[_escaped(cell_text(cell)) for cell in row] for row in block.rows]
            return _table(block, list(map(_escaped, block.headers)), cells, "pipe")
    return _escaped(block)


def _nested(items: Items, depth: int) -> Iterator[tuple[int, str]]:
    for line in items.lines:
        if isinstance(line, Items):
            yield from _nested(line, depth + 1)
        else:
            yield depth, line


def _table(grid: Grid, headers: list[str], cells: list[list[str]], style: str) -> str:
    sides = ["right" if grid.is_numeric(n) else "left" for n in range(len(headers))]
    return tabulate(cells, headers, style, disable_numparse=True, colalign=sides if cells else None)


def _escaped(text: str) -> str:
    """Returns Markdown that shows the text as it is."""
    inline = _MARKUP.sub(r"\\\g<0>", printable(text).strip())
    return _LIST_MARKER.sub(r"\1\\\2", inline)
