import json
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from huggingface_hub import constants as hub
from safetensors import safe_open
from transformers import AutoTokenizer, BertConfig, BertModel

from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.concepts import load_concepts
from moodlake_ml.aspects.students.saved import NeuralCard, load_student, save_student
from moodlake_ml.models.checkpoints import POOLING_FILE, Checkpoint, ModelError, resolve
from moodlake_ml.models.pooling import read_pooling
from moodlake_ml.models.transformer import Encoder

CONCEPTS = load_concepts("hotels")
CLS = {"pooling_mode_cls_token": True, "pooling_mode_mean_tokens": False}
TEXTS = ["Kind staff", "The breakfast was cold, and the room was far too small for us"]
STUDENT = Path(__file__).parents[1] / "aspects" / "student_format_1.safetensors"


def set_pooling(folder, config):
    (folder / POOLING_FILE).parent.mkdir(parents=True, exist_ok=True)
    (folder / POOLING_FILE).write_text(json.dumps(config))
    read_pooling.cache_clear()


@pytest.fixture
def encoder(tmp_path):
    """A tiny random encoder, as wide as the saved student's, with no pooling config."""
    AutoTokenizer.from_pretrained(catalog.encoder(None).folder()).save_pretrained(tmp_path / "bert")
    torch.manual_seed(0)
    sizes = {"hidden_size": 384, "num_hidden_layers": 1, "intermediate_size": 8}
    BertModel(BertConfig(**sizes)).save_pretrained(tmp_path / "bert")
    return resolve(str(tmp_path / "bert"))


@pytest.mark.parametrize(
    ("config", "pooling"),
    [
        (CLS, "cls"),
        ({"pooling_mode": "cls"}, "cls"),
        ({"pooling_mode": ["max"]}, "max"),
        ({"pooling_mode_lasttoken": True, "include_prompt": True}, "lasttoken"),
        ({"pooling_mode_cls_token": False, "pooling_mode_mean_tokens": True}, "mean"),
    ],
)
def test_the_mode_is_read_from_either_form_of_config(tmp_path, config, pooling):
    set_pooling(tmp_path, config)
    assert read_pooling(Checkpoint(str(tmp_path), "1")) == pooling


def test_an_unsupported_mode_is_reported_and_a_damaged_config_refused(tmp_path, caplog):
    set_pooling(tmp_path, {"pooling_mode": "weightedmean"})
    assert read_pooling(Checkpoint(str(tmp_path), "1")) == "mean"
    assert "'weightedmean' pooling is not supported" in caplog.text
    set_pooling(tmp_path, ["cls"])
    with pytest.raises(ModelError, match="not a pooling config"):
        read_pooling(Checkpoint(str(tmp_path), "1"))


def test_a_cache_without_the_config_works_offline(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(hub, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(hub, "HF_HUB_OFFLINE", True)
    assert catalog.encoder_pooling(Checkpoint(catalog.MULTILINGUAL, "a" * 40)) == "mean"
    assert not caplog.text
    custom = Checkpoint("some/encoder", "a" * 40)
    assert catalog.encoder_pooling(custom) == "mean"
    assert "pooling config could not be downloaded" in caplog.text
    set_pooling(tmp_path / "models--some--encoder" / "snapshots" / custom.revision, CLS)
    assert catalog.encoder_pooling(custom) == "cls"


@pytest.mark.parametrize("side", ["left", "right"])
@torch.no_grad()
def test_each_mode_pools_a_texts_own_tokens_and_not_its_padding(encoder, side):
    reference = {
        "mean": lambda tokens: tokens.mean(0),
        "cls": lambda tokens: tokens[0],
        "max": lambda tokens: tokens.amax(0),
        "lasttoken": lambda tokens: tokens[-1],
    }
    for pooling, pool in reference.items():
        model = Encoder(encoder, pooling)
        batch = model.tokenizer(TEXTS, padding=True, padding_side=side, return_tensors="pt")
        states = model.model(**batch.to(model.model.device)).last_hidden_state
        expected = pool(states[0][batch["attention_mask"][0] == 1])
        assert torch.allclose(model.forward(batch)[0], expected / expected.norm(), atol=1e-5)


def test_only_a_pooling_other_than_the_mean_changes_the_fingerprint_and_scores(encoder):
    plain = catalog.compact(CONCEPTS, encoder, None)
    assert sorted(plain.arguments) == ["concepts", "encoder", "languages"]
    set_pooling(encoder.folder(), {"pooling_mode": "mean"})
    assert catalog.compact(CONCEPTS, encoder, None).fingerprint == plain.fingerprint
    set_pooling(encoder.folder(), CLS)
    by_cls = catalog.compact(CONCEPTS, encoder, None)
    assert by_cls.fingerprint != plain.fingerprint
    assert by_cls.load()(TEXTS) != plain.load()(TEXTS)


def test_a_student_keeps_the_pooling_that_it_was_trained_with(encoder, tmp_path):
    def format_and_results(**changes):
        student, file = load_student(STUDENT, NeuralCard), tmp_path / "student"
        card = student.card.model_copy(update={"encoder": encoder, **changes})
        save_student(replace(student, card=card), file)
        with safe_open(file, "np") as opened:
            version = opened.metadata()["moodlake.format"]
        return version, catalog.student(file, load_student(file, NeuralCard), None).load()(TEXTS)

    version, results = format_and_results()
    set_pooling(encoder.folder(), CLS)
    assert version == "2"
    assert format_and_results() == (version, results)
    version, by_cls = format_and_results(pooling="cls")
    assert version == "2"
    assert by_cls != results
