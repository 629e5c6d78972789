"""A chat model behind any OpenAI-compatible endpoint."""

import os
import re
import ssl
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import Any, cast
from urllib.parse import parse_qsl, urlsplit

import openai
from upath import UPath

from moodlake_ml.aspects.llm.chat import (
    TOP_TOKENS,
    Receiver,
    Reply,
    Request,
    base_url,
    longest_answer,
    request_body,
)
from moodlake_ml.aspects.llm.cost import Budget, Prices, estimated_tokens, input_tokens
from moodlake_ml.aspects.llm.extractor import JUDGED_REVIEWS, LlmExtractor
from moodlake_ml.models.annotator import StoppedError
from moodlake_ml.models.checkpoints import ModelError

FATAL_STATUSES = (301, 302, 307, 308, 401, 402, 403, 404, 405)  # the URL or the key is wrong
INVALID_STATUSES = (400, 413, 422)  # this request is refused, but the endpoint is up
MAX_FAILURES_IN_A_ROW = JUDGED_REVIEWS  # no more, or an outage would be taken for bad answers
MIN_SECRET_LENGTH = 8  # hiding shorter words, such as "low", would garble an error
FEWER_TOP_TOKENS = 5  # the most that some Azure deployments give


def extractor(
    model: str,
    connection: dict[str, Any],
    body: Mapping[str, Any] | None = None,
    tally: UPath | None = None,
    **settings: Any,
) -> LlmExtractor:
    return LlmExtractor(Endpoint(model, **connection, body=body, tally=tally).ask, **settings)


class Endpoint:
    """Sends requests concurrently. The client retries each with back-off, up to `tries` in all."""

    def __init__(
        self,
        model: str,
        url: str,
        key_variable: str,
        concurrency: int,
        timeout: float,
        tries: int,
        settings: str = "llm.url, models.llm",
        body: Mapping[str, Any] | None = None,
        prices: Prices | None = None,
        max_cost: float | None = None,
        tally: UPath | None = None,
    ) -> None:
        self._budget = Budget(prices or Prices(), max_cost, tally)
        self._model, self._concurrency = model, concurrency
        self._changes, self._top_tokens = body or {}, TOP_TOKENS
        self._settings = settings  # named in the error when the endpoint cannot be used
        self._url = base_url(url)
        self._key_variable, self._key = key_variable, os.environ.get(key_variable, "").strip()
        self._secrets = _possible_secrets(self._key, self._url, self._changes)
        if not re.fullmatch(r"[!-~]*", self._key):
            raise ModelError(
                f"The key in the variable {key_variable} has a space or a character that is not "
                "ASCII. Set the variable to the key alone."
            )
        self._client = openai.OpenAI(
            base_url=self._url,
            api_key="unused",  # the key is in `_headers`; with none here, it reads OPENAI_API_KEY
            timeout=timeout,
            max_retries=tries - 1,
            # The reviews and the key go only to the address that the user named.
            http_client=openai.DefaultHttpxClient(follow_redirects=False, verify=_certificates()),
        )
        # The default headers describe this machine, and carry what OPENAI_* variables hold.
        self._headers: dict[str, str | openai.Omit] = {
            **{name.title(): openai.omit for name in self._client.default_headers},
            **dict.fromkeys(("Accept", "Content-Type"), "application/json"),
            "Authorization": f"Bearer {self._key}" if self._key else openai.omit,
        }
        self._failures: list[str] = []  # since the last answer
        self._ever_answered, self._lock = False, Lock()

    def __call__(self, requests: Sequence[Request]) -> list[Reply]:
        replies = [Reply()] * len(requests)
        self.ask(requests, replies.__setitem__)
        return replies

    def ask(self, requests: Sequence[Request], receive: Receiver) -> None:
        """After an error it sends no more, but waits for those in flight before it raises."""
        errors: list[Exception] = []

        def send(position: int, request: Request) -> None:
            if errors:
                return
            try:
                with self._budget.reserve(request, longest_answer(request, self._changes)):
                    if not errors:  # another request may have failed during the wait
                        receive(position, self._send(request))
            except Exception as error:
                errors.append(error)

        with ThreadPoolExecutor(self._concurrency) as pool:
            list(pool.map(send, range(len(requests)), requests))
        self._budget.settle()
        if errors:
            raise errors[0]

    def _send(self, request: Request) -> Reply:
        body, messages = request_body(request, self._top_tokens, self._changes), request.messages
        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=self._model,
                messages=cast(Any, messages),
                extra_body=body,
                extra_headers=self._headers,
            )
        except openai.APIConnectionError as error:
            cause = error.__cause__ or error
            problem = f"no answer ({type(cause).__name__}: {self._shown(str(cause))})"
            return self._failed(problem, fatal=not self._ever_answered)
        except openai.APIStatusError as error:
            self._ever_answered = True
            named = [name for name in body if name in error.response.text]
            refused = named if error.status_code in INVALID_STATUSES else []
            if "top_logprobs" in refused and self._ask_for_fewer_top_tokens(body):
                return self._send(request)
            problem = f"HTTP {error.status_code} {self._shown(error.response.text)}"
            if refused:
                problem += f" (llm.body can change or remove {', '.join(refused)})"
            if error.status_code in INVALID_STATUSES:
                return Reply(error=f"the endpoint gave {problem}")
            return self._failed(problem, fatal=error.status_code in FATAL_STATUSES)
        self._failures, self._ever_answered = [], True
        reply = _parse(response.http_response, request)
        self._budget.charge(*_tokens_used(response.http_response, request, reply))
        return reply

    def _ask_for_fewer_top_tokens(self, refused: Mapping[str, Any]) -> bool:
        """Returns whether that changes the refused request."""
        self._top_tokens = FEWER_TOP_TOKENS
        return "top_logprobs" not in self._changes and refused["top_logprobs"] > FEWER_TOP_TOKENS

    def _shown(self, text: str) -> str:
        """Returns text for an error, which the lake keeps. An endpoint may quote its request."""
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return " ".join(text.split())[:300]

    def _failed(self, problem: str, fatal: bool) -> Reply:
        """Returns a failed reply, or raises if the other requests would fail too."""
        with self._lock:
            failures = self._failures  # another thread's answer may replace the list
            failures.append(problem)
        if fatal or len(failures) >= MAX_FAILURES_IN_A_ROW:
            cause = problem if fatal else failures[0]
            url = urlsplit(self._url)
            address = f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
            raise StoppedError(
                f"The endpoint {address}/chat/completions cannot be used: {cause}. Check that "
                f"it is up, {self._settings}, and the key in the variable {self._key_variable}."
            ) from None
        return Reply(error=f"the endpoint gave {problem}")


def _possible_secrets(key: str, url: str, body: Mapping[str, Any]) -> list[str]:
    """Returns the key, the URL's credentials and the body's long words, the longest first."""
    parts = urlsplit(url)
    texts = [*(value for _, value in parse_qsl(parts.query)), parts.query, *_texts_in(body)]
    words = [word for text in texts for word in text.split() if len(word) >= MIN_SECRET_LENGTH]
    return sorted(
        filter(None, [key, parts.username, parts.password, *words]), key=len, reverse=True
    )


def _texts_in(value: Any) -> list[str]:
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list):
        return [text for each in value for text in _texts_in(each)]
    return [value] if isinstance(value, str) else []


def _certificates() -> ssl.SSLContext | bool:
    """Trusts the private certificate authority that is set up for `requests`, if there is one."""
    path = os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE")
    if path and os.path.isdir(path):
        return ssl.create_default_context(capath=path)
    return ssl.create_default_context(cafile=path) if path and os.path.isfile(path) else True


def _tokens_used(response: Any, request: Request, reply: Reply) -> tuple[int, int]:
    """Returns the input and output tokens that the endpoint counted, or else an estimate."""
    try:
        usage = response.json()["usage"]
        read, written = int(usage["prompt_tokens"]), int(usage["completion_tokens"])
        # Some services count a model's reasoning only in the total.
        return read, max(written, int(usage.get("total_tokens") or 0) - read)
    except (ValueError, LookupError, TypeError):
        return input_tokens(request), max(1, estimated_tokens(reply.text))


def _parse(response: Any, request: Request) -> Reply:
    """Returns an empty reply, which is retried as invalid, for a body that is no completion."""
    try:
        choice = response.json()["choices"][0]
        if request.choices:
            top = choice["logprobs"]["content"][0]["top_logprobs"]
            return Reply(first_token={str(t["token"]): min(0.0, t["logprob"]) for t in top})
        content = choice["message"]["content"]
        if not isinstance(content, str):  # reasoning models on Databricks answer in blocks
            content = "".join(block["text"] for block in content if block["type"] == "text")
        return Reply(content, truncated=choice.get("finish_reason") == "length")
    except (ValueError, LookupError, TypeError):
        return Reply()
