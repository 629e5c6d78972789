"""Builds the concepts, the aspect extractor and the map's topology from the settings."""

from itertools import permutations
from pathlib import Path

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.catalog import Extraction, Languages
from moodlake_ml.aspects.concepts import Concepts, load_concepts
from moodlake_ml.aspects.llm.cost import Prices
from moodlake_ml.aspects.student.saved import load_student, locate
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import Checkpoint

_CONNECTION = {"url", "key_variable", "concurrency", "timeout", "tries", "max_cost"}


def concepts(config: Config) -> Concepts:
    return load_concepts(config.concepts)


def nouns(config: Config) -> dict[str, str]:
    """Returns the concepts file's subject and reviewer, as columns of gold.fcm_concepts."""
    loaded = concepts(config)
    return {"subject_noun": loaded.subject, "reviewer_noun": loaded.reviewer}


def topology(config: Config) -> tuple[list[str], list[tuple[str, str]]]:
    """Returns the concepts' names, with the target last, and the edges between drivers."""
    names, edges = concepts(config).names, config.fcm.driver_edges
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


def uses_fast(config: Config) -> bool:
    """Whether a fast student reads first. A cascade has one unless it is given another student."""
    named = config.aspects.extractor
    return named == "fast" or (named == "cascade" and not config.models.student)


def kind_of(config: Config) -> str:
    """Returns the name of `extraction`'s extractor."""
    if config.aspects.extractor and not uses_fast(config):
        return config.aspects.extractor
    has_llm = config.models.llm or config.llm.url or config.models.preset == "paper"
    if config.models.student:
        return "cascade" if has_llm else "student"
    if has_llm:
        return "openai" if config.llm.url else "vllm"
    return "compact" if config.models.aspects else "tuned"


def extraction(config: Config) -> Extraction:
    """Returns the configured extractor. If `uses_fast`, that is the fast student's teacher."""
    kind = kind_of(config)
    if kind == "tuned":
        if config.models.aspects:
            raise InputError("The tuned extractor has its own encoder. Unset models.aspects.")
        encoder = catalog.encoder(None, config.revisions)
        return Extraction(catalog.tuned(concepts(config), encoder, languages(config, encoder)))
    if kind == "compact":
        encoder = catalog.encoder(config.models.aspects, config.revisions)
        return Extraction(catalog.compact(concepts(config), encoder, languages(config, encoder)))
    if kind in ("vllm", "openai"):
        return Extraction(llm(config, served=kind == "openai"))
    return _student(config, cascade=kind == "cascade")


def languages(config: Config, encoder: Checkpoint | None) -> Languages:
    """Returns the languages to score, or None for all. An LLM, with no encoder, reads all."""
    if given := config.aspects.languages:
        return None if "all" in given else tuple(sorted(given))
    return catalog.encoder_languages(encoder) if encoder else None


def llm(config: Config, served: bool) -> AnnotatorSpec:
    """Returns the LLM extractor: at an endpoint if `served`, and otherwise on vLLM."""
    settings, model = config.llm, config.models.llm
    described = concepts(config).described(settings.examples)
    if settings.examples and not described.worked_examples:
        raise InputError(f"llm.examples needs worked_examples in {config.concepts}.")
    prompt = catalog.PromptSettings(
        described, languages(config, None), settings.mode, settings.piece_bytes, settings.evidence
    )
    config.require("llm.body" if served else "llm.engine")
    if not served:
        model = model or catalog.PAPER_LLM
        return catalog.vllm(
            model,
            prompt,
            settings.retries,
            settings.tensor_parallel,
            settings.engine,
            config.revisions,
        )
    model = model or (catalog.PAPER_LLM if config.models.preset == "paper" else None)
    if not (settings.url and model):
        raise InputError("An endpoint needs llm.url, and the name of its model in models.llm.")
    connection = settings.model_dump(include=_CONNECTION) | {"prices": prices(config)}
    return catalog.endpoint(model, prompt, settings.retries, connection, settings.body)


def prices(config: Config) -> Prices:
    return Prices(config.llm.input_price, config.llm.output_price)


def _student(config: Config, cascade: bool) -> Extraction:
    if not config.models.student:
        raise InputError(
            "models.student is not set. Train a student with `moodlake distill`, and name it."
        )
    path = locate(Path(config.models.student).expanduser())
    saved, wanted = load_student(path), concepts(config).names
    taught, encoder = saved.card.taught, saved.card.encoder
    # In a cascade, a concept that the LLM alone scored would seem absent from the other reviews.
    if not (set(taught) == set(wanted) if cascade else set(taught) <= set(wanted)):
        raise InputError(
            f"The student {path} scores {', '.join(taught)}, but aspects.concepts lists "
            f"{', '.join(wanted)}. Use the student's concepts, or distill a new student."
        )
    spec = catalog.student(path, encoder, languages(config, encoder))
    if not cascade:
        return Extraction(spec)
    threshold = saved.calibration.threshold(config.aspects.agreement)
    teacher = llm(config, served=bool(config.llm.url))
    return Extraction(spec, teacher, threshold.confidence, 1 - threshold.share)
