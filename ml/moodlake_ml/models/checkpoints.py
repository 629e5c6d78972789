"""Finds and checks a model's files, in a folder or on the Hugging Face hub, without torch."""

import hashlib
import logging
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from types import MappingProxyType
from typing import Any

import huggingface_hub as hub
from huggingface_hub.utils.tqdm import tqdm

from moodlake_ml.models.keys import stable_key

log = logging.getLogger(__name__)

WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")
POOLING_FILE = "1_Pooling/config.json"
VOCABULARY_FILES = ("tokenizer.json", "vocab.txt", "vocab.json", "*.model", "tekken.json")
SMALL_FILES = [  # a model has only some of them
    "config.json",
    POOLING_FILE,
    "tokenizer_config.json",
    "special_tokens_map.json",
    "merges.txt",
    *VOCABULARY_FILES,
]
_MARKER_FILES = ("config.json", "model.safetensors", "adapter_config.json")  # a model has one

Revisions = Mapping[str, str]  # hub commits, by the model's name
NO_REVISIONS: Revisions = MappingProxyType({})
# The default models. A revision is part of a cache key, so changing one scores every lake again.
PINNED: Revisions = {
    "sentence-transformers/all-MiniLM-L6-v2": "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    "sentence-transformers/all-MiniLM-L12-v2": "a50ef00143b4d5391434df20ae11632588ac25be",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": (
        "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
    ),
    "openai-community/gpt2": "607a30d783dfa663caf39e06633721c8d4cfcd7e",
    "amazon/chronos-2": "915ec4364a8c2ad819c5cbfaf17fb092943969b0",
}


class ModelError(Exception):
    """A model cannot be set up or reached, as opposed to failing on one text."""


@dataclass(frozen=True)
class Checkpoint:
    """A model at one exact revision, so that every worker loads the same weights."""

    name: str
    revision: str

    def key_values(self) -> tuple[str, dict[str, Any]]:
        return "Checkpoint", {"name": self.name, "revision": self.revision}

    def folder(self) -> Path:
        if Path(self.name).is_dir():
            return Path(self.name)
        return _snapshot(self.name, self.revision)

    def file(self, name: str) -> Path:
        if Path(self.name).is_dir():
            return Path(self.name, name)
        with _download_errors(self.name):
            return download_file(self.name, name, self.revision)

    @property
    def hub_revision(self) -> str | None:
        return None if Path(self.name).is_dir() else self.revision

    @property
    def location(self) -> dict[str, Any]:
        """The name and revision, as keyword arguments of `from_pretrained`."""
        return {"pretrained_model_name_or_path": self.name, "revision": self.hub_revision}


def resolve(model: str, recorded: Revisions = NO_REVISIONS) -> Checkpoint:
    """Returns the checkpoint of a folder, `name` or `name@revision`, downloading it if need be."""
    return _resolve(*_name_and_revision(model, recorded))


def locate(
    model: str, recorded: Revisions = NO_REVISIONS, marker: str = "config.json"
) -> Checkpoint:
    """Like `resolve`, but downloads only the small file `marker`.

    It is for large models, whose weights only the workers should fetch.
    """
    return _locate(*_name_and_revision(model, recorded), marker)


def locate_language_model(model: str, recorded: Revisions = NO_REVISIONS) -> Checkpoint:
    """Like `locate`, for a model that needs a tokenizer."""
    if Path(model).is_dir():
        _require_tokenizer(model, Path(model))
    return locate(model, recorded)


def without_revision(model: str) -> str:
    return model if Path(model).is_dir() else model.partition("@")[0]


def revisions_on_this_machine(names: Iterable[str]) -> dict[str, str]:
    """Returns the revision of each of these hub models that has been downloaded by name alone."""
    found = {}
    for name, marker in product(names, _MARKER_FILES):
        with suppress(ValueError):  # it is not a hub name
            if isinstance(cached := hub.try_to_load_from_cache(name, marker), str):
                found[name] = Path(cached).parent.name
    return found


def _name_and_revision(model: str, recorded: Revisions) -> tuple[str, str | None]:
    """Returns the name, with the given revision, or else the lake's, or else the pinned one.

    With no revision, the one on this machine is used, or else the newest.
    """
    name = without_revision(model)
    given = model.removeprefix(name).removeprefix("@")
    return name, given or recorded.get(name) or PINNED.get(name)


@cache
def _resolve(name: str, revision: str | None) -> Checkpoint:
    if Path(name).is_dir():
        folder = Path(name).resolve()
        if not (folder / "config.json").is_file():
            raise ModelError(f"{name} has no config.json. Name a folder made by save_pretrained.")
        _require_tokenizer(name, folder)
        return Checkpoint(str(folder), digest(*sorted(filter(Path.is_file, folder.iterdir()))))
    _require_tokenizer(name, folder := _snapshot(name, revision))
    return Checkpoint(name, folder.name)


@cache
def _locate(name: str, revision: str | None, marker: str) -> Checkpoint:
    if Path(name).is_dir():
        folder = Path(name).resolve()
        files = sorted(filter(Path.is_file, folder.iterdir()))
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        return Checkpoint(str(folder), stable_key(stamps))
    with _download_errors(name):
        cached = hub.try_to_load_from_cache(name, marker, revision=revision)
        file = cached if isinstance(cached, str) else download_file(name, marker, revision)
    return Checkpoint(name, Path(file).parent.name)


def _require_tokenizer(name: str, folder: Path) -> None:
    """With no tokenizer files, transformers makes a tokenizer to which every word is unknown."""
    if not any(file.is_file() for pattern in VOCABULARY_FILES for file in folder.glob(pattern)):
        raise ModelError(
            f"{name} has no tokenizer files, such as tokenizer.json or vocab.txt. Save its "
            f"tokenizer with tokenizer.save_pretrained({str(folder)!r})."
        )


def digest(*files: Path) -> str:
    """Returns a short hash of the files' contents."""
    total = hashlib.sha256()
    for file in files:
        with file.open("rb") as stream:
            total.update(hashlib.file_digest(stream, "sha256").digest())
    return total.hexdigest()[:16]


def download_file(name: str, file: str, revision: str | None) -> Path:
    return Path(hub.hf_hub_download(name, file, revision=revision, tqdm_class=_NoProgressBar))


def _snapshot(name: str, revision: str | None) -> Path:
    """Returns the model's folder in the hub cache, downloading it if it is not there."""
    with _download_errors(name):
        for file in WEIGHT_FILES:
            cached = hub.try_to_load_from_cache(name, file, revision=revision)
            if isinstance(cached, str):
                return Path(cached).parent
        return _download(name, revision)


@contextmanager
def _download_errors(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub client's errors share no narrower base
        raise ModelError(
            f"The model {name} is not on this machine and could not be downloaded "
            f"({type(error).__name__}). Check its name, its revision and the connection to "
            "huggingface.co, or copy it here and give its folder in the `models` settings."
        ) from error


class _NoProgressBar(tqdm):
    """The hub client would draw its bars among the run's own, and even in a log file."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options | {"disable": True})  # type: ignore[no-untyped-call]


def _download(name: str, revision: str | None) -> Path:
    log.info("downloading the model %s", name)
    small = hub.snapshot_download(
        name, revision=revision, allow_patterns=SMALL_FILES, tqdm_class=_NoProgressBar
    )
    folder = Path(small)
    available = hub.list_repo_files(name, revision=folder.name)
    weights = next((file for file in WEIGHT_FILES if file in available), WEIGHT_FILES[0])
    # The weights come last, because `_snapshot` takes them as the sign of a complete download.
    return download_file(name, weights, folder.name).parent
