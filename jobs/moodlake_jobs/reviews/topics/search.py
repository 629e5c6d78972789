"""Searches a lake's reviews by meaning, with no Spark, and words what was found."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from moodlake_jobs.present.blocks import Block, Grid, Heading
from moodlake_jobs.present.wording import count_of, excerpt, quoted
from moodlake_jobs.reviews.topics.themes import encoder_of
from moodlake_jobs.settings import Config
from moodlake_lakehouse.reviews.aspects import REVIEW_READINGS
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.trends import UNNAMED
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values
from moodlake_ml.topics.search import Encode, Known, widened
from moodlake_ml.topics.vectors import unpacked

MAX_KNOWN = 20_000  # clauses that the query is widened by
MAX_RANKED = 60  # matches that are encoded, to find the best
MAX_SHOWN, MAX_PERIODS = 10, 12


class Results(NamedTuple):
    matches: list[Row]  # a row for each review: the best few, and then the others from the latest
    searched: list[Row]  # the reviews and their stars, by subject and month
    is_widened: bool


def search(
    lake: Lake, config: Config, text: str, subject: str | None, since: date | None
) -> Results:
    from moodlake_ml.topics.encoder import ClauseEncoder

    spec = encoder_of(config)
    encode, known = ClauseEncoder(**spec.arguments).vectors, _known_clauses(lake, spec.fingerprint)
    query = widened(text, known, encode)
    named = f"coalesce(subject, '{UNNAMED}')"
    wanted = in_values(named, [subject]) if subject else "true"
    if since:
        wanted += f" AND reviewed_on >= DATE '{since}'"
    matches = []
    for row in _candidates(lake, f"{wanted} AND regexp_like(text, '{query.pattern}')"):
        if found := query.clauses_in(row.pop("text")):
            complaints = row.pop("complaints")
            complaining = [clause for clause in found if clause in (complaints or ())]
            is_complaint = None if complaints is None else bool(complaining)
            matches.append(
                row | {"clause": (complaining or found)[0], "is_complaint": is_complaint}
            )
    searched = lake.query(
        REVIEWS,
        f"SELECT {named} AS subject, substr(CAST(reviewed_on AS STRING), 1, 7) AS month, "
        f"count(*) AS reviews, count(stars) AS rated, sum(stars) AS stars FROM t WHERE {wanted} "
        "GROUP BY 1, 2",
    )
    return Results(_best_first(matches, encode, text), searched, known is not None)


def _known_clauses(lake: Lake, fingerprint: str) -> Known | None:
    """Returns a sample of the clauses that the stage `themes` has encoded."""
    if not lake.has_column(ops.ANNOTATIONS, "vector"):
        return None
    rows = lake.query(
        ops.ANNOTATIONS,
        f"SELECT evidence, label, vector FROM t WHERE fingerprint = '{fingerprint}' "
        f"AND error IS NULL ORDER BY text_hash LIMIT {MAX_KNOWN}",
    )
    if not rows:
        return None
    texts = [dict(row["evidence"])["clause"] for row in rows]
    return Known(texts, [row["label"] for row in rows], unpacked([row["vector"] for row in rows]))


def _candidates(lake: Lake, condition: str) -> Iterator[Row]:
    """Yields the reviews that meet the condition, with their complaints, from the latest."""
    rows = f"SELECT review_id, subject, reviewed_on, stars, text FROM t WHERE {condition}"
    order = "ORDER BY reviewed_on DESC NULLS LAST, 1"
    if lake.has_column(REVIEW_READINGS, "complaints"):
        joined = f"SELECT m.*, complaints FROM ({rows}) m LEFT JOIN r ON m.review_id = r.review_id"
        table = lake.arrow(REVIEWS, f"{joined} {order}", r=REVIEW_READINGS)
    else:
        table = lake.arrow(REVIEWS, f"SELECT *, NULL AS complaints FROM ({rows}) {order}")
    return chain.from_iterable(batch.to_pylist() for batch in table.to_batches(10_000))


def _best_first(matches: list[Row], encode: Encode, text: str) -> list[Row]:
    """Orders the latest matches by how near they are to the query. A bare word says too little."""
    ranked, others = matches[:MAX_RANKED], matches[MAX_RANKED:]
    vectors = encode([text, *(row["clause"] for row in ranked)])
    cosines = (vectors[1:] @ vectors[0]).round(3)
    merits = [c * min(1, len(row["clause"]) / 30) for c, row in zip(cosines, ranked, strict=True)]
    return [ranked[n] for n in sorted(range(len(ranked)), key=lambda n: -merits[n])] + others


def described(text: str, results: Results) -> Iterator[Block]:
    matches, searched = results.matches, results.searched
    total = sum(row["reviews"] for row in searched)
    if not matches:
        yield f"None of the {count_of(total, 'review')} speaks of {quoted(text)}."
        return
    said = [f"Reviews that speak of {quoted(text)}: {len(matches):,} of {total:,}"]
    said[0] += f" ({len(matches) / total:.1%})."
    if (share := _complaining(matches)) is not None:
        said.append(f"{share:.0%} of them complain of it.")
    if stars := _mean_stars(matches):
        overall = sum(row["stars"] or 0 for row in searched) / sum(row["rated"] for row in searched)
        said.append(f"They give {stars:.2f} stars, against {overall:.2f} in all.")
    yield " ".join(said)
    yield from _over_time(matches, searched)
    yield from _by_subject(matches, searched)
    yield Heading("Best matches")
    rows = [
        (row["reviewed_on"], (row["stars"], ".2g"), row["subject"], excerpt(row["clause"]))
        for row in matches[:MAX_SHOWN]
    ]
    yield Grid(["Date", "Stars", "Subject", "Clause"], rows, cell_width=90)


def _over_time(matches: Sequence[Row], searched: Sequence[Row]) -> Iterator[Block]:
    """Counts by month, quarter or year: the finest of which few are needed."""
    months = sorted({row["month"] for row in searched if row["month"]})
    namings = (
        {month: month for month in months},
        {month: f"{month[:4]} Q{(int(month[5:]) + 2) // 3}" for month in months},
        {month: month[:4] for month in months},
    )
    periods = next((n for n in namings if len(set(n.values())) <= 2 * MAX_PERIODS), namings[-1])
    if len(set(periods.values())) < 2:
        return
    own: dict[str | None, list[Row]] = {period: [] for period in periods.values()}
    for row in matches:
        if row["reviewed_on"]:
            own[periods[str(row["reviewed_on"])[:7]]].append(row)
    totals: Counter[str | None] = Counter()
    for row in searched:
        totals[periods.get(row["month"])] += row["reviews"]
    yield Heading("Over time")
    yield _shares("Period", list(own.items())[-MAX_PERIODS:], totals)


def _by_subject(matches: Sequence[Row], searched: Sequence[Row]) -> Iterator[Block]:
    own: dict[str | None, list[Row]] = {}
    for row in matches:
        own.setdefault(row["subject"] or UNNAMED, []).append(row)
    totals: Counter[str | None] = Counter()
    for row in searched:
        totals[row["subject"]] += row["reviews"]
    if len(totals) > 1:
        most = sorted(own.items(), key=lambda item: (-len(item[1]), item[0]))[:MAX_SHOWN]
        yield Heading(
            "Subjects" + (f", {len(most)} of {len(own):,}" if len(own) > len(most) else "")
        )
        yield _shares("Subject", most, totals)


def _shares(
    header: str, parts: Sequence[tuple[str | None, list[Row]]], totals: Counter[str | None]
) -> Grid:
    rows = [
        (
            name,
            len(own),
            (len(own) / totals[name], ".1%"),
            (_complaining(own), ".0%"),
            (_mean_stars(own), ".2f"),
        )
        for name, own in parts
    ]
    return Grid([header, "Reviews", "Share of all", "Complaining", "Stars"], rows, cell_width=50)


def _complaining(matches: Sequence[Row]) -> float | None:
    judged = [row["is_complaint"] for row in matches if row["is_complaint"] is not None]
    return fmean(judged) if judged else None


def _mean_stars(matches: Sequence[Row]) -> float | None:
    stars = [row["stars"] for row in matches if row["stars"] is not None]
    return fmean(stars) if stars else None
