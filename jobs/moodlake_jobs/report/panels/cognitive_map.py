"""The cognitive map, its weights, and what its reviews talk about."""

from collections.abc import Iterator, Sequence

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Chart, Choice, Grid, Panel
from moodlake_jobs.summaries.stored_map import NO_FINDING, StoredMap
from moodlake_lakehouse.reviews.fcm.tables import FCM_CONCEPTS, FCM_WEIGHTS
from moodlake_lakehouse.reviews.segments import is_whole, whole_of
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, rows_with

MAX_SEGMENTS = 100


def weights(lake: Lake, stored: StoredMap) -> Iterator[Panel]:
    target = stored.names[-1]
    yield Panel(
        "The cognitive map",
        "Every driver is scored from complaint to praise, whatever its name. A thicker arrow is a "
        f"stronger link. Blue: {charts.display_name(target)} is lower with a complaint and higher "
        "with praise. Red: the reverse. Grey: not established. These are associations, not causes.",
        [_map(stored)],
        _finding(stored),
        half=True,
    )
    by_size = "SELECT segment FROM t WHERE role = 'target' ORDER BY mentions DESC, segment"
    names = [row["segment"] for row in lake.query(FCM_CONCEPTS, by_size)]
    wholes = list(filter(is_whole, names))
    of_set = (name for name in names if whole_of(name, wholes) == stored.segment)
    names = sorted(of_set, key=lambda name: name != stored.segment)
    rows = rows_with(lake, FCM_WEIGHTS, "segment", *names[:MAX_SEGMENTS], order="weight DESC")
    edges = grouped(
        (r for r in rows if r["target"] == target and r["weight"] is not None), "segment"
    )
    ends = ("weight", "weight_low", "weight_high")
    scale = charts.spanning(edge[end] for own in edges.values() for edge in own for end in ends)
    views = {name: [_weight_bars(edges[name], scale)] for name in names if name in edges}
    key = "segment" + stored.suffix
    yield Panel(
        "Weights",
        "How closely each driver's score, from complaint to praise, goes with the target. Each is "
        "the mean of five fits. Black bars are their standard deviation; gold ones, 95% intervals.",
        [Choice(key, "Segment", views, len(names), "with the most reviews")] if views else [],
        half=True,
    )
    counted = [
        (
            charts.display_name(c["concept"]),
            c["mentions"],
            (c["share"], ".0%"),
            (c["mean_score"], "+.2f"),
            (c["activation"] if c["role"] == "driver" else None, "+.2f"),
        )
        for c in sorted(stored.concepts, key=lambda concept: -concept["mentions"])
    ]
    headers = ["Concept", "Reviews that mention it", "Share"]
    yield Panel(
        "What reviews talk about",
        "How often each concept comes up in the map's reviews. Scores run from −1, a complaint, to "
        "1, praise. The average review's score, which What if starts from, counts silence as 0.",
        [Grid([*headers, "Mean score where mentioned", "The average review's score"], counted)],
    )


def _colour(edge: Row) -> str:
    return charts.GREY if not edge["finding"] else charts.BLUE if edge["weight"] > 0 else charts.RED


def _finding(stored: StoredMap) -> str:
    target = stored.names[-1]
    found = [edge for edge in stored.edges if edge["finding"] and edge["target"] == target]
    if not found:
        return NO_FINDING
    strongest = sorted(found, key=lambda edge: -abs(edge["weight"]))[:3]
    listed = ", ".join(
        charts.display_name(e["source"]) + " (in reverse)" * (e["weight"] < 0) for e in strongest
    )
    return (
        f"In {stored.concepts[-1]['mentions']:,} reviews, {charts.display_name(target)} goes most "
        f"with {listed}: it is lower with a complaint, and higher with praise. That shows no cause."
    )


def _map(stored: StoredMap) -> Chart:
    *drivers, target = stored.names
    positions = charts.ring(drivers) | {target: (0, 0)}
    drawn = [edge for edge in stored.edges if edge["target"] == target or edge["finding"]]
    annotations = []
    for edge in drawn:
        ends = positions[edge["source"]], positions[edge["target"]]
        (ax, ay), (x, y) = charts.between(*ends, 0.08), charts.between(*ends, 0.72)
        arrow = {"x": x, "y": y, "ax": ax, "ay": ay, "axref": "x", "ayref": "y", "text": ""}
        width = round(1 + 6 * abs(edge["weight"]), 1)
        shape = {"arrowwidth": width, "arrowhead": 2, "arrowsize": min(1, 3.5 / width)}
        annotations.append(arrow | shape | {"arrowcolor": _colour(edge)})
        x, y = charts.between(*ends, 0.36)
        text = f"{edge['weight']:.2f}"
        annotations.append({"x": x, "y": y, "text": text, "showarrow": False, "bgcolor": "white"})
    concepts = charts.points(
        positions.values(),
        map(charts.display_name, positions),
        marker={"size": [*[14] * len(drivers), 0], "color": charts.INK, "opacity": 1},
        textposition=[
            *("top center" if positions[name][1] >= 0 else "bottom center" for name in drivers),
            "middle center",
        ],
        hoverinfo="skip",
    )
    return charts.diagram([concepts], 380, annotations=annotations)


def _weight_bars(edges: Sequence[Row], scale: Sequence[float]) -> Chart:
    names = [charts.display_name(edge["source"]) for edge in edges]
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
    chart = charts.bar_chart("Weight", bars, form=".2f", range=scale)
    height = 90 + 30 * len(edges)
    return Chart([*chart.data, intervals], {**chart.layout, "showlegend": False, "height": height})
