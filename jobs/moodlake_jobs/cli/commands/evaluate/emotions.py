"""`moodlake evaluate emotions`: compares the 28 scores, at one threshold, with labels."""

import re
from pathlib import Path

from moodlake_jobs.cli.commands.evaluate.classes import Report, by_class, describe, score
from moodlake_jobs.cli.commands.evaluate.news_labels import read_news_labels
from moodlake_jobs.markets.news.models import emotions_model
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.news.tables import GO_EMOTIONS

__all__ = ["describe", "evaluate"]

THRESHOLD = 0.2


def evaluate(path: Path, config: Config) -> Report:
    labelled = read_news_labels(path, config, ("emotions", "emotion", "labels", "label"))
    labels = [set(re.findall(r"\w+", cell.lower())) for cell in labelled.cells]
    for position, given in enumerate(labels):
        if wrong := given.difference(GO_EMOTIONS):
            raise labelled.record_error(
                position, f"has {min(wrong)[:40]!r}, which is not a GoEmotions label"
            )
    if not any(labels):
        raise InputError(f"{path}: no text has an emotion.")
    results, details = score(emotions_model(config), labelled.texts)
    predicted = [{name for name, p in (r.scores or {}).items() if p > THRESHOLD} for r in results]
    return by_class(predicted, labels) | details | {"threshold": THRESHOLD}
