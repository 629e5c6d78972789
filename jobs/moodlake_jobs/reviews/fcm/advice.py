"""What a manager acts on: the cost of each kind of complaint, and a scorecard for each subject.

A scorecard has the subject's rating, issues, drivers and alerts, and its peers' complaints.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

from moodlake_jobs.present.blocks import (
    Block,
    Choice,
    Finding,
    Grid,
    Heading,
    Interval,
    Link,
    Tiles,
    Trend,
)
from moodlake_jobs.present.wording import capitalized, display_name, excerpt, figure
from moodlake_jobs.reviews.fcm.impacts import NO_LOSS, basis, complaint_costs, read_impacts, unit_of
from moodlake_jobs.reviews.fcm.peers import comparison, complaint_shares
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
    read_alerts,
    with_reviews,
)
from moodlake_jobs.reviews.topics.standing import (
    MAX_REVIEWS,
    Standings,
    burst_sentence,
    opening,
    rank,
    rating_sentence,
)
from moodlake_lakehouse.reviews.aspects import REVIEW_ASPECTS
from moodlake_lakehouse.reviews.fcm.tables import FCM_EVALUATION, SUBJECT_PRIORITIES
from moodlake_lakehouse.reviews.segments import ALL
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.trends import ASPECT_TRENDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values, rows_with, top_rows
from moodlake_ml.aspects.agreement import NEUTRAL_BAND
from moodlake_ml.impacts.gains import CLEAR_LEAD

MAX_SCORECARDS = 200
MIN_FIXES, MAX_ALERTS, MAX_TIED, MAX_PERIODS = 3, 5, 3, 24  # on one card
MIN_OWN_ADVICE = 0.1  # how much more a subject's halves must agree than two subjects' do

_SCORECARDS, SUBJECT_KEY = "Scorecards", "subject"  # the panel's title, and its choice's key
_NO_IMPACTS = "Run this lake again to see what to fix, in stars, and all of its reviews."
_HOW_TO_READ = (
    "As of the recent reviews. Click a quote for the reviews behind it. "
    "A gain is the rise in the mean rating if one kind of complaint ended. Where one {subject} "
    "has few reviews, it leans on the others'. It is an association, not a promise."
)


def advice(lake: Lake) -> Iterator[Finding]:
    for stored in trusted_maps(lake):
        impacts = read_impacts(lake, stored.segment)
        yield from _what_to_fix(lake, stored, impacts)
        if impacts:
            yield complaint_costs(stored, impacts)


def scorecard_link(text: str, row: Row) -> Link:
    """Returns a link to the scorecard of a row's `subject`, among those of its `segment`."""
    suffix = (row["segment"] or ALL).removeprefix(ALL)
    return Link(text, _SCORECARDS + suffix, {SUBJECT_KEY + suffix: row["subject"]})


def one_scorecard(lake: Lake, whole: str, subject: Row) -> Finding:
    stored = read_map(lake, whole)
    card = _scorecards(lake, stored, read_impacts(lake, whole), [subject], 1, own_words=True)
    return Finding("Scorecard", _HOW_TO_READ.format(subject=stored.subject_noun), card)


def _what_to_fix(lake: Lake, stored: StoredMap, impacts: Sequence[Row]) -> Iterator[Finding]:
    subjects, total = largest_subjects(lake, stored.segment, MAX_SCORECARDS)
    if not subjects:
        return
    first_fixes = f"FROM t WHERE rank = 1 AND {subjects_of(lake, stored.segment)}"
    agreement = _agreement(lake, stored)
    has_losses = any(row["finding"] for row in impacts)
    yield Finding(
        _SCORECARDS + stored.suffix,
        _HOW_TO_READ.format(subject=stored.subject_noun),
        chain(_scorecards(lake, stored, impacts, subjects, total), [agreement]),
        _commonest_fix(lake, stored, first_fixes),
        summary=[*_surest_gains(lake, stored, first_fixes), agreement] if has_losses else [],
    )


def _commonest_fix(lake: Lake, stored: StoredMap, first_fixes: str) -> str:
    by_driver = f"SELECT driver, count(*) AS n {first_fixes} GROUP BY 1 ORDER BY 2 DESC, 1"
    if not (counts := lake.query(SUBJECT_PRIORITIES, by_driver)):
        return ""
    return (
        f"The driver with the most to gain is most often {display_name(counts[0]['driver'])}: on "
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
    halves = f"Split one {stored.subject_noun}'s reviews in two, and the halves"
    said = f"{halves} agree on the first fix {same:.0%} of the time"
    if other is None:
        return f"{said}."
    said += f"; halves from two different ones, {other:.0%}."
    if same - other < MIN_OWN_ADVICE:
        said += " So the advice is mostly what all have in common."
    return said


def _scorecards(
    lake: Lake,
    stored: StoredMap,
    impacts: Sequence[Row],
    subjects: Sequence[Row],
    total: int,
    own_words: bool = False,
) -> Iterator[Block]:
    """Yields a choice among the subjects' cards. With `own_words`, none quotes another subject."""
    if not impacts:
        counts: dict[str, list[Block]] = {
            row["subject"]: [Tiles({"Reviews with a driver": f"{row['reviews']:,}"}), _NO_IMPACTS]
            for row in subjects
        }
        yield subject_choice(stored, counts, total)
        return
    names = [row["subject"] for row in subjects]
    fixes = grouped(_fixes_with_reviews(lake, names), "subject")
    alerts = grouped(read_alerts(lake, names), "subject")
    shown = [alert for own in alerts.values() for alert in own[:MAX_ALERTS]]
    for name, opened in grouped(with_reviews(lake, shown), "subject").items():
        alerts[name][:MAX_ALERTS] = opened
    histories, now = _histories(lake, stored, names), Standings(lake, names)
    standings = complaint_shares(lake, stored, subjects)
    cards = {}
    for name, row in zip(names, subjects, strict=True):
        rating, has_peers = now.ratings.get(name), standings[name].shares[0].peers is not None
        cards[name] = [
            _tiles(row, rating, fixes.get(name, ())),
            *now.issue_blocks(name, own_words),
            *_fixes(fixes.get(name, ()), impacts, stored),
            *_alerts(alerts.get(name, ()), name in histories),
            *_rating_trend(histories.get(name), rating, now.bursts.get(name, ())),
            Heading("Recent complaints, against its peers" if has_peers else "Recent complaints"),
            standings[name],
        ]
    choice = subject_choice(stored, cards, total)
    yield replace(choice, comparison=comparison(standings, choice.key))


def subject_choice(stored: StoredMap, views: Mapping[str, Sequence[Block]], total: int) -> Choice:
    key, label = SUBJECT_KEY + stored.suffix, capitalized(stored.subject_noun)
    return Choice(key, label, views, total, "with the most reviews")


def _fixes_with_reviews(lake: Lake, subjects: Sequence[str]) -> list[Row]:
    """Returns the subjects' priorities, each with its latest complaints in `behind`."""
    wanted = in_values("subject", subjects)
    own = f"SELECT review_id, subject, reviewed_on, stars FROM r WHERE {wanted}"
    order = "reviewed_on DESC NULLS LAST, t.review_id"
    complaints = (
        "SELECT subject, aspect, reviewed_on, stars, evidence AS clause, "
        f"row_number() OVER (PARTITION BY subject, aspect ORDER BY {order}) AS place "
        f"FROM ({own}) o JOIN t ON o.review_id = t.review_id WHERE score < {-NEUTRAL_BAND}"
    )
    latest = f"SELECT * FROM ({complaints}) WHERE place <= {MAX_REVIEWS} ORDER BY place"
    reviews = grouped(lake.query(REVIEW_ASPECTS, latest, r=REVIEWS), "subject", "aspect")
    return [
        fix | {"behind": reviews.get((fix["subject"], fix["driver"]), [])[: fix["complaints"]]}
        for fix in rows_with(lake, SUBJECT_PRIORITIES, "subject", *subjects, order="rank")
    ]


def _tiles(subject: Row, rating: Row | None, fixes: Sequence[Row]) -> Tiles:
    tied = _names(may_be_first(fixes))
    first = _either(tied) if len(tied) <= MAX_TIED else f"{tied[0]}, or {len(tied) - 1} others"
    tiles = {
        "Recent stars, of 5": figure(rating["recent_stars"] if rating else None),
        "Rank by recent stars": rank(rating),
        "Stars in all reviews, of 5": figure(subject["all_mean_stars"]) or "none",
        "Reviews": f"{subject['all_reviews']:,}",
        "Reviews read": f"{subject['read_reviews']:,}",
        "Costliest driver": first or "nothing clear",
    }
    return Tiles({caption: text for caption, text in tiles.items() if text})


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
    yield Heading("What each driver costs")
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
            opening(excerpt(fix["evidence"]), fix["behind"], fix["complaints"]),
        )
        for fix in fixes
    ]
    quote = f"In one {stored.reviewer_noun}'s words"
    headers = ["Fix", f"{capitalized(unit)} to gain", "95% interval", "Recent complaints", quote]
    yield Grid(headers, rows, "fixes", shown=len(_shown_fixes(fixes)))
    yield from basis(impacts)


def _alerts(alerts: Sequence[Row], has_history: bool) -> Iterator[Block]:
    if has_history or alerts:
        yield Heading("Alerts")
        yield ALERTS_MEANING if alerts else NO_ALERT
    if alerts:
        yield replace(alert_grid(alerts).without("Subject"), name="alerts", shown=MAX_ALERTS)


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


def _rating_trend(
    history: _History | None, rating: Row | None, bursts: Sequence[Row]
) -> Iterator[Block]:
    rated = [row for row in history.latest if row["all_mean_stars"] is not None] if history else []
    if not history or len(rated) < 2:
        return
    yield Heading("Rating over time")
    yield rating_sentence(rating) if rating else ""
    yield from map(burst_sentence, bursts)
    columns = ("period", "all_mean_stars", "peer_all_mean_stars", "rated_reviews")
    days, stars, peers, reviews = ([row[name] for row in reversed(rated)] for name in columns)
    which = f"The latest {len(rated)} of its" if history.rated > len(rated) else "Its"
    note = f"{which} {history.rated} periods with ratings. A bigger dot has more reviews."
    if any(peers):
        note += " The dashed line is its peers'."
    yield Trend(days, stars, peers, reviews, note)
