import threading
import time

import pytest

from moodlake_jobs.pipeline.outcome import Outcome
from moodlake_jobs.pipeline.schedule import run_when_ready
from moodlake_jobs.pipeline.stage import downstream, run_order, upstream
from moodlake_jobs.stages import STAGES

ORDER = run_order(STAGES)
BY_NAME = {stage.name: stage for stage in STAGES}


def test_a_stage_follows_its_writers_and_models_take_turns(spark):
    running, ended = set(), set()

    def attempt(stage):
        assert ended.issuperset(upstream(stage, STAGES))
        assert not (stage.runs_models and any(each.runs_models for each in running.copy()))
        running.add(stage)
        time.sleep(0.01)
        running.remove(stage)
        ended.add(stage)
        return Outcome(stage.name)

    assert [each.stage for each in run_when_ready(spark, ORDER, attempt)] == [s.name for s in ORDER]


def test_spark_works_beside_a_model(spark):
    both = threading.Barrier(2, timeout=60)

    def attempt(stage):
        if stage.name in ("annotate_reviews", "cooccurrence"):
            both.wait()
        return Outcome(stage.name)

    assert len(run_when_ready(spark, ORDER, attempt)) == len(ORDER)


def started_after_a_failure_of(name, spark):
    started = []

    def attempt(stage):
        started.append(stage)
        return ValueError(name) if stage.name == name else Outcome(stage.name)

    attempts = run_when_ready(spark, ORDER, attempt)
    assert [str(each) for each in attempts if isinstance(each, Exception)] == [name]
    return started


def test_a_bad_file_holds_back_every_source(spark):
    started = started_after_a_failure_of("bronze_macro", spark)
    assert set(started) == {stage for stage in STAGES if stage.step == "bronze"}


def test_a_failure_holds_back_its_readers_and_every_later_model(spark):
    started = started_after_a_failure_of("annotate_news", spark)
    assert not set(started) & set(downstream([BY_NAME["annotate_news"]], STAGES))
    assert BY_NAME["annotate_reviews"] not in started
    assert BY_NAME["company_returns"] in started


def test_an_interrupt_reaches_a_model_and_leaves_no_thread_waiting(spark):
    def attempt(stage):
        if stage.runs_models:
            assert threading.current_thread() is threading.main_thread()
            raise KeyboardInterrupt
        return Outcome(stage.name)

    with pytest.raises(KeyboardInterrupt):
        run_when_ready(spark, ORDER, attempt)
