"""The training loop of every network: least absolute error, with an early stop."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import l1_loss
from torch.optim.adam import adam

from moodlake_ml.forecast.contract import Team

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
    """torch's own step. Its Optimizer class would add five times the step's cost around it."""

    def __init__(self, weights: list[Tensor], rate: float) -> None:
        self.weights, self._rate = weights, rate
        means, squares = ([torch.zeros_like(each) for each in weights] for _ in range(2))
        self.state = [means, squares, [each.new_zeros(()) for each in weights]]

    def restore(self, state: list[list[Tensor]]) -> None:
        self.state = [[each.to(self.weights[0].device) for each in part] for part in state]

    @torch.no_grad()
    def step(self, gradients: Sequence[Tensor]) -> None:
        means, squares, steps = self.state
        laid_out = [each.contiguous() for each in gradients]
        adam(self.weights, laid_out, means, squares, [], steps, lr=self._rate, **_ADAM)


def learned(network: nn.Module) -> dict[str, Tensor]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}


def train(
    network: nn.Module, samples: Samples, held_out: Samples, schedule: Schedule, team: Team
) -> dict[str, Tensor]:
    """The weights of the best epoch. A team splits each batch, so its size changes no step."""
    weights = learned(network)
    optimizer = _Adam(list(weights.values()), schedule.rate)
    progress: dict[str, Any] = {"epoch": -1, "best_epoch": -1, "best_error": float("inf")}
    if saved := team.restore():
        progress = torch.load(saved, map_location="cpu", weights_only=True)
        network.load_state_dict(progress["weights"], strict=False)
        optimizer.restore(progress["optimizer"])
    for epoch in range(progress["epoch"] + 1, schedule.max_epochs):
        if progress["epoch"] - progress["best_epoch"] >= PATIENCE:
            break
        order = np.random.default_rng([schedule.seed, epoch]).permutation(len(samples[0]))
        for batch in torch.split(torch.from_numpy(order), schedule.batch_size):
            if len(own := batch[team.rank :: team.count]):
                loss = _error(network, [each[own] for each in samples]) * (len(own) / len(batch))
                gradients = torch.autograd.grad(loss, optimizer.weights, materialize_grads=True)
            else:
                gradients = tuple(map(torch.zeros_like, optimizer.weights))
            optimizer.step(_added(gradients, team) if team.count > 1 else gradients)
        with torch.no_grad():
            error = _error(network, held_out).item()
        error = team.total(np.array([error]))[0].item() / team.count  # so that all stop together
        if error < progress["best_error"] or epoch == 0:
            best = {name: weight.detach().clone() for name, weight in weights.items()}
            progress.update(best=best, best_epoch=epoch, best_error=error)
        progress.update(epoch=epoch, weights=weights, optimizer=optimizer.state)
        team.checkpoint(progress)
    return dict(progress["best"])


def _error(network: nn.Module, samples: Samples) -> Tensor:
    *arguments, targets = samples
    return l1_loss(network(*arguments), targets)


def _added(own: Sequence[Tensor], team: Team) -> list[Tensor]:
    flat = torch.tensor(team.total(torch.cat([each.flatten() for each in own]).cpu().numpy()))
    parts = torch.split(flat, [each.numel() for each in own])
    return [part.view(each.shape).to(each.device) for each, part in zip(own, parts, strict=True)]
