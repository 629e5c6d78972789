"""Chronos-2, zero-shot. News is a past covariate only, and sessions are its regular index."""

from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
import torch
from chronos import Chronos2Pipeline

from moodlake_ml.forecast.contract import QUANTILES, BaseForecaster, Positions, Prediction, State
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.transformer import best_device

CONTEXT = 256


@lru_cache(maxsize=1)
def _pipeline(checkpoint: Checkpoint) -> Any:
    return Chronos2Pipeline.from_pretrained(
        **checkpoint.location, device_map=best_device(), dtype=torch.float32
    )


class Chronos(BaseForecaster):
    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        pasts = [self._inputs(history.iloc[: origin + 1].tail(CONTEXT)) for origin in origins]
        # Cross-learning would leak later origins' sessions to the earlier ones in a batch.
        quantiles, _ = _pipeline(*self.recipe.source.checkpoints).predict_quantiles(
            pasts, max(self.recipe.horizons), list(QUANTILES), cross_learning=False, batch_size=64
        )
        wanted = torch.cat(quantiles).double().numpy()[:, np.subtract(self.recipe.horizons, 1)]
        low, median, high = np.moveaxis(np.sort(wanted), -1, 0)
        return Prediction(median, low, high)

    def _inputs(self, past: pd.DataFrame) -> dict[str, Any]:
        news = {name: past[name].to_numpy(np.float32) for name in self.recipe.features}
        return {"target": past["close"].to_numpy(np.float32), "past_covariates": news}
