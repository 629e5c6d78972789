from datetime import UTC, date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_lakehouse.ingest.values.dates import Timestamp, parse_timestamp


@pytest.mark.parametrize(
    "text",
    [
        " 3:30  PM ET Tue, 8 June 2021",
        "2021-06-08T19:30:00Z",
        "2021-06-08 21:30:00+02:00",
        "Tue, 08 Jun 2021 19:30:00 GMT",
        "June 8, 2021 22:30 GMT+3",
        "06/08/2021 15:30",
        "202106081530",
        "1623180600",
        "2021-06-08 21:30 Europe/Paris",
        "2021-06-09T04:30:00+09:00[Asia/Tokyo]",
        "9 June 2021 05:30 AEST",
        "Tue, 08 Jun 2021 19:30:00 UT",
        "June 8, 2021 12:30 PM Pacific Time",
        "Tue Jun 08 2021 15:30:00 GMT-0400 (Eastern Daylight Time)",
        "1623180600000",
        "1.6231806E9",
        "mar. 8 juin 2021 à 15h30",
        "Dienstag, 8. Juni 2021, 21:30 MESZ",
        "8 Ιουνίου 2021, 3:30 μ.μ.",
        "Отзыв от 8 июня 2021 г., 15:30",
        "8. 6. 2021 15:30",
        "2021年6月8日 下午3:30",
        "2021. 6. 8. 오후 3:30",
    ],
)
def test_spellings_of_one_instant(text):
    instant = datetime(2021, 6, 8, 19, 30, tzinfo=UTC).timestamp() * 1e6
    assert parse_timestamp(text, zone="America/New_York").epoch_us == instant


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("August 2022", Timestamp("month", date(2022, 8, 1))),
        ("marzo de 2012", Timestamp("month", date(2012, 3, 1))),
        ("hace 3 días", None),
        ("201203", Timestamp("month", date(2012, 3, 1))),
        ("2021-06-08-05:00", Timestamp("day", date(2021, 6, 8))),
        ("18-Jul", Timestamp("incomplete")),
        ("2021", Timestamp("period", date(2021, 1, 1))),
        ("2021-Q3", Timestamp("period", date(2021, 7, 1))),
        ("2021M03", Timestamp("month", date(2021, 3, 1))),
        ("2021-06-08 10:00 Moon/Base", None),
        ("2021-06-08 00:00:00", Timestamp("day", date(2021, 6, 8))),
        ("44355", Timestamp("day", date(2021, 6, 8))),
        ("2021-02-30", None),
        ("8 June 2021 10:00 XYZ", None),
        ("soon", None),
    ],
)
def test_nothing_missing_is_invented(text, expected):
    assert parse_timestamp(text) == expected


@given(st.dates(date(1990, 1, 1), date(2035, 1, 1)), st.booleans())
def test_dates_round_trip(day, day_first):
    numeric = ("%d/%m/%Y", "%d.%m.%y") if day_first else ("%m/%d/%Y", "%m-%d-%y")
    for pattern in ("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%b %d %Y", "%d-%b-%y", *numeric):
        assert parse_timestamp(day.strftime(pattern), day_first) == Timestamp("day", day)


@given(st.text("0123456789-/:. TZ+JulPM", max_size=30))
def test_any_text_is_a_moment_or_none(text):
    parsed = parse_timestamp(text)
    assert parsed is None or (parsed.epoch_us is not None) == (parsed.precision == "time")
