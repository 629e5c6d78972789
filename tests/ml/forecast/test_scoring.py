import numpy as np
import pandas as pd
import pytest
from forecast_fixtures import NEWS, experiments, fit_afresh, plan, simulate, with_paper_features
from sklearn.feature_selection import SelectKBest, f_regression

from moodlake_ml.forecast import grid, scoring
from moodlake_ml.forecast.scoring import (
    diebold_mariano,
    feature_ranking,
    holm,
    newey_west,
    rank_features,
)
from moodlake_ml.forecast.verdicts import verdicts

LIGHT = ["drift", "ridge", "tcn", "tcn_kbest", "finbert_lstm"]


def test_a_planted_signal_is_found_and_named():
    history = simulate(sessions=400, effect=0.015)
    _, scores = experiments([history], ["ridge", "tcn_kbest"], plan(max_epochs=15))
    clear = scores.query("horizon == 1 and p_adjusted < 0.05 and p_news_adjusted < 0.05")
    assert set(clear.model + " " + clear.features) == {
        "ridge price+signal",
        "tcn_kbest price+best_1",
    }
    assert (clear.ratio_low < clear.mae_vs_last_value).all()
    assert (clear.ratio_high < 1).all()
    assert verdicts(scores)[0]["verdict"].startswith("News helps")
    volume = scores.replace({"price+signal": "price+article_count", "price+best_1": "price"})
    assert verdicts(volume.query("model == 'ridge'"))[0]["verdict"].startswith("The amount of news")


def test_noise_gives_no_finding_and_intervals_cover_what_they_claim():
    histories = [simulate(seed, sessions=300) for seed in range(4)]
    _, scores = experiments(histories, LIGHT, plan())
    assert scores.p_adjusted.min() > 0.05
    assert [row["news_helps"] or row["beats_last_value"] for row in verdicts(scores)] == [False] * 8
    assert 0.72 < scores.coverage.mean() < 0.88
    assert (scores.groupby("horizon").forecasts.nunique() == 1).all()


# Each is the last session of a month, and so the last that a fold's models learn from.
@pytest.mark.parametrize(
    ("protocol", "cut"), [("walk-forward", 127), ("walk-forward", 149), ("paper", 171)]
)
def test_nothing_after_a_date_changes_a_forecast_made_up_to_it(protocol, cut):
    history = with_paper_features(simulate())
    altered = history.copy()
    numbers = altered.select_dtypes(float).columns
    altered.loc[cut + 1 :, numbers] *= np.random.default_rng(1).uniform(
        2, 3, (199 - cut, len(numbers))
    )
    first, second = (
        experiments([each], LIGHT, plan(max_epochs=2), protocol)[0].drop(columns="actual")
        for each in (history, altered)
    )
    known = first.origin_date <= history.session_date[cut]
    assert set(first.model[known]) == {"last_value", *LIGHT}
    pd.testing.assert_frame_equal(first[known], second[known], rtol=1e-6)
    assert (first.predicted != second.predicted)[~known].all()


def test_a_seed_repeats_and_several_are_averaged():
    def tcn(**settings):
        forecasts, scores = experiments([simulate()], ["tcn"], plan(folds=1, **settings))
        return forecasts.query("model == 'tcn'").predicted, scores.query("model == 'tcn'")

    (zero, _), (again, _), (one, _), (both, scores) = tcn(), tcn(), tcn(seed=1), tcn(seeds=2)
    assert zero.tolist() == again.tolist() != one.tolist()
    assert both.tolist() == pytest.approx(((zero + one) / 2).tolist())
    assert (scores.mae_seed_sd > 0).all()


def test_the_papers_tables_have_a_feature_a_row_and_last_value():
    history = with_paper_features(simulate())
    forecasts, scores = experiments([history], ["tcn"], plan(max_epochs=1), "paper")
    assert {"price", "price+emotion+emotion_interaction"} < set(
        scores.query("model == 'tcn'").features
    )
    last = scores.query("model == 'last_value' and horizon == 1").iloc[0]
    moves = history.close.diff().abs()[172:]
    assert last.mae_scaled == pytest.approx(moves.mean() / np.ptp(history.close))
    assert scores.train_mae_scaled.notna().all()
    assert forecasts.origin_date.min() == history.session_date[171]
    assert not verdicts(scores)


def test_one_failed_fit_fails_its_experiment_alone():
    history = simulate()
    cells = grid.cells(history, "walk-forward", ["drift"], plan())
    results = zip(cells, fit_afresh(cells[:-1], history), strict=False)
    forecasts, scores = scoring.score([*results, (cells[-1], "no")], {"Sector 0": history})
    assert set(forecasts.model) == {"last_value"}
    assert scores.dropna(subset="error").model.tolist() == ["drift"] * 2


def test_a_price_that_never_moves_gives_no_finding():
    _, scores = experiments(
        [simulate().assign(close=5.0, signal=np.nan)], LIGHT, plan(max_epochs=1)
    )
    assert scores.mae.notna().all()
    assert not (scores.p_adjusted < 0.05).any()


def test_the_ranking_is_select_k_bests():
    history = simulate(effect=0.01).fillna(0)
    ranked = rank_features(history, NEWS, levels=True).set_index("feature")
    reference = SelectKBest(f_regression, k=1).fit(history[NEWS], history.close)
    assert ranked.f_score[NEWS].tolist() == pytest.approx(reference.scores_)
    assert ranked.p_value[NEWS].tolist() == pytest.approx(reference.pvalues_)
    table = feature_ranking([history.assign(article_count=0)], NEWS).query(
        "target == 'next_return'"
    )
    assert table.feature[table.p_adjusted < 0.05].tolist() == ["signal"]
    assert table.feature.iloc[-1] == "article_count"


@pytest.mark.parametrize("horizon", [1, 7])
def test_diebold_mariano_rarely_finds_a_gain_in_noise(horizon):
    noise = np.random.default_rng(0).normal(size=(600, 250))
    overlapping = [np.convolve(each, np.ones(horizon), "valid") for each in noise]
    assert 0.02 < np.mean([diebold_mariano(gains, horizon) < 0.05 for gains in overlapping]) < 0.09
    assert diebold_mariano(noise[0] - 1, 1) > 0.99


def test_holm():
    adjusted = holm(pd.Series([0.04, np.nan, 0.01, 0.03]))
    assert adjusted.tolist() == pytest.approx([0.06, np.nan, 0.03, 0.06], nan_ok=True)
    assert holm(pd.Series([np.nan])).isna().all()


def test_newey_west_weights_each_lag_by_bartletts_kernel():
    # Four values give one lag, of weight 1/2: (5 + 2 * 1/2 * 1.25) / 4, over 3 degrees of freedom.
    assert newey_west(np.array([1.0, 2, 3, 4]), 1) == pytest.approx(((6.25 / 4 / 3) ** 0.5, 2))
