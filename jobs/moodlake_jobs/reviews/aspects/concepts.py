"""The sets of concepts that a lake's reviews are scored on, as the settings give them."""

from itertools import permutations
from pathlib import Path

from pyspark.sql import Column, DataFrame

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.aspects import Rule, chosen_set
from moodlake_ml.aspects.concepts import Concepts, load_concepts


def concepts_of(config: Config) -> Concepts:
    return load_concepts(config.concepts)


def concept_sets(config: Config) -> dict[str | None, Config]:
    """Returns, by each set's name, the settings with that set as aspects.concepts."""
    sets: dict[str | None, Config] = {None: config}
    chosen = sorted(file.concepts for file in config.chosen.files.values())
    for concepts in dict.fromkeys([*(rule.concepts for rule in config.aspects.sets), *chosen]):
        if (name := _set_name(config, concepts)) is None:
            continue
        if name in sets:
            raise InputError(f"aspects.sets has two sets called {name}. Rename one's file.")
        sets[name] = _settings_of_further_set(config, concepts, is_chosen=concepts in chosen)
    return sets


def _settings_of_further_set(config: Config, concepts: str, is_chosen: bool) -> Config:
    aspects = config.aspects.model_copy(update={"concepts": concepts})
    fcm, models = config.fcm, config.models
    if fcm.driver_edges != "all":  # the pairs name the main set's drivers
        fcm = fcm.model_copy(update={"driver_edges": []})
    if is_chosen:  # a student has learnt only the main set
        models = models.model_copy(update={"student": None})
        if aspects.extractor == "student":
            aspects.extractor = None
    return config.model_copy(update={"aspects": aspects, "fcm": fcm, "models": models})


def concept_set_of(reviews: DataFrame, config: Config) -> Column:
    """Returns the name of each review's set, which is null for the main set."""
    rules = [
        Rule(_set_name(config, each.concepts), each.files, each.column, each.values)
        for each in config.aspects.sets
    ]
    by_file = {path: _set_name(config, each.concepts) for path, each in config.chosen.files.items()}
    return chosen_set(reviews, rules, by_file)


def _set_name(config: Config, concepts: str) -> str | None:
    """Returns a shipped set's name, a file's stem, or None for the main set."""
    return None if concepts == config.concepts else Path(concepts).stem


def nouns(config: Config) -> dict[str, str]:
    """Returns the concepts file's subject and reviewer, as columns of gold.fcm_concepts."""
    loaded = concepts_of(config)
    return {"subject_noun": loaded.subject, "reviewer_noun": loaded.reviewer}


def names_and_edges(config: Config) -> tuple[list[str], list[tuple[str, str]]]:
    """Returns the concepts' names, with the target last, and the edges between drivers."""
    names, edges = concepts_of(config).names, config.fcm.driver_edges
    if config.fcm.target == "stars":
        names[-1] = "stars"
        if "stars" in names[:-1]:
            raise InputError("fcm.target=stars: a driver is called stars. Give it another name.")
    if isinstance(edges, str):
        return names, list(permutations(names[:-1], 2))
    for edge in edges:
        if len(set(edge) & set(names[:-1])) != 2:
            raise InputError(
                f"fcm.driver_edges: [{', '.join(edge)}] must join two of {', '.join(names[:-1])}. "
                "For the drivers of another set, name it in aspects.concepts."
            )
    return names, edges
