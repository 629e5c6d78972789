"""Splits a text into words, and decides whether a capital letter marks a name."""

import html
import re
import unicodedata
from itertools import islice

Phrase = tuple[str, ...]

_WORD = re.compile(r"US\$|[^\W_]+|&")
_SENTENCE_START = re.compile(r"[.!?:;|\n\"“‘—–]|\s[-']|^-$")


def words_of(text: str) -> Phrase:
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text)))


class Text:
    def __init__(self, text: str) -> None:
        self.raw = unicodedata.normalize("NFKC", html.unescape(text))
        self.words: Phrase = tuple(_WORD.findall(self.raw))
        self.lowered: Phrase = tuple(map(str.lower, self.words))
        self.gaps = _WORD.split(self.raw)  # the nth comes before the nth word
        longer = [word for word in self.words if len(word) > 3 and word.isalpha()]
        self._title_case = sum(word[0].islower() for word in longer) <= len(longer) // 8

    def span(self, positions: range) -> tuple[int, int]:
        """Returns the start and end in `raw` of these words."""
        found = list(islice(_WORD.finditer(self.raw), positions.start, positions.stop))
        return found[0].start(), found[-1].end()

    def follows_a_name(self, position: int) -> bool:
        """Returns whether the word may end a longer name, as in "with Doug Ford"."""
        before = self.words[position - 1] if position else ""
        return before.istitle() and self.gaps[position] == " " and not self._title_case

    def capital_marks_name(self, position: int) -> bool:
        """Returns whether the word is mid-sentence, and not part of a longer name or a title."""
        if self._title_case or self._starts_sentence(position):
            return False
        before = self.words[position - 1] if not self._starts_sentence(position - 1) else ""
        after = self.words[position + 1] if position + 1 < len(self.words) else ""
        neighbours = ((before, self.gaps[position]), (after, self.gaps[position + 1]))
        return not any(word.istitle() and gap == " " for word, gap in neighbours)

    def _starts_sentence(self, position: int) -> bool:
        return position == 0 or bool(_SENTENCE_START.search(self.gaps[position]))
