"""`moodlake evaluate entities`: the sentiment toward each labelled name, beside the article's."""

from pathlib import Path

from moodlake_jobs.cli.commands.evaluate import classes
from moodlake_jobs.cli.commands.evaluate.classes import Report, by_class, score
from moodlake_jobs.cli.commands.evaluate.news_labels import ENTITIES, read_news_labels
from moodlake_jobs.cli.commands.evaluate.sentiment import CLASSES
from moodlake_jobs.markets.news.models import entities_model, sentiment_model
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError


def evaluate(path: Path, config: Config) -> Report:
    labelled = read_news_labels(path, config, ENTITIES)
    listed = [
        (position, " ".join(name.split()), label.strip().lower())
        for position, entities in enumerate(labelled.entities())
        for name, label in entities.items()
    ]
    if not listed:
        raise InputError(f"{path}: no record lists an entity.")
    for position, name, label in listed:
        if label not in CLASSES:
            wanted = " or ".join(CLASSES)
            raise labelled.record_error(
                position, f"has {label[:40]!r} for {name[:40]}, not {wanted}"
            )
    true = [{label} for *_, label in listed]
    texts = [f"{name}\n{labelled.texts[position]}" for position, name, _ in listed]
    results, details = score(entities_model(config), texts)
    of_articles, _ = score(sentiment_model(config), labelled.texts)
    shared = [{of_articles[position].label} - {None} for position, *_ in listed]
    own = by_class([{result.label} - {None} for result in results], true)
    return own | {"article_macro_f1": by_class(shared, true)["macro_f1"]} | details


def describe(report: Report) -> str:
    return (
        f"{classes.describe(report)}\nEach name counts as a text. With the article's sentiment "
        f"given to every name, macro-F1 is {report['article_macro_f1']:.3f}.\nThe shipped models "
        "were trained on SEntFiN and part of FinEntity, so those flatter them."
    )
