"""The paper's tests of the cognitive map."""

from collections.abc import Iterator, Mapping, Sequence

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Block, Chart, Panel
from moodlake_lakehouse.storage.lookups import Row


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
            models = (row["model"] for row in results[test] if test == "kfold_r2")
            terms = ["R²", *models]
            yield Panel(title, how_to_read, [block], half=True, terms=terms)


_PanelParts = tuple[str, str, Block]


def _value_bars(rows: Sequence[Row], title: str) -> Chart:
    rows = sorted(rows, key=lambda row: -row["value"])
    names = [charts.display_name(row["model"]) for row in rows]
    colours = [charts.GREY if "fcm" in names and name != "fcm" else charts.BLUE for name in names]
    bars = charts.ranked_bars(names, charts.column(rows, "value"), title, colours)
    return charts.bar_chart(title, bars | charts.error_bars(charts.column(rows, "sd")), form=".3f")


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
    traces = [
        charts.line("The map", charts.column(rows, "value"), charts.BLUE, mode="lines+markers")
    ]
    traces += [
        charts.line(
            "Linear, on all reviews", [row["value"]] * len(rows), charts.GREY, line={"dash": "dot"}
        )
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
