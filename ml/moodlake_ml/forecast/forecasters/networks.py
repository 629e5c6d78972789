"""The two small networks: a temporal convolutional network (TCN), and FinBERT-LSTM."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn

from moodlake_ml.forecast.forecasters.neural import NeuralForecaster, zero_initialised_head

FILTERS, KERNEL = 64, 3
RECEPTIVE_FIELD = 29

LSTM_PRICES, LSTM_WIDTHS = 10, (70, 30, 10)


class _Unfold(torch.autograd.Function):
    """Makes a row of each window of KERNEL steps, so that a convolution is one matrix product.

    The backward pass is written out, because autograd would allocate a zeroed copy of the whole
    series for each position in the kernel.
    """

    @staticmethod
    def forward(context: Any, series: Tensor, stride: int) -> Tensor:
        context.shape, context.stride = series.shape, stride
        runs = series.flatten(1).unfold(1, KERNEL * series.shape[2], stride * series.shape[2])
        return runs.flatten(0, 1).contiguous()

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        total, span = gradient.new_zeros(context.shape), context.shape[1] - KERNEL + 1
        by_sample = gradient.reshape(len(total), -1, gradient.shape[1])
        for tap, part in enumerate(by_sample.chunk(KERNEL, dim=-1)):
            total[:, tap : tap + span : context.stride].add_(part)
        return total, None


_unfold: Callable[[Tensor, int], Tensor] = _Unfold.apply


class _Block(nn.Module):
    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.first = nn.Linear(KERNEL * inputs, FILTERS)
        self.second = nn.Linear(KERNEL * FILTERS, FILTERS)
        self.skip = nn.Linear(inputs, FILTERS) if inputs != FILTERS else nn.Identity()

    def forward(self, series: Tensor) -> Tensor:
        by_sample = (len(series), -1, FILTERS)
        hidden = self.first(_unfold(series, 1)).relu_().view(by_sample)
        body = self.second(_unfold(hidden, 2)).relu_().view(by_sample)
        return torch.relu_(body + self.skip(series[:, 2 * (KERNEL - 1) :: 2]))


class TCN(nn.Module):
    """Maps (samples, steps, inputs) to (samples, horizons).

    It has three residual blocks of two causal convolutions, dilated by 1, 2 and 4: 62,465
    parameters with two inputs and one horizon. Only its last step is read, and that needs every
    second step of the first block and every fourth of the second. So each block drops every other
    step instead of dilating the next, which gives the same result for a fifth of the work.
    """

    def __init__(self, inputs: int, horizons: int) -> None:
        super().__init__()
        self.blocks = nn.Sequential(*map(_Block, (inputs, FILTERS, FILTERS)))
        self.head = zero_initialised_head(FILTERS, horizons)

    def forward(self, windows: Tensor) -> Tensor:
        forecast: Tensor = self.head(self.blocks(windows[:, -RECEPTIVE_FIELD:])[:, -1])
        return forecast


class TcnForecaster(NeuralForecaster):
    def network(self) -> nn.Module:
        return TCN(1 + len(self.recipe.features), len(self.recipe.horizons))


class StackedLstm(nn.Module):
    """Reads ten prices, and then the origin's sentiment as an eleventh step."""

    def __init__(self, horizons: int) -> None:
        super().__init__()
        pairs = zip((1, *LSTM_WIDTHS), LSTM_WIDTHS, strict=False)
        self.layers = nn.ModuleList(nn.LSTM(*pair, batch_first=True) for pair in pairs)
        self.head = zero_initialised_head(LSTM_WIDTHS[-1], horizons)

    def forward(self, windows: Tensor) -> Tensor:
        steps = torch.cat([windows[:, -LSTM_PRICES:, 0], windows[:, -1, 1:]], dim=1).unsqueeze(-1)
        for layer in self.layers:
            steps, _ = layer(steps)
        forecast: Tensor = self.head(steps[:, -1])
        return forecast


class LstmForecaster(NeuralForecaster):
    def network(self) -> nn.Module:
        return StackedLstm(len(self.recipe.horizons))
