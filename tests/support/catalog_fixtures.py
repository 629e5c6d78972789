"""The tests' Spark as a catalog, and as a Spark Connect server on loopback."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pandas as pd
import psutil
import pytest

from moodlake_lakehouse.registry import existing_tables
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.catalog_lake import CatalogLake


@pytest.fixture
def catalog(spark):
    yield "spark_catalog"
    for layer in ("bronze", "silver", "gold", "ops"):
        spark.sql(f"DROP SCHEMA IF EXISTS {layer} CASCADE")


@contextmanager
def connect_server(spark):
    context, jvm = spark.sparkContext._jsc.sc(), spark._jvm
    process = psutil.Process(spark.sparkContext._gateway.proc.pid)

    def listening():
        return {each.laddr for each in process.net_connections() if each.status == "LISTEN"}

    before = listening()
    context.conf().set("spark.connect.grpc.binding.address", "127.0.0.1")
    context.conf().set("spark.connect.grpc.binding.port", "0")
    service = jvm.org.apache.spark.sql.connect.service.SparkConnectService
    service.start(context)
    try:
        (address,) = listening() - before
        assert address.ip.endswith("127.0.0.1")
        yield f"sc://127.0.0.1:{address.port}"
    finally:
        service.stop(jvm.scala.Option.empty(), jvm.scala.Option.empty())


@pytest.fixture
def serverless(spark):
    """serverless(arguments, ...) runs each as a wheel task, in one process with no JVM."""

    def run(*tasks):
        listed = json.dumps([list(map(str, arguments)) for arguments in tasks])
        client = [sys.executable, Path(__file__).with_name("serverless_client.py"), listed]
        environment = os.environ | {"SPARK_REMOTE": url, "DATABRICKS_RUNTIME_VERSION": "client.5.1"}
        done = subprocess.run(client, capture_output=True, text=True, env=environment, timeout=1500)
        assert done.returncode == 0, done.stderr
        return [SimpleNamespace(**each) for each in json.loads(done.stdout)]

    with connect_server(spark) as url:
        yield run


def assert_same_tables(spark, catalog, folder_lake):
    """Checks that the catalog has the folder lake's tables and rows, but for their times."""
    in_catalog = CatalogLake(str(folder_lake.root), 0, catalog, lambda _: spark)
    assert existing_tables(in_catalog) == existing_tables(folder_lake)
    differences = []  # all of them, since a lake takes minutes to build
    for table in set(existing_tables(folder_lake)) - {ops.RUNS, ops.QUALITY_RESULTS}:
        found, expected = (_rows(spark, lake, table) for lake in (in_catalog, folder_lake))
        # Scores differ in their last digits from batch to batch, and XGBoost's bins magnify that.
        atol = 5e-3 if table.name == "gold.fcm_evaluation" else 1e-5
        try:
            pd.testing.assert_frame_equal(found, expected, rtol=1e-5, atol=atol, obj=table.name)
        except AssertionError as error:
            differences.append(f"{table.name}: {str(error)[:1000]}")
    assert not differences, "\n\n".join(differences)


def _rows(spark, lake, table):
    rows = lake.read(spark, table).drop("ingested_at", "scored_at", "made_at")
    order = table.key or [name for name, kind in rows.dtypes if kind in ("string", "int", "bigint")]
    listed = rows.orderBy(*order).toArrow().to_pylist(maps_as_pydicts="strict")
    return pd.DataFrame(listed).map(_comparable)


def _comparable(cell):
    """pandas applies its tolerance inside a list, but not inside a dict."""
    return sorted(cell.items()) if isinstance(cell, dict) else cell
