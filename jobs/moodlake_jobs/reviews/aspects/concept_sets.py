"""The sets of concepts that a lake's reviews are scored on."""

from pathlib import Path

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError


def set_name(config: Config, concepts: str) -> str | None:
    """Returns a shipped set's name, a file's stem, or None for the main set."""
    return None if concepts == config.concepts else Path(concepts).stem


def concept_sets(config: Config) -> dict[str | None, Config]:
    """Returns, by each set's name, the settings with that set as aspects.concepts."""
    sets: dict[str | None, Config] = {None: config}
    chosen = sorted(file.concepts for file in config.chosen.files.values())
    for concepts in dict.fromkeys([*(rule.concepts for rule in config.aspects.sets), *chosen]):
        if (name := set_name(config, concepts)) is None:
            continue
        if name in sets:
            raise InputError(f"aspects.sets has two sets called {name}. Rename one's file.")
        aspects = config.aspects.model_copy(update={"concepts": concepts})
        fcm = config.fcm  # its pairs name the main set's drivers
        fcm = fcm if fcm.driver_edges == "all" else fcm.model_copy(update={"driver_edges": []})
        models = config.models
        if concepts in chosen:  # a student has learnt only the main set
            models = models.model_copy(update={"student": None})
            aspects.extractor = None if aspects.extractor == "student" else aspects.extractor
        sets[name] = config.model_copy(update={"aspects": aspects, "fcm": fcm, "models": models})
    return sets
