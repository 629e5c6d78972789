"""Means and shifts over each company's sessions, which are the rows of one table, in order."""

import numpy as np
import pandas as pd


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


def weighted_means(
    news: pd.DataFrame, by: list[str], columns: list[str], neutral: float = 0
) -> pd.DataFrame:
    """Returns each group's means by the column `weight`, with a 0 of the weight `neutral`."""
    keys, weight = [news[name] for name in by], news["weight"].to_numpy()[:, None]
    sums = (news[columns] * weight).groupby(keys).sum()
    weights = (news[columns].notna() * weight).groupby(keys).sum()
    return (sums / (weights.replace(0, np.nan) + neutral)).reset_index()


def at_rows(rows: pd.DataFrame, news: pd.DataFrame) -> pd.DataFrame:
    """Adds `row`, the position in `rows` of each session. News beyond the prices is left out."""
    positions = rows[["ticker", "date"]].reset_index(names="row")
    return news.rename(columns={"session_date": "date"}).merge(positions, on=["ticker", "date"])
