import pandas as pd

from moodlake_lakehouse.markets.graphs import CO_MOVEMENT
from moodlake_lakehouse.storage.lake import Lake


def test_table_5_from_prices_alone(spark, moodlake, shared_data, tmp_path):
    table = pd.read_csv(shared_data / "published" / "co_movement_2019_08.csv", parse_dates=["date"])
    pairs = table[["ticker_1", "ticker_2"]].drop_duplicates().to_numpy().tolist()
    flags = ("--prices", shared_data / "prices" / "adjusted_2019")
    result = moodlake("run", "--lake", tmp_path, *flags, "--set", f"co_movement.pairs={pairs}")
    assert result.code == 0, result.err
    august = "SELECT * FROM t WHERE date BETWEEN '2019-08-02' AND '2019-08-31'"
    found = {tuple(row.values()) for row in Lake(str(tmp_path)).query(CO_MOVEMENT, august)}
    assert found == set(table.assign(date=table["date"].dt.date).itertuples(index=False))
    assert len(found) == 74
