"""Scores batches of texts into Parquet files, and isolates a text that crashes the process."""

import json
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import pyarrow as pa
from upath import UPath

from moodlake_ml.files.atomic import write_atomically
from moodlake_ml.files.parquet import write_file
from moodlake_ml.models.annotator import OVER_BUDGET, Annotation, Annotator, AnnotatorSpec, annotate
from moodlake_ml.models.checkpoints import ModelError

RESULTS = pa.schema(
    {
        **dict.fromkeys(("text_hash", "fingerprint", "task", "model"), pa.string()),
        "scores": pa.map_(pa.string(), pa.float64()),
        "label": pa.string(),
        "error": pa.string(),
        "evidence": pa.map_(pa.string(), pa.string()),
        "confidence": pa.float64(),
    }
)
MAX_WHOLE_BATCH_TRIES, MAX_TRIES = 2, 8
CRASHED = "the text crashed the model's process"


@dataclass
class _Attempts:
    """The record of earlier tries at a batch, which is run again when its worker dies."""

    tries: int = 0
    suspects: list[str] = field(default_factory=list)  # hashes of texts being scored at a crash


class Scorer:
    """Loads each model once, and writes each batch's results to its own file."""

    def __init__(
        self, specs: Sequence[AnnotatorSpec], target: UPath, scratch: UPath, threads: int
    ) -> None:
        os.environ["OMP_NUM_THREADS"] = str(threads)  # read when a model first imports torch
        self._specs = {spec.fingerprint: spec for spec in specs}
        self._loaded: dict[str, Annotator] = {}
        self._target, self._scratch = target, scratch

    def __call__(self, batch: pd.DataFrame) -> UPath:
        rows = [row for _, group in batch.groupby("fingerprint") for row in self._score(group)]
        file = self._target / f"{_batch_name(batch)}.parquet"
        asked = [row for row in rows if row["error"] != OVER_BUDGET]
        write_file(file, pa.Table.from_pylist(asked, RESULTS))
        if len(asked) < len(rows):
            raise ModelError(
                f"{OVER_BUDGET}. The scores so far are kept, and no table has changed. "
                "Run again to spend as much again, or raise the limit."
            )
        return file

    def _score(self, texts: pd.DataFrame) -> Iterator[dict[str, Any]]:
        spec = self._specs[texts["fingerprint"].iloc[0]]
        origin = {"fingerprint": spec.fingerprint, "task": spec.task, "model": spec.model}
        for text_hash, result in zip(texts["text_hash"], self._results(spec, texts), strict=True):
            yield {"text_hash": text_hash, **origin, **vars(result)}

    def _results(self, spec: AnnotatorSpec, texts: pd.DataFrame) -> Iterator[Annotation]:
        """Yields each text's result. After two crashes, it scores one text at a time."""
        attempts_file = self._scratch / _batch_name(texts)
        past = (
            _Attempts(**json.loads(attempts_file.read_bytes()))
            if attempts_file.exists()
            else _Attempts()
        )
        if past.tries >= MAX_TRIES:
            raise ModelError(
                f"The {spec.task} model {spec.model} keeps crashing its process, most often for "
                "lack of memory. Lower annotate.batch_size, or choose a smaller model."
            )

        def record(*suspects: str) -> None:
            now = _Attempts(past.tries + 1, [*past.suspects, *suspects])
            write_atomically(attempts_file, json.dumps(vars(now)).encode())

        record()
        if spec.fingerprint not in self._loaded:
            self._loaded[spec.fingerprint] = spec.load()
        annotator = self._loaded[spec.fingerprint]
        if past.tries < MAX_WHOLE_BATCH_TRIES:
            yield from annotate(annotator, texts["text"].tolist())
            return
        for text_hash, text in zip(texts["text_hash"], texts["text"], strict=True):
            if text_hash in past.suspects:
                yield Annotation(error=CRASHED)
            else:
                record(text_hash)
                yield from annotate(annotator, [text])
        record()  # so that a later crash is not blamed on the last text


def _batch_name(batch: pd.DataFrame) -> str:
    """Returns a file name for the batch that is the same on every try."""
    return f"{batch['fingerprint'].iloc[0]}-{batch['text_hash'].iloc[0][:32]}"
