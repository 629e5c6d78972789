from pathlib import Path

import numpy as np
import pytest
from forecast_fixtures import plan, simulate
from safetensors.numpy import save_file
from upath import UPath

from moodlake_ml.forecast.fitted import fit, forecast
from moodlake_ml.forecast.live import ModelStore, live_forecast
from moodlake_ml.forecast.saved import load_model
from moodlake_ml.models.checkpoints import ModelError

HISTORY = simulate(effect=0.01)


@pytest.mark.parametrize("name", ["last_value", "ridge", "tcn_kbest", "finbert_lstm"])
def test_a_saved_model_forecasts_as_it_did_in_memory(name, tmp_path):
    made = live_forecast(
        name, HISTORY, plan(), ModelStore(UPath(tmp_path) / "_models", 5, data_version=3)
    )
    direct = forecast(fit(plan().recipes(name)[0], HISTORY), HISTORY, np.array([199]))
    assert made.predicted_high.tolist() == direct.predicted_high.tolist()
    card, _ = load_model(tmp_path / made.model_file[0])
    assert (card.data_version, card.trained_through) == (3, HISTORY.session_date[199])
    if name == "tcn_kbest":
        assert card.recipes[0].features == ("signal",)


def test_it_is_trained_again_on_its_cadence_or_for_new_settings(tmp_path):
    model_store = ModelStore(UPath(tmp_path), 3, 0)

    def trained_through(sessions, **settings):
        made = live_forecast("ridge", HISTORY[:sessions], plan(**settings), model_store)
        return HISTORY.session_date.tolist().index(made.trained_through[0]) + 1

    assert list(map(trained_through, range(180, 187))) == [180, 180, 180, 183, 183, 183, 186]
    assert trained_through(185) == 183
    assert trained_through(187, horizons=[2]) == 187


def test_a_model_of_format_1_still_forecasts():
    _, (member,) = load_model(Path(__file__).with_name("tcn_format_1.safetensors"))
    made = forecast(member, HISTORY, np.array([199]))
    assert made.predicted.tolist() == pytest.approx([75.0811, 74.2612], rel=1e-5)


def test_a_newer_or_damaged_file_is_explained(tmp_path):
    save_file({}, tmp_path / "newer", {"moodlake.format": "2"})
    (tmp_path / "damaged").write_text("?")
    for name, message in {"newer": "Upgrade moodlake", "damaged": "Delete it"}.items():
        with pytest.raises(ModelError, match=message):
            load_model(tmp_path / name)
