"""How a table is declared. Its Delta schema, its checks and its documentation derive from this."""

from dataclasses import dataclass

# Each table records the lake's format in this Delta property.
FORMAT_PROPERTY = "moodlake.format"
FORMAT = 3

Bounds = tuple[float | None, float | None]

SHARE: Bounds = (0, 1)
SIGNED: Bounds = (-1, 1)
NOT_NEGATIVE: Bounds = (0, None)


@dataclass(frozen=True)
class Column:
    name: str
    type: str  # in Spark SQL's spelling
    comment: str
    required: bool = False
    bounds: Bounds | None = None


def count(name: str, comment: str) -> Column:
    return Column(name, "bigint", comment, required=True, bounds=NOT_NEGATIVE)


def with_interval(name: str, comment: str) -> tuple[Column, ...]:
    return (
        Column(name, "double", comment),
        Column(f"{name}_low", "double", "Lower end of its 95% interval"),
        Column(f"{name}_high", "double", "Upper end of that interval"),
    )


@dataclass(frozen=True)
class Table:
    name: str  # "layer.table"
    comment: str
    columns: tuple[Column, ...]
    key: tuple[str, ...] = ()
    # Several stages write a shared table, so its version says nothing about any one of them.
    shared: bool = False
    # The columns of its usual filters. Files are sorted by them, so that readers skip the rest.
    cluster_by: tuple[str, ...] = ()
    # Its records may hold contact details, so a failed gate masks them in its sample rows.
    personal: bool = False

    @property
    def feeds_changes(self) -> bool:
        """Whether later stages may ask which of its rows have changed."""
        return self.name.startswith("silver.") and not self.shared

    @property
    def column_names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def ddl(self) -> str:
        return ", ".join(f"{column.name} {column.type}" for column in self.columns)
