"""Splits a review into clauses of one topic each."""

import re
import textwrap
from itertools import pairwise
from typing import NamedTuple

MAX_CHARACTERS = 200

_HEADING_SIGNS = {"Liked: ": 1, "Disliked: ": -1}
_BASIC_BUTS = "but|however|although|though|whereas|pero|aunque|però|aber|αλλά|όμως"
_OTHER_BUTS = (
    "maar|jedoch|allerdings|cependant|par contre|sin embargo|tuttavia|porém|αλλα|ομως|но|однако"
    "|але|ancak|fakat|mutta|tetapi|tapi|namun|nhưng|lakini|لكن|ولكن|लेकिन|אבל|하지만"
)
_BASIC_BOUNDARY = re.compile(
    r"(?<![.!?;])[.!?;]+(?: |$|(?=[A-Z]))|[。！？；]| [-–•] |, (?:ma|mais|mas)\b"
    rf"|,? (?:{_BASIC_BUTS})\b,?",
    re.IGNORECASE,
)
_AFTER_TITLE = "".join(rf"(?<!\b{t})(?<!\b{t} )" for t in ("dr", "prof", "mr", "mrs", "ms"))
_THAI = r"[\u0e00-\u0e7f]"
_IN_OTHER_LANGUAGES = (
    r"(?<![.!?;])[.!?;]+(?=[^\W\d_])|[।॥؟؛۔።]"
    r"|, (?=ale |ama )"
    rf"|,? (?:{_OTHER_BUTS})(?:,| )"
    r"|，(?:但是?|不过|不過|可是|就是|只是)|、(?<=[がど]、)| (?<=지만 )"
    rf"| (?<={_THAI}{{12}} )(?={_THAI}{{12}})"  # Thai has spaces only between phrases
)
_BUT_STARTS = "|".join(word[:3] for word in f"{_BASIC_BUTS}|{_OTHER_BUTS}".split("|"))
# This spares letters the other tests, and most spaces too, which more than halves the time.
_MAY_BE_BOUNDARY = rf"(?![^\W_])(?! (?<!만 )(?-i:(?=[a-z][a-z ][a-z ])(?!{_BUT_STARTS})))"
_BOUNDARY = re.compile(
    rf"{_MAY_BE_BOUNDARY}(?:(?!\.)|{_AFTER_TITLE})"
    rf"(?:{_BASIC_BOUNDARY.pattern}|{_IN_OTHER_LANGUAGES})",
    re.IGNORECASE,
)
_UNSPACED_LETTER = r"[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]"
_UNSPACED = re.compile(_UNSPACED_LETTER + "{2,}")
_LETTER = re.compile(r"[^\W\d_]")


class Clause(NamedTuple):
    text: str
    sign: int  # 1 on a Liked line, -1 on a Disliked line, else 0


def split_clauses(review: str, basic: bool = False) -> list[Clause]:
    """`basic` knows fewer languages, and splits after "Dr.". Saved neural students depend on it."""
    boundary, clauses = _BASIC_BOUNDARY if basic else _BOUNDARY, []
    for line in review.splitlines():
        heading = next(filter(line.startswith, _HEADING_SIGNS), "")
        sign = _HEADING_SIGNS.get(heading, 0)
        for part in map(str.strip, boundary.split(" ".join(line.removeprefix(heading).split()))):
            pieces = textwrap.wrap(part, MAX_CHARACTERS) if len(part) > MAX_CHARACTERS else [part]
            clauses += [Clause(piece, sign) for piece in pieces if _LETTER.search(piece)]
    return clauses


def is_unspaced(text: str) -> bool:
    """Whether the text has a letter of a script that puts no spaces between its words."""
    return bool(re.search(_UNSPACED_LETTER, text))


def spaced(text: str) -> str:
    """In a script that has no spaces, makes each two neighbouring letters stand in for a word."""
    return text if text.isascii() else _UNSPACED.sub(_letter_pairs, text)


def _letter_pairs(run: re.Match[str]) -> str:
    return " ".join(["", *map("".join, pairwise(run[0])), ""])
