"""`moodlake digest`: a page of Markdown on the ratings, and on what is new, rising and fixed."""

from argparse import Namespace

from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.cli.names import find_subject
from moodlake_jobs.findings.accounting import synthetic_warning
from moodlake_jobs.pipeline.state import stage_states
from moodlake_jobs.present.text import as_markdown
from moodlake_jobs.reviews.topics.digest import digest
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.topics.issues import SUBJECT_RATINGS


def main(arguments: Namespace) -> None:
    lake = lake_of(arguments)
    subject = find_subject(lake, arguments.subject)
    if not lake.rows(SUBJECT_RATINGS):
        raise InputError(f"{lake} has no ratings or issues yet. Bring it up to date with a run.")
    state = stage_states(lake, STAGES)["issues"]
    # Said on the page, since its readers do not see standard error.
    warnings = [synthetic_warning(lake), "" if state.is_fresh else f"These results are {state}."]
    print(as_markdown(warnings, digest(lake, subject)))
