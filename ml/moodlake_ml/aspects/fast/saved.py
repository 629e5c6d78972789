"""Saves and loads a fast student. Its words are hashed, so the file holds no text of a review."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from safetensors import SafetensorError
from safetensors.numpy import load, save
from upath import UPath

from moodlake_ml.aspects.student.calibration import Calibration
from moodlake_ml.models.atomic import write_atomically
from moodlake_ml.models.checkpoints import FORMAT_KEY, ModelError, require_format

FORMAT = 1


class Card(BaseModel):
    """A fast student's metadata. Its field names are part of the file format."""

    format: int = FORMAT
    teacher: str
    names: list[str]  # the drivers, then the target
    languages: list[str]  # those that it was taught
    lake_reviews: int  # in the lake when it was sampled
    taught_on: int
    tested_on: int
    agreement: dict[str, Any]  # `agreement.report` against the teacher, on held-out reviews


@dataclass(frozen=True)
class Weights:
    buckets: NDArray[np.int32]  # the terms that have weights, in order
    mentions: NDArray[np.float32]  # those terms by concepts
    tones: NDArray[np.float32]  # the same shape


@dataclass(frozen=True)
class FastStudent:
    card: Card
    weights: Weights
    calibration: Calibration


def is_outgrown(card: Card, sample: int, count_reviews: Callable[[], int]) -> bool:
    """Whether the lake was too small for a full sample, and has doubled since."""
    return card.lake_reviews < sample and count_reviews() >= 2 * card.lake_reviews


def save_fast(student: FastStudent, file: UPath) -> None:
    # The card is a tensor, since safetensors reads no metadata from the bytes of an object store.
    card = np.frombuffer(student.card.model_dump_json().encode(), np.uint8)
    tensors = {"card": card, **vars(student.weights), **vars(student.calibration)}
    write_atomically(file, save(tensors, {FORMAT_KEY: str(FORMAT)}))


def load_fast(file: UPath) -> FastStudent:
    try:
        tensors = load(file.read_bytes())
        card = Card.model_validate_json(tensors["card"].tobytes())
        require_format(file, {FORMAT_KEY: str(card.format)}, FORMAT)
        weights = Weights(tensors["buckets"], tensors["mentions"], tensors["tones"])
        return FastStudent(card, weights, Calibration(tensors["confidence"], tensors["tallies"]))
    except (OSError, SafetensorError, KeyError, ValueError):
        raise ModelError(f"{file} is damaged. Delete it, and a run will train another.") from None
