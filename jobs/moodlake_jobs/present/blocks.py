"""A finding, and the blocks that it is made of. Their strings are plain text: renderers escape."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, NamedTuple, TypeAlias

from moodlake_jobs.present.wording import clipped, figure, from_to

MAX_ROWS = 2048  # in a table's CSV


@dataclass(frozen=True)
class Finding:
    """One thing that the lake shows. It is a panel of the report, and a part of `--verbose`."""

    title: str
    how_to_read: str
    # The panel's body. Pass a generator if it is costly, so that a run's summary never makes it.
    details: Iterable["Block"]
    lead: str = ""  # the answer with its caveat, for the top of the panel
    summary: Sequence["Block"] = ()  # what a run prints with --verbose
    warning: bool = False  # whether the lead is a warning, for the top of the page
    half: bool = False  # whether the panel takes half the width of a wide screen
    names: Mapping[str, str] = field(default_factory=dict)  # the lead's views, by Choice's key
    verdict: str = ""  # of a test, in a few plain words


@dataclass(frozen=True)
class Link:
    """Leads to a panel. A page leaves it out if it lacks that panel, or one of the views."""

    text: str
    panel: str  # a Finding's title
    views: Mapping[str, str] = field(default_factory=dict)  # by Choice's key


@dataclass(frozen=True)
class Card:
    """An answer that a section of the report opens on. A run prints the most important ones."""

    label: str  # such as "New" or "Rating"
    answer: str
    detail: str  # its figures, with their caveat
    link: Link
    chart: "Chart | None" = None
    texts: Sequence[str] = ()  # the reviews or headlines behind it
    tone: str = ""  # "good", "bad" or ""
    is_news: bool = False  # whether it tells of a change


@dataclass(frozen=True)
class Overview:
    headline: str = ""
    cards: Sequence[Card] = ()


@dataclass(frozen=True)
class Section:
    """One view of the report."""

    name: str
    overview: Overview = Overview()
    findings: Sequence[Finding] = ()
    studies: Sequence[Finding] = ()  # the papers' figures and the tests, behind their verdicts

    @property
    def has_content(self) -> bool:
        return bool(self.overview.cards or self.findings or self.studies)


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Items:
    """A list, in which an `Items` is a sublist. A terminal does not wrap its lines."""

    lines: Sequence["str | Items"]


@dataclass(frozen=True)
class Tiles:
    figures: Mapping[str, str]  # each figure's text, by its caption


@dataclass(frozen=True)
class Terms:
    """Explains those of the names that the glossary has."""

    names: Sequence[str]
    glossary: Mapping[str, str]

    @property
    def meanings(self) -> dict[str, str]:
        return {name: self.glossary[name] for name in self.names if name in self.glossary}


class Interval(NamedTuple):
    """A table's cell that is two columns in the CSV."""

    low: float | None
    high: float | None
    form: str

    @classmethod
    def of(cls, row: Mapping[str, Any], name: str, form: str) -> "Interval":
        return cls(row[f"{name}_low"], row[f"{name}_high"], form)


@dataclass(frozen=True)
class Opening:
    """A table's cell of text, which on a page opens to show some lines."""

    text: str
    lines: Sequence[str]

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Grid:
    """A table. A cell is text, an Opening, an Interval, or a number and format: (0.5, "+.2f")."""

    headers: Sequence[str]
    rows: Sequence[Sequence[Any]]  # the most important first
    name: str = ""  # for its CSV, if the finding has several tables
    shown: int = 100  # rows on a page. The others are only in the CSV
    out_of: int = 0  # how many rows the lake has, if that is more than `rows` holds
    cell_width: int = 300  # the most characters of a cell in a terminal

    def without(self, *headers: str) -> "Grid":
        kept = [n for n, header in enumerate(self.headers) if header not in headers]
        rows = [[row[n] for n in kept] for row in self.rows]
        return replace(self, headers=[self.headers[n] for n in kept], rows=rows)

    def cells(self, column: int) -> list[Any]:
        """Returns a column's cells, without the empty ones."""
        return [row[column] for row in self.rows if row[column] is not None]

    def is_numeric(self, column: int) -> bool:
        cells = self.cells(column)
        return bool(cells) and all(isinstance(cell, int | tuple) for cell in cells)


def cell_text(value: Any) -> str:
    match value:
        case Interval(low, high, form):
            return from_to(low, high, form)
        case (number, form):
            return figure(number, form)
        case int():
            return f"{value:,}"
    return "" if value is None else clipped(value, 1000)


@dataclass(frozen=True)
class Choice:
    """Shows one view at a time, under its name. Choices with the same `key` change together.

    The first view is the default. If the page is too large, the last views are dropped.
    """

    key: str  # in the page's URL
    label: str
    views: Mapping[str, Sequence["Block"]]
    out_of: int = 0  # how many the lake has, if that is more than `views` holds
    first: str = ""  # how the views were picked from those, such as "with the most news"
    titles: Mapping[str, str] = field(default_factory=dict)  # to show in place of some names
    follows: str = ""  # another's key. It shows that one's view, until it is chosen itself
    slider: bool = False  # adds a slider that steps through the names
    comparison: "Chart | None" = None  # lets two be chosen. A trace's `meta` names its view


# The blocks below are drawings, which only HTML shows.


@dataclass(frozen=True)
class Chart:
    """A Plotly figure. A trace with no x takes `x`, so that dates are stored once."""

    data: Sequence[Mapping[str, Any]]
    layout: Mapping[str, Any]
    x: Sequence[Any] | None = None
    note: str = ""  # what it leaves out or averages
    picks: str = ""  # a Choice's key. A click chooses a point's `customdata`, or its trace's `meta`


@dataclass(frozen=True)
class Trend:
    """A rating from 1 to 5 over time, beside a dashed line for comparison."""

    days: Sequence[date]  # from the earliest
    stars: Sequence[float]
    peers: Sequence[float | None]
    counts: Sequence[int]  # which set the dots' sizes
    note: str


class Share(NamedTuple):
    name: str
    own: float
    peers: float | None
    verdict: str  # "worse", "better" or ""


@dataclass(frozen=True)
class Standing:
    """A bar for each share, with a mark at the peers' share."""

    shares: Sequence[Share]
    scale: float  # the share of a full bar
    note: str


@dataclass(frozen=True)
class WhatIf:
    """A slider for each input of a network, and the outcome at which the network settles."""

    inputs: Sequence[str]
    outcome: str  # its caption
    weights: Sequence[Sequence[float]]  # sources by targets: the inputs, and then the outcome
    star_scale: tuple[float, float] | None = None  # if the outcome is stars: at 0, and per unit


@dataclass(frozen=True)
class Baseline:
    """In a Choice's view, the state that the finding's WhatIf starts from."""

    values: Sequence[float]


Drawing: TypeAlias = Chart | Trend | Standing | WhatIf | Baseline
Block: TypeAlias = str | Heading | Items | Tiles | Terms | Grid | Choice | Drawing
