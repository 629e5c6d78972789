import pytest

from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError


def test_init_writes_the_defaults_and_never_overwrites(moodlake, tmp_path):
    path = tmp_path / "moodlake.yaml"
    assert moodlake("init", path).code == 0
    assert load_config(path) == Config()
    path.write_text("mine")
    assert moodlake("init", path).code == 2
    assert path.read_text() == "mine"


def test_set_overrides_the_file_whose_paths_are_its_own(tmp_path):
    path = tmp_path / "c.yaml"
    path.write_text("sources: {news: {paths: news}}\nforecast: {folds: 2, seed: 5}\ngates:\n")
    config = load_config(
        path, ["forecast.folds=4", "sources.reviews.columns.id=no", "spark.conf.spark.a.b=1"]
    )
    assert config.sources.news.paths == [str(tmp_path / "news")]
    assert (config.forecast.folds, config.forecast.seed) == (4, 5)
    assert config.sources.reviews.columns == {"id": "no"}
    assert config.spark.conf == {"spark.a.b": "1"}


def test_every_problem_is_reported_at_once():
    assignments = ["forecast.fold=2", "gates.max_failed_share=5", "sources.news.columns.titel=x"]
    with pytest.raises(InputError) as error:
        load_config(None, assignments)
    assert "Did you mean folds?" in str(error.value)
    assert "gates.max_failed_share" in str(error.value)
    assert "titel is not one of title" in str(error.value)
