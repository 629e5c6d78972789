"""Tells which loads silver must classify again, by a hash of all that decides their rows."""

import hashlib
import json
from collections.abc import Mapping, Sequence

from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.reading.reading import Reading
from moodlake_lakehouse.ingest.silver import row_rules
from moodlake_lakehouse.ingest.silver.batch import file_values
from moodlake_lakehouse.ingest.silver.file_versions import Versions


def load_states(
    ledger: Ledger, readings: Mapping[int, Reading], shared_fields: Sequence[str], erasures: int
) -> dict[int, str]:
    """Returns a hash by load_id. `erasures` counts the tombstones, which change bronze in place."""
    live = ledger.live()
    values, versions = file_values(live, readings), Versions.of(live, readings)
    followed_by = {old.load_id: new.load_id for old, new in versions.followed}
    fields = [name for name in shared_fields if any(name in r.columns for r in readings.values())]
    states = {}
    for load in ledger.loads:
        n = load.load_id
        how = (values[n], readings[n].settings) if n in values else load.status
        state = (how, load.sha256, load.records, n in versions.replaced, followed_by.get(n))
        encoded = json.dumps([state, fields, erasures], sort_keys=True, default=str)
        states[n] = hashlib.sha256(encoded.encode()).hexdigest()[:16]
    return states


def changed_loads(ledger: Ledger, states: Mapping[int, str]) -> set[int]:
    """Returns the loads that are new or read differently, or whose future dates have come."""
    changed = {load.load_id for load in ledger.loads if load.silver_state != states[load.load_id]}
    return changed | loads_to_retry(ledger)


def loads_to_retry(ledger: Ledger) -> set[int]:
    """Returns the loads with a row that was dated in the future, and no longer is."""
    today = row_rules.today()
    return {load.load_id for load in ledger.loads if load.retry_on and load.retry_on <= today}
