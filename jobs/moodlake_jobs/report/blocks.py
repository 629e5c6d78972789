"""What a report is made of. Every string in a block is plain text: the page escapes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias


@dataclass(frozen=True)
class Chart:
    """A Plotly figure. A trace with no x takes `x`, so that dates are stored once."""

    data: Sequence[Mapping[str, Any]]
    layout: Mapping[str, Any]
    x: Sequence[Any] | None = None


@dataclass(frozen=True)
class Grid:
    """A cell is text, or a number with its format, as (0.5, "+.2f")."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Any]]


@dataclass(frozen=True)
class Tiles:
    figures: Mapping[str, str]  # by caption


@dataclass(frozen=True)
class Choice:
    """Shows one view at a time. In a page that grows too large, the last views are left out."""

    label: str
    views: Mapping[str, Sequence["Block"]]
    out_of: int = 0  # how many the lake has, if that is more
    slider: bool = False  # runs through the views in the order of their names


@dataclass(frozen=True)
class WhatIf:
    names: Sequence[str]  # the drivers, then the target
    weights: Sequence[Sequence[float]]  # sources by targets
    starts: Mapping[str, Sequence[float]]


Block: TypeAlias = str | Chart | Grid | Tiles | Choice | WhatIf


@dataclass(frozen=True)
class Panel:
    title: str
    how_to_read: str
    blocks: Sequence[Block]
    finding: str = ""  # leads the report
    warning: bool = False
    half: bool = False  # of a wide screen
