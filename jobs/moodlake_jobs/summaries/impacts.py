"""What complaints cost and what to fix first, in words and tables, for a run and the report."""

import textwrap
from collections.abc import Sequence

from moodlake_jobs.present.output import (
    as_table,
    capitalized,
    figure,
    interval,
    printable,
    sections,
)
from moodlake_jobs.summaries.nouns import Nouns
from moodlake_jobs.summaries.stored_map import subjects_of
from moodlake_lakehouse.reviews.fcm.tables import DRIVER_IMPACTS, SUBJECT_PRIORITIES
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, rows_with
from moodlake_ml.impacts.gains import CLEAR_LEAD

NO_LOSS = "No kind of complaint clearly goes with a lower rating, so there is nothing to rank."
CAVEAT = "These compare reviews of the same {subject}. They are associations, not proof of a cause."
MIN_OWN_ADVICE = 0.1  # how much more a subject's halves must agree than two subjects' do


def read_impacts(lake: Lake, segment: str) -> list[Row]:
    order = "stars_to_gain DESC NULLS LAST, driver"
    return rows_with(lake, DRIVER_IMPACTS, "segment", segment, order=order)


def unit(row: Row) -> str:
    return "stars" if row["outcome"] == "stars" else "points"


def basis(impacts: Sequence[Row]) -> list[str]:
    """Says so if the figures are not in stars, and if labels have corrected them."""
    row = impacts[0]
    no_stars = (
        f"Too few reviews have stars, so points are the reader's own score for {row['outcome']}, "
        "from -1 to 1. One model then scores both sides, which inflates the figures."
    )
    corrected = f"The reader's errors are corrected by {row['labels']:,} labelled reviews."
    return [no_stars] * (unit(row) != "stars") + [corrected] * bool(row["labels"])


def may_be_first(fixes: Sequence[Row]) -> list[Row]:
    """Returns the first fix, and its likeliest rivals until one of them is surely the best."""
    if not fixes or fixes[0]["clear_lead"] is not False:
        return list(fixes[:1])
    tied = [fixes[0]]
    for rival in sorted(fixes[1:], key=lambda fix: -fix["chance_first"]):
        tied.append(rival)
        if sum(fix["chance_first"] for fix in tied) >= CLEAR_LEAD:
            break
    return sorted(tied, key=lambda fix: fix["rank"])


def agreement(tests: Sequence[Row], nouns: Nouns) -> str:
    """Says how far the first fix can be trusted, given a map's rows of gold.fcm_evaluation."""
    shares = {row["model"]: row["value"] for row in tests if row["test"] == "split_half_agreement"}
    if (same := shares.get("same_subject")) is None:
        return ""
    said = (
        f"Two halves of one {nouns.subject}'s reviews agree on the first fix {same:.0%} of the time"
    )
    if (other := shares.get("other_subject")) is None:
        return f"{said}."
    shared = " So the advice is mostly what all have in common." * (same - other < MIN_OWN_ADVICE)
    return f"{said}; halves from two different ones, {other:.0%}.{shared}"


def impacts_summary(lake: Lake, whole: str, tests: Sequence[Row], nouns: Nouns) -> str:
    if not (impacts := read_impacts(lake, whole)):
        return ""
    rows = [
        (
            row["driver"],
            row["complaints"],
            figure(row["stars_per_complaint"], "+.2f"),
            interval(row, "stars_per_complaint", "+.2f") if row["finding"] else "not established",
            figure(row["stars_per_praise"], "+.2f"),
            figure(row["stars_to_gain"], "+.3f"),
        )
        for row in impacts
    ]
    headers = ["Driver", "Complaints", "Per complaint", "95% interval", "Per praise", "To gain"]
    title = printable(f"What a complaint costs{whole.removeprefix(ALL)}, in {unit(impacts[0])}")
    costs = "\n".join([title, as_table(headers, rows, counts=True), *basis(impacts)])
    if not any(row["finding"] for row in impacts):
        return sections(costs, NO_LOSS)
    return sections(
        costs,
        "\n".join(
            filter(None, [_firsts(lake, nouns, whole), textwrap.fill(agreement(tests, nouns), 100)])
        ),
    )


def _firsts(lake: Lake, nouns: Nouns, whole: str) -> str:
    firsts = f"SELECT * FROM t WHERE rank = 1 AND {subjects_of(lake, whole)}"
    surest = lake.query(SUBJECT_PRIORITIES, f"{firsts} ORDER BY stars_to_gain_low DESC, 1 LIMIT 3")
    rows = [
        (
            printable(row["subject"])[:40],
            row["driver"],
            f"{row['stars_to_gain']:+.2f}",
            interval(row, "stars_to_gain", "+.2f"),
            "no" if row["clear_lead"] is False else "yes",
        )
        for row in surest
    ]
    headers = [capitalized(nouns.subject), "Fix first", "To gain", "95% interval", "Clearly first"]
    title = "The most certain gains from ending one kind of complaint"
    return f"{title}\n{as_table(headers, rows)}" if rows else ""
