"""Every setting, with its default. `moodlake init` writes the descriptions as comments."""

import codecs
from datetime import date
from pathlib import Path
from typing import Any, ClassVar, Literal
from zoneinfo import available_timezones

from pydantic import Field, field_validator

from moodlake_jobs.settings.engines import Ray, Spark
from moodlake_jobs.settings.forecast import Forecast, Pull
from moodlake_jobs.settings.news import CoMovement, Cooccurrence, Linking, SupplyChain
from moodlake_jobs.settings.reviews import Aspects, Fcm, Llm
from moodlake_jobs.settings.section import Names, Section, Share
from moodlake_lakehouse.sources import ALIASES


class Source(Section):
    kind: ClassVar[str]

    paths: Names = []
    """Files, folders or globs, in which {date} is a day of --interval. The flag replaces them."""
    encoding: str = "utf-8"
    """Of every text file that the run loads, such as cp1252 or utf-16."""
    columns: dict[str, str] = {}
    """Field: column, where the usual names miss or mislead."""

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, name: str) -> str:
        try:
            "".encode(name)
        except LookupError:
            raise ValueError(f"{name} is not an encoding") from None
        return codecs.lookup(name).name

    @property
    def codec(self) -> str:
        return "utf-8-sig" if self.encoding == "utf-8" else self.encoding

    @field_validator("columns")
    @classmethod
    def _known_fields(cls, columns: dict[str, str]) -> dict[str, str]:
        if unknown := columns.keys() - ALIASES[cls.kind].keys():
            raise ValueError(f"{min(unknown)} is not one of {', '.join(ALIASES[cls.kind])}")
        return columns


class DatedSource(Source):
    day_first: bool | None = None
    """Whether 03/04/2021 is 3 April, in a file whose other dates do not tell."""


class NumericSource(Source):
    decimal: Literal["point", "comma"] | None = None
    """point or comma, for a file whose numbers do not tell."""


class News(DatedSource):
    kind = "news"

    timezone: str | None = None
    """Of times that state no zone, such as UTC. By default, the exchange's."""

    @field_validator("timezone")
    @classmethod
    def _known_zone(cls, name: str | None) -> str | None:
        if name and name not in available_timezones():
            raise ValueError(f"{name} is not a time zone such as UTC or Europe/London")
        return name


class Prices(NumericSource, DatedSource):
    kind = "prices"


class Macro(Prices):
    kind = "macro"


class Trade(NumericSource):
    kind = "trade"


class Reviews(DatedSource):
    kind = "reviews"

    stars_scale: int | None = Field(default=None, ge=2)
    """The top rating, in every file. By default 5 or 10, judged file by file."""


class Sources(Section):
    news: News = News()
    prices: Prices = Prices()
    macro: Macro = Macro()
    trade: Trade = Trade()
    reviews: Reviews = Reviews()

    @property
    def have_paths(self) -> bool:
        return any(source.paths for _, source in self)


class Market(Section):
    calendar: str = "XNYS"
    """The exchange whose closes divide the news into sessions, by its ISO 10383 code."""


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
    """Hub name or folder of the sentence encoder that reads reviews, or the word multilingual."""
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
    """Texts handed to an actor at a time."""
    chunk_size: int = Field(default=10_000, ge=1)
    """Texts scored between commits to ops.annotations."""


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
    """A YAML file of sectors and companies, in place of the shipped one."""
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
    supply_chain: SupplyChain = SupplyChain()
    forecast: Forecast = Forecast()
    fcm: Fcm = Fcm()
    spark: Spark = Spark()
    ray: Ray = Ray()

    def get(self, key: str) -> Any:
        """The setting or section with this dotted key."""
        value: Any = self
        for name in key.split("."):
            value = getattr(value, name)
        return value
