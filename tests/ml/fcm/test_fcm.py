import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import least_squares
from staged_reviews import NO_COUNTS, staged_table
from upath import UPath

from moodlake_ml.fcm import subjects
from moodlake_ml.fcm.evaluation import Topology, fit_map, result_table
from moodlake_ml.fcm.fits import Reviews, evaluation_tasks, run_fits
from moodlake_ml.fcm.model import CognitiveMap, fit
from moodlake_ml.fcm.training import Segment, compare
from moodlake_ml.impacts import fitting as impacts

STAR = Topology(["a", "b", "c", "unmentioned", "target"])
KNOWN = [0.9, 0.5, -0.3]


def as_table(x, y, **columns):
    scores = np.column_stack([x, np.full(len(y), np.nan), y])
    table = pd.DataFrame({"review_id": range(len(y)), "scores": list(scores), "stars": 3 + 2 * y})
    return table.assign(official_rating=np.nan, **columns)


def simulate(weights, count=1500, seed=0, low=-1):
    rng = np.random.default_rng(seed)
    x = np.where(rng.random((count, 3)) < [0.7, 0.4, 0.15], rng.uniform(low, 1, (count, 3)), np.nan)
    return x, np.tanh(np.nan_to_num(x) @ weights) + rng.normal(0, 0.05, count)


def evaluate(table, topology=STAR):
    fitted = fit_map(Reviews.of(table), topology)
    results = result_table(fitted.results).set_index(["test", "model", "level"]).sort_index()
    return fitted.weights.set_index(["source", "target"]), results["value"]


@settings(max_examples=10)
@given(st.lists(st.floats(-1, 1), min_size=3, max_size=3))
def test_known_weights_are_recovered(known):
    weights, _ = evaluate(as_table(*simulate(known)))
    assert weights["weight"].tolist() == pytest.approx([*known, np.nan], abs=0.05, nan_ok=True)


def test_twenty_drivers_are_recovered():
    rng = np.random.default_rng(0)
    known = rng.uniform(-0.5, 0.8, 20)
    x = np.where(rng.random((1500, 20)) < 0.25, rng.uniform(-0.6, 1, (1500, 20)), np.nan)
    y = np.tanh(np.nan_to_num(x) @ known) + rng.normal(0, 0.08, 1500)
    weights, _ = evaluate(as_table(x, y), Topology([*map(str, range(21)), "target"]))
    assert weights["weight"].tolist()[:20] == pytest.approx(known, abs=0.05)


def test_the_fit_is_the_bounded_least_squares_optimum():
    x, y = simulate([3, 0.4, -3], low=-0.3)
    x = np.nan_to_num(x)
    best = least_squares(lambda w: np.tanh(x @ w) - y, np.zeros(3), bounds=(-1, 1)).x
    weights = fit(x, y[:, None], np.ones((len(y), 1)), np.ones((3, 1)))[:, 0]
    assert weights == pytest.approx(best, abs=1e-3)
    assert np.abs(weights).max() == 1


def test_a_batch_gives_what_single_fits_give():
    reviews = Reviews.of(as_table(*simulate(KNOWN, 200)))
    together, singly = (
        run_fits(reviews, evaluation_tasks(reviews, STAR.sources()), cells) for cells in (10**7, 1)
    )
    for key, group in together.items():
        assert group.weights == pytest.approx(singly[key].weights, abs=2e-3)


def test_a_real_effect_passes_every_evaluation():
    weights, results = evaluate(as_table(*simulate(KNOWN)))
    assert weights["finding"].tolist() == [True, True, True, False]
    assert min(results["holdout_r2", "fcm", 0], results["holdout_stars_r", "fcm", 0]) > 0.95
    assert results["permutation_p", "fcm", 0] == 1 / 201
    assert len(results["permutation_r2", "fcm"]) == 200
    assert list(results["ablation_r2_loss"].sort_values().index.get_level_values(0)) == [
        *("unmentioned", "c", "b", "a")
    ]
    curve = results["learning_curve_r2", "fcm"]
    assert curve[20] < curve[1050] == pytest.approx(results["holdout_r2", "fcm", 0], abs=1e-4)


@pytest.mark.parametrize("seed", range(5))
def test_shuffled_targets_give_no_finding_though_most_reviews_are_positive(seed):
    x, y = simulate([0.9, 0.5, 0.3], seed=seed, low=-0.2)
    weights, results = evaluate(as_table(x, np.random.default_rng(seed).permutation(y)))
    assert weights["weight_low"].max() > 0
    assert not weights["finding"].any()
    assert results["kfold_r2", "fcm", 0] < 0


def test_intervals_cover_the_truth():
    tables = [evaluate(as_table(*simulate(KNOWN, 300, seed)))[0].head(3) for seed in range(20)]
    covered = [(t["weight_low"] < KNOWN) & (t["weight_high"] > KNOWN) for t in tables]
    assert np.mean(covered) > 0.85
    assert max((t["weight_high"] - t["weight_low"]).max() for t in tables) < 0.1


def test_row_order_does_not_change_the_result():
    table = as_table(*simulate(KNOWN, 200))
    pd.testing.assert_series_equal(evaluate(table)[1], evaluate(table[::-1])[1])


def test_a_constant_target_gives_no_finding():
    x, y = simulate(KNOWN, 100)
    weights, results = evaluate(as_table(x, np.full_like(y, 0.7)))
    assert not weights["finding"].any()
    assert results.empty


def test_an_edge_between_drivers_is_recovered():
    x, _ = simulate(KNOWN)
    x[:, 1] = np.tanh(0.6 * np.nan_to_num(x[:, 0])) + np.random.default_rng(1).normal(
        0, 0.2, len(x)
    )
    table = as_table(x, np.tanh(np.nan_to_num(x) @ KNOWN))
    weights, _ = evaluate(table, Topology(STAR.names, [("a", "b")]))
    assert weights.loc[("a", "b"), "weight"] == pytest.approx(0.6, abs=0.05)
    assert weights.loc[("a", "b"), "finding"]


def test_an_edge_between_unrelated_drivers_is_seldom_a_finding():
    tables = (as_table(*simulate(KNOWN, 500, seed)) for seed in range(20))
    maps = (evaluate(table, Topology(STAR.names, [("a", "c")]))[0] for table in tables)
    assert sum(weights.loc[("a", "c"), "finding"] for weights in maps) <= 2


def test_a_scenario_moves_only_what_lies_downstream():
    model = CognitiveMap(["a", "b", "c", "t"], {("a", "b"): 0.5, ("b", "t"): 0.8, ("c", "t"): 0.2})
    baseline = model.baseline({"a": 0.2, "b": 0.3, "c": 0.4})
    assert model.equilibrium(baseline, {}) == pytest.approx(baseline)
    b = np.tanh(np.arctanh(0.3) + 0.5 * 0.8)
    assert model.equilibrium(baseline, {"a": 1}) == pytest.approx(
        [1, b, 0.4, np.tanh(0.8 * b + 0.08)]
    )


def assess(table):
    rows = staged_table(table)
    fitted = fit_map(Reviews.of(table[rows["in_map"].to_numpy()]), STAR)
    return subjects.assess(rows, fitted, impacts.fit(rows.sort_by("review_id"), "target"))


def test_each_subject_is_told_to_fix_its_own_weakness():
    x, _ = simulate(KNOWN, 600, low=0)
    names = np.array(["weak a", "weak b", "sound"])[np.arange(600) % 3]
    x[names == "weak a", 0] *= -1
    x[names == "weak b", 1] *= -1
    table = as_table(x, np.tanh(np.nan_to_num(x) @ KNOWN), subject=names)
    scores, ranked = assess(table)
    assert [(p["subject"], p["driver"], p["rank"]) for p in ranked] == [
        ("weak a", "a", 1),
        ("weak b", "b", 1),
    ]
    own = np.nan_to_num(x[names == "weak b"])
    rise = np.tanh(own.clip(min=0) @ KNOWN) - np.tanh(own @ KNOWN)
    last = ranked[-1]
    assert last["gain_low"] < last["gain"] == pytest.approx(rise.mean(), abs=1e-3)
    assert last["gain_high"] - last["gain_low"] == pytest.approx(3.92 * rise.std() / 200**0.5, 0.25)
    assert list(subjects.validation(pd.DataFrame(scores))) == []  # three points
    checks = list(subjects.validation(pd.DataFrame(scores * 2)))
    assert {(c.test, c.level) for c in checks} == {
        (f"subject_stars_{method}", n) for method in ("pearson", "spearman") for n in (1, 5, 10)
    }
    assert min(check.value for check in checks) > 0.99


def test_a_subjects_results_depend_neither_on_row_order_nor_on_batches(monkeypatch):
    table = as_table(*simulate(KNOWN, 300), subject=["one", "two", "two"] * 100)
    table.loc[::2, "stars"] = np.nan
    scores, ranked = map(pd.DataFrame, assess(table))
    assert scores["reviews"].tolist() == [100, 200]
    assert scores["mean_stars"].tolist() == pytest.approx(table.groupby("subject")["stars"].mean())
    assert scores["official_rating"].isna().all()
    monkeypatch.setattr(subjects, "BATCH_REVIEWS", 7)
    _, again = assess(table[::-1])
    pd.testing.assert_frame_equal(pd.DataFrame(again), ranked, rtol=1e-4)


def test_a_subjects_totals_count_the_reviews_that_the_map_leaves_out():
    x, y = simulate(KNOWN, 300)
    x[100:] = np.nan
    table = as_table(x, y, in_map=np.arange(300) < 100, is_read=np.arange(300) < 250)
    table["stars"] = np.where(table["in_map"], table["stars"].clip(upper=2), 5)
    (scores,), _ = assess(table)
    assert [scores[name] for name in ("all_reviews", "read_reviews", "reviews")] == [300, 250, 100]
    assert scores["all_mean_stars"] == pytest.approx(table["stars"].mean())
    assert scores["mean_stars"] <= 2


@pytest.mark.parametrize(
    ("is_sample", "baseline", "reviews"),
    [(False, "xgboost", 200), (True, "linear", 200), (True, "xgboost", 50)],
)
def test_only_a_slow_baseline_gets_less_of_a_sample(is_sample, baseline, reviews, tmp_path):
    table = as_table(*simulate(KNOWN, 200), draw=np.arange(200) / 200)
    pq.write_table(staged_table(table), tmp_path / "0.parquet")
    segment = Segment("all", UPath(tmp_path), 200, NO_COUNTS, is_sample)
    _, kfold = compare(segment, baseline)
    assert kfold.reviews == reviews
