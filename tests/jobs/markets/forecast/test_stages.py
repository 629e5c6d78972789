from datetime import date

import pytest
from forecast_fixtures import experiments, plan, simulate

import moodlake
from moodlake_jobs.markets.forecast.experiments import log_scores
from moodlake_jobs.settings.markets import Mlflow
from moodlake_lakehouse.markets.calendar import exchange
from moodlake_lakehouse.markets.forecast import FORECASTS
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store

DAYS = exchange("XNYS", date(2021, 1, 4)).sessions[:200].date
HISTORY = simulate().rename(columns={"signal": "emotion_interaction"}).assign(session_date=DAYS)
HISTORY = HISTORY[["sector", "session_date", "close", "emotion_interaction"]]
FUND = {"kind": "sector", "entity": "Sector 0", "sector": "Sector 0", "ticker": "FUND"}
MODELS = {"forecast.live.models": ["ridge"]}


@pytest.fixture
def run(spark, tmp_path):
    """Gives the lake this history, and returns its live forecasts of the next session."""
    lake = Lake(str(tmp_path))
    store = Store(spark, lake)
    store.replace(UNIVERSE, store.frame(UNIVERSE, [FUND]))

    def with_history(history):
        store = Store(spark, lake)
        prices = history.assign(ticker="FUND", date=history.session_date)
        for table, rows in {SECTOR_FEATURES: history, PRICES: prices}.items():
            store.replace(table, store.frame(table, rows.to_dict("records")))
        moodlake.run(tmp_path, only=["returns", "live_forecast"], settings=MODELS)
        return lake.query(FORECASTS, "SELECT * FROM t WHERE horizon = 1 ORDER BY origin_date")

    return with_history


def test_a_split_and_a_gap_are_said_once_and_reach_no_forecast(run, tmp_path):
    history = HISTORY.drop(index=range(100, 105))
    history.loc[199, "close"] /= 1.5
    run(history[:-1])
    rows = run(history)

    assert [row["actual"] for row in rows] == [None] * 4
    for row in rows:
        ends = [row[name] / row["origin_close"] for name in ("predicted_low", "predicted_high")]
        assert ends == pytest.approx([1, 1], abs=0.03)
    said = "SELECT notes FROM t WHERE stage = 'returns' ORDER BY started_at"
    (gap,), (split,) = (row["notes"] for row in Lake(str(tmp_path)).query(ops.RUNS, said))
    assert gap.startswith(f"FUND has no return in 6 of its sessions from {DAYS[100]} on")
    assert split.startswith(f"FUND has no return on {DAYS[199]}")


def test_a_target_that_turns_out_to_be_a_holiday_moves_to_the_next_session(run, spark, tmp_path):
    labour_day = date(2021, 9, 6)
    before = HISTORY[HISTORY.session_date < labour_day]
    run(before)
    store = Store(spark, Lake(str(tmp_path)))
    guessed = [row | {"target_date": labour_day} for row in store.lake.query(FORECASTS)]
    store.replace(FORECASTS, store.frame(FORECASTS, guessed))
    first = run(HISTORY)[0]
    assert first["target_date"] == date(2021, 9, 7)
    assert first["actual"] == HISTORY.close[len(before)]


def test_a_corrected_close_reaches_the_live_forecasts(run, tmp_path):
    wrong, close = HISTORY[:199].copy(), HISTORY.close
    wrong.loc[198, "close"] *= 10
    run(wrong)
    rows = run(HISTORY)

    live = [(r["origin_close"], r["actual"], r["corrected"]) for r in rows]
    assert live == [(10 * close[198], close[199], True)] * 2 + [(close[199], None, False)] * 2
    with pytest.raises(moodlake.InputError, match="Oil is not one of Sector 0"):
        moodlake.run(tmp_path, only="live_forecast", settings={"forecast.sectors": ["Oil"]})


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
