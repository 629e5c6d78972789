"""Removes a page's own sentences, such as invitations to share it, from a headline or a body."""

import re
from functools import cache

from pydantic import TypeAdapter

from moodlake_lakehouse.markets.reference_files import read_reference

MAX_BOILERPLATE = 300  # characters: a longer sentence has news in it too

# It does not split "U.S. Steel" or "Mr. Cook", and works in both Python and Spark.
SPACE_AFTER_SENTENCE = r"(?<=[a-z0-9%)”\"]{3}[.!?])\s+"
_SENTENCE_END = re.compile(SPACE_AFTER_SENTENCE + r"(?=[A-Z“\"])|(?<=[a-z]{3}\.)(?=[A-Z][a-z])|\n")
_NETWORK = (
    "(?:facebook|twitter|instagram|linkedin|youtube|pinterest|whatsapp|snapchat|flipboard|reddit"
    "|apple news|google news)"
)
_MAY_BE_BOILERPLATE = re.compile(
    f"{_NETWORK}|subscribe|listen|download|sign up|rights reserved|position|motley"
)
# Such as "Share this on Facebook or Twitter". In a headline, anything looser may be the news.
_INVITATION = re.compile(
    r"(?i)(?:^|(?<=[.!?:;|(\[–—-]))\W*(?:please |click (?:here )?to )?"
    r"(?:share|(?:share|follow|like|join|find) (?:this|it|us|me|your|our)(?: \w+){0,4}) "
    rf"(?:on|via) {_NETWORK}(?:(?:,|,? and|,? or) (?:on |via )?{_NETWORK})*\b(?!['’]s)"
)


@cache
def boilerplate_pattern() -> re.Pattern[str]:
    patterns = read_reference("boilerplate", None, TypeAdapter(list[str]))
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)")


def without_invitation(title: str) -> str:
    return _INVITATION.sub(" ", title)


def without_boilerplate(text: str) -> str:
    if not _MAY_BE_BOILERPLATE.search(text.lower()):
        return text
    sentences = _SENTENCE_END.split(text)
    return "\n".join(each for each in sentences if not _is_boilerplate(each.lower()))


def _is_boilerplate(sentence: str) -> bool:
    may_be = len(sentence) <= MAX_BOILERPLATE and _MAY_BE_BOILERPLATE.search(sentence)
    return bool(may_be and boilerplate_pattern().search(sentence))
