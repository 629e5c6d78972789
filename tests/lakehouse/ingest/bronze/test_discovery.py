import pandas as pd
import pytest
from deltalake import write_deltalake

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.registry import find_files
from moodlake_lakehouse.storage.lake import Lake


def test_files_folders_and_globs(tmp_path):
    for name in ("a[1].csv", "deep/b.JSONL.gz", "notes.pdf", ".hidden.csv", "~$open.xlsx"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()

    def names(*patterns):
        return [file.path.name for file in find_files(map(str, patterns))[0]]

    assert names(tmp_path) == ["a[1].csv", "b.JSONL.gz"]
    assert names(tmp_path / "a[1].csv", tmp_path / "a*.csv") == ["a[1].csv"]
    assert names(tmp_path / "**" / "*.gz") == ["b.JSONL.gz"]
    assert [path.name for path in find_files([str(tmp_path)])[1]] == ["notes.pdf"]
    with pytest.raises(InputError, match="no such file"):
        names(tmp_path / "absent.csv")
    with pytest.raises(InputError, match="nothing to read"):
        names(tmp_path / "notes.pdf")


@pytest.mark.parametrize("place", ["lake", "."])
@pytest.mark.parametrize("pattern", ["", "*", "**/*", "**/*.*"])
def test_a_lake_in_an_input_folder_is_no_input(tmp_path, place, pattern):
    lake = tmp_path / place
    with Lake(str(lake)).lock():
        write_deltalake(lake / "bronze" / "reviews", pd.DataFrame({"text": ["Good"]}))
    own = ("_staging/1/a.csv", "pulled/prices/XLE.parquet", "report.html")
    users = [tmp_path / "a.csv", lake / "bronze" / "raw" / "b.csv"]
    for file in (*(lake / name for name in own), *users):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
    found, others = find_files([str(tmp_path / pattern)])
    assert ([file.uri for file in found], others) == (list(map(str, users)), [])
    for named in (lake / "bronze" / "reviews", lake / own[1]):
        assert [file.uri for file in find_files([str(named)])[0]] == [str(named)]


def test_a_glob_into_a_delta_table_finds_no_deleted_row(tmp_path):
    for texts in (["Old", "Old"], ["New", "New"]):
        rows = pd.DataFrame({"text": texts, "day": [1, 2]})
        write_deltalake(tmp_path, rows, mode="overwrite", partition_by="day")
    (table,), _ = find_files([str(tmp_path / "*" / "*.parquet")])
    assert (table.uri, table.version) == (str(tmp_path), 1)
    (part,), _ = find_files([str(tmp_path / "day=1")])
    assert list(pd.read_parquet(part.uri).text) == ["New"]
