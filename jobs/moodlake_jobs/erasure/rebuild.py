"""Runs again the stages that depend on erased records, as the lake last ran them."""

from collections.abc import Collection, Mapping
from typing import Any

from moodlake_jobs.markets.news.models import news_annotators
from moodlake_jobs.pipeline.run_log import last_runs
from moodlake_jobs.pipeline.runner import Outcome, Runner
from moodlake_jobs.pipeline.stage import Stage, run_order, upstream
from moodlake_jobs.reviews.aspects.concept_choice import with_concepts_chosen
from moodlake_jobs.reviews.aspects.concepts import concept_sets
from moodlake_jobs.reviews.aspects.extractors import extraction, uses_fast
from moodlake_jobs.settings import Config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.aspects import REVIEW_READINGS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct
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
        has_run = stage.name in (tried if stage.source else done)
        if stage.step != "bronze" and (has_run or stage.implied):
            if stage.step == "annotate":
                require_same_models(lake, config, done[stage.name])
                if config.chosen.files:  # files that an erased one had superseded may be back
                    runner.config = with_concepts_chosen(lake, config)
            runner.prepare([stage])  # one at a time, so that a missing model cannot stop silver
            outcomes += runner.run([stage])
    return outcomes


def require_same_models(lake: Lake, config: Config, last_run: Mapping[str, Any]) -> None:
    """Raises InputError if the settings name other models than those that scored the lake."""
    if last_run["stage"] == "annotate_reviews":
        groups = [extraction(each).specs for each in _scored_sets(lake, config)]
    else:
        groups = [[spec] for spec in news_annotators(config)]
    cached = lake.query(ops.ANNOTATIONS, "SELECT DISTINCT task, model, fingerprint FROM t")
    fast = FAST if uses_fast(config) else ()  # a fast student is known by its teacher
    used = {model for model in last_run.get("models") or () if not model.startswith(fast)}
    models = {spec.model for specs in groups for spec in specs}
    for specs in groups:
        known = [row for row in cached if row["task"] == specs[0].task]
        wanted = {spec.fingerprint for spec in specs}
        if used - models or (known and not wanted & {row["fingerprint"] for row in known}):
            names = ", ".join(sorted(used or {row["model"] for row in known}))
            raise InputError(
                f"{last_run['stage']} last ran with other models or concepts ({names}) than "
                "these settings name, and erase does not score a lake afresh."
            )


def _scored_sets(lake: Lake, config: Config) -> list[Config]:
    """Returns the settings of each set of concepts that has reviews."""
    sets = concept_sets(config)
    if len(sets) > 1 and (rows := lake.query(REVIEW_READINGS, "SELECT * FROM t LIMIT 1")):
        used = distinct(lake, REVIEW_READINGS, "concept_set") if "concept_set" in rows[0] else []
        return [each for name, each in sets.items() if name in used] or [config]
    return list(sets.values())
