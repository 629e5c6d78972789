"""The building blocks of a report. Their strings are plain text, which the page escapes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple, TypeAlias


@dataclass(frozen=True)
class Chart:
    """A Plotly figure. A trace with no x takes `x`, so that dates are stored once."""

    data: Sequence[Mapping[str, Any]]
    layout: Mapping[str, Any]
    x: Sequence[Any] | None = None


@dataclass(frozen=True)
class Grid:
    """A table. A cell is text, or a number with its format, such as (0.5, "+.2f")."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Any]]
    ends_in_quote: bool = False  # on a phone, that cell goes under the rest of its row


@dataclass(frozen=True)
class Tiles:
    figures: Mapping[str, str]  # each figure's text, by its caption


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Trend:
    """Mean stars by period, from the earliest, on the whole scale."""

    days: Sequence[date]
    stars: Sequence[float]
    peers: Sequence[float | None]
    reviews: Sequence[int]


class Share(NamedTuple):
    name: str
    own: float
    peers: float | None
    verdict: str  # worse, better or nothing


@dataclass(frozen=True)
class Standing:
    """A bar for each share, with a mark for the peers'."""

    shares: Sequence[Share]
    scale: float  # the share of a full bar


@dataclass(frozen=True)
class Choice:
    """A selector that shows one view at a time. If the page is too large, the last are dropped."""

    label: str
    views: Mapping[str, Sequence["Block"]]
    out_of: int = 0  # the number in the lake, if it is more than `views` holds
    slider: bool = False  # a slider over the sorted names, in place of a drop-down


@dataclass(frozen=True)
class WhatIf:
    names: Sequence[str]  # the drivers, then the target
    weights: Sequence[Sequence[float]]  # sources by targets
    starts: Mapping[str, Sequence[float]]
    star_scale: tuple[float, float] | None = None  # if the target is stars: at 0, and per unit


Block: TypeAlias = str | Heading | Chart | Trend | Standing | Grid | Tiles | Choice | WhatIf


@dataclass(frozen=True)
class Panel:
    title: str
    how_to_read: str
    blocks: Sequence[Block]
    finding: str = ""  # shown in the summary at the top
    warning: bool = False
    half: bool = False  # takes half the width of a wide screen
