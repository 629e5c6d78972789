"""Trains the tuned extractor's shipped weights.

python -m training.tuned_extractor LABELLED_FOLDER
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.agreement import POLARITIES
from moodlake_ml.aspects.tuned import FROZEN_BLOCKS, Heads, Queries, States
from moodlake_ml.models.saved import FORMAT_KEY
from moodlake_ml.models.transformer import Encoder, LoraUpdate, linear_layers
from training.tuned_examples import ABSENT, UNKNOWN, Batch, Sampler

RANK, STEPS, LEARNING_RATE, MAX_TOKENS = 32, 2400, 1.2e-3, 64
WRITTEN, DINING, SENTENCES = 16, 8, 16  # examples of each kind in a step


def train(labelled: Path) -> None:
    torch.manual_seed(0)
    encoder = Encoder(catalog.encoder(None))
    encoder.model.requires_grad_(False)
    encoder.model.encoder.layer[FROZEN_BLOCKS:].train()  # for their dropout
    layers = linear_layers(encoder, FROZEN_BLOCKS)
    updates = {name: LoraUpdate(layer, RANK) for name, layer in layers.items()}
    heads = Heads(encoder.model.config.hidden_size)
    trainable = nn.ModuleList([heads, *updates.values()]).to(encoder.model.device)
    optimizer = torch.optim.AdamW(trainable.parameters(), LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, LEARNING_RATE, STEPS, pct_start=0.1, anneal_strategy="linear"
    )
    sampler = Sampler(labelled)
    kinds = (sampler.written(WRITTEN), sampler.dining(DINING), sampler.sentences(SENTENCES))
    for step in range(STEPS):
        losses = torch.stack([_loss(encoder, heads, next(batches)) for batches in kinds])
        optimizer.zero_grad()
        (losses @ losses.new_tensor([0.8, 0.6, 1])).backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(trainable.parameters(), 1)
        optimizer.step()
        schedule.step()
        if step % 100 == 0:
            print(f"step {step:,} of {STEPS:,}, losses {losses.tolist()}", flush=True)

    weights: dict[str, Tensor] = dict(heads.state_dict(prefix="heads."))
    for name, update in updates.items():
        weights |= update.state_dict(prefix=f"{name}.")
    halved = {name: tensor.half() for name, tensor in weights.items()}
    save_file(halved, catalog.TUNED_WEIGHTS, {FORMAT_KEY: "1"})


def _loss(encoder: Encoder, heads: Heads, batch: Batch) -> Tensor:
    texts = [example.text for example in batch.examples]
    tokens = encoder.tokenizer(
        texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
    )
    states = States.of(encoder.model, tokens.to(encoder.model.device))
    loss = _tone_loss(heads.whole_tone(states), [example.tone for example in batch.examples])
    if not batch.concepts:
        return loss
    mentions, tones = heads(states, Queries.of(encoder.model, encoder.tokenizer, batch.concepts))
    labels = [e.labels.get(c.name, ABSENT) for e in batch.examples for c in batch.concepts]
    mention_loss = functional.binary_cross_entropy_with_logits(
        mentions.flatten(),
        mentions.new_tensor([label != ABSENT for label in labels]),
        weight=mentions.new_tensor([label != UNKNOWN for label in labels]),
    )
    return loss + mention_loss + _tone_loss(tones.flatten(0, 1), labels)


def _tone_loss(logits: Tensor, labels: Sequence[str]) -> Tensor:
    """Returns the mean cross-entropy over the labels that are a tone."""
    classes = torch.tensor(
        [POLARITIES.index(each) if each in POLARITIES else -100 for each in labels]
    )
    total = functional.cross_entropy(
        logits, classes.to(logits.device), reduction="sum", label_smoothing=0.03
    )
    return total / max(1, int((classes >= 0).sum()))


if __name__ == "__main__":
    train(Path(sys.argv[1]))
