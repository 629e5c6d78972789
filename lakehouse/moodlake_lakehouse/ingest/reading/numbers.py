"""Numbers as people write them, and whether a file's comma marks decimals."""

import re
from collections.abc import Iterable

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.reading.evidence import Convention, Evidence

# Spark's expressions use these too.
_SPACES = r"\s\u00a0\u2000-\u200b\u202f\u3000\ufeff"
_CURRENCIES = r"$¢-¥\u0e3f\u20a0-\u20c0\uff04\uffe0-\uffe6"
ORNAMENTS = rf"[{_SPACES}{_CURRENCIES}%'’]|USD|EUR|GBP"
WELL_FORMED = r"^[+-]?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d*)?([eE][+-]?\d\d?)?$"


def parse_number(text: str, decimal_comma: bool = False) -> float | None:
    """Reads $1,234.50, 1.234,50 €, (3.2) and 4.5%. Returns None for anything else."""
    signed = re.sub(r"^\((.*)\)$", r"-\1", re.sub(ORNAMENTS, "", text).replace("\u2212", "-"))
    english = signed.translate(str.maketrans(",.", ".,")) if decimal_comma else signed
    try:
        return float(english.replace(",", "")) if re.match(WELL_FORMED, english, re.ASCII) else None
    except ValueError:
        return None


def decimal_comma(field: str) -> Convention:
    """One 12,5 or 1,234.5 settles a file; 1,234 alone does not."""

    def decide(file: Evidence) -> bool | None:
        values = file.values(field)
        patterns = _decimals(",", "."), _decimals(".", ",")
        comma, point = (_example(values, pattern) for pattern in patterns)
        setting = file.settings.get("decimal")
        proofs = sum(n for v, n in values.items() if any(_example([v], p) for p in patterns))
        few = proofs < 2 or proofs <= values.total() / 4  # an odd row does not overrule a setting
        if bool(comma) != bool(point) and not (setting and few):
            if setting and (setting == "comma") != bool(comma):
                file.notes.append(
                    f"read its numbers against decimal={setting}, as {comma or point} shows."
                )
            return bool(comma)
        if setting:
            return bool(setting == "comma")
        if file.earlier.get("decimal_comma") is not None:
            return bool(file.earlier["decimal_comma"])
        if either := _example(values, r"^[1-9]\d{0,2},\d{3}$"):
            raise InputError(
                f"the comma in {either} could mark decimals or thousands. "
                f"Say which with {file.flag('decimal')}=comma (or point)"
            )
        return None  # no number of the file depends on it

    return Convention("boolean", decide, "decimal")


def _decimals(mark: str, grouping: str) -> str:
    return rf"^(0|\d{{4,}})[{mark}]\d+$|[{mark}](\d\d?|\d{{4,}})$|[{grouping}]\d{{3}}[{mark}]"


def _example(values: Iterable[str], pattern: str) -> str | None:
    return min((v for v in values if re.search(pattern, re.sub(r"[^\d.,]", "", v))), default=None)
