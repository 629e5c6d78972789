"""The base class of the neural forecasters, and their training: L1 loss, Adam, early stopping."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor, nn
from torch.nn.functional import l1_loss
from torch.optim.adam import adam
from torch.overrides import TorchFunctionMode

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.contract import Positions, Prediction, Recipe, State
from moodlake_ml.forecast.history import learning_origins
from moodlake_ml.forecast.inputs import Scaler
from moodlake_ml.models.checkpoints import ModelError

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


def zero_initialised_head(inputs: int, outputs: int) -> nn.Linear:
    """Returns an output layer of zeros, so that training starts from a constant forecast."""
    head = nn.Linear(inputs, outputs)
    nn.init.zeros_(head.weight)
    nn.init.zeros_(head.bias)
    return head


class _SeededWeights(TorchFunctionMode):
    """Draws new layers' weights from a private generator, as other threads use torch's own."""

    def __init__(self, seed: int) -> None:
        self._generator = torch.Generator().manual_seed(seed)

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if kwargs and "generator" in kwargs:
            kwargs = kwargs | {"generator": self._generator}
        return func(*args, **kwargs or {})


class NeuralForecaster(ABC):
    device = "cpu"  # a small network gains nothing from a GPU

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.schedule = Schedule(recipe.max_epochs, recipe.seed)

    @abstractmethod
    def network(self) -> nn.Module: ...

    def arguments(self, windows: Tensor) -> list[Tensor]:
        """Returns the arguments of the network's forward pass."""
        return [windows]

    def fit(self, history: pd.DataFrame, workers: WorkerGroup) -> State:
        scaler = Scaler.fit(self.recipe, history)
        samples, held_out = (
            [*self._inputs(scaler, history, at), self._tensor(scaler.targets(history, at))]
            for at in learning_origins(history, self.recipe)
        )
        with _SeededWeights(self.recipe.seed):
            network = self.network()
        weights = _train(network.to(self.device), samples, held_out, self.schedule, workers)
        return scaler.state() | {f"weights/{name}": w.cpu().numpy() for name, w in weights.items()}

    @torch.no_grad()
    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        scaler, network = Scaler.of(self.recipe, state), self.network().to(self.device)
        for name, weight in _trainable_weights(network).items():
            if (saved := state.get(f"weights/{name}")) is None or saved.shape != weight.shape:
                raise ModelError(
                    f"The saved weights do not fit {self.recipe.model}'s {name}. Delete the saved "
                    "model, and it is trained again."
                )
            weight.copy_(torch.tensor(saved))
        outputs = network(*self._inputs(scaler, history, origins))
        return Prediction(scaler.prices(history, origins, outputs.double().cpu().numpy()))

    def _inputs(self, scaler: Scaler, history: pd.DataFrame, origins: Positions) -> list[Tensor]:
        return self.arguments(self._tensor(scaler.windows(history, origins)))

    def _tensor(self, values: object) -> Tensor:
        return torch.tensor(values, dtype=torch.float32, device=self.device).contiguous()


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


def _trainable_weights(network: nn.Module) -> dict[str, Tensor]:
    return {name: weight for name, weight in network.named_parameters() if weight.requires_grad}


def _train(
    network: nn.Module,
    samples: Samples,
    held_out: Samples,
    schedule: Schedule,
    workers: WorkerGroup,
) -> dict[str, Tensor]:
    """Returns the best epoch's weights, which do not depend on the number of workers."""
    weights = _trainable_weights(network)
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
                share = len(local) / len(batch)
                loss = _error(network, [each[local] for each in samples]) * share
                gradients = torch.autograd.grad(loss, optimizer.weights, materialize_grads=True)
            else:
                gradients = tuple(map(torch.zeros_like, optimizer.weights))
            if workers.count > 1:
                gradients = tuple(_summed_gradients(gradients, workers))
            optimizer.step(gradients)
        with torch.no_grad():
            error = _error(network, held_out).item()
        # All the workers use the same error, so that they stop together.
        error = workers.all_reduce(np.array([error]))[0].item() / workers.count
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
