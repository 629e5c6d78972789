"""The tests of news, on synthetic markets whose truth is known."""

import numpy as np
import pandas as pd
import pytest

from moodlake_ml.signals.moves import READERS, event_study, reader_tests, signal_tests
from moodlake_ml.signals.risk import _walk_forward, risk_tests

DAYS, COMPANIES = 500, 30
DATES = pd.bdate_range("2020-01-01", periods=DAYS)
TICKERS = [f"T{n:02}" for n in range(COMPANIES)]
NO_VIX = pd.Series([], pd.DatetimeIndex([]), float)


class Market:
    """Stocks share a market and a sector's shocks, and their volatility drifts.

    News comes in bursts of one tone. `moves` is its effect in percent, by session from
    session_date, and `risk` the factor on the next session's variance and volume.
    """

    def __init__(self, seed, moves=(), risk=1.0, during=False):
        rng, shape = np.random.default_rng(seed), (DAYS, COMPANIES)
        has_news = rng.random(shape) < 0.3
        tone = np.where(rng.normal(size=(DAYS, 1)) + rng.normal(size=shape) > 0, 0.8, -0.8)
        level = (
            pd.DataFrame(rng.normal(size=shape)).ewm(alpha=0.05).mean().to_numpy().clip(-0.5, 0.5)
        )
        scale = np.exp(level) * np.sqrt(np.where(np.roll(has_news, 1, axis=0), risk, 1))
        market = rng.normal(0, 0.01, DAYS)
        own = 0.012 * scale * rng.standard_t(8, shape) + rng.normal(0, 0.004, (DAYS, 1))
        for session, size in dict(moves).items():
            own += np.roll(has_news * np.sign(tone), session, axis=0) * size / 100
        changes = market[:, None] * rng.uniform(0.5, 1.5, COMPANIES) + own
        columns = {
            "close": np.cumprod(1 + changes, axis=0),
            "change": changes,
            "abnormal": own,
            "volume": scale**2 * rng.lognormal(0, 0.3, shape),
        }
        index = pd.MultiIndex.from_product([TICKERS, DATES], names=["ticker", "date"])
        rows = pd.DataFrame({name: values.T.ravel() for name, values in columns.items()}, index)
        self.rows = rows.reset_index().assign(open=np.nan, high=np.nan, low=np.nan)
        day, company = np.nonzero(has_news)
        self.news = pd.DataFrame(
            {"session_date": DATES[day], "ticker": np.array(TICKERS)[company]}
        ).assign(
            **{name: rng.normal(size=len(day)) for name in (*READERS, "sentiment_change")},
            **{name: rng.random(len(day)) + 0.5 for name in ("fear", "buzz")},
        )
        self.news = self.news.assign(
            sentiment=tone[has_news],
            articles=1,
            weight=1.0,
            news_kind="deal",
            during_session=during,
        )


def found(rows, *columns):
    return {tuple(row[name] for name in columns) for row in rows if row["finding"]}


@pytest.mark.parametrize(("during", "moved"), [(False, -1), (True, 0)])
def test_a_move_on_the_day_of_publication_is_found_there_at_its_size(during, moved):
    market = Market(1, {moved: 1.0}, during=during)
    rows = [row for row in event_study(market.rows, market.news) if row["news_kind"] == "all"]
    assert found(rows, "direction", "phase") == {("good", "publication"), ("bad", "publication")}
    sizes = {row["direction"]: row["abnormal_pct"] for row in rows if row["session"] == -1}
    assert sizes == pytest.approx({"good": 1, "bad": -1}, abs=0.12)
    assert found(reader_tests(market.rows, market.news), "reader", "session") == {
        ("mention", moved)
    }
    tradable = signal_tests(market.rows, market.news, 0)
    assert not found(tradable, "signal")


def test_a_later_drift_ranks_stocks_and_pays_its_size_less_the_costs():
    market = Market(1, {1: 0.4})
    rows = {(r["signal"], r["horizon"]): r for r in signal_tests(market.rows, market.news, 5)}
    assert {signal for (signal,) in found(rows.values(), "signal")} == {"sentiment"}
    own = rows["sentiment", 1]
    assert own["gross_spread_pct"] == pytest.approx(0.8, abs=0.2)
    assert own["spread_pct"] == pytest.approx(own["gross_spread_pct"] - 0.2)


def test_news_that_doubles_tomorrows_risk_lowers_the_loss_by_what_it_should():
    market = Market(2, risk=2.0)
    rows = {
        (r["target"], r["horizon"], r["model"]): r
        for r in risk_tests(market.rows, market.news, NO_VIX)
    }
    assert {("volatility", 1, "har+news"), ("volume", 1, "har+news")} <= found(
        rows.values(), "target", "horizon", "model"
    )
    own = rows["volume", 1, "har+news"]
    # QLIKE's excess for missing a factor is the log of its mean, less the mean of its log.
    assert own["baseline_qlike"] - own["qlike"] == pytest.approx(
        np.log(1.3) - 0.3 * np.log(2), rel=0.25
    )
    assert not any("vix" in model for *_, model in rows)
    with_vix = risk_tests(market.rows, market.news, pd.Series(20.0, DATES))
    assert {row["baseline"] for row in with_vix if "news" in row["model"]} == {"har", "har+vix"}


def test_a_stray_early_article_does_not_make_the_time_after_it_a_time_without_news():
    market = Market(2)
    late = market.news[market.news["session_date"] >= DATES[200]]
    with_stray = pd.concat([market.news[:1], late])
    assert (
        risk_tests(market.rows, with_stray, NO_VIX) == risk_tests(market.rows, late, NO_VIX) != []
    )


def test_with_no_effect_nine_seeds_in_ten_find_nothing():
    alarms = []
    for market in map(Market, range(10)):
        risk = risk_tests(market.rows, market.news, NO_VIX)
        tables = (
            event_study(market.rows, market.news),
            reader_tests(market.rows, market.news),
            signal_tests(market.rows, market.news, 10),
            [row for row in risk if "news" in row["model"] and row["gain_pct"] > 0],
        )
        assert all(tables[:3])
        alarms.append([any(row["finding"] for row in rows) for rows in tables])
    assert np.sum(alarms, axis=0).max() <= 1


def test_a_forecast_uses_no_outcome_that_was_still_open():
    rng = np.random.default_rng(0)
    x, actual, sessions = rng.normal(size=(200, 2)), rng.lognormal(size=200), np.arange(200)
    changed = np.where(sessions > 160 - 5, 100 * actual, actual)  # known only after session 160
    before, after = (_walk_forward(x, each, sessions, 5) for each in (actual, changed))
    np.testing.assert_array_equal(before[:180], after[:180])
    assert np.isfinite(before[120:]).all()
    assert (before[180:] != after[180:]).all()


def test_no_news_or_no_prices_give_no_rows():
    market = Market(0)
    for rows, news in (
        (market.rows, market.news[:0]),
        (market.rows[:0], market.news),
    ):
        assert event_study(rows, news) == reader_tests(rows, news) == []
        assert signal_tests(rows, news, 10) == risk_tests(rows, news, NO_VIX) == []
