"""Checks what the stages of a run will need, so that it fails before it writes anything."""

from collections.abc import Collection, Sequence

from moodlake_jobs.pipeline.engines import refuse_connect, start_ray
from moodlake_jobs.pipeline.stage import Stage
from moodlake_jobs.settings import Config
from moodlake_lakehouse.registry.tables import existing_tables
from moodlake_lakehouse.storage.lake import Lake


def preflight(stages: Sequence[Stage], config: Config, lake: Lake, fed: Collection[str]) -> None:
    """Checks the session, models, files and GPUs. `fed` names the sources that have input."""
    stages = _with_inputs(stages, lake, fed)
    _check_session(stages, config)
    for stage in stages:
        if stage.watches and (not stage.switch or config.get(stage.switch)):
            stage.watches(config)
        if stage.uses_ray and config.ray.gpus and config.ray.address != "spark":
            start_ray(config, lake)


def _with_inputs(stages: Sequence[Stage], lake: Lake, fed: Collection[str]) -> list[Stage]:
    """Returns the stages whose inputs exist, or will once the earlier ones have run."""
    available, found = set(existing_tables(lake)), []
    for stage in stages:
        if (stage.step != "bronze" or stage.source in fed) and available.issuperset(stage.reads):
            available.update(stage.writes)
            found.append(stage)
    return found


def _check_session(stages: Sequence[Stage], config: Config) -> None:
    if config.ray.address == "spark" and any(stage.uses_ray for stage in stages):
        refuse_connect("Ray on Spark", "Or leave ray.address unset.")
    if refused := [stage.name for stage in stages if stage.uses_graphframes]:
        others = [stage.name for stage in stages if not stage.uses_graphframes]
        advice = f"Or name the other stages with --only: {', '.join(others)}." if others else ""
        refuse_connect(f"The stages that use GraphFrames ({', '.join(refused)})", advice)
