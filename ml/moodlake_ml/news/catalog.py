"""Specs of the news annotators. Importing this module loads no model."""

from dataclasses import replace
from pathlib import Path

from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import (
    NO_REVISIONS,
    Revisions,
    digest,
    resolve,
    without_revision,
)
from moodlake_ml.news.word_lists import read_lexicon

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_DEEPER = "sentence-transformers/all-MiniLM-L12-v2"
ENCODERS = {"sentiment": _DEEPER, "entities": _DEEPER, "emotions": ENCODER}
PAPER_SENTIMENT = "ProsusAI/finbert"
PAPER_EMOTIONS = "monologg/bert-base-cased-goemotions-original"

_HERE = Path(__file__).parent
LEXICON = _HERE / "lexicon.yaml"


def head_path(task: str) -> Path:
    return _HERE / "weights" / f"{task}.safetensors"


def lexicons(custom: Path | None = None) -> AnnotatorSpec:
    path = custom.expanduser().resolve() if custom else LEXICON
    return AnnotatorSpec(
        task="lexicons",
        model=f"{custom.name if custom else 'moodlake-lexicon'}+vader+textblob",
        factory="moodlake_ml.news.plutchik:Lexicons",
        version=f"2:{digest(path)}",
        options={"entries": read_lexicon(path)},
        neural=False,
    )


def sentiment(model: str | None = None, recorded: Revisions = NO_REVISIONS) -> AnnotatorSpec:
    return _classifier(
        "sentiment", "moodlake_ml.news.classifiers:FinancialSentiment", model, recorded
    )


def entities(model: str | None = None, recorded: Revisions = NO_REVISIONS) -> AnnotatorSpec:
    """`model` is a sentiment classifier, to score each passage in place of the shipped model."""
    if model:
        return _classifier(
            "entities", "moodlake_ml.news.classifiers:PassageSentiment", model, recorded
        )
    spec = _classifier("entities", "moodlake_ml.news.classifiers:EntitySentiment", None, recorded)
    return replace(spec, arguments={"checkpoint": spec.arguments["checkpoint"]})


def emotions(model: str | None = None, recorded: Revisions = NO_REVISIONS) -> AnnotatorSpec:
    return _classifier("emotions", "moodlake_ml.news.classifiers:Emotions", model, recorded)


def _classifier(task: str, factory: str, model: str | None, recorded: Revisions) -> AnnotatorSpec:
    if model:
        arguments = {"checkpoint": resolve(model, recorded)}
        return AnnotatorSpec(task, without_revision(model), factory, "1", arguments)
    return AnnotatorSpec(
        task=task,
        model=f"{ENCODERS[task]}+moodlake-{task}-head",
        factory=factory,
        version=f"2:{digest(head_path(task))}",
        arguments={"checkpoint": resolve(ENCODERS[task], recorded), "head": task},
    )
