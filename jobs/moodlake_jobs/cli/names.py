"""Finds the subject, driver or map that a user named on the command line."""

import difflib
import logging
from collections.abc import Collection

from moodlake_jobs.present.wording import printable
from moodlake_jobs.reviews.aspects.coverage import read_fits
from moodlake_jobs.reviews.fcm.stored_map import NO_FINDING, StoredMap, read_map, whole_maps
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.registry import require_tables
from moodlake_lakehouse.reviews.fcm.tables import FCM_CONCEPTS
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set, whole_of
from moodlake_lakehouse.reviews.source import REVIEWS
from moodlake_lakehouse.reviews.topics.trends import UNNAMED
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct

log = logging.getLogger(__name__)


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


def find_subject(lake: Lake, typed: str | None) -> str | None:
    """Returns the subject of the lake's reviews that a user typed, if any."""
    require_tables(lake)
    if not lake.rows(REVIEWS):
        raise InputError(f"{lake} has no reviews yet. Run it with --reviews.")
    if typed is None:
        return None
    return find(typed, [name or UNNAMED for name in distinct(lake, REVIEWS, "subject")], "subject")


def load_map(lake: Lake, segment: str) -> StoredMap:
    """Returns the map of the segment that a user typed, and warns if it has no finding."""
    require_tables(lake)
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
