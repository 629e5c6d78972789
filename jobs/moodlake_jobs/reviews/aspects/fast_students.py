"""Finds a lake's fast student, and builds the extractor that uses it."""

from pathlib import Path

from upath import UPath

from moodlake_jobs.reviews.aspects import extractors
from moodlake_jobs.reviews.aspects.labels import sheets_digest
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.catalog import Extraction
from moodlake_ml.aspects.fast.saved import load_fast
from moodlake_ml.models.keys import stable_key


def student_file(config: Config, lake: Lake) -> UPath:
    """Returns where the student is kept. Its name is a hash of all that teaches it."""
    teacher = extractors.extraction(config)
    rules = [(Path(r.concepts).stem, r.files, r.column, r.values) for r in config.aspects.sets]
    lessons = (config.aspects.sample, rules, sheets_digest(config))
    taught_by = ([spec.fingerprint for spec in teacher.specs], teacher.min_confidence)
    key = stable_key((catalog.FAST_VERSION, taught_by, lessons))
    return lake.root / "_students" / f"{key}.safetensors"


def extraction_in(config: Config, lake: Lake | None) -> Extraction:
    """Returns the extractor that the settings name, which may be the lake's fast student."""
    configured = extractors.extraction(config)
    if not extractors.uses_fast(config):
        return configured
    if lake is None or not (file := student_file(config, lake)).exists():
        raise InputError(
            "The fast extractor is distilled by `moodlake run` with aspects.extractor=fast, and "
            "kept in that lake. Give --lake DIR, with the same settings as its run."
        )
    student = load_fast(file)
    spec = catalog.fast(file, tuple(student.card.languages))
    if config.aspects.extractor == "fast":
        return Extraction(spec)
    threshold = student.calibration.threshold(config.aspects.agreement)
    return Extraction(spec, configured.first, threshold.confidence, 1 - threshold.share)
