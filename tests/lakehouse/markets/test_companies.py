from datetime import date

import numpy as np
import pandas as pd
import pytest

from moodlake_lakehouse.markets.companies import company_returns

DDL = "ticker string, date date, exchange string, change_pct double"


def returns_of(frame, rows, companies):
    universe = frame("kind string, ticker string", *(("company", each) for each in companies))
    found = company_returns(frame(DDL, *rows), universe, "SPY", "XNYS").toPandas()
    return found.sort_values(["ticker", "session_date"], ignore_index=True)


def test_beta_and_the_usual_move_come_from_earlier_sessions_alone(frame):
    rng, days = np.random.default_rng(0), pd.bdate_range("2020-01-01", periods=200).date
    market = pd.Series(rng.normal(size=200))
    own = 1.5 * market + rng.normal(0, 0.5, 200)
    own[90] = np.nan
    rows = [
        (ticker, day, "XNYS", None if np.isnan(move) else move)
        for ticker, moves in (("A", own), ("SPY", market))
        for day, move in zip(days, moves, strict=True)
    ]
    found = returns_of(frame, rows, ["A"])
    paired = market.where(own.notna()).rolling(120, min_periods=60)
    beta = (paired.cov(own) / paired.var()).shift(6)
    abnormal = own - beta.fillna(1) * market
    usual = (abnormal**2).rolling(60, min_periods=20).mean().shift() ** 0.5
    for column, expected in {"beta": beta, "abnormal_pct": abnormal, "usual_pct": usual}.items():
        np.testing.assert_allclose(found[column], expected, atol=1e-4)


def test_a_foreign_company_is_set_against_its_own_exchange(frame):
    changes = {"A": 10.0, "B": 1.0, "C": 2.0, "D": 3.0, "E": None, "US": 5.0, "SPY": -1.0}
    rows = [
        (ticker, date(2020, 1, 2), "XLON" if len(ticker) == 1 else "XNYS", change)
        for ticker, change in changes.items()
    ]
    found = returns_of(frame, rows, [*"ABCDE", "US"]).set_index("ticker")
    assert found.loc[["A", "US"], "abnormal_pct"].tolist() == pytest.approx([8, 6])
    assert "SPY" not in found.index
