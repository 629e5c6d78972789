import pytest

from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.tables import SOURCE_FILES
from moodlake_lakehouse.storage.store import Store


@pytest.mark.parametrize("refused", [[], [7, 140], range(20, 151)], ids=["none", "few", "many"])
def test_only_changed_entries_are_written(bronze, monkeypatch, refused):
    store, written, write = bronze.store, [], Store.write_small
    ledgers = [Ledger(store.lake, source) for source in ("prices", "news")]
    for ledger in ledgers:
        ledger.loads = [Load(ledger.source, n, f"{n}.csv", 1, 1, "", [], 0) for n in range(1, 151)]
        ledger.save(store)

    def watched(store, table, rows, where):
        written.extend(rows)
        write(store, table, written, where)

    monkeypatch.setattr(Store, "write_small", watched)
    ledger.refuse(refused)
    ledger.save(store)
    ledger.save(store)
    assert [row["load_id"] for row in written] == list(refused)
    stored = store.lake.query(SOURCE_FILES, "SELECT * FROM t ORDER BY source DESC, load_id")
    assert [Load(**row) for row in stored] == ledgers[0].loads + ledgers[1].loads
