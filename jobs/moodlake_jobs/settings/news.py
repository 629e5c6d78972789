"""The settings of linking, the company graphs and the supply chain."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from moodlake_lakehouse.markets.universe import Ticker
from moodlake_lakehouse.settings_section import Section, Share


class Linking(Section):
    repeat_days: int = Field(default=3, ge=0, le=3650)
    """An article within this many days of a near-duplicate is a repeat, and is not counted."""


class Signals(Section):
    test: bool = True
    """Whether to test the companies' signals against their prices."""
    cost_bps: float = Field(default=10, ge=0, le=1000)
    """The cost of one trade, in hundredths of a percent."""
    vix: Ticker = "VIXCLS"
    """The series in silver.macro that risk forecasts are also tried with."""


class Cooccurrence(Section):
    horizon: Literal["week", "month", "quarter", "all"] = "month"
    """The period of each graph: week, month, quarter or all."""
    threshold: float = Field(default=0.75, ge=0, lt=1)
    """An edge is kept if its weight is above this share of its period's largest."""


class CoMovement(Section):
    pairs: list[tuple[Ticker, Ticker]] = []
    """Pairs to follow on every date, such as [[INTC, AAPL]]. By default, the kept edges."""
    move_pct: float = Field(default=2, ge=0, lt=100)
    """A day counts if either stock of a pair moves by more than this percentage."""

    @field_validator("pairs", mode="before")
    @classmethod
    def _check_pairs(cls, pairs: Any) -> Any:
        if not isinstance(pairs, list) or not all(isinstance(p, list | tuple) for p in pairs):
            raise ValueError("write a list of pairs, such as [[INTC, AAPL]]")
        if any(not isinstance(ticker, str) for pair in pairs for ticker in pair):
            raise ValueError("quote a ticker that YAML reads as something else, such as 'ON'")
        return pairs

    @field_validator("pairs")
    @classmethod
    def _distinct(cls, pairs: list[tuple[str, str]]) -> list[tuple[str, str]]:
        distinct: dict[frozenset[str], tuple[str, str]] = {}
        for first, second in pairs:
            if first == second:
                raise ValueError(f"{first} is paired with itself")
            distinct.setdefault(frozenset({first, second}), (first, second))
        return list(distinct.values())


class SupplyChain(Section):
    issues: Path | None = None
    """A YAML file of issues and their keywords, added to the shipped ones."""
    countries: Path | None = None
    """A YAML file of countries and their names, added to the shipped ones."""
    commodities: Path | None = None
    """A YAML file of commodities, their sectors and exporters, added to the shipped ones."""
    quiet_sessions: int = Field(default=5, ge=1)
    """A new event begins after more than this many sessions with no news of it."""
    min_articles: int = Field(default=1, ge=1)
    """The fewest articles that make an event."""
    min_share: Share = 0.01
    """The smallest share of a commodity's exports, in a trade file, that makes a supplier."""
    drop_pct: float = Field(default=2, ge=0, lt=100)
    """A drop is a fall of more than this percentage in one session."""
    max_horizon: int = Field(default=20, ge=1, le=10_000)
    """Sessions to wait for a drop. A longer wait is censored."""
    release_lags: dict[Ticker, Annotated[int, Field(ge=0, le=3650)]] = {}
    """For each series, the days from the end of a period to its release. Overrides the default."""
