"""Times one classifier on real headlines, through Ray and in three other common ways.

python -m benchmarks.classifier [HEADLINES [MODEL]]

Each way gets every core. Start-up and model loading are not timed.
"""

import os
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd
import torch
import transformers
from pyspark.sql.pandas.functions import pandas_udf
from upath import UPath

from benchmarks.corpora import headlines
from benchmarks.measure import at_least, timed
from moodlake_jobs.pipeline.engines import start_ray, start_spark
from moodlake_jobs.settings import Config
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.models.checkpoints import resolve
from moodlake_ml.models.parquet import read_folder
from moodlake_ml.news import catalog

MODEL, BATCH, WARM_UP = "distilbert/distilbert-base-uncased-finetuned-sst-2-english", 32, 1024

Timed = tuple[float, list[str]]


@cache
def _pipeline(model: str) -> Any:
    return transformers.pipeline("text-classification", str(resolve(model).folder()))


def by_pipeline(model: str, texts: list[str]) -> Timed:
    classify = _pipeline(model)
    classify(texts[:BATCH])
    return timed(lambda: [result["label"] for result in classify(texts)])


@torch.inference_mode()
def _in_batches(model: str, texts: Sequence[str]) -> Iterator[str]:
    tokenizer, network = _pipeline(model).tokenizer, _pipeline(model).model
    for start in range(0, len(texts), BATCH):
        batch = tokenizer(texts[start : start + BATCH], padding=True, return_tensors="pt")
        best = network(**batch.to(network.device)).logits.argmax(-1)
        yield from map(network.config.id2label.get, best.tolist())


def by_sorted_loop(model: str, texts: list[str]) -> Timed:
    def work() -> list[str]:
        lengths = dict(
            zip(texts, map(len, _pipeline(model).tokenizer(texts).input_ids), strict=True)
        )
        order = sorted(texts, key=lengths.__getitem__)
        labels = dict(zip(order, _in_batches(model, order), strict=True))
        return [labels[text] for text in texts]

    return timed(work)


def _udf_labels(model: str, texts: list[str]) -> "pd.Series[str]":
    torch.set_num_threads(1)  # Spark runs one task a core
    return pd.Series(list(_in_batches(model, texts)))


def by_pandas_udf(model: str, texts: list[str], lake: Lake) -> Timed:
    from benchmarks.classifier import _udf_labels as labels  # by name, so a worker keeps its model

    spark = start_spark(Config(), lake)
    label = pandas_udf(lambda batch: labels(model, batch.tolist()), "string")  # type: ignore[call-overload]

    def work(some: list[str]) -> list[str]:
        rows = spark.createDataFrame(pd.DataFrame({"text": some})).repartition(os.cpu_count() or 1)
        found = dict(map(tuple, rows.select("text", label("text")).collect()))
        return [found[text] for text in some]

    work(texts[: 4 * BATCH])
    return timed(lambda: work(texts))


def by_ray(model: str, texts: list[str], lake: Lake) -> Timed:
    """Times `texts` through Ray, from the moment that the warm-up texts are finished."""
    spec, config = catalog.sentiment(model), Config()
    start_ray(config, lake)
    from moodlake_ml.distributed.ray_executor import RayExecutor
    from moodlake_ml.distributed.scoring import score_staged

    staged = [*headlines()[-WARM_UP:], *sorted(texts, key=len)]
    source, target = (UPath(lake.root / name) for name in ("texts", "results"))
    source.mkdir()
    table = pd.DataFrame({"text": staged, "fingerprint": spec.fingerprint})
    table.assign(text_hash=table.index.astype(str)).to_parquet(Path(source.path, "all.parquet"))
    done, began = 0, 0.0
    for _, rows in score_staged(RayExecutor(), [spec], source, target, config.annotate.batch_size):
        done += rows
        began = time.perf_counter() if done <= WARM_UP else began
    seconds = time.perf_counter() - began
    results = read_folder(target)
    labels = {
        staged[int(n)]: x for n, x in zip(results["text_hash"], results["label"], strict=True)
    }
    return seconds, [labels[text] for text in texts]


if __name__ == "__main__":
    count, name = int(sys.argv[1]) if sys.argv[1:] else 10_000, (sys.argv[2:] or [MODEL])[0]
    sample = headlines()[:count]
    with tempfile.TemporaryDirectory() as folder:
        others = {
            "transformers.pipeline": (by_pipeline(name, sample), 2.5),
            "a bare sorted-batch loop": (by_sorted_loop(name, sample), 0.85),
            "a batched pandas UDF": (by_pandas_udf(name, sample, Lake(folder)), 1.5),
        }
        ours, our_labels = by_ray(name, sample, Lake(folder))
    print(f"{name} through Ray: {count / ours:.0f} headlines a second")
    for way, ((theirs, their_labels), target) in others.items():
        at_least(f"times {way}, at {count / theirs:.0f}", theirs / ours, target)
        same = sum(a.lower() == b for a, b in zip(their_labels, our_labels, strict=True))
        at_least("labels the same", same, count)
