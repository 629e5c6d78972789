"""Looks words up in a sentence encoder's table of tokens, which needs no torch and no pass."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from moodlake_ml.models.checkpoints import Checkpoint, ModelError


def word_vectors(encoder: Checkpoint, words: Sequence[str]) -> NDArray[np.float64]:
    """Returns the mean vector of each word's tokens."""
    folder = encoder.folder()
    try:
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        with safe_open(folder / "model.safetensors", "np") as weights:
            names = weights.keys()
            (name,) = (each for each in names if each.endswith("word_embeddings.weight"))
            table = weights.get_tensor(name)
    except Exception as error:  # both libraries raise plain exceptions
        raise ModelError(
            f"{encoder.name} has no tokenizer.json, or no model.safetensors with word embeddings."
        ) from error
    tokenizer.no_padding()
    encoded = tokenizer.encode_batch(list(words), add_special_tokens=False)
    return np.stack([table[each.ids or [0]].mean(axis=0, dtype=float) for each in encoded])
