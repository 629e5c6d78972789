"""One page on the reviews: the ratings, and then what is new, rising and fixed."""

from collections.abc import Iterator, Sequence

from moodlake_jobs.present.blocks import Block, Grid, Heading, Items
from moodlake_jobs.present.wording import excerpt, long_date
from moodlake_jobs.reviews.topics.standing import (
    LATEST_FIXED,
    MOST_PRESSING,
    burst_sentence,
    label,
    rank,
    rating_sentence,
    shares_sentence,
)
from moodlake_lakehouse.reviews.topics.issues import ISSUES, REVIEW_BURSTS, SUBJECT_RATINGS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values

MAX_SUBJECTS, MAX_ISSUES = 12, 5


def digest(lake: Lake, subject: str | None) -> Iterator[Block]:
    own = "true" if subject is None else in_values("subject", [subject])
    ratings = lake.query(
        SUBJECT_RATINGS, f"SELECT * FROM t WHERE {own} ORDER BY recent_reviews DESC, subject"
    )
    only = ratings[0]["subject"] if len(ratings) == 1 else None
    last_day = max((row["last_day"] for row in ratings if row["last_day"]), default=None)
    yield Heading((only or "Reviews") + (f", to {long_date(last_day)}" if last_day else ""))
    yield from [rating_sentence(ratings[0])] if only else _rating_table(ratings)
    yield Items(list(_bursts(lake, ratings, named=not only)))

    def issues(condition: str, order: str) -> list[Row]:
        return lake.query(ISSUES, f"SELECT * FROM t WHERE {own} AND {condition} ORDER BY {order}")

    # Over many subjects, what all have in common would fill the list.
    ongoing = f"rank <= {MAX_ISSUES}" if only else "rank = 1"
    sections = {
        "New": issues("status = 'new'", MOST_PRESSING),
        "Rising": issues("status = 'rising'", MOST_PRESSING),
        "Fixed": issues("status = 'fixed'", LATEST_FIXED),
        "Ongoing": issues(
            f"status = 'ongoing' AND {ongoing}",
            "rank" if only else f"above_peers DESC, {MOST_PRESSING}",
        ),
    }
    if not (sections["New"] or sections["Rising"]):
        yield "No issue is new or rising, beyond what chance explains."
    for heading, rows in sections.items():
        if rows:
            yield Heading(heading + _cut(len(rows), MAX_ISSUES))
            yield Items([line for row in rows[:MAX_ISSUES] for line in _issue(row, named=not only)])


def _cut(total: int, shown: int) -> str:
    return f" ({shown} of {total:,})" if total > shown else ""


def _rating_table(ratings: Sequence[Row]) -> Iterator[Block]:
    rated = [row for row in ratings if row["recent_stars"] is not None]
    rows = [
        (
            row["subject"],
            *((row[f"{name}_stars"], ".2f") for name in ("recent", "previous", "peer")),
            rank(row),
            row["recent_rated"],
            row["recent_from"],
        )
        for row in sorted(rated[:MAX_SUBJECTS], key=lambda row: -row["recent_stars"])
    ]
    if rows:
        yield Grid(["Subject", "Stars", "Before", "Peers", "Rank", "Ratings", "Since"], rows)
    if len(rated) > MAX_SUBJECTS:
        yield f"These are the {MAX_SUBJECTS} of {len(rated):,} with the most recent reviews."


def _bursts(lake: Lake, ratings: Sequence[Row], named: bool) -> Iterator[str]:
    """Words the bursts that are in either of a shown subject's two ratings."""
    starts = {r["subject"]: r["previous_from"] or r["recent_from"] for r in ratings[:MAX_SUBJECTS]}
    own = f"SELECT * FROM t WHERE {in_values('subject', starts)} ORDER BY first_day DESC, subject"
    for burst in lake.query(REVIEW_BURSTS, own):
        if burst["last_day"] >= starts[burst["subject"]]:
            yield (f"{burst['subject']}: " if named else "") + burst_sentence(burst)


def _issue(issue: Row, named: bool) -> Iterator[str | Items]:
    """A subject's own page quotes no other's reviews, so there the quote stands for the label."""
    if not named:
        yield f"{excerpt(issue['quote'])}: {shares_sentence(issue)}"
        return
    yield f"{issue['subject']}, {label(issue)}: {shares_sentence(issue)}"
    if issue["quote"] != issue["label"]:
        yield Items([excerpt(issue["quote"])])
