"""A card for each subject: its rating, what to fix, its alerts, and its standing among peers."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from statistics import NormalDist
from typing import Any, NamedTuple

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import (
    Block,
    Chart,
    Choice,
    Grid,
    Heading,
    Interval,
    Share,
    Standing,
    Tiles,
    Trend,
)
from moodlake_jobs.present.wording import capitalized, display_name, excerpt, long_date
from moodlake_jobs.reviews.fcm.impacts import NO_LOSS, basis, unit_of
from moodlake_jobs.reviews.fcm.stored_map import StoredMap, subjects_of
from moodlake_jobs.reviews.topics.findings import (
    ALERTS_MEANING,
    NO_ALERT,
    alert_grid,
    quoting_once,
    read_alerts,
)
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_PRIORITIES, SUBJECT_SCORES
from moodlake_lakehouse.reviews.topics import ASPECT_TRENDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values, rows_with, top_rows
from moodlake_ml.impacts.gains import CLEAR_LEAD

MAX_SCORECARDS = 200
MIN_FIXES, MAX_ALERTS, MAX_TIED, MAX_PERIODS = 3, 5, 3, 24  # on one card
MIN_RANKED = 5  # reviews, for a subject to have a rank
RECENT_PERIODS, RECENT_REVIEWS = 3, 30  # the least that a recent rating rests on

_NO_IMPACTS = "Run this lake again to see what to fix, in stars, and all of its reviews."


def scorecards(
    lake: Lake, stored: StoredMap, impacts: Sequence[Row], subjects: Sequence[Row], total: int
) -> Iterator[Block]:
    """Yields a choice among the subjects' cards. A card quotes only its own subject's reviews."""
    if not impacts:
        counts: dict[str, list[Block]] = {
            row["subject"]: [Tiles({"Reviews with a driver": f"{row['reviews']:,}"}), _NO_IMPACTS]
            for row in subjects
        }
        yield subject_choice(stored, counts, total)
        return
    names = [row["subject"] for row in subjects]
    ranks = _ranks(lake, stored.segment)
    fixes = grouped(rows_with(lake, SUBJECT_PRIORITIES, "subject", *names, order="rank"), "subject")
    alerts = grouped(read_alerts(lake, names), "subject")
    histories, standings = _histories(lake, stored, names), _standings(subjects, impacts)
    cards = {}
    for name, row in zip(names, subjects, strict=True):
        has_peers = row["read_reviews"] < impacts[0]["reviews"]
        cards[name] = [
            _tiles(row, ranks.get(name), fixes.get(name, ())),
            *_fixes(fixes.get(name, ()), impacts, stored),
            *_alerts(alerts.get(name, ()), fixes.get(name, ()), name in histories),
            *(_rating_trend(histories[name]) if name in histories else ()),
            Heading("Complaints, against its peers" if has_peers else "Complaints"),
            standings[name],
        ]
    choice = subject_choice(stored, cards, total)
    yield replace(choice, comparison=_comparison(standings, choice.key))


def subject_choice(stored: StoredMap, views: Mapping[str, Sequence[Block]], total: int) -> Choice:
    key, label = "subject" + stored.suffix, capitalized(stored.subject_noun)
    return Choice(key, label, views, total, "with the most reviews")


def _ranks(lake: Lake, whole: str) -> dict[str, str]:
    rated = f"all_mean_stars IS NOT NULL AND all_reviews >= {MIN_RANKED}"
    rows = lake.query(
        SUBJECT_SCORES,
        "SELECT subject, rank() OVER (ORDER BY round(all_mean_stars, 6) DESC) AS place FROM t "
        f"WHERE {rated} AND {subjects_of(lake, whole)}",
    )
    return {row["subject"]: f"{row['place']:,} of {len(rows):,}" for row in rows if len(rows) > 1}


def _tiles(subject: Row, rank: str | None, fixes: Sequence[Row]) -> Tiles:
    stars, tied = subject["all_mean_stars"], _names(may_be_first(fixes))
    first = _either(tied) if len(tied) <= MAX_TIED else f"{tied[0]}, or {len(tied) - 1} others"
    return Tiles(
        {
            "Mean stars, of 5": "none" if stars is None else f"{stars:.2f}",
            **({"Rank by stars": rank} if rank else {}),
            "Reviews": f"{subject['all_reviews']:,}",
            "Read": f"{subject['read_reviews']:,}",
            "Naming a driver": f"{subject['driver_reviews']:,}",
            "Fix first": first or "nothing clear",
        }
    )


def may_be_first(fixes: Sequence[Row]) -> list[Row]:
    """Returns the first fix, with enough of its rivals that the best is surely among them."""
    if not fixes or fixes[0]["clear_lead"] is not False:
        return list(fixes[:1])
    tied = [fixes[0]]
    for rival in sorted(fixes[1:], key=lambda fix: -fix["chance_first"]):
        tied.append(rival)
        if sum(fix["chance_first"] for fix in tied) >= CLEAR_LEAD:
            break
    return sorted(tied, key=lambda fix: fix["rank"])


def _names(fixes: Sequence[Row]) -> list[str]:
    return [display_name(fix["driver"]) for fix in fixes]


def _either(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} or {names[-1]}" if len(names) > 1 else "".join(names)


def _shown_fixes(fixes: Sequence[Row]) -> Sequence[Row]:
    last_rival = max((fix["rank"] for fix in may_be_first(fixes)), default=0)
    return fixes[: max(MIN_FIXES, last_rival)]


def _fixes(fixes: Sequence[Row], impacts: Sequence[Row], stored: StoredMap) -> Iterator[Block]:
    yield Heading("What to fix")
    if not fixes:
        has_losses = any(row["finding"] for row in impacts)
        yield "It has too few reviews or complaints for advice." if has_losses else NO_LOSS
        return
    unit, first, tied = unit_of(fixes[0]), fixes[0], may_be_first(fixes)
    name = display_name(first["driver"])
    said = [
        f"Ending the complaints about {name} would be worth about {first['stars_to_gain']:.2f} "
        f"{unit} on the mean rating."
    ]
    if first["stars_to_gain_low"] <= 0:
        said.append("That is too uncertain to tell from nothing.")
    if len(tied) > 1:
        said.append(f"The reviews cannot tell whether {_either(_names(tied))} matters most.")
    yield " ".join(said)
    rows = [
        (
            display_name(fix["driver"]),
            (fix["stars_to_gain"], "+.2f"),
            Interval.of(fix, "stars_to_gain", "+.2f"),
            fix["complaints"],
            excerpt(fix["evidence"]),
        )
        for fix in fixes
    ]
    quote = f"In one {stored.reviewer_noun}'s words"
    headers = ["Fix", f"{capitalized(unit)} to gain", "95% interval", "Complaints", quote]
    yield Grid(headers, rows, "fixes", shown=len(_shown_fixes(fixes)))
    yield from basis(impacts)


def _alerts(alerts: Sequence[Row], fixes: Sequence[Row], has_history: bool) -> Iterator[Block]:
    if has_history or alerts:
        yield Heading("Alerts")
        yield ALERTS_MEANING if alerts else NO_ALERT
    if alerts:
        quotes = [fix["evidence"] for fix in _shown_fixes(fixes)]
        grid = quoting_once(alert_grid(alerts).without("Subject"), quotes)
        yield replace(grid, name="alerts", shown=MAX_ALERTS)


class _History(NamedTuple):
    latest: Sequence[Row]  # periods, the latest first
    rated: int  # all the periods with ratings


def _histories(lake: Lake, stored: StoredMap, subjects: Sequence[str]) -> dict[str, _History]:
    """Returns the history of each subject that has more than one period."""
    own = {"subject": subjects, "segment": [stored.segment], "aspect": stored.names[:1]}
    wanted = " AND ".join(in_values(*each) for each in own.items())
    latest = top_rows(lake, ASPECT_TRENDS, "subject", "period DESC", MAX_PERIODS, wanted)
    counted = f"SELECT subject, count(all_mean_stars) AS n FROM t WHERE {wanted} GROUP BY 1"
    rated = {row["subject"]: row["n"] for row in lake.query(ASPECT_TRENDS, counted)}
    by_subject = grouped(latest, "subject").items()
    return {name: _History(rows, rated[name]) for name, rows in by_subject if len(rows) > 1}


def _rating_trend(history: _History) -> Iterator[Block]:
    rated = [row for row in history.latest if row["all_mean_stars"] is not None]
    if len(rated) < 2:
        return
    yield Heading("Rating over time")
    for split in range(RECENT_PERIODS, len(rated)):
        recent, recent_count = _mean_stars(rated[:split])
        earlier, earlier_count = _mean_stars(rated[split:])
        if min(recent_count, earlier_count) >= RECENT_REVIEWS:
            yield (
                f"Since {long_date(rated[split - 1]['period'])}: {recent:.2f} stars in "
                f"{recent_count:,} reviews. From {long_date(rated[-1]['period'])} until then: "
                f"{earlier:.2f} in {earlier_count:,}."
            )
            break
    columns = ("period", "all_mean_stars", "peer_all_mean_stars", "rated_reviews")
    days, stars, peers, reviews = ([row[name] for row in reversed(rated)] for name in columns)
    which = f"The latest {len(rated)} of its" if history.rated > len(rated) else "Its"
    note = f"{which} {history.rated} periods with ratings. A bigger dot has more reviews."
    if any(peers):
        note += " The dashed line is its peers'."
    yield Trend(days, stars, peers, reviews, note)


def _mean_stars(periods: Sequence[Row]) -> tuple[float, int]:
    count = sum(row["rated_reviews"] for row in periods)
    return sum(row["all_mean_stars"] * row["rated_reviews"] for row in periods) / count, count


def _standings(subjects: Sequence[Row], impacts: Sequence[Row]) -> dict[str, Standing]:
    """Returns each subject's shares of complaints, on one scale and with the commonest first."""
    drivers = sorted(impacts, key=lambda row: -row["complaints"])
    shares = {s["subject"]: [_share(s, row, len(drivers)) for row in drivers] for s in subjects}
    largest = max(max(each.own, each.peers or 0) for own in shares.values() for each in own)
    scale = max(1, math.ceil(20 * largest)) / 20  # rounded up to 5%
    return {name: Standing(own, scale, _legend(own, scale)) for name, own in shares.items()}


def _legend(shares: Sequence[Share], scale: float) -> str:
    legend = f"The share of its read reviews with a complaint. A full bar is {scale:.0%}."
    if shares[0].peers is None:
        return legend
    return (
        f"{legend} The mark is that of all the others. Worse and better are said only where "
        "chance would not explain the gap."
    )


def _share(subject: Row, driver: Row, tests: int) -> Share:
    count, own = dict(subject["complaints"])[driver["driver"]], subject["read_reviews"]
    others, overall = driver["reviews"] - own, driver["complaints"] / driver["reviews"]
    peers, verdict = None, ""
    if others > 0:
        peers = (driver["complaints"] - count) / others
        limit = NormalDist().inv_cdf(1 - 0.025 / tests)  # Bonferroni, over the drivers
        error = math.sqrt(overall * (1 - overall) * (1 / own + 1 / others))
        # A continuity correction, without which a single complaint could count as "worse".
        if abs(count / own - peers) - 0.5 / min(own, others) > limit * error:
            verdict = "worse" if count / own > peers else "better"
    return Share(display_name(driver["driver"]), count / own, peers, verdict)


def _comparison(by_subject: Mapping[str, Standing], key: str) -> Chart:
    """Returns a trace for each subject, of which the page draws the two that are chosen."""
    traces = []
    for subject, standing in by_subject.items():
        names, shares, *_ = zip(*standing.shares, strict=True)
        values = {"texttemplate": "%{x:.1%}", "textposition": "outside", "cliponaxis": False}
        own = {"meta": subject, "marker": {}, "hoverinfo": "skip", "hovertemplate": ""}
        traces.append(charts.ranked_bars(names, shares, subject) | values | own)
    scale: dict[str, Any] = {"range": [0, 1.15 * standing.scale], "tickformat": ".0%"}
    chart = charts.bar_chart("Share of read reviews with a complaint", *traces[:2], **scale)
    return replace(chart, data=traces, picks=key)
