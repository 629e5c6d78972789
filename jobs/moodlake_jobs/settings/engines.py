"""Settings of Spark and Ray."""

import re

from pydantic import Field, field_validator

from moodlake_lakehouse.settings_section import Section


class Spark(Section):
    master: str = "local[*]"
    """The Spark master, such as spark://host:7077. Ignored if a session is already running."""
    memory: str = Field(default="4g", pattern=r"^\d+[mMgG]$")
    """The driver's heap."""
    maven_repository: str | None = None
    """A mirror of Maven Central, for the jars that Spark lacks."""
    conf: dict[str, str | bool] = {}
    """Any other Spark settings."""


class Ray(Section):
    address: str | None = None
    """HOST:PORT or auto to join a Ray cluster, or spark to run Ray on Spark. Default: local."""
    gpus: int = Field(default=0, ge=0)
    """The GPUs that Ray must have, or the run stops. On Spark, the workers share them equally."""
    workers: int = Field(default=1, ge=1)
    """With Ray on Spark, the number of Ray workers."""
    worker_cpus: int = Field(default=1, ge=1)
    """With Ray on Spark, each worker's cores. At least one core must be left for Spark."""
    min_rows: int = Field(default=100_000, ge=0)
    """With no address or GPU, fewer annotations or training rows than this run without Ray."""

    @field_validator("address")
    @classmethod
    def _check_address(cls, address: str | None) -> str | None:
        if address and "://" in address:
            raise ValueError("Ray Data cannot use Ray Client. Run on a node, and give HOST:PORT")
        if address and not re.fullmatch(r"auto|spark|local|\S+:\d{1,5}", address):
            raise ValueError("write it as HOST:PORT, auto or spark")
        return None if address == "local" else address or None
