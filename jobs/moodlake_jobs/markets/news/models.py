"""Builds the news annotators and the gazetteer from the settings."""

from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.reference_files import Gazetteer, load_gazetteer
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.news import catalog


def sentiment_model(config: Config) -> AnnotatorSpec:
    paper = catalog.PAPER_SENTIMENT if config.models.preset == "paper" else None
    return catalog.sentiment(config.models.sentiment or paper, config.revisions)


def entities_model(config: Config) -> AnnotatorSpec:
    return catalog.entities(config.models.sentiment, config.revisions)


def emotions_model(config: Config) -> AnnotatorSpec:
    paper = catalog.PAPER_EMOTIONS if config.models.preset == "paper" else None
    return catalog.emotions(config.models.emotions or paper, config.revisions)


def news_annotators(config: Config) -> list[AnnotatorSpec]:
    return [
        catalog.lexicons(config.models.lexicon),
        sentiment_model(config),
        emotions_model(config),
        entities_model(config),
    ]


def gazetteer(config: Config) -> Gazetteer:
    files = config.supply_chain
    return load_gazetteer(files.issues, files.countries, files.commodities)
