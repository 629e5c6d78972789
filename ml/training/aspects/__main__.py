"""Trains the tuned extractor's shipped weights.

python -m training.aspects LABELLED_FOLDER
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from torch.nn import functional

from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.agreement import POLARITIES
from moodlake_ml.aspects.tuned.network import Heads, Readings, as_input, tuned_layers
from moodlake_ml.aspects.tuned.queries import Queries, States, encode_phrases
from moodlake_ml.models.saved import FORMAT_KEY
from moodlake_ml.models.transformer import Encoder, LoraUpdate, linear_layers
from training.aspects.domains import UNKNOWN, Domain, public_domains, written_domains
from training.aspects.sampler import Batch, Labelled, Sampler

RANK, STEPS, BATCHES_PER_STEP = 32, 1500, 4
ENCODER_RATE, HEADS_RATE = 3e-4, 3e-3
MAX_TOKENS, CLAUSES_AT_ONCE = 64, 32
# The weight in the loss of a passage's mentions, a tone, a strength, and a review's verdict.
MENTION, TONE, STRENGTH, VERDICT = 0.7, 1.0, 0.5, 2.0


class Trainer:
    def __init__(self) -> None:
        torch.manual_seed(0)
        checkpoint = catalog.encoder(catalog.MULTILINGUAL)
        self._untuned, self._encoder = Encoder(checkpoint), Encoder(checkpoint)
        self._phrases: dict[str, Tensor] = {}
        self._encoder.model.requires_grad_(False).set_attn_implementation("eager")  # quicker here
        for layer in linear_layers(self._encoder).values():
            layer.bfloat16()  # twice as fast on a GPU or a recent CPU
        layers = tuned_layers(self._encoder)
        self._device = self._encoder.model.device
        self._updates = {n: LoraUpdate(layer, RANK).to(self._device) for n, layer in layers.items()}
        self._heads = Heads(self._encoder.model.config.hidden_size).to(self._device)

    def train(self, domains: Sequence[Domain], steps: int) -> None:
        sampler, updates = Sampler(domains), nn.ModuleList(self._updates.values())
        groups = [{"params": updates.parameters()}, {"params": self._heads.parameters()}]
        optimizer = torch.optim.AdamW(groups, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimizer, [ENCODER_RATE, HEADS_RATE], steps, pct_start=0.08, anneal_strategy="linear"
        )
        losses = []
        for step in range(1, steps + 1):
            batches = [sampler.batch() for _ in range(BATCHES_PER_STEP)]
            loss = torch.stack(list(map(self._loss, batches, self._states(batches)))).mean()
            optimizer.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            nn.utils.clip_grad_norm_([*updates.parameters(), *self._heads.parameters()], 1)
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
            if step % 100 == 0:
                print(f"step {step:,} of {steps:,}: {sum(losses[-100:]) / 100:.3f}", flush=True)

    def save(self, path: Path) -> None:
        weights: dict[str, Tensor] = dict(self._heads.state_dict(prefix="heads."))
        for name, update in self._updates.items():
            weights |= update.state_dict(prefix=f"{name}.")
        halved = {name: tensor.half().contiguous() for name, tensor in weights.items()}
        save_file(halved, path, {FORMAT_KEY: "1"})

    def _states(self, batches: Sequence[Batch]) -> Iterator[States]:
        """Encodes all the batches' clauses in order of length, and yields each batch's states."""
        texts = [[as_input(c) for p in _passages(batch) for c in p.clauses] for batch in batches]
        tokenizer, every = self._encoder.tokenizer, [text for each in texts for text in each]
        tokens = tokenizer(every, truncation=True, max_length=MAX_TOKENS)["input_ids"]
        lengths = torch.tensor(list(map(len, tokens)), device=self._device)
        order, parts = lengths.argsort(), []
        for chosen in torch.split(order, CLAUSES_AT_ONCE):
            padded = tokenizer.pad({"input_ids": [tokens[n] for n in chosen]}, return_tensors="pt")
            with torch.autocast(self._device.type, torch.bfloat16):
                states = States.of(self._encoder.model, padded.to(self._device))
            both = torch.cat([states.words, states.tokens], dim=-1)
            parts.append(functional.pad(both, (0, 0, 0, int(lengths.max()) - both.shape[1])))
        sizes = list(map(len, texts))
        in_order = torch.cat(parts)[order.argsort()]
        for both, own in zip(
            torch.split(in_order, sizes), torch.split(lengths, sizes), strict=True
        ):
            mask = torch.arange(int(own.max()), device=self._device) < own[:, None]
            words, last = both[:, : mask.shape[1]].chunk(2, dim=-1)
            yield States(words.detach(), last, mask)

    def _encode_once(self, texts: Sequence[str]) -> Tensor:
        if new := [text for text in texts if text not in self._phrases]:
            self._phrases.update(zip(new, encode_phrases(self._untuned, new), strict=True))
        return torch.stack([self._phrases[text] for text in texts])

    def _loss(self, batch: Batch, states: States) -> Tensor:
        read = self._heads(states, Queries.of(batch.concepts, self._encode_once))
        passages, drivers = _passages(batch), [concept.name for concept in batch.concepts[:-1]]
        loss = _drivers_loss(read, passages, drivers)
        sizes = [sum(len(p.clauses) for p in example.passages) for example in batch.examples]
        reviews = zip(
            batch.examples,
            torch.split(read.verdicts, sizes),
            torch.split(read.weights, sizes),
            strict=True,
        )
        for example, verdicts, weights in reviews:
            if example.verdict is not None:
                logit = self._heads.review_verdict(verdicts, weights)
                wanted = logit.new_tensor((1 + example.verdict) / 2)
                loss = loss + VERDICT * functional.binary_cross_entropy_with_logits(logit, wanted)
        return loss / 20


def _passages(batch: Batch) -> list[Labelled]:
    return [passage for example in batch.examples for passage in example.passages]


def _drivers_loss(read: Readings, passages: Sequence[Labelled], drivers: Sequence[str]) -> Tensor:
    """A passage mentions what any of its clauses does, in the tone of those that mention it."""

    def by_passage(values: Tensor, padding: float = 0) -> Tensor:
        split = torch.split(values, [len(passage.clauses) for passage in passages])
        return nn.utils.rnn.pad_sequence(list(split), batch_first=True, padding_value=padding)

    mentions = by_passage(read.mentions, -torch.inf)
    shares = functional.logsigmoid(mentions.detach()).mul(2).softmax(dim=1)
    tones = (shares[..., None] * by_passage(read.tones.softmax(dim=-1))).sum(dim=1)
    strengths = (shares * by_passage(read.strengths)).sum(dim=1)

    labels = [passage.labels.get(name) for passage in passages for name in drivers]
    loss = MENTION * functional.binary_cross_entropy_with_logits(
        mentions.amax(dim=1).flatten(),
        mentions.new_tensor([label is not None for label in labels]),
        weight=mentions.new_tensor([not label or label.tone != UNKNOWN for label in labels]),
        reduction="sum",
    )
    is_tone = tones.new_tensor([[bool(x and x.tone == t) for t in POLARITIES] for x in labels])
    loss = loss - TONE * (is_tone * (tones.flatten(0, 1) + 0.01).log()).sum()
    wanted = strengths.new_tensor([(label and label.strength) or 0 for label in labels])
    return loss + STRENGTH * functional.binary_cross_entropy_with_logits(
        strengths.flatten(), ((wanted - 1) / 2).relu(), weight=wanted.sign(), reduction="sum"
    )


if __name__ == "__main__":
    trainer = Trainer()
    trainer.train([*public_domains(Path(sys.argv[1])), *written_domains()], STEPS)
    trainer.save(catalog.TUNED_WEIGHTS)
