"""Runs again the stages that depend on erased records, as the lake last ran them."""

from collections.abc import Collection, Mapping
from typing import Any

from moodlake_jobs.models.concept_sets import concept_sets
from moodlake_jobs.models.extractors import extraction, uses_fast
from moodlake_jobs.models.news_models import news_annotators
from moodlake_jobs.pipeline.freshness import last_runs
from moodlake_jobs.pipeline.runner import Outcome, Runner
from moodlake_jobs.pipeline.stage import Stage, run_order, upstream
from moodlake_jobs.settings import Config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.tables import ops
from moodlake_ml.aspects.catalog import FAST


def dependent_stages(sources: Collection[str]) -> list[Stage]:
    """Returns the sources' stages and all that follow from them, in run order."""
    found: list[Stage] = []
    for stage in run_order(STAGES):
        if stage.source in sources or set(upstream(stage, STAGES)) & set(found):
            found.append(stage)
    return found


def rebuild(lake: Lake, config: Config, sources: Collection[str]) -> list[Outcome]:
    """Runs the dependent stages that the lake has run before. The caller holds the lock."""
    tried, done = last_runs(lake), last_runs(lake, only_done=True)
    runner, outcomes = Runner(lake, config, rebuild=True), []
    for stage in dependent_stages(sources):
        if stage.step != "bronze" and stage.name in (tried if stage.source else done):
            if stage.step == "annotate":
                require_same_models(lake, config, done[stage.name])
            runner.prepare([stage])  # one at a time, so that a missing model cannot stop silver
            outcomes += runner.run([stage])
    return outcomes


def require_same_models(lake: Lake, config: Config, last_run: Mapping[str, Any]) -> None:
    """Raises InputError if the settings name other models than those that scored the lake."""
    of_reviews = last_run["stage"] == "annotate_reviews"
    of_sets = (spec for each in concept_sets(config).values() for spec in extraction(each).specs)
    specs = list(of_sets) if of_reviews else news_annotators(config)
    cached = lake.query(ops.ANNOTATIONS, "SELECT DISTINCT task, model, fingerprint FROM t")
    # A fast student is known by its teacher.
    fast = FAST if uses_fast(config) else ()
    used = {model for model in last_run.get("models") or () if not model.startswith(fast)}
    models = {spec.model for spec in specs}
    for task in {spec.task for spec in specs}:
        known = [row for row in cached if row["task"] == task]
        wanted = {
            fingerprint
            for spec in specs
            if spec.task == task
            for fingerprint in (spec.fingerprint, spec.earlier_fingerprint)
        }
        if used - models or (known and not wanted & {row["fingerprint"] for row in known}):
            names = ", ".join(sorted(used or {row["model"] for row in known}))
            raise InputError(
                f"{last_run['stage']} last ran with other models or concepts ({names}) than "
                "these settings name, and erase does not score a lake afresh."
            )
