"""Builds the forecasters' plan, and finds their pretrained weights, from the settings."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError, require_extra
from moodlake_lakehouse.markets.sectors import PAPER_FEATURES
from moodlake_ml.models.checkpoints import ModelError, locate, locate_language_model

if TYPE_CHECKING:
    from moodlake_ml.forecast.contract import Plan, Source


def _source(name: str, config: Config) -> "Source":
    from moodlake_ml.forecast.contract import Source

    models, fingpt = config.models, config.forecast.fingpt
    match name:
        case "time_llm":
            return Source((locate_language_model(models.time_llm, config.revisions),))
        case "lag_llama":
            return Source((locate(models.lag_llama, config.revisions, "model.safetensors"),))
        case "chronos2":
            require_extra("chronos", "chronos", name)
            return Source((locate(models.chronos2, config.revisions),))
        case "fingpt" if fingpt.url:
            limits = config.llm.model_dump(include={"concurrency", "timeout", "tries"})
            return Source(endpoint={"model": models.fingpt, **fingpt.model_dump(), **limits})
        case "fingpt":
            require_extra("fingpt", "peft", name)
            base = locate_language_model(models.fingpt_base, config.revisions)
            return Source((base, locate(models.fingpt, config.revisions, "adapter_config.json")))
    return Source()


def plan(config: Config, names: Iterable[str]) -> tuple["Plan", dict[str, str]]:
    """Returns the plan, and the reason that each unavailable model is missing."""
    from moodlake_ml.forecast.contract import Plan

    sources, missing = {}, {}
    for name in names:
        if name == "fingpt":
            config.require("forecast.fingpt.url")
        try:
            sources[name] = _source(name, config)
        except (ModelError, InputError) as error:
            missing[name] = str(error)
    settings = config.forecast.model_dump(include=set(Plan.__annotations__))
    return Plan(**settings, candidates=PAPER_FEATURES, sources=sources), missing


def experiment_sources(config: Config) -> object:
    if config.forecast.mlflow.uri:
        require_extra("mlflow", "mlflow", "forecast.mlflow.uri")
    return plan(config, config.forecast.models)[0].sources


def live_sources(config: Config) -> object:
    return plan(config, config.forecast.live.models)[0].sources
