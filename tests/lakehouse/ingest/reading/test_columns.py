import json
import random
import re
from itertools import product

import pandas as pd
import pytest

from moodlake_lakehouse.ingest.reading.columns import choose_columns
from moodlake_lakehouse.ingest.reading.sample import Sample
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


TEXTS = [
    TEXT,
    "Nobody answered the phone all weekend.",
    "A quiet room, and a generous breakfast",
    "We would gladly come back in the spring",
]
ANSWERS = [
    "Parking should cost less than it does",
    "Keep the pool open after dark",
    "Put a kettle in every single room",
    "Fix the gate that bangs at night",
]
HOTELS = ["Harbour Inn", "Harbour Inn", "Mill Lodge", "Mill Lodge"]
DATES, STARS = ["2021-03-01", "2021-03-09", "2021-04-02", "2021-05-17"], ["4", "1", "5", "5"]


def table(columns):
    return pd.DataFrame(columns).to_csv(index=False)


@pytest.mark.parametrize("seed", range(10))
def test_plain_columns_are_found_under_any_names_and_in_any_order(preview, seed):
    draw = random.Random(seed)
    cells = {"text": TEXTS, "subject": HOTELS, "reviewed_on": DATES, "stars": STARS}
    cells |= {"votes": ["0", "3", "0", "1"], "writer": ["Ida Berg", "Tom", "Ana Ruiz", "Li Wei"]}
    names = {field: "".join(draw.sample("ბგდევზთკლმნპ", 5)) for field in draw.sample([*cells], 6)}
    found = preview("reviews", table({name: cells[field] for field, name in names.items()}))
    assert found["columns"] == {field: names[field] for field in [*cells][:4]}
    assert len(found["notes"]) == 4


@pytest.mark.parametrize(
    ("column", "cells", "field"),
    [
        ("Ratings", ["4,0 von 5 Sternen", "1 Stern", "★★★", "5 - Excellent"], "stars"),
        ("x", ["5", "２", "#DIV/0!", "4.00E+00"], "stars"),
        ("x", ["44256", "44264", "44288", "44333"], "reviewed_on"),
        ("school_name", ["Harbour College"] * 4, "subject"),
        ("page", [f"https://shop.example/{n}" for n in "1122"], "subject"),
        ("Title", HOTELS, "subject"),
        ("Subject", ANSWERS, "text_2"),
        ("Overall", ANSWERS, "text_2"),
        ("What could we improve?", ANSWERS, "disliked"),
        ("comment_title", ["Fine", "Never again", "Restful", "Lovely"], "title"),
        ("stamp", ["1614600000", "1614900000", "1615600000", "1616600000"], "reviewed_on"),
        ("scraped_at", DATES, None),
        ("x", [f"2021-06-01 09:00:0{n}" for n in range(4)], None),
        ("x", ["1", "2", "3", "4"], None),
        ("x", ["1", "1", "2", "1"], None),
        ("x", ["Couple", "Family", "Couple", "Family"], None),
        ("x", [f"{n} people found this helpful" for n in range(4)], None),
        (
            "x",
            [f"Thank you, {name}, and do come again" for name in ("Ann", "Bo", "Cy", "Di")],
            None,
        ),
        ("x", [text.lower().replace("the ", "") for text in TEXTS], None),
        ("owner_response", ANSWERS, None),
        ("Response from the owner of the business", ANSWERS, None),
        ("About the room", ANSWERS, "text_2"),
        ("x", ["Nothing", "Nothing", *ANSWERS[:2]], "text_2"),
        ("x", ["Deutschland", "Deutschland", "Österreich", "Österreich"], None),
        ("title", ["Nice Hotel", "Awful Room", "Quiet Street", "Never Again"], "title"),
        ("Positive", ["0.5", "0.1", "0.9", "0.7"], None),
        ("Satisfaction", ["very satisfied", "satisfied", "not satisfied", "neutral"], None),
    ],
)
def test_what_a_column_holds_decides_its_field(preview, column, cells, field):
    chosen = preview("reviews", table({"text": TEXTS, column: cells}))["columns"]
    assert chosen == {"text": "text"} | ({field: column} if field else {})


def test_a_translation_is_no_part_of_the_review(preview):
    def sentences(alphabet, seed):
        draw = random.Random(seed)
        return [" ".join("".join(draw.sample(alphabet, 5)) for _ in range(n)) for n in range(4, 14)]

    file = {"text": sentences("abcdefghij", 0), "x": sentences("αβγδεζηθ", 1)}
    assert preview("reviews", table(file))["columns"] == {"text": "text"}
    file["x"] = random.Random(0).sample(file["x"], 10)
    assert preview("reviews", table(file))["columns"] == {"text": "text", "text_2": "x"}


def test_stock_titles_that_follow_the_stars_are_no_subject(preview):
    file = {"title": ["Five Stars", "Two Stars"] * 4, "stars": [5, 2] * 4, "text": TEXTS * 2}
    assert preview("reviews", table(file))["columns"] == {name: name for name in file}


def test_a_books_title_is_its_subject(preview):
    books = ["The Long Winter", "Salt Roads", "A Quiet Murder", "Ninth Harbour"]
    found = preview("reviews", table({"Book Id": [*"7391"], "Title": books, "My Review": TEXTS}))
    assert found["columns"] == {"subject": "Title", "text": "My Review"}


def test_every_answer_is_read_unless_the_user_names_the_text(preview):
    survey = table({"Q1": TEXTS, "Q2": ANSWERS})
    assert preview("reviews", survey)["columns"] == {"text": "Q1", "text_2": "Q2"}
    assert preview("reviews", survey, columns={"text": "Q2"})["columns"] == {"text": "Q2"}


@pytest.mark.parametrize(
    ("field", "first", "second"),
    [("stars", STARS, STARS[::-1]), ("reviewed_on", DATES, DATES[::-1])],
)
def test_two_columns_that_could_each_be_right_are_refused_by_name(preview, field, first, second):
    file = table({"text": TEXTS, "x": first, "y": second})
    assert f"x or y could each be its {field}" in preview("reviews", file)["refused"]
    assert preview("reviews", file, columns={field: None})["columns"] == {"text": "text"}


def test_a_column_that_is_named_like_a_field_and_cannot_be_one_is_reported(preview):
    (note,) = preview("reviews", f"text,date\n{TEXT},a week ago\n")["notes"]
    assert "date is named like one, but holds a week ago" in note


def test_a_folder_fills_a_field_only_if_no_column_does(preview):
    name = "date=2026-03-05/hotel=Alba/a.csv"
    row = preview("reviews", table({"text": TEXTS, "πότε": DATES}), name)["rows"][0]
    assert (row["reviewed_on"], row["subject"]) == (DATES[0], "Alba")
    assert (
        preview("reviews", table({"text": TEXTS}), name)["rows"][0]["reviewed_on"] == "2026-03-05"
    )


def test_a_subject_that_changes_late_in_a_file_is_seen(preview):
    file = {"text": [TEXT] * 3000, "votes": "0", "x": [HOTELS[0]] * 2500 + [HOTELS[2]] * 500}
    assert preview("reviews", table(file))["columns"]["subject"] == "x"


def test_an_epoch_beats_a_local_time_of_the_same_moment(preview):
    file = {"title": ["Oil falls"], "date": ["2022-01-20 14:10:00"], "sent": ["1642716600.0"]}
    assert preview("news", table(file))["rows"][0]["published_at"] == "2022-01-20T22:10:00+00:00"
    scraped = {"scraped_at" if name == "sent" else name: cells for name, cells in file.items()}
    assert preview("news", table(scraped))["columns"]["published_at"] == "date"
    assert (
        preview("news", table(file | {"sent": ["1642717000"]}))["columns"]["published_at"] == "date"
    )


def test_symbols_are_tickers_only_if_some_are_real(preview):
    file = {"τίτλος": TEXTS, "πότε": DATES, "x": ["C0DEED", "FFFFFF"] * 2}
    assert "x" not in str(preview("news", table(file))["notes"]).split()
    assert preview("news", table(file | {"y": ["AAPL", "XOM"] * 2}))["columns"]["tickers"] == "y"


@pytest.mark.parametrize("order", ["ohlc", "cohl", "lhco"])
def test_the_close_is_the_price_that_the_next_day_opens_at(preview, order):
    bars = {
        "o": [13.1, 11, 12.1, 10],
        "h": [15, 14, 13, 13],
        "l": [12, 9, 10, 9],
        "c": [14, 13, 11, 12],
    }
    file = {"ბ": DATES[::-1]} | {f"გ{n}": bars[name] for n, name in enumerate(order)}
    assert preview("prices", table(file), "KO.csv")["rows"][0]["close"] == 14


def test_a_lone_figure_is_no_close(preview):
    assert "no column for close" in preview("prices", "Date,Dividends\n2021-03-01,1\n")["refused"]


def test_one_revised_row_makes_no_second_series(preview):
    rows = [f"{year},1,final" for year in range(2000, 2020)] + ["2019,2,early"]
    assert [*preview("macro", "\n".join(["date,GDP,x", *rows]))["columns"]] == ["date", "value"]


def test_a_series_is_named_by_its_dimensions_and_not_by_its_flags(preview):
    rows = [
        f"{sex},{age},2021-0{month},{month + n},{'AB'[month % 2]},v{n}"
        for n, (sex, age) in enumerate(product("MF", ("young", "old")))
        for month in (1, 2, 3)
    ]
    found = preview("macro", "\n".join(["sex,age,date,value,quality,vector", *rows]), "JOBS.csv")
    assert found["columns"] == {
        "date": "date",
        "value": "value",
        "series_2": "sex",
        "series_3": "age",
    }


def test_a_constant_column_of_codes_is_no_ticker(preview):
    text = "date,close,asset_class,name\n2021-03-01,5,EQUITY,AMD INC\n"
    assert preview("prices", text, "AMD.csv")["rows"][0]["ticker"] == "AMD"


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
    "Google Places": "- rating publishTime text.text - name",
    "Google Business": "- starRating createTime comment - reviewer.displayName",
    "Google Local": "gmap_id rating time text - name user_id",
    "Yelp": "business_id stars date text - review_id useful",
    "Yelp Fusion": "- rating time_created text - user.name",
    "Amazon 2018": "asin overall unixReviewTime reviewText summary reviewTime",
    "Amazon 2023": "asin rating timestamp text title parent_asin",
    "Amazon TSV": "product_title star_rating review_date review_body review_headline product_id",
    "Booking": "hotelId rating reviewDate - reviewTitle likedText dislikedText",
}


def chosen_among(columns, **given):
    """Returns the columns that are chosen where each holds what its name says."""
    cells = {
        "time|date": "2021-03-01",
        "rating|stars|overall|score|useful": "4",
        r"text|body": TEXT,
    }
    record = {
        column: next(
            (cell for words, cell in cells.items() if re.search(words, column, re.I)), "Abc"
        )
        for column in columns
    }
    return choose_columns("reviews", SCHEMA, Sample.of_file("a", columns, [record]), given, {})[0]


@pytest.mark.parametrize("site", EXPORTS)
def test_an_export_needs_no_setting(site):
    columns = EXPORTS[site].split()
    chosen = chosen_among([column for column in columns if column != "-"])
    assert [chosen.get(field, "-") for field in FIELDS] == columns[: len(FIELDS)]


def test_an_override_beats_an_exports_habit():
    assert chosen_among(EXPORTS["Google Maps"].split(), subject="placeId")["subject"] == "placeId"


def test_an_exports_habit_does_not_reach_other_files():
    chosen = chosen_among(["hotel_name", "title", "totalScore", "placeId", "text"])
    assert (chosen["subject"], chosen["title"]) == ("hotel_name", "title")
