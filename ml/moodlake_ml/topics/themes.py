"""Finds themes in a sample of reviews: groups of words that are used in similar clauses.

A theme is its keywords, so any review can be given its themes with no model. Nothing is random.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from scipy import sparse
from sklearn.cluster import AgglomerativeClustering
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from tokenizers import Tokenizer

from moodlake_ml.aspects.clauses import split_clauses
from moodlake_ml.models.checkpoints import Checkpoint, ModelError
from moodlake_ml.topics.words import MAX_CHARACTERS, is_topical, singular, words

MAX_WORDS = 600  # that are grouped into themes
MIN_REVIEWS = 5  # that must use a word
MAX_SHARE = 0.3  # of the clauses: a commoner word names the subject itself
MAX_DISTANCE = 1.225  # the mean within a theme; between unit vectors, it is a cosine of 0.25
MAX_KEYWORDS, EXAMPLES = 15, 3
EXAMPLE_WORDS = range(4, 16)
# A concept covers a theme if it is found in this share of its reviews, and correlates with it.
MIN_COVER, MIN_CORRELATION = 0.45, 0.13

Array = NDArray[np.float64]
Mask = NDArray[np.bool_]


class Review(NamedTuple):
    text: str
    subject: str | None
    drivers: Collection[str]  # those that it was found to mention


class Theme(NamedTuple):
    theme: str  # its commonest keyword
    label: str
    keywords: list[str]
    examples: list[str]
    concept: str | None


def find_themes(
    reviews: Sequence[Review], vectors_of: Callable[[list[str]], Array], count: int
) -> list[Theme]:
    """Returns the themes that the most reviews have, up to `count` of them."""
    clauses = list(_clauses(reviews))
    vocabulary = _vocabulary(clauses)
    if len(vocabulary) < 2:
        return []
    owners, texts, used = zip(*clauses, strict=True)
    in_clause = CountVectorizer(analyzer=list, vocabulary=vocabulary, dtype=float).transform(used)
    shape = len(reviews), len(owners)
    in_review = sparse.csr_array((np.ones(shape[1]), (owners, range(shape[1]))), shape) @ in_clause
    of_clauses, of_words = _vectors(in_clause, vectors_of(vocabulary))
    clusters = AgglomerativeClustering(
        n_clusters=None, linkage="average", distance_threshold=MAX_DISTANCE
    ).fit_predict(of_words)
    groups = [np.flatnonzero(clusters == each)[:MAX_KEYWORDS] for each in dict.fromkeys(clusters)]

    def has(rows: Any, group: NDArray[np.intp]) -> Mask:
        return np.asarray(rows[:, group].sum(axis=1)).ravel() > 0

    mentions, themes = _Mentions(reviews), []
    for group in sorted(groups, key=lambda group: -has(in_review, group).sum())[:count]:
        keywords, own = [vocabulary[n] for n in group], np.flatnonzero(has(in_clause, group))
        centrality = of_clauses[own] @ of_clauses[own].mean(axis=0)
        central = [texts[n] for n in own[np.argsort(-centrality.round(9), kind="stable")]]
        concept = mentions.covering(has(in_review, group))
        themes.append(
            Theme(keywords[0], _label(keywords), keywords, _examples(central, keywords), concept)
        )
    return themes


def _clauses(reviews: Sequence[Review]) -> Iterator[tuple[int, str, set[str]]]:
    """Yields each clause's review, text and topical words, without those of the subject's name."""
    for number, review in enumerate(reviews):
        name = set(words(review.subject or ""))
        for clause in split_clauses(review.text[:MAX_CHARACTERS]):
            if topical := set(filter(is_topical, words(clause.text))) - name:
                yield number, clause.text, topical


def _vocabulary(clauses: Sequence[tuple[int, str, set[str]]]) -> list[str]:
    """Returns the words to group, the commonest first."""
    in_clauses = Counter(chain.from_iterable(used for *_, used in clauses))
    in_reviews = Counter(word for _, word in {(n, w) for n, _, used in clauses for w in used})
    usable = (
        word
        for word, count in in_reviews.items()
        if count >= MIN_REVIEWS and in_clauses[word] <= MAX_SHARE * len(clauses)
    )
    return sorted(usable, key=lambda word: (-in_reviews[word], word))[:MAX_WORDS]


def _vectors(in_clause: Any, meanings: Array) -> tuple[Array, Array]:
    """Returns each clause's vector, from its words, and each word's, from its clauses.

    So a word's vector holds both its general meaning and how these reviews use it.
    """
    rarity = np.log(in_clause.shape[0] / np.asarray(in_clause.sum(axis=0)).ravel())
    of_clauses = normalize(in_clause @ (rarity[:, None] * normalize(meanings - meanings.mean(0))))
    of_clauses -= of_clauses.mean(axis=0)
    return of_clauses, normalize(in_clause.T @ of_clauses)


def _label(keywords: Sequence[str]) -> str:
    """Returns the three commonest keywords that are not forms of one word."""
    distinct = {singular(word)[:5]: word for word in reversed(keywords)}
    return ", ".join(sorted(distinct.values(), key=keywords.index)[:3])


def _examples(clauses: Sequence[str], keywords: Sequence[str]) -> list[str]:
    """Returns the first clauses of a readable length, each with a keyword that the others lack."""
    chosen: list[str] = []
    unseen = set(keywords)
    for clause in clauses:
        if len(used := words(clause)) in EXAMPLE_WORDS and unseen.intersection(used):
            chosen.append(clause)
            unseen.difference_update(used)
            if len(chosen) == EXAMPLES or not unseen:
                break
    return chosen or [clauses[0]]


class _Mentions:
    """Which drivers each review was found to mention."""

    def __init__(self, reviews: Sequence[Review]) -> None:
        names = sorted({name for review in reviews for name in review.drivers})
        self._found = {name: np.array([name in r.drivers for r in reviews]) for name in names}
        self._lengths = np.vander(np.log([len(review.text) + 1 for review in reviews]), 3)

    def covering(self, has_theme: Mask) -> str | None:
        own = self._beyond_length(has_theme)
        correlations = {
            name: own @ self._beyond_length(found)
            for name, found in self._found.items()
            if found[has_theme].mean() >= MIN_COVER
        }
        close = (name for name, r in correlations.items() if r >= MIN_CORRELATION)
        return max(close, key=correlations.__getitem__, default=None)

    def _beyond_length(self, has: Mask) -> Array:
        """Returns a unit vector of what length does not explain: a long review has everything."""
        left = has - self._lengths @ np.linalg.lstsq(self._lengths, has, rcond=None)[0]
        return np.asarray(left / max(1e-6, float(np.linalg.norm(left))))


def word_vectors(encoder: Checkpoint, words: Sequence[str]) -> NDArray[np.float64]:
    """Returns the mean of each word's token embeddings, read from the file without torch."""
    folder = encoder.folder()
    try:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        with safe_open(folder / "model.safetensors", "np") as weights:
            names = weights.keys()
            (name,) = (each for each in names if each.endswith("word_embeddings.weight"))
            table = weights.get_tensor(name)
    except Exception as error:  # both libraries raise plain exceptions
        raise ModelError(
            f"{encoder.name} has no tokenizer.json, or no model.safetensors with word embeddings."
        ) from error
    tokenizer.no_padding()
    encoded = tokenizer.encode_batch(list(words), add_special_tokens=False)
    return np.stack([table[each.ids or [0]].mean(axis=0, dtype=float) for each in encoded])
