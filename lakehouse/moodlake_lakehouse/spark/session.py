"""Starts the Spark session: in UTC, logging to a file, and on loopback if it is local."""

import atexit
import os
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from pyspark import SparkContext
from pyspark.logger import PySparkLogger
from pyspark.sql import SparkSession

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.spark.connect import unless_unavailable
from moodlake_lakehouse.spark.jars import ENGINES, find_jars, find_java
from moodlake_lakehouse.spark.output_redirect import redirect_output

if TYPE_CHECKING:
    from moodlake_lakehouse.storage.object_stores import ObjectStore

# The tables' contents depend on these, so they are set in a user's session too.
SQL_SETTINGS = {
    "spark.sql.session.timeZone": "UTC",
    "spark.sql.ansi.enabled": "true",
    "spark.sql.caseSensitive": "false",
    # Spark would replace ${...} in a query, even inside a string or a table's name.
    "spark.sql.variable.substitute": "false",
    "spark.sql.execution.arrow.pyspark.enabled": "true",
    "spark.sql.parquet.outputTimestampType": "TIMESTAMP_MICROS",
    "spark.sql.parquet.datetimeRebaseModeInWrite": "CORRECTED",
}


@dataclass(frozen=True)
class Options:
    master: str
    memory: str
    maven_repository: str | None
    conf: Mapping[str, str | bool]


def new_session(
    options: Options, workspace: Path, tuning: Mapping[str, str], store: "ObjectStore | None"
) -> SparkSession:
    """Starts a session with its files in `workspace`. Only a local one takes `tuning`."""
    java, bundles = find_java(), [ENGINES, *([store.jars] if store else [])]
    jars = [str(jar) for each in bundles for jar in find_jars(java, options.maven_repository, each)]
    settings = {
        "spark.master": options.master,
        "spark.app.name": "moodlake",
        "spark.driver.memory": options.memory,
        "spark.driver.extraClassPath": os.pathsep.join(jars),
        "spark.ui.enabled": "false",
        # It costs several calls to the JVM for each column expression.
        "spark.python.sql.dataFrameDebugging.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.sql.warehouse.dir": str(workspace / "warehouse"),
        "spark.sql.extensions": "io.delta.sql.DeltaSparkSessionExtension",
        "spark.sql.catalog.spark_catalog": "org.apache.spark.sql.delta.catalog.DeltaCatalog",
        **SQL_SETTINGS,
    }
    if store:
        settings |= {f"spark.hadoop.{key}": value for key, value in store.hadoop().items()}
        settings |= {f"spark.executorEnv.{k}": value for k, value in store.environment().items()}
    if re.match(r"local|spark://(127\.0\.0\.1|localhost):", options.master):
        os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
        settings |= dict.fromkeys(("spark.driver.host", "spark.driver.bindAddress"), "127.0.0.1")
    if is_local(options.master):
        os.environ["PYSPARK_PYTHON"] = sys.executable
        settings |= tuning
    else:
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        settings["spark.jars"] = ",".join(jars)
    with redirect_output(workspace / "spark.log"):
        spark = SparkSession.builder.config(map={**settings, **options.conf}).getOrCreate()
    atexit.register(_stop, spark)
    # PySpark logs a page of JSON for each failed query, on top of raising the error.
    for name in ("SQLQueryContextLogger", "DataFrameQueryContextLogger"):
        PySparkLogger.getLogger(name).disabled = True
    return spark


def is_local(master: str | None) -> bool:
    return str(master).partition("[")[0] == "local"


def require_capable(spark: SparkSession) -> None:
    """Raises InputError unless a user's session has Delta Lake."""
    with unless_unavailable():
        extensions = spark.conf.get("spark.sql.extensions", None) or ""
        if "Delta" in extensions or "DATABRICKS_RUNTIME_VERSION" in os.environ:
            return
        raise InputError(
            "This Spark session lacks Delta Lake. Start it with Delta's extension and catalog, "
            f"and spark.jars.packages={','.join(ENGINES.packages)}"
        )


@contextmanager
def session_settings(spark: SparkSession, settings: Mapping[str, str]) -> Iterator[None]:
    """Applies those of `settings` that the session takes, and restores the old values on exit."""

    def restore(key: str, old: str | None) -> None:
        spark.conf.unset(key) if old is None else spark.conf.set(key, old)

    with ExitStack() as undo:
        for key, value in settings.items():
            with unless_unavailable():
                old = spark.conf.get(key, None)
                spark.conf.set(key, value)
                undo.callback(restore, key, old)
        yield


def _stop(spark: SparkSession) -> None:
    """Stops the JVM and waits for it, since PySpark would leave it running after Python exits."""
    jvm = getattr(SparkContext._gateway, "proc", None)
    if jvm is not None and jvm.poll() is None:
        spark.stop()
        jvm.terminate()
        jvm.wait()
