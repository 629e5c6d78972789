"""What an endpoint's requests cost: estimates before a run, and a limit during one."""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Condition
from typing import NamedTuple

from upath import UPath

from moodlake_ml.aspects.llm.chat import Request
from moodlake_ml.aspects.llm.prompts import mode_of
from moodlake_ml.models.annotator import AnnotatorSpec, OverBudgetError
from moodlake_ml.models.atomic import write_atomically

BYTES_PER_TOKEN = 4  # in English; other scripts take fewer
_TOKENS_AROUND_A_MESSAGE = 5
_TALLY_STEP = 0.01  # of the limit. The tally runs ahead by this much, to save most of its writes

QUOTED_BYTES = 200  # of a review, in all its evidence


@dataclass(frozen=True)
class Prices:
    """For a million tokens."""

    input: float = 0
    output: float = 0

    def of(self, input_tokens: float, output_tokens: float) -> float:
        return (self.input * input_tokens + self.output * output_tokens) / 1e6


def estimated_tokens(text: str) -> int:
    return math.ceil(len(text.encode()) / BYTES_PER_TOKEN)


def input_tokens(request: Request) -> int:
    schema = json.dumps(request.schema) if request.schema else ""
    texts = [message["content"] for message in request.messages]
    return estimated_tokens("".join(texts) + schema) + _TOKENS_AROUND_A_MESSAGE * len(texts)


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
        written = pieces * answer
        if evidence:  # it lists the concepts again, with a quote for each
            written += pieces * answer + min(text_bytes, pieces * QUOTED_BYTES) // BYTES_PER_TOKEN
    return Usage(reviews, pieces * len(requests), read, written)


def spent_so_far(tally: UPath) -> float:
    return float(tally.read_text()) if tally.exists() else 0


class Budget:
    """Allows a request only if the limit would hold even with the longest possible answers."""

    def __init__(self, prices: Prices, limit: float | None, tally: UPath | None) -> None:
        """`tally` is a file that carries the sum spent to a run's next worker, and to its retries.

        With a limit, a request is added to it before it is sent, so a killed run hides no cost.
        """
        self._prices, self._limit, self._tally = prices, limit or math.inf, tally
        self._spent = self._tallied = spent_so_far(tally) if tally else 0
        self._reserved: list[float] = []
        self._changed = Condition()

    @contextmanager
    def reserve(self, request: Request, longest_answer: int) -> Iterator[None]:
        """Waits until the request may be sent, or raises OverBudgetError."""
        # Outside ASCII, a token can be as short as a byte.
        other_bytes = sum(len(each.encode()) for each in request.user if not each.isascii())
        most = self._prices.of(input_tokens(request) + other_bytes, longest_answer)

        def at_worst() -> float:
            return self._spent + sum(self._reserved) + most

        with self._changed:
            self._changed.wait_for(lambda: at_worst() <= self._limit or not self._reserved)
            if at_worst() > self._limit:
                raise OverBudgetError(
                    f"llm.max_cost was reached: {self._spent:.4g} of {self._limit:g} is spent, "
                    f"and the next request could cost {most:.2g}."
                )
            if math.isfinite(self._limit) and at_worst() > self._tallied:
                self._write_tally(min(self._limit, at_worst() + _TALLY_STEP * self._limit))
            self._reserved.append(most)
        try:
            yield
        finally:
            with self._changed:
                self._reserved.remove(most)
                self._changed.notify_all()

    def charge(self, input_tokens: int, output_tokens: int) -> None:
        with self._changed:
            self._spent += self._prices.of(input_tokens, output_tokens)

    def settle(self) -> None:
        """Makes the tally exact. No request may be in flight."""
        if self._spent != self._tallied:
            self._write_tally(self._spent)

    def _write_tally(self, amount: float) -> None:
        if self._tally:
            write_atomically(self._tally, repr(amount).encode())
        self._tallied = amount
