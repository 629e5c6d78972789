"""The review sites' own column names."""

import pytest

from moodlake_lakehouse.ingest.reading.columns import choose_columns
from moodlake_lakehouse.reviews.source.schema import SCHEMA

FIELDS = ("subject", "stars", "reviewed_on", "text", "title")
# Each export's columns for those fields, then some of its others.
EXPORTS = {
    "TripAdvisor": "placeInfo.name rating publishedDate text title placeInfo placeInfo.rating",
    "TripAdvisor as CSV": "placeInfo/name rating publishedDate text title user/name",
    "Google Maps": "title stars publishedAtDate text - totalScore name placeId publishAt",
    "Google by Outscraper": "name review_rating review_timestamp review_text - google_id rating",
    "Google Places": "- rating publishTime text.text - text name",
    "Google Business": "- starRating createTime comment - reviewer.displayName",
    "Google Local": "gmap_id rating time text - name user_id",
    "Yelp": "business_id stars date text - review_id useful",
    "Yelp Fusion": "- rating time_created text - user.name",
    "Amazon 2018": "asin overall unixReviewTime reviewText summary reviewTime",
    "Amazon 2023": "asin rating timestamp text title parent_asin",
    "Amazon TSV": "product_title star_rating review_date review_body review_headline product_id",
    "Booking": "hotelId rating reviewDate - reviewTitle likedText dislikedText",
}


@pytest.mark.parametrize("site", EXPORTS)
def test_an_export_needs_no_setting(site):
    columns = EXPORTS[site].split()
    chosen = choose_columns("reviews", SCHEMA, sorted(set(columns) - {"-"}), {}, {}).columns
    assert [chosen.get(field, "-") for field in FIELDS] == columns[: len(FIELDS)]


def test_an_override_beats_an_exports_habit():
    columns = EXPORTS["Google Maps"].split()
    assert (
        choose_columns("reviews", SCHEMA, columns, {"subject": "placeId"}, {}).columns["subject"]
        == "placeId"
    )


def test_an_exports_habit_does_not_reach_other_files():
    columns = ["hotel_name", "title", "totalScore", "placeId", "text", "time"]
    chosen = choose_columns("reviews", SCHEMA, columns, {}, {}).columns
    assert (chosen["subject"], chosen["title"]) == ("hotel_name", "title")
    assert "reviewed_on" not in chosen
