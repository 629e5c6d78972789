"""The annotator that needs no neural model: Fin-Emotion's Plutchik label, VADER and TextBlob."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from textblob.en import polarity
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.news.word_lists import EMOTIONS, Entry
from moodlake_ml.news.word_matching import Lexicon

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


class Lexicons:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._vader = SentimentIntensityAnalyzer()
        self._lexicon = Lexicon(entries)

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return list(map(self._annotate, texts))

    def _annotate(self, text: str) -> Annotation:
        vader = self._vader.polarity_scores(text)
        scores = {"vader_sentiment": vader["compound"], "textblob_sentiment": polarity(text)}
        return Annotation(scores, label(self._lexicon.find_emotions(text), vader))


def label(matched: Iterable[str], vader: Mapping[str, float]) -> str:
    """Returns a text's emotion. A match counts 1, or 1.5 if it agrees with VADER's polarity."""
    polarised = abs(vader["compound"]) >= 0.05 and vader["neu"] < 0.65
    counts = Counter(matched)
    scores = {}
    for emotion in EMOTIONS:
        agrees = polarised and (emotion in POSITIVE) == (vader["compound"] > 0)
        scores[emotion] = counts[emotion] * (1.5 if agrees else 1)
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
