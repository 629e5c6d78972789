"""Reads how a sentence encoder was trained to pool its tokens, without importing torch."""

import json
import logging
from functools import cache
from pathlib import Path
from typing import Literal

import huggingface_hub as hub
from huggingface_hub.errors import HfHubHTTPError

from moodlake_ml.models.checkpoints import POOLING_FILE, Checkpoint, ModelError, download_file

log = logging.getLogger(__name__)

Pooling = Literal["mean", "cls", "max", "lasttoken"]

# sentence-transformers names a mode in `pooling_mode`, or in older models sets a flag for it.
_MODES: dict[str, Pooling] = {
    **dict.fromkeys(("mean", "mean_tokens", "mean_sqrt_len_tokens"), "mean"),  # once normalised
    **dict.fromkeys(("cls", "cls_token"), "cls"),
    **dict.fromkeys(("max", "max_tokens"), "max"),
    "lasttoken": "lasttoken",
}


@cache
def read_pooling(encoder: Checkpoint) -> Pooling:
    """Returns the mode in the encoder's sentence-transformers config, or mean if it has none."""
    if not (file := _pooling_file(encoder)):
        return "mean"
    try:
        config = json.loads(file.read_bytes())
        flags = (key for key, on in config.items() if key.startswith("pooling_mode_") and on)
        named = config.get("pooling_mode") or [key.removeprefix("pooling_mode_") for key in flags]
        mode = named if isinstance(named, str) else "+".join(named)
    except (ValueError, AttributeError, TypeError):
        raise ModelError(f"{file} is not a pooling config. Download the model again.") from None
    if mode not in _MODES:
        log.warning("%s: %r pooling is not supported, so mean pooling is used", encoder.name, mode)
    return _MODES.get(mode, "mean")


def _pooling_file(encoder: Checkpoint) -> Path | None:
    name, revision = encoder.name, encoder.hub_revision
    if revision is None:
        return file if (file := encoder.file(POOLING_FILE)).is_file() else None
    if (cached := hub.try_to_load_from_cache(name, POOLING_FILE, revision=revision)) is not None:
        return Path(cached) if isinstance(cached, str) else None  # else known not to exist
    # A cached model may lack this file, and must still work offline.
    try:
        hub.file_exists(name, POOLING_FILE, revision=revision)  # offline, this fails fast
        return download_file(name, POOLING_FILE, revision)
    except Exception as error:  # the hub client's errors share no narrower base
        if not (isinstance(error, HfHubHTTPError) and error.response.status_code == 404):
            log.warning(
                "%s: its pooling config could not be downloaded (%s), so mean pooling is used. "
                "Run once with access to huggingface.co to use the pooling it was trained for.",
                name,
                type(error).__name__,
            )
        return None
