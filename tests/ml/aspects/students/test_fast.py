import random
from dataclasses import replace

import pytest
from review_fixtures import DRIVERS, PHRASES, true_quotes, true_scores
from upath import UPath

from moodlake_jobs.reviews.aspects.extractors import extraction_in, student_file
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.extractor import identify, identify_quickly
from moodlake_ml.aspects.students import saved
from moodlake_ml.aspects.students.fast import Predictor
from moodlake_ml.aspects.students.fast_training import distill_fast, held_out_agreement
from moodlake_ml.aspects.students.lessons import Lesson
from moodlake_ml.models.checkpoints import ModelError

NAMES = [*DRIVERS, "satisfaction"]
MIXED = "The staff were wonderfully kind. The carpet was filthy."
GREEK = "Το προσωπικό ήταν πολύ ευγενικό και το δωμάτιο πεντακάθαρο."


def lessons(with_evidence=True):
    rng = random.Random(0)
    for _ in range(300):
        sides = (rng.choice(PHRASES["reviews"][driver]) for driver in rng.sample(DRIVERS, 3))
        text = ". ".join(map(rng.choice, sides)) + "."
        yield Lesson(text, true_scores(text), true_quotes(text) if with_evidence else {})


@pytest.fixture(scope="module")
def student():
    return distill_fast("t", NAMES, list(lessons()), corrected=[], lake_reviews=300)


def test_a_saved_student_finds_the_clause_behind_each_score(student, tmp_path):
    saved.save_student(student, file := UPath(tmp_path / "student"))
    wordless, mixed, foreign = catalog.fast(file, ("en",)).load()(["10/10", MIXED, GREEK])
    assert student.card.agreement["f1"] > 0.95
    assert (wordless.scores, foreign.scores) == ({}, None)
    assert mixed.scores.keys() == {"staff", "cleanliness", "satisfaction"}
    assert mixed.scores["staff"] > 0 > mixed.scores["cleanliness"]
    assert mixed.evidence["cleanliness"] == "The carpet was filthy"
    assert b"filthy" not in file.read_bytes()


@pytest.mark.parametrize(
    ("things", "tones", "stop"),
    [
        (("服务员", "早餐"), ("非常好", "太差了"), "。"),
        (("พนักงานต้อนรับ", "อาหารเช้าที่นี่"), ("ดีมากเลย", "แย่ที่สุด"), " "),
    ],
)
def test_it_learns_a_language_that_has_no_spaces(things, tones, stop):
    """Every clause begins differently, so only the words inside it can be learned."""
    rng, names, taught = random.Random(0), ["staff", "breakfast", "satisfaction"], []
    for _ in range(150):
        sides = {n: rng.randrange(2) for n in rng.sample(range(2), rng.randint(1, 2))}
        filler = "".join(chr(ord(things[0][0]) + rng.randrange(9)) for _ in range(6))
        text = stop.join(filler + things[n] + tones[side] for n, side in sides.items())
        taught.append(Lesson(text, {names[n]: 1 - 2 * side for n, side in sides.items()}))
    assert held_out_agreement(taught, names)[0]["f1"] > 0.9


def test_a_free_teacher_reads_the_languages_that_its_student_did_not_learn(student, tmp_path):
    config, lake = load_config(None, ["aspects.extractor=fast"]), Lake(str(tmp_path))
    saved.save_student(student, student_file(config, lake))
    (by_student, _), (by_teacher, greek) = extraction_in(config, lake).run([MIXED, GREEK])
    assert ("-fast-" in by_student, by_teacher.endswith("-tuned")) == (True, True)
    assert greek.scores["staff"] > 0


def test_a_teacher_that_gives_no_evidence_teaches_too():
    assert held_out_agreement(list(lessons(with_evidence=False)), NAMES)[0]["f1"] > 0.85


def test_agreement_is_measured_on_reviews_that_it_did_not_learn():
    taught = list(lessons())
    shuffled = [Lesson(a.text, b.scores, {}) for a, b in zip(taught, taught[::-1], strict=True)]
    assert held_out_agreement(shuffled, NAMES)[0]["f1"] < 0.3


def test_a_reviews_result_does_not_depend_on_its_batch(student):
    predict, texts = Predictor(student.weights, NAMES), [each.text for each in lessons()][:20]
    assert predict(["?", *texts])[1:] == [predict([text])[0] for text in texts]


def test_a_later_format_and_a_damaged_file_are_refused(student, tmp_path):
    class LaterCard(saved.FastCard):
        FORMAT = saved.FastCard.FORMAT + 1

    later = replace(student, card=LaterCard(**dict(student.card)))
    saved.save_student(later, file := UPath(tmp_path / "student"))
    with pytest.raises(ModelError, match="Upgrade moodlake"):
        saved.load_student(file, saved.FastCard)
    saved.save_student(student, file)
    file.write_bytes(file.read_bytes()[:500])
    with pytest.raises(ModelError, match="damaged"):
        saved.load_student(file, saved.FastCard)


@pytest.mark.parametrize(
    "text",
    [
        "The room was small but the staff were very kind and the bed was soft.",
        "Das Zimmer war klein, also was will man mehr, die Lage war gut.",
        "Dormimos en The Crown and Anchor, la habitación era amplia y el personal muy amable.",
    ],
)
def test_the_quick_test_of_language_agrees_with_the_full_one(text):
    assert identify_quickly(text, ["en"]) == identify(text, ["en"])
