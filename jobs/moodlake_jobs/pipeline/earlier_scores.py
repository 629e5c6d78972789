"""Keeps the LLM scores cached before a fingerprint covered the prompt and the endpoint."""

from dataclasses import replace

from pyspark.sql import functions as F

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.settings.stored import read_memory
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects.llm.chat import base_url
from moodlake_ml.models.annotator import AnnotatorSpec


def _heir(lake: Lake, spec: AnnotatorSpec) -> AnnotatorSpec:
    """Returns the spec that inherits such scores: that of the lake's first endpoint, if known."""
    url = spec.endpoint and read_memory(lake).first_endpoint
    return replace(spec, endpoint=base_url(url)) if url else spec


def cache_keys(lake: Lake, spec: AnnotatorSpec) -> list[str]:
    """Returns the fingerprints whose cached scores a run with this spec would use."""
    inherits = _heir(lake, spec).fingerprint == spec.fingerprint
    return [spec.fingerprint, *[spec.earlier_fingerprint] * inherits]


def adopt(context: StageContext, spec: AnnotatorSpec) -> None:
    """Moves the scores to their new fingerprint, so that no later change of set-up finds them."""
    lake, earlier = context.store.lake, spec.earlier_fingerprint
    if earlier == spec.fingerprint:
        return
    if lake.query(ops.ANNOTATIONS, f"SELECT 1 FROM t WHERE fingerprint = '{earlier}' LIMIT 1"):
        heir = _heir(lake, spec)
        now, whose = heir.fingerprint, heir.endpoint or heir.model
        context.note(f"an earlier release's scores are kept, as those of {whose}.")
        both = f"fingerprint IN ('{earlier}', '{now}')"
        rows = context.read(ops.ANNOTATIONS).where(both).withColumn("fingerprint", F.lit(now))
        context.store.replace(ops.ANNOTATIONS, context.store.materialize(rows), both)
