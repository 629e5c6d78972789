"""Measures commands' time and memory, and compares figures with their targets."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import psutil

from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake

T = TypeVar("T")

SAMPLE_SECONDS = 10  # a sample takes most of a second
MAX_GB = 8


@dataclass
class Cost:
    seconds: float = 0
    peak_gb: float = 0  # of the process and all that it started
    driver_gb: float = 0  # of the process alone
    stages: list[dict[str, Any]] = field(default_factory=list)  # a run's rows of ops.runs

    def __str__(self) -> str:
        return f"{self.seconds:.0f} s, {self.peak_gb:.1f} GB (the driver {self.driver_gb:.2f})"


@contextmanager
def working_folder() -> Iterator[Path]:
    """Yields a temporary folder, or $MOODLAKE_BENCHMARK_FOLDER, where the lakes then stay."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(os.environ.get("MOODLAKE_BENCHMARK_FOLDER", temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        yield folder


def cost_of(*command: object) -> Cost:
    cost, began = Cost(), time.perf_counter()
    with tempfile.TemporaryFile("w+") as output:
        child = psutil.Popen(list(map(str, command)), stdout=output, stderr=output)
        while True:
            with suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
                code = child.wait(SAMPLE_SECONDS)
                break
            sizes = list(map(_gigabytes, [child, *child.children(recursive=True)]))
            cost.peak_gb = max(cost.peak_gb, sum(sizes))
            cost.driver_gb = max(cost.driver_gb, sizes[0])
        cost.seconds = time.perf_counter() - began
        if code:
            output.seek(0)
            sys.exit(output.read()[-3000:])
    return cost


def _gigabytes(process: psutil.Process) -> float:
    """Returns the process's memory, counting shared pages once where the system reports that."""
    with suppress(psutil.Error):
        memory = process.memory_full_info()
        return float(getattr(memory, "pss", memory.rss)) / 1e9
    return 0


def timed(work: Callable[[], T]) -> tuple[float, T]:
    began = time.perf_counter()
    result = work()
    return time.perf_counter() - began, result


def last_run(lake: Lake) -> list[dict[str, Any]]:
    """Returns the stages of the lake's last run, and prints their times."""
    runs = lake.query(ops.RUNS, "SELECT * FROM t ORDER BY started_at")
    stages = [run for run in runs if run["run_id"] == runs[-1]["run_id"]]
    print("  " + ", ".join(f"{run['stage']} {run['seconds']:.0f}" for run in stages), flush=True)
    return stages


def gates_percent(stages: list[dict[str, Any]], cost: Cost) -> float:
    return float(100 * sum(run["gate_seconds"] or 0 for run in stages) / cost.seconds)


def at_least(what: str, value: float, target: float) -> None:
    _print_result(f"{what}: {value:,.2f} (at least {target:,g})", value >= target)


def at_most(what: str, value: float, target: float) -> None:
    _print_result(f"{what}: {value:,.2f} (at most {target:,g})", value <= target)


def _print_result(figures: str, met: bool) -> None:
    print(f"{'met   ' if met else 'MISSED'} {figures}", flush=True)
