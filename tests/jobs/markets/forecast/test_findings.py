from datetime import date

from report_pages import write

from moodlake_jobs.markets.forecast import findings as forecasts
from moodlake_jobs.present.blocks import Grid
from moodlake_lakehouse.markets.forecast import FORECASTS, SCORES, VERDICTS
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


def test_like_verdicts_share_a_row_and_a_model_that_loses_is_not_the_best(tmp_path):
    lake = Lake(str(tmp_path))
    test = {"sector": "A", "protocol": "paper", "horizon": 1, "features": "price", "error": ""}
    errors = {"tcn": 2.0, "last_value": 1.0}
    write(
        lake, SCORES, *(test | {"model": m, "mae": e, "mae_scaled": e} for m, e in errors.items())
    )
    no = {"verdict": "No.", "news_helps": False, "beats_last_value": False}
    verdicts = [no | {"sector": sector, "horizon": h} for sector in "ABC" for h in (1, 7)]
    verdicts[-1] |= {"verdict": "Yes.", "news_helps": True}
    write(lake, VERDICTS, *verdicts)
    finding = next(forecasts.forecast_tests(lake))
    grouped, paper = (block for block in finding.summary if isinstance(block, Grid))
    assert grouped.rows == [("Yes.", "7", "C"), ("No.", "1 and 7", "A, B"), ("No.", "1", "C")]
    assert paper.rows[0][1] == "last_value"
    assert finding.verdict == "News helps to forecast 1 of 3 sectors."


def test_every_forecaster_is_explained():
    assert MODELS.keys() <= forecasts.MODEL_GLOSSARY.keys()
