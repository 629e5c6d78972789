"""How a stage is declared, and the order that follows from the declarations."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import TYPE_CHECKING, Any, NamedTuple

from upath import UPath

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError, MoodlakeError
from moodlake_lakehouse.ingest.bronze.discovery import SourceTable
from moodlake_lakehouse.storage.contract import Table

if TYPE_CHECKING:
    from moodlake_jobs.pipeline.context import StageContext
    from moodlake_lakehouse.storage.store import Store

STEPS = ("bronze", "silver", "annotate", "gold", "train")


StageFunction = Callable[["StageContext"], None]


class Pulled(NamedTuple):
    table: SourceTable | None  # of every series that has ever come
    missing: Sequence[str] = ()  # the names of the series that did not come
    notes: Sequence[str] = ()  # why not
    error: MoodlakeError | None = None  # if none came


@dataclass(frozen=True)
class Stage:
    name: str
    step: str
    run: StageFunction
    reads: tuple[Table, ...] = ()  # it is skipped until all of these exist
    writes: tuple[Table, ...] = ()  # of one that it also reads, it fills in some columns
    reads_if_present: tuple[Table, ...] = ()
    also_needs: Callable[[Config], tuple[Table, ...]] | None = None  # optional inputs that it needs
    source: str | None = None  # the kind of input that a bronze or silver stage handles
    settings: tuple[str, ...] = ()  # config keys that change its output
    switch: str | None = None  # a config key that turns it off when empty
    watches: Callable[[Config], object] | None = None  # files and models that change its output
    # The config keys that choose what it watches. `status` goes by these, as it cannot look there.
    watched_settings: tuple[str, ...] = ()
    # Returns a source's pulled series, given its name, their folder, and whether to pull again.
    pull: Callable[[str, Config, UPath, bool], Pulled] | None = None
    # Raises InputError for a bad setting. It is called once silver is built, before any scoring.
    check: Callable[[Config, "Store"], object] | None = None
    uses_graphframes: bool = False  # so it needs that jar, and cannot run over Spark Connect
    runs_models: bool = False  # on Ray, or in worker processes
    # The slow modules that its workers will need. One imports them while Spark is still at work.
    worker_imports: Callable[[Config], Sequence[str]] = lambda _: ()
    implied: bool = False  # it runs with any stage that reads its table, even if it is not named
    revision: int = 1  # raise it when the code's output changes, and existing lakes will follow

    @property
    def inputs(self) -> tuple[Table, ...]:
        return self.reads + self.reads_if_present


def stage(step: str, **declaration: Any) -> Callable[[StageFunction], Stage]:
    """Declares the decorated function as the stage of its name, with `Stage`'s other fields."""
    return lambda function: Stage(function.__name__, step, function, **declaration)


def upstream(stage: Stage, stages: Sequence[Stage]) -> list[Stage]:
    """Returns the stages that write what `stage` reads."""
    others = (other for other in stages if other is not stage)
    return [other for other in others if any(table in other.writes for table in stage.inputs)]


def downstream(first: Sequence[Stage], stages: Sequence[Stage]) -> list[Stage]:
    """Returns in run order the stages that depend on any of `first`, however indirectly."""
    found: list[Stage] = []
    for stage in run_order(stages):
        if upstream(stage, [*first, *found]):
            found.append(stage)
    return found


def run_order(stages: Sequence[Stage]) -> list[Stage]:
    """Returns the stages with writers before readers, and otherwise the earliest step first."""
    graph = TopologicalSorter({stage: upstream(stage, stages) for stage in stages})
    graph.prepare()
    ready: list[Stage] = []
    order = []
    while graph.is_active():
        ready += graph.get_ready()
        ready.sort(key=lambda stage: (STEPS.index(stage.step), stages.index(stage)))
        order.append(ready.pop(0))
        graph.done(order[-1])
    return order


def waits_for(stage: Stage, stages: Sequence[Stage]) -> list[Stage]:
    """Returns the stages that must succeed first. No silver is built until every file is in."""
    if stage.source and stage.step != "bronze":
        return [each for each in stages if each.step == "bronze"] + upstream(stage, stages)
    return upstream(stage, stages)


def select(stages: Sequence[Stage], until: str | None, only: Sequence[str]) -> list[Stage]:
    order = run_order(stages)
    names = [stage.name for stage in order]
    if unknown := [name for name in only if name not in names]:
        raise InputError(f"--only {unknown[0]}: the stages are {', '.join(names)}.")
    if until:
        last = [n for n, stage in enumerate(order) if until in (stage.step, stage.name)]
        if not last:
            raise InputError(f"--until {until}: name one of {', '.join([*STEPS, *names])}.")
        order = order[: last[-1] + 1]
    return [stage for stage in order if not only or stage.name in only]


def with_implied(chosen: Sequence[Stage], stages: Sequence[Stage]) -> list[Stage]:
    """Returns the chosen stages in run order, with the implied ones that they read from."""
    needed = set(chosen)
    for stage in reversed(order := run_order(stages)):
        if stage in needed:
            needed.update(each for each in upstream(stage, stages) if each.implied)
    return [stage for stage in order if stage in needed]
