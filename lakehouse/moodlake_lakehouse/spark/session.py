"""Starts a Spark session, or checks and adjusts the user's. Importing this loads no PySpark."""

import atexit
import logging
import os
import re
import sys
import threading
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.spark.class_archive import ClassArchive
from moodlake_lakehouse.spark.jars import ENGINES, Bundle, find_jars, find_java
from moodlake_lakehouse.spark.tuning import JAVA_OPTIONS, MAX_SMALL_FILES, SMALL_FILE_BYTES

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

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


class Connector(Protocol):
    """What Spark needs to reach an object store."""

    @property
    def jars(self) -> Bundle: ...

    def spark_settings(self) -> dict[str, str]: ...


def new_session(
    options: Options,
    workspace: Path,
    tuning: Mapping[str, str],
    store: Connector | None,
    is_typical: bool = False,
) -> "SparkSession":
    """Starts a session with its log and other files in `workspace`.

    A local session takes `tuning`, and listens only on loopback. One that `is_typical` will load
    the classes that most runs need.
    """
    from pyspark.logger import PySparkLogger
    from pyspark.sql import SparkSession

    java = find_java()
    bundles = [ENGINES, store.jars] if store else [ENGINES]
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
        "spark.databricks.delta.autoCompact.enabled": "true",
        "spark.databricks.delta.autoCompact.minNumFiles": str(MAX_SMALL_FILES),
        "spark.databricks.delta.autoCompact.minFileSize": str(SMALL_FILE_BYTES),
        **SQL_SETTINGS,
    }
    if store:
        settings |= store.spark_settings()
    if re.match(r"local|spark://(127\.0\.0\.1|localhost):", options.master):
        os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
        settings |= dict.fromkeys(("spark.driver.host", "spark.driver.bindAddress"), "127.0.0.1")
    archive = ClassArchive(java, jars, workspace)
    if is_local(options.master):
        os.environ["PYSPARK_PYTHON"] = sys.executable
        settings |= {**tuning, JAVA_OPTIONS: f"{tuning[JAVA_OPTIONS]} {archive.java_option()}"}
    else:
        os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
        settings["spark.jars"] = ",".join(jars)
    with redirect_output(workspace / "spark.log"):
        spark = SparkSession.builder.config(map={**settings, **options.conf}).getOrCreate()
    if is_typical and is_local(options.master):  # first, so that its exit comes after Java's
        jvm: Any = spark._jvm
        archive.take_next_step(jvm.System.getProperty("java.class.path"))
    atexit.register(_stop, spark)
    # Spark takes seconds to build its tables of letter cases, when it first changes a text's case.
    threading.Thread(target=_change_a_case, args=(spark,), daemon=True).start()
    # PySpark logs a page of JSON for each failed query, on top of raising the error.
    for name in ("SQLQueryContextLogger", "DataFrameQueryContextLogger"):
        PySparkLogger.getLogger(name).disabled = True
    return spark


def _change_a_case(spark: "SparkSession") -> None:
    with suppress(Exception):  # a short run may have stopped Spark already
        spark.sql("SELECT lower('A')").collect()


@contextmanager
def redirect_output(path: Path) -> Iterator[None]:
    """Redirects standard output and error to `path`, also for processes started inside."""
    sys.stdout.flush()
    saved = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    try:
        with path.open("ab") as file:
            for descriptor in saved:
                os.dup2(file.fileno(), descriptor)
        yield
    finally:
        for descriptor, original in saved.items():
            os.dup2(original, descriptor)
            os.close(original)


def _stop(spark: "SparkSession") -> None:
    """Stops the JVM and waits for it, since PySpark would leave it running after Python exits."""
    from pyspark import SparkContext

    jvm = getattr(SparkContext._gateway, "proc", None)
    if jvm is not None and jvm.poll() is None:
        spark.stop()
        logging.disable()  # or py4j, still releasing objects, reports the lost connection
        jvm.terminate()
        jvm.wait()


def is_local(master: str | None) -> bool:
    return str(master).partition("[")[0] == "local"


def is_connect(spark: "SparkSession") -> bool:
    """Whether it is a Spark Connect session, which has no sparkContext, RDDs or JVM.

    Databricks' serverless and standard compute give such a session.
    """
    return ".connect." in type(spark).__module__


def require_capable(spark: "SparkSession") -> None:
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
def session_settings(spark: "SparkSession", settings: Mapping[str, str]) -> Iterator[None]:
    """Applies `settings` where the session allows it, and restores the old values on exit."""

    def restore(key: str, old: str | None) -> None:
        if old is None:
            spark.conf.unset(key)
        else:
            spark.conf.set(key, old)

    with ExitStack() as undo:
        for key, value in settings.items():
            with unless_unavailable():
                old = spark.conf.get(key, None)
                spark.conf.set(key, value)
                undo.callback(restore, key, old)
        yield


@contextmanager
def unless_unavailable() -> Iterator[None]:
    """Skips the rest of the block if it touches a Spark setting that serverless compute hides."""
    try:
        yield
    except Exception as error:  # its class differs between runtimes
        if "CONFIG_NOT_AVAILABLE" not in str(error):
            raise
