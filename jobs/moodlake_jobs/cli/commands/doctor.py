"""`moodlake doctor`: checks what a run needs, with no Spark or Ray."""

import textwrap
from argparse import Namespace

from moodlake_jobs.cli.common import config_of
from moodlake_jobs.doctor import Finding, examine
from moodlake_jobs.present.wording import printable
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import MoodlakeError


def main(arguments: Namespace) -> None:
    try:
        config = config_of(arguments)
    except MoodlakeError:  # a bad setting is raised again here, and a bad lake is a finding
        config = load_config(arguments.config, arguments.set)
    findings = examine(config, arguments.lake)
    print(*map(_line, findings), sep="\n")
    if faults := [each.check for each in findings if each.status == "FAULT"]:
        raise MoodlakeError(f"To mend before a run: {', '.join(faults)}.")


def _line(each: Finding) -> str:
    start = f"{each.status:<8}{each.check:<15}"
    wrap = textwrap.TextWrapper(
        100, start, " " * len(start), break_long_words=False, break_on_hyphens=False
    )
    return wrap.fill(printable(each.detail))
