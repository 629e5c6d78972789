"""Scores reviews with a chat model, splitting long ones and retrying invalid answers."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from moodlake_ml.aspects.concepts import Concepts
from moodlake_ml.aspects.extractor import Extractor, Review
from moodlake_ml.aspects.llm.chat import Chat, Request
from moodlake_ml.aspects.llm.prompts import (
    InvalidAnswerError,
    JsonMode,
    Mode,
    Scores,
    TokenMode,
    split_review,
)
from moodlake_ml.models.annotator import Annotation

RETRY_TEMPERATURE = 0.5  # at 0, the same bad answer would come back


@dataclass
class _Question:
    position: int  # among the questions about its piece of the review
    request: Request
    scores: Scores | None = None
    error: str | None = None


class LlmExtractor(Extractor):
    def __init__(
        self,
        chat: Chat,
        concepts: Concepts,
        languages: Collection[str] | None,
        mode: str,
        piece_bytes: int,
        retries: int,
    ) -> None:
        super().__init__(languages)
        self._chat, self._piece_bytes, self._retries = chat, piece_bytes, retries
        self._mode: Mode = JsonMode(concepts) if mode == "json" else TokenMode(concepts)

    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        questions = [
            [
                _Question(position, request)
                for piece in split_review(review.text, self._piece_bytes)
                for position, request in enumerate(self._mode.questions(piece))
            ]
            for review in reviews
        ]
        pending = [question for review in questions for question in review]
        for _ in range(1 + self._retries):
            pending = pending and self._ask(pending)
        return list(map(_combined, questions))

    def _ask(self, questions: Sequence[_Question]) -> list[_Question]:
        """Records the answers, and returns the questions to retry."""
        to_retry = []
        replies = self._chat([question.request for question in questions])
        for question, reply in zip(questions, replies, strict=True):
            question.error = reply.error
            if reply.error:
                continue
            try:
                question.scores = self._mode.read(question.position, reply)
            except InvalidAnswerError as error:
                question.error = str(error)
                question.request = _for_retry(question.request, reply.truncated)
                to_retry.append(question)
        return to_retry


def _for_retry(request: Request, truncated: bool) -> Request:
    if request.choices:
        return request
    max_tokens = request.max_tokens * (2 if truncated else 1)
    return replace(request, max_tokens=max_tokens, temperature=RETRY_TEMPERATURE)


def _combined(questions: Sequence[_Question]) -> Annotation:
    """Returns each concept's mean over the pieces that mention it, or a failed piece's error."""
    found = defaultdict(list)
    for question in questions:
        if question.scores is None:
            return Annotation(error=question.error)
        for name, score in question.scores.items():
            found[name].append(score)
    return Annotation({name: fmean(scores) for name, scores in found.items()})
