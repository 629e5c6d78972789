"""Settings of Spark and Ray."""

import re

from pydantic import Field, field_validator

from moodlake_jobs.settings.section import Section


class Spark(Section):
    master: str = "local[*]"
    """Or a cluster's, such as spark://host:7077. A running session is used as it is."""
    memory: str = Field(default="4g", pattern=r"^\d+[mMgG]$")
    """The driver's heap."""
    maven_repository: str | None = None
    """A mirror of Maven Central, for the jars that Spark lacks."""
    conf: dict[str, str | bool] = {}
    """Any other Spark settings."""


class Ray(Section):
    address: str | None = None
    """HOST:PORT or auto to attach to a cluster, or spark to start one there. By default, local."""
    gpus: int = Field(default=0, ge=0)
    """The GPUs that Ray must have, or the run stops. On Spark, the workers share them equally."""
    workers: int = Field(default=1, ge=1)
    """On Spark, how many workers Ray gets."""
    worker_cpus: int = Field(default=1, ge=1)
    """On Spark, the cores of each. Spark must be left at least one."""

    @field_validator("address")
    @classmethod
    def _direct(cls, address: str | None) -> str | None:
        if address and "://" in address:
            raise ValueError("Ray Data cannot use Ray Client. Run on a node, and give HOST:PORT")
        if address and not re.fullmatch(r"auto|spark|local|\S+:\d{1,5}", address):
            raise ValueError("write it as HOST:PORT, auto or spark")
        return None if address == "local" else address or None
