from datetime import date

from report_pages import write

from moodlake_jobs.markets.forecast import findings as forecasts
from moodlake_lakehouse.markets.forecast import FORECASTS, SCORES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.forecast.catalog import MODELS


def test_many_forecasts_are_drawn_on_fewer_dates_up_to_the_last(tmp_path, monkeypatch):
    lake = Lake(str(tmp_path))
    monkeypatch.setattr(forecasts, "MAX_PREDICTIONS", 8)
    test = {"sector": "A", "protocol": "walk-forward", "horizon": 1, "features": "price"}
    lines = [test | {"model": model} for model in ("ridge", "tcn")]
    write(lake, SCORES, *(line | {"mae": 1.0, "forecasts": 11, "error": ""} for line in lines))
    prices = dict.fromkeys(("predicted_low", "predicted_high", "actual", "origin_close"), 1.0)
    days = [date(2010, 1, day) for day in range(1, 12)]
    dated = [{"origin_date": d, "target_date": d, "predicted": float(d.day)} for d in days]
    write(lake, FORECASTS, *(line | prices | row for line in lines for row in dated))
    _, finding = forecasts.forecast_tests(lake)
    (chart,) = next(iter(finding.details)).views["A"][0].views["1 session ahead"]
    assert chart.note.startswith("4 of 11 forecasts are drawn")
    assert [trace["y"] for trace in chart.data[-2:]] == [[2, 5, 8, 11]] * 2


def test_every_forecaster_is_explained():
    assert MODELS.keys() <= forecasts.MODEL_GLOSSARY.keys()
