"""Splits names into words, and shortens a data vendor's company names as the news does."""

import re
import unicodedata

Phrase = tuple[str, ...]

WORD = re.compile(r"US\$|[^\W_]+|&")

_FORMS = r"""& and inc incorporated corp corporation co cos company ltd limited plc ag sa nv se spa
    ab asa oyj kgaa llc lp adr ads p\.l\.c s\.a n\.v s\.p\.a l\.p a/s aktiengesellschaft
    \(the\) \(?(?:class|cl|series)\s[a-c]\)? common\sstock ordinary\sshares"""
_LEGAL_FORM = re.compile(rf"(?i)^the |(?:,? (?:{'|'.join(_FORMS.split())})\.?)+$")
_GENERIC_END = re.compile(
    r"(?i)(?:[ ](?:group|groups|holding|holdings|companies|international|worldwide|global"
    r"|motor|motors|technologies|technology|systems|platforms|industries|enterprises|brands|laboratories"
    r"|pharmaceuticals|sciences|communications|entertainment|financial|banking|bancorp|services"
    r"|wholesale|automobiles|air lines)|\.com)$"
)
_LONGEST_ACRONYM = 3  # letters, in a name that is all in capitals


def words_of(text: str) -> Phrase:
    return tuple(WORD.findall(unicodedata.normalize("NFKC", text)))


def short_name(name: str) -> str:
    """Strips the legal form from a company's name: "Deere & Company" becomes "Deere"."""
    return _LEGAL_FORM.sub("", name)


def shorter_names(name: str) -> list[str]:
    """Returns "Ford Motor" and then "Ford", for "Ford Motor Company" or "FORD MOTOR CO"."""
    names = [short_name(name)]
    while (shorter := short_name(_GENERIC_END.sub("", names[-1]))) != names[-1]:
        names.append(shorter)
    names += [each[2:] for each in names if re.match(r"[A-Z] [^\W\d_]{4}", each)]  # J Sainsbury
    if name.isupper():
        names += [re.sub(rf"[^\W\d_]{{{_LONGEST_ACRONYM + 1},}}", _capitalized, n) for n in names]
        names += [each.title() for each in names if " " in each]
    return list(dict.fromkeys(filter(None, names)))


def _capitalized(word: re.Match[str]) -> str:
    return word[0].capitalize()
