"""Reviews: what customers wrote, and the stars that they gave."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

import pydantic

from moodlake_lakehouse.formats.options import matching, normalize
from moodlake_lakehouse.ingest.reading.conventions import Convention, date_order
from moodlake_lakehouse.ingest.reading.fields import OTHER_TIMES, Field, Schema, ValueType
from moodlake_lakehouse.ingest.silver.row_rules import RECORD_RULES, RowRule, date_rules
from moodlake_lakehouse.ingest.source import DatedSettings, Source
from moodlake_lakehouse.ingest.tables import ERASURES, SOURCE_FILE
from moodlake_lakehouse.reviews.source.conventions import (
    compare_files,
    official_scale,
    stars_scale,
    subject_of_file,
)
from moodlake_lakehouse.reviews.source.parser import parse, with_review_ids
from moodlake_lakehouse.storage.contract import Column, Table

REVIEWS = Table(
    "silver.reviews",
    "Customer reviews that have something to score",
    (
        Column("review_id", "string", "Hash of the subject, date and the review's id or content"),
        Column("source_id", "string", "The review's id in its file, if it has one"),
        Column("subject", "string", "What is reviewed"),
        Column("reviewed_on", "date", "The 1st, where only the month is known"),
        Column("text", "string", "Two-part reviews have a Liked: and a Disliked: line", True),
        Column("stars", "double", "The reviewer's rating, on a scale of 1 to 5", bounds=(1, 5)),
        SOURCE_FILE,
        Column("official_rating", "double", "The subject's published rating, from 1 to 5"),
        Column("attributes", "map<string,string>", "The record's cells, but for the review's text"),
    ),
    key=("review_id",),
    cluster_by=("subject", "reviewed_on"),
    personal=True,
)


_SUBJECT_NAMES = """subject hotel_name hotel property_name place_name place_info_name business_name
    restaurant_name restaurant product_name product_title"""
# Exports that use a common name for something else, by the columns that give them away.
_DIALECTS = {
    ("placeid", "title", "totalscore"): {"subject": "title", "official_rating": "totalScore"},
    ("gmapid",): {"reviewed_on": "time"},
    ("googleid", "reviewrating"): {"subject": "name", "official_rating": "rating"},
    ("reviewstext",): {"subject": "name"},  # a product or hotel, with a review's fields nested
}


def _dialect(columns: Sequence[str]) -> dict[str, str]:
    names = set(map(normalize, columns))
    found = next((fields for signs, fields in _DIALECTS.items() if names.issuperset(signs)), {})
    named = matching(columns, _SUBJECT_NAMES.split())
    return {name: column for name, column in found.items() if not (name == "subject" and named)}


SCHEMA = Schema(
    {
        "liked": Field(
            ValueType.TEXT,
            "liked positive_review review_text_positive review_positive liked_text pros positive",
        ),
        "disliked": Field(
            ValueType.TEXT,
            """disliked negative_review review_text_negative review_negative disliked_text cons
            negative""",
        ),
        "text": Field(
            ValueType.TEXT,
            """text_text text review_text reviews_text review review_body body content
            comment comments""",
            hints="""review reviews comment comments feedback verbatim text body message opinion
            experience answer response""",
            avoid="reply owner developer management address url title id",
        ),
        "title": Field(ValueType.TEXT, "review_title reviews_title review_headline title summary"),
        "subject": Field(
            ValueType.LABEL,
            f"""{_SUBJECT_NAMES} hotel_id place_id business_id product_id asin parent_asin
            location_id offering_id gmap_id""",
            hints="""app application airline listing course company product item store shop branch
            property place business venue brand bank movie film book game drug clinic""",
            avoid="""type category country nationality language lang status version channel
            user author reviewer traveller traveler verified recommended sentiment label
            location city""",
            warn=True,
        ),
        "stars": Field(
            ValueType.RATING,
            """stars reviewer_score review_score_badge star_rating review_rating reviews_rating
            rating overall_rating ratings_overall overall review_score score""",
            hints="""overall stars star nps rating rate score recommend satisfaction
            satisfied csat grade""",
            avoid="""count counts number num total average avg thumbs helpful useful funny cool vote
            votes likes sentiment version id nights days age hotel official""",
            warn=True,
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
            avoid=OTHER_TIMES,
            warn=True,
            precisions=("time", "day", "month"),
        ),
        "id": Field(ValueType.LABEL, "review_id"),
        "author": Field(
            ValueType.LABEL,
            """author reviewer reviewer_name user_name user_id reviewer_id author_name user_username
            customer_id guest_name reviews_username""",
            hints="author reviewer user username customer consumer guest respondent profile",
        ),
    },
    required=(("text", "liked", "disliked"),),
    typical_words="""review reviews reviewer rating stars comment comments score
        feedback response hotel""",
    dialect=_dialect,
)


class Settings(DatedSettings):
    file_schema = SCHEMA

    stars_scale: Annotated[int, pydantic.Field(ge=2)] | str | None = pydantic.Field(
        default=None, union_mode="left_to_right"
    )
    """The top rating, such as 10, or a range, such as 0-10. By default, judged file by file."""
    subject_from_folder: bool | None = None
    """Whether a folder names the subject where no column does. By default, if folders differ."""
    redact: bool = True
    """Mask e-mail addresses, phone numbers and card numbers in the reviews' text."""

    def explicit(self) -> dict[str, Any]:
        """Masking is the lake's choice, and so reaches the files that were loaded without it."""
        return super().explicit() | {"redact": self.redact}

    @pydantic.field_validator("stars_scale")
    @classmethod
    def _rising_range(cls, scale: int | str | None) -> int | str | None:
        if isinstance(scale, str):
            ends = re.fullmatch(r"(-?\d+)-(\d+)", scale)
            if not ends or int(ends[1]) >= int(ends[2]):
                raise ValueError("give a top rating of 2 or more, or a range such as 0-10")
        return scale


SOURCE = Source(
    "reviews",
    REVIEWS,
    SCHEMA,
    Settings,
    parse,
    rules=(
        *RECORD_RULES,
        *date_rules(SCHEMA.fields["reviewed_on"], required=False),
        RowRule("unreadable_stars", "stars_text IS NOT NULL AND stars IS NULL"),
        RowRule("stars_out_of_range", "stars NOT BETWEEN 1 AND 5"),
        RowRule("scraper_stub", "is_stub", empty=True),
        RowRule("placeholder_text", "text IS NULL AND has_cells", empty=True),
        RowRule("rating_only", "text IS NULL AND stars IS NOT NULL", empty=True),
        RowRule("missing_text", "text IS NULL"),
    ),
    conventions={
        "subject": Convention("string", subject_of_file, "subject_from_folder"),
        "day_first": date_order("reviewed_on"),
        "scale": Convention("array<int>", stars_scale, "stars_scale"),
        "official_rating_scale": Convention("int", official_scale),
    },
    shared_settings=("gates.earliest_date",),
    compare_files=compare_files,
    add_key=with_review_ids,
    group_by=("plain_id",),
    tombstones=ERASURES,
    revision=4,
)
