"""`moodlake doctor`: checks what a run needs, with no Spark or Ray."""

import os
import textwrap
from argparse import Namespace
from collections.abc import Callable
from functools import partial

from moodlake_jobs.cli.common import config_of
from moodlake_jobs.doctor import machine, models
from moodlake_jobs.doctor.findings import Finding, finding
from moodlake_jobs.doctor.store import store
from moodlake_jobs.present.wording import printable
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import MoodlakeError
from moodlake_lakehouse.spark.jars import find_java


def main(arguments: Namespace) -> None:
    try:
        config = config_of(arguments)
    except MoodlakeError:  # a bad setting is raised again here, and a bad lake is a finding
        config = load_config(arguments.config, arguments.set)
    findings = [finding(*each) for each in _checks(config, arguments.lake).items()]
    print(*map(_line, findings), sep="\n")
    if faults := [each.check for each in findings if each.status == "FAULT"]:
        raise MoodlakeError(f"To mend before a run: {', '.join(faults)}.")


def _checks(config: Config, lake: str | None) -> dict[str, Callable[[], str]]:
    own_spark: dict[str, Callable[[], str]] = {
        "Java": find_java,
        "Jars": partial(machine.jars, config, lake),
        "Memory": partial(machine.memory, config),
    }
    return ({} if "DATABRICKS_RUNTIME_VERSION" in os.environ else own_spark) | {
        "GPUs": partial(machine.gpus, config),
        "Store": partial(store, lake),
        "News models": partial(models.news_models, config),
        "Review models": partial(models.review_models, config),
        "Forecasters": partial(models.forecast_models, config),
        "Endpoint": partial(models.endpoint, config),
    }


def _line(each: Finding) -> str:
    start = f"{each.status:<8}{each.check:<15}"
    wrap = textwrap.TextWrapper(
        100, start, " " * len(start), break_long_words=False, break_on_hyphens=False
    )
    return wrap.fill(printable(each.detail))
