"""What a manager acts on: the cost of each kind of complaint, and a scorecard for each subject.

A scorecard has the subject's rating, what to fix, its alerts, and its standing among its peers.
"""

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
    Finding,
    Grid,
    Heading,
    Interval,
    Share,
    Standing,
    Tiles,
    Trend,
)
from moodlake_jobs.present.wording import capitalized, display_name, excerpt, long_date
from moodlake_jobs.reviews.fcm.impacts import NO_LOSS, basis, complaint_costs, read_impacts, unit_of
from moodlake_jobs.reviews.fcm.stored_map import (
    StoredMap,
    largest_subjects,
    read_map,
    subjects_of,
    trusted_maps,
)
from moodlake_jobs.reviews.topics.findings import (
    ALERTS_MEANING,
    NO_ALERT,
    alert_grid,
    quoting_once,
    read_alerts,
)
from moodlake_lakehouse.reviews.fcm.tables import FCM_EVALUATION, SUBJECT_PRIORITIES, SUBJECT_SCORES
from moodlake_lakehouse.reviews.topics import ASPECT_TRENDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values, rows_with, top_rows
from moodlake_ml.impacts.gains import CLEAR_LEAD

MAX_SCORECARDS = 200
MIN_FIXES, MAX_ALERTS, MAX_TIED, MAX_PERIODS = 3, 5, 3, 24  # on one card
MIN_RANKED = 5  # the reviews that a subject needs to have a rank
RECENT_PERIODS, RECENT_REVIEWS = 3, 30  # the fewest that a recent rating is based on
MIN_OWN_ADVICE = 0.1  # how much more a subject's halves must agree than two subjects' do

_NO_IMPACTS = "Run this lake again to see what to fix, in stars, and all of its reviews."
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
    card = _scorecards(lake, stored, read_impacts(lake, whole), [subject], total=1)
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
        _scorecards(lake, stored, impacts, subjects, total),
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


def _scorecards(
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
    """Returns the top fix, and the runners-up that are too close to rule out."""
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
