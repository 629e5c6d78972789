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
    city region state source platform room device job department division industry gender
    agent staff employee trip month"""
NOT_THE_REVIEWERS = """repl* respon* owner developer manager seller merchant internal admin note*
    antwort* repons* respuesta* resposta* risposta* reactie svar odpowied* balasan απαντ* ответ*
    *回复* *返信* *답변* transl* trad* english address adres* *地址* *住所* bio tags"""
_DETAILS = "name type category location date varia* size colo* email phone address info parent user"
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
    texts.sort(key=lambda c: (has_word(c, NOT_THE_REVIEWERS), not has_word(c, _REVIEW)))
    for column in texts:
        if _is_own_prose(choice, column, [*parts, *found]):
            found.append(column)
    if not (parts or found):  # short answers, or the same few over and over
        usable = [c for c in texts if not has_word(c, f"repl* owner url id {ATTRIBUTES}")]
        long = [c for c in usable if is_prose(sample[c]) and len(sample[c]) > len(sample.rows) / 2]
        found = [*(column for column in usable if has_word(column, _REVIEW)), *long][:1]
    for column in texts:
        is_named = has_word(column, f"{NOT_THE_REVIEWERS} {_DETAILS}")
        if column not in found and not is_named and _is_written_freely(sample[column], False):
            choice.notes.append(
                f"left {column} out of the text, as it seems to be a reply or a copy. To add it, "
                "name it in sources.reviews.columns.text_2."
            )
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
    cells = sample[column]
    if not _is_written_freely(cells, is_question(column)) or len(cells) < len(sample.rows) / 100:
        return False
    if any(_is_copy(sample.pairs(part, column)) for part in parts):
        return False
    if "?" in column:
        return not has_word(column, "your_name email phone address")
    are_replies = sum(has_word(cell, _COURTESY) for cell in cells[:50]) >= 0.4 * len(cells[:50])
    if not parts:  # then a `response` or a `description` is the review itself
        is_other = are_replies or has_word(column, "repl* owner developer address *地址* tags")
        return not is_other or (
            has_word(column, _REVIEW) and not has_word(column, NOT_THE_REVIEWERS)
        )
    # Where subjects recur, so do their descriptions, and those are not written freely.
    describes = has_word(column, "descri*") and subject and not repeats(sample[subject])
    details = _DETAILS if words_in(column)[1:] else f"{_DETAILS} {THINGS} {ATTRIBUTES} about answer"
    is_a_detail = has_word(column, details) and not (
        has_word(column, _REVIEW) or is_question(column)
    )
    return not (are_replies or describes or is_a_detail or has_word(column, NOT_THE_REVIEWERS))


def _is_written_freely(cells: Sequence[str], may_be_short: bool) -> bool:
    """Whether the cells are a person's words, and not names, lists or a site's own phrases."""
    ((commonest, times),) = Counter(cells).most_common(1)
    if 1 < times < len(cells) - 1 and word_count(commonest) < 3:  # many people answer "Nothing"
        cells = [cell for cell in cells if cell != commonest]
    phrases = sum(any(word.islower() for word in cell.split()[1:]) for cell in cells)
    are_phrases = len(cells) > 5 and phrases > 0.6 * len(cells)
    is_long = is_prose(cells) or are_phrases or (may_be_short and max(map(word_count, cells)) > 2)
    # "3 people found this helpful" is one text, whatever its number.
    is_stock = repeats([re.sub(r"\d+", "", cell) for cell in cells])
    data = sum("|" in cell or (cell[0].isdecimal() and word_count(cell) < 5) for cell in cells)
    return is_long and not is_stock and data <= len(cells) / 2 and share_of_names(cells) <= 0.6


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
