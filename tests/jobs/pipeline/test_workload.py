import moodlake
from moodlake_jobs.pipeline import workload
from moodlake_jobs.pipeline.stage import select
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.ingest.bronze.discovery import given_frame
from moodlake_lakehouse.registry.inputs import find_files
from moodlake_lakehouse.storage.lake import Lake


def test_an_update_is_small_only_if_no_stage_has_much_to_do(spark, tmp_path, monkeypatch):
    monkeypatch.setattr(workload, "MAX_NEW_ROWS", 2)
    monkeypatch.setattr(workload, "SMALL_BYTES", 60)
    lake, first, short, long = Lake(str(tmp_path / "lake")), *(tmp_path / f"{n}.csv" for n in "abc")
    for file, rows in ((first, 3), (short, 1), (long, 3)):
        lines = (f"2020-01-0{2 + n},Boeing wins order {file.stem}{n}\n" for n in range(rows))
        file.write_text("date,title\n" + "".join(lines))

    def is_small(*files, until="silver", config=None, frames=()):
        given = {"news": [*find_files(list(map(str, files)))[0], *frames]}
        return workload.is_small_update(select(STAGES, until, ()), config or Config(), lake, given)

    moodlake.run(lake.root, news=first, until="silver")
    assert is_small(first, short)  # the file that is already loaded does not count
    assert not is_small(long)
    assert not is_small(frames=[given_frame(object())])
    assert not is_small(until="annotate")  # a stage that has never run
    assert not is_small(config=load_config(None, ["linking.repeat_days=9"]))
    with monkeypatch.context() as patch:
        patch.setattr(workload, "MAX_TABLE_ROWS", 2)
        assert not is_small(short)
    moodlake.run(lake.root, news=long, until="bronze")
    assert not is_small()
