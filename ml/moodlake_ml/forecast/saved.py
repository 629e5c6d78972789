"""Saves and loads a forecaster: one safetensors file with each seed's weights and scalers."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from tempfile import NamedTemporaryFile
from typing import Any

import numpy as np
from pydantic import BaseModel
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save
from upath import UPath

from moodlake_ml.forecast.contract import Recipe, State
from moodlake_ml.forecast.fitted import Fitted
from moodlake_ml.models.atomic import write_atomically
from moodlake_ml.models.checkpoints import FORMAT_KEY, ModelError, require_format

FORMAT = 1


class Card(BaseModel):
    sector: str
    trained_through: date
    data_version: int | None = None  # of gold.sector_features
    recipes: list[Recipe]
    closes: dict[date, float] = {}  # the last that it learned from, which show its units


def save_model(path: UPath, card: Card, states: Sequence[State]) -> None:
    tensors = {
        f"{number}/{name}": np.ascontiguousarray(values)
        for number, state in enumerate(states)
        for name, values in state.items()
    }
    metadata = {FORMAT_KEY: str(FORMAT), "forecaster": card.model_dump_json()}
    write_atomically(path, save(tensors, metadata))


def load_model(path: UPath) -> tuple[Card, list[Fitted]]:
    content = path.read_bytes()
    try:
        with _opened(content) as file:
            metadata = file.metadata() or {}
            require_format(path, metadata, FORMAT)
            card = Card.model_validate_json(metadata["forecaster"])
            members = [Fitted(recipe, {}) for recipe in card.recipes]
            for key in file.keys():  # noqa: SIM118 (it is not a dict)
                number, _, name = key.partition("/")
                members[int(number)].state[name] = file.get_tensor(key)
    except (SafetensorError, LookupError, ValueError):
        raise ModelError(f"{path} is damaged. Delete it, and the model is trained again.") from None
    return card, members


@contextmanager
def _opened(content: bytes) -> Iterator[Any]:
    """Opens the bytes as a temporary file, since safetensors reads metadata only from a file."""
    with NamedTemporaryFile() as copy:
        copy.write(content)
        copy.flush()
        with safe_open(copy.name, "np") as file:
            yield file
