from datetime import date

import pytest
from upath import UPath

from moodlake_lakehouse.ingest.preview import Limits, preview_file
from moodlake_lakehouse.registry import KINDS, get_source


@pytest.fixture
def preview(tmp_path):
    """Writes a file, and returns how a run would read it. With no kind, any will do."""

    def read(kind, text, name="data/file.csv", **settings):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        sources = map(get_source, [kind] if kind else KINDS)
        candidates = [(source, source.settings(**settings)) for source in sources]
        return preview_file(UPath(tmp_path / name), candidates, Limits(0.25, 0.9, date(1980, 1, 1)))

    return read
