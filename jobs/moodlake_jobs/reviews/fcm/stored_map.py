"""A cognitive map, read back from gold with no Spark."""

from collections.abc import Iterator
from dataclasses import dataclass

from moodlake_jobs.present.wording import printable
from moodlake_jobs.reviews.aspects.coverage import reasons_for_no_advice
from moodlake_lakehouse.reviews.fcm.map_inputs import StarScale
from moodlake_lakehouse.reviews.fcm.tables import FCM_CONCEPTS, FCM_WEIGHTS, SUBJECT_SCORES
from moodlake_lakehouse.reviews.segments import ALL, is_whole
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, distinct, in_values, rows_with
from moodlake_ml.aspects.concepts import DEFAULT_REVIEWER, DEFAULT_SUBJECT
from moodlake_ml.fcm.model import CognitiveMap

NO_FINDING = "This map predicts no better than chance or the mean, so its weights show nothing."


@dataclass(frozen=True)
class StoredMap:
    segment: str
    concepts: list[Row]  # the drivers, then the target
    edges: list[Row]  # `weight` is null where too few reviews mention the source

    @property
    def names(self) -> list[str]:
        return [concept["concept"] for concept in self.concepts]

    @property
    def weighted_edges(self) -> list[Row]:
        return [edge for edge in self.edges if edge["weight"] is not None]

    @property
    def suffix(self) -> str:
        """The concept set's name as the end of a title, or "" if there is only one set."""
        return self.segment.removeprefix(ALL)

    @property
    def subject_noun(self) -> str:
        """What is reviewed. Sentences avoid its plural and its article, which are unknown."""
        return printable(self.concepts[0].get("subject_noun") or DEFAULT_SUBJECT)

    @property
    def reviewer_noun(self) -> str:
        return printable(self.concepts[0].get("reviewer_noun") or DEFAULT_REVIEWER)

    @property
    def star_scale(self) -> StarScale | None:
        """How the target converts to stars, if the map is fitted to stars."""
        at_zero = self.concepts[0].get("stars_at_zero")
        return None if at_zero is None else StarScale(at_zero, self.concepts[0]["stars_per_unit"])

    @property
    def model(self) -> CognitiveMap:
        weights = {(e["source"], e["target"]): e["weight"] for e in self.weighted_edges}
        return CognitiveMap(self.names, weights)


def read_map(lake: Lake, segment: str) -> StoredMap:
    concepts = rows_with(lake, FCM_CONCEPTS, "segment", segment, order="role, concept")
    edges = rows_with(lake, FCM_WEIGHTS, "segment", segment, order="source, target")
    return StoredMap(segment, concepts, edges)


def whole_maps(lake: Lake) -> list[str]:
    """Returns the segment of each concept set's map of all its reviews."""
    return list(filter(is_whole, distinct(lake, FCM_CONCEPTS, "segment")))


def trusted_maps(lake: Lake) -> Iterator[StoredMap]:
    """Yields the whole map of each concept set that fits its reviews well enough for advice."""
    unfit = reasons_for_no_advice(lake)
    return (read_map(lake, whole) for whole in whole_maps(lake) if whole not in unfit)


def subjects_of(lake: Lake, whole: str) -> str:
    """Returns an SQL condition for one map's rows in the tables of subjects."""
    return "true" if whole_maps(lake) == [ALL] else in_values("segment", [whole])


def largest_subjects(lake: Lake, whole: str, limit: int) -> tuple[list[Row], int]:
    """Returns the scores of a map's subjects with the most reviews, and how many it has in all."""
    own = f"FROM t WHERE {subjects_of(lake, whole)}"
    by_size = f"SELECT * {own} ORDER BY reviews DESC, subject LIMIT {limit}"
    if not (largest := lake.query(SUBJECT_SCORES, by_size)):
        return [], 0
    return largest, lake.query(SUBJECT_SCORES, f"SELECT count(*) AS n {own}")[0]["n"]
