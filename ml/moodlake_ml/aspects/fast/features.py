"""Turns reviews into hashed words and word pairs, a row for each clause.

Saved fast students were trained on these features, so a change here needs a new FAST_VERSION.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.feature_extraction import FeatureHasher

from moodlake_ml.aspects.clauses import Clause, split_clauses

BUCKETS = 1 << 22
STEM = 6  # letters of a word that are kept, so that its forms share weights

_WORD = re.compile(rf"(\w{{1,{STEM}}})\w*")
_HASHER = FeatureHasher(BUCKETS, input_type="string", dtype=np.float32, alternate_sign=False)


class Features(NamedTuple):
    clauses: list[Clause]
    counts: NDArray[np.int_]  # of each review's clauses
    matrix: csr_matrix  # clauses by BUCKETS

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Features":
        split = [split_clauses(text, keep_titles=True) for text in texts]
        clauses = [clause for each in split for clause in each]
        matrix = _HASHER.transform(map(_terms, clauses)) if clauses else csr_matrix((0, BUCKETS))
        matrix.data[:] = 1
        return cls(clauses, np.array(list(map(len, split))), matrix)


def heading_buckets() -> NDArray[np.int32]:
    """Returns the terms of which every clause has exactly one, and so act as intercepts."""
    found: NDArray[np.int32] = _HASHER.transform(_terms(Clause("", s)) for s in (-1, 0, 1)).indices
    return found


def _terms(clause: Clause) -> list[str]:
    """Returns the words, their pairs, and a term for the heading that every clause has."""
    words = _WORD.findall(clause.text.lower())
    return [f"heading {clause.sign:+}", *words, *map(" ".join, pairwise(words))]
