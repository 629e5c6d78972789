"""Starts Ray tasks, and waits for them."""

from collections.abc import Iterable, Iterator
from typing import Any

import ray


def remote(function: Any, *arguments: Any) -> Any:
    return ray.remote(function).remote(*arguments)


def as_completed(tasks: Iterable[Any]) -> Iterator[Any]:
    pending = list(tasks)
    while pending:
        (finished,), pending = ray.wait(pending)
        yield finished
