"""What to call the thing reviewed and the person who reviews it."""

from dataclasses import dataclass

from moodlake_jobs.present.output import printable
from moodlake_lakehouse.storage.lookups import Row
from moodlake_ml.aspects.concepts import DEFAULT_REVIEWER, DEFAULT_SUBJECT


@dataclass(frozen=True)
class Nouns:
    """Singular nouns. Sentences avoid their plurals and "a" or "an", which would need guessing."""

    subject: str
    reviewer: str

    @classmethod
    def of(cls, concept: Row) -> "Nouns":
        """Reads them from a row of gold.fcm_concepts. An older lake's rows get the defaults."""
        subject = concept.get("subject_noun") or DEFAULT_SUBJECT
        return cls(printable(subject), printable(concept.get("reviewer_noun") or DEFAULT_REVIEWER))

    @property
    def ratings(self) -> dict[str, str]:
        """The names of the two ratings that a map is checked against, by their tests' key."""
        return {"stars": f"{self.reviewer} ratings", "official": "the official rating"}

    def sample(self, test: Row) -> str:
        """Describes the subjects behind a correlation in gold.fcm_evaluation."""
        size = f"{test['level']} or more reviews ({test['subjects']:,} in all)"
        return f"every {self.subject} with {size}"
