from moodlake_lakehouse.storage.contract import Column, Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import in_values, rows_with
from moodlake_lakehouse.storage.store import Store

NAMES = Table("gold.names", "", (Column("name", "string", ""),), cluster_by=("name",))
AWKWARD = [
    "O'Hare",
    "OHare",
    "') OR ('1'='1",
    "a\\",
    "a\\'b\\n",
    "${env:HOME}",
    '"',
    "",
    "é\n;--",
    "\0",
]


def test_a_lookup_finds_just_its_text_with_either_engine(spark, frame, tmp_path):
    store = Store(spark, Lake(str(tmp_path)))
    rows = frame(NAMES.ddl, *((name,) for name in AWKWARD))
    store.replace(NAMES, rows)
    for name in AWKWARD:
        assert rows_with(store.lake, NAMES, "name", name) == [{"name": name}]
    assert len(rows_with(store.lake, NAMES, "name", *AWKWARD)) == len(AWKWARD)
    assert rows_with(store.lake, NAMES, "name") == []
    matches = rows.selectExpr(*(in_values("name", [name]) for name in AWKWARD))
    assert [[n for n, found in enumerate(row) if found] for row in matches.collect()] == [
        [n] for n in range(len(AWKWARD))
    ]


def test_a_lookup_opens_no_file_that_lacks_its_value(spark, frame, tmp_path):
    store = Store(spark, Lake(str(tmp_path)))
    store.append(NAMES, frame(NAMES.ddl, ("Astor",), ("Berkeley",)).coalesce(1))
    (unneeded,) = tmp_path.glob("gold/names/*.parquet")
    store.append(NAMES, frame(NAMES.ddl, ("O'Hare",), ("Ritz",)))
    unneeded.write_bytes(b"")
    assert rows_with(store.lake, NAMES, "name", "Ritz") == [{"name": "Ritz"}]
    assert len(rows_with(store.lake, NAMES, "name", "O'Hare", "Ritz")) == 2
