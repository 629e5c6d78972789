"""Scores a few headlines as a run would, in this process and with no Spark."""

from collections.abc import Sequence
from typing import Any

from moodlake_jobs.markets.news import entities_model, gazetteer, sentiment_model
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.values.text import strip_markup
from moodlake_lakehouse.markets.news.counting import MIN_DISRUPTION
from moodlake_lakehouse.markets.news.linker import Linker, Mention
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_ml.models.annotator import Annotation, Annotator, AnnotatorSpec, annotate
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.news import catalog
from moodlake_ml.news.catalog import Target


class HeadlineScorer:
    def __init__(self, config: Config) -> None:
        universe = load_universe(config.universe)
        self._names = {company.ticker: company.name for company in universe.companies}
        self._linker = Linker(universe, gazetteer(config))
        self._max_characters = config.annotate.max_characters
        self._reader = catalog.reader(config.revisions)
        self._of_articles, self._of_companies = sentiment_model(config), entities_model(config)
        self._loaded: dict[str, Annotator] = {}

    def __call__(self, given: str) -> dict[str, Any]:
        text = " ".join(strip_markup(given).split())[: self._max_characters]
        if not text:
            raise InputError("A headline to score is empty.")
        mentions = self._linker.mentions(text, None)
        targets = _targets(mentions)
        read = self._annotation(self._reader, catalog.request(text, targets))
        scores, labels = read.scores or {}, read.evidence or {}

        def tone(spec: AnnotatorSpec, key: str, passage: str) -> float:
            if spec.task == self._reader.task:
                return round(scores[key], 4)
            return round((self._annotation(spec, passage).scores or {})["finance_sentiment"], 4)

        companies = [
            {
                "ticker": target.entity,
                "name": self._names[target.entity],
                "sentiment": tone(self._of_companies, target.key, f"{target.name}\n{text}"),
                "news_kind": labels[f"kind of {target.key}"],
            }
            for target in targets
            if target.kind == "company"
        ]
        has_issue = any(mention.kind == "issue" for mention in mentions)
        places = (target for target in targets if has_issue and target.kind != "company")
        return {
            "text": given,
            "sentiment": tone(self._of_articles, "finance_sentiment", text),
            "companies": companies,
            "disrupted": [p.entity for p in places if scores.get(p.key, 0) >= MIN_DISRUPTION],
        }

    def _annotation(self, spec: AnnotatorSpec, text: str) -> Annotation:
        if spec.task not in self._loaded:
            self._loaded[spec.task] = spec.load()
        (result,) = annotate(self._loaded[spec.task], [text])
        if result.error:
            raise ModelError(f"{spec.model} failed: {result.error}")
        return result


def _targets(mentions: Sequence[Mention]) -> list[Target]:
    wanted = (each for each in mentions if each.kind in ("company", "country", "commodity"))
    return [Target(each.kind, each.entity, each.written_as or "") for each in wanted]
