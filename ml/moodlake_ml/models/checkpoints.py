"""Finds a model's files, in a folder or on the Hugging Face hub, without importing torch."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from huggingface_hub import hf_hub_download, try_to_load_from_cache

log = logging.getLogger(__name__)

WEIGHT_FILES = ("model.safetensors", "pytorch_model.bin")
TOKENIZER_FILES = (
    "tokenizer.json",
    "tokenizer_config.json",
    "special_tokens_map.json",
    "vocab.txt",
    "vocab.json",
    "merges.txt",
    "sentencepiece.bpe.model",
    "spm.model",
)


class ModelError(Exception):
    """A model cannot be set up or reached, as opposed to failing on one text."""


@dataclass(frozen=True)
class Checkpoint:
    """A model at one exact revision, so that every worker loads the same weights."""

    name: str
    revision: str

    def folder(self) -> Path:
        if Path(self.name).is_dir():
            return Path(self.name)
        return _snapshot(self.name, self.revision)

    def file(self, name: str) -> Path:
        if Path(self.name).is_dir():
            return Path(self.name, name)
        with _explained(self.name):
            return Path(hf_hub_download(self.name, name, revision=self.revision))

    @property
    def hub_revision(self) -> str | None:
        return None if Path(self.name).is_dir() else self.revision

    @property
    def location(self) -> dict[str, Any]:
        """As `from_pretrained` takes it."""
        return {"pretrained_model_name_or_path": self.name, "revision": self.hub_revision}


@cache
def resolve(name: str) -> Checkpoint:
    """Pin `name` to the copy on this machine. The hub is asked only if there is none."""
    if Path(name).is_dir():
        folder = Path(name).resolve()
        if not (folder / "config.json").is_file():
            raise ModelError(f"{name} has no config.json. Name a folder made by save_pretrained.")
        return Checkpoint(str(folder), digest(*sorted(filter(Path.is_file, folder.iterdir()))))
    return Checkpoint(name, _snapshot(name, None).name)


@cache
def pin(name: str, marker: str = "config.json") -> Checkpoint:
    """As `resolve`, for a model so large that only the workers should fetch its weights."""
    if Path(name).is_dir():
        folder = Path(name).resolve()
        files = sorted(filter(Path.is_file, folder.iterdir()))
        stamps = [(file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in files]
        return Checkpoint(str(folder), hashlib.sha256(repr(stamps).encode()).hexdigest()[:16])
    with _explained(name):
        cached = try_to_load_from_cache(name, marker)
        file = cached if isinstance(cached, str) else hf_hub_download(name, marker)
    return Checkpoint(name, Path(file).parent.name)


def digest(*files: Path) -> str:
    """A short hash of the files' contents."""
    total = hashlib.sha256()
    for file in files:
        with file.open("rb") as stream:
            total.update(hashlib.file_digest(stream, "sha256").digest())
    return total.hexdigest()[:16]


def _snapshot(name: str, revision: str | None) -> Path:
    with _explained(name):
        for file in WEIGHT_FILES:
            if isinstance(cached := try_to_load_from_cache(name, file, revision=revision), str):
                return Path(cached).parent
        return _download(name, revision)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub client's errors share no narrower base
        raise ModelError(
            f"The model {name} is not on this machine and could not be downloaded "
            f"({type(error).__name__}). Check its name and the connection to huggingface.co, "
            "or copy it here and give its folder in the `models` settings."
        ) from error


def _download(name: str, revision: str | None) -> Path:
    log.info("downloading the model %s", name)
    folder = Path(hf_hub_download(name, "config.json", revision=revision)).parent
    for file in TOKENIZER_FILES:
        with suppress(Exception):  # each tokenizer has only some of them
            hf_hub_download(name, file, revision=folder.name)
    # Weights come last: their presence is what marks the download as whole.
    with suppress(Exception):
        return Path(hf_hub_download(name, WEIGHT_FILES[0], revision=folder.name)).parent
    return Path(hf_hub_download(name, WEIGHT_FILES[1], revision=folder.name)).parent
