"""`moodlake evaluate sentiment`: compares each text's most likely class with its label."""

import logging
from pathlib import Path

from moodlake_jobs.cli.commands.evaluate.classes import Report, by_class, describe, score
from moodlake_jobs.cli.commands.evaluate.news_labels import ENTITIES, read_news_labels
from moodlake_jobs.markets.news.models import sentiment_model
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError

__all__ = ["describe", "evaluate"]

log = logging.getLogger(__name__)

CLASSES = ("positive", "negative", "neutral")


def evaluate(path: Path, config: Config) -> Report:
    labelled = read_news_labels(path, config, ("sentiment", "label", *ENTITIES))
    labels = [{cell.lower()} for cell in labelled.cells]
    if labelled.column in ENTITIES:
        labels = [set(map(str.lower, each.values())) for each in labelled.entities()]
        log.warning(
            "%s labels entities, so only the texts whose entities agree are scored. The compact "
            "model was trained on SEntFiN and FinEntity, so neither is a fair test of it.",
            path.name,
        )
    for position, given in enumerate(labels):
        if wrong := given.difference(CLASSES):
            raise labelled.record_error(
                position, f"has {min(wrong)[:40]!r}, not {' or '.join(CLASSES)}"
            )
    usable = [position for position, given in enumerate(labels) if len(given) == 1]
    if not usable:
        raise InputError(f"{path}: no text has exactly one sentiment label.")
    results, details = score(sentiment_model(config), [labelled.texts[n] for n in usable])
    predicted = [{result.label} - {None} for result in results]
    return by_class(predicted, [labels[n] for n in usable]) | details
