"""Times many small TCN fits on one core, beside the same fits in darts.

pip install 'darts[torch]'

Both get the same series, window, filters, kernel, depth, batches and epochs, and both validate
after each epoch. Neither stops early.
"""

import logging
import time
import warnings
from collections.abc import Callable

import numpy as np
import pandas as pd
import torch
from darts import TimeSeries
from darts.models import TCNModel

from moodlake_ml.forecast.contract import WINDOW, Recipe, training_origins
from moodlake_ml.forecast.fitted import fit
from moodlake_ml.forecast.forecasters import neural
from moodlake_ml.forecast.forecasters.networks import FILTERS, KERNEL

FITS, SESSIONS, EPOCHS = 12, 480, 12
RECIPE = Recipe("tcn", ("signal",), (1,), EPOCHS)


def simulate(seed: int) -> pd.DataFrame:
    signal, noise = np.random.default_rng(seed).normal(size=(2, SESSIONS))
    returns = (np.roll(signal, 1) + noise) / 100
    return pd.DataFrame({"signal": signal, "return": returns, "close": np.exp(returns.cumsum())})


def ours(history: pd.DataFrame) -> int:
    return fit(RECIPE, history).parameters


def in_darts(history: pd.DataFrame) -> int:
    model = TCNModel(
        input_chunk_length=WINDOW,
        output_chunk_length=1,
        kernel_size=KERNEL,
        num_filters=FILTERS,
        num_layers=3,
        dropout=0,
        batch_size=32,
        n_epochs=EPOCHS,
        loss_fn=torch.nn.L1Loss(),
        optimizer_kwargs={"lr": 2e-3},
        pl_trainer_kwargs={"accelerator": "cpu", "enable_progress_bar": False, "logger": False},
    )
    returns, signal = (
        TimeSeries.from_values((history[name] / history[name].std()).to_numpy(np.float32))
        for name in ("return", "signal")
    )
    trained_on, held_out = (
        slice(origins[0] - WINDOW + 1, origins[-1] + 2)
        for origins in training_origins(SESSIONS, RECIPE)
    )
    model.fit(
        returns[trained_on],
        past_covariates=signal[trained_on],
        val_series=returns[held_out],
        val_past_covariates=signal[held_out],
    )
    return sum(weight.numel() for weight in model.model.parameters())


def timed(train: Callable[[pd.DataFrame], int], seed: int) -> float:
    history, began = simulate(seed), time.perf_counter()
    train(history)
    return time.perf_counter() - began


if __name__ == "__main__":
    logging.disable(logging.WARNING)
    warnings.simplefilter("ignore")
    torch.set_num_threads(1)
    neural.PATIENCE = EPOCHS
    sizes = [train(simulate(FITS)) for train in (in_darts, ours)]  # an untimed warm-up
    # They take turns, so that a busy moment slows both.
    seconds = np.sum([(timed(in_darts, seed), timed(ours, seed)) for seed in range(FITS)], axis=0)
    for name, total, size in zip(("darts", "moodlake"), seconds, sizes, strict=True):
        print(f"{name}: {total / FITS:.2f} s a fit, {size:,} parameters")
    print(f"{seconds[0] / seconds[1]:.1f} times as fast")
