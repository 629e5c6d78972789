"""Writes the report, or one subject's page of it."""

from collections.abc import Sequence
from dataclasses import replace

from upath import UPath

from moodlake_jobs.findings.accounting import synthetic_warning
from moodlake_jobs.findings.catalog import SIDES, Entry
from moodlake_jobs.findings.health import health
from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.pipeline.state import stage_states
from moodlake_jobs.present.blocks import Finding, Section
from moodlake_jobs.present.html import as_html, with_details
from moodlake_jobs.reviews.aspects.coverage import no_advice, reasons_for_no_advice
from moodlake_jobs.reviews.fcm.advice import one_scorecard
from moodlake_jobs.reviews.topics.standing import Standings
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_SCORES
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import rows_with
from moodlake_lakehouse.storage.paths import uri
from moodlake_ml.models.atomic import write_atomically

_NO_RESULTS = "There are no results yet: the lake has no news features, graphs or cognitive map."
_OUT_OF_DATE = "This page is out of date: newer reviews are waiting, or a run failed."


def write_report(lake: Lake, file: UPath) -> None:
    def found(entries: Sequence[Entry]) -> list[Finding]:
        return with_details(finding for entry in entries for finding in entry.find(lake))

    sections = [
        Section(side.name, side.overview(lake), found(side.findings), found(side.studies))
        for side in SIDES
    ]
    notice = "" if any(section.has_content for section in sections) else _NO_RESULTS
    _write(lake, file, [*sections, Section("Data health", findings=list(health(lake)))], notice)


def write_subject_page(lake: Lake, subject: str, file: UPath) -> None:
    """Writes one subject's scorecard, with no Plotly and nothing that others' reviews say."""
    (row,) = rows_with(lake, SUBJECT_SCORES, "subject", subject)
    whole, notice = row.get("segment") or ALL, ""
    if reason := reasons_for_no_advice(lake).get(whole):
        issues = Standings(lake, [subject]).issue_blocks(subject, own_words=True)
        finding = replace(no_advice(whole, reason), details=[reason, *issues])
    else:
        finding = one_scorecard(lake, whole, row)
        states = stage_states(lake, STAGES)
        if not all(states[stage].is_fresh for stage in ("fcm", "trends", "issues")):
            notice = _OUT_OF_DATE
    _write(lake, file, [Section("Reviews", findings=[finding])], notice, subject)


def _write(
    lake: Lake,
    file: UPath,
    sections: Sequence[Section],
    notice: str,
    subject: str | None = None,
) -> None:
    updated = max((run["started_at"] for run in last_runs(lake).values()), default=None)
    page = as_html(
        sections, updated=updated, synthetic=synthetic_warning(lake), notice=notice, subject=subject
    )
    try:
        write_atomically(file, page)
    except OSError as error:
        raise InputError(f"{uri(file)} was not written: {error.strerror or error}.") from None
