"""Reads and words a subject's issues, recent rating and bursts, for the report and the digest."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

from moodlake_jobs.present.blocks import Block, Grid, Heading, Opening
from moodlake_jobs.present.wording import count_of, excerpt, long_date, quoted
from moodlake_lakehouse.reviews.topics.issues import ISSUES, REVIEW_BURSTS, SUBJECT_RATINGS
from moodlake_lakehouse.reviews.topics.themes import REVIEW_ISSUES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import (
    Row,
    grouped,
    in_tuples,
    in_values,
    rows_with,
    top_rows,
)

MAX_OPEN, MAX_FIXED, MAX_BURSTS = 6, 3, 3  # of one subject
MAX_REVIEWS = 8  # that an issue, a driver or an alert opens
ISSUES_MEANING = (
    "Complaints that mean the same, in any language. New, rising and fixed are said only where "
    "chance would not explain the change. Fixed means that reviewers have nearly stopped saying "
    "it. The percentages are shares of reviews."
)
IS_NEWS = "status IN ('new', 'rising')"
LATEST_FIXED = "since DESC, reviews DESC, subject, issue"
MOST_PRESSING = "stars_to_gain DESC NULLS LAST, recent_share DESC, subject, issue"
LATEST_REVIEWS = "reviewed_on DESC NULLS LAST, review_id"

_BARS = "▁▂▃▄▅▆▇█"


class Standings:
    """How some subjects stand now."""

    def __init__(self, lake: Lake, subjects: Sequence[str]) -> None:
        own = in_values("subject", subjects)
        ratings = rows_with(lake, SUBJECT_RATINGS, "subject", *subjects)
        self.ratings = {row["subject"]: row for row in ratings}
        self.open = _by_subject(
            top_rows(lake, ISSUES, "subject", "rank", MAX_OPEN, f"{own} AND status <> 'fixed'")
        )
        self.fixed = _by_subject(
            top_rows(
                lake, ISSUES, "subject", LATEST_FIXED, MAX_FIXED, f"{own} AND status = 'fixed'"
            )
        )
        self.bursts = _by_subject(
            top_rows(lake, REVIEW_BURSTS, "subject", "first_day DESC", MAX_BURSTS, own)
        )
        shown = chain(*self.open.values(), *self.fixed.values())
        self._opening = issue_openings(lake, list(shown))

    def issue_blocks(self, subject: str, own_words: bool) -> Iterator[Block]:
        """With `own_words`, an issue is named by the subject's own quote, and no other's."""
        for heading, by_subject in {"What is wrong now": self.open, "Fixed": self.fixed}.items():
            if issues := by_subject.get(subject):
                names = [
                    self._opening(row, excerpt(row["quote"]) if own_words else label(row))
                    for row in issues
                ]
                yield Heading(heading)
                yield issue_grid(issues, names, heading.lower()).without("Subject")


def issue_counts(lake: Lake) -> Counter[str]:
    by_status = lake.query(ISSUES, "SELECT status, count(*) AS n FROM t GROUP BY 1")
    return Counter({row["status"]: row["n"] for row in by_status})


def issue_openings(lake: Lake, issues: Sequence[Row]) -> Callable[[Row, str], Opening]:
    """Returns a function that makes a text open the latest reviews of one of `issues`."""
    key = ("subject", "issue")
    wanted = in_tuples(key, ((row["subject"], row["issue"]) for row in issues))
    latest = top_rows(lake, REVIEW_ISSUES, "subject, issue", LATEST_REVIEWS, MAX_REVIEWS, wanted)
    reviews = grouped(latest, *key)
    return lambda row, text: opening(
        text, reviews.get((row["subject"], row["issue"]), ()), row["reviews"]
    )


def _by_subject(rows: Iterable[Row]) -> dict[str, list[Row]]:
    return grouped(rows, "subject")


def opening(text: str, reviews: Iterable[Row], total: int) -> Opening:
    """Returns a cell that opens some of `total` reviews, each with its date, stars and `clause`."""
    lines = []
    for row in reviews:
        stars = row["stars"] and f"{row['stars']:.2g}★"
        said = (row["reviewed_on"], stars, excerpt(row["clause"]))
        lines.append("  ".join(map(str, filter(None, said))))
    more = [f"And {total - len(lines):,} more."] if lines and total > len(lines) else []
    return Opening(text, [*lines, *more])


def label(issue: Row) -> str:
    return quoted(issue["label"])


def issue_grid(issues: Sequence[Row], names: Sequence[str | Opening], name: str = "") -> Grid:
    rows = [
        (
            issue["subject"],
            name,
            status(issue),
            _sparkline(issue["trend"]),
            issue["reviews"],
            (issue["recent_share"], ".1%"),
            (issue["earlier_share"], ".1%"),
            (issue["peer_share"], ".1%"),
            (issue["stars_to_gain"], "+.2f"),
        )
        for issue, name in zip(issues, names, strict=True)
    ]
    headers = ["Subject", "Issue", "Status", "Trend", "Reviews", "Now", "Before", "Peers"]
    grid = Grid([*headers, "Stars to gain"], rows, name, cell_width=50)
    return grid.without(*(header for n, header in enumerate(grid.headers) if _is_empty(grid, n)))


def _is_empty(grid: Grid, column: int) -> bool:
    return all(isinstance(cell, tuple) and cell[0] is None for cell in grid.cells(column))


def status(issue: Row) -> str:
    if issue["status"] == "ongoing":
        return "ongoing, above peers" if issue["above_peers"] else "ongoing"
    return f"{issue['status']} since {issue['since'].day} {issue['since']:%b %Y}"


def _sparkline(shares: Sequence[float]) -> str:
    highest = max(shares) or 1
    return "".join(_BARS[round(share / highest * (len(_BARS) - 1))] for share in shares)


def shares_sentence(issue: Row) -> str:
    """Words how common an issue is, against before and against its peers."""
    now, before, since = issue["recent_share"], issue["earlier_share"], issue["since"]
    said = f"{now:.1%} of the reviews" + (f" since {long_date(since)}" if since else "")
    if before is not None:
        said += f", against {before:.1%} {'while it lasted' if issue['rank'] is None else 'before'}"
    if issue["peer_share"] is not None and issue["rank"]:
        said += f". Peers: {issue['peer_share']:.1%}"
    return f"{said}."


def rating_sentence(rating: Row) -> str:
    if rating["recent_stars"] is None:
        return ""
    since = f" since {long_date(rating['recent_from'])}" if rating["recent_from"] else ""
    said = (
        f"{rating['recent_stars']:.2f} stars in {count_of(rating['recent_rated'], 'rating')}{since}"
    )
    if rating["previous_stars"] is not None:
        before = f"{rating['previous_stars']:.2f} in the {rating['previous_rated']:,} before"
        said += f", against {before}"
    if rating["peer_stars"] is not None:
        said += f". Its peers have {rating['peer_stars']:.2f}"
    if place := rank(rating):
        said += f", and it ranks {place}"
    return f"{said}."


def rank(rating: Row | None) -> str:
    if not (rating and rating["rank"] and rating["ranked_subjects"] > 1):
        return ""
    return f"{rating['rank']:,} of {rating['ranked_subjects']:,}"


def burst_sentence(burst: Row) -> str:
    first, last = long_date(burst["first_day"]), long_date(burst["last_day"])
    days = f"on {first}" if first == last else f"from {first} to {last}"
    return (
        f"A burst of {burst['reviews']:,} reviews {days} gave {burst['mean_stars']:.1f} stars, "
        f"where the others around then gave {burst['other_stars']:.1f}."
    )
