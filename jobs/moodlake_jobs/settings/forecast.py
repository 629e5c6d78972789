"""Settings of the forecasts, and of the series that a run can pull."""

import re
from datetime import date
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from moodlake_jobs.settings.secrets import VariableName
from moodlake_lakehouse.markets.sectors import FEATURES
from moodlake_lakehouse.settings_section import Names, Section
from moodlake_ml.forecast.catalog import MODELS

T = TypeVar("T")

Several = Annotated[
    list[T],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    AfterValidator(lambda values: list(dict.fromkeys(values))),
]


def _model(name: str) -> str:
    """Returns a model's name however it is spelt: time_llm for Time-LLM."""
    for known in MODELS:
        if known.replace("_", "") == re.sub(r"[\W_]", "", name.lower()):
            return known
    raise ValueError(f"{name} is not one of {', '.join(MODELS)}")


def _symbol(name: str) -> str:
    if not re.fullmatch(r"[\w^][\w.=&-]{0,30}", name):
        raise ValueError(f"{name} is not a ticker or series id. Write several as [XLE, XLF]")
    return name.upper()


ModelName = Annotated[str, AfterValidator(_model)]
Symbol = Annotated[str, AfterValidator(_symbol)]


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
    """Where the scores are logged, such as sqlite:///mlflow.db or databricks."""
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
    """Sessions ahead, up to 15."""
    folds: int = Field(default=3, ge=1, le=20)
    """The most calendar periods, each with its own fits, that the tested sessions are cut into."""
    seeds: int = Field(default=3, ge=1, le=20)
    """Fits of each TCN and LSTM, whose forecasts are averaged."""
    max_epochs: int = Field(default=30, ge=1)
    """Training stops here, or sooner if it stops improving."""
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
    def _trained(cls, names: list[str]) -> list[str]:
        if wrong := [name for name in names if not (MODELS[name].seeded or name == "time_llm")]:
            raise ValueError(f"{wrong[0]} trains no neural network, so it cannot be data-parallel")
        return names


class Pull(Section):
    yahoo: Several[Symbol] = []
    """Tickers whose closes each run pulls from Yahoo Finance. SECTORS stands for the universe's."""
    fred: Several[Symbol] = []
    """Series that each run pulls from FRED, such as UNRATE."""
    since: date = date(2015, 1, 1)
    """The first date to pull."""
    fred_url: str = "https://api.stlouisfed.org/fred"
    """FRED's API, or a proxy of it."""
    fred_key_variable: VariableName = "FRED_API_KEY"
    """The environment variable that holds your FRED key."""
