"""The mean abnormal return around good and bad news."""

from collections.abc import Iterator

import pandas as pd

from moodlake_ml.signals.inference import Row, clustered_mean, corrected
from moodlake_ml.signals.returns import at_rows, later, weighted_means

SESSIONS = range(-5, 21)  # 0 is the first that opens after the news
MIN_SENTIMENT = 0.3  # of good or bad news
ALL_KINDS = "all"
_PHASES = {-1: "publication", 0: "first session"}


def event_study(rows: pd.DataFrame, news: pd.DataFrame) -> list[Row]:
    """An event is all of one company's news, or all of one kind, between two opens."""
    dated = at_rows(rows, news)
    # The session in which news came out is its day of publication, as the day before is for news
    # that has no time.
    dated["row"] += dated["during_session"].astype(int)
    dated = dated[rows["ticker"].reindex(dated["row"]).to_numpy() == dated["ticker"].to_numpy()]
    of_kinds = pd.concat([dated, dated.assign(news_kind=ALL_KINDS)], ignore_index=True)
    events = weighted_means(of_kinds, ["news_kind", "row"], ["sentiment"])
    events = events[events["sentiment"].abs() >= MIN_SENTIMENT]
    returns = pd.DataFrame(
        {n: later(rows, "abnormal", n).to_numpy()[events["row"]] for n in SESSIONS}
    )
    returns["date"] = rows["date"].to_numpy()[events["row"]]
    directions = events["sentiment"].gt(0).map({True: "good", False: "bad"}).to_numpy()
    groups = returns.groupby([events["news_kind"].to_numpy(), directions])
    return corrected(
        {"news_kind": kind, "direction": direction} | row
        for (kind, direction), group in groups
        for row in _path(group)
    )


def _path(events: pd.DataFrame) -> Iterator[Row]:
    cumulative = 0.0
    for session in SESSIONS:
        known = events[session].notna().to_numpy()
        returns, dates = events[session].to_numpy()[known], events["date"].to_numpy()[known]
        if estimate := clustered_mean(100 * returns, dates):
            cumulative += estimate.value
            yield estimate.named("abnormal_pct") | {
                "session": session,
                "phase": _PHASES.get(session, "before" if session < 0 else "after"),
                "events": len(returns),
                "cumulative_pct": cumulative,
                "p_value": estimate.p_value,
            }
