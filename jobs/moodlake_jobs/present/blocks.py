"""The building blocks of a report. Their strings are plain text, which the page escapes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple, TypeAlias

MAX_ROWS = 2048  # of a table's CSV


@dataclass(frozen=True)
class Chart:
    """A Plotly figure. A trace with no x takes `x`, so that dates are stored once."""

    data: Sequence[Mapping[str, Any]]
    layout: Mapping[str, Any]
    x: Sequence[Any] | None = None
    note: str = ""  # what it leaves out or averages
    picks: str = ""  # a Choice's key. A click chooses a point's `customdata`, or its trace's `meta`


class Interval(NamedTuple):
    """A table's cell that is two columns in the CSV."""

    low: float | None
    high: float | None
    form: str

    @classmethod
    def of(cls, row: Mapping[str, Any], name: str, form: str) -> "Interval":
        return cls(row[f"{name}_low"], row[f"{name}_high"], form)


@dataclass(frozen=True)
class Grid:
    """A table. A cell is text, an Interval, or a number with its format, such as (0.5, "+.2f")."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Any]]  # the most important first
    name: str = ""  # for its CSV, if the panel has several tables
    shown: int = 100  # the other rows are only in the CSV
    out_of: int = 0  # the number there are, if it is more than `rows` holds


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
    out_of: int  # the subject's periods with ratings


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
    """Shows one view at a time, under its name. The URL keeps the name, for all with this `key`.

    The first view is the default. If the page is too large, the last are dropped.
    """

    key: str
    label: str
    views: Mapping[str, Sequence["Block"]]
    out_of: int = 0  # the number in the lake, if it is more than `views` holds
    first: str = ""  # which those are, such as "with the most news"
    unnamed: str = ""  # what to call the view "", which stands for no choice
    slider: bool = False  # beside the drop-down, to step through the names
    comparison: Chart | None = None  # lets two be chosen. Each view has a trace, named in `meta`


@dataclass(frozen=True)
class Baseline:
    """The state that its panel's WhatIf starts from, while it is in the view shown."""

    values: Sequence[float]


@dataclass(frozen=True)
class WhatIf:
    names: Sequence[str]  # the drivers, then the target
    weights: Sequence[Sequence[float]]  # sources by targets
    star_scale: tuple[float, float] | None = None  # if the target is stars: at 0, and per unit


Block: TypeAlias = (
    str | Heading | Chart | Trend | Standing | Grid | Tiles | Choice | Baseline | WhatIf
)


@dataclass(frozen=True)
class Panel:
    title: str
    how_to_read: str
    blocks: Sequence[Block]
    finding: str = ""  # shown in the summary at the top, so it carries its own caveat
    warning: bool = False
    half: bool = False  # takes half the width of a wide screen
    terms: Sequence[str] = ()  # those that the glossary has are explained under the panel
