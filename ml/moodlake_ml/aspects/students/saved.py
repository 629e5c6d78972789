"""Saves and loads a student: one safetensors file with its card, weights and calibration.

The names of the cards' fields and of the tensors are part of the file format. A student's scores
are cached under a hash of its file.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from upath import UPath

from moodlake_ml.aspects.cascade import Calibration
from moodlake_ml.aspects.concepts import Concepts
from moodlake_ml.models.checkpoints import Checkpoint, ModelError
from moodlake_ml.models.pooling import Pooling
from moodlake_ml.models.saved import DAMAGE_ERRORS, load_tensors, save_tensors

FILE_NAME = "student.safetensors"  # of a student that is named by its folder

Weights = Mapping[str, NDArray[Any]]


class Card(BaseModel):
    """Describes a student. Each kind has its own fields, and its own layout in the file."""

    FORMAT: ClassVar[int]
    IS_TENSOR: ClassVar[bool]  # the card is stored among the tensors, not in the metadata
    CALIBRATION_PREFIX: ClassVar[str]  # of the names of the calibration's tensors
    REMEDY: ClassVar[str]  # for a file that cannot be loaded


class NeuralCard(Card):
    FORMAT = 2
    IS_TENSOR = False
    CALIBRATION_PREFIX = "calibration/"
    REMEDY = "`moodlake distill` makes one."

    teacher: str
    encoder: Checkpoint
    pooling: Pooling = "mean"  # the one used in training, even if the encoder's config differs
    concepts: Concepts
    taught: list[str]  # the names of the concepts that it scores
    tone_examples: str


class FastCard(Card):
    FORMAT = 1
    IS_TENSOR = True
    CALIBRATION_PREFIX = ""
    REMEDY = "Delete it, and a run will train another."

    format: int = FORMAT
    teacher: str
    names: list[str]  # the drivers, then the target
    languages: list[str]  # those that it was taught
    lake_reviews: int  # in the lake when it was sampled
    taught_on: int
    tested_on: int
    agreement: dict[str, Any]  # `agreement.report` against the teacher, on held-out reviews


CardT = TypeVar("CardT", bound=Card)


@dataclass(frozen=True)
class Student(Generic[CardT]):
    card: CardT
    weights: Weights
    calibration: Calibration


def locate(path: Path) -> Path:
    """Returns `path`, or the student's file in it if it is a folder."""
    return path / FILE_NAME if path.is_dir() else path


def save_student(student: Student[CardT], file: Path | UPath) -> None:
    card, tensors = student.card, dict(student.weights)
    for name, values in vars(student.calibration).items():
        tensors[card.CALIBRATION_PREFIX + name] = values
    metadata = {}
    if card.IS_TENSOR:
        tensors["card"] = np.frombuffer(card.model_dump_json().encode(), np.uint8)
    else:
        metadata["student"] = card.model_dump_json()
    save_tensors(file, tensors, metadata, card.FORMAT)


def load_student(file: Path | UPath, kind: type[CardT]) -> Student[CardT]:
    try:
        tensors, metadata = load_tensors(file, kind.FORMAT)
        card = tensors.pop("card").tobytes() if kind.IS_TENSOR else metadata["student"]
        prefix = kind.CALIBRATION_PREFIX
        confidence, tallies = tensors.pop(f"{prefix}confidence"), tensors.pop(f"{prefix}tallies")
        return Student(kind.model_validate_json(card), tensors, Calibration(confidence, tallies))
    except (OSError, *DAMAGE_ERRORS):
        problem = "is not a student, or is damaged" if file.exists() else "does not exist"
        raise ModelError(f"{file} {problem}. {kind.REMEDY}") from None
