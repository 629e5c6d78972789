import pytest

from moodlake_jobs.settings import stored
from moodlake_jobs.settings.differences import describe_differences
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake


@pytest.fixture
def lake(tmp_path):
    return Lake(str(tmp_path / "lake"))


def save(lake, *assignments):
    config = load_config(None, assignments, defaults=stored.saved_defaults(lake))
    return stored.save_defaults(lake, config)


def test_saved_defaults_are_explicit_and_lie_under_the_file_and_set(lake, tmp_path):
    save(lake, "sources.reviews.columns.text=body", "fcm.segments=year", "forecast.seed=1")
    save(lake, "sources.reviews.columns.stars=null", "market.calendar=XNYS", "forecast.folds=2")
    (tmp_path / "c.yaml").write_text("forecast: {seed: 2, folds: 4}")
    config = load_config(tmp_path / "c.yaml", ["forecast.folds=5"], {}, stored.saved_defaults(lake))
    assert (config.fcm.segments, config.forecast.seed, config.forecast.folds) == (["year"], 2, 5)
    assert config.sources.reviews.explicit() == {"columns": {"text": "body", "stars": None}}
    assert config.market.model_fields_set == {"calendar"}


def test_null_drops_a_saved_setting(lake):
    save(lake, "fcm.segments=year", "sources.reviews.redact=true", "forecast.seed=1")
    save(lake, "fcm.segments=null", "sources.reviews.redact=null")
    assert stored.saved_defaults(lake) == {"forecast.seed": 1}


def test_paths_become_absolute_and_inputs_engines_and_secrets_are_left_out(
    lake, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    notes = save(
        lake,
        *("universe=u.yaml", "aspects.concepts=c.yaml", "sources.news.paths=n.csv", "ray.gpus=1"),
        *("spark.conf.a.b=c", "llm.engine.hf_token=t", "forecast.mlflow.uri=mysql://u:p@host/db"),
    )
    assert stored.saved_defaults(lake) == {
        "universe": str(tmp_path / "u.yaml"),
        "aspects.concepts": str(tmp_path / "c.yaml"),
    }
    assert [note.split()[0] for note in notes] == ["llm.engine", "forecast.mlflow.uri"]


def test_settings_for_the_given_files_do_not_become_the_lakes(lake):
    limited = ["sources.reviews.apply_to=given", "sources.reviews.stars_scale=10", "llm.retries=1"]
    assert stored.last_run_settings(lake) == {}
    save(lake, *limited)
    stored.record_last_run(lake, load_config(None, limited))
    assert stored.saved_defaults(lake) == stored.last_run_settings(lake) == {"llm.retries": 1}


@pytest.mark.parametrize(("text", "problem"), [('{"format": 99}', "Upgrade"), ("{", "delete it")])
def test_a_newer_or_damaged_file_is_refused(lake, text, problem):
    save(lake)
    (lake.root / "_settings/defaults.json").write_text(text)
    with pytest.raises(InputError, match=problem):
        stored.saved_defaults(lake)


def test_differences_compare_effective_values():
    last = {"forecast.seed": 0, "fcm.segments": ["year"], "sources.reviews.redact": True}
    segments, calendar, redact = describe_differences(last, {"market.calendar": "XLON"})
    assert segments == 'fcm.segments: was ["year"], now []'
    assert calendar == "market.calendar: was XNYS, now XLON"
    assert "already loaded keep" in redact
    assert "new files will not be masked" in redact
