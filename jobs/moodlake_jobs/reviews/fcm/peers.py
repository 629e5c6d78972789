"""Each subject's recent complaints about each driver, beside those of its peers."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import NormalDist
from typing import Any

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart, Share, Standing
from moodlake_jobs.present.wording import display_name
from moodlake_jobs.reviews.fcm.stored_map import StoredMap, subjects_of
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_SCORES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row


def complaint_shares(lake: Lake, stored: StoredMap, subjects: Sequence[Row]) -> dict[str, Standing]:
    """Returns each subject's shares of complaints, on one scale and with the commonest first."""
    everyone = lake.query(
        SUBJECT_SCORES, f"SELECT * FROM t WHERE {subjects_of(lake, stored.segment)}"
    )
    reviews, complaints = 0, Counter[str]()
    for read, own in map(_recent, everyone):
        reviews += read
        complaints.update(own)
    drivers = sorted(complaints, key=lambda name: (-complaints[name], name))
    shares = {}
    for subject in subjects:
        read, own = _recent(subject)
        shares[subject["subject"]] = [
            _share(name, (own[name], read), (complaints[name], reviews), len(drivers))
            for name in drivers
        ]
    largest = max(max(each.own, each.peers or 0) for own in shares.values() for each in own)
    scale = max(1, math.ceil(20 * largest)) / 20  # rounded up to 5%
    return {name: Standing(own, scale, _legend(own, scale)) for name, own in shares.items()}


def _recent(subject: Row) -> tuple[int, dict[str, int]]:
    """Returns its recent reviews and their complaints, or all of them if it has no such counts."""
    if subject.get("recent_reviews"):
        return subject["recent_reviews"], dict(subject["recent_complaints"])
    return subject["read_reviews"], dict(subject["complaints"])


def _legend(shares: Sequence[Share], scale: float) -> str:
    legend = f"The share of its recent reviews with a complaint. A full bar is {scale:.0%}."
    if shares[0].peers is None:
        return legend
    return (
        f"{legend} The mark is that of all the others. Worse and better are said only where "
        "chance would not explain the gap."
    )


def _share(driver: str, subject: tuple[int, int], everyone: tuple[int, int], tests: int) -> Share:
    """`subject` and `everyone` each have a number of complaints and a number of reviews."""
    (count, own), (complaints, reviews) = subject, everyone
    others, overall = reviews - own, complaints / reviews
    peers, verdict = None, ""
    if others > 0:
        peers = (complaints - count) / others
        limit = NormalDist().inv_cdf(1 - 0.025 / tests)  # Bonferroni, over the drivers
        error = math.sqrt(overall * (1 - overall) * (1 / own + 1 / others))
        # A continuity correction, without which a single complaint could count as "worse".
        if abs(count / own - peers) - 0.5 / min(own, others) > limit * error:
            verdict = "worse" if count / own > peers else "better"
    return Share(display_name(driver), count / own, peers, verdict)


def comparison(by_subject: Mapping[str, Standing], key: str) -> Chart:
    """Returns a trace for each subject, of which the page draws the two that are chosen."""
    traces = []
    for subject, standing in by_subject.items():
        names, shares, *_ = zip(*standing.shares, strict=True)
        values = {"texttemplate": "%{x:.1%}", "textposition": "outside", "cliponaxis": False}
        own = {"meta": subject, "marker": {}, "hoverinfo": "skip", "hovertemplate": ""}
        traces.append(charts.ranked_bars(names, shares, subject) | values | own)
    scale: dict[str, Any] = {"range": [0, 1.15 * standing.scale], "tickformat": ".0%"}
    chart = charts.bar_chart("Share of recent reviews with a complaint", *traces[:2], **scale)
    return replace(chart, data=traces, picks=key)
