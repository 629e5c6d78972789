from datetime import date

import pyarrow as pa
from deltalake import DeltaTable, write_deltalake

from moodlake_jobs.summaries.news import wait_verdict
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS
from moodlake_lakehouse.storage.lake import FORMAT, FORMAT_PROPERTY, Lake


def test_waits_that_the_end_of_the_prices_cut_short_do_not_count(tmp_path):
    waits = [("A", 1, 4, False), ("A", 2, 20, True), ("A", 8, 3, True), ("A", 9, 1, False)]
    waits.append(("B", 9, 6, False))
    names = ("ticker", "session_date", "horizon", "censored", "base_horizon")
    rows = [(ticker, date(2020, 3, day), *wait, 9.0) for ticker, day, *wait in waits]
    lake = Lake(str(tmp_path))
    path = lake.path(EVENT_IMPACTS)
    write_deltalake(path, pa.Table.from_pylist([dict(zip(names, r, strict=True)) for r in rows]))
    DeltaTable(path).alter.set_table_properties({FORMAT_PROPERTY: str(FORMAT)}, False)
    assert "waits 10.0 sessions" in wait_verdict(lake)
