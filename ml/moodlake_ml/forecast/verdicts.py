"""Summarises each sector's walk-forward scores in a sentence."""

from typing import Any

import pandas as pd

from moodlake_ml.forecast.catalog import BASELINE, VOLUME, WALK_FORWARD

SIGNIFICANCE = 0.05

_VOLUME = "+".join(["price", *VOLUME])


def verdicts(scores: pd.DataFrame) -> list[dict[str, Any]]:
    tried = scores[(scores["protocol"] == WALK_FORWARD) & (scores["model"] != BASELINE)]
    ranked = tried.dropna(subset="mae_vs_last_value").sort_values("mae_vs_last_value")
    return [
        {"sector": sector, "horizon": horizon, **_verdict(group)}
        for (sector, horizon), group in ranked.groupby(["sector", "horizon"])
    ]


def _verdict(ranked: pd.DataFrame) -> dict[str, Any]:
    """Returns the verdict. News helps if a model with it beats last value and itself without it."""
    winners = ranked[ranked["p_adjusted"] < SIGNIFICANCE]
    helped = winners[winners["p_news_adjusted"] < SIGNIFICANCE]
    best = next(group for group in (helped, winners, ranked) if len(group)).iloc[0]
    gain = f"{best['model']} on {best['features']} errs {1 - best['mae_vs_last_value']:.0%} less"
    if len(helped):
        how = "The amount of news helps" if best["features"] == _VOLUME else "News helps"
        words = f"{how}: {gain} than last value."
    elif len(winners):
        words = f"News does not clearly help, but {gain} than last value."
    else:
        words = "News does not clearly help, and no model clearly beats last value."
    if ranked["p_news"].isna().all():
        words = words.replace("does not clearly help", "was not tested")
    return {
        "news_helps": bool(len(helped)),
        "beats_last_value": bool(len(winners)),
        **{name: best[name] for name in ("model", "features", "mae_vs_last_value")},
        "verdict": words,
    }
