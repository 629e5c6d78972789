"""Scores reviews with a chat model, splitting long ones and retrying invalid answers."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from moodlake_ml.aspects.concepts import Concepts
from moodlake_ml.aspects.extractor import Extractor, Review
from moodlake_ml.aspects.llm.chat import Chat, Request
from moodlake_ml.aspects.llm.prompts import (
    Answer,
    InvalidAnswerError,
    find_quote,
    mode_of,
    split_review,
)
from moodlake_ml.models.annotator import OVER_BUDGET, Annotation

RETRY_TEMPERATURE = 0.5  # at 0, the same bad answer would come back


@dataclass
class _Question:
    position: int  # among the questions about its piece of the review
    request: Request
    answer: Answer | None = None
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
        evidence: bool = True,
    ) -> None:
        super().__init__(languages)
        self._chat, self._piece_bytes, self._retries = chat, piece_bytes, retries
        self._mode = mode_of(mode, concepts, evidence)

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
        return list(map(_combined, reviews, questions))

    def _ask(self, questions: Sequence[_Question]) -> list[_Question]:
        """Records the answers, and returns the questions to retry."""
        to_retry = []
        replies = self._chat([question.request for question in questions])
        for question, reply in zip(questions, replies, strict=True):
            question.error = reply.error
            if reply.error:
                continue
            try:
                question.answer = self._mode.read(question.position, reply)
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


def _combined(review: Review, questions: Sequence[_Question]) -> Annotation:
    """Returns each concept's mean over the pieces that mention it, or a failed piece's error."""
    answers = [question.answer for question in questions if question.answer]
    if errors := [question.error for question in questions if not question.answer]:
        return Annotation(error=OVER_BUDGET if OVER_BUDGET in errors else errors[0])
    scores, evidence = {}, {}
    for name in dict.fromkeys(name for answer in answers for name in answer.scores):
        pieces = [answer for answer in answers if name in answer.scores]
        mean = scores[name] = fmean(piece.scores[name] for piece in pieces)
        agreeing = max(pieces, key=lambda piece: piece.scores[name] * mean)
        if quote := find_quote(agreeing.quotes.get(name, ""), review.text):
            evidence[name] = quote
    return Annotation(scores, evidence=evidence or None)
