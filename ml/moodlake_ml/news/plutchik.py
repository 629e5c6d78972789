"""The annotator that needs no neural model: Fin-Emotion's Plutchik label, VADER and TextBlob."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import lru_cache
from itertools import takewhile

import simplemma
from textblob.en import polarity
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.news.word_lists import EMOTIONS, Entry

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

Words = tuple[str, ...]

NEGATION_WINDOW, DIRECTION_WINDOW = 3, 3

_CLAUSE = re.compile(
    r"[,;:!?\n–—]|\.\s|\s-\s"
    r"|\b(?:but|as|on(?! track)|amid|after|while|because|when|and|(?=despite))\b"
)
_WORD = re.compile(r"[^\W\d_]+(?:'t)?")
_NEGATING = re.compile(
    r"\b(?:no longer|far from|free (?:of|from)|(?:fail|struggl|refus)\w* to|un(?:able|likely) to)\b"
)
_NOT_NEGATING = re.compile(r"\bnot (?:only|just)\b|\bno[- ]deal\b|\bno\. ?\d")
_RECOVERING = re.compile(r"\b((?:rebound|recover|bounc)\w*)(?: back)? from\b")
_NEGATIVE_EMOTIONS = frozenset({"fear", "sadness"})
_POSITIVE_EMOTIONS = frozenset({"joy", "trust", "anticipation"})


class Lexicons:
    """Scores a text with VADER and TextBlob, and labels it with its Plutchik emotion."""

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


@lru_cache(maxsize=200_000)
def _lemma(word: str) -> str:
    return "not" if word.endswith("n't") else simplemma.lemmatize(word, "en").lower()


def _lemmas(text: str) -> Words:
    return tuple(map(_lemma, _WORD.findall(text)))


def _lemma_set(words: str) -> frozenset[str]:
    return frozenset(_lemmas(words))


_NEGATORS = _lemma_set("no not never without nor neither cannot hardly barely unafraid")
# "Stocks rally despite fears" and "fears ease" are not fear.
_CONCESSIVES = _lemma_set("despite defy shrug brush ignore overcome outweigh withstand")
_FADES = _lemma_set("fade recede subside wane ebb dissipate")
_RELIEFS = _FADES | _lemma_set(
    "ease easing abate allay calm soothe quell dispel assuage avert avoid dodge escape narrow "
    "overblown waive relax"
)
_PREPOSITIONS = _lemma_set("in at to by for from over during due ahead with further again")
_REMOVALS = _lemma_set("lift end scrap remove suspend")
_RESTRICTIONS = _lemma_set(
    "sanction tariff lockdown embargo quarantine shutdown ban curb restriction"
)
# More of these is bad news, and less is good.
_BAD_QUANTITIES = _lemma_set(
    "case infection death toll debt cost inflation unemployment jobless claim loss deficit fear "
    "worry concern risk tension bankruptcy layoff volatility default"
)
_RISES = _lemma_set("rise rose soar surge jump climb leap skyrocket grow double high higher record")
_FALLS = _lemma_set(
    "fall fell drop decline sink slide slip tumble plunge plummet shrink low lower dip"
)
# In "fears sink stocks", it is not the fears that sink.
_TRANSITIVE_FALLS = _lemma_set("sink shrink plunge")


class Lexicon:
    """Matches a lexicon against a text, with rules for negation, concession and direction."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._emotions: dict[Words, set[str]] = defaultdict(set)
        for phrase, emotion in entries:
            self._emotions[_lemmas(phrase.replace("’", "'"))].add(emotion)
        phrases = sorted(filter(None, self._emotions), key=len)
        self._longest = {phrase[0]: len(phrase) for phrase in phrases}

    def find_emotions(self, text: str) -> Iterator[str]:
        """Yields an emotion for each matched word or phrase that its context does not cancel."""
        plain = _NEGATING.sub("not", _NOT_NEGATING.sub(" ", text.lower().replace("’", "'")))
        for clause in _CLAUSE.split(_RECOVERING.sub(r"\1 despite", plain)):
            yield from self._in_clause(_lemmas(clause))

    def _in_clause(self, words: Words) -> Iterator[str]:
        if not (found := list(self._matches(words))):
            return
        not_negated = list(_without_negated(words))
        trend = _trend_of_bad_quantity(not_negated)
        negative_words = {
            words[position] for position, listed in found if listed & _NEGATIVE_EMOTIONS
        }
        positive_words = {
            words[position] for position, listed in found if listed & _POSITIVE_EMOTIONS
        }
        relieved = (
            trend < 0
            or _acts_on(not_negated, _REMOVALS, _RESTRICTIONS)
            or _acts_on(not_negated, _RELIEFS, negative_words)
        )
        emotions = [
            emotion
            for position, listed in found
            if not_negated[position] and _CONCESSIVES.isdisjoint(not_negated[:position])
            for emotion in listed
            if not (emotion == "joy" and trend > 0)
        ]
        if _acts_on(not_negated, _FADES, positive_words) and not relieved:
            emotions = [
                "sadness" if emotion in _POSITIVE_EMOTIONS else emotion for emotion in emotions
            ]
        if relieved and not _NEGATIVE_EMOTIONS.isdisjoint(emotions):
            others = [emotion for emotion in emotions if emotion not in _NEGATIVE_EMOTIONS]
            emotions = others or ["joy"]
        yield from emotions

    def _matches(self, words: Words) -> Iterator[tuple[int, set[str]]]:
        """Yields the position and emotions of each match, preferring the longest phrase."""
        end = 0
        for start, word in enumerate(words):
            if start >= end and word in self._longest:
                for length in range(self._longest[word], 0, -1):
                    if listed := self._emotions.get(words[start : start + length]):
                        end = start + length
                        yield start, listed
                        break


def _without_negated(words: Words) -> Iterator[str]:
    """Yields the words, with negated ones blank. In "cannot calm fears", only calm is negated."""
    remaining = 0
    for word in words:
        yield "" if remaining > 0 else word
        if word in _NEGATORS:
            remaining = NEGATION_WINDOW
        elif word in _RELIEFS:
            remaining = 0
        else:
            remaining -= 1


def _object(words: list[str], verb: int) -> list[str]:
    """Returns the words after the verb up to the next preposition, without adverbs."""
    following = takewhile(lambda word: word not in _PREPOSITIONS, words[verb + 1 :])
    return [word for word in following if not word.endswith("ly")]


def _acts_on(words: list[str], verbs: Set[str], things: Set[str]) -> bool:
    """Returns whether one of `verbs` has one of `things` as its object, or else its subject.

    Examples are "calms fears" and "fears ease".
    """
    return any(
        not things.isdisjoint(_object(words, position) or words[:position])
        for position, word in enumerate(words)
        if word in verbs
    )


def _trend_of_bad_quantity(words: list[str]) -> int:
    """Returns 1 for "cases surge" or "a surge in cases", -1 for "unemployment falls", else 0."""
    words = " ".join(words).replace("record low", "low").split(" ")
    for position, word in enumerate(words):
        if word in _RISES or word in _FALLS:
            has_object = word in _TRANSITIVE_FALLS and _object(words, position)
            about = [] if has_object else words[max(0, position - 2) : position]
            following = words[position + 1 : position + 1 + DIRECTION_WINDOW]
            about += following if following[:1] in (["in"], ["of"]) else following[:1]
            if not _BAD_QUANTITIES.isdisjoint(about):
                return 1 if word in _RISES else -1
    return 0
