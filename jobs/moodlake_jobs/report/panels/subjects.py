"""Panels on each subject of the reviews: its score, what to fix first, and what-if sliders."""

from collections.abc import Iterator, Mapping, Sequence

from moodlake_jobs.report import charts
from moodlake_jobs.report.blocks import Block, Chart, Choice, Grid, Panel, Tiles, WhatIf
from moodlake_jobs.summaries.nouns import Nouns
from moodlake_jobs.summaries.output import capitalized
from moodlake_jobs.summaries.stored_map import StoredMap, subjects_of
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, rows_with
from moodlake_lakehouse.tables import gold

MAX_POINTS, MAX_SCORECARDS, MAX_PRIORITIES = 1500, 200, 5
_RATING_COLUMNS = {"stars": "mean_stars", "official": "official_rating"}


def subjects(
    lake: Lake, stored: StoredMap, results: Mapping[str, Sequence[Row]]
) -> Iterator[Panel]:
    own = f"FROM t WHERE {subjects_of(lake, stored.segment)}"
    by_size = f"SELECT * {own} ORDER BY reviews DESC, subject LIMIT {MAX_POINTS}"
    scores = lake.query(gold.SUBJECT_SCORES, by_size)
    total = sum(row["n"] for row in lake.query(gold.SUBJECT_SCORES, f"SELECT count(*) AS n {own}"))
    yield from _against_ratings(scores, total, results, stored.nouns)
    largest = scores[:MAX_SCORECARDS]
    if largest:
        names = (row["subject"] for row in largest)
        ranked = rows_with(lake, gold.SUBJECT_PRIORITIES, "subject", *names, order="rank")
        fixes = grouped(ranked, "subject")
        cards = {r["subject"]: _scorecard(r, fixes.get(r["subject"], []), stored) for r in largest}
        yield Panel(
            "Scorecards",
            "The gain is the rise in predicted satisfaction if every complaint about one driver "
            "turned neutral. The quote is the most negative of those complaints.",
            [Choice(capitalized(stored.nouns.subject), cards, total)],
            _commonest_fix(lake, stored.nouns, own),
        )
    starts = {"All reviews": {c["concept"]: c["activation"] for c in stored.concepts}}
    starts |= {row["subject"]: dict(row["activations"]) for row in largest}
    model = stored.model
    baselines = {name: model.baseline(each).round(5).tolist() for name, each in starts.items()}
    yield Panel(
        "What if",
        "Start from the average review, and hold a driver at another score. Higher is always "
        "better. This follows the map's associations, and is no proof of an effect.",
        [
            WhatIf(
                list(map(charts.display_name, model.names)),
                model.matrix.round(5).tolist(),
                baselines,
            )
        ],
    )


def _against_ratings(
    scores: Sequence[Row], total: int, results: Mapping[str, Sequence[Row]], nouns: Nouns
) -> Iterator[Panel]:
    views: dict[str, list[Block]] = {}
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
    )
    truncated = f" The {len(scores):,} with the most reviews are drawn." * (total > len(scores))
    yield Panel(
        "Predicted satisfaction against stars",
        f"An independent check: no model saw the ratings. Big dots have more reviews.{truncated}",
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


def _scorecard(subject: Row, fixes: Sequence[Row], stored: StoredMap) -> list[Block]:
    reviewer, stars = stored.nouns.reviewer, subject["mean_stars"]
    figures = {
        "Reviews": f"{subject['reviews']:,}",
        "Predicted satisfaction, −1 to 1": f"{subject['predicted_satisfaction']:+.2f}",
        f"Mean {reviewer} rating": "none" if stars is None else f"{stars:.2f}",
        "Fix first": charts.display_name(fixes[0]["driver"]) if fixes else "nothing clear",
    }
    rows = [
        (
            charts.display_name(fix["driver"]),
            f"“{charts.clipped(fix['evidence'], 200)}”" if fix["evidence"] else "",
            fix["complaints"],
            (fix["gain"], "+.3f"),
            f"{fix['gain_low']:+.3f} to {fix['gain_high']:+.3f}",
            (fix["chance_first"], ".0%"),
        )
        for fix in fixes[:MAX_PRIORITIES]
    ]
    quote = f"In one {reviewer}'s words"
    headers = ["Fix", quote, "Complaints", "Gain", "95% interval", "Chance first"]
    activations, drivers = dict(subject["activations"]), stored.concepts[:-1]
    names = [charts.display_name(driver["concept"]) for driver in drivers]
    profile = charts.bar_chart(
        "Mean score",
        charts.ranked_bars(
            names, [activations.get(driver["concept"]) for driver in drivers], "This one"
        ),
        charts.ranked_bars(
            names, charts.column(drivers, "activation"), "All", [charts.GREY] * len(names)
        ),
    )
    return [Tiles(figures), *([Grid(headers, rows)] if rows else []), profile]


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
