from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from forecast_fixtures import in_process, plan, simulate
from safetensors.numpy import save_file
from upath import UPath

from moodlake_lakehouse.markets.forecast import FORECASTS
from moodlake_ml.forecast.fitted import fit, forecast, load_model
from moodlake_ml.forecast.live import ModelStore, new_forecasts, with_actuals, with_new
from moodlake_ml.models.checkpoints import ModelError

HISTORY = simulate(effect=0.01)
DAYS = HISTORY.session_date.tolist()
NO_RECORD = pd.DataFrame([], columns=list(FORECASTS.column_names))


def live(folder, history, record=NO_RECORD, splits=(), **settings):
    """Returns the record after a run on `history`."""
    models = ModelStore(UPath(folder), plan(horizons=[1], **settings), 5, 0)
    made = new_forecasts(record, {"Sector 0": history}, ["last_value", "ridge"], models, in_process)
    new = [rows.assign(target_date=DAYS[len(history)]) for rows in made.values()]
    closes = {("Sector 0", row.session_date): row.close for row in history.itertuples()}
    return with_actuals(with_new(record, new), closes, splits, models.trained_closes)


def scaled(history, sessions, factor, column="close"):
    changed = history.copy()
    changed.loc[sessions, column] *= factor
    return changed


@pytest.mark.parametrize("name", ["last_value", "ridge", "tcn_kbest", "finbert_lstm"])
def test_a_saved_model_forecasts_as_it_did_in_memory(name, tmp_path):
    (made,) = in_process([ModelStore(UPath(tmp_path), plan(), 5, 3).task(name, HISTORY)])
    direct = forecast(fit(plan().recipes(name)[0], HISTORY), HISTORY, np.array([199]))
    assert made.predicted_high.tolist() == pytest.approx(direct.predicted_high.tolist(), rel=1e-6)
    card, _ = load_model(tmp_path / made.model_file[0])
    assert (card.data_version, card.trained_through) == (3, DAYS[199])
    if name == "tcn_kbest":
        assert card.recipes[0].features == ("signal",)


def test_it_is_trained_again_on_its_cadence_or_for_new_settings(tmp_path):
    def learned(sessions, **settings):
        task = ModelStore(UPath(tmp_path), plan(**settings), 3, 0).task("ridge", HISTORY[:sessions])
        in_process([task])
        return task.sessions_to_learn

    assert list(map(learned, range(181, 188))) == [180, 0, 183, 0, 0, 186, 0]
    assert learned(187, horizons=[2]) == 186


def test_day_by_day_ends_with_the_forecasts_of_a_first_load(tmp_path):
    record = NO_RECORD
    for sessions in range(178, 183):
        record = live(tmp_path / "daily", HISTORY[:sessions], record)
    at_once = live(tmp_path / "at_once", HISTORY[:182]).drop(columns="made_at")
    pd.testing.assert_frame_equal(record[8:].reset_index()[at_once.columns], at_once)
    assert record.actual[:8].tolist() == HISTORY.close[178:182].repeat(2).tolist()


@pytest.mark.parametrize(
    ("session", "column"), [(181, "close"), (180, "close"), (50, "close"), (181, "signal")]
)
def test_a_correction_replaces_the_latest_forecasts_alone(session, column, tmp_path):
    wrong = scaled(HISTORY, session, 1.5, column)
    before = live(tmp_path, wrong[:182], live(tmp_path, wrong[:181]))
    after, right = live(tmp_path, HISTORY[:182], before), live(tmp_path / "right", HISTORY[:182])
    assert after.predicted[:2].tolist() == before.predicted[:2].tolist()
    assert after.predicted[2:].tolist() == right.predicted.tolist() != before.predicted[2:].tolist()
    assert after.model_file[2:].tolist() == right.model_file.tolist()


def test_a_rerun_new_settings_and_a_shorter_history_replace_nothing(tmp_path):
    record = live(tmp_path, HISTORY[:182], live(tmp_path, HISTORY[:181]))
    pd.testing.assert_frame_equal(live(tmp_path, HISTORY[:182], record), record)
    pd.testing.assert_frame_equal(live(tmp_path, HISTORY[:182], record, seed=1), record)
    pd.testing.assert_frame_equal(live(tmp_path, scaled(HISTORY, 50, 2)[:181], record), record)


@pytest.mark.parametrize("error", [1, 10])
@pytest.mark.parametrize("split", [1, 0.5])
def test_an_actual_is_in_the_forecasts_units_after_a_split_or_a_correction(error, split, tmp_path):
    record = live(tmp_path, scaled(HISTORY, 179, error)[:180])
    first = live(tmp_path, scaled(HISTORY, slice(None), split)[:181], record)[:2]
    assert first.actual.tolist() == pytest.approx([HISTORY.close[180]] * 2)
    assert first.corrected.tolist() == [error != 1] * 2
    assert first.predicted.tolist() == record.predicted.tolist()


def test_a_close_beyond_an_unadjusted_split_is_no_outcome(tmp_path):
    record = live(tmp_path, HISTORY[:180], live(tmp_path, HISTORY[:179]))
    record = live(
        tmp_path, scaled(HISTORY, 180, 0.5)[:181], record, splits=[("Sector 0", DAYS[180])]
    )
    assert record.actual.notna().tolist() == [True, True, False, False, False, False]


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
