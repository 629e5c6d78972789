"""`moodlake init`: writes a commented config."""

from argparse import Namespace

from moodlake_jobs.settings.loading import template
from moodlake_lakehouse.errors import InputError


def main(arguments: Namespace) -> None:
    try:
        with arguments.file.open("x", encoding="utf-8") as file:
            file.write(template())
    except OSError as error:
        raise InputError(f"{arguments.file} was not written: {error.strerror}.") from None
    print(f"Wrote {arguments.file}. Use it with: moodlake run --lake DIR --config {arguments.file}")
