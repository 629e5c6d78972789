"""Time-LLM: patches of the series are reprogrammed as words for a frozen language model."""

from functools import lru_cache
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import pad, scaled_dot_product_attention
from transformers import AutoConfig, AutoModel, AutoTokenizer, DynamicCache

from moodlake_ml.forecast.contract import WINDOW, Recipe
from moodlake_ml.forecast.forecasters.neural import (
    NeuralForecaster,
    Schedule,
    zero_initialised_head,
)
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.transformer import best_device

LAYERS, PATCH, STRIDE, WIDTH = 6, 16, 8, 16
PROTOTYPES, HEADS, CHANNELS, LAGS = 1000, 8, 32, 5
PATCHES = (WINDOW - PATCH) // STRIDE + 2
MAX_EPOCHS, BATCH_SIZE = 6, 64  # the map over the vocabulary makes each step slow


@lru_cache(maxsize=1)
def _backbone(checkpoint: Checkpoint) -> tuple[Any, Any]:
    config = AutoConfig.from_pretrained(**checkpoint.location)
    config.num_hidden_layers = min(LAYERS, config.num_hidden_layers)
    model = AutoModel.from_pretrained(**checkpoint.location, config=config, dtype=torch.float32)
    tokenizer = AutoTokenizer.from_pretrained(**checkpoint.location, padding_side="left")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return model.requires_grad_(False).eval().to(best_device()), tokenizer


def _standardised(series: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    mean, spread = series.mean(1, keepdim=True), (series.var(1, keepdim=True) + 1e-5).sqrt()
    return (series - mean) / spread, mean, spread


def prompt(series: Tensor, horizons: tuple[int, ...]) -> str:
    """Returns the text prompt: the task, and the statistics of one standardised window."""
    autocorrelation = torch.stack([series[k:] @ series[:-k] for k in range(1, len(series))])
    lags = " ".join(str(lag + 1) for lag in autocorrelation.topk(LAGS).indices.tolist())
    return (
        f"Forecast a sector {' and '.join(map(str, horizons))} days ahead from {len(series)} days. "
        f"min {series.min():.1f}, max {series.max():.1f}, median {series.median():.1f}, "
        f"trend {'upward' if series[-1] > series[0] else 'downward'}, top lags {lags}"
    )


class TimeLlm(nn.Module):
    def __init__(self, backbone: Any, horizons: int) -> None:
        super().__init__()
        self.backbone = backbone
        vocabulary, width = backbone.get_input_embeddings().weight.shape
        self.embed = nn.Linear(PATCH, WIDTH, bias=False)
        self.prototypes = nn.Linear(vocabulary, PROTOTYPES)
        self.query = nn.Linear(WIDTH, HEADS * CHANNELS)
        self.key, self.value = (nn.Linear(width, HEADS * CHANNELS) for _ in range(2))
        self.project = nn.Linear(HEADS * CHANNELS, width)
        self.head = zero_initialised_head(PATCHES * CHANNELS, horizons)

    def reprogram(self, patches: Tensor) -> Tensor:
        """Returns each patch as a mixture of prototypes, which are mixtures of word embeddings."""
        words = self.prototypes(self.backbone.get_input_embeddings().weight.T).T
        query = self.query(self.embed(patches)).flatten(0, 1)
        by_head = (
            each.unflatten(1, (HEADS, CHANNELS)).transpose(0, 1)
            for each in (query, self.key(words), self.value(words))
        )
        mixed = scaled_dot_product_attention(*by_head).transpose(0, 1).flatten(1)
        tokens: Tensor = self.project(mixed).reshape(len(patches), PATCHES, -1)
        return tokens

    def forward(self, windows: Tensor, mask: Tensor, prompt_cache: Tensor) -> Tensor:
        """`prompt_cache` is keys and values: (samples, layers, 2, heads, tokens, width)."""
        series, mean, spread = _standardised(windows[:, :, 0])
        padded = pad(series, (0, STRIDE), mode="replicate")
        patches = padded[:, (padded.shape[1] - PATCH) % STRIDE :].unfold(1, PATCH, STRIDE)
        cache = DynamicCache()
        for number, layer in enumerate(prompt_cache.unbind(1)):
            cache.update(layer[:, 0], layer[:, 1], number)
        hidden = self.backbone(
            inputs_embeds=self.reprogram(patches),
            attention_mask=pad(mask, (0, PATCHES), value=1),
            position_ids=mask.sum(1, keepdim=True) + torch.arange(PATCHES, device=mask.device),
            past_key_values=cache,
        ).last_hidden_state
        forecast: Tensor = self.head(hidden[:, :, :CHANNELS].flatten(1)) * spread + mean
        return forecast


class TimeLlmForecaster(NeuralForecaster):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe)
        self.device = best_device()
        self.schedule = Schedule(min(recipe.max_epochs, MAX_EPOCHS), recipe.seed, BATCH_SIZE)
        self._backbone, self._tokenizer = _backbone(*recipe.source.checkpoints)

    def network(self) -> nn.Module:
        return TimeLlm(self._backbone, len(self.recipe.horizons))

    @torch.no_grad()
    def arguments(self, windows: Tensor) -> list[Tensor]:
        """Adds the prompts' keys and values, computed once because the backbone is frozen."""
        series, _, _ = _standardised(windows[:, :, 0].cpu())
        prompts = [prompt(each, self.recipe.horizons) for each in series]
        tokens = self._tokenizer(prompts, padding=True, return_tensors="pt").to(self.device)
        ids, mask = tokens["input_ids"], tokens["attention_mask"]
        prompt_cache = map(self._encode_prompts, ids.split(BATCH_SIZE), mask.split(BATCH_SIZE))
        return [windows, mask, torch.cat(list(prompt_cache))]

    def _encode_prompts(self, ids: Tensor, mask: Tensor) -> Tensor:
        positions = (mask.cumsum(1) - 1).clamp(min=0)
        cache = self._backbone(
            input_ids=ids, attention_mask=mask, position_ids=positions, use_cache=True
        ).past_key_values
        return torch.stack([torch.stack([each.keys, each.values], 1) for each in cache.layers], 1)
