"""The file of a model that moodlake trains: safetensors, with a format version in its metadata."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save
from upath import UPath

from moodlake_ml.models.atomic import write_atomically
from moodlake_ml.models.checkpoints import ModelError

FORMAT_KEY = "moodlake.format"
# What the loading of a damaged file, or of a file of another kind, may raise.
DAMAGE_ERRORS = (SafetensorError, LookupError, TypeError, ValueError)
_MAX_HEADER_BYTES = 100_000_000  # the limit in safetensors

Tensors = dict[str, NDArray[Any]]


def save_tensors(
    file: Path | UPath, tensors: Tensors, metadata: Mapping[str, str], version: int
) -> None:
    write_atomically(UPath(file), save(tensors, {FORMAT_KEY: str(version), **metadata}))


def load_tensors(file: Path | UPath, newest: int) -> tuple[Tensors, dict[str, str]]:
    """Returns the tensors and the metadata, or raises if the format is later than `newest`."""
    with file.open("rb") as stream:
        # The header is parsed here, since safetensors reads metadata only from a local file.
        length = int.from_bytes(stream.read(8), "little")
        metadata = json.loads(stream.read(min(length, _MAX_HEADER_BYTES)))["__metadata__"]
        if (found := int(metadata[FORMAT_KEY])) > newest:
            raise ModelError(
                f"{file} has format {found}, and this moodlake reads up to {newest}. "
                "Upgrade moodlake."
            )
        stream.seek(0)
        return load(stream.read()), metadata
