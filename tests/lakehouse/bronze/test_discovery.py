import pytest

from moodlake_lakehouse.bronze.discovery import find_files
from moodlake_lakehouse.errors import InputError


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
