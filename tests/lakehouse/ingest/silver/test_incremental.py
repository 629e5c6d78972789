import pytest

from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.silver.incremental import load_states
from moodlake_lakehouse.registry import get_source
from moodlake_lakehouse.storage.lake import Lake


@pytest.mark.parametrize(
    ("source", "new_field", "read_again"),
    [("prices", "ticker", False), ("news", "body", False), ("news", "tickers", True)],
)
def test_a_file_with_a_new_field_leaves_the_others_alone_unless_it_changes_their_rows(
    source, new_field, read_again, tmp_path
):
    ledger, readings = Ledger(Lake(str(tmp_path)), source), {}

    def first_files_state_after(name, columns):
        number = len(readings) + 1
        ledger.loads.append(Load(source, number, name, 1, 1, name, list(columns), 1))
        readings[number] = Reading(name, columns=columns)
        return load_states(ledger, readings, get_source(source).shared_fields, 0)[1]

    before = first_files_state_after("history.csv", {})
    assert (first_files_state_after("today.csv", {new_field: "x"}) != before) == read_again
