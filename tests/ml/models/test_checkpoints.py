import shutil

import pytest
from huggingface_hub import constants as hub

from moodlake_jobs.markets.forecast.models import plan
from moodlake_jobs.settings.loading import load_config
from moodlake_ml.models.checkpoints import ModelError, pin_language_model, resolve


@pytest.fixture
def folder(tmp_path):
    """A model that was saved without its tokenizer, whose settings alone are no vocabulary."""
    (folder := tmp_path / "model").mkdir()
    for name in ("config.json", "model.safetensors", "tokenizer_config.json"):
        (folder / name).write_text("{}")
    return folder


@pytest.mark.parametrize("find", [resolve, pin_language_model])
@pytest.mark.parametrize("vocabulary", ["tokenizer.json", "vocab.txt", "spiece.model"])
def test_a_folder_is_refused_until_it_has_a_vocabulary(folder, find, vocabulary):
    with pytest.raises(ModelError, match=r"no tokenizer files.*tokenizer\.save_pretrained"):
        find(str(folder))
    (folder / vocabulary).touch()
    assert find(str(folder)).folder() == folder


def test_so_is_a_model_in_the_hubs_cache(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "HF_HUB_CACHE", str(tmp_path))
    cached, revision = tmp_path / "models--some--bare", "a" * 40
    shutil.copytree(folder, cached / "snapshots" / revision)
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text(revision)
    with pytest.raises(ModelError, match="some/bare has no tokenizer files"):
        resolve("some/bare")


def test_only_the_forecasters_that_read_text_need_one(folder):
    names = ("time_llm", "fingpt", "chronos2", "lag_llama")
    config = load_config(None, [f"models.{name}={folder}" for name in (*names, "fingpt_base")])
    _, missing = plan(config, names)
    assert sorted(missing) == ["fingpt", "time_llm"]
    assert all("no tokenizer files" in reason for reason in missing.values())
