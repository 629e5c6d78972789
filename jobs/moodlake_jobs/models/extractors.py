"""The concepts, aspect extractor and shape of map that the settings ask for."""

from itertools import permutations
from pathlib import Path

from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.catalog import Extraction, Languages
from moodlake_ml.aspects.concepts import Concepts, load_concepts
from moodlake_ml.aspects.student.saved import load_student, locate
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import Checkpoint

_CONNECTION = {"url", "key_variable", "concurrency", "timeout", "tries"}


def concepts(config: Config) -> Concepts:
    return load_concepts(config.aspects.concepts)


def nouns(config: Config) -> dict[str, str]:
    """Returns the concepts file's subject and reviewer, as columns of gold.fcm_concepts."""
    loaded = concepts(config)
    return {"subject_noun": loaded.subject, "reviewer_noun": loaded.reviewer}


def topology(config: Config) -> tuple[list[str], list[tuple[str, str]]]:
    """The concepts' names, with the target last, and the edges between drivers."""
    names, edges = concepts(config).names, config.fcm.driver_edges
    if isinstance(edges, str):
        return names, list(permutations(names[:-1], 2))
    for edge in edges:
        if len(set(edge) & set(names[:-1])) != 2:
            raise InputError(
                f"fcm.driver_edges: [{', '.join(edge)}] must join two of {', '.join(names[:-1])}."
            )
    return names, edges


def extraction(config: Config) -> Extraction:
    kind = config.aspects.extractor or _implied(config)
    if kind == "compact":
        encoder = catalog.encoder(config.models.aspects)
        return Extraction(catalog.compact(concepts(config), encoder, languages(config, encoder)))
    if kind in ("vllm", "openai"):
        return Extraction(llm(config, served=kind == "openai"))
    return _student(config, cascade=kind == "cascade")


def languages(config: Config, encoder: Checkpoint | None) -> Languages:
    """An LLM, which has no encoder, is taken to read them all."""
    if given := config.aspects.languages:
        return None if "all" in given else tuple(sorted(given))
    return catalog.encoder_languages(encoder) if encoder else None


def llm(config: Config, served: bool) -> AnnotatorSpec:
    settings, model = config.llm, config.models.llm
    described = concepts(config).described()
    asking = catalog.PromptSettings(
        described, languages(config, None), settings.mode, settings.piece_bytes
    )
    if not served:
        model = model or catalog.PAPER_LLM
        return catalog.vllm(
            model, asking, settings.retries, settings.tensor_parallel, settings.engine
        )
    model = model or (catalog.PAPER_LLM if config.models.preset == "paper" else None)
    if not (settings.url and model):
        raise InputError("An endpoint needs llm.url, and the name of its model in models.llm.")
    return catalog.endpoint(
        model, asking, settings.retries, settings.model_dump(include=_CONNECTION)
    )


def _implied(config: Config) -> str:
    has_llm = config.models.llm or config.llm.url or config.models.preset == "paper"
    if config.models.student:
        return "cascade" if has_llm else "student"
    return "openai" if config.llm.url else "vllm" if has_llm else "compact"


def _student(config: Config, cascade: bool) -> Extraction:
    if not config.models.student:
        raise InputError("Name a student in models.student. `moodlake distill` makes one.")
    path = locate(Path(config.models.student).expanduser())
    saved, wanted = load_student(path), concepts(config).names
    taught, encoder = saved.card.taught, saved.card.encoder
    # In a cascade, a concept that the LLM alone scored would seem absent from the other reviews.
    if not (set(taught) == set(wanted) if cascade else set(taught) <= set(wanted)):
        raise InputError(
            f"The student {path} scores {', '.join(taught)}, but aspects.concepts lists "
            f"{', '.join(wanted)}. Give it the student's concepts, or distill another."
        )
    spec = catalog.student(path, encoder, languages(config, encoder))
    if not cascade:
        return Extraction(spec)
    threshold = saved.calibration.threshold(config.aspects.agreement)
    return Extraction(spec, llm(config, served=bool(config.llm.url)), threshold.confidence)
