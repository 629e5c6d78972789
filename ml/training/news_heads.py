"""Trains the news models' shipped weights.

    python -m training.news_heads LABELLED_FOLDER [TASK ...]

The tasks are reader, closing and emotions, and the default is all. `closing` is a short pass that
goes on from the reader's weights.
"""

import random
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, dropout

from moodlake_ml.models.checkpoints import resolve
from moodlake_ml.models.saved import FORMAT_KEY
from moodlake_ml.models.transformer import Encoder, LoraUpdate, linear_layers
from moodlake_ml.news import catalog
from moodlake_ml.news.classifiers import FORMAT, HEAD_SCALE
from moodlake_ml.news.reader import DISRUPTION, HIT, KIND, KINDS, LABELS, TONE, TONES, Passage
from training.news_examples import Example, closing_examples, emotion_examples, reader_examples

BATCH, REPORT_STEPS = 32, 100
EMOTION_TOKENS = 64
KIND_WEIGHT, HIT_WEIGHT = 0.5, 0.4  # in the reader's loss, beside a tone's 1

# Returns the loss of a padded batch, given the positions of its examples.
Loss = Callable[[Any, list[int]], Tensor]


class Schedule(NamedTuple):
    task: str
    rank: int
    epochs: int
    learning_rate: float
    goes_on: bool = False  # from the task's shipped weights


READER = Schedule("reader", 16, 3, 1.5e-3)  # with a rank of 24 and a rate of 2e-3, it diverges
CLOSING = Schedule("reader", 16, 1, 5e-4, goes_on=True)
EMOTIONS = Schedule("emotions", 8, 2, 3e-3)


def train_reader(examples: Sequence[Example], schedule: Schedule) -> None:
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

    _fit(schedule, encoder, head, LABELS, [passage.ids for passage in passages], loss)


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
    _fit(EMOTIONS, encoder, head, labels, tokens, loss)


def _fit(
    schedule: Schedule,
    encoder: Encoder,
    head: nn.Linear,
    labels: Sequence[str],
    tokens: Sequence[list[int]],
    loss: Loss,
) -> None:
    """Trains LoRA updates and the head, and saves them as the task's shipped weights."""
    task, rank, epochs, rate, goes_on = schedule
    device = encoder.model.requires_grad_(False).device
    updates = {name: LoraUpdate(each, rank) for name, each in linear_layers(encoder).items()}
    weights = dict(head.named_parameters())
    for name, update in updates.items():
        weights |= dict(update.named_parameters(prefix=name))
    if goes_on:
        for name, saved in load_file(catalog.head_path(task)).items():
            weights[name].data = saved.float()
    trainable = nn.ModuleList([head, *updates.values()]).to(device)
    steps = _batches(list(map(len, tokens)), epochs)
    optimizer = torch.optim.AdamW(trainable.parameters(), rate, fused=True)
    rates = torch.optim.lr_scheduler.OneCycleLR(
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
        rates.step()
        errors.append(error.item())
        if number % REPORT_STEPS == 0:
            mean = fmean(errors[-REPORT_STEPS:])
            print(f"{task}: step {number:,} of {len(steps):,}, loss {mean:.3f}", flush=True)

    metadata = {
        FORMAT_KEY: str(FORMAT),
        "labels": " ".join(labels),
        "encoder": catalog.ENCODERS[task],
    }
    save_file({n: w.data.half() for n, w in weights.items()}, catalog.head_path(task), metadata)


def _batches(lengths: Sequence[int], epochs: int) -> list[list[int]]:
    """Returns every epoch's batches, shuffled. Texts of similar length go together, to pad less."""
    rng, steps = random.Random(0), []
    for _ in range(epochs):
        order = sorted(range(len(lengths)), key=lambda row: lengths[row] + 4 * rng.random())
        batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
        steps += rng.sample(batches, len(batches))
    return steps


if __name__ == "__main__":
    folder, tasks = Path(sys.argv[1]), sys.argv[2:] or ["reader", "closing", "emotions"]
    torch.manual_seed(0)
    if "reader" in tasks:
        train_reader(reader_examples(folder), READER)
    if "closing" in tasks:
        train_reader(closing_examples(folder), CLOSING)
    if "emotions" in tasks:
        train_emotions(emotion_examples(folder))
