"""Makes a lake's memory from the settings that format 1 kept, and from the models that it used."""

import logging

from moodlake_jobs.reviews.aspects.extractors import kind_of
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.lifetimes import is_remembered
from moodlake_jobs.settings.memory import (
    Memory,
    read_document,
    read_memory,
    record_revisions,
    settings_file,
    write_memory,
)
from moodlake_lakehouse.registry import check_format
from moodlake_lakehouse.reviews.aspects import REVIEW_READINGS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.contract import FORMAT
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.models.checkpoints import PINNED, revisions_on_this_machine

log = logging.getLogger(__name__)

_COMPACT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"  # of 995ff2e's default extractor


def are_outdated(lake: Lake) -> bool:
    if settings_file(lake, "last_run").exists():
        return True
    if document := read_document(settings_file(lake)):
        return bool(document["format"] < FORMAT)
    return lake.exists(ops.RUNS) and bool(check_format(lake))  # 995ff2e kept no settings


def migrated_memory(lake: Lake) -> Memory:
    """Returns the memory without writing it. 3460151 kept its last run's settings apart."""
    memory, last_run = read_memory(lake), read_document(settings_file(lake, "last_run"))
    limited = tuple(last_run.get("limited", ()))
    for key, value in last_run.get("settings", {}).items():
        if is_remembered(key, value) and not key.startswith(limited):
            memory.settings[key] = value
    for key, value in dict(memory.settings).items():
        memory.put(key, value, memory.config_files.get(key))  # this leaves out nulls and secrets
    # The models were not pinned, so the lake's scores are of the revisions on this machine.
    for name, revision in revisions_on_this_machine(PINNED).items():
        if revision != PINNED[name]:
            memory.revisions.setdefault(name, revision)
    return memory


def migrate(lake: Lake, config: Config) -> None:
    memory = migrated_memory(lake)
    by_compact = f"SELECT 1 FROM t WHERE model = '{_COMPACT_ENCODER}+moodlake-compact' LIMIT 1"
    is_default = not config.aspects.extractor and kind_of(config) == "tuned"
    if is_default and lake.query(REVIEW_READINGS, by_compact):
        memory.put("models.aspects", _COMPACT_ENCODER, None)
        log.warning(
            "The lake keeps the compact extractor, which scored its reviews. To score them again "
            "with today's more accurate default, run with --set models.aspects=null"
        )
    write_memory(lake, memory)
    record_revisions(lake, config)
    settings_file(lake, "last_run").unlink(missing_ok=True)
