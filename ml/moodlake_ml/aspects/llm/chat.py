"""Requests to a chat model and its replies, the same for vLLM and for an endpoint."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

TOP_TOKENS = 20  # the most that vLLM and the OpenAI API return by default
NO_THINKING = {"enable_thinking": False}  # for a chat template; one that lacks it ignores it
_ROLES = ("user", "assistant")


@dataclass(frozen=True)
class Request:
    system: str
    user: str
    max_tokens: int
    temperature: float = 0
    schema: Mapping[str, Any] | None = None  # the answer must be JSON of this shape
    choices: Sequence[str] = ()  # or one of these tokens, and the top tokens' probabilities
    examples: Sequence[tuple[str, str]] = ()  # questions with their right answers

    def key_values(self) -> tuple[str, dict[str, Any]]:
        return "Request", {
            "system": self.system,
            "user": self.user,
            "max_tokens": self.max_tokens,
            "temperature": self.temperature,
            "schema": self.schema,
            "choices": self.choices,
        }

    @property
    def messages(self) -> list[dict[str, str]]:
        shown = (turn for each in self.examples for turn in zip(_ROLES, each, strict=True))
        turns = [("system", self.system), *shown, ("user", self.user)]
        return [{"role": role, "content": content} for role, content in turns]


@dataclass(frozen=True)
class Reply:
    text: str = ""
    truncated: bool = False
    first_token: Mapping[str, float] = field(default_factory=dict)  # log-probabilities
    error: str | None = None  # the request itself failed, and a retry will not help


Chat = Callable[[Sequence[Request]], list[Reply]]
Receiver = Callable[[int, Reply], None]  # takes a request's position and its reply, in any thread
# Hands over each reply as it arrives, so that none is lost if it then raises.
Ask = Callable[[Sequence[Request], Receiver], None]


def thinks_first(model: str) -> bool:
    """Whether the name is of a family that reasons before it answers, unless told not to."""
    return bool(re.search("qwen3|smollm3", model, re.IGNORECASE))


def base_url(url: str) -> str:
    return url.rstrip("/").removesuffix("/chat/completions")
