"""Panels on each subject: its scorecard, its score against ratings, and what-if sliders."""

from collections.abc import Iterator, Mapping, Sequence

from moodlake_jobs.report import charts
from moodlake_jobs.report.blocks import Block, Chart, Choice, Grid, Panel, WhatIf
from moodlake_jobs.report.panels.scorecards import HOW_TO_READ, scorecards
from moodlake_jobs.summaries.impacts import agreement
from moodlake_jobs.summaries.nouns import Nouns
from moodlake_jobs.summaries.output import capitalized
from moodlake_jobs.summaries.stored_map import SAW_STARS, StoredMap, subjects_of
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row
from moodlake_lakehouse.tables import gold

MAX_POINTS, MAX_SCORECARDS = 1500, 200
_RATING_COLUMNS = {"stars": "mean_stars", "official": "official_rating"}


def subjects(
    lake: Lake, stored: StoredMap, results: Mapping[str, Sequence[Row]]
) -> tuple[list[Panel], list[Panel]]:
    """Returns the scorecards, and the panels that apply the map to the subjects."""
    own = f"FROM t WHERE {subjects_of(lake, stored.segment)}"
    by_size = f"SELECT * {own} ORDER BY reviews DESC, subject LIMIT {MAX_POINTS}"
    scores = lake.query(gold.SUBJECT_SCORES, by_size)
    total = sum(row["n"] for row in lake.query(gold.SUBJECT_SCORES, f"SELECT count(*) AS n {own}"))
    largest, nouns, cards = scores[:MAX_SCORECARDS], stored.nouns, []
    if largest:
        trust = agreement(results.get("split_half_agreement", ()), nouns)
        cards.append(
            Panel(
                "Scorecards",
                HOW_TO_READ.format(subject=nouns.subject),
                [Choice(capitalized(nouns.subject), scorecards(lake, stored, largest), total)],
                f"{_commonest_fix(lake, nouns, own)} {trust}".strip(),
            )
        )
    return cards, [*_against_ratings(scores, total, results, stored), _what_if(stored, largest)]


def _what_if(stored: StoredMap, largest: Sequence[Row]) -> Panel:
    starts = {"All reviews": {c["concept"]: c["activation"] for c in stored.concepts}}
    starts |= {row["subject"]: dict(row["activations"]) for row in largest}
    model = stored.model
    baselines = {name: model.baseline(each).round(5).tolist() for name, each in starts.items()}
    return Panel(
        "What if",
        "Start from the average review, and hold a driver at another score. Higher is always "
        "better. This follows the map's associations, and is no proof of an effect.",
        [
            WhatIf(
                list(map(charts.display_name, model.names)),
                model.matrix.round(5).tolist(),
                baselines,
                stored.star_scale,
            )
        ],
    )


def _against_ratings(
    scores: Sequence[Row], total: int, results: Mapping[str, Sequence[Row]], stored: StoredMap
) -> Iterator[Panel]:
    views: dict[str, list[Block]] = {}
    nouns = stored.nouns
    for test, name in _RATING_COLUMNS.items():
        rating = capitalized(nouns.ratings[test])
        if rated := [row for row in scores if row.get(name) is not None]:
            spearman = {r["level"]: r["value"] for r in results.get(f"subject_{test}_spearman", [])}
            rows = [
                (r["level"], r["subjects"], (r["value"], ".2f"), (spearman.get(r["level"]), ".2f"))
                for r in results.get(f"subject_{test}_pearson", [])
            ]
            count = f"{capitalized(nouns.subject)} count"
            table = Grid(["Fewest reviews", count, "Pearson", "Spearman"], rows)
            views[rating] = [_scatter(rated, name, rating), *([table] if rows else [])]
    if not views:
        return
    finding = "".join(
        f"Over {nouns.sample(row)}, the map's score and {nouns.ratings['stars']}, "
        f"which no model saw, correlate at r = {row['value']:.2f}."
        for row in results.get("subject_stars_pearson", [])[-1:]
        if not stored.star_scale
    )
    truncated = f" The {len(scores):,} with the most reviews are drawn." * (total > len(scores))
    check = SAW_STARS if stored.star_scale else "An independent check: no model saw the ratings."
    yield Panel(
        "Predicted satisfaction against stars",
        f"{check} Big dots have more reviews.{truncated}",
        [Choice("Against", views)] if len(views) > 1 else next(iter(views.values())),
        finding,
        half=True,
    )


def _scatter(rated: Sequence[Row], name: str, rating: str) -> Chart:
    sizes = [round(5 + 13 * (row["reviews"] / rated[0]["reviews"]) ** 0.5) for row in rated]
    dots = {
        "type": "scatter",
        "mode": "markers",
        "x": charts.column(rated, "predicted_satisfaction"),
        "y": charts.column(rated, name),
        "text": [charts.label(row["subject"]) for row in rated],
        "marker": {"size": sizes, "color": charts.BLUE, "opacity": 0.55},
        "hovertemplate": "%{text}<br>%{x:.2f} predicted, %{y:.2f} rated<extra></extra>",
    }
    titles = {"xaxis": "Predicted satisfaction", "yaxis": rating}
    return Chart([dots], {key: charts.axis(title) for key, title in titles.items()})


def _commonest_fix(lake: Lake, nouns: Nouns, own: str) -> str:
    counts = lake.query(
        gold.SUBJECT_PRIORITIES,
        f"SELECT driver, count(*) AS n {own} AND rank = 1 GROUP BY 1 ORDER BY 2 DESC, 1",
    )
    if not counts:
        return ""
    return (
        f"The first thing to fix is most often {charts.display_name(counts[0]['driver'])}: on "
        f"{counts[0]['n']:,} of the {sum(row['n'] for row in counts):,} {nouns.subject} "
        "scorecards with advice."
    )
