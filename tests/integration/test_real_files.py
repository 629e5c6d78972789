from moodlake_lakehouse.ingest.tables import QUARANTINE, SOURCE_FILES, bronze_table
from moodlake_lakehouse.markets.sources.trade import TRADE
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.ops import RUNS

SOURCES = ("news", "prices", "macro", "trade", "reviews")


def test_every_real_file_loads_with_no_setting(spark, moodlake, shared_data, tmp_path):
    flags = [part for source in SOURCES for part in (f"--{source}", shared_data / source)]
    result = moodlake("run", "--lake", tmp_path, *flags, "--until", "silver")
    assert result.code == 0, result.err
    assert "sources.reviews.columns.stars=" in result.err

    lake = Lake(str(tmp_path))
    files = [path for s in SOURCES for path in (shared_data / s).rglob("*") if path.is_file()]
    records = {
        row["source_file"].rsplit("/")[-1]: row["records"] for row in lake.query(SOURCE_FILES)
    }
    assert lake.rows(SOURCE_FILES) == len(files)
    published = {
        "reuters.csv": 32_770,
        "cnbc.csv": 3_080,
        "yahoo_2019_2020.jsonl.gz": 3_443,
        "booking_boston.csv": 4_993,
        "tripadvisor.csv.gz": 17_566,
    }
    assert {name: records[name] for name in published} == published

    crude = "SELECT * FROM t WHERE code = 'SAU'"
    assert [(r["commodities"], r["year"]) for r in lake.query(TRADE, crude)] == [
        (["crude petroleum"], 2020)
    ]

    reasons = lake.query(QUARANTINE, "SELECT reason, count(*) AS n FROM t GROUP BY 1")
    quarantined = {row["reason"]: row["n"] for row in reasons}
    assert (quarantined["scraper_stub"], quarantined["incomplete_date"]) == (3_539, 40)
    assert not [reason for reason in quarantined if reason.startswith(("unreadable", "malformed"))]
    for run in lake.query(RUNS, "SELECT * FROM t WHERE stage LIKE 'silver%'"):
        held = lake.rows(bronze_table(run["stage"].removeprefix("silver_")))
        assert held == run["rows_out"] + run["duplicates"] + run["quarantined"]
