"""`moodlake report`: writes the HTML report."""

from argparse import Namespace

from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.report.page import write_report
from moodlake_lakehouse.storage.paths import to_path, uri


def main(arguments: Namespace) -> None:
    lake = lake_of(arguments)
    lake.require_tables()
    file = to_path(arguments.out) if arguments.out else lake.report
    file = file / lake.report.name if file.is_dir() else file
    write_report(lake, file)
    print(f"Wrote {uri(file)}. Open it in a browser.")
