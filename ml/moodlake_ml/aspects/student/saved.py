"""Saves and loads a student: one safetensors file with everything but the encoder."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import NDArray
from pydantic import BaseModel
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save
from upath import UPath

from moodlake_ml.aspects.concepts import Concepts
from moodlake_ml.aspects.student.calibration import Calibration
from moodlake_ml.models.atomic import write_atomically
from moodlake_ml.models.checkpoints import FORMAT_KEY, Checkpoint, ModelError, require_format
from moodlake_ml.models.pooling import Pooling

FORMAT = 2  # format 1 has no `pooling`
FILE_NAME = "student.safetensors"

Weights = Mapping[str, NDArray[Any]]


class Card(BaseModel):
    """A student's metadata. Its field names are part of the file format."""

    teacher: str
    encoder: Checkpoint
    pooling: Pooling = "mean"  # the one used in training, even if the encoder's config differs
    concepts: Concepts
    taught: list[str]  # the names of the concepts that it scores
    tone_examples: str


@dataclass(frozen=True)
class Student:
    card: Card
    networks: list[Weights]
    calibration: Calibration


def locate(path: Path) -> Path:
    """Returns `path`, or the student's file in it if it is a folder."""
    return path / FILE_NAME if path.is_dir() else path


def save_student(student: Student, path: Path) -> None:
    tensors = {f"calibration/{name}": each for name, each in vars(student.calibration).items()}
    for number, weights in enumerate(student.networks):
        tensors |= {f"network{number}/{name}": each for name, each in weights.items()}
    # A release that reads only format 1 always pools by the mean, so it must refuse the others.
    version, omitted = (1, {"pooling"}) if student.card.pooling == "mean" else (FORMAT, None)
    metadata = {FORMAT_KEY: str(version), "student": student.card.model_dump_json(exclude=omitted)}
    write_atomically(UPath(path), save(tensors, metadata))


def load_student(path: Path) -> Student:
    parts: dict[str, dict[str, NDArray[Any]]] = {}
    try:
        with safe_open(path, "np") as file:
            metadata = file.metadata() or {}
            require_format(f"The student {path}", metadata, FORMAT)
            card = Card.model_validate_json(metadata["student"])
            for key in file.keys():  # noqa: SIM118 (it is not a dict)
                part, name = key.split("/")
                parts.setdefault(part, {})[name] = file.get_tensor(key)
        calibration = Calibration(**parts.pop("calibration"))
    except (OSError, SafetensorError, KeyError, ValueError):
        problem = "is not a student, or is damaged" if path.exists() else "does not exist"
        raise ModelError(f"{path} {problem}. `moodlake distill` makes one.") from None
    return Student(card, list(parts.values()), calibration)
