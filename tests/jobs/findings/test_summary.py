"""What a run's summary leaves out, on a lake with both pipelines' results."""

import tarfile
from pathlib import Path

import pytest
from deltalake import DeltaTable

from moodlake_jobs.findings.changes import Snapshot
from moodlake_jobs.findings.summary import run_summary
from moodlake_jobs.pipeline.outcome import Outcome
from moodlake_jobs.pipeline.stage import select
from moodlake_jobs.pipeline.state import Request, stage_states
from moodlake_jobs.settings import Config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake

NEWS = ("bronze_news", "live_forecast", "gold.sector_features", "Does news help")
REVIEWS = ("bronze_reviews", "gold.fcm_weights", "What goes with")


@pytest.fixture
def lake(tmp_path):
    with tarfile.open(Path(__file__).parents[2] / "compatibility" / "format_1.tar.xz") as packed:
        packed.extraction_filter = getattr(tarfile, "data_filter", None)
        packed.extractall(tmp_path)
    return Lake(str(tmp_path / "lake"))


def summary(lake, until=None, only=(), **skipped):
    """The summary of a run with no input, in which the stages named have other outcomes."""

    def reason(stage):
        if stage.step != "bronze":
            return "unchanged"
        return stage_states(lake, [stage], Request(Config()))[stage.name].reason

    stages = select(STAGES, until, only)
    outcomes = [Outcome(stage.name, skipped.get(stage.name, reason(stage))) for stage in stages]
    return run_summary(lake, outcomes, Snapshot.of(lake), verbose=True)


@pytest.mark.parametrize(
    ("run", "expected"),
    [
        ({"bronze_reviews": None}, REVIEWS),
        ({"bronze_reviews": "every file is already loaded"}, REVIEWS),
        ({"bronze_prices": None}, NEWS),
        ({"bronze_prices": None, "fcm": None}, NEWS + REVIEWS),
        ({}, NEWS + REVIEWS),
        ({"only": ["fcm"]}, REVIEWS[1:]),
    ],
)
def test_a_pipeline_with_no_input_and_no_work_is_left_out(lake, run, expected):
    text = summary(lake, **run)
    assert tuple(words for words in NEWS + REVIEWS if words in text) == expected


def test_a_schedulers_last_task_tells_its_own_pipelines_findings(sample_lake):
    def findings(stage):
        text = run_summary(sample_lake, [Outcome(stage)], Snapshot.of(sample_lake))
        return [words for words in ("elevator", "Vexmoor") if words in text]

    assert (findings("fcm"), findings("live_forecast")) == (["elevator"], ["Vexmoor"])


def test_results_that_are_stale_or_beyond_until_are_left_out(lake):
    assert "chance" in (text := summary(lake, "gold"))
    assert not any(words in text for words in ("Does news help", "gold.fcm", "Out of date"))

    prices = DeltaTable(lake.path(PRICES))
    prices.delete("date = '2022-03-01'")
    text = summary(lake, "silver", silver_prices=None)
    assert "Out of date, so not shown: sector_features, co_movement" in text
    assert not any(words in text for words in ("gold.", "chance", "moved together"))
    assert "Does news help" not in summary(lake, only=["forecast"], forecast=None)
