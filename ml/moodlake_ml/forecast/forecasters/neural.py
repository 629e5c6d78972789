"""The base class of forecasters that run a network on a window of scaled sessions."""

from abc import ABC, abstractmethod
from typing import Any

import pandas as pd
import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from moodlake_ml.distributed.executor import WorkerGroup
from moodlake_ml.forecast.breaks import learning_origins
from moodlake_ml.forecast.contract import Positions, Prediction, Recipe, State
from moodlake_ml.forecast.forecasters.training import Schedule, train, trainable_weights
from moodlake_ml.forecast.scaling import Scaler
from moodlake_ml.models.checkpoints import ModelError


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
        weights = train(network.to(self.device), samples, held_out, self.schedule, workers)
        return scaler.state() | {f"weights/{name}": w.cpu().numpy() for name, w in weights.items()}

    @torch.no_grad()
    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        scaler, network = Scaler.of(self.recipe, state), self.network().to(self.device)
        for name, weight in trainable_weights(network).items():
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
