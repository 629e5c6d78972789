"""Rewrites a comparison of two amounts as "up" or "down", which a small encoder cannot infer."""

import re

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


def spell_out(text: str) -> str:
    """Turns "$5m compared with $3m" into "$5m up from $3m"."""

    def direction(compared: re.Match[str]) -> str:
        before, after = text[: compared.start()], text[compared.end() :]
        current, previous = _amounts(before), _amounts(after[:_MAX_DISTANCE])
        if (
            not (current and previous)
            or current[-1] == previous[0]
            or current[-1][1] != previous[0][1]
        ):
            return compared[0]
        opposite = _PROFIT if _LOSS.search(before) else _LOSS
        if opposite.search(after[:_MAX_DISTANCE]):
            return compared[0]
        return "up from " if current[-1] > previous[0] else "down from "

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
