"""The cognitive map, its weights, and the paper's tests of it."""

from collections.abc import Iterator, Mapping, Sequence

from moodlake_jobs.report import charts
from moodlake_jobs.report.blocks import Block, Chart, Choice, Grid, Panel
from moodlake_jobs.summaries.stored_map import NO_FINDING, StoredMap
from moodlake_lakehouse.reviews.segments import is_whole, whole_of
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, rows_with
from moodlake_lakehouse.tables import gold

MAX_SEGMENTS = 100


def weights(lake: Lake, stored: StoredMap) -> Iterator[Panel]:
    target = stored.names[-1]
    yield Panel(
        "The cognitive map",
        f"A thicker arrow is a stronger link with {charts.display_name(target)}. Blue raises it, "
        "red lowers it, and grey is not established. These are associations, not causes.",
        [_map(stored)],
        _finding(stored),
        half=True,
    )
    by_size = "SELECT segment FROM t WHERE role = 'target' ORDER BY mentions DESC, segment"
    names = [row["segment"] for row in lake.query(gold.FCM_CONCEPTS, by_size)]
    wholes = list(filter(is_whole, names))
    of_set = (name for name in names if whole_of(name, wholes) == stored.segment)
    names = sorted(of_set, key=lambda name: name != stored.segment)
    rows = rows_with(lake, gold.FCM_WEIGHTS, "segment", *names[:MAX_SEGMENTS], order="weight DESC")
    edges = grouped(
        (r for r in rows if r["target"] == target and r["weight"] is not None), "segment"
    )
    views = {name: [_weight_bars(edges[name])] for name in names if name in edges}
    yield Panel(
        "Weights",
        "The mean of five folds. Black bars are one standard deviation over the folds; gold ones "
        "are the 95% bootstrap interval.",
        [Choice("Segment", views, len(names))] if len(views) > 1 else views.get(stored.segment, []),
        half=True,
    )
    counted = [
        (
            charts.display_name(c["concept"]),
            c["mentions"],
            (c["share"], ".0%"),
            (c["mean_score"], "+.2f"),
        )
        for c in sorted(stored.concepts, key=lambda concept: -concept["mentions"])
    ]
    yield Panel(
        "What reviews talk about",
        "How often each concept comes up, and its mean score there, from −1 to 1.",
        [Grid(["Concept", "Reviews", "Share", "Mean score"], counted)],
        half=True,
    )


def _colour(edge: Row) -> str:
    return charts.GREY if not edge["finding"] else charts.BLUE if edge["weight"] > 0 else charts.RED


def _finding(stored: StoredMap) -> str:
    target = stored.names[-1]
    found = [edge for edge in stored.edges if edge["finding"] and edge["target"] == target]
    strongest = sorted(found, key=lambda edge: -abs(edge["weight"]))[:3]
    listed = ", ".join(
        f"{charts.display_name(e['source'])} ({e['weight']:+.2f})" for e in strongest
    )
    reviews = f"In {stored.concepts[-1]['mentions']:,} reviews"
    return (
        f"{reviews}, {charts.display_name(target)} goes most with {listed}."
        if found
        else NO_FINDING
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
        text = f"{edge['weight']:+.2f}"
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


def _weight_bars(edges: Sequence[Row]) -> Chart:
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
    chart = charts.bar_chart("Weight", bars | charts.error_bars(charts.column(edges, "weight_sd")))
    height = 90 + 30 * len(edges)
    return Chart([*chart.data, intervals], {**chart.layout, "showlegend": False, "height": height})


def tests(results: Mapping[str, Sequence[Row]]) -> Iterator[Panel]:
    """Yields a panel for each test. `results` maps a test's name to its rows, sorted by level."""
    panels = {
        "kfold_r2": _baselines,
        "ablation_r2_loss": _ablation,
        "learning_curve_r2": _learning_curve,
        "permutation_r2": _permutation,
    }
    for test, panel in panels.items():
        if test in results:
            title, how_to_read, block = panel(results[test], results)
            yield Panel(title, how_to_read, [block], half=True)


_PanelParts = tuple[str, str, Block]


def _value_bars(rows: Sequence[Row], title: str) -> Chart:
    rows = sorted(rows, key=lambda row: -row["value"])
    names = [charts.display_name(row["model"]) for row in rows]
    colours = [charts.GREY if "fcm" in names and name != "fcm" else charts.BLUE for name in names]
    bars = charts.ranked_bars(names, charts.column(rows, "value"), title, colours)
    return charts.bar_chart(title, bars | charts.error_bars(charts.column(rows, "sd")))


def _baselines(rows: Sequence[Row], _: object) -> _PanelParts:
    return (
        "Against baselines",
        "R² on held-out reviews. Unless the target is stars, one model scored both the drivers "
        "and the target from the same text, which inflates every bar.",
        _value_bars(rows, "5-fold R²"),
    )


def _ablation(rows: Sequence[Row], _: object) -> _PanelParts:
    how_to_read = "How much worse the map predicts when it is fitted again without one driver."
    return "Ablation", how_to_read, _value_bars(rows, "Held-out R² lost")


def _learning_curve(rows: Sequence[Row], results: Mapping[str, Sequence[Row]]) -> _PanelParts:
    traces = [charts.line("fcm", charts.column(rows, "value"), charts.BLUE, mode="lines+markers")]
    traces += [
        charts.line("linear, on all", [row["value"]] * len(rows), charts.GREY, line={"dash": "dot"})
        for row in results.get("holdout_r2", [])
        if row["model"] == "linear"
    ]
    layout = {"xaxis": charts.axis("Reviews fitted"), "yaxis": charts.axis("Held-out R²")}
    how_to_read = "Where the line flattens, more reviews would not change the map much."
    return "Learning curve", how_to_read, Chart(traces, layout, [row["level"] for row in rows])


def _permutation(rows: Sequence[Row], results: Mapping[str, Sequence[Row]]) -> _PanelParts:
    shuffled = {"type": "histogram", "name": "Shuffled", "marker": {"color": charts.GREY}}
    traces = [shuffled | {"x": charts.column(rows, "value")}]
    traces += [
        charts.line(
            "Real", [0, len(rows) / 4], charts.BLUE, x=[row["value"]] * 2, line={"width": 3}
        )
        for row in results.get("holdout_r2", [])
        if row["model"] == "fcm"
    ]
    chance = "".join(f" p = {row['value']:.3f}." for row in results.get("permutation_p", []))
    layout = {"xaxis": charts.axis("Held-out R²"), "yaxis": charts.axis("Shuffles")}
    how_to_read = f"The map, beside {len(rows)} maps fitted to shuffled targets.{chance}"
    return "Against chance", how_to_read, Chart(traces, layout)
