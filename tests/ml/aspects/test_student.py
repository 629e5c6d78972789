from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import save_file

from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError
from moodlake_ml.aspects.cascade import Calibration
from moodlake_ml.aspects.students import saved
from moodlake_ml.models.checkpoints import ModelError

FORMAT_1 = Path(__file__).with_name("student_format_1.safetensors")


def held_out(seed, count=2000):
    """Reviews with four labels each, where the student is right as often as it expects."""
    rng = np.random.default_rng(seed)
    confidence = rng.uniform(0.3, 1, count)
    return Calibration(confidence, np.c_[rng.binomial(4, confidence), np.full((count, 2), 4)])


@given(st.floats(0.7, 0.99))
def test_the_threshold_gives_the_agreement_asked_for_on_new_reviews(asked):
    threshold, new = held_out(0).threshold(asked), held_out(1, 50_000)
    matched = np.where(new.confidence >= threshold.confidence, new.tallies[:, 0], 4)
    assert asked - 0.005 <= matched.mean() / 4 <= asked + 0.025


def test_full_agreement_leaves_everything_to_the_teacher():
    assert held_out(0).threshold(1).share == 0
    assert held_out(0).threshold(0).share == 1


def test_distill_reports_held_out_agreement(student):
    assert student["reviews"] == 200
    assert student["f1"] > 0.9
    shares = [row["share"] for row in student["cascade"]]
    assert shares == sorted(shares, reverse=True)


def test_a_student_of_format_1_scores_as_it_did(loaded):
    models = extraction(load_config(None, [f"models.student={FORMAT_1}"]))
    (result,) = loaded(models.first)(["Our hosts were kind, but the sheets were grubby."])
    assert result.scores == pytest.approx({"staff": 0.97, "satisfaction": 0.27}, abs=0.01)


def test_a_later_format_and_a_damaged_file_are_refused(tmp_path):
    (tmp_path / "cut").write_bytes(FORMAT_1.read_bytes()[:5000])
    with pytest.raises(ModelError, match="damaged"):
        saved.load_student(tmp_path / "cut", saved.NeuralCard)
    save_file({}, tmp_path / "later", {"moodlake.format": str(saved.NeuralCard.FORMAT + 1)})
    with pytest.raises(ModelError, match="Upgrade moodlake"):
        saved.load_student(tmp_path / "later", saved.NeuralCard)


def test_a_student_of_other_concepts_is_refused():
    with pytest.raises(InputError, match=r"but aspects\.concepts lists food"):
        extraction(
            load_config(None, [f"models.student={FORMAT_1}", "aspects.concepts=restaurants"])
        )


def test_distill_overwrites_nothing_but_a_student(moodlake, labelled):
    before = labelled.read_bytes()
    result = moodlake("distill", labelled, "--out", labelled)
    assert (result.code, labelled.read_bytes()) == (2, before)
    assert "is not a student" in result.err
