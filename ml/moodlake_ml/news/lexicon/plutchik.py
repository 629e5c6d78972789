"""Fin-Emotion's scoring: a text's Plutchik emotion, from a lexicon weighted by VADER's polarity."""

from collections import Counter
from collections.abc import Iterable, Mapping

from moodlake_ml.news.lexicon.word_lists import EMOTIONS

POSITIVE = frozenset({"trust", "surprise", "joy", "anticipation"})
MIXES = {
    frozenset({first, second}): name
    for first, partners in {
        "joy": {
            "trust": "love",
            "fear": "guilt",
            "surprise": "delight",
            "disgust": "morbidness",
            "anger": "pride",
            "anticipation": "optimism",
        },
        "fear": {
            "trust": "submission",
            "surprise": "awe",
            "sadness": "despair",
            "disgust": "shame",
            "anticipation": "anxiety",
        },
        "surprise": {"sadness": "disappointment", "disgust": "unbelief", "anger": "outrage"},
        "sadness": {"disgust": "remorse", "anger": "envy", "anticipation": "pessimism"},
        "disgust": {"anger": "contempt", "anticipation": "cynicism"},
        "anger": {"anticipation": "aggression", "trust": "dominance"},
        "anticipation": {"trust": "hope"},
    }.items()
    for second, name in partners.items()
}


def label(matched: Iterable[str], vader: Mapping[str, float]) -> str:
    """Returns a text's emotion. A match counts 1, or 1.5 if it agrees with VADER's polarity."""
    polarised = abs(vader["compound"]) >= 0.05 and vader["neu"] < 0.65
    counts = Counter(matched)
    scores = {
        emotion: counts[emotion]
        * (1.5 if polarised and (emotion in POSITIVE) == (vader["compound"] > 0) else 1)
        for emotion in EMOTIONS
    }
    return name_emotion(scores)


def name_emotion(scores: Mapping[str, float]) -> str:
    """Returns the top emotion, or the mix of the top two if they are close and total over half."""
    total = sum(scores.values())
    if not total:
        return "none"
    first, second = sorted(scores, key=lambda emotion: -scores[emotion])[:2]
    top, runner_up = scores[first] / total, scores[second] / total
    if top + runner_up > 0.5 and top - runner_up < 0.15:
        return MIXES.get(frozenset({first, second}), first)
    return first
