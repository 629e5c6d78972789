"""Splits a review into clauses, so that each is about one topic."""

import re
import textwrap
from typing import NamedTuple

MAX_CHARACTERS = 200

_HEADING_SIGNS = {"Liked: ": 1, "Disliked: ": -1}
_BOUNDARY = re.compile(
    r"(?<![.!?;])[.!?;]+(?: |$|(?=[A-Z]))|[。！？；]| [-–•] |, (?:ma|mais|mas)\b"
    r"|,? (?:but|however|although|though|whereas|pero|aunque|però|aber|αλλά|όμως)\b,?",
    re.IGNORECASE,
)


class Clause(NamedTuple):
    text: str
    sign: int  # 1 on a Liked line, -1 on a Disliked line, else 0


def split_clauses(review: str) -> list[Clause]:
    clauses = []
    for line in review.splitlines():
        heading = next(filter(line.startswith, _HEADING_SIGNS), "")
        for part in _BOUNDARY.split(" ".join(line.removeprefix(heading).split())):
            pieces = textwrap.wrap(part.strip(), MAX_CHARACTERS)
            sign = _HEADING_SIGNS.get(heading, 0)
            clauses += [Clause(piece, sign) for piece in pieces if re.search(r"[^\W\d_]", piece)]
    return clauses
