"""Moves an LLM's cached scores to today's keys, which also cover its prompt and its endpoint.

A key is a hash, so the new one is known only once a command is given the settings that made the
scores. Until then they are listed as unclaimed. Each is claimed once, for the lake's endpoint.
"""

import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from upath import UPath

from moodlake_jobs.migrations.settings import migrated_memory
from moodlake_jobs.pipeline import erasure_journal
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.concepts import concept_sets
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.memory import read_document, settings_file
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import FORMAT
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects.llm.chat import base_url
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.atomic import write_atomically
from moodlake_ml.models.checkpoints import ModelError

if TYPE_CHECKING:
    from moodlake_lakehouse.storage.store import Store

log = logging.getLogger(__name__)

_KEYS_OF_LLMS = (
    "SELECT DISTINCT fingerprint FROM t WHERE model LIKE '% (json)' OR model LIKE '% (token)'"
)


def list_unclaimed(store: "Store") -> None:
    """Lists the keys of all the LLM scores. It must run before the settings are migrated."""
    from moodlake_jobs.pipeline.scoring import commit_leftovers

    lake = store.lake
    if not erasure_journal.unfinished(lake):  # or a killed run's scores may quote an erased review
        commit_leftovers(store)
    keys = sorted(row["fingerprint"] for row in lake.query(ops.ANNOTATIONS, _KEYS_OF_LLMS))
    if keys and not _file(lake).exists():
        first = read_document(settings_file(lake)).get("first_endpoint")
        url = first or migrated_memory(lake).settings.get("llm.url")
        _write(lake, {"format": FORMAT, "keys": keys, "endpoint": url})


def claims(lake: Lake, config: Config) -> dict[str, AnnotatorSpec]:
    """Returns the spec that inherits each unclaimed key that these settings can account for."""
    if not (unclaimed := read_document(_file(lake))):
        return {}
    heirs = {}
    for spec in _llm_specs(config):
        former_key = replace(spec, prompt=None, endpoint=None).fingerprint
        if spec.endpoint and unclaimed["endpoint"]:
            spec = replace(spec, endpoint=base_url(unclaimed["endpoint"]))
        if former_key in unclaimed["keys"]:
            heirs[former_key] = spec
    return heirs


def claim(store: "Store", heirs: Mapping[str, AnnotatorSpec]) -> None:
    """Moves the scores under each former key to its heir's."""
    from pyspark.sql import functions as F

    for former_key, heir in heirs.items():
        log.info("the lake's earlier scores are kept, as those of %s", heir.endpoint or heir.model)
        either = f"fingerprint IN ('{former_key}', '{heir.fingerprint}')"
        rows = store.read(ops.ANNOTATIONS).where(either)
        moved = store.materialize(rows.withColumn("fingerprint", F.lit(heir.fingerprint)))
        store.replace(ops.ANNOTATIONS, moved, either)
        unclaimed = read_document(_file(store.lake))
        unclaimed["keys"].remove(former_key)
        _write(store.lake, unclaimed)
    store.clear_staging()


def _llm_specs(config: Config) -> list[AnnotatorSpec]:
    """Returns each set of concepts' LLM, which `distill` asks even if it is not the extractor."""
    specs = []
    for settings in concept_sets(config).values():
        kind = extractors.kind_of(settings)
        if settings.models.llm or kind in ("vllm", "openai", "cascade"):
            served = bool(settings.llm.url) and kind != "vllm"
            # A scheduler's early tasks may lack vLLM or a secret. The task that scores has both.
            with suppress(InputError, ModelError):
                specs.append(extractors.llm(settings, served))
    return specs


def _file(lake: Lake) -> UPath:
    return settings_file(lake, "unclaimed_scores")


def _write(lake: Lake, unclaimed: dict[str, Any]) -> None:
    lake.confirm_lock()
    if unclaimed["keys"]:
        write_atomically(_file(lake), json.dumps(unclaimed, indent=1).encode())
    else:
        _file(lake).unlink()
