"""Each mock refuses what its service's documentation says that it refuses."""

import json
import math
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from review_fixtures import completion

from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError
from moodlake_ml.aspects.concepts import load_concepts
from moodlake_ml.aspects.llm import vllm_engine
from moodlake_ml.aspects.llm.chat import Request
from moodlake_ml.aspects.llm.endpoint import Endpoint
from moodlake_ml.models.annotator import StoppedError
from moodlake_ml.models.checkpoints import Checkpoint, ModelError

KIND = "The staff were wonderfully kind."
OPENAI_FIELDS = {"model", "messages", "response_format", "temperature", "reasoning_effort"}
REASONING = "{max_tokens: null, temperature: null, max_completion_tokens: 4000}"


def openai_reasoning(body):
    if unknown := body.keys() - OPENAI_FIELDS - {"max_completion_tokens"}:
        return 400, f"Unsupported parameter: '{min(unknown)}'"
    if body.get("temperature", 1) != 1:
        return 400, "Unsupported value: 'temperature'"
    return 200, completion(body)


def claude(body):
    schema = json.dumps(body["response_format"])
    if '"minimum"' in schema or '"maximum"' in schema:
        return 400, "For 'number' type, properties maximum, minimum are not supported"
    if schema.count('"type": [') + schema.count('"anyOf"') > 16:
        return 400, "too many parameters with union types"
    return 200, completion(body)


def azure(body):
    if body["top_logprobs"] > 5:
        return 400, "Invalid value for 'top_logprobs': must be less than or equal to 5."
    return 200, completion(body)


def qwen3(body):
    if body.get("chat_template_kwargs", {}).get("enable_thinking") is False:
        return 200, completion(body)
    top = [{"token": "<think>", "logprob": math.log(0.7)}, {"token": "A", "logprob": math.log(0.3)}]
    return 200, {"choices": [{"logprobs": {"content": [{"top_logprobs": top}]}}]}


@pytest.fixture
def ask(endpoint):
    def asked(service, *settings, config=None, texts=(KIND,)):
        endpoint.service = service
        models = extraction(load_config(config, [*endpoint.settings, *settings]))
        return models.run(texts)[-1][1]

    return asked


def test_a_reasoning_model_needs_llm_body_and_the_refusal_says_so(ask, tmp_path):
    assert "llm.body can change or remove max_tokens" in ask(openai_reasoning).error
    (config := tmp_path / "llm.yaml").write_text(f"llm:\n  body: {REASONING}")
    one_by_one = [f"llm.body.{each}" for each in ("max_tokens=null", "temperature=1")]
    for result in (
        ask(openai_reasoning, f"llm.body={REASONING}"),
        ask(openai_reasoning, config=config),
        ask(openai_reasoning, *one_by_one),
    ):
        assert result.scores["staff"] == 0.8


def test_the_limit_on_cost_counts_the_reasoning_that_is_allowed(ask, endpoint):
    priced = ("llm.input_price=1", "llm.output_price=1000", "llm.max_cost=3")
    assert "max_cost" in ask(openai_reasoning, f"llm.body={REASONING}", *priced).error
    assert not endpoint.seen
    with pytest.raises(InputError, match="needs max_completion_tokens"):
        ask(openai_reasoning, "llm.body={max_tokens: null}", *priced)


@pytest.mark.parametrize("body", ["{model: x}", "{stream: true}", "{max_completion_tokens: many}"])
def test_a_body_that_would_break_the_requests_is_refused(body):
    with pytest.raises(InputError, match=r"llm\.body"):
        load_config(None, [f"llm.body={body}"])


def test_claude_takes_the_schema_with_its_evidence(ask):
    assert ask(claude).evidence == {"staff": KIND.rstrip(".")}


def test_azure_is_asked_for_five_top_tokens_once_it_refuses_more(ask, endpoint):
    assert ask(azure, "llm.mode=token", "llm.concurrency=1").scores["staff"] == 1
    assert [seen["top_logprobs"] for seen in endpoint.seen] == [20] + [5] * 10
    assert "equal to 5" in ask(azure, "llm.mode=token", "llm.body.top_logprobs=9").error


def test_a_thinking_model_is_told_not_to_or_its_rows_fail(ask):
    assert ask(qwen3, "llm.mode=token", "models.llm=Qwen/Qwen3-8B").scores["staff"] == 1
    unknown = ask(qwen3, "llm.mode=token")
    assert (unknown.scores, "<think>" in unknown.error) == (None, True)
    off = "llm.body.chat_template_kwargs.enable_thinking=false"
    assert ask(qwen3, "llm.mode=token", off).scores["staff"] == 1


@pytest.mark.parametrize(("switch_works", "scores"), [(True, {-1.0}), (False, set())])
def test_vllm_turns_thinking_off_and_hides_no_other_token(monkeypatch, switch_works, scores):
    def chat(messages, sampling, chat_template_kwargs=None, **_):
        thinks = not switch_works or (chat_template_kwargs or {}).get("enable_thinking", True)
        chances = {"<think>": 0.99, "E": 0.01} if thinks else {"A": 1}
        if "allowed_token_ids" in sampling[0]:
            chances = {"E" if thinks else "A": 1}
        top = {t: SimpleNamespace(decoded_token=t, logprob=math.log(p)) for t, p in chances.items()}
        return [MagicMock(outputs=[MagicMock(logprobs=[top])])] * len(messages)

    vllm = MagicMock(SamplingParams=dict, LLM=lambda **_: MagicMock(chat=chat))
    for name in ("vllm", "vllm.sampling_params", "vllm.v1.engine.exceptions"):
        monkeypatch.setitem(sys.modules, name, vllm)
    monkeypatch.setattr(vllm_engine, "_ENVIRONMENT", {})
    settings = {"languages": None, "mode": "token", "piece_bytes": 1000, "retries": 0}
    extract = vllm_engine.extractor(
        Checkpoint("thinker", "1"), 1, {}, concepts=load_concepts("hotels"), **settings
    )
    assert set((extract([KIND])[0].scores or {}).values()) == scores


def test_a_run_of_failures_shows_the_first_cause(ask, endpoint):
    endpoint.script = [(429, "the quota is used up", {})]
    last = ask(lambda _: (429, "slow down"), "llm.tries=1", "llm.concurrency=1", texts=[KIND] * 60)
    assert (type(last.stop), "the quota is used up" in last.error) == (StoppedError, True)


def test_the_body_is_in_the_fingerprint_whatever_its_order(endpoint):
    def fingerprint(body):
        settings = [*endpoint.settings, f"llm.body={body}"]
        return extraction(load_config(None, settings)).first.fingerprint

    assert fingerprint("{seed: 1, top_p: 0.5}") == fingerprint("{top_p: 0.5, seed: 1}")
    assert len({fingerprint("{}"), fingerprint("{seed: 1}"), fingerprint("{seed: null}")}) == 3


@pytest.mark.parametrize("url", ["http://s3cret-token@{}/v1", "http://{}/v1?code=s3cret-token"])
def test_an_error_hides_the_secrets_in_the_url_and_the_body(endpoint, url):
    endpoint.script = [(401, "s3cret-token is wrong, and so is Bearer other-s3cret", {})]
    address, body = f"127.0.0.1:{endpoint.server_port}", {"authorization": "Bearer other-s3cret"}
    chat = Endpoint("mine", url.format(address), "NO_KEY", 1, 5, 1, body=body)
    with pytest.raises(ModelError, match=f"http://{address}/v1/chat/completions") as error:
        chat([Request("Answer.", "Are you there?", 1)])
    assert "s3cret" not in str(error.value)
