from forecast_fixtures import experiments, plan, simulate

from moodlake_jobs.markets.forecast.mlflow_tracking import log_scores
from moodlake_jobs.settings.markets import Mlflow


def test_each_score_is_an_mlflow_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    _, scores = experiments([simulate()], ["drift"], plan(horizons=[1]))
    scores.loc[1, "error"] = "It broke"
    settings = Mlflow(uri=f"sqlite:///{tmp_path}/mlflow.db")
    log_scores(scores, settings, {"folds": 2})
    from mlflow import MlflowClient  # only now, with its telemetry off

    client = MlflowClient(settings.uri)
    runs = client.search_runs([client.get_experiment_by_name("moodlake").experiment_id])
    assert {(r.data.params["model"], r.info.status, r.data.metrics["mae"]) for r in runs} == {
        ("last_value", "FINISHED", scores.mae[0]),
        ("drift", "FAILED", scores.mae[1]),
    }
