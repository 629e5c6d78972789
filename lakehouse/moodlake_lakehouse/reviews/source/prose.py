"""Finds the columns that hold a reviewer's own words, and tells them from a reply or a copy."""

import re
from collections import Counter
from collections.abc import Sequence
from statistics import StatisticsError, correlation

from moodlake_lakehouse.formats.names import is_prose, word_count
from moodlake_lakehouse.ingest.reading.fields import Choice, Field, ValueType, has_word, words_in
from moodlake_lakehouse.ingest.reading.sample import CELL_CHARACTERS, repeats, share_of_names

# Words in the names of columns. Those of other languages only break ties.
THINGS = """app application airline listing course company product item store shop branch property
    place business venue brand bank movie film book game drug clinic package firm employer hotel
    restaur* produ[ckt]* prodott* ξενοδοχ* προιον* отел* товар* *商品* *酒店* *상품*"""
ATTRIBUTES = """type category class country nationality language lang status version channel user*
    author* reviewer customer guest traveller traveler verified recommend* sentiment label location
    city region state source platform room device job department division industry gender"""
NOT_THE_REVIEWERS = """repl* respon* owner developer management antwort* repons* respuesta*
    resposta* risposta* reactie balasan απαντ* ответ* *回复* *返信* *답변* transl* trad* address
    adres* bio tags"""
_REVIEW = "review reviews comment* coment* komment* feedback verbatim text* body message opinion*"
# Words in the cells: a business thanks, greets or apologises in most of its replies.
_COURTESY = """thank* sorry apolog* dear hi hello merci bonjour danke dank geehrte* gracias hola
    grazie gentile obrigad* agrade* ευχαριστ* αγαπητ* спасибо благодар* здравствуйте dziekuj* dekuj*
    tesekkur* bedankt terima_kasih cam_on *شكر* *عتذر* *谢* *謝* *抱歉*
    *ありがとう* *申し訳* *감사*"""

TEXT = Field(ValueType.TEXT)
ANY_DATE = Field(ValueType.DATE, precisions=("time", "day", "month"))


def gather_prose(choice: Choice) -> None:
    """Makes the unused columns of the reviewer's words `text`, `text_2` and so on, in order."""
    sample, columns, place = choice.sample, choice.columns, choice.sample.header.index
    parts = [columns[name] for name in ("text", "liked", "disliked") if name in columns]
    texts = [c for c in choice.free() if TEXT.share_that_fits(sample[c]) > 0.8]
    texts = [c for c in texts if ANY_DATE.share_that_fits(sample[c]) < 0.5]
    found: list[str] = []
    for column in sorted(texts, key=lambda column: not has_word(column, _REVIEW)):
        if _is_own_prose(choice, column, [*parts, *found]):
            found.append(column)
    if not (parts or found):  # short answers, or the same few over and over
        texts = [c for c in texts if not has_word(c, f"repl* owner url id {ATTRIBUTES}")]
        called = [column for column in texts if has_word(column, _REVIEW)]
        long = [c for c in texts if is_prose(sample[c]) and not _are_courteous(sample[c])]
        found = [*called, *long][:1]
    if "text" not in choice.settled:
        found = sorted([*found, columns.pop("text")] if "text" in columns else found, key=place)
        # `text` stands before the likes and dislikes, and the further columns after them.
        if found and (found[0] in parts or all(place(found[0]) < place(each) for each in parts)):
            columns["text"] = found.pop(0)
    choice.add_further("text", found)


def is_question(column: str) -> bool:
    return len(words_in(column)) > 5 or "?" in column


def _is_own_prose(choice: Choice, column: str, parts: Sequence[str]) -> bool:
    """Whether the reviewer wrote this column, and `parts` do not say the same already."""
    sample, subject = choice.sample, choice.columns.get("subject")
    if not _is_written_freely(sample[column], is_question(column)):
        return False
    if any(_is_copy(sample.pairs(part, column)) for part in parts):
        return False
    if is_question(column):
        return True
    if not parts:  # then a `response` or a `description` is the review itself
        is_called_other = has_word(column, "repl* owner developer address tags")
        return not (
            is_called_other or (_are_replies(sample[column]) and not has_word(column, _REVIEW))
        )
    # Where subjects recur, so do their descriptions, and those are not written freely.
    describes = has_word(column, "descri*") and subject and not repeats(sample[subject])
    names_a_thing = has_word(column, f"{THINGS} {ATTRIBUTES} name date varia* size colo*")
    is_attribute = names_a_thing and not has_word(column, _REVIEW)
    is_anothers = has_word(column, NOT_THE_REVIEWERS) or _are_replies(sample[column])
    return not (describes or is_attribute or is_anothers)


def _is_written_freely(cells: Sequence[str], may_be_short: bool) -> bool:
    """Whether the cells are a person's words, and not names, lists or a site's own phrases."""
    phrases = sum(any(word.islower() for word in cell.split()[1:]) for cell in cells)
    are_phrases = len(cells) > 5 and phrases > 0.6 * len(cells)
    is_long = is_prose(cells) or are_phrases or (may_be_short and max(map(word_count, cells)) > 2)
    # "3 people found this helpful" is one text, whatever its number.
    is_stock = repeats([re.sub(r"\d+", "", cell) for cell in cells])
    are_data = sum(cell[0].isdecimal() or "|" in cell for cell in cells) > len(cells) / 2
    return is_long and not (is_stock or are_data) and share_of_names(cells) <= 0.6


def _are_replies(cells: Sequence[str]) -> bool:
    ((_, same_opening),) = Counter(tuple(cell.split()[:2]) for cell in cells).most_common(1)
    return same_opening > max(2, len(cells) / 2) or _are_courteous(cells)


def _are_courteous(cells: Sequence[str]) -> bool:
    return sum(has_word(cell, _COURTESY) for cell in cells[:50]) >= 0.4 * len(cells[:50])


def _is_copy(pairs: Sequence[tuple[str, str]]) -> bool:
    """Whether the second texts are the first ones cleaned, cut short or translated."""
    stems = [[{word[:4] for word in words_in(text)} for text in pair] for pair in pairs[:50]]
    if sum(len(a & b) > 0.7 * min(len(a), len(b)) for a, b in stems) > len(stems) / 2:
        return True
    lengths = [(len(a), len(b)) for a, b in pairs if max(len(a), len(b)) < 0.9 * CELL_CHARACTERS]
    try:
        return len(lengths) > 7 and correlation(*zip(*lengths, strict=True)) > 0.85
    except StatisticsError:  # all are of one length
        return False
