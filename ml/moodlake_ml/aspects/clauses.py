"""Splits a review into clauses of one topic each, and combines their tones into one score."""

import re
import textwrap
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MAX_CHARACTERS = 200

_HEADING_SIGNS = {"Liked: ": 1, "Disliked: ": -1}
_BOUNDARY = re.compile(
    r"(?<![.!?;])[.!?;]+(?: |$|(?=[A-Z]))|[。！？；]| [-–•] |, (?:ma|mais|mas)\b"
    r"|,? (?:but|however|although|though|whereas|pero|aunque|però|aber|αλλά|όμως)\b,?",
    re.IGNORECASE,
)
_AFTER_TITLE = "".join(rf"(?<!\b{t})(?<!\b{t} )" for t in ("dr", "prof", "mr", "mrs", "ms"))
# The lookahead spares most characters the other tests.
_BOUNDARY_OUTSIDE_TITLES = re.compile(
    rf"(?=[.!?;。！？；, ])(?:(?!\.)|{_AFTER_TITLE})(?:{_BOUNDARY.pattern})", re.IGNORECASE
)
_LETTER = re.compile(r"[^\W\d_]")
_NOTHING = re.compile(r"(absolutely )?nothing( at all| really)?")

GAIN, OVERALL_CLAUSE_WEIGHT = 0.75, 3


class Clause(NamedTuple):
    text: str
    sign: int  # 1 on a Liked line, -1 on a Disliked line, else 0

    @property
    def liked_nothing(self) -> bool:
        return self.sign > 0 and bool(_NOTHING.fullmatch(self.text.lower()))


def split_clauses(review: str, keep_titles: bool = False) -> list[Clause]:
    """With `keep_titles`, the full stop of "Dr." ends no clause."""
    boundary, clauses = _BOUNDARY_OUTSIDE_TITLES if keep_titles else _BOUNDARY, []
    for line in review.splitlines():
        heading = next(filter(line.startswith, _HEADING_SIGNS), "")
        sign = _HEADING_SIGNS.get(heading, 0)
        for part in map(str.strip, boundary.split(" ".join(line.removeprefix(heading).split()))):
            pieces = textwrap.wrap(part, MAX_CHARACTERS) if len(part) > MAX_CHARACTERS else [part]
            clauses += [Clause(piece, sign) for piece in pieces if _LETTER.search(piece)]
    return clauses


def spaced(text: str) -> str:
    """Returns lower-case words between single spaces, so that keywords match whole words only."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def overall_score(
    tones: NDArray[np.float32], is_overall: NDArray[np.bool_], complaint_weight: float = 1
) -> float:
    """Returns a weighted sum of the clauses' tones, squashed to [-1, 1].

    A sum lets ten compliments score higher than one, which a mean would not. Clauses about the
    subject as a whole weigh more, or the target would only repeat the drivers.
    """
    weights = np.where(is_overall, OVERALL_CLAUSE_WEIGHT, 1) * np.where(
        tones < 0, complaint_weight, 1
    )
    return float(np.tanh(GAIN * weights @ tones / np.sqrt(len(tones))))
