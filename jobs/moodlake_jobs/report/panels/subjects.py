"""Panels on each subject: its scorecard, its score against ratings, and what-if sliders."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Baseline, Block, Chart, Choice, Grid, Panel, WhatIf
from moodlake_jobs.present.output import capitalized
from moodlake_jobs.report.panels.scorecards import HOW_TO_READ, scorecards, subject_choice
from moodlake_jobs.summaries.impacts import agreement
from moodlake_jobs.summaries.nouns import Nouns
from moodlake_jobs.summaries.stored_map import SAW_STARS, StoredMap, chance_caveat, subjects_of
from moodlake_lakehouse.reviews.fcm.tables import SUBJECT_PRIORITIES, SUBJECT_SCORES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

MAX_POINTS, MAX_SCORECARDS = 1500, 200
_RATING_COLUMNS = {"stars": "mean_stars", "official": "official_rating"}


def subjects(
    lake: Lake, stored: StoredMap, results: Mapping[str, Sequence[Row]]
) -> tuple[list[Panel], list[Panel]]:
    """Returns the scorecards, and the panels that apply the map to the subjects."""
    own = f"FROM t WHERE {subjects_of(lake, stored.segment)}"
    by_size = f"SELECT * {own} ORDER BY reviews DESC, subject LIMIT {MAX_POINTS}"
    scores = lake.query(SUBJECT_SCORES, by_size)
    total = sum(row["n"] for row in lake.query(SUBJECT_SCORES, f"SELECT count(*) AS n {own}"))
    largest, nouns, cards = scores[:MAX_SCORECARDS], stored.nouns, []
    if largest:
        trust = agreement(results.get("split_half_agreement", ()), nouns)
        cards.append(
            Panel(
                "Scorecards",
                HOW_TO_READ.format(subject=nouns.subject),
                [scorecards(lake, stored, largest, total)],
                f"{_commonest_fix(lake, nouns, own)} {trust}".strip(),
            )
        )
    what_if = _what_if(stored, largest, total)
    return cards, [*_against_ratings(scores, total, results, stored), what_if]


def _what_if(stored: StoredMap, largest: Sequence[Row], total: int) -> Panel:
    starts = {"": {c["concept"]: c["activation"] for c in stored.concepts}}
    starts |= {row["subject"]: dict(row["activations"]) for row in largest}
    model = stored.model
    views = {n: [Baseline(model.baseline(each).round(5).tolist())] for n, each in starts.items()}
    names = list(map(charts.display_name, model.names))
    return Panel(
        "What if",
        "Start from the average review, which counts silence on a driver as 0, and hold a driver "
        "at another score. Higher is always better. The result is for that one review, so it is "
        "not the mean of every review's prediction. It follows associations, and proves no effect.",
        [
            replace(subject_choice(stored, views, total), unnamed="All reviews"),
            WhatIf(names, model.matrix.round(5).tolist(), stored.star_scale),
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
            table = Grid(["Fewest reviews", count, "Correlation", "Rank correlation"], rows)
            views[rating] = [_scatter(rated, name, rating, stored), *([table] if rows else [])]
    if not views:
        return
    finding = "".join(
        f"Over {nouns.sample(row)}, the map's score and {nouns.ratings['stars']}, "
        f"which no model saw, correlate at r = {row['value']:.2f}.{chance_caveat(row)}"
        for row in results.get("subject_stars_pearson", [])[-1:]
        if not stored.star_scale
    )
    cut = f" The {len(scores):,} of {total:,} with the most reviews are drawn."
    check = SAW_STARS if stored.star_scale else "An independent check: no model saw the ratings."
    yield Panel(
        "Predicted satisfaction against stars",
        f"{check} Both axes are means over the reviews that the map can use. Big dots have more, "
        f"and the dark one is the scorecard's.{cut * (total > len(scores))}",
        [Choice("against", "Against", views)],
        finding,
        half=True,
    )


def _scatter(rated: Sequence[Row], name: str, rating: str, stored: StoredMap) -> Chart:
    sizes = [round(5 + 13 * (row["reviews"] / rated[0]["reviews"]) ** 0.5) for row in rated]
    dots = {
        "type": "scatter",
        "mode": "markers+text",
        "textposition": "top center",
        "cliponaxis": False,
        "x": charts.column(rated, "predicted_satisfaction"),
        "y": charts.column(rated, name),
        "text": [charts.label(row["subject"]) for row in rated],
        "marker": {"size": sizes, "color": charts.BLUE},
        "selected": {
            "marker": {"color": charts.INK, "opacity": 1},
            "textfont": {"color": charts.INK},
        },
        "unselected": {"marker": {"opacity": 0.55}, "textfont": {"color": "rgba(0,0,0,0)"}},
        "customdata": [row["subject"] for row in rated[:MAX_SCORECARDS]],
        "hovertemplate": "%{text}<br>%{x:.2f} predicted, %{y:.2f} rated<extra></extra>",
    }
    titles = {"xaxis": "Mean of its reviews' predictions, −1 to 1", "yaxis": rating}
    layout = {key: charts.axis(title) for key, title in titles.items()}
    return Chart([dots], layout, picks="subject" + stored.suffix)


def _commonest_fix(lake: Lake, nouns: Nouns, own: str) -> str:
    counts = lake.query(
        SUBJECT_PRIORITIES,
        f"SELECT driver, count(*) AS n {own} AND rank = 1 GROUP BY 1 ORDER BY 2 DESC, 1",
    )
    if not counts:
        return ""
    return (
        f"The first thing to fix is most often {charts.display_name(counts[0]['driver'])}: on "
        f"{counts[0]['n']:,} of the {sum(row['n'] for row in counts):,} {nouns.subject} "
        "scorecards with advice."
    )
