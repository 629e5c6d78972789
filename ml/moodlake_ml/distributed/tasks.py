"""Starts Ray tasks, and waits for them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from typing import Any

import ray


def submit(function: Any, *arguments: Any) -> Future[Any]:
    future: Future[Any] = ray.remote(function).remote(*arguments).future()
    return future


def as_completed(tasks: Iterable[Any]) -> Iterator[Any]:
    pending = list(tasks)
    while pending:
        (finished,), pending = ray.wait(pending)
        yield finished
