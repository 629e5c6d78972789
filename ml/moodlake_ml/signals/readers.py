"""Tests each sentiment model with no labels: does its tone go with the company's own move?"""

from collections.abc import Iterator
from itertools import product

import pandas as pd

from moodlake_ml.signals.inference import Row, clustered_mean, corrected
from moodlake_ml.signals.returns import at_rows, later, weighted_means

READERS = {
    "sentiment": "mention",
    "article_sentiment": "article",
    "vader_sentiment": "vader",
    "textblob_sentiment": "textblob",
}
SESSIONS = (-1, 0, 1)  # from session_date
PRICE_MOVE = "price_move"


def reader_tests(rows: pd.DataFrame, news: pd.DataFrame) -> list[Row]:
    dated = at_rows(rows, news)
    samples = {True: dated, False: dated[dated["news_kind"] != PRICE_MOVE]}
    return corrected(
        {"with_price_moves": with_moves} | row
        for with_moves, sample in samples.items()
        for row in _correlations(rows, weighted_means(sample, ["row"], list(READERS)))
    )


def _correlations(rows: pd.DataFrame, tones: pd.DataFrame) -> Iterator[Row]:
    dates = rows["date"].to_numpy()[tones["row"]]
    moves = {n: later(rows, "abnormal", n).to_numpy()[tones["row"]] for n in SESSIONS}
    for (column, reader), session in product(READERS.items(), SESSIONS):
        ranks = pd.DataFrame({"tone": tones[column], "move": moves[session]}).dropna().rank()
        if ranks.nunique().min() < 2:
            continue
        scaled = (ranks - ranks.mean()) / ranks.std(ddof=0)
        products = (scaled["tone"] * scaled["move"]).to_numpy()  # their mean is Spearman's rho
        if estimate := clustered_mean(products, dates[ranks.index]):
            found = {"reader": reader, "session": session, "company_days": len(ranks)}
            yield found | estimate.named("correlation") | {"p_value": estimate.p_value}
