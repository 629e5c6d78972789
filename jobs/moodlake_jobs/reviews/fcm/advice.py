"""What a manager acts on: the cost of each kind of complaint, and what each subject should fix."""

from collections.abc import Iterator, Sequence

from moodlake_jobs.present.blocks import Block, Finding, Grid, Heading, Interval
from moodlake_jobs.present.wording import capitalized, display_name
from moodlake_jobs.reviews.fcm.impacts import complaint_costs, read_impacts
from moodlake_jobs.reviews.fcm.scorecards import MAX_SCORECARDS, scorecards
from moodlake_jobs.reviews.fcm.stored_map import (
    StoredMap,
    largest_subjects,
    read_map,
    subjects_of,
    trusted_maps,
)
from moodlake_lakehouse.reviews.fcm.tables import FCM_EVALUATION, SUBJECT_PRIORITIES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, rows_with

MIN_OWN_ADVICE = 0.1  # how much more a subject's halves must agree than two subjects' do

_HOW_TO_READ = (
    "A gain is the rise in the mean rating if one kind of complaint ended, judged from reviews "
    "with and without it. Where one {subject} has few reviews, it leans on the others'. It is an "
    "association, not a promise."
)


def advice(lake: Lake) -> Iterator[Finding]:
    for stored in trusted_maps(lake):
        if impacts := read_impacts(lake, stored.segment):
            yield complaint_costs(stored, impacts)
        yield from _what_to_fix(lake, stored, impacts)


def one_scorecard(lake: Lake, whole: str, subject: Row) -> Finding:
    stored = read_map(lake, whole)
    card = scorecards(lake, stored, read_impacts(lake, whole), [subject], total=1)
    return Finding("Scorecard", _HOW_TO_READ.format(subject=stored.subject_noun), card)


def _what_to_fix(lake: Lake, stored: StoredMap, impacts: Sequence[Row]) -> Iterator[Finding]:
    subjects, total = largest_subjects(lake, stored.segment, MAX_SCORECARDS)
    if not subjects:
        return
    first_fixes = f"FROM t WHERE rank = 1 AND {subjects_of(lake, stored.segment)}"
    agreement = _agreement(lake, stored)
    has_losses = any(row["finding"] for row in impacts)
    yield Finding(
        f"Scorecards{stored.suffix}",
        _HOW_TO_READ.format(subject=stored.subject_noun),
        scorecards(lake, stored, impacts, subjects, total),
        f"{_commonest_fix(lake, stored, first_fixes)} {agreement}".strip(),
        summary=[*_surest_gains(lake, stored, first_fixes), agreement] if has_losses else [],
    )


def _commonest_fix(lake: Lake, stored: StoredMap, first_fixes: str) -> str:
    by_driver = f"SELECT driver, count(*) AS n {first_fixes} GROUP BY 1 ORDER BY 2 DESC, 1"
    if not (counts := lake.query(SUBJECT_PRIORITIES, by_driver)):
        return ""
    return (
        f"The first thing to fix is most often {display_name(counts[0]['driver'])}: on "
        f"{counts[0]['n']:,} of the {sum(row['n'] for row in counts):,} {stored.subject_noun} "
        "scorecards with advice."
    )


def _surest_gains(lake: Lake, stored: StoredMap, first_fixes: str) -> Iterator[Block]:
    surest = f"SELECT * {first_fixes} ORDER BY stars_to_gain_low DESC, 1 LIMIT 3"
    rows = [
        (
            row["subject"],
            display_name(row["driver"]),
            (row["stars_to_gain"], "+.2f"),
            Interval.of(row, "stars_to_gain", "+.2f"),
            "no" if row["clear_lead"] is False else "yes",
        )
        for row in lake.query(SUBJECT_PRIORITIES, surest)
    ]
    headers = ["Fix first", "To gain", "95% interval", "Clearly first"]
    if rows:
        yield Heading("The most certain gains from ending one kind of complaint")
        yield Grid([capitalized(stored.subject_noun), *headers], rows, cell_width=40)


def _agreement(lake: Lake, stored: StoredMap) -> str:
    """Says how far a first fix can be trusted."""
    tests = rows_with(lake, FCM_EVALUATION, "segment", stored.segment)
    shares = {row["model"]: row["value"] for row in tests if row["test"] == "split_half_agreement"}
    same, other = shares.get("same_subject"), shares.get("other_subject")
    if same is None:
        return ""
    halves = f"Two halves of one {stored.subject_noun}'s reviews"
    said = f"{halves} agree on the first fix {same:.0%} of the time"
    if other is None:
        return f"{said}."
    said += f"; halves from two different ones, {other:.0%}."
    if same - other < MIN_OWN_ADVICE:
        said += " So the advice is mostly what all have in common."
    return said
