"""A model for workers to load by name. It prints, warns, and brings its process down on a text."""

import os
import sys
import warnings

from moodlake_ml.models.annotator import Annotation, AnnotatorSpec


class Noisy:
    def __init__(self):
        print("chatter", flush=True)
        print("chatter", file=sys.stderr, flush=True)
        warnings.warn("chatter", stacklevel=1)

    def __call__(self, texts):
        if "poison" in texts:
            os._exit(139)
        if "bad" in texts:
            raise ValueError("cannot read it")
        return [Annotation({"length": len(text)}) for text in texts]


def noisy(task="sentiment"):
    return AnnotatorSpec(task, "noisy", "tests.support.noisy_model:Noisy", "1", neural=False)
