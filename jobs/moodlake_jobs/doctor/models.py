"""Checks of the models: each is fetched, loaded and given one text."""

import time
from collections.abc import Iterable
from typing import Any

from moodlake_jobs.doctor.findings import Caution
from moodlake_jobs.markets.forecast import models as forecasters
from moodlake_jobs.markets.news.models import news_annotators
from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.concept_sets import concept_sets
from moodlake_jobs.settings import Config
from moodlake_ml.aspects.llm.chat import Request
from moodlake_ml.aspects.llm.endpoint import Endpoint
from moodlake_ml.models.annotator import Annotation, AnnotatorSpec, annotate
from moodlake_ml.models.checkpoints import ModelError

# The model of mentions takes the first line for a name.
COMPLAINT = "Acme\nIt was terrible from start to finish, and I would never recommend it to anyone."


def news_models(config: Config) -> str:
    return _tried(news_annotators(config))


def review_models(config: Config) -> str:
    """An LLM is only looked for: its weights may be too large for this machine."""
    sets = concept_sets(config).values()
    specs = [spec for each in sets for spec in extractors.extraction(each).specs]
    unloaded = dict.fromkeys(f"{spec.model}, not loaded" for spec in specs if spec.prompt)
    return "; ".join(filter(None, [_tried(s for s in specs if not s.prompt), *unloaded]))


def forecast_models(config: Config) -> str:
    names = dict.fromkeys([*config.forecast.models, *config.forecast.live.models])
    plan, missing = forecasters.plan(config, names)
    if missing:
        raise Caution(" ".join(f"{name} would be left out. {why}" for name, why in missing.items()))
    for source in plan.sources.values():
        if source.endpoint:
            once: dict[str, Any] = {**source.endpoint, "tries": 1}
            fingpt = Endpoint(**once, settings="forecast.fingpt.url")
            if error := fingpt([Request("Answer in one word.", "Are you there?", 1)])[0].error:
                raise ModelError(f"At forecast.fingpt.url, {error}")
    return ", ".join(names) or "none are set"


def endpoint(config: Config) -> str:
    """Has the endpoint score one short review, with the requests that a run would send."""
    if not config.llm.url:
        return "none is set"
    once = config.llm.model_copy(update={"tries": 1, "retries": 0})
    english = config.aspects.model_copy(update={"languages": ["all"]})
    spec = extractors.llm(config.model_copy(update={"llm": once, "aspects": english}), served=True)
    began, target = time.monotonic(), extractors.concepts(config).target
    score = (_result(spec).scores or {}).get(target)
    found = f"{spec.model} at {spec.endpoint} answered in {time.monotonic() - began:.1f} s"
    if score is None or score >= 0:
        raise Caution(
            f"{found}, but gave a plain complaint the {target} {score}. Measure it with "
            "`moodlake evaluate aspects` before a long run, or choose a larger model."
        )
    return found


def _tried(specs: Iterable[AnnotatorSpec]) -> str:
    listed = list(specs)
    for spec in listed:
        _result(spec)
    return "; ".join(dict.fromkeys(spec.model for spec in listed))


def _result(spec: AnnotatorSpec) -> Annotation:
    (result,) = annotate(spec.load(), [COMPLAINT])
    if result.error:
        raise ModelError(f"{spec.model} failed on a short text: {result.error}")
    return result
