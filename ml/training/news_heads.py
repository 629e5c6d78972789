"""Trains the news models' shipped weights.

    python -m training.news_heads LABELLED_FOLDER [TASK ...]

The tasks are reader and emotions. The default is both.
"""

import random
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, dropout

from moodlake_ml.models.checkpoints import resolve
from moodlake_ml.models.saved import FORMAT_KEY
from moodlake_ml.models.transformer import Encoder, LoraUpdate, linear_layers
from moodlake_ml.news import catalog
from moodlake_ml.news.classifiers import FORMAT, HEAD_SCALE
from moodlake_ml.news.reader import DISRUPTION, HIT, KIND, KINDS, LABELS, TONE, TONES, Passage
from training.news_examples import Example, emotion_examples, reader_examples

BATCH, REPORT_STEPS = 32, 100
RANK, EPOCHS = {"reader": 16, "emotions": 8}, {"reader": 3, "emotions": 2}
LEARNING_RATE = {"reader": 1.5e-3, "emotions": 3e-3}  # a higher rate or rank can make it diverge
EMOTION_TOKENS = 64
KIND_WEIGHT, HIT_WEIGHT = 0.5, 0.4  # in the reader's loss, beside a tone's 1

# Returns the loss of a padded batch, given the positions of its examples.
Loss = Callable[[Any, list[int]], Tensor]


def train_reader(examples: Sequence[Example]) -> None:
    encoder = Encoder(resolve(catalog.ENCODERS["reader"]))
    head = nn.Linear(encoder.model.config.hidden_size, len(LABELS))
    head.bias.data[HIT] = -2  # few tokens are
    passages = [Passage(each.text, each.companies, encoder.tokenizer) for each in examples]
    encoder.model.train()

    def loss(batch: Any, rows: list[int]) -> Tensor:
        logits = head(encoder.model(**batch).last_hidden_state).float().cpu()
        losses = (
            _reader_loss(examples[row], passages[row], own[: len(passages[row].ids)])
            for row, own in zip(rows, logits, strict=True)
        )
        return torch.stack(list(losses)).mean()

    _fit("reader", encoder, head, LABELS, [passage.ids for passage in passages], loss)


def _reader_loss(example: Example, passage: Passage, logits: Tensor) -> Tensor:
    """Adds up the errors on the labels that the example has."""

    def pooled(company: str | None = None) -> Tensor:
        return torch.from_numpy(passage.shares(company)) @ logits

    tones = [(None, example.tone), *example.companies.items()]
    errors = [
        cross_entropy(pooled(name)[TONE], torch.tensor(TONES.index(tone)), label_smoothing=0.05)
        for name, tone in tones
        if tone
    ]
    total = torch.stack(errors).sum() / len(errors) ** 0.5 if errors else torch.zeros(())
    if example.kinds:
        allowed = [KINDS.index(kind) for kind in example.kinds]
        total = total - KIND_WEIGHT * pooled()[KIND].log_softmax(0)[allowed].logsumexp(0)
    if example.disrupted is not None:
        reports = torch.tensor(float(bool(example.disrupted)))
        total = total + binary_cross_entropy_with_logits(pooled()[DISRUPTION], reports)
    if example.disrupted:
        wanted = torch.zeros(len(logits))
        wanted[passage.tokens_of(example.disrupted)] = 1
        error = binary_cross_entropy_with_logits(logits[:, HIT], wanted, reduction="sum")
        total = total + HIT_WEIGHT * error
    return total


def train_emotions(examples: Sequence[tuple[str, set[str]]]) -> None:
    encoder = Encoder(resolve(catalog.ENCODERS["emotions"]))
    labels = sorted(set().union(*(names for _, names in examples)))
    targets = torch.tensor([[float(label in names) for label in labels] for _, names in examples])
    head = nn.Linear(encoder.model.config.hidden_size, len(labels))
    head.bias.data = targets.mean(dim=0).logit()

    def loss(batch: Any, rows: list[int]) -> Tensor:
        logits = head(HEAD_SCALE * dropout(encoder.forward(batch), 0.1)).float().cpu()
        return binary_cross_entropy_with_logits(logits, targets[rows])

    texts = [text for text, _ in examples]
    tokens = encoder.tokenizer(texts, truncation=True, max_length=EMOTION_TOKENS)["input_ids"]
    _fit("emotions", encoder, head, labels, tokens, loss)


def _fit(
    task: str,
    encoder: Encoder,
    head: nn.Linear,
    labels: Sequence[str],
    tokens: Sequence[list[int]],
    loss: Loss,
) -> None:
    """Trains LoRA updates and the head, and saves them as the task's shipped weights."""
    device, rate = encoder.model.requires_grad_(False).device, LEARNING_RATE[task]
    updates = {name: LoraUpdate(each, RANK[task]) for name, each in linear_layers(encoder).items()}
    trainable = nn.ModuleList([head, *updates.values()]).to(device)
    steps = _batches(list(map(len, tokens)), EPOCHS[task])
    optimizer = torch.optim.AdamW(trainable.parameters(), rate, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, rate, len(steps), pct_start=0.1, anneal_strategy="linear"
    )
    has_bfloat16 = device.type == "cuda" or torch.backends.cpu.get_cpu_capability() == "AVX512"
    errors = []
    for number, rows in enumerate(steps):
        batch = encoder.tokenizer.pad({"input_ids": [tokens[n] for n in rows]}, return_tensors="pt")
        with torch.autocast(device.type, torch.bfloat16, enabled=has_bfloat16):
            error = loss(batch.to(device), rows)
        optimizer.zero_grad()
        error.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(trainable.parameters(), 1)
        optimizer.step()
        schedule.step()
        errors.append(error.item())
        if number % REPORT_STEPS == 0:
            mean = fmean(errors[-REPORT_STEPS:])
            print(f"{task}: step {number:,} of {len(steps):,}, loss {mean:.3f}", flush=True)

    weights: dict[str, Tensor] = dict(head.state_dict())
    for name, update in updates.items():
        weights |= update.state_dict(prefix=f"{name}.")
    metadata = {
        FORMAT_KEY: str(FORMAT),
        "labels": " ".join(labels),
        "encoder": catalog.ENCODERS[task],
    }
    save_file({name: w.half() for name, w in weights.items()}, catalog.head_path(task), metadata)


def _batches(lengths: Sequence[int], epochs: int) -> list[list[int]]:
    """Returns every epoch's batches, shuffled. Texts of similar length go together, to pad less."""
    rng, steps = random.Random(0), []
    for _ in range(epochs):
        order = sorted(range(len(lengths)), key=lambda row: lengths[row] + 4 * rng.random())
        batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
        steps += rng.sample(batches, len(batches))
    return steps


if __name__ == "__main__":
    folder, tasks = Path(sys.argv[1]), sys.argv[2:] or list(catalog.ENCODERS)
    torch.manual_seed(0)
    if "reader" in tasks:
        train_reader(reader_examples(folder))
    if "emotions" in tasks:
        train_emotions(emotion_examples(folder))
