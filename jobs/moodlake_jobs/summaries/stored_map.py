"""A cognitive map, read back from gold with no Spark."""

import difflib
import logging
from collections.abc import Collection
from dataclasses import dataclass

from moodlake_jobs.present.output import printable
from moodlake_jobs.reviews.aspects.concept_fit import read_fits
from moodlake_jobs.summaries.nouns import Nouns
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.fcm.map_inputs import StarScale
from moodlake_lakehouse.reviews.fcm.tables import FCM_CONCEPTS, FCM_WEIGHTS
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set, is_whole, whole_of
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, distinct, in_values, rows_with
from moodlake_ml.fcm.scenario import CognitiveMap

log = logging.getLogger(__name__)

NO_FINDING = "This map predicts no better than chance or the mean, so its weights show nothing."
MAX_P = 0.01  # of a correlation across subjects, which is tested at several levels
SAW_STARS = "The map is fitted to the stars, so only its held-out tests are independent of them."


@dataclass(frozen=True)
class StoredMap:
    segment: str
    concepts: list[Row]  # the drivers, then the target
    edges: list[Row]  # those that have a weight

    @property
    def names(self) -> list[str]:
        return [concept["concept"] for concept in self.concepts]

    @property
    def suffix(self) -> str:
        """What tells a concept set's map of all its reviews from the other sets'."""
        return self.segment.removeprefix(ALL)

    @property
    def nouns(self) -> Nouns:
        return Nouns.of(self.concepts[0])

    @property
    def star_scale(self) -> StarScale | None:
        return star_scale(self.concepts[0])

    @property
    def model(self) -> CognitiveMap:
        weights = {(edge["source"], edge["target"]): edge["weight"] for edge in self.edges}
        return CognitiveMap(self.names, weights)


def star_scale(concept: Row) -> StarScale | None:
    """Reads it from a row of gold.fcm_concepts, if that map is fitted to stars."""
    at_zero = concept.get("stars_at_zero")
    return None if at_zero is None else StarScale(at_zero, concept["stars_per_unit"])


def chance_caveat(correlation: Row) -> str:
    """Returns a sentence to follow a correlation across subjects, if it may mean nothing."""
    could_be_chance = (correlation.get("p_value") or 0) >= MAX_P
    return " That could be chance." * could_be_chance


def load_map(lake: Lake, segment: str) -> StoredMap:
    """Returns the map of the segment that a user typed, and warns if it has no finding."""
    lake.require_tables()
    if not (segments := distinct(lake, FCM_CONCEPTS, "segment")):
        raise InputError(f"{lake} has no cognitive map yet. Run it with --reviews.")
    stored = read_map(lake, find(segment, segments, "segment (fcm.segments makes them)"))
    whole = whole_of(stored.segment, whole_maps(lake))
    if not any(edge["finding"] for edge in stored.edges):
        log.warning(NO_FINDING)
    for fit in read_fits(lake):
        if fit.problem and in_concept_set(ALL, fit.concept_set) == whole:
            log.warning(fit.problem)
    return stored


def whole_maps(lake: Lake) -> list[str]:
    """Returns the segment of each concept set's map of all its reviews."""
    return list(filter(is_whole, distinct(lake, FCM_CONCEPTS, "segment")))


def subjects_of(lake: Lake, whole: str) -> str:
    """Returns SQL for a map's rows in the subjects' tables. An older lake's have no segment."""
    return "true" if whole_maps(lake) == [ALL] else in_values("segment", [whole])


def read_map(lake: Lake, segment: str) -> StoredMap:
    concepts = rows_with(lake, FCM_CONCEPTS, "segment", segment, order="role, concept")
    edges = rows_with(lake, FCM_WEIGHTS, "segment", segment, order="source, target")
    return StoredMap(segment, concepts, [edge for edge in edges if edge["weight"] is not None])


def find(typed: str, names: Collection[str], kind: str) -> str:
    """Returns the name that matches `typed`, ignoring case, spaces and hyphens."""

    def normalize(name: str) -> str:
        return " ".join(name.casefold().replace("-", " ").replace("_", " ").split())

    matches = [typed] if typed in names else [n for n in names if normalize(n) == normalize(typed)]
    if len(matches) == 1:
        return matches[0]
    close = difflib.get_close_matches(typed, names, n=3)
    hint = f"Did you mean {' or '.join(close)}?" if close else ""
    listed = f"There are {', '.join(list(names)[:20]) or 'none'}."
    raise InputError(printable(f"{typed}: no such {kind}. {hint or listed}"))
