import math
import re

from forecast_fixtures import simulate

from moodlake_ml.forecast.forecasters.fingpt_prompt import question


def test_a_week_with_a_missing_fear_count_is_unknown_and_not_zero():
    counts = [1.0] * 29 + [math.nan]
    history = simulate(sessions=30).assign(emotion_magnitude=counts, headlines=None, events=None)
    weeks = re.findall(r"Emotion magnitude.*: (.*)", question(history, 7, with_news=True))
    assert weeks == ["5"] * 5 + ["unknown"]
