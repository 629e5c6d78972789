import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_jobs.pipeline.run_log import basis, fingerprint
from moodlake_jobs.pipeline.stage import (
    downstream,
    run_order,
    select,
    with_implied,
)
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake


@given(st.permutations(STAGES))
def test_a_table_is_written_before_it_is_read(stages):
    written = set()
    for stage in run_order(stages):
        assert written.issuperset(stage.inputs)
        written.update(stage.writes)


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_a_declaration_names_real_settings(stage):
    keys = stage.settings + stage.watched_settings
    assert len(list(map(Config().get, keys))) == len(keys)


def test_until_and_only():
    def names(until, *only):
        return [stage.name for stage in select(STAGES, until, only)]

    assert names("silver")[-1] == "link"
    assert set(names(None)) - set(names("gold")) == {
        "signal_tests",
        "forecast",
        "live_forecast",
        "fcm",
    }
    assert names("annotate_news")[-1] == "annotate_news"
    assert names(None, "fcm", "link") == ["link", "fcm"]
    with pytest.raises(InputError, match="name one of bronze, silver"):
        names("platinum")


def test_a_new_calendar_package_makes_the_stages_with_sessions_start_afresh(tmp_path, monkeypatch):
    def digests():
        lake, stages = Lake(str(tmp_path)), select(STAGES, "silver", [])
        return {(s.name, of(s, Config(), lake)) for s in stages for of in (fingerprint, basis)}

    before = digests()
    monkeypatch.setattr("moodlake_jobs.pipeline.run_log.calendar_release", lambda: "newer")
    changed = sorted(name for name, _ in digests() - before)
    assert changed == ["link", "link", "returns", "returns", "silver_news", "silver_news"]


@pytest.mark.parametrize("name", ["themes", "trends"])
def test_other_concepts_make_a_stage_start_afresh(name, tmp_path):
    (stage,), lake = select(STAGES, None, [name]), Lake(str(tmp_path))
    configs = [load_config(None, [f"aspects.concepts={each}"]) for each in ("apps", "hotels")]
    for digest in (fingerprint, basis):
        assert len({digest(stage, config, lake) for config in configs}) == 2


def test_a_stage_that_reads_returns_brings_theirs_along():
    def names(only):
        return [stage.name for stage in with_implied(select(STAGES, None, [only]), STAGES)]

    assert (names("co_movement"), names("link")) == (["returns", "co_movement"], ["link"])


def test_only_a_file_of_texts_leads_to_a_stage_that_imports_a_model():
    def importing_after(name):
        later = downstream([stage for stage in STAGES if stage.name == name], STAGES)
        return [stage.name for stage in later if stage.worker_imports(Config())]

    assert importing_after("bronze_news") == ["annotate_news"]
    assert importing_after("bronze_reviews") == ["annotate_reviews"]
    assert importing_after("bronze_prices") == []
