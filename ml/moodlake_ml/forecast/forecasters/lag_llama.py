"""Lag-Llama, zero-shot. Its blocks are Llama's, so its weights load into transformers' Llama."""

import re
from functools import lru_cache
from typing import Any

import numpy as np
import pandas as pd
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import softplus
from transformers import LlamaConfig, LlamaModel

from moodlake_ml.forecast.contract import (
    QUANTILES,
    Array,
    BaseForecaster,
    Positions,
    Prediction,
    State,
)
from moodlake_ml.models.checkpoints import Checkpoint, ModelError
from moodlake_ml.models.transformer import best_device

WEIGHTS = "model.safetensors"
CONTEXT, PATHS, WIDTH = 32, 100, 144
_LAG_RUNS = """0-0 7-8 10-14 19-24 26-30 34-36 46-48 50-52 55-55 57-61 70-72 83-83 94-96 102-104
    117-121 142-144 154-156 166-168 177-181 334-336 362-364 502-504 670-672 718-720 726-728
    1090-1092"""
LAGS = np.concatenate(
    [np.arange(int(a), int(b) + 1) for a, b in re.findall(r"(\d+)-(\d+)", _LAG_RUNS)]
)
_RENAMED = {
    "transformer.wte": "embed",
    "transformer.h": "llama.layers",
    "transformer.ln_f": "llama.norm",
    "param_proj.proj": "heads",
    "rms_1": "input_layernorm",
    "rms_2": "post_attention_layernorm",
    "attn.c_proj": "attn.o_proj",
    ".attn": ".self_attn",
    "c_fc1": "gate_proj",
    "c_fc2": "up_proj",
    "c_proj": "down_proj",
    ".scale": ".weight",
}


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        config = LlamaConfig(
            vocab_size=3,
            hidden_size=WIDTH,
            intermediate_size=512,
            num_hidden_layers=8,
            num_attention_heads=9,
            rms_norm_eps=1e-5,
        )
        self.embed = nn.Linear(len(LAGS) + 8, WIDTH)
        self.llama = LlamaModel(config)
        del self.llama.embed_tokens
        self.heads = nn.ModuleList(nn.Linear(WIDTH, 1) for _ in range(3))

    def forward(self, tokens: Tensor, cache: Any) -> tuple[Tensor, Any]:
        """Returns the next value's Student-t (df, location, scale), and the new cache."""
        output = self.llama(inputs_embeds=self.embed(tokens), past_key_values=cache, use_cache=True)
        df, location, scale = (head(output.last_hidden_state[:, -1])[:, 0] for head in self.heads)
        return torch.stack([2 + softplus(df), location, softplus(scale)]), output.past_key_values


@lru_cache(maxsize=1)
def load(checkpoint: Checkpoint) -> Network:
    weights = {}
    for name, tensor in load_file(checkpoint.file(WEIGHTS)).items():
        for old, new in _RENAMED.items():
            name = name.replace(old, new)
        if "kv_proj" in name:
            keys, values = (name.replace("kv_proj", part) for part in ("k_proj", "v_proj"))
            weights[keys], weights[values] = tensor.chunk(2)
        else:
            weights[name] = tensor
    network = Network()
    try:
        network.load_state_dict(weights)
    except RuntimeError as error:
        raise ModelError(f"{checkpoint.name} does not have Lag-Llama's layout: {error}") from None
    return network.eval().to(best_device())


def _time_features(days: pd.DatetimeIndex) -> Array:
    """Returns second, minute and hour (constant for days), and day of week, month and year."""
    places = [days.dayofweek / 6, (days.day - 1) / 30, (days.dayofyear - 1) / 365]
    features: Array = np.column_stack([np.zeros((len(days), 3)), *places]) - 0.5
    return features


class LagLlama(BaseForecaster):
    def predict(self, state: State, history: pd.DataFrame, origins: Positions) -> Prediction:
        paths = np.stack([self._paths(history.iloc[: origin + 1]) for origin in origins])
        wanted = paths[:, :, np.subtract(self.recipe.horizons, 1)]
        low, median, high = np.quantile(wanted, QUANTILES, axis=1)
        return Prediction(median, low, high)

    @torch.no_grad()
    def _paths(self, past: pd.DataFrame) -> Array:
        network, steps = load(*self.recipe.source.checkpoints), max(self.recipe.horizons)
        closes = past["close"].to_numpy(float)[-CONTEXT - LAGS[-1] :]
        low, median, high = np.quantile(closes, (0.25, 0.5, 0.75))
        spread = max(high - low, 1e-10)
        series = (np.pad(closes, (CONTEXT + LAGS[-1] - len(closes), 0))[None] - median) / spread
        days = pd.DatetimeIndex(past["session_date"].iloc[-CONTEXT:])
        ahead = pd.bdate_range(days[-1] + pd.Timedelta(days=1), periods=steps)
        times = _time_features(pd.DatetimeIndex(days.append(ahead)))
        level = np.broadcast_to([np.log1p(abs(median)), np.log(spread)], (len(times), 2))
        context = np.column_stack([level, times])
        rng, cache = np.random.default_rng([self.recipe.seed, days[-1].toordinal()]), None
        for step in range(steps):
            new = np.arange(CONTEXT) if step == 0 else np.array([CONTEXT + step - 1])
            lagged = series[:, LAGS[-1] + new[:, None] - LAGS]
            tokens = np.concatenate([lagged, np.tile(context[new], (len(series), 1, 1))], axis=-1)
            distribution, cache = network(torch.tensor(tokens).float().to(best_device()), cache)
            if step == 0:  # the paths share their past
                cache.batch_repeat_interleave(PATHS)
                series = series.repeat(PATHS, axis=0)
            df, location, scale = distribution.double().cpu().numpy()
            series = np.column_stack([series, location + scale * rng.standard_t(df, PATHS)])
        paths: Array = series[:, -steps:] * spread + median
        return paths
