"""What every aspect extractor does: it names each review's language, and scores those it reads."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from moodlake_ml.aspects.language import identify
from moodlake_ml.models.annotator import Annotation


class Review(NamedTuple):
    text: str
    language: str


class Extractor(ABC):
    """Scores run from -1 to 1, and a concept that is not mentioned has none."""

    def __init__(self, languages: Collection[str] | None) -> None:
        self._languages = languages  # None stands for all

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        found = [identify(text, self._languages) for text in texts]
        readable = [Review(t, f.language) for t, f in zip(texts, found, strict=True) if f.readable]
        scored = iter(self._score(readable) if readable else [])
        return [
            replace(next(scored) if each.readable else Annotation(), label=each.language)
            for each in found
        ]

    @abstractmethod
    def _score(self, reviews: Sequence[Review]) -> list[Annotation]: ...
