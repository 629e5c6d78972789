from datetime import date

from moodlake_lakehouse.markets.calendar import exchange, session_dates
from moodlake_lakehouse.markets.supply_chain.macro import as_known

CALENDAR = exchange("XNYS", date(1980, 1, 1))


def day(number, month=3):
    return date(2021, month, number)


def test_a_macro_value_counts_from_its_release(spark, frame):
    monthly = [(name, day(1, n), float(n)) for name in ("UNRATE", "NEW", "SET") for n in (1, 2)]
    daily = [("DAILY", day(n), float(n)) for n in (4, 5, 8)]
    macro = frame("series string, date date, value double", *monthly, *daily)
    rows = as_known(macro, session_dates(spark, CALENDAR), {"SET": 1}).collect()

    def known_on(session):
        return {row.series: row.value for row in rows if row.session_date == session}

    assert known_on(day(29, 1)) == {}
    assert known_on(day(8)) == {"UNRATE": 1, "SET": 2, "DAILY": 5}
    assert known_on(day(17)) == {"UNRATE": 2, "SET": 2, "NEW": 1, "DAILY": 8}
    assert known_on(day(1, 9)) == {}
