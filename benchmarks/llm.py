"""One-token answers, JSON answers and a student, on the same reviews and the same vLLM engine.

python -m benchmarks.llm [REVIEWS [MODEL]]
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd
import torch

from benchmarks.corpora import DATA
from benchmarks.measure import at_least, timed
from benchmarks.releases import CURRENT
from moodlake_jobs.models.extractors import concepts, extraction
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_ml.aspects.llm.extractor import LlmExtractor
from moodlake_ml.aspects.llm.vllm_engine import Engine
from moodlake_ml.models.checkpoints import pin

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Only whole blocks of tokens are cached. On a CPU they are 128 long by default, and at least 32.
ON_A_CPU = {"dtype": "float32", "enforce_eager": True, "block_size": 32}


def count_tokens(engine: Engine) -> Counter[str]:
    """Returns a counter that adds up the tokens of every later request."""
    tokens, chat = Counter[str](), engine._llm.chat

    def counted(*arguments: Any, **options: Any) -> Any:
        for output in (outputs := chat(*arguments, **options)):
            tokens["read"] += len(output.prompt_token_ids) - (output.num_cached_tokens or 0)
            tokens["cached"] += output.num_cached_tokens or 0
            tokens["written"] += len(output.outputs[0].token_ids)
        return outputs

    engine._llm.chat = counted
    return tokens


def by_llm(model: str, texts: Sequence[str]) -> dict[str, float]:
    engine = Engine(pin(model), 1, {} if torch.cuda.is_available() else ON_A_CPU)
    tokens, config, rates = count_tokens(engine), Config(), {}
    for mode in ("json", "token"):
        extract = LlmExtractor(
            engine,
            concepts(config).described(),
            None,
            mode,
            config.llm.piece_bytes,
            0,
            evidence=False,
        )
        extract(["The room was clean."])
        tokens.clear()
        seconds, results = timed(lambda: extract(texts))  # noqa: B023 (it is called at once)
        rates[mode], valid = len(texts) / seconds, sum(not each.error for each in results)
        counts = ", ".join(f"{n / len(texts):.0f} {kind}" for kind, n in tokens.items())
        print(f"{mode}: {rates[mode]:.2f} reviews a second, {valid} valid; tokens each: {counts}")
    return rates


def by_student(texts: Sequence[str]) -> float:
    """Returns a student's reviews per second. Its speed does not depend on its training set."""
    with tempfile.TemporaryDirectory() as folder:
        labelled = Path(folder, "labelled.csv")
        pd.read_csv(DATA / "labelled" / "hotels_oats_train.csv").head(150).to_csv(
            labelled, index=False
        )
        CURRENT.run("distill", labelled, "--out", folder)
        extract = extraction(load_config(None, [f"models.student={folder}"])).first.load()
    extract(["The room was clean."])
    return len(texts) / timed(lambda: extract(texts))[0]


if __name__ == "__main__":
    count, name = int(sys.argv[1]) if sys.argv[1:] else 40, (sys.argv[2:] or [MODEL])[0]
    reviews = pd.read_csv(DATA / "labelled" / "hotels_oats_dev.csv")["text"].head(count).tolist()
    student = by_student(reviews)
    print(f"student: {student:.1f} reviews a second")
    llm = by_llm(name, reviews)
    at_least("one-token mode over JSON", llm["token"] / llm["json"], 3)
    at_least("the student over the LLM's faster mode", student / max(llm.values()), 20)
