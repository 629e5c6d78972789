import pytest
from forecast_fixtures import simulate

import moodlake
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store
from moodlake_lakehouse.tables import gold, silver
from moodlake_lakehouse.tables.forecasts import FORECASTS

HISTORY = simulate().rename(columns={"signal": "emotion_interaction"})
HISTORY = HISTORY[["sector", "session_date", "close", "emotion_interaction"]]
FUND = {"kind": "sector", "entity": "Sector 0", "sector": "Sector 0", "ticker": "FUND"}
MODELS = {"forecast.live.models": ["ridge"]}


def test_a_corrected_close_reaches_the_live_forecasts(spark, tmp_path):
    lake = Lake(str(tmp_path))

    def run(history):
        store = Store(spark, lake)
        prices = history.assign(ticker="FUND", date=history.session_date)
        for table, rows in {gold.SECTOR_FEATURES: history, PRICES: prices}.items():
            store.replace(table, store.frame(table, rows.to_dict("records")))
        moodlake.run(tmp_path, only="live_forecast", settings=MODELS)
        return lake.query(FORECASTS, "SELECT * FROM t WHERE horizon = 1 ORDER BY origin_date")

    store = Store(spark, lake)
    store.replace(silver.UNIVERSE, store.frame(silver.UNIVERSE, [FUND]))
    wrong, close = HISTORY[:199].copy(), HISTORY.close
    wrong.loc[198, "close"] *= 10
    run(wrong)
    rows = run(HISTORY)

    live = [(r["origin_close"], r["actual"], r["corrected"]) for r in rows]
    assert live == [(10 * close[198], close[199], True)] * 2 + [(close[199], None, False)] * 2
    with pytest.raises(moodlake.InputError, match="Oil is not one of Sector 0"):
        moodlake.run(tmp_path, only="live_forecast", settings={"forecast.sectors": ["Oil"]})
