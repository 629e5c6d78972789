"""The base class of the extractors, and the language detection that decides what they read."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from moodlake_ml.models.annotator import Annotation

UNDETERMINED = "und"  # too short to tell from English
# A short text fits many languages. One is ruled out only if another is this many times likelier.
MIN_ODDS = 30
MAX_CHARACTERS = 2000

_HEADINGS = re.compile(r"^(Liked|Disliked): ", re.MULTILINE)
# Common in English, and in no other language.
_ENGLISH = frozenset(
    """the and with this that were very they there have had not you would but our from it's it for
    which when what really are just""".split()
)
MIN_ENGLISH_WORDS, MIN_ENGLISH_SHARE = 3, 0.12


class Review(NamedTuple):
    text: str
    language: str


class Identified(NamedTuple):
    language: str
    readable: bool


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def identify(text: str, readable: Collection[str] | None) -> Identified:
    """Returns the text's language, and whether it may be one of `readable`.

    `readable` holds ISO 639-1 codes. None means every language.
    """
    ranked = _identifier().rank(_HEADINGS.sub("", text[:MAX_CHARACTERS]).lower())
    best, highest = ranked[0]
    plausible = {language for language, probability in ranked if probability * MIN_ODDS >= highest}
    if best == "zxx":  # figures and symbols, which belong to no language
        return Identified(UNDETERMINED, True)
    language = UNDETERMINED if best != "en" and "en" in plausible else best
    return Identified(language, readable is None or not plausible.isdisjoint(readable))


def identify_quickly(text: str, readable: Collection[str] | None) -> Identified:
    """Like `identify`, but a text with many common English words is English with no more test."""
    words = text[:MAX_CHARACTERS].lower().split()
    common = [word for word in words if word in _ENGLISH]
    if len(set(common)) >= MIN_ENGLISH_WORDS and len(common) >= MIN_ENGLISH_SHARE * len(words):
        return Identified("en", readable is None or "en" in readable)
    return identify(text, readable)


def unsupported_languages_warning(counts: Mapping[str, int]) -> str:
    """Returns the warning about unscored reviews, given their number in each language."""
    most_common = sorted(counts, key=lambda language: (-counts[language], language))[:6]
    listed = ", ".join(f"{language} {counts[language]:,}" for language in most_common)
    return (
        f"reviews in languages that the model cannot read have no scores: {sum(counts.values()):,} "
        f"({listed}). An LLM reads more, and aspects.languages=all makes any model try."
    )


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
