"""Each subject's shares of complaints, beside its peers' and beside another subject's."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import NormalDist
from typing import Any

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart, Share, Standing
from moodlake_lakehouse.storage.lookups import Row


def standings(subjects: Sequence[Row], impacts: Sequence[Row]) -> dict[str, Standing]:
    """All have one scale, and list the drivers in one order: the most complained of first."""
    drivers = sorted(impacts, key=lambda row: -row["complaints"])
    shares = {s["subject"]: [_share(s, row, len(drivers)) for row in drivers] for s in subjects}
    largest = max(max(each.own, each.peers or 0) for own in shares.values() for each in own)
    scale = max(1, math.ceil(20 * largest)) / 20
    return {subject: Standing(own, scale) for subject, own in shares.items()}


def _share(subject: Row, driver: Row, tests: int) -> Share:
    count, own = dict(subject["complaints"])[driver["driver"]], subject["read_reviews"]
    others, overall = driver["reviews"] - own, driver["complaints"] / driver["reviews"]
    peers, verdict = None, ""
    if others > 0:
        peers = (driver["complaints"] - count) / others
        limit = NormalDist().inv_cdf(1 - 0.025 / tests)  # Bonferroni, over the drivers
        error = math.sqrt(overall * (1 - overall) * (1 / own + 1 / others))
        # Half a review less, as a count is whole: or one complaint could be "worse".
        if abs(count / own - peers) - 0.5 / min(own, others) > limit * error:
            verdict = "worse" if count / own > peers else "better"
    return Share(charts.display_name(driver["driver"]), count / own, peers, verdict)


def comparison(by_subject: Mapping[str, Standing], key: str) -> Chart:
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
