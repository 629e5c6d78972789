"""The settings of prices, news, the company graphs, the supply chain and the forecasts."""

import re
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from moodlake_jobs.settings.lifetimes import VariableName
from moodlake_lakehouse.markets.sectors import FEATURES
from moodlake_lakehouse.markets.universe import Ticker
from moodlake_lakehouse.settings_section import Names, Section, Share
from moodlake_ml.forecast.catalog import MODELS

T = TypeVar("T")

Several = Annotated[
    list[T],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    AfterValidator(lambda values: list(dict.fromkeys(values))),
]


def _model_name(name: str) -> str:
    """Returns a model's name however it is spelt: time_llm for Time-LLM."""
    for known in MODELS:
        if known.replace("_", "") == re.sub(r"[\W_]", "", name.lower()):
            return known
    raise ValueError(f"{name} is not one of {', '.join(MODELS)}")


def _symbol(name: str) -> str:
    if not re.fullmatch(r"[\w^][\w.=&-]{0,30}", name):
        raise ValueError(f"{name} is not a ticker or series id. Write several as [XLE, XLF]")
    return name.upper()


ModelName = Annotated[str, AfterValidator(_model_name)]
Symbol = Annotated[str, AfterValidator(_symbol)]


class Pull(Section):
    yahoo: Several[Symbol] = []
    """Tickers whose closes each run pulls from Yahoo Finance. SECTORS means the sectors' funds."""
    fred: Several[Symbol] = []
    """Series that each run pulls from FRED, such as UNRATE."""
    since: date = date(2015, 1, 1)
    """The first date to pull."""
    fred_url: str = "https://api.stlouisfed.org/fred"
    """FRED's API, or a proxy of it."""
    fred_key_variable: VariableName = "FRED_API_KEY"
    """The environment variable that holds your FRED key."""

    @property
    def sources(self) -> list[str]:
        """The sources that have something to pull."""
        wanted = {"prices": self.yahoo, "macro": self.fred}
        return [source for source, symbols in wanted.items() if symbols]


class Market(Section):
    calendar: str = "XNYS"
    """The exchange whose closes divide the news into sessions, by its ISO 10383 code."""
    benchmark: Ticker = "SPY"
    """The ticker that stands for the market. If it has no prices, the companies' mean is used."""


class Linking(Section):
    repeat_days: int = Field(default=3, ge=0, le=3650)
    """An article within this many days of a near-duplicate is a repeat, and is not counted."""


class Signals(Section):
    test: bool = True
    """Whether to test the companies' signals against their prices."""
    cost_bps: float = Field(default=10, ge=0, le=1000)
    """The cost of one trade, in hundredths of a percent."""
    vix: Ticker = "VIXCLS"
    """The volatility index in silver.macro. Risk forecasts are also tested with it as an input."""


class Cooccurrence(Section):
    horizon: Literal["week", "month", "quarter", "all"] = "month"
    """The period of each graph: week, month, quarter or all."""
    threshold: float = Field(default=0.75, ge=0, lt=1)
    """An edge is kept if its weight is above this share of the largest weight in its period."""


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
    """A country is a supplier if a trade file gives it this share of a commodity's exports."""
    drop_pct: float = Field(default=2, ge=0, lt=100)
    """A drop is a fall of more than this percentage in one session."""
    max_horizon: int = Field(default=20, ge=1, le=10_000)
    """How many sessions after an event to look for a drop. Longer waits count as censored."""
    release_lags: dict[Ticker, Annotated[int, Field(ge=0, le=3650)]] = {}
    """By series, the days from the end of a period to its release, in place of the default lag."""


class Live(Section):
    models: Several[ModelName] = ["tcn"]
    """The models that forecast from the latest session, beside last_value. [] turns this off."""
    retrain_sessions: int = Field(default=21, ge=1)
    """A live model is trained again every this many sessions, and when its data is corrected."""


class FinGpt(Section):
    url: str | None = None
    """An OpenAI-compatible endpoint that serves FinGPT, under the name in models.fingpt."""
    key_variable: VariableName = "FINGPT_API_KEY"
    """The environment variable that holds the endpoint's key, if it needs one."""


class Mlflow(Section):
    uri: str | None = None
    """Where MLflow logs the scores, such as sqlite:///mlflow.db or databricks."""
    experiment: str = "moodlake"
    """The experiment's name; on Databricks, a workspace path."""


class Forecast(Section):
    models: Several[ModelName] = ["drift", "ridge", "tcn", "tcn_kbest", "finbert_lstm"]
    """Models to test against last_value. Slow ones: time_llm, lag_llama, chronos2 and fingpt."""
    protocols: Several[Literal["walk-forward", "paper"]] = ["walk-forward"]
    """walk-forward, paper or both. With [], the experiments' tables are left as they are."""
    sectors: Names = []
    """The sectors to forecast. By default, all."""
    features: Names = ["emotion_interaction"]
    """Columns of gold.sector_features that ridge, tcn and chronos2 get beside the price."""
    best_features: int = Field(default=5, ge=1, le=20)
    """How many of the 63 features SelectKBest keeps."""
    horizons: Several[Annotated[int, Field(ge=1, le=15)]] = Field(default=[1, 7], min_length=1)
    """How many sessions ahead to forecast, each up to 15."""
    folds: int = Field(default=3, ge=1, le=20)
    """The tested sessions are cut into at most this many calendar periods, each fitted anew."""
    seeds: int = Field(default=3, ge=1, le=20)
    """How many times each TCN and LSTM is fitted. The forecasts of the fits are averaged."""
    max_epochs: int = Field(default=30, ge=1)
    """The most epochs of training. It ends sooner if the model stops improving."""
    seed: int = Field(default=0, ge=0, lt=2**32)
    """The first seed. The same seed and data give the same forecasts."""
    data_parallel: Several[ModelName] = []
    """Models that the experiments train data-parallel on all workers, with checkpoints."""
    live: Live = Live()
    fingpt: FinGpt = FinGpt()
    mlflow: Mlflow = Mlflow()

    @field_validator("features")
    @classmethod
    def _known_features(cls, names: list[str]) -> list[str]:
        if unknown := set(names) - set(FEATURES):
            raise ValueError(f"{min(unknown)} is not a feature in gold.sector_features")
        return list(dict.fromkeys(names))

    @field_validator("data_parallel")
    @classmethod
    def _check_data_parallel(cls, names: list[str]) -> list[str]:
        if wrong := [name for name in names if not (MODELS[name].seeded or name == "time_llm")]:
            raise ValueError(f"{wrong[0]} trains no neural network, so it cannot be data-parallel")
        return names
