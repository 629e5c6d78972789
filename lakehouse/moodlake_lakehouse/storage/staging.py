"""Working files that Spark's executors and Ray's workers can both reach."""

import uuid
from itertools import count
from weakref import WeakKeyDictionary

import pyarrow.parquet as pq
from py4j.protocol import Py4JJavaError
from pyspark.errors import PySparkException
from pyspark.sql import DataFrame, SparkSession
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.spark.session import is_connect, is_local
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import clustered, conform, in_one_task_if_few, schema_of
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import parquet_files, remove, uri

_PROBE_ROWS = 10_000  # enough for every core to write some


class Staging:
    def __init__(self, spark: SparkSession, lake: Lake, first: bool = True) -> None:
        """The `first` store of a run deletes the working files that killed runs have left."""
        self.spark = spark
        self.lake = lake
        self._folder = lake.root / "_staging" / uuid.uuid4().hex[:12]
        self._serial = count()
        self._materialized: WeakKeyDictionary[DataFrame, UPath] = WeakKeyDictionary()
        if first:
            remove(self._folder.parent)
            if not (lake.root.protocol or self._executors_see_folder()):
                raise InputError(
                    f"--lake {lake.root}: Spark's executors cannot see this folder. On a cluster, "
                    "use an object store, or a folder that every node mounts at the same path."
                )

    def scratch(self) -> UPath:
        """Creates an empty staging folder."""
        folder = self._folder / str(next(self._serial))
        folder.mkdir(parents=True)
        return folder

    def stage(
        self, rows: DataFrame, partition_by: str | None = None, group_bytes: int = 0
    ) -> UPath:
        """Writes `rows` as Parquet to a staging folder, and returns the folder."""
        sized = {"parquet.block.size": str(group_bytes)} if group_bytes else {}
        folder = self.scratch()
        rows.write.options(**sized).mode("overwrite").parquet(uri(folder), partitionBy=partition_by)
        return folder

    def materialize(self, rows: DataFrame) -> DataFrame:
        """Computes `rows` once, so that a gate checks exactly the rows that are committed."""
        if rows in self._materialized:
            return rows
        folder = self.stage(rows)
        staged = self.spark.read.schema(rows.schema).parquet(uri(folder))
        if not self.lake.root.protocol:
            staged = in_one_task_if_few(staged, _count_rows(folder))
        self._materialized[staged] = folder
        return staged

    def prepare(self, table: Table, rows: DataFrame) -> DataFrame:
        """Materializes `rows` as files that the table can take as they are."""
        types = [(field.name, field.dataType.simpleString()) for field in schema_of(table.ddl)]
        if rows in self._materialized and rows.dtypes == types:
            return rows
        return self.materialize(clustered(conform(rows, table), table))

    def files_of(self, rows: DataFrame) -> list[UPath] | None:
        """Returns the files of a DataFrame that `materialize` returned, and None for any other."""
        if (folder := self._materialized.get(rows)) is None:
            return None
        return parquet_files(folder)

    def count(self, rows: DataFrame) -> int:
        """Counts rows, with no Spark job if they are materialized in a local folder."""
        if self.lake.root.protocol or (folder := self._materialized.get(rows)) is None:
            return rows.count()
        return _count_rows(folder)

    def unstage(self, *paths: UPath) -> DataFrame:
        """Reads staged Parquet, such as Ray's results."""
        return self.spark.read.parquet(*map(uri, paths))

    def clear_staging(self) -> None:
        remove(self._folder)

    def _executors_see_folder(self) -> bool:
        """Whether the executors share the folder. If not, each would write to its own disk."""
        if not is_connect(self.spark) and is_local(self.spark.sparkContext.master):
            return True
        try:
            written = self.materialize(self.spark.range(_PROBE_ROWS))
        except (PySparkException, Py4JJavaError) as error:
            if "Mkdirs failed" in str(error):  # an executor may not even make such a folder
                return False
            raise
        return self.count(written) == _PROBE_ROWS


def _count_rows(folder: UPath) -> int:
    return sum(pq.read_metadata(file.path).num_rows for file in parquet_files(folder))
