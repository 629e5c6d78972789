"""Every file in these tests is model-written, in the shape of the export that it is named for."""

import json

import pytest
from upath import UPath

from moodlake_lakehouse.formats.options import ReadOptions, Wide
from moodlake_lakehouse.formats.reader import read_head

ALIASES = {
    "reviews": {
        "liked": "liked positive",
        "disliked": "disliked negative",
        "text": "text review content comments",
        "title": "title",
        "subject": "subject hotel hotel_name place_id",
        "stars": "stars rating",
        "reviewed_on": "reviewed_on date",
    },
    "news": {"title": "title", "body": "description", "published_at": "published_at date"},
    "prices": {
        "ticker": "ticker symbol",
        "date": "date datetime timestamp",
        "close": "adj_close close last price",
    },
    "macro": {
        "series": "series series_id indicator",
        "date": "observation_date date period month",
        "value": "value obs_value",
        "country": "",
    },
    "trade": {
        "country": "exporter country country_name",
        "code": "country_code",
        "commodity": "commodity product",
        "value": "value",
        "year": "year",
    },
}
WIDE = {
    "prices": Wide("ticker", "date", "close"),
    "macro": Wide("series", "date", "value"),
    "trade": Wide("country", "year", "value"),
}


@pytest.fixture
def read(tmp_path):
    """Saves bytes, text or a JSON value under a name, and returns what `read_head` makes of it."""

    def save_and_read(name, content, source="reviews", limit=10_000, encoding="utf-8", **columns):
        if not isinstance(content, bytes):
            content = (content if isinstance(content, str) else json.dumps(content)).encode()
        (tmp_path / name).write_bytes(content)
        aliases = {field: tuple(names.split()) for field, names in ALIASES[source].items()}
        options = ReadOptions(source, aliases, columns, encoding, WIDE.get(source))
        return read_head(UPath(tmp_path / name), options, limit)

    return save_and_read


@pytest.fixture
def cells(read):
    """Like `read`, but returns a tuple of the named columns' cells for each record."""

    def read_cells(names, *arguments, **settings):
        records = read(*arguments, **settings).records
        return [tuple(record.get(name) for name in names.split(",")) for record in records]

    return read_cells
