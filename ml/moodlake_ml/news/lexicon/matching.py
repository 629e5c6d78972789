"""Finds a lexicon's words in a text, and reads each in the light of the words around it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Set
from functools import lru_cache
from itertools import takewhile

import simplemma

from moodlake_ml.news.lexicon.word_lists import Entry

Words = tuple[str, ...]

NEGATION_REACH, DIRECTION_REACH = 3, 3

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
_TROUBLE = frozenset({"fear", "sadness"})
_CHEER = frozenset({"joy", "trust", "anticipation"})


@lru_cache(maxsize=200_000)
def _lemma(word: str) -> str:
    return "not" if word.endswith("n't") else simplemma.lemmatize(word, "en").lower()


def _lemmas(text: str) -> Words:
    return tuple(map(_lemma, _WORD.findall(text)))


def _set(words: str) -> frozenset[str]:
    return frozenset(_lemmas(words))


_NEGATORS = _set("no not never without nor neither cannot hardly barely unafraid")
# "Stocks rally despite fears" and "fears ease" are not fear.
_DISMISSALS = _set("despite defy shrug brush ignore overcome outweigh withstand")
_FADES = _set("fade recede subside wane ebb dissipate")
_RELIEFS = _FADES | _set(
    "ease easing abate allay calm soothe quell dispel assuage avert avoid dodge escape narrow "
    "overblown waive relax"
)
_PREPOSITIONS = _set("in at to by for from over during due ahead with further again")
_REMOVALS = _set("lift end scrap remove suspend")
_RESTRICTIONS = _set("sanction tariff lockdown embargo quarantine shutdown ban curb restriction")
# More of these is bad news, and less is good.
_BURDENS = _set(
    "case infection death toll debt cost inflation unemployment jobless claim loss deficit fear "
    "worry concern risk tension bankruptcy layoff volatility default"
)
_RISES = _set("rise rose soar surge jump climb leap skyrocket grow double high higher record")
_FALLS = _set("fall fell drop decline sink slide slip tumble plunge plummet shrink low lower dip")
_DRAGS = _set("sink shrink plunge")  # in "fears sink stocks", it is not the fears that sink


class Lexicon:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._emotions: dict[Words, set[str]] = defaultdict(set)
        for phrase, emotion in entries:
            self._emotions[_lemmas(phrase.replace("’", "'"))].add(emotion)
        phrases = sorted(filter(None, self._emotions), key=len)
        self._longest = {phrase[0]: len(phrase) for phrase in phrases}

    def hits(self, text: str) -> Iterator[str]:
        """An emotion for each word or phrase that counts."""
        plain = _NEGATING.sub("not", _NOT_NEGATING.sub(" ", text.lower().replace("’", "'")))
        for clause in _CLAUSE.split(_RECOVERING.sub(r"\1 despite", plain)):
            yield from self._in_clause(_lemmas(clause))

    def _in_clause(self, words: Words) -> Iterator[str]:
        if not (found := list(self._matches(words))):
            return
        affirmed = list(_without_negated(words))
        burden = _direction_of_burden(affirmed)
        troubles = {words[position] for position, felt in found if felt & _TROUBLE}
        cheers = {words[position] for position, felt in found if felt & _CHEER}
        relieved = (
            burden < 0
            or _acts_on(affirmed, _REMOVALS, _RESTRICTIONS)
            or _acts_on(affirmed, _RELIEFS, troubles)
        )
        emotions = [
            emotion
            for position, felt in found
            if affirmed[position] and _DISMISSALS.isdisjoint(affirmed[:position])
            for emotion in felt
            if not (emotion == "joy" and burden > 0)
        ]
        if _acts_on(affirmed, _FADES, cheers) and not relieved:
            emotions = ["sadness" if emotion in _CHEER else emotion for emotion in emotions]
        if relieved and not _TROUBLE.isdisjoint(emotions):
            emotions = [emotion for emotion in emotions if emotion not in _TROUBLE] or ["joy"]
        yield from emotions

    def _matches(self, words: Words) -> Iterator[tuple[int, set[str]]]:
        end = 0
        for start, word in enumerate(words):
            if start >= end and word in self._longest:
                for length in range(self._longest[word], 0, -1):
                    if felt := self._emotions.get(words[start : start + length]):
                        end = start + length
                        yield start, felt
                        break


def _without_negated(words: Words) -> Iterator[str]:
    """Negated words are blank. In "cannot calm fears" the negation ends at calm."""
    reach = 0
    for word in words:
        yield "" if reach > 0 else word
        reach = NEGATION_REACH if word in _NEGATORS else 0 if word in _RELIEFS else reach - 1


def _object(words: list[str], verb: int) -> list[str]:
    following = takewhile(lambda word: word not in _PREPOSITIONS, words[verb + 1 :])
    return [word for word in following if not word.endswith("ly")]


def _acts_on(words: list[str], verbs: Set[str], things: Set[str]) -> bool:
    """A verb acts on its object ("calms fears"), or else on its subject ("fears ease")."""
    return any(
        not things.isdisjoint(_object(words, position) or words[:position])
        for position, word in enumerate(words)
        if word in verbs
    )


def _direction_of_burden(words: list[str]) -> int:
    """1 for "cases surge" and "a surge in cases", -1 for "unemployment falls", and else 0."""
    words = " ".join(words).replace("record low", "low").split(" ")
    for position, word in enumerate(words):
        if word in _RISES or word in _FALLS:
            drags_another = word in _DRAGS and _object(words, position)
            about = [] if drags_another else words[max(0, position - 2) : position]
            following = words[position + 1 : position + 1 + DIRECTION_REACH]
            about += following if following[:1] in (["in"], ["of"]) else following[:1]
            if not _BURDENS.isdisjoint(about):
                return 1 if word in _RISES else -1
    return 0
