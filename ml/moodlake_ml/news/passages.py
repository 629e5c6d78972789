"""Prepares a passage of news for the reader: hides companies' names, and spells out amounts."""

import re
from collections.abc import Iterable

MARK = "[MASK]"  # in place of a name, so that a company's reputation cannot colour its news
WORDS_BEFORE, WORDS_AFTER = 30, 40

# Such as <JNJ.N>, (NASDAQ: AAPL), [nL4N2Z028U] and links
_CODE = re.compile(
    r" ?(?:<[\w.=^-]{1,14}>|\[n\w{6,12}\]|\([A-Za-z]{3,8}: ?[A-Z.-]{1,6}\)|https?://\S+)"
)

_SCALES = {"cents": 0.01, "k": 1e3, "thousand": 1e3, "trillion": 1e12}
_SCALES |= dict.fromkeys(("m", "mn", "mln", "million"), 1e6)
_SCALES |= dict.fromkeys(("b", "bn", "bln", "billion"), 1e9)
_AMOUNT = re.compile(
    r"(?i)(?P<minus>(?<!\w)-(?! ))?"
    r"(?P<currency>[$€£¥]|\b(?:eur|euro|usd|gbp|sek|nok|dkk|chf|jpy|rs)\.?)? ?"
    r"(?P<number>(?:(?<![\d.,])-)?\d+(?:,\d{3})*(?:[.,]\d+)?) ?"
    rf"(?P<unit>(?:{'|'.join(_SCALES)}|percent|pct|euros?)\b|%)?"
)
_COMPARED = re.compile(
    r"(?i)\b(?:(?:as )?compared (?:to|with)|versus|vs\b\.?|(?:as )?against) "
    r"(?!the (?:dollar|euro|yen|pound|yuan|franc|greenback)\b)"
)
_LOSS = re.compile(r"(?i)\b(?:loss|deficit)")
_PROFIT = re.compile(r"(?i)\b(?:profit|income|earnings|surplus)")
_MAX_DISTANCE = 40  # characters from the comparison to the second amount


def any_name(names: Iterable[str]) -> re.Pattern[str]:
    """Returns a pattern that finds the names as whole words, the longest first."""
    longest_first = sorted(filter(None, set(names)), key=lambda name: (-len(name), name))
    choices = "|".join(map(re.escape, longest_first)) or "(?!)"
    return re.compile(rf"(?<![^\W_])(?:{choices})(?![^\W_])")


def masked(passage: str, names: Iterable[str]) -> tuple[str, list[str]]:
    """Returns the passage with a mark for each name, and the names behind the marks, in order."""
    passage, pattern = passage.replace(MARK, " "), any_name(names)
    plain = _CODE.sub("", passage).replace(MARK, " ")
    if set(pattern.findall(plain)) == set(pattern.findall(passage)):  # no name is only in a code
        passage = plain
    return spell_out(pattern.sub(MARK, passage)), pattern.findall(passage)


def around(name: str, passage: str) -> str:
    """Returns the words near the name, so that it is not cut off a long passage."""
    found = any_name([name]).search(passage)
    words, position = passage.split(), len(passage[: found.start()].split()) if found else 0
    return " ".join(words[max(0, position - WORDS_BEFORE) : position + WORDS_AFTER])


def spell_out(text: str) -> str:
    """Turns "$5m compared with $3m" into "$5m up from $3m", which a small encoder cannot infer."""

    def direction(compared: re.Match[str]) -> str:
        before, after = text[: compared.start()], text[compared.end() :]
        current, previous = _amounts(before), _amounts(after[:_MAX_DISTANCE])
        if not (current and previous):
            return compared[0]
        (now, is_percentage), (then, was_percentage) = current[-1], previous[0]
        if now == then or is_percentage != was_percentage:
            return compared[0]
        opposite = _PROFIT if _LOSS.search(before) else _LOSS
        if opposite.search(after[:_MAX_DISTANCE]):
            return compared[0]
        return "up from " if now > then else "down from "

    return _COMPARED.sub(direction, text)


def _amounts(text: str) -> list[tuple[float, bool]]:
    """Returns (value, is a percentage) for each amount. Bare numbers, like years, are skipped."""
    found = []
    for amount in _AMOUNT.finditer(text):
        unit = (amount["unit"] or "").lower()
        if unit or amount["currency"]:
            digits = re.sub(r",(?=\d{3})", "", amount["number"]).replace(",", ".")
            value = float(digits) * _SCALES.get(unit, 1)
            found.append((-value if amount["minus"] else value, unit.startswith(("%", "p"))))
    return found
