"""Low-rank updates to an encoder's linear layers (LoRA): training them, and merging them."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from moodlake_ml.models.transformer import Encoder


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


def merge(layers: Mapping[str, nn.Linear], weights: Mapping[str, Tensor]) -> None:
    # peft merges to the same weights, but takes 0.7 s with its import where this takes 0.1 s.
    for name, layer in layers.items():
        update = weights[f"{name}.up"] @ weights[f"{name}.down"]
        layer.weight.data = layer.weight.data + update.to(layer.weight.device)
