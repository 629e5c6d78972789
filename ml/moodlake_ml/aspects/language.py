"""Names a review's language, and says whether a model can read it."""

import re
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NamedTuple

UNDETERMINED = "und"  # too short to tell from English
# A few words fit many languages. One of them is believed only when it is this much likelier.
ODDS = 30
CHARACTERS_READ = 2000

_HEADINGS = re.compile(r"^(Liked|Disliked): ", re.MULTILINE)


class Identified(NamedTuple):
    language: str
    readable: bool


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)


def identify(text: str, readable: Collection[str] | None) -> Identified:
    """`readable` holds ISO 639-1 codes, and None stands for every language."""
    ranked = _identifier().rank(_HEADINGS.sub("", text[:CHARACTERS_READ]).lower())
    best, highest = ranked[0]
    plausible = {language for language, chance in ranked if chance * ODDS >= highest}
    if best == "zxx":  # figures and symbols, which belong to no language
        return Identified(UNDETERMINED, True)
    language = UNDETERMINED if best != "en" and "en" in plausible else best
    return Identified(language, readable is None or not plausible.isdisjoint(readable))


def unsupported_languages_warning(counts: Mapping[str, int]) -> str:
    commonest = sorted(counts, key=lambda language: (-counts[language], language))[:6]
    listed = ", ".join(f"{language} {counts[language]:,}" for language in commonest)
    return (
        f"reviews in languages that the model cannot read have no scores: {sum(counts.values()):,} "
        f"({listed}). See the settings models.aspects=multilingual and aspects.languages."
    )
