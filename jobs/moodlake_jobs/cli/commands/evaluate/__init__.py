"""`moodlake evaluate`: each task has a module, with `evaluate` and `describe`."""

import importlib
from argparse import Namespace

from moodlake_jobs.cli.common import as_last_run, print_result
from moodlake_lakehouse.errors import InputError


def main(arguments: Namespace) -> None:
    if (arguments.against or arguments.lake) and arguments.task != "aspects":
        flag = "--against" if arguments.against else "--lake"
        raise InputError(f"{flag} works only with `moodlake evaluate aspects`.")
    config, lake = as_last_run(arguments)
    more: dict[str, object] = {"lake": lake} if lake else {}
    if changes := [a if "=" in a else f"aspects.extractor={a}" for a in arguments.against]:
        more["other"], _ = as_last_run(arguments, changes)
    task = importlib.import_module(f"moodlake_jobs.cli.commands.evaluate.{arguments.task}")
    print_result(arguments, task.evaluate(arguments.file, config, **more), task.describe)
