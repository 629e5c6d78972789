"""What the report's reviews open on: the rating, and what is new, rising, fixed and costly."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, median

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Card, Chart, Link, Overview
from moodlake_jobs.present.wording import capitalized, count_of, display_name, excerpt, long_date
from moodlake_jobs.reviews.fcm.advice import MAX_PERIODS, scorecard_link
from moodlake_jobs.reviews.fcm.impacts import COSTS, read_impacts, unit_of
from moodlake_jobs.reviews.fcm.stored_map import StoredMap, subjects_of, trusted_maps
from moodlake_jobs.reviews.topics.standing import (
    IS_NEWS,
    LATEST_FIXED,
    MAX_REVIEWS,
    MOST_PRESSING,
    issue_counts,
    issue_openings,
    label,
    shares_sentence,
)
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_PRIORITIES
from moodlake_lakehouse.reviews.topics.issues import ISSUES, SUBJECT_RATINGS
from moodlake_lakehouse.reviews.topics.trends import ASPECT_TRENDS, UNNAMED
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values

ISSUE_CARDS, MAX_FIXED, DRIVERS_DRAWN = 4, 2, 5

FEW_REVIEWS = 10  # behind a change, for its card to say so
ENOUGH_RATINGS = 30  # in a period, for it to be drawn whatever the others have
_TONES = {"new": "bad", "rising": "bad", "ongoing": "", "fixed": "good"}
_COLOURS = {"bad": charts.RED, "good": charts.GREEN, "": charts.BLUE}


def review_overview(lake: Lake) -> Overview:
    if not (ratings := lake.query(SUBJECT_RATINGS, "SELECT * FROM t ORDER BY subject")):
        return Overview()
    costs = (card for stored in trusted_maps(lake) for card in _costliest(lake, stored))
    issues = list(_issues(lake))
    changed = [card for card in issues if card.is_news]
    ongoing = [card for card in issues if not card.is_news]
    return Overview(_headline(lake, ratings), [*_rating(lake, ratings), *changed, *costs, *ongoing])


def _headline(lake: Lake, ratings: Sequence[Row]) -> str:
    if not (days := [row["last_day"] for row in ratings if row["last_day"]]):
        return "The reviews have no dates, so no issue can be called new, rising or fixed."
    if not (counts := issue_counts(lake)):  # as when themes are turned off
        return f"Reviews up to {long_date(max(days))}."
    tally = ", ".join(f"{counts[status]:,} {status}" for status in ("new", "rising", "fixed"))
    return f"Issues up to {long_date(max(days))}: {tally}."


def _rating(lake: Lake, ratings: Sequence[Row]) -> Iterator[Card]:
    if not (rated := [row for row in ratings if row["recent_rated"]]):
        return
    weights = [row["recent_rated"] for row in rated]
    stars = fmean([row["recent_stars"] for row in rated], weights)
    lowest = min(rated, key=lambda row: (not row["rank"], row["recent_stars"]))
    said = f"The lowest: {lowest['subject']}, {lowest['recent_stars']:.2f} stars"
    yield Card(
        "Rating",
        f"{stars:.2f} of 5 stars",
        f"The mean of {count_of(sum(weights), 'recent rating')}. {_change(rated)}".strip(),
        scorecard_link(said if len(rated) > 1 else "The scorecard", lowest),
        _rating_chart(lake, len(rated)),
    )


def _change(rated: Sequence[Row]) -> str:
    """Sets each subject against its own past, or a new subject would pass for a change."""
    if not (compared := [row for row in rated if row["previous_stars"] is not None]):
        return ""
    changes = [row["recent_stars"] - row["previous_stars"] for row in compared]
    change = round(fmean(changes, [row["recent_rated"] for row in compared]), 2)
    if not change:
        return "It is level with those before."
    way = "up" if change > 0 else "down"
    return f"It is {way} {abs(change):.2f} on those before. A small change may be chance."


def _rating_chart(lake: Lake, subjects: int) -> Chart | None:
    """Draws the mean of all ratings, plus how far each period's lie from their subjects' own."""
    own = (
        "SELECT DISTINCT subject, segment, period, rated_reviews AS n, "
        "all_mean_stars * rated_reviews AS stars FROM t WHERE rated_reviews > 0"
    )
    subject = "OVER (PARTITION BY subject, segment)"
    lead = f"sum(stars) {subject} / sum(n) {subject} - sum(stars) OVER () / sum(n) OVER ()"
    periods = lake.query(
        ASPECT_TRENDS,
        "SELECT period, sum(n) AS rated, sum(stars - n * ahead) / sum(n) AS stars "
        f"FROM (SELECT *, {lead} AS ahead FROM ({own})) "
        f"GROUP BY 1 ORDER BY 1 DESC LIMIT {MAX_PERIODS}",
    )
    if len(periods) < 2:
        return None
    # A period that has just begun would end the line with a leap that means nothing.
    least = min(ENOUGH_RATINGS, median(row["rated"] for row in periods) / 3)
    periods = [row for row in periods if row["rated"] >= least]
    stars, most = charts.column(periods, "stars"), max(row["rated"] for row in periods)
    line = charts.line(
        "",
        stars,
        charts.BLUE,
        x=[row["period"] for row in periods],
        mode="lines+markers",
        marker={"size": [round(3 + 5 * (row["rated"] / most) ** 0.5) for row in periods]},
        text=[count_of(row["rated"], "rating") for row in periods],
        hovertemplate="%{y:.2f} stars in %{text}<extra></extra>",
    )
    # At least a whole star is drawn, so that a wobble does not look like a slide.
    low, high = (end(row["stars"] for row in periods) for end in (min, max))
    margin = max(0.1, (1 - (high - low)) / 2)
    chart = charts.small([line], "Stars", height=190, range=[low - margin, high + margin])
    return replace(
        chart, note="Like for like: it allows for who was reviewed when." if subjects > 1 else ""
    )


def _issues(lake: Lake) -> Iterator[Card]:
    """Yields what is new, rising and fixed. Subjects' first ongoing issues fill any room left."""

    def first(condition: str, order: str, limit: int) -> list[Row]:
        # Among many subjects, some changes that rest on few reviews are sure to be chance.
        is_slight = f"reviews < {FEW_REVIEWS} AND status <> 'ongoing'"
        sql = f"SELECT * FROM t WHERE {condition} ORDER BY {is_slight}, {order} LIMIT {limit}"
        return lake.query(ISSUES, sql)

    fixed = first("status = 'fixed'", LATEST_FIXED, MAX_FIXED)
    issues = [*first(IS_NEWS, MOST_PRESSING, ISSUE_CARDS - len(fixed)), *fixed]
    order = f"rank, above_peers DESC, {MOST_PRESSING}"
    issues += first("status = 'ongoing'", order, ISSUE_CARDS)[: ISSUE_CARDS - len(issues)]
    openings = issue_openings(lake, issues)
    for issue in issues:
        status, tone = issue["status"], _TONES[issue["status"]]
        place = "" if issue["subject"] == UNNAMED else f" at {issue['subject']}"
        typical = [] if issue["quote"] == issue["label"] else [excerpt(issue["quote"])]
        yield Card(
            capitalized(status),
            label(issue) + place,
            f"{shares_sentence(issue)} {_comment(issue)}".strip(),
            scorecard_link("Its scorecard", issue),
            _share_chart(issue["trend"], _COLOURS[tone]),
            [*typical, *openings(issue, "").lines],
            tone,
            is_news=status != "ongoing",
        )


def _comment(issue: Row) -> str:
    if issue["status"] != "ongoing" and issue["reviews"] < FEW_REVIEWS:
        return f"That rests on {issue['reviews']} reviews, and may be chance."
    if issue["status"] == "fixed":
        return "That is, reviewers have nearly stopped saying it."
    gain = round(issue["stars_to_gain"] or 0, 2)
    return f"Ending it may add {gain:.2f} stars." if gain else ""


def _share_chart(shares: Sequence[float], colour: str) -> Chart | None:
    if len(shares) < 2:
        return None
    bars = charts.bars(list(range(len(shares))), charts.numbers(shares), colour, "%{y:.0%}")
    chart = charts.small([bars], "Of reviews", tickformat=".0%")
    ends = {"tickvals": [0, len(shares) - 1], "ticktext": ["Oldest", "Latest"]}
    return replace(chart, layout={**chart.layout, "xaxis": ends})


def _costliest(lake: Lake, stored: StoredMap) -> Iterator[Card]:
    losses = [row for row in read_impacts(lake, stored.segment) if row["finding"]][:DRIVERS_DRAWN]
    if not losses:
        return
    most, unit = losses[0], unit_of(losses[0])
    names = [display_name(row["driver"]) for row in losses]
    gains = charts.bars(
        list(map(charts.label, names)),
        charts.column(losses, "stars_to_gain"),
        charts.BLUE,
        "%{y:+.3f}",
    )
    quotes = lake.query(
        SUBJECT_PRIORITIES,
        f"SELECT subject, evidence FROM t WHERE {in_values('driver', [most['driver']])} "
        f"AND evidence IS NOT NULL AND {subjects_of(lake, stored.segment)} "
        f"ORDER BY stars_to_gain DESC, subject LIMIT {MAX_REVIEWS}",
    )
    yield Card(
        f"Costliest{stored.suffix}",
        f"Complaints about {names[0]}",
        f"Ending them all may add {most['stars_to_gain']:.2f} {unit} to the mean. That is an "
        "association, not a promise.",
        Link(COSTS, COSTS + stored.suffix),
        charts.small([gains], f"{capitalized(unit)} to gain"),
        [f"{row['subject']}: {excerpt(row['evidence'])}" for row in quotes],
    )
