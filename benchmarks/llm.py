"""An LLM's F1 and speed on OATS dev in both modes, beside the tuned extractor and a cascade.

python -m benchmarks.llm URL MODEL [KEY=VALUE ...]
"""

import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from benchmarks.corpora import DATA
from benchmarks.measure import at_least, timed
from benchmarks.releases import CURRENT
from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_ml.aspects import agreement
from moodlake_ml.aspects.llm.endpoint import Endpoint
from moodlake_ml.aspects.llm.prompts import JsonMode
from moodlake_ml.models.annotator import Annotation, AnnotatorSpec

DEV = pd.read_csv(DATA / "labelled" / "hotels_oats_dev.csv").fillna("")
DRIVERS = list(DEV.columns.drop(["text", "hotel_id", "stars", "satisfaction"]))
SMALL_MODEL = ["llm.examples=true", "llm.evidence=false", "llm.timeout=600"]
# One request at a time lets a review's questions share one slot of the server, and so its cache.
MODES = {"json": ["llm.concurrency=4"], "token": ["llm.mode=token", "llm.concurrency=1"]}


class Scored(NamedTuple):
    seconds: float
    results: list[Annotation]


def spec_of(*settings: str) -> AnnotatorSpec:
    return extraction(load_config(None, settings)).first


def scored(spec: AnnotatorSpec, texts: Sequence[str]) -> Scored:
    """Loading is not timed, nor is a server's first reading of the instructions."""
    extract = spec.load()
    extract([f"The room was clean on day {day}." for day in range(4)])
    return Scored(*timed(lambda: extract(texts)))


def show(name: str, each: Scored) -> None:
    labels = agreement.as_labels([result.scores for result in each.results], DRIVERS)
    found = agreement.compare(labels, DEV[DRIVERS].to_numpy(str))
    measures = ", ".join(f"{m} {found[m] or 0:.2f}" for m in found if m != "labels")
    failed = sum(bool(result.error) for result in each.results)
    print(f"{name}: {len(DEV) / each.seconds:.3g} reviews a second, {failed} failed; {measures}")


def seconds_to_read(llm: AnnotatorSpec, texts: Sequence[str]) -> float:
    """Returns the time of a one-token answer to each review. No mode can take less."""
    endpoint = Endpoint(llm.arguments["model"], **llm.options["connection"])
    mode = JsonMode(llm.arguments["concepts"], evidence=False)
    requests = [replace(mode.questions(text)[0], max_tokens=1) for text in texts]
    return timed(lambda: endpoint(requests))[0]


def show_cascade(llm: Scored) -> Scored:
    """Returns the results of its student, which learns from the labels of OATS train."""
    with tempfile.TemporaryDirectory() as folder:
        CURRENT.run("distill", DATA / "labelled" / "hotels_oats_train.csv", "--out", folder)
        # OATS labels only some of the concepts, so the cascade is joined here and not by a run.
        spec = spec_of(f"models.student={folder}")
    threshold = spec.options["student"].calibration.threshold(Config().aspects.agreement)
    student = scored(spec, DEV["text"].tolist())
    unsure = [(result.confidence or 0) < threshold.confidence for result in student.results]
    pairs = zip(student.results, llm.results, unsure, strict=True)
    share = sum(unsure) / len(unsure)
    results = [theirs if sent else own for own, theirs, sent in pairs]
    show("student", student)
    show(f"cascade, {share:.0%} to the LLM", Scored(student.seconds + share * llm.seconds, results))
    return student


if __name__ == "__main__":
    url, model, *more = sys.argv[1:]
    served, reviews = [f"llm.url={url}", f"models.llm={model}", *SMALL_MODEL], DEV["text"].tolist()
    specs = {mode: spec_of(*served, *settings, *more) for mode, settings in MODES.items()}
    show("tuned", scored(spec_of(), reviews))
    show("json", as_json := scored(specs["json"], reviews))
    reading = 5 * seconds_to_read(specs["json"], reviews[::5])
    show("token", as_tokens := scored(specs["token"], reviews))
    student = show_cascade(as_json)
    at_least("one-token mode over JSON", as_json.seconds / as_tokens.seconds, 3)
    at_least("merely reading the review, over JSON", as_json.seconds / reading, 3)
    faster = min(as_json.seconds, as_tokens.seconds)
    at_least("the student over the LLM's faster mode", faster / student.seconds, 20)
