"""The base class of aspect extractors: detects each review's language, then scores it."""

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
    """Scores reviews in supported languages from -1 to 1. An unmentioned concept gets no score."""

    _identify = staticmethod(identify)

    def __init__(self, languages: Collection[str] | None) -> None:
        self._languages = languages  # None means every language

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        found = [self._identify(text, self._languages) for text in texts]
        readable = [Review(t, f.language) for t, f in zip(texts, found, strict=True) if f.readable]
        scored = iter(self._score(readable) if readable else [])
        return [
            replace(next(scored) if each.readable else Annotation(), label=each.language)
            for each in found
        ]

    @abstractmethod
    def _score(self, reviews: Sequence[Review]) -> list[Annotation]: ...
