import pyarrow as pa
import pytest
from deltalake import DeltaTable, write_deltalake

from moodlake_jobs.erasure.rebuild import dependent_stages, require_same_models
from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import FORMAT_PROPERTY, Lake


def test_only_what_follows_from_the_source_is_rebuilt():
    names = [stage.name for stage in dependent_stages(["reviews"])]
    assert names == [
        "bronze_reviews",
        "silver_reviews",
        "annotate_reviews",
        "trends",
        "themes",
        "fcm",
    ]


def test_a_lake_is_not_scored_afresh_by_a_model_that_it_never_used(tmp_path):
    lake, run = Lake(str(tmp_path)), {"stage": "annotate_reviews", "models": None}
    served = ["llm.url=http://127.0.0.1:9/v1"]
    used, other = (load_config(None, [*served, f"models.llm={name}"]) for name in ("mine", "other"))
    spec = extraction(used).first
    cached = pa.table({"task": [spec.task], "model": ["mine"], "fingerprint": [spec.fingerprint]})
    write_deltalake(lake.path(ops.ANNOTATIONS), cached)
    DeltaTable(lake.path(ops.ANNOTATIONS)).alter.set_table_properties(
        {FORMAT_PROPERTY: "1"}, raise_if_not_exists=False
    )
    require_same_models(lake, used, run)
    with pytest.raises(InputError, match=r"last ran with other models or concepts \(mine\)"):
        require_same_models(lake, other, run)
