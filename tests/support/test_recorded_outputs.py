from datetime import date

import pytest
import revisions
from revisions import check_revision

OUTPUT = {"rows": [{"day": date(2024, 1, 2), "score": 0.25}, {"score": float("nan")}], "kept": 2}


@pytest.fixture(autouse=True)
def recorded(monkeypatch, tmp_path):
    monkeypatch.setattr(revisions, "RECORDED", tmp_path)
    monkeypatch.setenv("RECORD_REVISIONS", "1")
    check_revision("sample", 1, OUTPUT)
    monkeypatch.delenv("RECORD_REVISIONS")
    return tmp_path / "sample.json"


def with_score(score):
    return OUTPUT | {"rows": [OUTPUT["rows"][0] | {"score": score}, OUTPUT["rows"][1]]}


def test_rounding_error_is_no_change():
    check_revision("sample", 1, with_score(0.25 + 1e-9))


@pytest.mark.parametrize("recording", ["", "1"])
@pytest.mark.parametrize(
    ("output", "message"),
    [
        (with_score(0.26), r"\['score'\] was 0.25 and is now 0.26"),
        (with_score(None), "is now None"),
        (OUTPUT | {"rows": []}, "had 2 items and now has 0"),
        (OUTPUT | {"dropped": 0}, r"\['dropped'\] is new"),
    ],
)
def test_a_changed_output_fails_and_is_never_recorded(
    monkeypatch, recorded, recording, output, message
):
    before = recorded.read_bytes()
    monkeypatch.setenv("RECORD_REVISIONS", recording)
    with pytest.raises(pytest.fail.Exception, match=rf"{message}.*raise the revision \(in x.py\)"):
        check_revision("sample", 1, output, where="in x.py")
    assert recorded.read_bytes() == before


def test_a_raised_revision_fails_until_it_is_recorded(monkeypatch):
    with pytest.raises(pytest.fail.Exception, match="make revisions"):
        check_revision("sample", 2, with_score(0.5))
    monkeypatch.setenv("RECORD_REVISIONS", "1")
    check_revision("sample", 2, with_score(0.5))
    monkeypatch.delenv("RECORD_REVISIONS")
    check_revision("sample", 2, with_score(0.5))
