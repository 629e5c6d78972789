"""The market's return beside each company's, and how much of that it does not explain."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

BETA_SESSIONS, MIN_BETA_SESSIONS, BETA_GAP = 120, 60, 6  # so no beta sees an event's run-up
MIN_PEERS = 3  # for an exchange's companies to stand for its market


def with_market(
    returns: pd.DataFrame, exchanges: Mapping[str, str | None], benchmark: str
) -> pd.DataFrame:
    """Returns the companies' sessions in order, with their `change` and the `market`'s as shares.

    `returns` has a row for every session, with its `change_pct` or NaN. `exchanges` has each
    company's, or None for the lake's own, whose market is `benchmark`. Any other market is the
    mean of its other companies.
    """
    rows = returns.sort_values(["ticker", "date"], ignore_index=True)
    rows["change"] = rows["change_pct"].astype(float) / 100
    index = rows[rows["ticker"] == benchmark].set_index("date")["change"]
    rows = rows[rows["ticker"].isin(exchanges.keys())].reset_index(drop=True)
    exchange = rows["ticker"].map(exchanges).fillna("")
    alongside = rows["change"].groupby([exchange, rows["date"]])
    peers = alongside.transform("count") - 1
    of_peers = ((alongside.transform("sum") - rows["change"]) / peers).where(peers >= MIN_PEERS)
    of_index = pd.Series(index.reindex(rows["date"]).to_numpy())
    market = of_index.where(exchange == "").fillna(of_peers).fillna(of_index)
    return rows.assign(market=market)


def with_abnormal(rows: pd.DataFrame) -> pd.DataFrame:
    """Adds `abnormal`: the change less beta times the market's, with beta from earlier sessions."""
    is_known = rows["change"].notna() & rows["market"].notna()
    own, market = rows["change"].where(is_known), rows["market"].where(is_known)
    terms = pd.DataFrame({"own": own, "market": market, "both": own * market, "square": market**2})
    means = rolling_mean(terms, rows["ticker"], BETA_SESSIONS, MIN_BETA_SESSIONS)
    variance = (means["square"] - means["market"] ** 2).where(lambda each: each > 1e-12)
    beta = (means["both"] - means["own"] * means["market"]) / variance
    return rows.assign(abnormal=own - beta.groupby(rows["ticker"]).shift(BETA_GAP) * market)


def rolling_mean(
    values: pd.DataFrame, tickers: "pd.Series[str]", sessions: int, least: int | None = None
) -> pd.DataFrame:
    """Returns the mean of each ticker's last `sessions` rows. The rows must be in order."""
    rolled = values.groupby(tickers).rolling(sessions, min_periods=least or sessions).mean()
    return rolled.droplevel(0).reindex(values.index)


def later(rows: pd.DataFrame, column: str, sessions: int) -> "pd.Series[float]":
    """Returns each row's value so many sessions later, or if negative, earlier."""
    return rows.groupby("ticker")[column].shift(-sessions)


def mean_ahead(rows: pd.DataFrame, column: str, sessions: int) -> "pd.Series[float]":
    """Returns the mean of the `sessions` after each row."""
    means = rolling_mean(rows[[column]], rows["ticker"], sessions)
    return later(means.assign(ticker=rows["ticker"]), column, sessions)


def weighted_means(news: pd.DataFrame, by: list[str], columns: list[str]) -> pd.DataFrame:
    """Returns the columns' means by the column `weight`, for each group."""
    keys, weight = [news[name] for name in by], news["weight"].to_numpy()[:, None]
    sums = (news[columns] * weight).groupby(keys).sum()
    weights = (news[columns].notna() * weight).groupby(keys).sum()
    return (sums / weights.replace(0, np.nan)).reset_index()


def at_rows(rows: pd.DataFrame, news: pd.DataFrame) -> pd.DataFrame:
    """Adds `row`, the position in `rows` of each session. News beyond the prices is left out."""
    positions = rows[["ticker", "date"]].reset_index(names="row")
    return news.rename(columns={"session_date": "date"}).merge(positions, on=["ticker", "date"])
