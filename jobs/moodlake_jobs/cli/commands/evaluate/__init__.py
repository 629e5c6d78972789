"""`moodlake evaluate`: scores a model against labels. Only the task's own module is imported."""

from argparse import Namespace

from moodlake_jobs.cli.common import as_last_run
from moodlake_jobs.present.output import print_result
from moodlake_lakehouse.errors import InputError


def main(arguments: Namespace) -> None:
    if arguments.task == "aspects":
        _evaluate_aspects(arguments)
    else:
        _evaluate_news(arguments)


def _evaluate_aspects(arguments: Namespace) -> None:
    from moodlake_jobs.cli.commands.evaluate.aspects import describe, evaluate

    config, lake = as_last_run(arguments)
    changes = [each if "=" in each else f"aspects.extractor={each}" for each in arguments.against]
    other = as_last_run(arguments, changes)[0] if changes else None
    print_result(arguments, evaluate(arguments.file, config, other, lake), describe)


def _evaluate_news(arguments: Namespace) -> None:
    from moodlake_jobs.cli.commands.evaluate.news import TASKS

    if arguments.against or arguments.lake:
        flag = "--against" if arguments.against else "--lake"
        raise InputError(f"{flag} works only with `moodlake evaluate aspects`.")
    config, _ = as_last_run(arguments)
    evaluate, describe = TASKS[arguments.task]
    print_result(arguments, evaluate(arguments.file, config), describe)
