"""How a kind of input is declared. Its flag, settings, tables, stages and docs follow from this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from pyspark.sql import Column, DataFrame

from moodlake_lakehouse.formats.options import ReadOptions, Wide
from moodlake_lakehouse.ingest.reading.conventions import Convention, Reading
from moodlake_lakehouse.ingest.reading.fields import Schema
from moodlake_lakehouse.ingest.settings import SourceSettings
from moodlake_lakehouse.ingest.silver.batch import Batch
from moodlake_lakehouse.ingest.silver.row_rules import RowRule
from moodlake_lakehouse.ingest.tables import bronze_table, index_table
from moodlake_lakehouse.storage.contract import Table


@dataclass(frozen=True)
class Source:
    name: str
    table: Table  # in silver. Rows that share its key are duplicates
    schema: Schema
    settings: type[SourceSettings]
    parse: Callable[[Batch], DataFrame]  # adds the table's columns, and those that the rules test
    rules: Sequence[RowRule]
    # What is decided once for each file. Each becomes a column of the batch.
    conventions: Mapping[str, Convention] = field(default_factory=dict)
    shared_settings: tuple[str, ...] = ()  # other config keys that change its table
    wide: Wide | None = None
    # Given which rows are valid and current, marks those that another row already counts.
    covered: Callable[[Column], Column] | None = None
    # Given every file's reading, decides what no file shows alone. Returns notes, by file.
    compare_files: Callable[[Sequence[Reading]], list[tuple[str, str]]] | None = None
    # Given the classified rows and the ids of the new loads, returns warnings or refuses a file.
    check: Callable[[DataFrame, Sequence[int]], list[str]] | None = None
    # Adds a key that depends on other rows. It runs after the rules, so that less is shuffled.
    add_key: Callable[[DataFrame], DataFrame] | None = None
    # Only records that agree in these parsed columns are compared. By default, all of them are.
    group_by: tuple[str, ...] = ()
    # The fields that `parse` asks `Batch.has` about. The first file with one changes every row.
    shared_fields: tuple[str, ...] = ()
    tombstones: Table | None = None  # of its erased records, if they can be erased one by one
    revision: int = 1  # raise it when the table's rows change, and existing lakes are rebuilt

    @property
    def bronze(self) -> Table:
        return bronze_table(self.name)

    @property
    def index(self) -> Table:
        return index_table(self.name, self.table)

    def read_options(self, settings: SourceSettings) -> ReadOptions:
        aliases = {
            name: each.aliases for name, each in self.schema.fields.items() if not each.minor
        }
        columns = {name: column for name, column in settings.columns.items() if column}
        return ReadOptions(self.name, aliases, columns, settings.encoding, self.wide)
