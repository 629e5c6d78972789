"""`moodlake report`: writes the HTML report, or one subject's page of it."""

import re
from argparse import Namespace

from upath import UPath

from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.cli.names import find
from moodlake_jobs.findings.report import write_report, write_subject_page
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.registry import require_tables
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_SCORES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct
from moodlake_lakehouse.storage.paths import to_path, uri


def main(arguments: Namespace) -> None:
    lake = lake_of(arguments)
    require_tables(lake)
    if arguments.subject is None:
        file = _chosen(arguments.out, lake.report)
        write_report(lake, file)
    else:
        subject = _find_subject(lake, arguments.subject)
        name = "-".join(re.findall(r"[^\W_]+", subject.lower()))[:50] or "subject"
        file = _chosen(arguments.out, to_path(f"scorecard-{name}.html"))
        write_subject_page(lake, subject, file)
    print(f"Wrote {uri(file)}. Open it in a browser.")


def _chosen(out: str | None, default: UPath) -> UPath:
    file = to_path(out) if out else default
    return file / default.name if file.is_dir() else file


def _find_subject(lake: Lake, typed: str) -> str:
    if not (names := distinct(lake, SUBJECT_SCORES, "subject")):
        raise InputError(
            f"{lake} has no scorecards. They need 50 reviews that mention a driver, and a subject."
        )
    return find(typed, names, "subject with a review that the map could use")
