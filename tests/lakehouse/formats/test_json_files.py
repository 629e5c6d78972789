import json
import random

import pandas as pd
import pytest

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats import json_files
from moodlake_lakehouse.formats.contents import MAX_NESTED_COLUMNS

A, B = {"text": "Fine", "stars": "5"}, {"text": "Cold", "stars": "1"}
DAY, NEXT_DAY = "2024-01-02", "2024-01-03"


def lines(*records):
    return "\n".join(map(json.dumps, records))


@pytest.mark.parametrize(
    "content",
    [
        {"status": "ok", "date": DAY, "errors": [], "reviews": [A, B]},
        {"data": {"facets": [{"n": 1}] * 9, "page": {"reviews": [A, B]}}},
        {"hits": {"total": {"value": 2}, "hits": [{"_source": A}, {"_source": B}]}},
        {"data": {"reviews": {"edges": [{"node": A}, {"node": B}]}}},
        {"reviews": [A, B], "featured": [B]},
        {"REVIEWS_2024": [A, B]},
        {"text": ["Fine", "Cold"], "stars": [5, 1]},
        {"values": [["text", "stars"], ["Fine", 5], ["Cold", 1]]},
        {"columns": [{"name": "text"}, {"name": "stars"}], "rows": [["Fine", 5], ["Cold", 1]]},
        [{"page": 1}, [A, B]],
        [{"reviews": [A]}, {"reviews": []}, {"reviews": [B]}],
        lines({"data": {"reviews": [A]}}, {"error": "Slow down"}, {"data": {"reviews": [B]}}),
        lines([A], [B]),
        *(pd.DataFrame([A, B]).to_json(orient=each) for each in ("columns", "split", "index")),
    ],
)
def test_the_records_are_found(read, content):
    assert read("a.json", content).records == [A, B]


@pytest.mark.parametrize(
    "record",
    [
        {"text": "Fine", "comments": [{"text": "Thanks", "date": DAY, "stars": 1}]},
        {"text": "Fine", "title": ["a", "b"], "stars": [1, 2]},
        {"words": "Fine", "tags": [{"title": "Bed"}]},
        {"words": "Fine", "stars": 5, "replies": [{"text": "Thanks"}]},
    ],
)
def test_a_record_does_not_give_way_to_its_arrays(read, record):
    assert [list(each) for each in read("a.json", [record] * 2).records] == [list(record)] * 2


def test_wrapped_values_are_dotted_columns(cells):
    entry = {"im:rating": {"label": "5"}, "content": {"label": "Fine"}, "title": {"label": "Ok"}}
    feed = {"feed": {"title": {"label": "Store"}, "link": [{"rel": "self"}], "entry": [entry]}}
    assert cells("im:rating.label,content.label", "a.json", feed) == [("5", "Fine")]


@pytest.mark.parametrize(
    "content",
    [
        [{"name": "Alba", "rating": 4.4, "reviews": [A]}, {"name": "Lido", "reviews": [B]}],
        [{"title": "Alba", "place_id": 1, "reviews": [A]}, {"title": "Lido", "reviews": [B]}],
        [{"name": n, "content": "A hotel", "reviews": [r]} for n, r in (("Alba", A), ("Lido", B))],
        {"Alba": [A], "Lido": [B]},
        {"Alba": {"reviews": [A]}, "Lido": {"reviews": [B]}},
    ],
)
def test_a_review_inherits_its_subject_but_not_its_subjects_rating(cells, content):
    found = cells("subject,text,rating,title", "a.json", content)
    assert found == [("Alba", "Fine", None, None), ("Lido", "Cold", None, None)]


def test_an_envelope_gives_its_subject_and_nothing_else(read):
    content = {"hotel": "Alba", "date": DAY, "reviews": [A]}
    assert read("a.json", content).records == [A | {"hotel": "Alba"}]


def test_the_main_list_does_not_give_way_to_the_links_that_some_items_have(cells):
    post = {"description": "Margins look thin this year", "date": DAY}
    linking = post | {"links": [{"title": "Ten charts", "date": DAY}]}
    assert cells("date,title", "a.json", {"posts": [post, linking]}, "news") == [(DAY, None)] * 2


def test_a_subject_with_one_review_is_not_taken_for_it(cells):
    hotel = {"hotel": "Alba", "price": 90, "about": "A quiet house by the sea", "guests": [A]}
    assert cells("hotel,text", "a.json", [hotel] * 2) == [("Alba", "Fine")] * 2


def test_records_under_unknown_keys_are_known_by_their_values(read):
    reviews = [{"κείμενο": f"Το δωμάτιο {n} ήταν πολύ καθαρό", "βαθμός": "5"} for n in range(3)]
    content = [{"όνομα": "Αύρα", "κριτικές": reviews}]
    assert read("a.json", content).records == [each | {"όνομα": "Αύρα"} for each in reviews]


def test_an_id_is_not_a_subject(read):
    records = read("a.json", {"-Nab": A, "-Ncd": B}).records
    assert records == [A | {"key": "-Nab"}, B | {"key": "-Ncd"}]


YAHOO = {
    "meta": {"symbol": "KO", "exchangeTimezoneName": "Australia/Sydney"},
    "timestamp": [1704150000],  # 23:00 UTC on the day before
    "indicators": {"quote": [{"close": [1.5]}]},
}


@pytest.mark.parametrize(
    "content",
    [
        {"Meta Data": {"2. Symbol": "KO"}, "Time Series (Daily)": {DAY: {"4. close": "1.5"}}},
        {"symbol": "KO", "historical": [{"date": DAY, "close": 1.5}]},
        {"KO": [{"date": DAY, "close": 1.5}]},
        {"KO": {DAY: {"close": 1.5}}},
        {"KO": {"date": [DAY], "close": [1.5]}},
        {"bars": {"KO": [{"date": DAY, "close": 1.5}]}, "next": None},
        {DAY: {"KO": 1.5}},
        {"chart": {"result": [YAHOO], "error": None}},
    ],
)
def test_prices_get_their_ticker_and_date(read, content):
    (record,) = read("a.json", content, "prices").records
    ticker = record.get("ticker") or record.get("symbol") or record.get("2. Symbol")
    close = record.get("close") or record.get("4. close")
    assert (ticker, record["date"][:10], close) == ("KO", DAY, "1.5")


def test_observations_are_found_within_each_series(cells):
    series = [{"seriesID": name, "data": [{"period": "M01", "value": "3.7"}]} for name in "AB"]
    reply = {"status": "REQUEST_SUCCEEDED", "Results": {"series": series}}  # as the BLS sends
    assert cells("seriesID,value", "a.json", reply, "macro") == [("A", "3.7"), ("B", "3.7")]


def test_a_feeds_title_is_not_an_article(cells):
    items = [{"title": "One", "date": DAY}, {"title": "Two", "date": NEXT_DAY}]
    feed = {"title": "Wire", "description": "All news", "date": DAY, "items": items}
    assert cells("title,description", "a.json", feed, "news") == [("One", None), ("Two", None)]


@pytest.mark.parametrize(
    "reply",
    [
        {"Information": "Bad key"},
        {"status": "error", "code": 401, "message": "Bad key"},
        {"errors": [{"title": "Bad key"}], "data": None},
        {"chart": {"result": None, "error": {"description": "Bad key"}}},
        [{"message": [{"id": "120", "value": "Bad key"}]}],
    ],
)
@pytest.mark.parametrize("source", ["news", "macro"])
def test_an_error_reply_is_refused_with_its_message(read, reply, source):
    with pytest.raises(InputError, match=r"error reply.*Bad key"):
        read("a.json", reply, source)


def test_an_empty_reply_has_no_records(read):
    assert read("a.json", {"message": "ok", "data": {"reviews": []}}).records == []


@pytest.mark.parametrize("content", ["[", "[{}", "[{},]", "[{} {}]", "[{}] x", '{"a": '])
def test_damaged_json_is_refused(read, content):
    with pytest.raises(InputError, match="cannot be read as JSON"):
        read("a.json", content)


def test_an_array_is_parsed_alike_wherever_its_chunks_end(tmp_path, monkeypatch):
    draw = random.Random(0)
    items = [draw.choice([A, -1.25e-7, [[]], "],[", None, 10**40]) for _ in range(200)]
    (tmp_path / "a.json").write_text(json.dumps(items, indent=1))
    for size in (1, 7, 64):
        monkeypatch.setattr(json_files, "_CHUNK_CHARACTERS", size)
        with (tmp_path / "a.json").open() as text:
            assert list(json_files.array_items(text)) == items


def test_an_object_keyed_by_ids_makes_no_endless_columns(read):
    lines = (json.dumps({"votes": {str(n): 1}}) for n in range(3000))
    names = {name for record in read("a.jsonl", "\n".join(lines)).records for name in record}
    assert len(names) == 1 + MAX_NESTED_COLUMNS
