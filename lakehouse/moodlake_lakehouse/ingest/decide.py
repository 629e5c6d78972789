"""Decides a file's reading from its records. A run and `moodlake inspect` both call this."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.declaration import Source
from moodlake_lakehouse.ingest.reading.columns import choose_columns, find_column
from moodlake_lakehouse.ingest.reading.evidence import Evidence
from moodlake_lakehouse.ingest.reading.fields import ValueType
from moodlake_lakehouse.ingest.reading.reading import Reading
from moodlake_lakehouse.ingest.reading.values import MISSING

# Columns are chosen from this much of a file. Its conventions are decided from all of it.
SAMPLE_RECORDS, SAMPLE_CHARACTERS = 100, 300
COUNTED_TYPES = (ValueType.DATE, ValueType.NUMBER, ValueType.RATING)

Record = Mapping[str, str | None]


def cells_by_column(records: Iterable[Record]) -> dict[str, list[str]]:
    """Returns each column's filled cells, trimmed and cut short."""
    cells = defaultdict(list)
    for record in records:
        for column, cell in record.items():
            value = " ".join((cell or "")[:SAMPLE_CHARACTERS].split())
            if value.lower() not in (*MISSING, "[]", "{}"):
                cells[column].append(value)
    return dict(cells)


def require_named_columns(
    source: Source, columns: Sequence[str], overrides: Mapping[str, str | None]
) -> None:
    """Raises an InputError if the user names a column that is not among `columns`."""
    for name, wanted in overrides.items():
        if wanted and columns and not find_column(columns, wanted):
            raise InputError(
                f"sources.{source.name}.columns.{name}: no {source.name} file has a column "
                f"{wanted}. They have {', '.join(columns[:40])}."
            )


@dataclass
class Decision:
    """Fills in a blank reading: first its columns, and then its conventions."""

    source: Source
    reading: Reading
    header: Sequence[str]
    sample: Mapping[str, Sequence[str]]
    notes: list[str] = field(default_factory=list)

    def choose_columns(self, inherited: Mapping[str, str] | None = None) -> None:
        """`inherited` are the columns of the file's previous version, which stand."""
        reading, source = self.reading, self.source
        overrides = {**reading.settings.get("columns", {}), **(inherited or {})}
        choice = choose_columns(source.name, source.schema, self.header, overrides, self.sample)
        reading.columns = choice.columns
        self.notes += choice.notes

    def decide_conventions(
        self, counts: Mapping[str, Counter[str]], earlier: Reading | None = None
    ) -> None:
        """`counts` are the file's values by field, and `earlier` its previous version's reading."""
        reading = self.reading
        comparable = earlier and (earlier.columns, earlier.settings) == (
            reading.columns,
            reading.settings,
        )
        evidence = Evidence(
            source=self.source.name,
            path=reading.path,
            header=self.header,
            columns=reading.columns,
            settings=reading.settings,
            sample=self.sample,
            counts=counts,
            earlier=earlier.conventions if earlier and comparable else {},
            notes=self.notes,
        )
        for name, convention in self.source.conventions.items():
            if name in reading.fixed and convention.setting not in reading.settings:
                reading.conventions[name] = reading.fixed[name]
            else:
                reading.conventions[name] = convention.decide(evidence)
