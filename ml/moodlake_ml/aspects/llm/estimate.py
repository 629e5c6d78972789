"""Estimates the calls and tokens that scoring some reviews with an LLM would take."""

import json
from typing import NamedTuple

from moodlake_ml.aspects.llm.cost import BYTES_PER_TOKEN, estimated_tokens, input_tokens
from moodlake_ml.aspects.llm.prompts import mode_of
from moodlake_ml.models.annotator import AnnotatorSpec

QUOTED_BYTES = 200  # of a review, in all its evidence


class Usage(NamedTuple):
    reviews: int
    calls: int
    input_tokens: int
    output_tokens: int


def estimate_usage(llm: AnnotatorSpec, reviews: int, pieces: int, text_bytes: int) -> Usage:
    """`pieces` counts a long review once for each part. Retries and reasoning are left out."""
    concepts, evidence = llm.arguments["concepts"], llm.options["evidence"]
    requests = mode_of(llm.arguments["mode"], concepts, evidence).questions("")
    read = pieces * sum(map(input_tokens, requests)) + len(requests) * text_bytes // BYTES_PER_TOKEN
    written = pieces * len(requests)
    if requests[0].schema:
        answer = estimated_tokens(json.dumps(dict.fromkeys(concepts.names, -0.25)))
        quotes = min(text_bytes, pieces * QUOTED_BYTES) // BYTES_PER_TOKEN
        written = pieces * answer + evidence * (pieces * answer + quotes)
    return Usage(reviews, pieces * len(requests), read, written)
