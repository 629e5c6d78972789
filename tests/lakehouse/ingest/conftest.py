import pytest
from upath import UPath

from moodlake_lakehouse.ingest.preview import preview_file
from moodlake_lakehouse.registry import KINDS, get_source


@pytest.fixture
def preview(tmp_path):
    """Writes a file, and returns how a run would read it. With no kind, any will do."""

    def read(kind, text, name="data/file.csv", **settings):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
        sources = map(get_source, [kind] if kind else KINDS)
        return preview_file(UPath(tmp_path / name), [(s, s.settings(**settings)) for s in sources])

    return read
