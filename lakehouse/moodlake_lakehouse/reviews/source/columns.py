"""Which column of a file of reviews holds which field."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from babel import Locale

from moodlake_lakehouse.formats.contents import SHEET_COLUMN
from moodlake_lakehouse.formats.names import word_count
from moodlake_lakehouse.formats.options import matching, normalize
from moodlake_lakehouse.ingest.reading import fields
from moodlake_lakehouse.ingest.reading.fields import Choice, Field, Schema, ValueType, has_word
from moodlake_lakehouse.ingest.reading.file_names import is_generic
from moodlake_lakehouse.ingest.reading.sample import is_grouped, repeats, share_of_names
from moodlake_lakehouse.ingest.values.dates import LANGUAGES, month_names
from moodlake_lakehouse.ingest.values.numbers import parse_rating
from moodlake_lakehouse.reviews.source import prose

_SUBJECT_NAMES = """subject hotel_name hotel property_name place_name place_info_name business_name
    restaurant_name restaurant product_name product_title"""
# Exports that use a common name for something else, by the columns that give them away.
_DIALECTS = {
    ("placeid", "title", "totalscore"): {"subject": "title", "official_rating": "totalScore"},
    ("gmapid",): {"reviewed_on": "time"},
    ("googleid", "reviewrating"): {"subject": "name", "official_rating": "rating"},
    ("reviewstext",): {"subject": "name"},  # a product or hotel, with a review's fields nested
}
_ONE_NAME, _MIXED, _IN_RUNS, _CALLED_A_NAME = range(1, 5)  # claims to be the subject, weakest first
_WORKS = "book* isbn* movie* film* imdb* director* album* game* genre*"
_NAME = re.compile(r"(?=.*[^\W\d]).{3,}(?<![.!?。！])")
_LINK = re.compile(r"https?://\S+|[a-z]+(\.\w+){2,}")  # or an app's package


def _dialect(columns: Sequence[str]) -> dict[str, str]:
    names = set(map(normalize, columns))
    found = next((fields for signs, fields in _DIALECTS.items() if names.issuperset(signs)), {})
    named = matching(columns, _SUBJECT_NAMES.split())
    return {name: column for name, column in found.items() if not (name == "subject" and named)}


def _plain_ratings(choice: Choice, columns: list[str]) -> list[str]:
    """Returns the columns that say they are stars, or else run up to 5 or 10 as ratings do."""
    stated = [c for c in columns if Field(ValueType.NUMBER).share_that_fits(choice.sample[c]) < 0.5]
    found = stated or [column for column in columns if _run_as_ratings(choice.sample[column])]
    return found if len(found) < 3 else []  # so many are ratings of parts


def _run_as_ratings(cells: Sequence[str]) -> bool:
    """Counts, such as votes or nights, have zeros or are mostly low. Row numbers only rise."""
    values = [value for cell in cells if (value := parse_rating(cell)[0]) is not None]
    low, top = min(values), max(values)
    if values[:5] == [1, 2, 3, 4, 5][: len(values)] and not repeats(cells):
        return False
    spans_a_scale = 1 <= low < top and (4 <= top <= 5 or 8 <= top <= 10)
    many_are_high = sum(value > 0.6 * top for value in values) > len(values) / 5
    return spans_a_scale and many_are_high and all(round(value, 1) == value for value in values)


def _plain_subjects(choice: Choice, columns: list[str]) -> list[str]:
    """Returns the columns of recurring names that have the best claim to be what is reviewed."""
    if any(has_word(column, f"subject {prose.THINGS}") for column in choice.free(outside=True)):
        return []  # a folder such as hotel=Alba is surer than a guess
    claims = {column: _claim(choice, column) for column in columns if _has_names(choice, column)}
    best = [column for column in claims if claims[column] == max(_ONE_NAME, *claims.values())]
    # An address or a link says no more than the name before it.
    best = best[:1] + [column for column in best if not choice.sample.determines(best[0], column)]
    return [] if best[1:] and claims[best[0]] < _IN_RUNS else best


def _has_names(choice: Choice, column: str) -> bool:
    """Whether a few names or links fill the column, and are not months, countries or verdicts."""
    cells = choice.sample[column]
    if len(cells) < 0.7 * len(choice.sample.rows) or not repeats(cells):
        return False
    if all(map(_LINK.fullmatch, cells)):
        return True
    are_names = all(_NAME.fullmatch(cell) and not cell[0].islower() for cell in cells)
    if not are_names or prose.ANY_DATE.share_that_fits(cells) or _follows_the_stars(choice, column):
        return False
    return sum(cell.lower() in _months_and_countries() for cell in cells) < len(cells) / 2


def _follows_the_stars(choice: Choice, column: str) -> bool:
    """Whether each of its values goes with only high, middling or low ratings, as `Awful` does."""
    ratings = defaultdict(list)
    for cell, stars in choice.sample.pairs(column, choice.columns.get("stars", "no stars")):
        ratings[cell].append(parse_rating(stars)[0] or 0)
    spreads = [max(each) - min(each) for each in ratings.values()]
    is_enough = sum(map(len, ratings.values())) > 7  # in fewer, one hotel may well be the better
    return len(ratings) > 1 and max(spreads) <= (1 if is_enough else 0)


@cache
def _months_and_countries() -> set[str]:
    countries = (name for each in LANGUAGES for name in Locale(each).territories.values())
    return {*month_names(), *map(str.lower, countries)}


def _claim(choice: Choice, column: str) -> int:
    """Returns 0 for a column that may as well be a category, such as a kind of trip."""
    cells, distinct = choice.sample[column], set(choice.sample[column])
    asks_which = prose.is_question(column) and has_word(column, prose.THINGS)
    # A bare `name` may be the reviewer's.
    is_qualified = fields.words_in(column)[1:] or not column.isascii()
    if (has_word(column, fields.NAME_WORDS) and is_qualified) or asks_which:
        return _CALLED_A_NAME
    if len(choice.sample.header) < 3 and all(map(str.isalpha, distinct)):
        return 0  # a text and its label, such as its tone
    if is_grouped(cells):
        return _IN_RUNS
    # In English, a subject would most likely have been known by its name.
    is_english = not choice.columns.keys().isdisjoint(("text", "liked"))
    are_long = share_of_names(cells) > 0.7 and sum(map(word_count, distinct)) > 1.5 * len(distinct)
    if len(distinct) == 1:
        is_likely = choice.sample.header[0] == column or has_word(column, "name")
        return _ONE_NAME if is_likely and (are_long or not is_english) else 0
    texts = sum(prose.TEXT.share_that_fits(choice.sample[c]) > 0.5 for c in choice.free())
    return _MIXED if not is_english and (are_long or texts <= 3) else 0


def _revise(choice: Choice) -> None:
    columns = choice.columns
    if choice.is_guessed("reviewed_on"):
        columns["reviewed_on"] = fields.utc_twin(choice, "reviewed_on") or columns["reviewed_on"]
    if {"title", "subject"}.isdisjoint(choice.settled) and _title_names_the_subject(choice):
        title = columns.pop("title")
        if "subject" not in columns or has_word(columns["subject"], "id asin link url"):
            columns["subject"] = title
    if choice.is_open("subject") and _name_things(choice.sample[SHEET_COLUMN]):
        columns["subject"] = SHEET_COLUMN
    if choice.given.keys().isdisjoint(("text", "text_2")):
        prose.gather_prose(choice)


def _title_names_the_subject(choice: Choice) -> bool:
    """Whether the title is a book's or a product's, and not the reviewer's own words."""
    title, subject = choice.columns.get("title", ""), choice.columns.get("subject")
    cells = choice.sample[title]
    if len(cells) < max(2, 0.7 * len(choice.sample.rows)) or has_word(title, "review* summary"):
        return False
    are_long = any(word_count(cell) > 1 for cell in cells)
    are_names = are_long and share_of_names(cells) > 0.9
    if not repeats(cells):  # as in a reader's list, which has each book once
        return are_names and any(has_word(column, _WORKS) for column in choice.sample.header)
    if subject:
        return repeats(choice.sample[subject]) and choice.sample.determines(subject, title)
    is_steady = is_grouped(cells) or (are_long and len(set(cells)) == 1)
    return (is_steady or are_names) and not _follows_the_stars(choice, title)


def _name_things(sheets: Sequence[str]) -> bool:
    """Sheets such as `Tabelle1` and `Tabelle2`, or `März` and `April`, are parts of one table."""
    names = {re.sub(r"[\W\d_]+", " ", name).strip() for name in set(sheets)}
    return len(names) > 1 and not all(is_generic(n) or n.lower() in month_names() for n in names)


SCHEMA = Schema(
    {
        "liked": Field(
            ValueType.TEXT,
            "liked positive_review review_text_positive review_positive liked_text pros positive",
            hints="""pros pro positi[vf]* liked likes did_you_like do_you_like advantage* vorteil*
            avantage* ventaja* θετικ* достоинств* плюс* zalet* *يجابي* *优点* *장점*""",
        ),
        "disliked": Field(
            ValueType.TEXT,
            """disliked negative_review review_text_negative review_negative disliked_text cons
            negative""",
            hints="""cons contra contras contro negati[vf]* dislike* improve* disadvantage*
            nachteil* inconvenient* desventaja* αρνητικ* недостат* минус* wady
            *سلبي* *缺点* *단점*""",
        ),
        "text": Field(
            ValueType.TEXT,
            """text_text text review_text reviews_text review review_body body content
            comment comments""",
        ),
        "title": Field(
            ValueType.TEXT,
            "review_title reviews_title review_headline title summary",
            hints="""title headline heading header titel uberschrift titre titulo titolo τιτλ*
            заголов* tytu* baslik judul *标题* *タイトル* *제목*""",
            avoid=f"job employee author user {prose.THINGS}",
        ),
        "stars": Field(
            ValueType.RATING,
            """stars reviewer_score review_score_badge star_rating review_rating reviews_rating
            rating overall_rating ratings_overall overall review_score score""",
            hints="""overall gesamt* general* geral stars star nps rating ratings rate score
            recommend satisfaction satisfied csat grade stern* bewertung* note nota voto
            puntua* estrel* stell* βαθμ* оценка рейтинг ocena puan* *评分* *評価* *평점* *星*""",
            avoid="""count counts number num total average avg thumbs helpful* useful funny cool
            vote votes likes sentiment version id nights days month age quantity price size
            priority nr hotel official""",
            by_values=_plain_ratings,
        ),
        "official_rating": Field(
            ValueType.RATING,
            "official_rating hotel_rating hotel_score average_score review_score place_info_rating",
        ),
        "reviewed_on": Field(
            ValueType.DATE,
            """reviewed_on review_date published_date published_at date created_at timestamp
            date_of_stay stay_date published_at_date publish_time create_time time_created
            reviews_date review_timestamp unix_review_time""",
            hints="""review reviewed published posted created submitted recorded date datum
            fecha time at updated""",
            avoid=fields.OTHER_TIMES,
            by_values=fields.plain_dates,
            precisions=prose.ANY_DATE.precisions,
        ),
        "subject": Field(
            ValueType.LABEL,
            f"""{_SUBJECT_NAMES} hotel_id place_id business_id product_id asin parent_asin
            location_id offering_id gmap_id""",
            hints=prose.THINGS,
            avoid=f"{prose.ATTRIBUTES} {prose.NOT_THE_REVIEWERS} first last full",
            by_values=_plain_subjects,
        ),
        "id": Field(ValueType.LABEL, "review_id"),
        "author": Field(
            ValueType.LABEL,
            """author reviewer reviewer_name user_name user_id reviewer_id author_name user_username
            customer_id guest_name reviews_username""",
            hints="author reviewer user username customer consumer guest respondent profile",
            avoid="link url",
        ),
    },
    required=(("text", "liked", "disliked"),),
    typical_words="""review reviews reviewer rating stars comment comments score
        feedback response hotel""",
    dialect=_dialect,
    revise=_revise,
    continued="text",
)
