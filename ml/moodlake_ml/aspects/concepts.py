"""The concepts that reviews are scored on: a YAML file of names, descriptions and the target."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Any, Self

import yaml
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    field_validator,
    model_validator,
)

from moodlake_ml.models.checkpoints import ModelError

REFERENCE = Path(__file__).with_name("reference")
TONE_EXAMPLES = REFERENCE / "tone.yaml"
HOTELS, GENERAL = "hotels", "general"
SHIPPED = (HOTELS, "restaurants", "apps", "products", GENERAL)
MAX_CONCEPTS, MAX_WORKED_EXAMPLES = 64, 8
DEFAULT_SUBJECT, DEFAULT_REVIEWER = "subject", "reviewer"

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
Name = Annotated[Text, StringConstraints(max_length=60, pattern=r"^[^\x00-\x1f]+$")]
Texts = Annotated[tuple[Text, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Concept(_Entry):
    name: Name
    description: Text
    # These two help the tuned and compact extractors. An LLM is given the name and the description.
    examples: Texts = ()
    keywords: Texts = ()

    def key_values(self) -> tuple[str, dict[str, Any]]:
        return "Concept", {
            "name": self.name,
            "description": self.description,
            "examples": self.examples,
            "keywords": self.keywords,
        }


class WorkedExample(_Entry):
    """A review with its right answer, to show to an LLM."""

    review: Text
    scores: dict[Name, Annotated[float, Field(ge=-1, le=1)]] = Field(min_length=1)
    evidence: dict[Name, Text] = {}


class Concepts(_Entry):
    target: Text
    concepts: tuple[Concept, ...]
    # Only reports use these, so they stay out of a saved student.
    subject: Name = Field(default=DEFAULT_SUBJECT, exclude=True)
    reviewer: Name = Field(default=DEFAULT_REVIEWER, exclude=True)
    # These reach a fingerprint through the hash of an LLM's prompt, if that has them.
    worked_examples: tuple[WorkedExample, ...] = Field(
        default=(), max_length=MAX_WORKED_EXAMPLES, exclude=True
    )

    def key_values(self) -> tuple[str, dict[str, Any]]:
        return "Concepts", {"target": self.target, "concepts": self.concepts}

    @field_validator("concepts", mode="before")
    @classmethod
    def _from_mapping(cls, listed: Any) -> Any:
        if not isinstance(listed, dict):
            return listed
        return [
            {"name": name, **(entry if isinstance(entry, dict) else {"description": entry})}
            for name, entry in listed.items()
        ]

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        names = [concept.name for concept in self.concepts]
        if not 2 <= len(names) <= MAX_CONCEPTS:
            raise ValueError(f"list the target and a driver, and at most {MAX_CONCEPTS} concepts")
        if repeated := [n for n, times in Counter(map(str.casefold, names)).items() if times > 1]:
            raise ValueError(f"{repeated[0]} is listed more than once")
        if self.target not in names:
            raise ValueError(f"the target, {self.target}, must be one of {', '.join(names)}")
        for example in self.worked_examples:
            if unknown := example.scores.keys() - names:
                raise ValueError(f"a worked example scores {min(unknown)}, which is no concept")
            for name, quote in example.evidence.items():
                if name not in example.scores or quote not in example.review:
                    raise ValueError(f"the evidence for {name} must quote a review that scores it")
        return self

    @property
    def ordered(self) -> list[Concept]:
        """Returns the drivers, then the target."""
        return sorted(self.concepts, key=lambda concept: concept.name == self.target)

    @property
    def names(self) -> list[str]:
        return [concept.name for concept in self.ordered]

    def described(self, worked_examples: bool = False) -> "Concepts":
        """Returns a copy with only what an LLM is given: no keywords, and no example phrases."""
        descriptions = {concept.name: concept.description for concept in self.ordered}
        shown = self.worked_examples if worked_examples else ()
        return Concepts.model_validate(
            {"target": self.target, "concepts": descriptions, "worked_examples": shown}
        )


class _Loader(yaml.BaseLoader):
    """Reads every value as a string, and rejects a repeated key, which YAML would drop."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = Counter(str(key.value) for key, _ in node.value)
        if repeated := [key for key, times in keys.items() if times > 1]:
            raise yaml.YAMLError(f"{repeated[0]} is listed more than once")
        return super().construct_mapping(node, deep)


def load_concepts(name: str) -> Concepts:
    """Loads the shipped set or the YAML file called `name`. Raises ModelError if invalid."""
    path = REFERENCE / f"{name}.yaml" if name in SHIPPED else Path(name).expanduser()
    try:
        document = yaml.load(path.read_bytes(), _Loader)
        return Concepts.model_validate(document)
    except ValidationError as error:
        problems = (_explain(problem, document) for problem in error.errors())
        raise ModelError("\n".join([f"The concepts in {name} are not valid:", *problems])) from None
    except (OSError, yaml.YAMLError) as error:
        raise ModelError(
            f"The concepts in {name} cannot be read: {error}. "
            f"aspects.concepts takes a YAML file, or one of {', '.join(SHIPPED)}."
        ) from None


def _explain(problem: Any, document: Any) -> str:
    place = list(problem["loc"])
    if len(place) > 1 and place[0] == "concepts" and isinstance(document["concepts"], dict):
        place[1] = list(document["concepts"])[place[1]]
    return (
        f"  {'.'.join(map(str, place)) or 'file'}: {problem['msg'].removeprefix('Value error, ')}"
    )
