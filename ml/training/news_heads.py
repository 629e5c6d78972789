"""Trains the news classifiers' shipped weights.

    python -m training.news_heads LABELLED_FOLDER [TASK ...]

The tasks are sentiment, entities and emotions. The default is all.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from moodlake_ml.models.checkpoints import resolve
from moodlake_ml.models.saved import FORMAT_KEY
from moodlake_ml.models.transformer import Encoder, LoraUpdate, linear_layers
from moodlake_ml.news import catalog
from moodlake_ml.news.classifiers import FORMAT, HEAD_SCALE, MarkEncoder
from training.news_examples import (
    Example,
    emotion_examples,
    entity_examples,
    release_examples,
    sentiment_examples,
)

RANK, BATCH, EPOCHS, LEARNING_RATE = 8, 32, 2, 3e-3
MAX_TOKENS = {"sentiment": 64, "entities": 128, "emotions": 64}


def train(task: str, training_set: Sequence[Example], loss: nn.Module) -> None:
    torch.manual_seed(0)
    labels = sorted(set().union(*(names for _, names in training_set)))
    targets = torch.tensor(
        [[float(label in names) for label in labels] for _, names in training_set]
    )
    encoder = (MarkEncoder if task == "entities" else Encoder)(resolve(catalog.ENCODERS[task]))
    device = encoder.model.requires_grad_(False).device
    updates = {name: LoraUpdate(layer, RANK) for name, layer in linear_layers(encoder).items()}
    head = nn.Linear(encoder.model.config.hidden_size, len(labels))
    head.bias.data = targets.mean(dim=0).logit()
    trainable = nn.ModuleList([head, *updates.values()]).to(device)

    texts = [text for text, _ in training_set]
    tokens = encoder.tokenizer(texts, truncation=True, max_length=MAX_TOKENS[task])["input_ids"]
    steps = _training_batches(list(map(len, tokens)))
    optimizer = torch.optim.AdamW(trainable.parameters(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, len(steps), pct_start=0.1, anneal_strategy="linear"
    )
    has_bfloat16 = device.type == "cuda" or torch.backends.cpu.get_cpu_capability() == "AVX512"
    for number, rows in enumerate(steps):
        batch = encoder.tokenizer.pad({"input_ids": [tokens[n] for n in rows]}, return_tensors="pt")
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16):
            vectors = encoder.forward(batch.to(device))
        logits = head(HEAD_SCALE * nn.functional.dropout(vectors.float(), 0.1))
        optimizer.zero_grad()
        (error := loss(logits, targets[rows].to(device))).backward()
        nn.utils.clip_grad_norm_(trainable.parameters(), 1)
        optimizer.step()
        schedule.step()
        if number % 250 == 0:
            print(f"{task}: step {number:,} of {len(steps):,}, loss {error.item():.3f}", flush=True)

    weights: dict[str, Tensor] = dict(head.state_dict())
    for name, update in updates.items():
        weights |= update.state_dict(prefix=f"{name}.")
    metadata = {
        FORMAT_KEY: str(FORMAT),
        "labels": " ".join(labels),
        "encoder": catalog.ENCODERS[task],
    }
    save_file({name: w.half() for name, w in weights.items()}, catalog.head_path(task), metadata)


def _training_batches(lengths: Sequence[int]) -> list[list[int]]:
    """Returns every epoch's batches, shuffled, each holding texts of similar length."""
    rng, steps = random.Random(0), []
    for _ in range(EPOCHS):
        batches = list(_sorted_batches([n + 4 * rng.random() for n in lengths], BATCH))
        steps += rng.sample(batches, len(batches))
    return steps


def _sorted_batches(lengths: Sequence[float], size: int) -> Iterator[list[int]]:
    """Yields positions grouped by similar length, to minimise padding."""
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    for start in range(0, len(order), size):
        yield order[start : start + size]


if __name__ == "__main__":
    folder, tasks = Path(sys.argv[1]), sys.argv[2:] or list(catalog.ENCODERS)
    one_label = nn.CrossEntropyLoss(label_smoothing=0.05)
    if "sentiment" in tasks:
        train("sentiment", sentiment_examples(folder) + release_examples(), one_label)
    if "entities" in tasks:
        train("entities", entity_examples(folder), one_label)
    if "emotions" in tasks:
        train("emotions", emotion_examples(folder), nn.BCEWithLogitsLoss())
