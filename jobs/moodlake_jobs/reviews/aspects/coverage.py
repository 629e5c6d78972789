"""Judges whether a lake's reviews were read well enough to base advice on, and says so if not."""

from collections.abc import Iterator
from dataclasses import dataclass

from moodlake_jobs.present.blocks import Finding
from moodlake_lakehouse.reviews.aspects import REVIEW_READINGS
from moodlake_lakehouse.reviews.segments import ALL, in_concept_set
from moodlake_lakehouse.storage.lake import Lake

MIN_REVIEWS = 20  # fewer are not judged
MAX_NO_DRIVER_SHARE = 0.5  # of the long reviews
MAX_UNREAD_SHARE = 1 / 3


@dataclass(frozen=True)
class Fit:
    """Counts of the reviews of one set of concepts."""

    concept_set: str | None
    reviews: int
    unread: int
    long_reviews: int  # that were read
    no_driver: int  # of those

    @property
    def coverage(self) -> str:
        share = self.no_driver / self.long_reviews
        return f"{share:.0%} of the {self.long_reviews:,} longer {self._noun} mention no driver."

    @property
    def problem(self) -> str:
        """Says why no advice should rest on these scores, or is empty."""
        problems = []
        if self.reviews >= MIN_REVIEWS and self.unread > MAX_UNREAD_SHARE * self.reviews:
            problems.append(
                f"{self.unread / self.reviews:.0%} of the {self.reviews:,} {self._noun} were not "
                "read, and the rest may not speak for them. Use an extractor that reads their "
                "languages: the default reads about 50, and an LLM more."
            )
        is_poor = self.no_driver > MAX_NO_DRIVER_SHARE * self.long_reviews
        if self.long_reviews >= MIN_REVIEWS and is_poor:
            problems.append(
                f"The concepts fit poorly: {self.coverage} Set aspects.concepts to others, or to "
                "a file of your own, which `moodlake suggest-concepts` can start."
            )
        return " ".join(problems)

    @property
    def _noun(self) -> str:
        return in_concept_set("reviews", self.concept_set)


def read_fits(lake: Lake) -> list[Fit]:
    """Returns each set's counts, or nothing if the lake's readings lack `names_driver`."""
    if not lake.has_column(REVIEW_READINGS, "names_driver"):
        return []
    rows = lake.query(
        REVIEW_READINGS,
        "SELECT concept_set, count(*) AS reviews, "
        "count(CASE WHEN status <> 'scored' THEN 1 END) AS unread, "
        "count(names_driver) AS long_reviews, "
        "count(CASE WHEN NOT names_driver THEN 1 END) AS no_driver "
        "FROM t GROUP BY 1 ORDER BY 1 NULLS FIRST",
    )
    return [Fit(**row) for row in rows]


def reasons_for_no_advice(lake: Lake) -> dict[str, str]:
    """Returns a message for each set that has a problem, by the segment of its whole map."""
    return {
        in_concept_set(ALL, fit.concept_set): f"No advice is given. {fit.problem}"
        for fit in read_fits(lake)
        if fit.problem
    }


def poor_fits(lake: Lake) -> Iterator[Finding]:
    for whole, reason in reasons_for_no_advice(lake).items():
        yield no_advice(whole, reason)


def no_advice(whole: str, reason: str) -> Finding:
    return Finding(
        f"No advice{whole.removeprefix(ALL)}",
        "The costs of complaints, the scorecards and the cognitive map are left out.",
        [reason],
        reason,
        summary=[reason],
        warning=True,
    )
