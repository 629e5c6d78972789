import shutil
from itertools import product

import pytest
from huggingface_hub import constants as hub

from moodlake_jobs.markets.forecast.models import plan
from moodlake_jobs.settings.loading import load_config
from moodlake_ml.models.checkpoints import (
    PINNED,
    Checkpoint,
    ModelError,
    locate_language_model,
    resolve,
    revisions_on_this_machine,
)
from moodlake_ml.news import catalog


@pytest.fixture
def folder(tmp_path):
    """A model that was saved without its tokenizer, whose settings alone are no vocabulary."""
    (folder := tmp_path / "model").mkdir()
    for name in ("config.json", "model.safetensors", "tokenizer_config.json"):
        (folder / name).write_text("{}")
    return folder


@pytest.mark.parametrize("find", [resolve, locate_language_model])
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


def test_the_revision_is_the_given_one_or_the_lakes_or_the_pinned_one(tmp_path, monkeypatch):
    monkeypatch.setattr(hub, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setitem(PINNED, "some/shipped", "c" * 40)
    for name, letter in product(("shipped", "other"), "abcd"):
        (folder := tmp_path / f"models--some--{name}/snapshots/{letter * 40}").mkdir(parents=True)
        for file in ("config.json", "model.safetensors", "vocab.txt"):
            (folder / file).touch()
        (folder.parents[1] / "refs").mkdir(exist_ok=True)
        (folder.parents[1] / "refs/main").write_text("d" * 40)
    recorded = {"some/shipped": "b" * 40}
    for find in (resolve, locate_language_model):
        assert find(f"some/shipped@{'a' * 40}", recorded) == Checkpoint("some/shipped", "a" * 40)
        assert find("some/shipped", recorded).revision == "b" * 40
        assert find("some/shipped").revision == "c" * 40
        assert find("some/other").revision == "d" * 40
    names = ["some/other", "some/absent", "/a/folder"]
    assert revisions_on_this_machine(names) == {"some/other": "d" * 40}
    plain, pinned = (catalog.sentiment(name) for name in ("some/other", f"some/other@{'d' * 40}"))
    assert plain == pinned
