import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import fisher_exact

from moodlake_ml.topics.alerts import Complaint, Period, Tally, find_rises, fisher_p
from moodlake_ml.topics.words import as_written, phrases

USUAL = "login transfer balance screen network password branch statement".split()
INCIDENT = ["It wants the dark mode off", "Why no dark modes?", "Dark mode, again", "Too dark"]


def month(number, reviews=100, complaining=0.3, extra=(), seed=0):
    rng = random.Random(f"{seed} {number}")
    texts = [
        " and ".join(rng.sample(USUAL, 2)) for _ in range(reviews) if rng.random() < complaining
    ]
    complaints = [
        Complaint(f"{number}-{n}", {"design" if text in extra else "speed": text}, text)
        for n, text in enumerate([*texts, *extra])
    ]
    total = reviews + len(extra)
    return Period.of(number, total, total, complaints)


def alerts(months):
    return [
        (period.number, rise)
        for period, tests, rises in find_rises(months, 0.01)
        for rise in rises
        if rise.p_value * tests * 12 <= 0.01
    ]


def test_a_new_complaint_is_found_once_under_its_usual_words():
    found = alerts([*map(month, range(6)), month(6, extra=INCIDENT * 5), month(7)])
    assert [(n, r.kind, r.topic, r.reviews, r.expected) for n, r in found] == [
        (6, "aspect", "design", 20, 0),
        (6, "phrase", "dark mode", 20, 0),
    ]
    assert "dark mode" in found[1][1].evidence.lower()


@pytest.mark.parametrize("word", ["bedbugs", "लॉगिन", "de\u0301jeuner", "ΛΑΘΟΣ"])
def test_a_subject_that_had_no_complaints_is_told_the_word_in_any_script(word):
    quiet = [month(n, complaining=0) for n in range(6)]
    *_, (_, rise) = alerts([*quiet, month(6, complaining=0, extra=[f"{word}.ok 😡"] * 25)])
    assert (rise.topic, rise.evidence) == (word.casefold(), word)


def test_a_surge_in_reviews_is_no_alert():
    assert alerts([*map(month, range(6)), month(6, reviews=3000)]) == []


def test_a_bad_month_raises_its_aspect_and_not_every_word():
    ((_, rise),) = alerts([*map(month, range(6)), month(6, complaining=0.9)])
    assert (rise.topic, rise.expected) == ("speed", pytest.approx(30, abs=5))


def test_an_alert_depends_only_on_the_twelve_periods_before_it():
    months = [month(n, extra=INCIDENT * 5 if n in (1, 14, 15) else ()) for n in range(20)]
    found = [each for each in alerts(months) if each[0] == 14]
    assert len(found) == 2
    stored = [
        each._replace(complaints=None, phrases=Tally.from_bytes(each.phrases.to_bytes()))
        for each in months[2:14]
    ]
    assert alerts([*stored, months[14]]) == found
    assert alerts([months[1], months[14]]) == []  # nothing to compare with


def test_steady_complaints_seldom_raise_anything_in_five_years():
    assert sum(bool(alerts([month(n, seed=seed) for n in range(60)])) for seed in range(20)) <= 1


@pytest.mark.parametrize(("now", "before"), [(5, 0), (9, 30), (0, 4)])
def test_the_p_value_is_fishers(now, before):
    expected = fisher_exact([[now, 40 - now], [before, 300 - before]], "greater").pvalue
    assert fisher_p(now, 40, before, 300) == pytest.approx(expected)
    assert fisher_p(now, 40, before, 300, max_p=expected * 1.01) == pytest.approx(expected)


def test_a_pair_crosses_neither_a_stop_word_nor_a_sentence():
    assert as_written("Hot WATER taps. Noise of lifts") == {
        "hot": "hot",
        "water": "water",
        "tap": "taps",
        "noise": "noise",
        "lift": "lifts",
        "hot water": "hot water",
        "water tap": "water taps",
    }


@given(st.text("aAsS İ.\n'") | st.text())
def test_every_counted_phrase_can_be_named(text):
    assert phrases(text) == as_written(text).keys()
