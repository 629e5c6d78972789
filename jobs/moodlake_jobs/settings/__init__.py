"""Every setting, with its default. `moodlake init` writes the descriptions as comments."""

from collections.abc import Collection, Mapping
from datetime import date
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, PrivateAttr

from moodlake_jobs.settings.engines import Ray, Spark
from moodlake_jobs.settings.forecast import Forecast, Pull
from moodlake_jobs.settings.news import CoMovement, Cooccurrence, Linking, Signals, SupplyChain
from moodlake_jobs.settings.reviews import Aspects, ChosenConcepts, Fcm, Llm, Themes, Trends
from moodlake_jobs.settings.sources import Sources
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.universe import Ticker
from moodlake_lakehouse.settings_section import Section, Share
from moodlake_ml.aspects.concepts import HOTELS


class Market(Section):
    calendar: str = "XNYS"
    """The exchange whose closes divide the news into sessions, by its ISO 10383 code."""
    benchmark: Ticker = "SPY"
    """The prices that stand for that exchange's market. Without them, the companies' mean does."""


class Models(Section):
    preset: Literal["compact", "paper"] = "compact"
    """The models used where none is named below. compact runs on any CPU; paper needs GPUs."""
    sentiment: str | None = None
    """Hub name or folder of a classifier with positive and negative labels."""
    emotions: str | None = None
    """Hub name or folder of a classifier with the 28 GoEmotions labels."""
    lexicon: Path | None = None
    """A file of words and their Plutchik emotions, such as NRC's, in place of the shipped one."""
    aspects: str | None = None
    """Hub name or folder of the compact extractor's sentence encoder, or the word multilingual."""
    llm: str | None = None
    """Hub name or folder of a chat model for reviews; with llm.url, its name at the endpoint."""
    student: str | None = None
    """A file made by moodlake distill."""
    time_llm: str = "openai-community/gpt2"
    """Hub name or folder of Time-LLM's frozen backbone, such as a GPT-2 or a Llama."""
    lag_llama: str = "time-series-foundation-models/Lag-Llama"
    """Hub name or folder with Lag-Llama's model.safetensors."""
    chronos2: str = "amazon/chronos-2"
    """Hub name or folder of Chronos-2."""
    fingpt: str = "FinGPT/fingpt-forecaster_dow30_llama2-7b_lora"
    """Hub name or folder of FinGPT's LoRA adapter; with forecast.fingpt.url, its name there."""
    fingpt_base: str = "meta-llama/Llama-2-7b-chat-hf"
    """Hub name or folder of the chat model under that adapter."""


class Annotate(Section):
    scope: Literal["tracked", "all"] = "tracked"
    """Articles for the neural models: tracked (they name more than a country) or all."""
    max_characters: int = Field(default=1000, ge=50)
    """How much of an article, from the start of its headline, is scored."""
    batch_size: int = Field(default=256, ge=1)
    """Texts handed to an actor at a time. Unless it is set, a fast student takes 20 times that."""
    chunk_size: int = Field(default=10_000, ge=1)
    """Texts scored between commits to ops.annotations; by default, 20 times that if fast."""


class Gates(Section):
    max_quarantined_share: Share = 0.25
    """Of a file's new rows, the most that may be faulty."""
    max_empty_share: Share = 0.9
    """Of a file's new rows, the most that may be blank, placeholders or stubs."""
    max_failed_share: Share = 0.02
    """Of the texts that a model is asked to score, the most that may fail."""
    earliest_date: date = date(1980, 1, 1)
    """Articles, prices and reviews dated before this, or after tomorrow, are quarantined."""


class Config(Section):
    universe: Path | None = None
    """A YAML file of sectors and companies, or a CSV of companies, in place of the shipped one."""
    synthetic: bool = False
    """Marks the run's data as made up."""
    sources: Sources = Sources()
    pull: Pull = Pull()
    market: Market = Market()
    linking: Linking = Linking()
    models: Models = Models()
    annotate: Annotate = Annotate()
    aspects: Aspects = Aspects()
    llm: Llm = Llm()
    gates: Gates = Gates()
    cooccurrence: Cooccurrence = Cooccurrence()
    co_movement: CoMovement = CoMovement()
    signals: Signals = Signals()
    supply_chain: SupplyChain = SupplyChain()
    forecast: Forecast = Forecast()
    trends: Trends = Trends()
    themes: Themes = Themes()
    fcm: Fcm = Fcm()
    spark: Spark = Spark()
    ray: Ray = Ray()

    # These come from the lake, and no user can set them.
    _chosen: ChosenConcepts = PrivateAttr(default_factory=ChosenConcepts)
    _revisions: Mapping[str, str] = PrivateAttr(default_factory=dict)
    _withheld: frozenset[str] = PrivateAttr(default=frozenset())

    @property
    def chosen(self) -> ChosenConcepts:
        """The sets that the lake has chosen, unless aspects.concepts overrules them."""
        return ChosenConcepts() if self.aspects.concepts else self._chosen

    @property
    def concepts(self) -> str:
        """The name of the main set of concepts, or the path of its file."""
        return self.aspects.concepts or self._chosen.main or HOTELS

    @property
    def revisions(self) -> Mapping[str, str]:
        """The hub revisions that the lake has recorded, by the model's name."""
        return self._revisions

    def with_revisions(self, revisions: Mapping[str, str]) -> Self:
        copy = self.model_copy()
        copy._revisions = dict(revisions)
        return copy

    def with_chosen(self, chosen: ChosenConcepts) -> Self:
        copy = self.model_copy()
        copy._chosen = chosen
        return copy

    def with_withheld(self, keys: Collection[str]) -> Self:
        """Marks the settings that the lake was set up with, but could not store."""
        copy = self.model_copy()
        copy._withheld = frozenset(keys)
        return copy

    def require(self, key: str) -> None:
        """Raises InputError if the lake relies on a value for this setting that is not given."""
        if missing := sorted(each for each in self._withheld if each.startswith(key)):
            raise InputError(
                f"This lake was set up with {missing[0]}, but did not store it, since it may hold "
                f"a secret. Give it again, or do without it: --set {key}=null"
            )

    def get(self, key: str) -> Any:
        """Returns the setting or section with this dotted key."""
        value: Any = self
        for name in key.split("."):
            value = getattr(value, name)
        return value
