"""Runs Hugging Face encoders and classifiers in length-sorted batches (float16 on a GPU).

An encoder's linear layers can be given low-rank updates (LoRA).
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from transformers import AutoModel, AutoModelForSequenceClassification, AutoTokenizer
from transformers.utils import logging as transformers_logging

from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.pooling import Pooling

Matrix = NDArray[np.float32]

MAX_TOKENS = 128
BATCH_TOKENS = {"cpu": 1024, "cuda": 32_768}  # padding included


def best_device() -> str:
    return "cuda" if torch.cuda.is_available() else "cpu"


class _Transformer:
    def __init__(self, checkpoint: Checkpoint, model_class: Any) -> None:
        transformers_logging.disable_progress_bar()  # type: ignore[no-untyped-call]
        transformers_logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        folder = checkpoint.folder()
        self.tokenizer = AutoTokenizer.from_pretrained(folder)
        model, report = model_class.from_pretrained(
            folder, dtype=torch.float32, output_loading_info=True
        )
        # transformers fills missing weights at random, and the scores would look real.
        if missing := sorted(key for key in report["missing_keys"] if "pooler" not in key):
            raise ValueError(
                f"it has no weights for {missing[0]}, so it is not that kind of model."
            )
        self.model = model.to(best_device()).eval()
        self.batch_tokens = BATCH_TOKENS[best_device()]

    def forward(self, batch: Any) -> torch.Tensor:
        raise NotImplementedError

    @torch.inference_mode()
    def __call__(self, texts: Sequence[str]) -> Matrix:
        """Returns one row for each text, in the order given."""
        tokens = self.tokenizer(list(texts), truncation=True, max_length=MAX_TOKENS)["input_ids"]
        waiting = sorted(range(len(tokens)), key=lambda position: len(tokens[position]))
        rows: dict[int, Matrix] = {}
        while waiting:  # longest first, so that a lack of memory shows at once
            longest = len(tokens[waiting[-1]])
            positions = waiting[-max(1, self.batch_tokens // longest) :]
            try:
                found = self._run([tokens[position] for position in positions])
            except torch.OutOfMemoryError:
                if len(positions) == 1:
                    raise
                self.batch_tokens = len(positions) // 2 * longest
                continue
            rows.update(zip(positions, found, strict=True))
            del waiting[-len(positions) :]
        return np.stack([rows[position] for position in range(len(texts))])

    def _run(self, tokens: list[list[int]]) -> Matrix:
        where = self.model.device
        batch = self.tokenizer.pad({"input_ids": tokens}, return_tensors="pt").to(where)
        with torch.autocast("cuda", torch.float16, enabled=where.type == "cuda"):
            return self.forward(batch).float().cpu().numpy()


class Encoder(_Transformer):
    """Turns texts into embeddings of unit length."""

    def __init__(self, checkpoint: Checkpoint, pooling: Pooling = "mean") -> None:
        super().__init__(checkpoint, AutoModel)
        self._pooling = pooling

    def forward(self, batch: Any) -> torch.Tensor:
        states, mask = self.model(**batch).last_hidden_state, batch["attention_mask"]
        return torch.nn.functional.normalize(_pool(states, mask, self._pooling), dim=-1)


def _pool(states: torch.Tensor, mask: torch.Tensor, pooling: Pooling) -> torch.Tensor:
    """Returns a vector for each text, ignoring its padding, which may be on either side."""
    if pooling == "mean":
        return (states * mask.unsqueeze(-1)).sum(dim=1)  # the same as the mean, once normalised
    if pooling == "max":
        return states.masked_fill(mask.unsqueeze(-1) == 0, -torch.inf).amax(dim=1)
    position = mask.argmax(dim=1) if pooling == "cls" else mask.cumsum(dim=1).argmax(dim=1)
    return states[torch.arange(len(states)), position]


class Classifier(_Transformer):
    """Turns texts into logits, in the order of `labels`."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__(checkpoint, AutoModelForSequenceClassification)
        names = self.model.config.id2label
        self.labels: list[str] = [names[index].lower() for index in range(len(names))]

    def forward(self, batch: Any) -> torch.Tensor:
        logits: torch.Tensor = self.model(**batch).logits
        return logits


class LoraUpdate(nn.Module):
    """Adds a learned product of two thin matrices to a frozen layer's weight."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__()
        self.down = nn.Parameter(torch.randn(rank, layer.in_features) / layer.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(layer.out_features, rank))
        layer.register_forward_hook(lambda _, given, out: out + given[0] @ self.down.T @ self.up.T)


def linear_layers(encoder: Encoder, first: int = 0) -> dict[str, nn.Linear]:
    """Returns the linear layers by name, from the encoder's block number `first` on."""
    return {
        name: module
        for name, module in encoder.model.encoder.named_modules()
        if isinstance(module, nn.Linear) and int(name.split(".")[1]) >= first
    }


def merge_updates(layers: Mapping[str, nn.Linear], weights: Mapping[str, Tensor]) -> None:
    # peft merges to the same weights, but takes 0.7 s with its import where this takes 0.1 s.
    for name, layer in layers.items():
        update = weights[f"{name}.up"] @ weights[f"{name}.down"]
        layer.weight.data = layer.weight.data + update.to(layer.weight.device)
