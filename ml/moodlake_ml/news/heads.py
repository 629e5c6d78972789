"""The compact classifiers: a sentence encoder, LoRA updates to its layers, and a linear head.

Only the updates and the head are shipped, about a megabyte for each task.
"""

from collections.abc import Sequence
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import load_file

from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.formats import require_format
from moodlake_ml.models.lora import linear_layers, merge
from moodlake_ml.models.transformer import Encoder, Matrix

FORMAT = 2
HEAD_SCALE = 10  # the vectors have unit length, so a plain linear layer would learn slowly


class HeadClassifier:
    """Turns texts into logits, in the order of `labels`."""

    def __init__(self, encoder: Checkpoint, path: Path, kind: type[Encoder] = Encoder) -> None:
        with safe_open(path, "pt") as file:
            require_format(path, file.metadata(), FORMAT)
            self.labels: list[str] = file.metadata()["labels"].split()
        weights = {name: tensor.float() for name, tensor in load_file(path).items()}
        self._weight, self._bias = weights["weight"].numpy(), weights["bias"].numpy()
        self._encoder = kind(encoder)
        merge(linear_layers(self._encoder), weights)

    def __call__(self, texts: Sequence[str]) -> Matrix:
        logits: Matrix = HEAD_SCALE * self._encoder(texts) @ self._weight.T + self._bias
        return logits
