import json

import pytest

from moodlake_lakehouse.ingest.reading.columns import choose_columns
from moodlake_lakehouse.reviews.source import SCHEMA

TEXT = "The lift was slow but the bed was fine"


def test_the_adjusted_close_wins_and_the_other_is_reported(preview):
    found = preview("prices", "Date,Close,Adj Close\n2021-03-01,2,1\n", "A.csv")
    assert found["columns"] == {"date": "Date", "close": "Adj Close", "raw_close": "Close"}
    assert found["notes"][0].startswith("took Adj Close for close, not Close")


def test_the_users_choice_wins_and_null_leaves_a_field_empty(preview):
    text = f"app,rating,Food,text\nPlanner,4,2,{TEXT}\n"
    chosen = preview("reviews", text, columns={"stars": "food", "subject": None})["columns"]
    assert chosen == {"stars": "Food", "text": "text"}
    assert (
        "no reviews file has a column X" in preview("reviews", text, columns={"id": "X"})["refused"]
    )


@pytest.mark.parametrize(
    ("kind", "text", "expected"),
    [
        ("reviews", f"text,repliedAt,at\n{TEXT},2021-03-05,2021-03-01", {"reviewed_on": "at"}),
        ("reviews", f"text,version,Datum\n{TEXT},4.2.1,13.03.2021", {"reviewed_on": "Datum"}),
        ("reviews", f"text,date,posted\n{TEXT},yesterday,2021-03-01", {"reviewed_on": "posted"}),
        (
            "reviews",
            f"text,app_id,appName,appVersion\n{TEXT},x.y,Planner,2",
            {"subject": "appName"},
        ),
        ("reviews", f"text,helpful_score,Stars given\n{TEXT},3,4", {"stars": "Stars given"}),
        ("reviews", f"Tell us,Response Type,rating\n{TEXT},completed,4", {"text": "Tell us"}),
        ("macro", "Year,Quarter,GDP\n2021,1,5", {"date": "Year", "value": "GDP"}),
        ("reviews", f"Q1,Q2\n5,{TEXT}", {"text": "Q2"}),
        ("reviews", f"feedback,owner_reply\nGood,{TEXT}", {"text": "feedback"}),
        (
            "news",
            "title,date,date_gmt\nA,2021-03-01 9:00,2021-03-01 14:00",
            {"published_at": "date_gmt"},
        ),
        ("news", 'headline,datetime,related\nA,1614600000,"AAPL,MSFT"', {"tickers": "related"}),
        ("prices", "date,close,Name\n2021-03-01,5,AAL", {"ticker": "Name"}),
        ("prices", "Datum;Schlusskurs\n15.03.2021;5,1", {"date": "Datum", "close": "Schlusskurs"}),
        ("macro", "Quarter,GDP\n2021 Q1,5", {"date": "Quarter", "value": "GDP"}),
    ],
)
def test_a_field_under_another_name_is_found_and_said(preview, kind, text, expected):
    found = preview(kind, text + "\n", "SAP.csv")
    assert found["columns"].items() >= expected.items(), found["refused"]
    assert f"took {next(iter(expected.values()))} for" in " ".join(found["notes"])


@pytest.mark.parametrize(
    ("column", "cells", "field"),
    [
        ("scraped_at", ["2021-03-01"] * 4, "reviewed_on"),
        ("dob", ["1990-03-01"] * 4, "reviewed_on"),
        ("Q7", ["4", "2", "5", "5"], "stars"),
        ("Ort", ["Harbour Inn", "Harbour Inn", "Mill Lodge", "Mill Lodge"], "subject"),
    ],
)
def test_a_column_that_only_looks_like_a_field_is_reported_and_not_used(
    preview, column, cells, field
):
    found = preview("reviews", f"text,{column}\n" + "".join(f"{TEXT},{c}\n" for c in cells))
    assert found["columns"] == {"text": "text"}
    assert found["notes"][0].startswith(f"has no column for {field}, but {column} looks like one")


def test_a_column_that_is_named_like_a_field_and_cannot_be_read_is_reported(preview):
    (note,) = preview("reviews", f"text,Satisfaction\n{TEXT},very satisfied\n")["notes"]
    assert "Satisfaction is named like one, but its values, such as very satisfied" in note


def test_a_constant_column_of_codes_is_no_ticker(preview):
    text = "date,close,asset_class,name\n2021-03-01,5,EQUITY,AMD INC\n"
    assert preview("prices", text, "AMD.csv")["rows"][0]["ticker"] == "AMD"


def test_two_possible_texts_are_refused_by_name(preview):
    refused = preview("reviews", f"Q1,Q2\n{TEXT},{TEXT}\n")["refused"]
    assert "It may be Q1 or Q2" in refused
    assert "sources.reviews.columns.text=" in refused


def test_a_wrapped_value_is_taken_and_not_its_object(preview):
    record = {"content": {"label": TEXT}, "im:rating": {"label": "4"}}
    assert preview("reviews", json.dumps([record]), "a.json")["rows"] == [
        {"text": TEXT, "stars": 4}
    ]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("reviews", f"date,text,rating\n2021-03-01,{TEXT},4"),
        ("news", f"date,headline\n2021-03-01,{TEXT}"),
        ("prices", "Date,Open,Close\n2021-03-01,1,2"),
        ("macro", "observation_date,UNRATE\n2021-03-01,6"),
        ("trade", "country,commodity,value\nPeru,tin,6"),
    ],
)
def test_the_kind_is_guessed(preview, kind, text):
    assert preview(None, text + "\n", "XLE.csv")["kind"] == kind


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
