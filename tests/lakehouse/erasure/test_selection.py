import pytest

from moodlake_lakehouse.erasure.plan import request_hash
from moodlake_lakehouse.erasure.selection import one_review, requested_value
from moodlake_lakehouse.errors import InputError


def record(review_id, status, path="/in/a.csv"):
    return {"review_id": review_id, "status": status, "path": path}


def test_a_files_own_id_may_name_one_review_in_several_versions():
    kept, refused = record("new", "kept"), record(None, "quarantined")
    assert one_review("7", [record("old", "duplicate"), refused, kept]) == [refused, kept]
    assert one_review("7", []) == []


@pytest.mark.parametrize(
    ("other", "listed"),
    [
        (record("bbb", "kept", "/in/b.csv"), "bbb in b.csv"),
        (record("bbb", "quarantined"), "bbb in a.csv"),
        (record(None, "quarantined", "/in/b.csv"), "a record in b.csv"),
    ],
)
def test_an_id_that_two_reviews_have_is_refused(other, listed):
    with pytest.raises(InputError, match=f"2 reviews have this id .*{listed}"):
        one_review("7", [record("aaa", "kept"), other])


def test_a_request_is_found_again_by_its_hash(frame):
    rows = frame(
        "record map<string,string>, malformed string, review_id string, former_ids array<string>",
        ({"author": " ÅSA  Berg", "id": "R7", "title": None}, None, "5b1f", ["9c2e"]),
        (None, '2024-01-01,"Lee, Ann",Loud,all,night', None, None),
    )
    for flag, asked, found in (
        ("author", "Åsa Berg", "åsa berg"),
        ("author", "Lee, Ann", "lee, ann"),
        ("review-id", "R7", "R7"),
        ("review-id", "5b1f", "5b1f"),
        ("review-id", "9c2e", "9c2e"),
        ("review-id", "r7", None),
    ):
        assert requested_value(rows, flag, request_hash(flag, asked)) == found
