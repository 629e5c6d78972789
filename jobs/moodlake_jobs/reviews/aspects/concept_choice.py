"""Chooses a shipped set of concepts for each file of reviews, where the settings name none."""

import logging
import math
from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from moodlake_jobs.settings import Config
from moodlake_jobs.settings.memory import read_memory, write_memory
from moodlake_jobs.settings.reviews import ChosenConcepts, FileChoice
from moodlake_lakehouse.ingest.bronze.ledger import Ledger
from moodlake_lakehouse.ingest.reading.file_names import name_files
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import grouped, in_values
from moodlake_ml.aspects.concepts import GENERAL
from moodlake_ml.aspects.kinds import MAX_CHARACTERS, Votes
from moodlake_ml.models.keys import stable_key

log = logging.getLogger(__name__)

# How many reviews vote: at most for one file, at most for all new files, and at least for each.
MAX_SAMPLE, MAX_OF_ALL_SAMPLES, MIN_SAMPLE = 400, 20_000, 50

Choices = Mapping[str, FileChoice]  # by the path of each file


def is_left_open(config: Config) -> bool:
    """Whether the settings name no concepts, and no student, which has concepts of its own."""
    return not (config.aspects.concepts or config.aspects.sets or config.models.student)


def with_concepts_chosen(lake: Lake, config: Config) -> Config:
    """Chooses for the lake's new files, and logs and saves it. The caller holds the lock."""
    memory = read_memory(lake)
    config = config.with_chosen(memory.chosen)
    if (chosen := choose_concepts(config, lake)) != config.chosen:
        _say_what_is_new(config.chosen, chosen)
        write_memory(lake, memory.model_copy(update={"chosen": chosen}))
    return config.with_chosen(chosen)


def choose_concepts(config: Config, *lakes: Lake) -> ChosenConcepts:
    """Returns the earlier choices, and one for each file that is new or has doubled since."""
    before = config.chosen
    if not is_left_open(config):
        return before
    sizes = {path: size for lake in lakes for path, size in _file_sizes(lake).items()}
    files = _still_valid(before.files, sizes)
    if due := {path: size for path, size in sizes.items() if path not in files}:
        votes = {path: each for lake in lakes for path, each in _votes(lake, due).items()}
        layouts = {path: each for lake in lakes for path, each in _layouts(lake).items()}
        together = sum(votes.values(), Votes())
        if not (usual := before.main if before.files else together.best_set):
            return ChosenConcepts(main=together.leader)  # too few to tell, so a later run decides
        files |= _judge_files(due, votes, layouts, before.files.values(), usual)
    return ChosenConcepts(
        main=_main_set(before, files),
        files=files,
        changes_of_mind=before.changes_of_mind + _count_changes(before.files, files),
    )


def _still_valid(choices: Choices, sizes: Mapping[str, int]) -> dict[str, FileChoice]:
    """Returns the choices for the files that are still in the lake and have not doubled."""
    return {
        path: choice
        for path, choice in choices.items()
        if 0 < sizes.get(path, 0) < 2 * choice.reviews
    }


def _judge_files(
    sizes: Mapping[str, int],
    votes: Mapping[str, Votes],
    layouts: Mapping[str, str],
    earlier: Collection[FileChoice],
    usual: str,
) -> dict[str, FileChoice]:
    """Chooses for the largest file first, so that smaller ones with its columns can follow it."""
    choices: dict[str, FileChoice] = {}
    for path in sorted(sizes, key=lambda path: (-sizes[path], path)):
        layout = layouts.get(path, "")
        alike = {each.concepts for each in (*earlier, *choices.values()) if each.layout == layout}
        concepts = _set_of_file(votes.get(path, Votes()), alike, usual)
        choices[path] = FileChoice(concepts=concepts, reviews=sizes[path], layout=layout)
    return choices


def _count_changes(before: Choices, now: Choices) -> int:
    return sum(now[path].concepts != before[path].concepts for path in before.keys() & now.keys())


def _set_of_file(votes: Votes, of_same_layout: Iterable[str], usual: str) -> str:
    """A file follows those with the same columns, unless it is plainly of another kind."""
    if possible := [name for name in sorted(of_same_layout) if not votes.rule_out(name)]:
        return max(possible, key=lambda name: (votes.by_set[name], name == usual))
    return votes.plain_kind or (GENERAL if votes.rule_out(usual) else usual)


def _main_set(before: ChosenConcepts, files: Choices) -> str | None:
    """The main set stays while it has reviews, since its maps are the ones called `all`."""
    sizes: Counter[str] = Counter()
    for choice in files.values():
        sizes[choice.concepts] += choice.reviews
    if before.files and before.main in sizes:
        return before.main
    return max(sorted(sizes), key=sizes.__getitem__, default=None)


def _file_sizes(lake: Lake) -> dict[str, int]:
    counted = lake.query(REVIEWS, "SELECT source_file, count(*) AS n FROM t GROUP BY 1")
    return {row["source_file"]: row["n"] for row in counted}


def _layouts(lake: Lake) -> dict[str, str]:
    return {
        load.source_file: stable_key(sorted(load.columns), 12)
        for load in Ledger(lake, "reviews").loads
    }


def _votes(lake: Lake, sizes: Mapping[str, int]) -> dict[str, Votes]:
    """Counts the votes of a sample of each file. Files of like size share one query."""
    sample = max(MIN_SAMPLE, min(MAX_SAMPLE, MAX_OF_ALL_SAMPLES // len(sizes)))
    halvings = {path: max(0, math.ceil(math.log2(n / sample))) for path, n in sizes.items()}
    votes = {}
    for times in set(halvings.values()):
        files = in_values("source_file", (path for path in sizes if halvings[path] == times))
        last_id = f"{(16**8 >> times) - 1:08x}"  # ids are hashes, so the lowest are a fair sample
        rows = lake.query(
            REVIEWS,
            f"SELECT source_file, substr(text, 1, {MAX_CHARACTERS}) AS text FROM t "
            f"WHERE substr(review_id, 1, 8) <= '{last_id}' AND {files}",
        )
        for path, own in grouped(rows, "source_file").items():
            votes[path] = Votes.of(row["text"] for row in own)
    return votes


def _say_what_is_new(before: ChosenConcepts, now: ChosenConcepts) -> None:
    known = {(path, choice.concepts) for path, choice in before.files.items()}
    new = [(path, c.concepts) for path, c in now.files.items() if (path, c.concepts) not in known]
    for name in sorted({concepts for _, concepts in new}):
        files = name_files([path for path, concepts in new if concepts == name])
        log.info("Chose the concepts `%s` for %s. For others, set aspects.concepts.", name, files)
    if now.main and not now.files:
        log.info("Chose the concepts `%s` for now, from very few reviews.", now.main)
