"""A chat model behind any OpenAI-compatible endpoint."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import Any

import requests
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from moodlake_ml.aspects.llm.chat import TOP_TOKENS, Reply, Request
from moodlake_ml.aspects.llm.extractor import LlmExtractor
from moodlake_ml.models.checkpoints import ModelError

PASSING_FAULTS = (408, 409, 429, 500, 502, 503, 504, 529)
WRONG_SETUP = (301, 302, 307, 308, 401, 402, 403, 404, 405)
MAX_FAULTS_IN_A_ROW = 50


def extractor(model: str, connection: dict[str, Any], **asking: Any) -> LlmExtractor:
    return LlmExtractor(Endpoint(model, **connection), **asking)


class Endpoint:
    def __init__(
        self,
        model: str,
        url: str,
        key_variable: str,
        concurrency: int,
        timeout: float,
        tries: int,
        settings: str = "llm.url, models.llm",
    ) -> None:
        self._model, self._concurrency, self._timeout = model, concurrency, timeout
        self._settings = settings  # those to check when it cannot be used
        self._url = url.rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._key_variable, self._key = key_variable, os.environ.get(key_variable, "").strip()
        if not re.fullmatch(r"[!-~]*", self._key):
            raise ModelError(f"The variable {key_variable} holds characters that no key has.")
        # urllib3 waits as long as Retry-After says, and without one doubles its wait each time.
        retry = Retry(
            total=tries - 1,
            allowed_methods=["POST"],
            status_forcelist=PASSING_FAULTS,
            backoff_factor=0.5,
            backoff_jitter=0.5,
            raise_on_status=False,
        )
        self._session = requests.Session()
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(pool_maxsize=concurrency, max_retries=retry))
        self._faults, self._ever_answered, self._lock = 0, False, Lock()

    def __call__(self, asked: Sequence[Request]) -> list[Reply]:
        with ThreadPoolExecutor(self._concurrency) as pool:
            return list(pool.map(self._ask, asked))

    def _ask(self, request: Request) -> Reply:
        try:
            response = self._session.post(
                self._url,
                json=self._body(request),
                auth=self._sign,
                timeout=self._timeout,
                allow_redirects=False,  # reviews go to the address that the user named, only
            )
        except requests.RequestException as error:
            reason = getattr(error.args[0], "reason", error) if error.args else error
            return self._fault(f"no answer ({type(reason).__name__})", not self._ever_answered)
        self._ever_answered = True
        if response.status_code != 200:
            said = response.text.replace(self._key, "***") if self._key else response.text
            problem = f"HTTP {response.status_code} {' '.join(said.split())[:200]}"
            return self._fault(problem, response.status_code in WRONG_SETUP)
        self._faults = 0
        return _reply(response, request)

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        if self._key:
            request.headers["Authorization"] = f"Bearer {self._key}"
        return request

    def _body(self, request: Request) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": self._model,
            "messages": request.messages,
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
        }
        if request.choices:
            return body | {"logprobs": True, "top_logprobs": TOP_TOKENS}
        if request.schema is None:
            return body
        schema = {"name": "aspects", "schema": request.schema, "strict": True}
        return body | {"response_format": {"type": "json_schema", "json_schema": schema}}

    def _fault(self, problem: str, fatal: bool) -> Reply:
        """One text's failure, unless the endpoint is evidently of no use to the rest either."""
        with self._lock:
            self._faults += 1
        if fatal or self._faults >= MAX_FAULTS_IN_A_ROW:
            raise ModelError(
                f"The endpoint {self._url} cannot be used: {problem}. Check that it is up, "
                f"{self._settings}, and the key in the variable {self._key_variable}."
            ) from None
        return Reply(error=f"the endpoint gave {problem}")


def _reply(response: requests.Response, request: Request) -> Reply:
    """A body that is no chat completion gives an empty reply, which is retried as invalid."""
    try:
        choice = response.json()["choices"][0]
        if request.choices:
            rivals = choice["logprobs"]["content"][0]["top_logprobs"]
            return Reply(first_token={str(r["token"]): min(0.0, r["logprob"]) for r in rivals})
        content = choice["message"]["content"]
        if not isinstance(content, str):  # reasoning models on Databricks answer in blocks
            content = "".join(block["text"] for block in content if block["type"] == "text")
        return Reply(content, truncated=choice.get("finish_reason") == "length")
    except (ValueError, LookupError, TypeError):
        return Reply()
