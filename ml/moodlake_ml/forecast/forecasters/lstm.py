"""FinBERT-LSTM: ten prices, then the origin's sentiment as an eleventh step."""

import torch
from torch import Tensor, nn

from moodlake_ml.forecast.forecasters.neural import NeuralForecaster, zero_initialised_head

PRICES, WIDTHS = 10, (70, 30, 10)


class StackedLstm(nn.Module):
    def __init__(self, horizons: int) -> None:
        super().__init__()
        pairs = zip((1, *WIDTHS), WIDTHS, strict=False)
        self.layers = nn.ModuleList(nn.LSTM(*pair, batch_first=True) for pair in pairs)
        self.head = zero_initialised_head(WIDTHS[-1], horizons)

    def forward(self, windows: Tensor) -> Tensor:
        steps = torch.cat([windows[:, -PRICES:, 0], windows[:, -1, 1:]], dim=1).unsqueeze(-1)
        for layer in self.layers:
            steps, _ = layer(steps)
        forecast: Tensor = self.head(steps[:, -1])
        return forecast


class LstmForecaster(NeuralForecaster):
    def network(self) -> nn.Module:
        return StackedLstm(len(self.recipe.horizons))
