"""The training loop of every network: L1 loss, Adam and early stopping."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import l1_loss
from torch.optim.adam import adam

from moodlake_ml.distributed.executor import WorkerGroup

PATIENCE = 6
_ADAM: dict[str, Any] = {"beta1": 0.9, "beta2": 0.999, "eps": 1e-8, "weight_decay": 0}
_ADAM |= {"fused": True, "amsgrad": False, "maximize": False}

Samples = Sequence[Tensor]  # a network's arguments, and then the targets


@dataclass(frozen=True)
class Schedule:
    max_epochs: int
    seed: int
    batch_size: int = 32
    rate: float = 2e-3


class _Adam:
    """torch's functional Adam. The Optimizer class's overhead is five times the step's cost."""

    def __init__(self, weights: list[Tensor], rate: float) -> None:
        self.weights, self._rate = weights, rate
        means, squares = ([torch.zeros_like(each) for each in weights] for _ in range(2))
        self.state = [means, squares, [each.new_zeros(()) for each in weights]]

    def restore(self, state: list[list[Tensor]]) -> None:
        self.state = [[each.to(self.weights[0].device) for each in part] for part in state]

    @torch.no_grad()
    def step(self, gradients: Sequence[Tensor]) -> None:
        means, squares, steps = self.state
        contiguous = [each.contiguous() for each in gradients]
        adam(self.weights, contiguous, means, squares, [], steps, lr=self._rate, **_ADAM)


def trainable_weights(network: nn.Module) -> dict[str, Tensor]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}


def train(
    network: nn.Module,
    samples: Samples,
    held_out: Samples,
    schedule: Schedule,
    workers: WorkerGroup,
) -> dict[str, Tensor]:
    """Returns the best epoch's weights, which do not depend on the number of workers."""
    weights = trainable_weights(network)
    optimizer = _Adam(list(weights.values()), schedule.rate)
    progress: dict[str, Any] = {"epoch": -1, "best_epoch": -1, "best_error": float("inf")}
    if saved := workers.restore():
        progress = torch.load(saved, map_location="cpu", weights_only=True)
        network.load_state_dict(progress["weights"], strict=False)
        optimizer.restore(progress["optimizer"])
    for epoch in range(progress["epoch"] + 1, schedule.max_epochs):
        if progress["epoch"] - progress["best_epoch"] >= PATIENCE:
            break
        order = np.random.default_rng([schedule.seed, epoch]).permutation(len(samples[0]))
        for batch in torch.split(torch.from_numpy(order), schedule.batch_size):
            if len(local := batch[workers.rank :: workers.count]):
                loss = _error(network, [each[local] for each in samples]) * (
                    len(local) / len(batch)
                )
                gradients = torch.autograd.grad(loss, optimizer.weights, materialize_grads=True)
            else:
                gradients = tuple(map(torch.zeros_like, optimizer.weights))
            optimizer.step(
                _summed_gradients(gradients, workers) if workers.count > 1 else gradients
            )
        with torch.no_grad():
            error = _error(network, held_out).item()
        error = (
            workers.all_reduce(np.array([error]))[0].item() / workers.count
        )  # so that all stop together
        if error < progress["best_error"] or epoch == 0:
            best = {name: weight.detach().clone() for name, weight in weights.items()}
            progress.update(best=best, best_epoch=epoch, best_error=error)
        progress.update(epoch=epoch, weights=weights, optimizer=optimizer.state)
        workers.checkpoint(progress)
    return dict(progress["best"])


def _error(network: nn.Module, samples: Samples) -> Tensor:
    *arguments, targets = samples
    return l1_loss(network(*arguments), targets)


def _summed_gradients(local: Sequence[Tensor], workers: WorkerGroup) -> list[Tensor]:
    flat = torch.tensor(
        workers.all_reduce(torch.cat([each.flatten() for each in local]).cpu().numpy())
    )
    parts = torch.split(flat, [each.numel() for each in local])
    return [part.view(each.shape).to(each.device) for each, part in zip(local, parts, strict=True)]
