import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from staged_reviews import staged_table

from moodlake_ml.impacts.fitting import Counts, fit, impact_table, opinions_of
from moodlake_ml.impacts.gains import priorities, split_half_agreement
from moodlake_ml.impacts.opinions import Opinions, terms_of
from moodlake_ml.impacts.regression import fit_impacts

# A must-have, a delighter, and a driver that does not matter: complaints, then praise.
TRUE = np.array([-1.0, -0.2, 0, 0, 0.6, 0])


def draw(count=3000, subjects=30, seed=0, rates=(0.15, 0.15, 0.15), effects=TRUE):
    """Returns scores, stars and subjects. `rates` and `effects` may differ by subject."""
    rng = np.random.default_rng(seed)
    subject, chance = np.arange(count) % subjects, rng.random((count, 3))
    rates = np.broadcast_to(rates, (subjects, 3))[subject]
    scores = np.where(chance < rates, -1.0, np.where(chance > 0.7, 1.0, np.nan))
    effects = np.broadcast_to(effects, (subjects, 6))[subject]
    return scores, 4 + (terms_of(scores) * effects).sum(1) + rng.normal(0, 0.6, count), subject


def opinions(*arguments, **options):
    scores, stars, subjects = draw(*arguments, **options)
    return Opinions(terms_of(scores), stars, subjects)


def ranked(all_opinions, subject):
    own = all_opinions.where(all_opinions.subjects == subject)
    return list(priorities(own, fit_impacts(all_opinions), np.random.default_rng(0)))


def table(scores, stars, **columns):
    scores = list(np.column_stack([scores, np.nansum(scores * [0.4, 0.1, 0.1], axis=1)]))
    return staged_table(pd.DataFrame({"scores": scores, "stars": stars, **columns}))


def test_a_must_have_differs_from_a_delighter():
    impacts = fit_impacts(opinions())
    assert impacts.effects.value == pytest.approx(TRUE, abs=0.08)
    assert impacts.is_loss.tolist() == [True, True, False]


def test_the_fit_is_that_of_statsmodels_with_a_dummy_for_each_subject():
    given = opinions()
    design = np.hstack([given.terms, np.eye(30)[given.subjects]])
    expected, found = sm.OLS(given.outcome, design).fit(cov_type="HC3"), fit_impacts(given).effects
    assert found.value == pytest.approx(expected.params[:6], abs=0.002)
    assert np.sqrt(found.variance) == pytest.approx(expected.bse[:6], rel=0.01)


def test_a_badly_rated_subjects_complaints_are_not_blamed_for_its_rating():
    given = opinions(subjects=2, rates=[[0.15, 0.15, 0.6], [0.15, 0.15, 0.05]])
    given.outcome[given.subjects == 0] -= 1.5
    assert fit_impacts(given).effects.value[2] == pytest.approx(0, abs=0.08)


def test_subjects_of_one_review_each_still_give_the_effects():
    assert fit_impacts(opinions(subjects=3000)).effects.value == pytest.approx(TRUE, abs=0.08)


def test_intervals_cover_the_truth_for_all_and_for_each_subject():
    of_all, of_subjects = [], []
    for seed in range(20):
        rng = np.random.default_rng(seed)
        effects, rates = TRUE + rng.normal(0, 0.15, (20, 6)), rng.beta(4, 20, (20, 3))
        found = fit_impacts(opinions(400, 4, seed)).effects
        of_all += list((found.low < TRUE) & (found.high > TRUE))
        varied = opinions(2000, 20, seed, rates, effects)
        for subject in range(5):
            first, *_ = (fix for fix in ranked(varied, subject) if fix.driver == 0)
            gain = -rates[subject, 0] * effects[subject, 0]
            of_subjects.append(first.stars_to_gain_low < gain < first.stars_to_gain_high)
    assert min(np.mean(of_all), np.mean(of_subjects)) >= 0.88


def test_a_small_subject_leans_on_the_others_and_a_large_one_does_not():
    effects = np.tile(TRUE, (30, 1)) + np.random.default_rng(0).normal(0, 0.2, (30, 6))
    effects[0, 0] = -1.8
    given = opinions(30_000, effects=effects)
    few = given.where((given.subjects > 0) | (np.arange(30_000) < 300))
    assert ranked(given, 0)[0].stars_per_complaint == pytest.approx(-1.8, abs=0.15)
    assert -1.45 < ranked(few, 0)[0].stars_per_complaint < -0.9


def test_a_complaint_that_has_ended_is_not_advice():
    def first(given):
        return ranked(given, 0)[0].driver

    rates = np.tile([0.1, 0.1, 0.1], (10, 1))
    rates[0] = [0.7, 0.1, 0.1]
    parts = zip(draw(4000, 10, rates=rates), draw(2000, 10, rates=(0.01, 0.4, 0.1)), strict=True)
    scores, stars, subjects = map(np.concatenate, parts)
    assert first(Opinions(terms_of(scores), stars, subjects)) == 0
    assert first(Opinions(terms_of(scores), stars, subjects, np.arange(6000) >= 4000)) == 1


def test_a_lead_is_clear_only_where_the_gains_differ():
    rates = np.tile([0.15, 0.15, 0.15], (10, 1))
    rates[0] = [0.06, 0.3, 0.1]  # both gains are 0.06
    given = opinions(4000, 10, rates=rates)
    assert [fix.clear_lead for fix in ranked(given, 0)] == [False, None]
    first, second = ranked(given, 1)
    assert (first.driver, first.clear_lead) == (0, True)
    assert first.chance_first + second.chance_first == pytest.approx(1)


def test_a_subject_with_only_top_ratings_has_nothing_to_gain():
    given = opinions()
    given.outcome[given.subjects == 0] = given.outcome.max()
    assert [fix for fix in ranked(given, 0) if fix.stars_to_gain > 1e-9] == []


def test_a_score_near_zero_is_neither_a_complaint_nor_praise():
    assert terms_of(np.array([[-0.03, 0.03, -0.5]])).tolist() == [[0, 0, 1, 0, 0, 0]]


def test_agreement_is_above_its_baseline_only_if_subjects_differ():
    effects = [-0.8, -0.8, 0, 0, 0, 0]
    apart = split_half_agreement(
        opinions(rates=[[0.3, 0.03, 0], [0.03, 0.3, 0]] * 15, effects=effects)
    )
    assert (apart.same_subject > 0.9, round(apart.other_subject, 1)) == (True, 0.5)
    alike = split_half_agreement(opinions())
    assert (alike.same_subject, alike.other_subject) == pytest.approx((1, 1), abs=0.02)
    assert split_half_agreement(opinions(subjects=1000)) is None


@pytest.mark.parametrize("stars", [np.nan, 4.0])
def test_without_stars_that_differ_the_outcome_is_the_targets_score(stars):
    fitted = fit(table(draw()[0], stars), "satisfaction")
    assert fitted.outcome == "satisfaction"
    assert fitted.impacts.effects.value[[0, 3]] == pytest.approx([-0.4, 0.4], abs=0.01)


def test_a_segment_keeps_its_own_effect_and_all_gains_follow_from_the_counts():
    scores, stars, kind = draw(4000, 2, effects=[TRUE, TRUE * [0.2, 1, 1, 1, 1, 1]])
    rows = table(np.c_[scores, np.full(4000, np.nan)][:, [0, 1, 3]], stars)
    parts = {f"kind={n}": opinions_of(rows.filter(kind == n), "stars").moments() for n in (0, 1)}
    counts = dict.fromkeys(["all", *parts], Counts(1000, [100, 50, 0], [5, 5, 0]))
    found = impact_table(fit(rows, "t"), ["a", "b", "unmentioned"], counts, parts)
    of_a = found[found["driver"] == "a"]
    assert of_a["stars_per_complaint"].tolist() == pytest.approx([-0.6, -1, -0.2], abs=0.1)
    assert of_a["stars_to_gain"].tolist() == pytest.approx(-0.1 * of_a["stars_per_complaint"])
    unmentioned = found[found["driver"] == "unmentioned"]
    assert unmentioned.filter(like="stars").isna().all(axis=None)
    assert not unmentioned["finding"].any()


def misread(labelled, seed=0):
    """Fits on a reader that errs on a third of the reviews of which it is less sure."""
    true, stars, _ = draw(6000, 1, seed)
    rng = np.random.default_rng([seed, 1])
    confidence = rng.random(6000)
    read = np.where(
        (rng.random(6000) < 0.7 * (1 - confidence))[:, None], rng.permutation(true), true
    )
    is_labelled = labelled(confidence)
    own = [np.r_[row, 0] if known else None for row, known in zip(read, is_labelled, strict=True)]
    scores = np.where(is_labelled[:, None], true, read)
    return fit(table(scores, stars, model_scores=own, confidence=confidence), "t").impacts


def test_labels_correct_what_a_wrong_reader_shrinks():
    plain = [misread(lambda c: c < 0, seed).effects for seed in range(8)]
    mended = [misread(lambda c: np.arange(6000) < 600, seed).effects for seed in range(8)]
    assert all(each.low[0] > -0.8 for each in plain)
    assert np.mean([each.value[0] for each in mended]) == pytest.approx(-1, abs=0.12)
    assert sum(each.low[0] < -1 < each.high[0] for each in mended) >= 6


def test_labels_of_the_least_sure_reviews_do_not_speak_for_the_rest():
    plain, least_sure = (misread(lambda c, x=x: c < x).effects.value[0] for x in (0, 0.05))
    assert -0.85 < least_sure < plain


def test_with_every_review_labelled_there_is_nothing_to_correct():
    impacts = misread(lambda confidence: confidence >= 0)
    assert (impacts.correction.labels, round(impacts.effects.value[0], 1)) == (0, -1)


@given(
    st.lists(
        st.tuples(
            st.sampled_from([-1, np.nan, 1]),
            st.sampled_from([-1, np.nan, 1]),
            st.sampled_from([1, 5, np.nan]),
            st.integers(0, 3),
        ),
        min_size=1,
        max_size=60,
    )
)
def test_any_reviews_give_finite_effects_and_ordered_gains(rows):
    columns = np.array(rows, float)
    given = Opinions(terms_of(columns[:, :2]), columns[:, 2], columns[:, 3].astype(int))
    assert np.isfinite(fit_impacts(given).effects).all()
    gains = [fix.stars_to_gain for fix in ranked(given, given.subjects[0])]
    assert gains == sorted(gains, reverse=True)
