"""The two tasks that run the tests on staged tables."""

from typing import NamedTuple

import pandas as pd
from upath import UPath

from moodlake_ml.models.parquet import read_arrow
from moodlake_ml.signals.inference import Row
from moodlake_ml.signals.moves import event_study, reader_tests, signal_tests
from moodlake_ml.signals.risk import risk_tests


class Market(NamedTuple):
    returns: UPath  # with `change` and `abnormal` as shares, and each session's range and volume
    news: UPath
    signals: UPath
    vix: pd.Series


def news_and_returns(market: Market, cost_bps: float, neutral: float) -> dict[str, list[Row]]:
    """Returns the rows of three tables, by name."""
    rows, news = _returns(market), _read(market.news)
    return {
        "event_study": event_study(rows, news),
        "reader_tests": reader_tests(rows, news, neutral),
        "signal_tests": signal_tests(rows, _read(market.signals), cost_bps),
    }


def news_and_risk(market: Market) -> dict[str, list[Row]]:
    return {"risk_tests": risk_tests(_returns(market), _read(market.signals), market.vix)}


def _returns(market: Market) -> pd.DataFrame:
    return _read(market.returns).sort_values(["ticker", "date"], ignore_index=True)


def _read(folder: UPath) -> pd.DataFrame:
    frame: pd.DataFrame = read_arrow(folder).to_pandas(
        date_as_object=False, coerce_temporal_nanoseconds=True
    )
    return frame
