"""Puts a comparison of two amounts into words. A small encoder cannot tell which is the larger."""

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
_REACH = 40  # characters from the comparison to the second amount


def spell_out(text: str) -> str:
    """Turns "$5m compared with $3m" into "$5m up from $3m"."""

    def direction(compared: re.Match[str]) -> str:
        before, after = text[: compared.start()], text[compared.end() :]
        now, then = _amounts(before), _amounts(after[:_REACH])
        if not (now and then) or now[-1] == then[0] or now[-1][1] != then[0][1]:
            return compared[0]
        opposite = _PROFIT if _LOSS.search(before) else _LOSS
        if opposite.search(after[:_REACH]):
            return compared[0]
        return "up from " if now[-1] > then[0] else "down from "

    return _COMPARED.sub(direction, text)


def _amounts(text: str) -> list[tuple[float, bool]]:
    """Each with whether it is a percentage. A bare number, such as a year, is no amount."""
    found = []
    for amount in _AMOUNT.finditer(text):
        unit = (amount["unit"] or "").lower()
        if unit or amount["currency"]:
            digits = re.sub(r",(?=\d{3})", "", amount["number"]).replace(",", ".")
            value = float(digits) * _SCALES.get(unit, 1)
            found.append((-value if amount["minus"] else value, unit.startswith(("%", "p"))))
    return found
