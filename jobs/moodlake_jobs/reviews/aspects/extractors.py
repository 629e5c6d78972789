"""Builds the aspect extractor that the settings name: one model, or a cascade."""

from pathlib import Path

from upath import UPath

from moodlake_jobs.reviews.aspects.concepts import concepts_of
from moodlake_jobs.reviews.aspects.labels import sheets_digest
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.cascade import Extraction
from moodlake_ml.aspects.catalog import Languages
from moodlake_ml.aspects.llm.cost import Prices
from moodlake_ml.aspects.students.saved import FastCard, NeuralCard, load_student, locate
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.keys import stable_key

_CONNECTION = {"url", "key_variable", "concurrency", "timeout", "tries", "max_cost"}


def extraction_in(config: Config, lake: Lake | None) -> Extraction:
    """Returns the extractor that the settings name, which may be the lake's fast student."""
    configured = extraction(config)
    if not uses_fast(config):
        return configured
    if lake is None or not (file := student_file(config, lake)).exists():
        raise InputError(
            "The fast extractor is distilled by `moodlake run` with aspects.extractor=fast, and "
            "kept in that lake. Give --lake DIR, with the same settings as its run."
        )
    student = load_student(file, FastCard)
    spec = catalog.fast(file, tuple(student.card.languages))
    teacher = configured.first
    if config.aspects.extractor == "cascade":
        return Extraction.cascade(spec, teacher, student.calibration, config.aspects.agreement)
    # A teacher that costs nothing reads the languages that were too rare for the student to learn.
    is_free = kind_of(config) in ("tuned", "compact")
    return Extraction(spec, teacher if is_free else None)


def extraction(config: Config) -> Extraction:
    """Returns the configured extractor. If `uses_fast`, that is the fast student's teacher."""
    kind = kind_of(config)
    if kind == "tuned":
        if config.models.aspects:
            raise InputError("The tuned extractor has its own encoder. Unset models.aspects.")
        encoder = catalog.encoder(catalog.MULTILINGUAL, config.revisions)
        read = languages(config, catalog.TUNED_LANGUAGES)
        return Extraction(catalog.tuned(concepts_of(config), encoder, read))
    if kind == "compact":
        encoder = catalog.encoder(config.models.aspects, config.revisions)
        read = languages(config, catalog.encoder_languages(encoder))
        return Extraction(catalog.compact(concepts_of(config), encoder, read))
    if kind in ("vllm", "openai"):
        return Extraction(llm(config, served=kind == "openai"))
    return _neural_student(config, cascade=kind == "cascade")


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


def student_file(config: Config, lake: Lake) -> UPath:
    """Returns where the lake keeps its fast student. The name is a hash of what teaches it."""
    teacher = extraction(config)
    rules = [(Path(r.concepts).stem, r.files, r.column, r.values) for r in config.aspects.sets]
    lessons = (config.aspects.sample, rules, sheets_digest(config))
    key = stable_key((catalog.FAST_VERSION, teacher.identity, lessons))
    return lake.root / "_students" / f"{key}.safetensors"


def _neural_student(config: Config, cascade: bool) -> Extraction:
    if not config.models.student:
        raise InputError(
            "models.student is not set. Train a student with `moodlake distill`, and name it."
        )
    path = locate(Path(config.models.student).expanduser())
    saved, wanted = load_student(path, NeuralCard), concepts_of(config).names
    taught, encoder = saved.card.taught, saved.card.encoder
    # In a cascade, a concept that the LLM alone scored would seem absent from the other reviews.
    if not (set(taught) == set(wanted) if cascade else set(taught) <= set(wanted)):
        raise InputError(
            f"The student {path} scores {', '.join(taught)}, but aspects.concepts lists "
            f"{', '.join(wanted)}. Use the student's concepts, or distill a new student."
        )
    spec = catalog.student(path, saved, languages(config, catalog.encoder_languages(encoder)))
    if not cascade:
        return Extraction(spec)
    teacher = llm(config, served=bool(config.llm.url))
    return Extraction.cascade(spec, teacher, saved.calibration, config.aspects.agreement)


def languages(config: Config, supported: Languages) -> Languages:
    """Returns the languages to score: those that are set, or else those that the model reads."""
    if given := config.aspects.languages:
        return None if "all" in given else tuple(sorted(given))
    return supported


def llm(config: Config, served: bool) -> AnnotatorSpec:
    """Returns the LLM extractor: at an endpoint if `served`, and otherwise on vLLM."""
    settings, model = config.llm, config.models.llm
    described = concepts_of(config).described(settings.examples)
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
