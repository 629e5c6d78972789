"""The review sites' own column names and shapes, and the limits on a record."""

import io
import json

import pandas as pd
import pytest
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources import choose_columns, known_names
from moodlake_lakehouse.sources.formats import json_records, limits
from moodlake_lakehouse.sources.formats.small_files import read_small_file
from moodlake_lakehouse.sources.formats.unpack import unpack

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
    chosen = choose_columns("reviews", sorted(set(columns) - {"-"}), {}).columns
    assert [chosen.get(field, "-") for field in FIELDS] == columns[: len(FIELDS)]


def test_an_override_beats_an_exports_habit():
    columns = EXPORTS["Google Maps"].split()
    assert (
        choose_columns("reviews", columns, {"subject": "placeId"}).columns["subject"] == "placeId"
    )


def test_an_exports_habit_does_not_reach_other_files():
    columns = ["hotel_name", "title", "totalScore", "placeId", "text", "time"]
    chosen = choose_columns("reviews", columns, {}).columns
    assert (chosen["subject"], chosen["title"]) == ("hotel_name", "title")
    assert "reviewed_on" not in chosen


@pytest.mark.parametrize("kind", ["json", "jsonl", "parquet"])
def test_a_nested_field_is_a_column(tmp_path, kind):
    records = [{"text": "很好", "placeInfo": {"name": "Ακτή", "address": {"city": "Χανιά"}}}] * 2
    path = tmp_path / f"reviews.{kind}"
    if kind == "parquet":
        pd.DataFrame(records).to_parquet(path)
    else:
        pd.DataFrame(records).to_json(path, orient="records", lines=kind == "jsonl")
    record = read_small_file(path, "reviews", known_names("reviews", {}), "utf-8")[0]
    assert record.pop("placeInfo")
    assert record == {"text": "很好", "placeInfo.name": "Ακτή", "placeInfo.address.city": "Χανιά"}


def test_an_object_keyed_by_ids_makes_no_endless_columns():
    lines, out = (json.dumps({"votes": {str(n): 1}}) for n in range(3000)), io.StringIO()
    json_records.copy_as_lines(io.StringIO("\n".join(lines)), out, (), is_lines=True)
    names = {name for line in out.getvalue().splitlines() for name in json.loads(line)}
    assert len(names) == 1 + json_records.MAX_NAMED


def nested(levels):
    return '{"text": ' + "[" * (levels - 1) + "]" * (levels - 1) + "}\n"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("deep.jsonl", lambda: nested(limits.MAX_NESTING + 2), "nested over 200"),
        ("abyss.json", lambda: nested(100_000), "nested over 200"),
        ("long.jsonl", lambda: "{}\n{}\n" + "x" * (limits.MAX_LINE_CHARACTERS + 1), "line 3 is"),
        ("long.csv", lambda: "text\n" + "x," * limits.MAX_LINE_CHARACTERS, "line 2 is over"),
        ("cell.csv", lambda: "text\n" + "x" * (limits.MAX_CELL_CHARACTERS + 1), "a cell of over"),
        ("wide.csv", lambda: "text," * (limits.MAX_COLUMNS + 1), "over 10,000 columns"),
    ],
)
def test_a_file_past_a_limit_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_text(content())
    with pytest.raises(InputError, match=message):
        unpack(UPath(tmp_path / name), UPath(tmp_path / "copy"), "reviews", {"text"}, "utf-8")
