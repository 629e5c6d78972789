import json
from pathlib import Path

import pytest
from safetensors.numpy import save_file

from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError
from moodlake_ml.aspects.students import saved
from moodlake_ml.models.checkpoints import ModelError

FORMAT_1 = Path(__file__).parents[1] / "student_format_1.safetensors"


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


def test_a_student_of_greek_reviews_gets_an_encoder_that_reads_them(moodlake, tmp_path):
    texts = {"positive": "Το προσωπικό ήταν ευγενικό", "negative": "Το προσωπικό ήταν αγενές"}
    rows = [f"{text} στο δωμάτιο {n},{label}\n" for label, text in texts.items() for n in range(30)]
    (file := tmp_path / "greek.csv").write_text("text,staff\n" + "".join(rows), "utf-8")
    report = json.loads(moodlake("distill", file, "--out", tmp_path, "--json").out)
    assert (report["reviews"], report["unreadable"], report["f1"] > 0.9) == (60, 0, True)
