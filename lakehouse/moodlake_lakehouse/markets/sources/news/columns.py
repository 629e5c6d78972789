"""Which column of a file of news holds which field."""

import re

from moodlake_lakehouse.formats.names import is_prose
from moodlake_lakehouse.ingest.reading.fields import (
    OTHER_TIMES,
    Choice,
    Field,
    Schema,
    ValueType,
    has_word,
    plain_dates,
    utc_twin,
    words_in,
)
from moodlake_lakehouse.ingest.reading.sample import repeats, share_of_names
from moodlake_lakehouse.ingest.values.dates import ZONES, join_clock, parse_timestamp, states_zone
from moodlake_lakehouse.ingest.values.tickers import parse_tickers
from moodlake_lakehouse.markets.sources.prices.names import known_names


def _headlines(choice: Choice, columns: list[str]) -> list[str]:
    """Returns the shortest column of prose that is no list of authors, outlets or dates."""
    sample = choice.sample
    prose = [c for c in columns if is_prose(sample[c]) and not repeats(sample[c])]
    prose = [c for c in prose if share_of_names(sample[c]) < 0.9 or _mean_length(sample[c]) > 30]
    prose = [c for c in prose if not SCHEMA.fields["published_at"].share_that_fits(sample[c])]
    return sorted(prose, key=lambda c: (-len(sample[c]), _mean_length(sample[c])))[:1]


def _bodies(choice: Choice, columns: list[str]) -> list[str]:
    """Returns the longest column, if it is prose and much longer than the title."""
    longest = max(columns, key=lambda column: _mean_length(choice.sample[column]))
    title_length = max(_mean_length(choice.sample[choice.columns.get("title")]), 40)
    is_long = _mean_length(choice.sample[longest]) > 1.5 * title_length
    return _headlines(choice, [longest]) if is_long else []


def _mean_length(cells: list[str]) -> float:
    return sum(map(len, cells)) / max(len(cells), 1)


def _known_tickers(choice: Choice, columns: list[str]) -> list[str]:
    """Colours, countries and languages are written like tickers, so some must be real ones."""
    known = {ticker for ticker in known_names().values() if len(ticker) > 2}
    found = {c: set(parse_tickers(" ".join(choice.sample[c]))) for c in columns}
    return [c for c in columns if len(found[c] & known) > len(found[c]) / 10][:1]


def _clocks(choice: Choice, columns: list[str]) -> list[str]:
    """A video's length may look like a time too, so it must stand beside the date."""
    header, day = list(choice.sample.header), choice.columns.get("published_at")
    beside = [c for c in columns if day and abs(header.index(c) - header.index(day)) == 1]
    return [column for column in beside if ":" in choice.sample[column][0]][:1]


def _revise(choice: Choice) -> None:
    columns = choice.columns
    if choice.is_open("title") and choice.is_guessed("body"):
        columns["title"] = columns.pop("body")  # a post has only its text
    if choice.is_guessed("published_at"):
        exact = utc_twin(choice, "published_at") or _same_times_with_a_zone(choice)
        columns["published_at"] = exact or columns["published_at"]


def _same_times_with_a_zone(choice: Choice) -> str | None:
    """Returns the column, such as an epoch, that has the date's local times as instants."""
    own, clock = choice.columns["published_at"], choice.columns.get("time", "no clock")
    rows = [row for row in choice.sample.rows[:20] if own in row]
    if not rows or states_zone(rows[0][own]) or zone_in_names(own):
        return None
    local_times = [join_clock(row[own], row.get(clock, "")) for row in rows]
    for column in choice.free():
        cells = [row.get(column, "") for row in rows]
        if states_zone(cells[0]) and not has_word(column, f"{OTHER_TIMES} updat* modifi* edited"):
            offsets = [each for each in map(_offset, local_times, cells) if each is not None]
            # Summer time may add an hour.
            if len(offsets) > len(rows) / 2 and max(offsets) - min(offsets) <= 60:
                return column
    return None


def _offset(local_time: str, instant: str) -> int | None:
    """Returns the minutes between them, if that is a zone's offset. One may lack its seconds."""
    first, second = parse_timestamp(local_time), parse_timestamp(instant)
    if not (first and second and first.epoch_us and second.epoch_us):
        return None
    minutes = (first.epoch_us - second.epoch_us) / 60e6
    offset = 15 * round(minutes / 15)
    return offset if abs(offset) <= 14 * 60 and abs(minutes - offset) < 1 else None


def zone_in_names(*columns: str) -> str | None:
    """Returns the zone of a column such as `published_utc` or `Time (CET)`."""
    names = " ".join(columns)
    if {"utc", "gmt"} & set(words_in(names)):
        return "UTC"
    return next((ZONES[word] for word in re.findall(r"[A-Z]+", names) if word in ZONES), None)


SCHEMA = Schema(
    {
        "title": Field(
            ValueType.TEXT,
            """title_rendered headline_main title headline headlines heading article_title
            news_title web_title text""",
            hints="""headline title titel titre titulo titolo τιτλ* заголов* *标题* news subject
            tweet""",
            avoid="url link user* author* source",
            by_values=_headlines,
        ),
        "body": Field(
            ValueType.TEXT,
            "body maintext content full_text article text story description summary",
            hints="""body content text article story paragraph abstract description summary
            teaser snippet""",
            avoid="url link image* author* user* byline source keywords tags section category",
            by_values=_bodies,
        ),
        "published_at": Field(
            ValueType.DATE,
            """published_at date_publish published publish_date published_date date_published
            publication_date pub_date datetime timestamp date time created_at published_utc
            time_published web_publication_date""",
            hints="published publish pub posted created date datum fecha datetime time updated",
            avoid=OTHER_TIMES,
            by_values=plain_dates,
        ),
        "time": Field(ValueType.CLOCK, "time", hints="time", by_values=_clocks),
        "tickers": Field(
            ValueType.TICKER,
            "tickers ticker symbols symbol stock_symbol related_tickers stock stocks",
            hints="""tickers ticker symbols symbol stocks stock ric cashtags related entities
            instruments""",
            avoid="""source publisher site author language lang country currency category
            section type""",
            by_values=_known_tickers,
        ),
        "summary": Field(
            ValueType.TEXT,
            hints="description summary abstract excerpt snippet",
            avoid="user* author*",
        ),
        "url": Field(ValueType.LABEL, "url article_url web_url link permalink", minor=True),
        "outlet": Field(
            ValueType.LABEL,
            "outlet publisher_name source_name publisher publication source source_domain",
            minor=True,
        ),
    },
    required=(("title",), ("published_at",)),
    typical_words="headline headlines published pub article guid excerpt",
    revise=_revise,
)
