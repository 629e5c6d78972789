"""The fields of a review, and the names that exports give their columns."""

from collections.abc import Sequence

from moodlake_lakehouse.formats.options import matching, normalize
from moodlake_lakehouse.ingest.reading.fields import OTHER_TIMES, Field, Schema, ValueType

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
