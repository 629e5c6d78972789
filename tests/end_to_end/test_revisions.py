"""A stage's output on a fixed sample changes only when its revision does."""

import hashlib
import json
import zlib
from functools import cache
from unittest.mock import patch

import numpy as np
import pytest
from revisions import check_revision

from moodlake_jobs.pipeline.run_log import fingerprint
from moodlake_jobs.pipeline.stage import upstream
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import Column, Table
from moodlake_lakehouse.storage.lake import Lake

# The sources that the demo lacks.
OTHER_SAMPLE = {
    "moodlake.yaml": "sources: {macro: {paths: [rates.csv]}, trade: {paths: [exports.csv]}}",
    "rates.csv": "observation_date,DEMORATE\n2022-01-01,4.0\n2022-02-01,3.8\n2022-03-01,.\n"
    "2022-04-01,3.6\n2022-05-01,3.7\n2022-05-01,3.7\n",
    "exports.csv": "country,iso_3,commodity,year,value\nTaiwan,TWN,integrated circuits,2021,900\n"
    'Chile,CHL,"copper, lithium",2021,300.5\nPeru,PER,copper,2020,120\nPeru,PER,,2020,5\n',
}

# Paths and times differ from run to run. The rest are decided by near-ties, or by the whole
# table's p-values, so they may differ between CPUs.
LEFT_OUT = {
    "*": {"source_file", "ingested_at", "made_at", "model_file"},
    "gold.event_study": {"events"},
    "gold.feature_ranking": {"rank"},
    "gold.forecast_scores": {"p_adjusted", "p_news_adjusted"},
    "gold.forecast_verdicts": {"verdict", "model", "features", "mae_vs_last_value"},
    "gold.issues": {"label", "quote"},
    "gold.themes": {"label", "examples"},
    "gold.subject_priorities": {"rank", "evidence", "clear_lead"},
}
# An encoder's float32 scores differ between CPUs in the last digits, and training magnifies that.
TOLERANCES = {
    **dict.fromkeys(["annotate_news", "annotate_reviews", "sector_features"], 1e-4),
    **dict.fromkeys(["company_signals", "company_headlines", "graph_features"], 1e-4),
    "signal_tests": 5e-2,  # near-ties in tone change places in a ranking
    **dict.fromkeys(["forecast", "live_forecast"], 1e-4),
    "fcm": 5e-3,
    "themes": 1e-3,
}
# Training a network with other CPU kernels moved a forecast by 0.33% of the price.
NETWORK_TOLERANCE = 0.3
CLOSED_FORM_MODELS = ("last_value", "drift", "ridge")


@pytest.fixture(scope="module")
def lakes(demo, moodlake, tmp_path_factory):
    """Between them they run every stage. Each has its input files in `_sample`."""
    other = Lake(str(tmp_path_factory.mktemp("macro_and_trade")))
    (other.root / "_sample").mkdir()
    for name, text in OTHER_SAMPLE.items():
        (other.root / "_sample" / name).write_text(text)
    result = moodlake("run", *other.flags, "--config", other.root / "_sample" / "moodlake.yaml")
    assert result.code == 0, result.err
    return demo.lake, other


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_a_stages_output_changes_only_with_its_revision(stage, lakes):
    ran = f"SELECT 1 FROM t WHERE stage = '{stage.name}' AND status = 'done'"
    lake = next((lake for lake in lakes if lake.query(ops.RUNS, ran)), None)
    assert lake, f"No sample runs {stage.name}. Add its input to OTHER_SAMPLE."
    revision = f"{stage.revision} (inputs {inputs_hash(stage, lake.root / '_sample')})"
    where = f"`revision` in the declaration of the stage {stage.name}"
    tables = [table for table in stage.writes if not table.name.startswith("ops.")]
    rows = {table: [r for r in lake.query(table) if is_written_by(stage, r)] for table in tables}
    assert rows[tables[0]]

    def summaries(networks):
        parts = {t: [r for r in rows[t] if is_of_a_network(t, r) == networks] for t in tables}
        return {table.name: summarise(table, part) for table, part in parts.items() if part}

    tolerance = TOLERANCES.get(stage.name, 1e-6)
    check_revision(f"stages/{stage.name}", revision, summaries(False), where, tolerance)
    if trained := summaries(True):
        check_revision(f"stages/{stage.name}_networks", revision, trained, where, NETWORK_TOLERANCE)


@cache
def inputs_hash(stage, sample):
    """Hashes the sample, and the revision, settings and models of `stage` and all upstream."""
    no_tables = Lake(str(sample))  # so that no table's version counts
    with patch("moodlake_jobs.pipeline.run_log.calendar_release", return_value="any"):
        own = fingerprint(stage, load_config(sample / "moodlake.yaml"), no_tables)
    files = [file.read_text(encoding="utf-8") for file in sorted(sample.iterdir())]
    return digest([own, files, *(inputs_hash(other, sample) for other in upstream(stage, STAGES))])


def is_written_by(stage, row):
    """Several stages share the quarantine, and two share gold.forecasts."""
    if "protocol" in row:
        return (row["protocol"] == "live") == (stage.name == "live_forecast")
    return "reason" not in row or not stage.source or row["source"] == stage.source


def is_of_a_network(table, row):
    return {"protocol", "model"} <= set(table.key) and row["model"] not in CLOSED_FORM_MODELS


def summarise(table, rows):
    """Returns a hash of each exact column, and statistics of each column of floats."""
    rows = sorted(rows, key=lambda row: [str(row[name]) for name in table.key])
    left_out = LEFT_OUT["*"] | LEFT_OUT.get(table.name, set())
    summary = {"rows": len(rows)}
    for column in (column for column in table.columns if column.name not in left_out):
        cells = [row[column.name] for row in rows]
        if column.type.startswith("map<"):
            cells = [cell and sorted(dict(cell).items()) for cell in cells]
        if column.name.startswith("predicted") and "origin_close" in table.column_names:
            # In percent of the last close, which would otherwise hide the forecast.
            closes = (row["origin_close"] for row in rows)
            cells = [c and 100 * (c / close - 1) for c, close in zip(cells, closes, strict=True)]
        if column.type == "double":
            summary[column.name] = statistics(cells)
        elif column.type == "map<string,double>":
            names, values = ([pair[n] for cell in cells for pair in cell or ()] for n in (0, 1))
            summary[column.name] = [digest(names), *statistics(values)]
        else:
            summary[column.name] = digest(cells)
    return summary


def statistics(cells):
    """Returns the count, mean, deviation, and a weighted mean that shows values changing rows."""
    present = {place: cell for place, cell in enumerate(cells) if cell is not None}
    if not present:
        return [0]
    values = np.array(list(present.values()))
    weights = [1 + zlib.crc32(str(place).encode()) % 1000 for place in present]
    found = (values.mean(), values.std(), np.average(values, weights=weights))
    return [len(values), *(float(f"{each:.9g}") for each in found)]


def digest(value):
    return hashlib.sha256(json.dumps(value, default=str).encode()).hexdigest()[:12]


TYPES = {
    "id": "int",
    "text": "string",
    "score": "double",
    "scores": "map<string,double>",
    "source_file": "string",
}
TABLE = Table("gold.example", "", tuple(Column(*each, "") for each in TYPES.items()), key=("id",))
ROWS = [
    dict(zip(TYPES, (n, f"text {n}", n / 7, [("a", n / 3)], "a.csv"), strict=True))
    for n in range(50)
]


@pytest.mark.parametrize(
    "changes",
    [
        {3: {"text": "text 3."}},
        {3: {"score": 3 / 7 + 0.001}},
        {0: {"score": None}},
        {3: {"scores": [("a", 1.001)]}},
        {3: {"scores": [("b", 1.0)]}},
        {3: {"text": "text 4"}, 4: {"text": "text 3"}},
        {3: {"score": 4 / 7}, 4: {"score": 3 / 7}},
    ],
)
def test_a_changed_cell_fails_the_check(changes, tmp_path, monkeypatch):
    monkeypatch.setattr("revisions.RECORDED", tmp_path)
    monkeypatch.setenv("RECORD_REVISIONS", "1")
    check_revision("example", 1, summarise(TABLE, ROWS))
    changed = [row | changes.get(row["id"], {}) for row in ROWS]
    (column,) = {name for cells in changes.values() for name in cells}
    with pytest.raises(pytest.fail.Exception, match=rf"output\['{column}'\]"):
        check_revision("example", 1, summarise(TABLE, changed))


def test_a_summary_ignores_the_order_of_rows_and_their_files():
    moved = [row | {"source_file": "b.csv"} for row in reversed(ROWS)]
    assert summarise(TABLE, moved) == summarise(TABLE, ROWS)
