"""Paths that work both on disk and in an object store, and what each kind of store needs."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from upath import UPath

from moodlake_lakehouse.errors import InputError, require_extra
from moodlake_lakehouse.spark.jars import Bundle

# With no keys, a cloud's client would query the metadata service. Only this variable allows that.
MACHINE_IDENTITY = "MOODLAKE_MACHINE_IDENTITY"


@dataclass(frozen=True)
class ObjectStore:
    extra: str  # of this package, which installs `module`
    module: str
    keys: tuple[str, ...]  # the environment variables that hold its credentials
    jars: Bundle
    hadoop: Callable[[], dict[str, str]]
    environment: Callable[[], dict[str, str]]  # for every process; it holds no secret
    options: dict[str, Any] = field(default_factory=dict)

    def prepare(self, location: str) -> None:
        """Checks that the store's package and keys are present, and sets its environment."""
        require_extra(self.extra, self.module, location)
        missing = [name for name in self.keys if not os.environ.get(name)]
        if missing and not _machine_identity():
            raise InputError(
                f"{location} needs {' and '.join(missing)} in the environment. To use the "
                f"machine's own cloud identity instead, set {MACHINE_IDENTITY}=1."
            )
        os.environ.update(self.environment())

    def spark_settings(self) -> dict[str, str]:
        hadoop = {f"spark.hadoop.{key}": value for key, value in self.hadoop().items()}
        return hadoop | {f"spark.executorEnv.{k}": value for k, value in self.environment().items()}


def _machine_identity() -> bool:
    return os.environ.get(MACHINE_IDENTITY, "").lower() in ("1", "true")


def _s3_region() -> str:
    """Returns the region as AWS's own tools find it: in the environment, or else the profile."""
    if region := os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION"):
        return region
    from botocore.exceptions import BotoCoreError  # type: ignore[import-untyped]
    from botocore.session import Session  # type: ignore[import-untyped]

    try:
        return Session().get_scoped_config().get("region") or "us-east-1"
    except BotoCoreError as error:
        raise InputError(f"The AWS profile cannot be read: {error}") from None


def _s3_environment() -> dict[str, str]:
    # The clients differ in which of the two they read, and in their defaults.
    variables = dict.fromkeys(("AWS_REGION", "AWS_DEFAULT_REGION"), _s3_region())
    if not _machine_identity():
        variables["AWS_EC2_METADATA_DISABLED"] = "true"
    if endpoint := os.environ.get("AWS_ENDPOINT_URL"):
        variables["AWS_ENDPOINT_URL"] = endpoint
        variables["AWS_ALLOW_HTTP"] = str(endpoint.startswith("http:")).lower()
    return variables


def _s3_hadoop() -> dict[str, str]:
    provider = "Default" if _machine_identity() else "EnvironmentVariable"
    settings = {
        "fs.s3.impl": "org.apache.hadoop.fs.s3a.S3AFileSystem",
        "fs.AbstractFileSystem.s3.impl": "org.apache.hadoop.fs.s3a.S3A",
        "fs.s3a.aws.credentials.provider": (
            f"software.amazon.awssdk.auth.credentials.{provider}CredentialsProvider"
        ),
        "fs.s3a.endpoint.region": _s3_region(),
    }
    if endpoint := os.environ.get("AWS_ENDPOINT_URL"):
        settings |= {"fs.s3a.endpoint": endpoint, "fs.s3a.path.style.access": "true"}
    return settings


def _azure_environment() -> dict[str, str]:
    return {} if _machine_identity() else {"AZURE_TOKEN_CREDENTIALS": "EnvironmentCredential"}


def _azure_hadoop() -> dict[str, str]:
    if not _machine_identity():
        # Hadoop fills this in on each node, so the key is in no Spark setting.
        return {"fs.azure.account.key": "${env.AZURE_STORAGE_ACCOUNT_KEY}"}
    return {
        "fs.azure.account.auth.type": "OAuth",
        "fs.azure.account.oauth.provider.type": (
            "org.apache.hadoop.fs.azurebfs.oauth2.MsiTokenProvider"
        ),
    }


def _google_environment() -> dict[str, str]:
    # Otherwise gcsfs tells Google, with each request, what calls it and where it runs.
    variables = {"GCSFS_NO_TELEMETRY": "1"}
    if not _machine_identity():
        variables["NO_GCE_CHECK"] = "true"
    return variables


def _google_hadoop() -> dict[str, str]:
    return {
        "fs.gs.impl": "com.google.cloud.hadoop.fs.gcs.GoogleHadoopFileSystem",
        "fs.AbstractFileSystem.gs.impl": "com.google.cloud.hadoop.fs.gcs.GoogleHadoopFS",
        "fs.gs.auth.type": "APPLICATION_DEFAULT",
    }


_S3 = ObjectStore(
    "s3",
    "s3fs",
    ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY"),
    Bundle("S3", ("org.apache.hadoop:hadoop-aws:3.4.2",), r"software\.amazon\..*|org\.wildfly\..*"),
    _s3_hadoop,
    _s3_environment,
)

STORES = {
    "s3": _S3,
    "s3a": _S3,
    "abfss": ObjectStore(
        "azure",
        "adlfs",
        ("AZURE_STORAGE_ACCOUNT_KEY",),
        Bundle(
            "Azure",
            ("org.apache.hadoop:hadoop-azure:3.4.2",),
            r"org\.(wildfly\..*|eclipse\.jetty)|com\.microsoft\.azure",
        ),
        _azure_hadoop,
        _azure_environment,
        {"anon": False},
    ),
    "gs": ObjectStore(
        "gcs",
        "gcsfs",
        ("GOOGLE_APPLICATION_CREDENTIALS",),
        Bundle("GCS", ("com.google.cloud.bigdataoss:gcs-connector:4.0.4:shaded",)),
        _google_hadoop,
        _google_environment,
        {"token": "google_default"},  # so that a bad key file never falls back to another identity
    ),
}


def to_path(location: str) -> UPath:
    """Returns the path of a folder or URI, after checking that its store can be used."""
    scheme, is_uri, rest = location.partition("://")
    if not is_uri or scheme == "file":
        return UPath(Path(rest or location).expanduser())
    if scheme not in STORES or not rest.partition("/")[0]:
        schemes = ", ".join(f"{name}://BUCKET" for name in STORES)
        raise InputError(f"{location}: give a local or mounted path, or one under {schemes}.")
    STORES[scheme].prepare(location)
    # Spark and Ray write from other processes, so a cached listing would go stale.
    path: UPath = UPath(location, use_listings_cache=False, **STORES[scheme].options)
    return path


def uri(path: UPath) -> str:
    """Returns the path in the form that Spark, Delta and `to_path` accept."""
    if account := path.storage_options.get("account_name"):
        container, _, key = path.path.partition("/")
        return f"{path.protocol}://{container}@{account}.dfs.core.windows.net/{key}"
    return str(path)


def parquet_files(folder: UPath) -> list[UPath]:
    return [folder / name for name in sorted(list_names(folder)) if name.endswith(".parquet")]


def list_names(folder: UPath) -> list[str]:
    """Returns the names in a folder. Unlike `glob`, it raises if the listing fails."""
    try:
        return [Path(entry).name for entry in folder.fs.ls(folder.path, detail=False)]
    except (FileNotFoundError, NotADirectoryError):
        return []


def remove(folder: UPath) -> None:
    with suppress(OSError):
        folder.fs.rm(folder.path, recursive=True)
