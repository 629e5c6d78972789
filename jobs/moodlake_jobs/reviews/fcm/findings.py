"""The cognitive map: its weights, the paper's tests of it, and what it says of each subject."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import (
    Block,
    Chart,
    Choice,
    Finding,
    Grid,
    Heading,
    Terms,
)
from moodlake_jobs.present.wording import capitalized, display_name, interval
from moodlake_jobs.reviews.fcm.advice import MAX_SCORECARDS, SUBJECT_KEY
from moodlake_jobs.reviews.fcm.impacts import read_impacts, two_measures
from moodlake_jobs.reviews.fcm.stored_map import (
    NO_FINDING,
    StoredMap,
    largest_subjects,
    trusted_maps,
)
from moodlake_jobs.reviews.fcm.what_if import what_if
from moodlake_lakehouse.reviews.fcm.tables import FCM_CONCEPTS, FCM_EVALUATION, FCM_WEIGHTS
from moodlake_lakehouse.reviews.segments import is_whole, whole_of
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, rows_with

Results = Mapping[str, Sequence[Row]]  # a map's rows of gold.fcm_evaluation, by test

MAX_SEGMENTS, MAX_DOTS = 100, 1500
MIN_R2_GAP = 0.02  # by which another model must lead, for the map to be called worse
MAX_P = 0.01  # for a correlation across subjects. It is strict, as several levels are tested

_SAW_STARS = "The map is fitted to the stars, so only its held-out tests are independent of them."
_RATING_COLUMNS = {"stars": "mean_stars", "official": "official_rating"}  # by the tests' key
_GLOSSARY = {
    "fcm": "The fuzzy cognitive map.",
    "mean": "The same prediction for every review.",
    "linear": "A linear regression.",
    "random_forest": "An average of decision trees.",
    "mlp": "A small neural network.",
    "xgboost": "Boosted decision trees.",
    "R²": "The share of the differences between reviews that is predicted: 0 is none, 1 is all.",
}


def cognitive_maps(lake: Lake) -> Iterator[Finding]:
    for stored in trusted_maps(lake):
        rows = rows_with(lake, FCM_EVALUATION, "segment", stored.segment, order="level")
        results = grouped(rows, "test")
        subjects, total = largest_subjects(lake, stored.segment, MAX_DOTS)
        impacts = read_impacts(lake, stored.segment)
        findings = [
            _overview(stored, results, impacts),
            _weights_by_segment(lake, stored),
            what_if(lake, stored, impacts, subjects[:MAX_SCORECARDS], total),
            _concepts(stored),
            *_tests(results),
            _against_ratings(stored, results, subjects, total),
        ]
        yield from (replace(each, title=each.title + stored.suffix) for each in findings)


def _overview(stored: StoredMap, results: Results, impacts: Sequence[Row]) -> Finding:
    target = stored.names[-1]
    edges = [edge for edge in stored.edges if edge["target"] == target]
    found = [edge for edge in edges if edge["finding"]]
    return Finding(
        "The cognitive map",
        "Every driver is scored from complaint to praise, whatever its name. A thicker arrow is a "
        f"stronger link, up to 1. Blue: {display_name(target)} is lower with a complaint and "
        "higher with praise. Red: the reverse. Grey: not established. These are associations, not "
        "causes.",
        [_diagram(stored), two_measures(stored, impacts)],
        _strongest_drivers(stored, found) if found else NO_FINDING,
        summary=[
            Heading(f"What goes with {target}{stored.suffix}"),
            *(_weight_table(edges) if found else [NO_FINDING]),
            *_test_results(stored, results),
        ],
        half=True,
        verdict=_verdict(stored, results, bool(found)),
    )


def _verdict(stored: StoredMap, results: Results, has_finding: bool) -> str:
    name = f"The cognitive map{stored.suffix}"
    if not has_finding:
        return f"{name} predicts no better than chance."
    folds = {row["model"]: row["value"] for row in results.get("kfold_r2", ())}
    is_beaten = "fcm" in folds and max(folds.values()) > folds["fcm"] + MIN_R2_GAP
    rivals = ", but less well than standard models" if is_beaten else ""
    return f"{name} predicts {display_name(stored.names[-1])} better than chance{rivals}."


def _strongest_drivers(stored: StoredMap, edges: Sequence[Row]) -> str:
    names = []
    for edge in sorted(edges, key=lambda edge: -abs(edge["weight"]))[:3]:
        name = display_name(edge["source"])
        names.append(f"{name} (in reverse)" if edge["weight"] < 0 else name)
    target = stored.concepts[-1]
    return (
        f"In {target['mentions']:,} reviews, {display_name(target['concept'])} goes most with "
        f"{', '.join(names)}: it is lower with a complaint, and higher with praise. "
        "That shows no cause."
    )


def _weight_table(edges: Sequence[Row]) -> Iterator[Block]:
    rows = [
        (
            display_name(edge["source"]),
            (edge["weight"], "+.2f"),
            interval(edge, "weight", "+.2f") if edge["finding"] else "not established",
            edge["mentions"],
        )
        for edge in sorted(edges, key=lambda edge: (edge["weight"] is None, -(edge["weight"] or 0)))
    ]
    yield Grid(["Driver", "Weight", "95% interval", "Reviews"], rows)
    yield "Each driver is scored from complaint (-1) to praise (1), whatever its name."
    if any(edge["finding"] and abs(edge["weight"]) > 0.995 for edge in edges):
        yield "A weight of ±1 is at the map's limit: the true association may be stronger."


def _test_results(stored: StoredMap, results: Results) -> Iterator[str]:
    if folds := sorted(results.get("kfold_r2", ()), key=lambda row: -row["value"]):
        listed = ", ".join(f"{row['model']} {row['value']:z.2f}" for row in folds)
        inflated = "One model scored both sides, which inflates R². No model saw the ratings."
        yield f"5-fold R²: {listed}."
        yield _SAW_STARS if stored.star_scale else inflated
    if rows := results.get("permutation_p"):
        yield f"Against shuffled targets, p = {rows[-1]['value']:.3f}."
    if rows := results.get("holdout_stars_r"):
        yield f"Against each review's stars, r = {rows[-1]['value']:z.2f}."
    for key, rating in _rating_names(stored).items():
        if rows := results.get(f"subject_{key}_pearson"):
            yield f"Against {rating}, over {_sample(stored, rows[-1])}, {_correlation(rows[-1])}"


def _diagram(stored: StoredMap) -> Chart:
    *drivers, target = stored.names
    positions = charts.ring(drivers) | {target: (0, 0)}
    drawn = [edge for edge in stored.weighted_edges if edge["target"] == target or edge["finding"]]
    annotations = []
    for edge in drawn:
        ends = positions[edge["source"]], positions[edge["target"]]
        (ax, ay), (x, y) = charts.between(*ends, 0.08), charts.between(*ends, 0.72)
        arrow = {"x": x, "y": y, "ax": ax, "ay": ay, "axref": "x", "ayref": "y", "text": ""}
        width = round(1 + 6 * abs(edge["weight"]), 1)
        shape = {"arrowwidth": width, "arrowhead": 2, "arrowsize": min(1, 3.5 / width)}
        annotations.append(arrow | shape | {"arrowcolor": _colour(edge)})
        x, y = charts.between(*ends, 0.36)
        text = f"{edge['weight']:z.2f}"
        annotations.append({"x": x, "y": y, "text": text, "showarrow": False, "bgcolor": "white"})
    concepts = charts.points(
        positions.values(),
        map(display_name, positions),
        marker={"size": [14] * len(drivers) + [0], "color": charts.INK, "opacity": 1},
        textposition=[
            *("top center" if positions[name][1] >= 0 else "bottom center" for name in drivers),
            "middle center",
        ],
        hoverinfo="skip",
    )
    return charts.diagram([concepts], 380, annotations=annotations)


def _colour(edge: Row) -> str:
    if not edge["finding"]:
        return charts.GREY
    return charts.BLUE if edge["weight"] > 0 else charts.RED


def _weights_by_segment(lake: Lake, stored: StoredMap) -> Finding:
    by_size = "SELECT segment FROM t WHERE role = 'target' ORDER BY mentions DESC, segment"
    names = [row["segment"] for row in lake.query(FCM_CONCEPTS, by_size)]
    wholes = list(filter(is_whole, names))
    parts = [n for n in names if n != stored.segment and whole_of(n, wholes) == stored.segment]
    return Finding(
        "Weights",
        "How closely each driver's score, from complaint to praise, goes with the target. Each is "
        "the mean of five fits. Black bars are their standard deviation; gold ones, 95% intervals.",
        _weight_charts(lake, stored, [stored.segment, *parts]),
        summary=[f"Maps by segment, in gold.fcm_weights: {len(parts):,}"] if parts else [],
        half=True,
    )


def _weight_charts(lake: Lake, stored: StoredMap, segments: Sequence[str]) -> Iterator[Block]:
    rows = rows_with(lake, FCM_WEIGHTS, "segment", *segments[:MAX_SEGMENTS], order="weight DESC")
    drawn = [row for row in rows if row["target"] == stored.names[-1] and row["weight"] is not None]
    ends = ("weight", "weight_low", "weight_high")
    scale = charts.spanning(edge[end] for edge in drawn for end in ends)
    edges = grouped(drawn, "segment")
    if views := {name: [_weight_bars(edges[name], scale)] for name in segments if name in edges}:
        key = "segment" + stored.suffix
        yield Choice(key, "Segment", views, len(segments), "with the most reviews")


def _weight_bars(edges: Sequence[Row], scale: Sequence[float]) -> Chart:
    names = [display_name(edge["source"]) for edge in edges]
    bars = charts.ranked_bars(names, charts.column(edges, "weight"), "", list(map(_colour, edges)))
    bars["marker"]["opacity"] = 0.45
    ends = [(edge["weight_low"], edge["weight_high"]) for edge in edges]
    intervals = {
        "type": "scatter",
        "mode": "lines",
        "x": [end for pair in ends for end in (*charts.numbers(pair), None)],
        "y": [name for name in bars["y"] for _ in range(3)],
        "zorder": -1,
        "line": {"color": charts.GOLD, "width": 5},
        "hoverinfo": "skip",
    }
    bars |= charts.error_bars(charts.column(edges, "weight_sd"))
    chart = charts.bar_chart("Weight, from −1 to 1", bars, form=".2f", range=scale)
    height = 90 + 30 * len(edges)
    return Chart([*chart.data, intervals], {**chart.layout, "showlegend": False, "height": height})


def _concepts(stored: StoredMap) -> Finding:
    counted = [
        (
            display_name(c["concept"]),
            c["mentions"],
            (c["share"], ".0%"),
            (c["mean_score"], "+.2f"),
            (c["activation"] if c["role"] == "driver" else None, "+.2f"),
        )
        for c in sorted(stored.concepts, key=lambda concept: -concept["mentions"])
    ]
    headers = ["Concept", "Reviews that mention it", "Share"]
    return Finding(
        "What reviews talk about",
        "How often each concept comes up in the map's reviews. Scores run from −1, a complaint, to "
        "1, praise. The average review's score, which What if starts from, counts silence as 0.",
        [Grid([*headers, "Mean score where mentioned", "The average review's score"], counted)],
    )


def _tests(results: Results) -> Iterator[Finding]:
    def finding(title: str, how_to_read: str, chart: Chart, *terms: str) -> Finding:
        return Finding(title, how_to_read, [chart, Terms(["R²", *terms], _GLOSSARY)], half=True)

    held_out = {row["model"]: row["value"] for row in results.get("holdout_r2", ())}
    if rows := results.get("kfold_r2"):
        yield finding(
            "Against baselines",
            "R² on held-out reviews. Unless the target is stars, one model scored both the drivers "
            "and the target from the same text, which inflates every bar.",
            _value_bars(rows, "5-fold R²"),
            *(row["model"] for row in rows),
        )
    if rows := results.get("ablation_r2_loss"):
        how_to_read = "How much worse the map predicts when it is fitted again without one driver."
        yield finding("Ablation", how_to_read, _value_bars(rows, "Held-out R² lost"))
    if rows := results.get("learning_curve_r2"):
        how_to_read = "Where the line flattens, more reviews would not change the map much."
        yield finding("Learning curve", how_to_read, _learning_curve(rows, held_out.get("linear")))
    if rows := results.get("permutation_r2"):
        how_to_read = f"The map, beside {len(rows)} maps fitted to shuffled targets."
        if chance := results.get("permutation_p"):
            how_to_read += f" p = {chance[-1]['value']:.3f}."
        yield finding("Against chance", how_to_read, _shuffles(rows, held_out.get("fcm")))


def _value_bars(rows: Sequence[Row], title: str) -> Chart:
    rows = sorted(rows, key=lambda row: -row["value"])
    names = [display_name(row["model"]) for row in rows]
    colours = [charts.GREY if "fcm" in names and name != "fcm" else charts.BLUE for name in names]
    bars = charts.ranked_bars(names, charts.column(rows, "value"), title, colours)
    return charts.bar_chart(title, bars | charts.error_bars(charts.column(rows, "sd")), form=".3f")


def _learning_curve(rows: Sequence[Row], linear: float | None) -> Chart:
    values = charts.column(rows, "value")
    traces = [charts.line("The map", values, charts.BLUE, mode="lines+markers")]
    if linear is not None:
        flat, dotted = [linear] * len(rows), {"dash": "dot"}
        traces.append(charts.line("Linear, on all reviews", flat, charts.GREY, line=dotted))
    layout = {"xaxis": charts.axis("Reviews fitted"), "yaxis": charts.axis("Held-out R²")}
    return Chart(traces, layout, [row["level"] for row in rows])


def _shuffles(rows: Sequence[Row], real: float | None) -> Chart:
    histogram = {"type": "histogram", "name": "Shuffled", "marker": {"color": charts.GREY}}
    traces = [histogram | {"x": charts.column(rows, "value")}]
    if real is not None:
        upright = [0, len(rows) / 4]
        traces.append(charts.line("Real", upright, charts.BLUE, x=[real, real], line={"width": 3}))
    return Chart(traces, {"xaxis": charts.axis("Held-out R²"), "yaxis": charts.axis("Shuffles")})


def _against_ratings(
    stored: StoredMap, results: Results, subjects: Sequence[Row], total: int
) -> Finding:
    check = _SAW_STARS if stored.star_scale else "An independent check: no model saw the ratings."
    how_to_read = (
        f"{check} Both axes are means over the reviews that the map can use. Big dots have more, "
        "and the dark one is the scorecard's."
    )
    if total > len(subjects):
        how_to_read += f" The {len(subjects):,} of {total:,} with the most reviews are drawn."
    lead = ""
    if not stored.star_scale and (rows := results.get("subject_stars_pearson")):
        lead = (
            f"Over {_sample(stored, rows[-1])}, the map's score and {stored.reviewer_noun} "
            f"ratings, which no model saw, correlate at {_correlation(rows[-1])}"
        )
    details = _rating_charts(stored, results, subjects)
    return Finding("Predicted satisfaction against stars", how_to_read, details, lead, half=True)


def _rating_names(stored: StoredMap) -> dict[str, str]:
    return {"stars": f"{stored.reviewer_noun} ratings", "official": "the official rating"}


def _sample(stored: StoredMap, test: Row) -> str:
    size = f"{test['level']} or more reviews ({test['subjects']:,} in all)"
    return f"every {stored.subject_noun} with {size}"


def _correlation(test: Row) -> str:
    caveat = " That could be chance." if (test.get("p_value") or 0) >= MAX_P else ""
    return f"r = {test['value']:z.2f}.{caveat}"


def _rating_charts(stored: StoredMap, results: Results, subjects: Sequence[Row]) -> Iterator[Block]:
    count = f"{capitalized(stored.subject_noun)} count"
    headers = ["Fewest reviews", count, "Correlation", "Rank correlation"]
    views: dict[str, list[Block]] = {}
    for key, column in _RATING_COLUMNS.items():
        if not (rated := [row for row in subjects if row.get(column) is not None]):
            continue
        spearman = {r["level"]: r["value"] for r in results.get(f"subject_{key}_spearman", ())}
        rows = [
            (r["level"], r["subjects"], (r["value"], ".2f"), (spearman.get(r["level"]), ".2f"))
            for r in results.get(f"subject_{key}_pearson", ())
        ]
        rating = capitalized(_rating_names(stored)[key])
        views[rating] = [_scatter(rated, column, rating, stored)]
        if rows:
            views[rating].append(Grid(headers, rows))
    if views:
        yield Choice("against", "Against", views)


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
    return Chart([dots], layout, picks=SUBJECT_KEY + stored.suffix)
