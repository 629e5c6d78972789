import pytest

from moodlake_ml.aspects.concepts import SHIPPED, load_concepts
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.models.keys import stable_key


@pytest.fixture
def load(tmp_path):
    def loaded(text, encoding="utf-8"):
        (tmp_path / "concepts.yaml").write_text(text, encoding)
        return load_concepts(str(tmp_path / "concepts.yaml"))

    return loaded


def test_the_shipped_sets_load():
    assert [len(load_concepts(name).names) for name in SHIPPED] == [10, 7, 11, 9, 10]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_mapping_and_a_list_are_the_same_and_names_stay_text(load, encoding):
    mapping = load("target: no\nconcepts:\n  no: Όλα\n  24: Open all day\n", encoding)
    listed = "[{name: no, description: Όλα}, {name: 24, description: Open all day}]"
    assert mapping == load(f"target: no\nconcepts: {listed}")
    assert mapping.names == ["24", "no"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("target: c\nconcepts: {a: x, b: y}", "must be one of a, b"),
        ("target: b\nconcepts: {a: x, a: z, b: y}", "a is listed more than once"),
        ("target: b\nconcepts: {a: x, A: z, b: y}", "a is listed more than once"),
        ("target: b\nconcepts: {a: {descripton: x}, b: y}", "a.description: Field required"),
        ("target: b\nconcepts: {b: y}", "a driver"),
        ("", "not valid"),
        ("target: [", "cannot be read"),
    ],
)
def test_a_wrong_file_is_explained(load, text, message):
    with pytest.raises(ModelError, match=message):
        load(text)


def test_the_subject_and_reviewer_reach_neither_a_fingerprint_nor_a_saved_student(load):
    text = "target: b\nconcepts: {a: x, b: y}\n"
    plain, named = load(text), load(f"{text}subject: app\nreviewer: user")
    assert (plain.subject, plain.reviewer) == ("subject", "reviewer")
    assert (named.subject, named.reviewer) == ("app", "user")
    assert stable_key(named) == stable_key(plain)
    assert "subject" not in named.model_dump_json()
