"""The annotator that needs no neural model: the Plutchik label, VADER and TextBlob."""

from collections.abc import Sequence

from textblob.en import polarity
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.news.lexicon.matching import Lexicon
from moodlake_ml.news.lexicon.plutchik import label
from moodlake_ml.news.lexicon.word_lists import Entry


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
