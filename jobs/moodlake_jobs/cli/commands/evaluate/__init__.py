"""`moodlake evaluate`: each task has a module, with `evaluate` and `describe`."""

import importlib
from argparse import Namespace

from moodlake_jobs.cli.common import print_result
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError


def main(arguments: Namespace) -> None:
    configs = [load_config(arguments.config, arguments.set)]
    if arguments.against and arguments.task != "aspects":
        raise InputError("--against works only with `moodlake evaluate aspects`.")
    if changes := [a if "=" in a else f"aspects.extractor={a}" for a in arguments.against]:
        configs.append(load_config(arguments.config, [*arguments.set, *changes]))
    task = importlib.import_module(f"moodlake_jobs.cli.commands.evaluate.{arguments.task}")
    print_result(arguments, task.evaluate(arguments.file, *configs), task.describe)
