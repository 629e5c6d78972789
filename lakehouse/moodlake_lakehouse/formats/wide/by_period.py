"""Tables with a column for each year, quarter, month or day."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.layout import listed
from moodlake_lakehouse.formats.options import normalize
from moodlake_lakehouse.formats.records import Record
from moodlake_lakehouse.formats.wide.names import MONTHS, is_missing, is_number, period
from moodlake_lakehouse.formats.wide.table import COUNTRY_COLUMNS, Table, Unpivot, among, is_unnamed

# Best first: a code outlasts a name.
_INDICATOR_COLUMNS = """seriescode indicatorcode seriesid weosubjectcode subjectcode series
    indicator seriesname indicatorname subjectdescriptor subject variable measure item""".split()
_DESCRIPTIVE = re.compile(
    r"note|source|descri|definition|updated|estimatesstart|scale|baseyear|rank"
)
_EUROSTAT_FLAGS = re.compile(r"(?<=\d) [a-z]{1,3}$")


def period_columns(table: Table) -> Unpivot | None:
    """Finds a column a period, as the World Bank, the IMF and Eurostat publish."""
    wide, time = table.wide, table.column_for(table.wide.time)
    periods = {column: found for column in table.columns if (found := period(column))}
    frequencies = {frequency for frequency, _ in periods.values()}
    if not periods or (wide.time == "year" and "A" not in frequencies):
        return None
    if time and time != table.columns[0]:
        return None
    if time and table.mostly(time, lambda cell: is_number(cell) or cell[:3].lower() in MONTHS):
        raise InputError(
            f"it has a row for each {time} and a column for each period. Save it with one "
            f"column for the {wide.time} and one for the {wide.value}."
        )
    others = [column for column in table.columns if column not in periods]
    prefix, labels = _name_parts(table, others)
    # The exporter keeps its own column, if its name or code has one.
    is_named = wide.time == "year" and bool(table.options.fields_in(others) & {wide.name, "code"})
    kept = [c for c in others if not is_unnamed(c)] if is_named else table.kept(others)
    seen: dict[str, int] = {}

    def split(record: Record) -> Iterator[Record]:
        cells = {c: cell for c, cell in record.items() if period(c) and not is_missing(cell)}
        name = " ".join(filter(None, [prefix, *((record.get(c) or "").strip() for c in labels)]))
        values = hash(tuple(cells.items()))
        if cells and wide.time != "year" and seen.setdefault(name, values) != values:
            raise InputError(f"two rows are both {name}. Add a {wide.name} column that differs.")
        for column, cell in cells.items():
            frequency, start = period(column) or ("", "")
            if wide.time == "year" and frequency != "A":
                continue
            # A year and its first quarter start on one day.
            suffix = f" {frequency}" if len(frequencies) > 1 and frequency != "A" else ""
            own: Record = {} if is_named else {wide.name: name + suffix}
            own |= {wide.time: start, wide.value: _EUROSTAT_FLAGS.sub("", str(cell).strip())}
            yield own | {c: record.get(c) for c in kept if c != time}

    parts = ["the file's name"] * bool(prefix) + labels
    naming = "" if is_named else f", and took each {wide.name} from {listed(parts)}"
    return Unpivot(f"a column a period ({listed([*periods], 3)}){naming}", split)


def month_columns(table: Table) -> Unpivot | None:
    """Finds a row a year and a column a month, as the US Bureau of Labor Statistics publishes."""
    wide, years = table.wide, among(["year"], table.columns)
    months = {c: MONTHS.index(c[:3].lower()) + 1 for c in table.columns if c[:3].lower() in MONTHS}
    if wide.time == "year" or not years or len(set(months.values())) < 3:
        return None
    name = table.column_for(wide.name)

    def split(record: Record) -> Iterator[Record]:
        for column, month in months.items():
            if not is_missing(cell := record.get(column)):
                own: Record = {wide.name: record.get(name)} if name else {}
                yield own | {wide.time: f"{record.get(years[0])}-{month:02}-01", wide.value: cell}

    return Unpivot("a row a year and a column a month", split)


def _name_parts(table: Table, columns: list[str]) -> tuple[str, list[str]]:
    """Returns a prefix, and the columns whose cells follow it in a row's name."""
    field = table.wide.name
    labels = [column for column in columns if not table.mostly(column, is_number, if_blank=True)]
    countries = among(COUNTRY_COLUMNS, columns)
    if field != "series":
        return "", [own] if (own := table.column_for(field)) else (countries or labels)[:1]
    chosen = among(table.options.names_of(field)[: field in table.options.columns], columns)
    indicators = chosen + among([*_INDICATOR_COLUMNS, *table.options.names_of(field)], columns)
    names = set(map(normalize, columns))
    dimensions = [
        column
        for column in columns
        if column not in (*indicators, *countries) and not _DESCRIPTIVE.search(normalize(column))
        if column in labels or not is_unnamed(column)
        if normalize(column).removesuffix("name") + "code" not in names
        if not normalize(column).startswith(("total", "average", "change"))
    ]
    # With no indicator, the Chile of one file would replace the Chile of another.
    stem = re.sub(r" ?\(\d+\)$", "", PurePath(table.file_name.removesuffix(".gz")).stem)
    return "" if indicators else stem, [*indicators[:1], *countries[:1], *dimensions]
